//! Kinds of character, and small questions about cleaned text.

/// Cleaning leaves each run of white space as one gap: a space, this, or a [`BLANK_LINE`].
pub(crate) const BREAK: char = '\n';
pub(super) const BLANK_LINE: char = '\u{2029}';

pub(super) fn is_gap(c: char) -> bool {
    matches!(c, ' ' | BREAK | BLANK_LINE)
}

pub(crate) fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// A letter of a script that puts spaces between words. The others come after U+2000, with the symbols.
pub(crate) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || ('À'..'\u{2000}').contains(&c)
}

pub(crate) fn is_alphanumeric(c: char) -> bool {
    is_letter(c) || is_digit(c)
}

/// A gap, a bracket, a quote, a symbol or an emoji.
pub(super) fn ends_word(c: char) -> bool {
    " \n&?#<>|\"()[]{}!`\\«»·".contains(c) || c >= '\u{2000}' && !"…’\u{fffd}".contains(c)
}

/// Whether this may stand around a value without being part of it.
pub(super) fn is_wrapper(c: char) -> bool {
    ends_word(c) || "'’*_~".contains(c)
}

/// The first characters, for as long as they pass the test.
pub(crate) fn leading(text: &str, test: fn(char) -> bool) -> &str {
    &text[..text.len() - text.trim_start_matches(test).len()]
}

/// Drops closing quotes and brackets, and the punctuation that ends a sentence.
pub(super) fn trim_end(text: &str) -> &str {
    text.trim_end_matches(|c| is_wrapper(c) || ".,;:/".contains(c))
}

/// The word at the very start, without the punctuation after it.
pub(super) fn first_word(text: &str) -> &str {
    trim_end(leading(text, |c| !ends_word(c)))
}

/// What follows `name` at the start of the text, in any case, passing over `noise` in both.
pub(super) fn after<'a>(text: &'a str, name: &str, noise: fn(char) -> bool) -> Option<&'a str> {
    name.chars().filter(|&letter| !noise(letter)).try_fold(text, |rest, letter| {
        rest.trim_start_matches(noise).strip_prefix(|c: char| c.eq_ignore_ascii_case(&letter))
    })
}

/// Whether the text is one of these words, in any case and with any gaps.
pub(crate) fn is_one_of(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| after(text, word, is_gap).is_some_and(|rest| rest.chars().all(is_gap)))
}

/// Whether one letter at most is added, dropped or changed, or two are swapped. A changed first
/// letter makes another word, such as "name" or "feed".
pub(super) fn is_typo_of(text: &str, word: &str) -> bool {
    text == word || strsim::osa_distance(text, word) == 1 && text.get(1..) != word.get(1..)
}

/// Whether raw text is the source of a web page.
pub(crate) fn is_web_page(text: &str) -> bool {
    let tag = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    ["<!doctype", "<html", "<head", "<body", "<?xml"].iter().any(|start| after(tag, start, is_gap).is_some())
}

/// In lower case, without its gaps.
pub(super) fn squeezed(text: &str) -> String {
    text.replace(is_gap, "").to_ascii_lowercase()
}

/// Enough of some text to recognise it in a message, on one line.
pub(crate) fn excerpt(text: &str) -> String {
    const MOST_QUOTED: usize = 48;
    let line = text.trim_start_matches(is_gap).replace(is_gap, " ");
    match line.char_indices().nth(MOST_QUOTED) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}
