//! Undoes what mail, chat apps, shells and keyboards do to text.

use super::text::{BLANK_LINE, BREAK, is_gap};
use percent_encoding::percent_decode_str;

/// Each redirector that a link passes through may encode it once more.
const MOST_ENCODINGS: usize = 4;

const REPLACEMENTS: &[(&str, &str)] = &[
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
    // These end the word before them, even with no space.
    ("http:", " http:"),
    ("https:", " https:"),
    ("—", " - "),
];

/// Undoes escapes and encodings, drops what is invisible, and turns look-alikes into ASCII.
pub(crate) fn clean(raw: &str) -> String {
    let mut text = unescape(&mark_blank_lines(&decode_mail(raw)));
    for _ in 0..MOST_ENCODINGS {
        let decoded = unescape(&percent_decode_str(&text).decode_utf8_lossy());
        if decoded == text {
            break;
        }
        text = decoded;
    }
    without_shortened_copy(&text).unwrap_or(text)
}

/// Raw mail writes `=` as `=3D`, and ends a wrapped line with `=`. `cards=3D` is no sign of it.
fn decode_mail(raw: &str) -> String {
    let joined = raw.replace("=\r\n", "").replace("=\n", "");
    let is_raw_mail = joined.contains("game=3D") || joined.contains("seed=3D");
    if is_raw_mail { joined.replace("=3D", "=") } else { raw.into() }
}

fn mark_blank_lines(text: &str) -> String {
    let is_blank = |line: &str| line.trim_start_matches(['>', ' ', '\r']) == "\n";
    text.split_inclusive('\n')
        .map(|line| if is_blank(line) { BLANK_LINE.into() } else { line.to_owned() })
        .collect()
}

/// A link's label is often the link's own start and an ellipsis, as in `<…#seed=42|…#seed=4…>`.
fn without_shortened_copy(text: &str) -> Option<String> {
    let (before, after) = text.split_at(text.find('…')?);
    let (before, label) = before.split_at(before.rfind(['#', '?'])?);
    (before.contains(label) || after.contains(label)).then(|| format!("{before}|{after}"))
}

fn unescape(raw: &str) -> String {
    let mut text = String::new();
    for c in raw.chars() {
        push(&mut text, c);
        if let Some((start, meant)) = numeric_entity(&text) {
            text.truncate(start);
            push(&mut text, meant);
        }
        if let Some((from, to)) = REPLACEMENTS.iter().find(|(from, _)| text.ends_with(from)) {
            text.truncate(text.len() - from.len());
            to.chars().for_each(|c| push(&mut text, c));
        }
    }
    text
}

/// Where an entity such as `&#038;` or `&#x3D;` starts, if the text ends with one, and its character.
fn numeric_entity(text: &str) -> Option<(usize, char)> {
    let entity = text.strip_suffix(';')?;
    let before_code = entity.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    let code = &entity[before_code.len()..];
    let code = code.strip_prefix(['x', 'X']).map_or(code.parse(), |hex| u32::from_str_radix(hex, 16));
    Some((before_code.strip_suffix("&#")?.len(), char::from_u32(code.ok()?)?))
}

/// Adds a character, which may take the place of the last one.
fn push(text: &mut String, c: char) {
    let Some(c) = plain_form(c) else { return };
    let Some(last) = text.pop() else { return text.push(if c == '+' { ' ' } else { c }) };
    let splits_escape = text.ends_with('%') && matches!(c, '2' | '3')
        || (text.ends_with("%2") || text.ends_with("%3")) && c.is_ascii_hexdigit();
    match (last, c) {
        // A shell's escapes.
        ('\\', '\\') => text.push(c),
        ('\\', '=' | '&' | '#' | '?' | BREAK) => push(text, c),
        // Mail quotes a wrapped line.
        (BREAK | BLANK_LINE, '>' | '|') => text.push(last),
        // Of two gaps, the wider stays.
        (' ', BREAK | BLANK_LINE) | (BREAK, BLANK_LINE) => text.push(c),
        _ if is_gap(last) && is_gap(c) => text.push(last),
        _ if is_gap(last) && splits_escape => text.push(c),
        // An encoded space, unless it starts a word, as in "+1".
        (_, '+') if !is_gap(last) => text.extend([last, ' ']),
        _ => text.extend([last, c]),
    }
}

/// An invisible character has none.
fn plain_form(c: char) -> Option<char> {
    match c {
        '\t'..='\r' | '\u{85}' | '\u{2028}' => Some(BREAK),
        '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(' '),
        '\0'..='\u{1f}' | '\u{7f}'..='\u{9f}' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' => None,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => None,
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => None,
        '\u{2010}'..='\u{2013}' | '\u{2015}' | '\u{2212}' => Some('-'),
        '№' | 'º' | '°' => Some('#'),
        // The full-width forms that East Asian keyboards type.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        _ => Some(c),
    }
}
