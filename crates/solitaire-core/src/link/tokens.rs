//! Splits cleaned text into tokens, at each `&`, `?` and `#`, and at each key with its `=`.

use super::text::{after, is_gap};
use super::values::{self, Key};
use super::words::{self, Word};
use super::{LinkError, ends};

/// What stands between two tokens.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cut {
    /// The start or the end of the text.
    Edge,
    Ampersand,
    Query,
    Hash,
    Key(Key),
}

impl Cut {
    pub(super) fn is_key(self) -> bool {
        matches!(self, Cut::Key(_))
    }

    pub(super) fn is_mark(self) -> bool {
        matches!(self, Cut::Query | Cut::Hash)
    }
}

/// Everything from one cut to the next: a value if the first cut is a key, then any loose text.
pub(super) struct Token<'a> {
    pub(super) opener: Cut,
    pub(super) value: &'a str,
    pub(super) loose: &'a str,
    /// The words of the loose text. A `#` or `?` that opens it is one of them.
    pub(super) words: Vec<Word<'a>>,
    pub(super) closer: Cut,
}

pub(super) fn split(text: &str, in_address: bool) -> Result<Vec<Token<'_>>, LinkError> {
    let (mut tokens, mut opener, mut start) = (Vec::new(), Cut::Edge, 0);
    let mut has_position = false;
    loop {
        let (end, closer, next) = next_cut(text, start);
        // Between one field and the next, a gap can only be an accident.
        let is_closed = closer == Cut::Ampersand && text[next..next_cut(text, next).2].contains('=');
        let (value, loose) = text[start..end].split_at(match opener {
            Cut::Key(_) if is_closed => end - start,
            Cut::Key(Key::Moves) if has_position => {
                ends::value(Key::Moves, &ends::cards_as_columns(&text[start..end]), in_address)?
            }
            Cut::Key(key) => ends::value(key, &text[start..end], in_address)?,
            _ => 0,
        });
        has_position |= opener == Cut::Key(Key::Cards) && values::is_start(value);
        let first_word = end - loose.len() - usize::from(opener.is_mark());
        let words = words::split(&text[first_word..end], in_address);
        tokens.push(Token { opener, value, loose, words, closer });
        if closer == Cut::Edge {
            return Ok(tokens);
        }
        (opener, start) = (closer, next);
    }
}

/// The first cut from this place on, between its start and its end.
fn next_cut(text: &str, from: usize) -> (usize, Cut, usize) {
    let cut = (from..text.len()).find_map(|at| match text.as_bytes()[at] {
        b'&' => Some((at, Cut::Ampersand, at + 1)),
        b'?' => Some((at, Cut::Query, at + 1)),
        b'#' => Some((at, Cut::Hash, at + 1)),
        byte if byte.is_ascii_alphabetic() => key_at(text, at).map(|(key, end)| (at, Cut::Key(key), end)),
        _ => None,
    });
    cut.unwrap_or((text.len(), Cut::Edge, text.len()))
}

/// The key that starts here, however it was wrapped or quoted, and where its `=` ends.
fn key_at(text: &str, at: usize) -> Option<(Key, usize)> {
    let before = text[..at].strip_suffix(['_', '-']).unwrap_or(&text[..at]);
    // The "seed" of "utm_seed" is not ours.
    if before.ends_with(|c: char| c.is_ascii_alphanumeric()) {
        return None;
    }
    Key::ALL.into_iter().find_map(|key| {
        // Mail may end a wrapped line with `=`.
        let rest = after(&text[at..], key.name(), |c| is_gap(c) || c == '=')?;
        Some((key, text.len() - after(rest, "=", |c| is_gap(c) || "\"'*".contains(c))?.len()))
    })
}
