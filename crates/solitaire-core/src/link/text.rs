//! Text that has been through chat apps, mail and fingers: cleaning it, and stepping through it.

use percent_encoding::percent_decode_str;

/// Cleaned text, in which every run of white space is one gap: a space or a [`BREAK`].
pub(crate) type Text = [char];

/// A gap that holds a line break or a tab.
pub(super) const BREAK: char = '\n';

/// Each redirector that a link passes through may encode it once more.
const MOST_ENCODINGS: usize = 4;

const REPLACEMENTS: [(&str, &str); 15] = [
    ("&amp;", "&"),
    ("\\u0026", "&"),
    ("\\u003d", "="),
    ("&quot;", "\""),
    ("&gt;", ">"),
    ("&nbsp;", " "),
    ("&shy;", ""),
    ("<wbr>", ""),
    ("<wbr/>", ""),
    ("<br>", "\n"),
    // Mail quotes a wrapped line.
    ("\n>", "\n"),
    ("\n|", "\n"),
    // These part what stands before them from what follows, even with no space.
    ("http:", " http:"),
    ("https:", " https:"),
    ("—", " - "),
];

/// Undoes escapes and encodings, drops what is invisible, and turns look-alikes into ASCII.
pub(crate) fn clean(raw: &str) -> Vec<char> {
    let mut text = folded(from_quoted_printable(raw).as_deref().unwrap_or(raw));
    for _ in 0..MOST_ENCODINGS {
        let decoded = folded(&percent_decode_str(&string(&text)).decode_utf8_lossy());
        if decoded == text {
            break;
        }
        text = decoded;
    }
    drop_shortened_copy(&mut text);
    text
}

/// Raw mail writes `=` as `=3D`, and ends a wrapped line with `=`. `cards=3D` is no sign of it.
fn from_quoted_printable(raw: &str) -> Option<String> {
    let joined = raw.replace("=\r\n", "").replace("=\n", "");
    (joined.contains("game=3D") || joined.contains("seed=3D")).then(|| joined.replace("=3D", "="))
}

/// A link's label is often the link's own start and an ellipsis, as in `<…#seed=42|…#seed=4…>`.
fn drop_shortened_copy(text: &mut [char]) {
    let end = count(text, |c| c != '…');
    let Some(start) = text[..end].iter().rposition(|&c| c == '#' || c == '?') else { return };
    if end < text.len()
        && (0..text.len()).any(|at| at != start && text[at..].iter().take(end - start).eq(&text[start..end]))
    {
        text[start..end].fill('|');
    }
}

fn folded(raw: &str) -> Vec<char> {
    let mut text = Vec::new();
    for c in raw.chars() {
        push(&mut text, c);
        if let Some((start, meant)) = numeric_entity(&text) {
            text.truncate(start);
            push(&mut text, meant);
        }
        for (from, to) in REPLACEMENTS {
            if from.chars().rev().eq(text.iter().rev().copied().take(from.chars().count())) {
                text.truncate(text.len() - from.chars().count());
                to.chars().for_each(|c| push(&mut text, c));
            }
        }
    }
    text
}

/// Where an entity such as `&#038;` or `&#x3D;` starts, if the text ends with one, and its character.
fn numeric_entity(text: &Text) -> Option<(usize, char)> {
    let text = text.strip_suffix(&[';'])?;
    let inside = text.iter().rev().take("&#x0010ffff".len()).position(|&c| c == '&')?;
    let start = text.len() - inside - 1;
    let (digits, radix) = match &text[start..] {
        [_, '#', 'x' | 'X', digits @ ..] => (digits, 16),
        [_, '#', digits @ ..] => (digits, 10),
        _ => return None,
    };
    Some((start, char::from_u32(u32::from_str_radix(&string(digits), radix).ok()?)?))
}

fn push(text: &mut Vec<char>, c: char) {
    let c = match c {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => BREAK,
        '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => ' ',
        // An encoded space, unless it starts a word, as in "+1".
        '+' if !text.last().is_some_and(|&last| is_gap(last)) => ' ',
        '\0'..='\u{1f}' | '\u{7f}'..='\u{9f}' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' => return,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => return,
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return,
        '\u{2010}'..='\u{2013}' | '\u{2015}' | '\u{2212}' => '-',
        '№' | 'º' | '°' => '#',
        // The full-width forms that East Asian keyboards type.
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    };
    match text.as_mut_slice() {
        // The line was wrapped inside a percent escape.
        [.., '%', gap] if is_gap(*gap) && matches!(c, '2' | '3') => *gap = c,
        [.., '%', '2' | '3', gap] if is_gap(*gap) && c.is_ascii_hexdigit() => *gap = c,
        // A shell's escapes.
        [.., last @ '\\'] if is_among(c, "=&#?") => *last = c,
        [.., '\\'] if c == BREAK => {
            text.truncate(text.iter().rposition(|&c| c != '\\').map_or(0, |at| at + 1));
            push(text, c);
        }
        [.., last] if is_gap(*last) && is_gap(c) => *last = c.min(*last),
        _ => text.push(c),
    }
}

