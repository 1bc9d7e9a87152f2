//! Finds where a value ends when no `&` closes it, so that a message may go on after it.
//!
//! Each function gives the value's length. What might be either more of the value or the start of
//! the message is an error.

use super::fields::{CARDS, GAME, MOVES};
use super::text::{
    Text, after, count, ends_word, excerpt, has, is_alphanumeric, is_among, is_gap, is_letter, is_one_of,
    is_wrapper, skip, word,
};
use super::words::NOT_COUNTED;
use super::{LinkError, compact, values};
use crate::GAMES;

/// How much of a list of moves an error quotes.
const QUOTED_BEFORE: usize = 12;

/// `in_address` says that the value is part of a web address, which has no spaces of its own.
pub(super) fn value(key: &'static str, text: &Text, in_address: bool) -> Result<usize, LinkError> {
    let start = count(text, is_wrapper);
    let bare = &text[start..];
    let length = match key {
        GAME => game(bare).map_or(bare.len(), |length| length + word(&bare[length..]).len()),
        CARDS => cards(bare),
        MOVES => match compact::length(bare) {
            Some(length) => length,
            None => return moves(text, in_address),
        },
        _ => match after(bare, "unlimited", is_gap) {
            Some(rest) => bare.len() - rest.len(),
            None => number(key, bare, in_address)?,
        },
    };
    Ok(start + length)
}

/// The length of the longest game's name that the text starts with.
pub(super) fn game(text: &Text) -> Option<usize> {
    let mut longest = None;
    for game in GAMES {
        for name in [game.id, game.name] {
            let rest = after(text, name, |c| !is_alphanumeric(c)).filter(|rest| count(rest, is_letter) == 0);
            longest = longest.max(rest.map(|rest| text.len() - rest.len()));
        }
    }
    longest
}

/// A number is one word, or thousands parted by spaces. Digits after a gap are the message's own
/// only if they count something, as in "2 tries", on the same line.
pub(super) fn number(key: &'static str, text: &Text, in_address: bool) -> Result<usize, LinkError> {
    let mut end = numeral(text).len();
    let mut may_group = end <= 3 && !in_address;
    while let [gap, rest @ ..] = &text[end..]
        && is_gap(*gap)
        && let next = if *gap == ' ' { numeral(rest) } else { before_pause(numeral(rest)) }
        && !next.is_empty()
        && !has(next, |c| !c.is_ascii_digit() && c != ',')
    {
        let counts = matches!(rest[next.len()..], [' ', c, ..] if c.is_ascii_alphabetic() || !c.is_ascii());
        may_group &= next.len() == 3;
        let is_spoken_of = counts && !in_address && is_one_of(word(&rest[next.len() + 1..]), &NOT_COUNTED);
        if *gap != ' ' || may_group == counts || is_spoken_of {
            return Err(unclear(key, &text[..end + 1 + next.len()]));
        }
        if counts {
            break;
        }
        end += 1 + next.len();
    }
    Ok(end)
}

/// Drops what follows a dash or an ellipsis, unless it is more digits, as in a date.
fn before_pause(word: &Text) -> &Text {
    let (start, rest) = word.split_at(count(word, |c| !is_among(c, "-…")));
    if matches!(rest, ['-', '0'..='9', ..]) { word } else { start }
}

/// The first word, up to any punctuation that a sentence follows with no space.
pub(super) fn numeral(text: &Text) -> &Text {
    let mut end = 0;
    while let [c, rest @ ..] = &text[end..]
        && !ends_word(*c)
        && !(end > 0 && is_among(*c, ".,;:'’") && rest.first().is_some_and(|&next| is_letter(next)))
    {
        end += 1;
    }
    word(&text[..end])
}

/// Cards end with a whole number of decks, if what follows is not more cards.
fn cards(text: &Text) -> usize {
    let (mut rest, mut read) = (text, 0);
    let mut decks_end = None;
    while let Some((_, next)) = values::card(rest) {
        (rest, read) = (next, read + 1);
        if read % 52 == 0 && count(rest, is_alphanumeric) == 0 {
            decks_end = Some(text.len() - rest.len());
        }
    }
    // One more may be a word, such as "as" or "ah".
    decks_end.filter(|_| read % 52 <= usize::from(has(rest, is_alphanumeric))).unwrap_or(text.len())
}

/// Moves go on for as long as the words look like moves.
fn moves(text: &Text, in_address: bool) -> Result<usize, LinkError> {
    let needs_dots = in_address && has(text, |c| c == '.' || !is_gap(c) && !is_in_moves(c));
    let (mut at, mut end) = (count(text, is_wrapper), 0_usize);
    loop {
        let this = word(&text[at..]);
        let next_at = at + count(&text[at..], |c| !ends_word(c));
        let goes_on = text.get(next_at).is_some_and(|&c| is_gap(c));
        if at > 0 && !looks_like_moves(this) {
            break;
        }
        // No wrapping parts two moves without their dot, but the "r" of "r u there" is only a word.
        if needs_dots && end > 0 && is_alphanumeric(text[at - 2]) && count(this, is_letter) > 0 {
            if this.len() == 1 && goes_on && !looks_like_moves(word(&text[next_at + 1..])) {
                break;
            }
            return Err(unclear(MOVES, &text[end.saturating_sub(QUOTED_BEFORE)..next_at]));
        }
        if at == 0 || has(this, is_letter) || matches!(text[..end], [.., 't' | 'T']) {
            end = at + this.len();
        }
        if !goes_on {
            break;
        }
        at = next_at + 1;
    }

    // A line may have been wrapped inside "t10".
    if let [.., 't' | 'T', '1'] = text[..end] {
        number(MOVES, &text[end - 2..], true)?;
    }
    // A move just past a symbol or a line break must not be dropped unseen.
    let next = skip(&text[end..], |c| !is_alphanumeric(c));
    let stub = &next[..count(next, is_alphanumeric)];
    if text.get(end) != Some(&' ') && has(stub, is_letter) && looks_like_moves(stub) {
        return Err(unclear(
            MOVES,
            &text[end.saturating_sub(QUOTED_BEFORE)..text.len() - next.len() + stub.len()],
        ));
    }
    Ok(end)
}

/// Whether a word is spelled as moves are, or holds a whole move among whatever else.
pub(super) fn looks_like_moves(word: &Text) -> bool {
    let (mut spelled_so, mut last) = (true, ' ');
    for (index, &c) in word.iter().enumerate() {
        spelled_so &= is_in_moves(c) && !(is_letter(c) && is_letter(last));
        if matches!(word[index..], ['.', 'd', '.', ..] | ['-', 'f', '.', ..] | ['-', 't', '1'..='9', ..]) {
            return true;
        }
        last = c;
    }
    spelled_so
}

fn is_in_moves(c: char) -> bool {
    is_among(c.to_ascii_lowercase(), "drwtf0123456789.,;-…")
}

fn unclear(field: &'static str, text: &Text) -> LinkError {
    LinkError::UnclearEnd { field, text: excerpt(text) }
}
