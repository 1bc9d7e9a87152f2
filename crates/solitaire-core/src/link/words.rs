//! Splits loose text into words, and sorts them by what they could say about a deal.

use super::ends;
use super::text::{after, ends_word, is_alphanumeric, is_digit, is_gap, is_letter, is_one_of, leading};
use crate::Game;

const MARKS: [&str; 10] = ["no", "n", "nr", "number", "seed", "deal", "game", "solitaire", "daily", "play"];
/// Japanese puts this mark after the number.
const LATE_MARK: char = '番';
const JOINTS: [&str; 4] = ["in", "of", "with", "and"];
const PASSES: [&str; 7] = ["passes", "redeel", "durchg", "redonne", "vuelta", "passada", "配り直し"];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Game,
    TwoDecks,
    /// What says that a deal's number comes next, such as `#` or "no".
    Mark,
    Number,
    /// A number, and digits that may or may not be more of it.
    UnclearNumber,
    /// "5 redeals" or "redeals: none". The word's text is only the count, which may be unreadable.
    Redeals,
    /// Another word for redeals, in any of the page's languages. Some count the first pass too.
    Passes,
    Joint,
    Other,
    /// A "·", an address, or another program's field.
    Stop,
}

#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    pub(crate) kind: Kind,
    pub(crate) text: &'a str,
}

pub(crate) fn split(text: &str, in_address: bool) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut end = 0;
    for (at, _) in text.char_indices() {
        if at >= end
            && let Some((kind, length)) =
                word(text[..at].chars().last().unwrap_or(' '), &text[at..], in_address)
        {
            end = at + length;
            if kind == Kind::Number && text[end..].starts_with(LATE_MARK) {
                words.push(Word { kind: Kind::Mark, text: "" });
            }
            words.push(Word { kind, text: &text[at..end] });
        }
    }
    with_redeals_counted(words)
}

/// The kind and length of the word that the text starts with, after the character `last`.
fn word(last: char, text: &str, in_address: bool) -> Option<(Kind, usize)> {
    let chunk = if ends_word(last) { leading(text, |c| !ends_word(c)) } else { "" };
    if chunk.contains(['/', '=']) {
        return Some((Kind::Stop, chunk.len()));
    }
    if let Some(length) = noun(text, "two deck").or_else(|| noun(text, "2 deck")) {
        return Some((Kind::TwoDecks, length));
    }
    let mut chars = text.chars();
    let (first, second) = (chars.next()?, chars.next().unwrap_or(' '));
    match first {
        '·' => Some((Kind::Stop, first.len_utf8())),
        '#' => Some((Kind::Mark, 1)),
        '?' if !is_gap(second) => Some((Kind::Mark, 1)),
        _ if is_digit(first) || first == '-' && is_digit(second) && !is_alphanumeric(last) => Some(
            ends::number(text, in_address)
                .map_or_else(|end| (Kind::UnclearNumber, end), |end| (Kind::Number, end)),
        ),
        _ if is_letter(first) => Some(spelled_word(text, leading(text, is_letter))),
        _ if is_unspaced(first) => Some(spelled_word(text, leading(text, is_unspaced))),
        _ => None,
    }
}

fn spelled_word(text: &str, letters: &str) -> (Kind, usize) {
    if let Some(length) = ends::game(text) {
        return (Kind::Game, length + if is_robie(&text[..length]) { variant(&text[length..]) } else { 0 });
    }
    if let Some(length) = noun(text, "redeal") {
        return (Kind::Redeals, length + usize::from(text[length..].starts_with(':')));
    }
    let kind = match letters {
        _ if is_one_of(letters, &MARKS) => Kind::Mark,
        _ if is_one_of(letters, &JOINTS) => Kind::Joint,
        _ if is_one_of(letters, &["unlimited", "none"]) => Kind::Number,
        _ if PASSES.iter().any(|stem| after(letters, stem, is_gap).is_some()) => Kind::Passes,
        _ => Kind::Other,
    };
    (kind, letters.len())
}

/// Makes one word of "redeals" and its count, which may stand before it or after it.
fn with_redeals_counted(words: Vec<Word>) -> Vec<Word> {
    let mut joined: Vec<Word> = Vec::new();
    let mut words = words.into_iter().peekable();
    while let Some(mut word) = words.next() {
        if word.kind == Kind::Redeals {
            let follows_count = match joined[..] {
                [.., Word { kind: Kind::Mark, .. }, Word { kind: Kind::Number, .. }] | [] => false,
                [.., last] => last.kind == Kind::Number || is_one_of(last.text, &["no"]),
            };
            let has_colon = word.text.ends_with(':');
            let count = match words.peek().map(|next| next.kind) {
                Some(Kind::Number) if has_colon || !follows_count => words.next(),
                _ if follows_count => joined.pop(),
                Some(Kind::Mark | Kind::Other) if has_colon => words.next(),
                _ => joined.pop_if(|last| last.kind == Kind::Other),
            };
            word.text = count.unwrap_or(word).text;
        }
        joined.push(word);
    }
    joined
}

/// The length of this noun at the very start, in the singular or the plural, with any hyphens.
fn noun(text: &str, name: &str) -> Option<usize> {
    let rest = text.starts_with(is_alphanumeric).then(|| after(text, name, |c| c == ' ' || c == '-'))??;
    let plural = leading(rest, is_letter);
    is_one_of(plural, &["", "s"]).then_some(text.len() - rest.len() + plural.len())
}

/// The length of unknown words in brackets, which are part of the name, as in "Robie (deux jeux)".
fn variant(text: &str) -> usize {
    let Some(rest) = after(text, "(", is_gap) else { return 0 };
    let inside = leading(rest, |c| c != '(' && c != ')');
    let Some(rest) = rest[inside.len()..].strip_prefix(')') else { return 0 };
    if split(inside, false).iter().any(|word| word.kind == Kind::Other) { text.len() - rest.len() } else { 0 }
}

pub(super) fn is_robie(name: &str) -> bool {
    Game::find(name) == Some(Game::robie())
}

/// A letter of a script that puts no spaces between words.
pub(super) fn is_unspaced(c: char) -> bool {
    ('ぁ'..='힣').contains(&c) && c != '・' && c != LATE_MARK
}
