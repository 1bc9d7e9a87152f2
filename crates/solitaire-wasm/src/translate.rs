//! Puts a deal's name, as the page prints it in any language, into words that the reader knows.

use crate::arguments;
use solitaire_core::MAX_LINK_BYTES;
use wasm_bindgen::prelude::*;

/// Replaces each of a language's `phrases` with the entry of `english` at the same place, so that
/// `readLink` and `readLayout` can read a name such as "Vierzig Räuber Nr. 24". Case does not matter,
/// and the longest phrase wins. Text with a field in it stays as it is.
#[wasm_bindgen(js_name = translateName)]
pub fn translate_name(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    phrases: Vec<String>,
    english: Vec<String>,
) -> Result<String, JsError> {
    let text = arguments::text(text, "the name")?;
    if text.contains('=') || text.len() > MAX_LINK_BYTES {
        return Ok(text);
    }
    let mut name = String::new();
    let mut rest = text.as_str();
    while let Some(first) = rest.chars().next() {
        let pairs = phrases.iter().zip(&english);
        let found = pairs.filter_map(|(own, meant)| Some((meant.as_str(), after_phrase(rest, own)?)));
        let longest = found.min_by_key(|(_, next)| next.len());
        let (meant, next) = longest.unwrap_or(rest.split_at(first.len_utf8()));
        name += meant;
        rest = next;
    }
    Ok(without_outcome_and_date(&name).unwrap_or(name))
}

fn after_phrase<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    let rest = phrase.chars().try_fold(text, |rest, letter| rest.strip_prefix(|c| lower(c) == lower(letter)));
    rest.filter(|_| !phrase.is_empty())
}

/// Latin-1 has every capital of the page's languages, and Unicode's table would make the module larger.
fn lower(c: char) -> char {
    if ('À'..='Þ').contains(&c) { char::from(c as u8 + 0x20) } else { c.to_ascii_lowercase() }
}

/// An entry in the page's lists of games is a name, then the line "outcome · kind · date". The
/// numbers in the outcome and the date are not the deal's.
fn without_outcome_and_date(entry: &str) -> Option<String> {
    let (name, caption) = entry.trim_end().split_once('\n')?;
    let middle = &caption[caption.find('·')?..caption.rfind('·')?];
    let is_entry =
        name.contains(|c: char| c.is_ascii_digit()) && !caption.contains('\n') && !middle.is_empty();
    is_entry.then(|| format!("{name} {middle}"))
}