/// Unlike `str::contains`, this brings no substring search into the page's first load.
pub(super) fn is_among(c: char, set: &str) -> bool {
    set.chars().any(|member| member == c)
}

pub(super) fn is_gap(c: char) -> bool {
    c == ' ' || c == BREAK
}

/// A letter of any alphabet. The scripts that need no spaces come after U+2000, with the symbols.
pub(crate) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || ('À'..'\u{2000}').contains(&c)
}

pub(crate) fn is_alphanumeric(c: char) -> bool {
    is_letter(c) || c.is_ascii_digit()
}

/// Whether no word goes on through this: a gap, a bracket, a quote, a symbol or an emoji.
pub(super) fn ends_word(c: char) -> bool {
    is_among(c, " \n&?#<>|\"()[]{}!`\\«»·") || c >= '\u{2000}' && !is_among(c, "…’\u{fffd}")
}

/// Whether this may stand around a value without being part of it.
pub(super) fn is_wrapper(c: char) -> bool {
    ends_word(c) || is_among(c, "'’*_~")
}

/// How many of the first characters pass a test.
pub(crate) fn count(text: &Text, test: fn(char) -> bool) -> usize {
    text.iter().take_while(|&&c| test(c)).count()
}

pub(crate) fn skip(text: &Text, test: fn(char) -> bool) -> &Text {
    &text[count(text, test)..]
}

pub(super) fn has(text: &Text, test: fn(char) -> bool) -> bool {
    text.iter().any(|&c| test(c))
}

/// Drops closing quotes and brackets, and the punctuation that ends a sentence.
pub(super) fn trim_end(mut text: &Text) -> &Text {
    while let [rest @ .., last] = text
        && (is_wrapper(*last) || is_among(*last, ".,;:/"))
    {
        text = rest;
    }
    text
}

/// The word at the very start, without the punctuation after it.
pub(super) fn word(text: &Text) -> &Text {
    trim_end(&text[..count(text, |c| !ends_word(c))])
}

/// What follows `name` at the start of the text, in any case, passing over `noise` in both.
pub(super) fn after<'a>(mut text: &'a Text, name: &str, noise: fn(char) -> bool) -> Option<&'a Text> {
    for letter in name.chars().filter(|&letter| !noise(letter)) {
        let (first, rest) = skip(text, noise).split_first()?;
        text = first.eq_ignore_ascii_case(&letter).then_some(rest)?;
    }
    Some(text)
}

/// Whether the text is one of these names, in any case.
pub(crate) fn is_one_of(text: &Text, names: &[&str]) -> bool {
    names.iter().any(|name| after(text, name, is_gap).is_some_and(|rest| skip(rest, is_gap).is_empty()))
}

/// Whether one letter is added, dropped or changed, or two are swapped. A changed first letter
/// makes another word, such as "name" or "feed".
pub(super) fn is_one_slip_from(mut name: &Text, mut key: &Text) -> bool {
    let starts_alike = name.first() == key.first();
    while let ([a, name_rest @ ..], [b, key_rest @ ..]) = (name, key)
        && a == b
    {
        (name, key) = (name_rest, key_rest);
    }
    while let ([name_rest @ .., a], [key_rest @ .., b]) = (name, key)
        && a == b
    {
        (name, key) = (name_rest, key_rest);
    }
    match (name, key) {
        ([], [] | [_]) | ([_], []) => true,
        ([_], [_]) => starts_alike,
        ([a, b], [c, d]) => (a, b) == (d, c),
        _ => false,
    }
}

pub(crate) fn string(text: &Text) -> String {
    text.iter().collect()
}

/// In lower case, without its gaps.
pub(super) fn squeezed(text: &Text) -> Vec<char> {
    text.iter().filter(|&&c| !is_gap(c)).map(char::to_ascii_lowercase).collect()
}

/// Enough of some text to recognise it in a message, on one line.
pub(crate) fn excerpt(text: &Text) -> String {
    const MOST_QUOTED: usize = 48;
    let mut excerpt = String::new();
    for (index, &c) in skip(text, is_gap).iter().take(MOST_QUOTED + 1).enumerate() {
        excerpt.push(if index == MOST_QUOTED { '…' } else { c.max(' ') });
    }
    excerpt
}
