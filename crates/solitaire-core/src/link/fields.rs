//! Finds a link's fields in text that has been through chat apps, mail and fingers.

use super::LinkError;
use crate::Game;
use percent_encoding::percent_decode_str;

const KEYS: [&str; 5] = ["game", "seed", "cards", "redeals", "moves"];
/// Each redirector that a link passes through may encode it once more.
const MOST_ENCODINGS: usize = 4;
const AMPERSANDS: [&str; 4] = ["&amp;", "&#38;", "&#x26;", "\\u0026"];
const WRAPPERS: &str = " \"'`()[]{}<>*_|~“”„‘’«»‹›「」";
const SENTENCE_ENDS: &str = ".,;:!?/\\。";

/// The known keys of a link with their values, in order, repeats included.
pub(super) struct Fields(Vec<(&'static str, String)>);

impl Fields {
    /// The fields after `#` win over those after `?`, and a bare seed or game comes last.
    pub(super) fn find(text: &str) -> Option<Fields> {
        let text = clean(text);
        for section in text.rsplit('#') {
            let fields: Vec<_> = section.split(['&', '?']).filter_map(field).collect();
            if !fields.is_empty() {
                return Some(Fields(fields));
            }
        }
        let last = text.rsplit(['#', '?']).map(unwrap).find(|part| !part.is_empty())?;
        let key = if Game::find(last).is_some() {
            "game"
        } else if last.starts_with(|first: char| first.is_ascii_digit() || first == '-')
            && !last.contains('/')
        {
            "seed"
        } else {
            return None;
        };
        Some(Fields(vec![(key, last.to_owned())]))
    }

    /// Reads a key's value. The key may be repeated only with the same meaning.
    pub(super) fn read<T: PartialEq>(
        &self,
        key: &'static str,
        parse: fn(&str) -> Result<T, LinkError>,
    ) -> Result<Option<T>, LinkError> {
        let mut found = None;
        for (_, text) in self.0.iter().filter(|field| field.0 == key) {
            let value = parse(text)?;
            if found.as_ref().is_some_and(|earlier| *earlier != value) {
                return Err(LinkError::Conflict(key));
            }
            found = Some(value);
        }
        Ok(found)
    }
}

/// Drops the quotes and brackets around a value, and the punctuation of the sentence after it.
pub(super) fn unwrap(text: &str) -> &str {
    text.trim_start_matches(|c| WRAPPERS.contains(c))
        .trim_end_matches(|c| WRAPPERS.contains(c) || SENTENCE_ENDS.contains(c))
}

/// A message up to the end of its web address, if what follows is plainly not more of the address.
pub(super) fn address_before_words(text: &str) -> Option<&str> {
    let start = text.find("://")?;
    let (address, rest) = text.split_at(start + text[start..].find(char::is_whitespace)?);
    let word = unwrap(rest.split_whitespace().next()?);
    let technical = word.contains(|c: char| c.is_ascii_digit() || "=&.-".contains(c)) || rest.contains('=');
    (!technical && !matches!(word, "" | "d" | "r")).then_some(address)
}

fn field(text: &str) -> Option<(&'static str, String)> {
    let (before, value) = text.split_once('=')?;
    // Words before a key belong to the message that the link was pasted from.
    let in_key = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    let word = unwrap(unwrap(before).rsplit(|c| !in_key(c)).next()?);
    let key = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word))?;
    Some((key, value.trim_matches(' ').to_owned()))
}

fn clean(text: &str) -> String {
    let mut text: String = text.chars().filter_map(plain).collect();
    for _ in 0..MOST_ENCODINGS {
        let mut decoded = percent_decode_str(&text).decode_utf8_lossy().replace("&quot;", "\"");
        for ampersand in AMPERSANDS {
            decoded = decoded.replace(ampersand, "&");
        }
        if decoded == text {
            break;
        }
        text = decoded.chars().filter_map(plain).collect();
    }
    text
}

/// What a character was meant as, or nothing if it is invisible.
fn plain(c: char) -> Option<char> {
    match c {
        '+' => Some(' '),
        _ if c.is_whitespace() => Some(' '),
        '\0'..='\u{1f}' | '\u{7f}'..='\u{9f}' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' => None,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => None,
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        // The full-width forms that East Asian keyboards type.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        _ => Some(c),
    }
}
