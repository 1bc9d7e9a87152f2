//! Finds where a value ends when no `&` closes it, so that a message may go on after it.
//!
//! `in_address` says that the text holds a web address, which has no spaces of its own.

use super::text::{
    BREAK, after, ends_word, excerpt, first_word, is_alphanumeric, is_digit, is_gap, is_letter, is_one_of,
    is_wrapper, leading,
};
use super::values::{self, Key};
use super::{LinkError, compact};
use crate::{Card, GAMES, start};

/// Words that a number cannot be counting, as it is in "Maria 3 times".
pub(super) const NOT_COUNTED: [&str; 5] = ["is", "was", "with", "and", "please"];
/// How much of a doubtful ending an error quotes.
const MOST_QUOTED: usize = 32;
const FENCES: [char; 2] = [compact::FENCE, compact::FENCE.to_ascii_uppercase()];

/// A value's length in bytes. It is an error if what follows may be more of the value, or may be
/// the message: then the length takes in the doubtful part.
type Length = Result<usize, usize>;

pub(super) fn value(key: Key, text: &str, in_address: bool) -> Result<usize, LinkError> {
    let bare = text.trim_start_matches(is_wrapper);
    let start = text.len() - bare.len();
    let length = match key {
        Key::Game => Ok(game(bare).map_or(bare.len(), |name| name + first_word(&bare[name..]).len())),
        Key::Cards if values::is_start(bare) => Ok(position(bare)),
        Key::Cards => Ok(cards(bare)),
        Key::Moves if bare.starts_with(FENCES) => Ok(compact_moves(bare)),
        Key::Moves if start > 0 && has_no_moves(text) => return Ok(0),
        Key::Moves => moves(bare, in_address),
        _ => after(bare, "unlimited", is_gap)
            .map_or(number(bare, in_address), |rest| Ok(bare.len() - rest.len())),
    };
    length.map(|length| start + length).map_err(|end| {
        let from = bare[..end].char_indices().nth_back(MOST_QUOTED).map_or(0, |(at, _)| at);
        LinkError::UnclearEnd { field: key.name(), text: excerpt(&bare[from..end]) }
    })
}

/// The length of the longest game's name that the text starts with.
pub(super) fn game(text: &str) -> Option<usize> {
    let names = GAMES.iter().flat_map(|game| [game.id, game.name]);
    let rests = names.filter_map(|name| after(text, name, |c| !is_alphanumeric(c)));
    rests.filter(|rest| !rest.starts_with(is_letter)).map(|rest| text.len() - rest.len()).max()
}

/// A number is one word, or thousands with spaces between them. Other digits after it belong to
/// the message only if they count something on the same line, as in "2 tries".
pub(super) fn number(text: &str, in_address: bool) -> Length {
    let mut end = numeral(text).len();
    let may_have_groups = end <= 3 && !in_address;
    while let Some(rest) = text[end..].strip_prefix([' ', BREAK]) {
        let is_new_line = text[end..].starts_with(BREAK);
        let digits = if is_new_line { before_pause(numeral(rest)) } else { numeral(rest) };
        if digits.is_empty() || digits.contains(|c| !is_digit(c) && c != ',') {
            break;
        }
        end += 1 + digits.len();
        let is_group = may_have_groups && digits.len() == 3 && !text[end..].starts_with('!');
        let counted = text[end..].strip_prefix(' ').filter(|word| word.starts_with(may_start_word));
        match counted {
            _ if is_new_line => return Err(end),
            None if is_group => {}
            Some(word) if !is_group && (in_address || !is_one_of(first_word(word), &NOT_COUNTED)) => {
                return Ok(end - 1 - digits.len());
            }
            _ => return Err(end),
        }
    }
    Ok(end)
}

fn may_start_word(c: char) -> bool {
    c.is_ascii_alphabetic() || !c.is_ascii()
}

/// Drops what follows a dash or an ellipsis, unless it is more digits, as in a date.
fn before_pause(word: &str) -> &str {
    let start = leading(word, |c| c != '-' && c != '…');
    let is_date = word[start.len()..].strip_prefix('-').is_some_and(|rest| rest.starts_with(is_digit));
    if is_date { word } else { start }
}

/// The first word, up to any punctuation that a sentence follows with no space.
fn numeral(text: &str) -> &str {
    let starts_sentence = |rest: &str| {
        rest.strip_prefix(['.', ',', ';', ':', '\'', '’']).is_some_and(|rest| rest.starts_with(is_letter))
    };
    let end = text.char_indices().find(|&(at, c)| ends_word(c) || at > 0 && starts_sentence(&text[at..]));
    first_word(end.map_or(text, |(at, _)| &text[..at]))
}

/// Cards end with a whole number of decks, if what follows is not more cards.
fn cards(text: &str) -> usize {
    let (mut rest, mut count, mut end_of_decks) = (text, 0, None);
    while let Some((_, next)) = values::card(rest) {
        (rest, count) = (next, count + 1);
        if count % 52 == 0 && !rest.starts_with(is_alphanumeric) {
            end_of_decks = Some(text.len() - rest.len());
        }
    }
    // One more may be the first word of a sentence, such as "as" or "ah".
    end_of_decks.filter(|_| count % 52 <= usize::from(rest.contains(is_alphanumeric))).unwrap_or(text.len())
}

/// A position ends with its closing letter, however it was wrapped.
fn position(text: &str) -> usize {
    text.find([start::END, start::END.to_ascii_uppercase()]).map_or(text.len(), |end| end + 1)
}

/// From a position, the moves include the cards that came. This spells each as a column, which looks like a move.
pub(super) fn cards_as_columns(text: &str) -> String {
    let pieces = text.split_inclusive(|c| !is_alphanumeric(c)).flat_map(|piece| {
        let (word, gap) = piece.split_at(leading(piece, is_alphanumeric).len());
        [if Card::from_text(&word.to_ascii_uppercase()).is_some() { "t2" } else { word }, gap]
    });
    pieces.collect()
}

/// The compact spelling ends with its second fence and a checksum, however it was wrapped.
fn compact_moves(text: &str) -> usize {
    let from_fence = text.char_indices().skip(1).skip_while(|(_, c)| !FENCES.contains(c));
    let last = from_fence.filter(|&(_, c)| !is_gap(c)).nth(compact::CHECK_DIGITS);
    last.map_or(text.len(), |(at, c)| at + c.len_utf8())
}

/// Moves go on for as long as the words look like moves.
fn moves(text: &str, in_address: bool) -> Length {
    let needs_dots = in_address && text.contains(|c| c == '.' || !is_gap(c) && !is_in_moves(c));
    let run = leading(text, |c| is_gap(c) || !ends_word(c));
    let mut end = first_word(run).len();
    for (gap, spacing) in run.match_indices(is_gap) {
        let at = gap + spacing.len();
        let word = first_word(&run[at..]);
        let lacks_dot = needs_dots && run[..gap].ends_with(is_alphanumeric) && word.starts_with(is_letter);
        // The "r" of "r u there" is only a word.
        let next = run[at..].split(is_gap).nth(1).unwrap_or_default();
        let is_chat = word.len() == 1 && !looks_like_moves(first_word(next));
        if !looks_like_moves(word) || lacks_dot && is_chat {
            break;
        } else if lacks_dot {
            return Err(at + word.len());
        } else if word.contains(is_letter) || run[..end].ends_with(['t', 'T']) {
            end = at + word.len();
        }
    }

    // A line may have been wrapped inside "t10".
    if let Some(before) = text[..end].strip_suffix('1').filter(|before| before.ends_with(['t', 'T'])) {
        number(&text[before.len()..], true).map_err(|length| before.len() + length)?;
    }
    // A move just past a symbol or a line break must not be dropped unseen.
    let rest = text[end..].trim_start_matches(|c| !is_alphanumeric(c));
    let next = leading(rest, is_alphanumeric);
    if !text[end..].starts_with(' ') && starts_moves(next) {
        return Err(text.len() - rest.len() + next.len());
    }
    Ok(end)
}

/// As in "moves= try it". Unless a space comes first, a move just past a symbol still counts.
fn has_no_moves(text: &str) -> bool {
    let is_skipped = |c| if text.starts_with(' ') { is_wrapper(c) } else { !is_alphanumeric(c) };
    !starts_moves(first_word(text.trim_start_matches(is_skipped)))
}

/// Digits alone could be the end of a wrapped move, but not the start of one.
fn starts_moves(word: &str) -> bool {
    word.contains(is_letter) && looks_like_moves(word)
}

/// Whether a word is spelled as moves are, or holds a whole move among whatever else.
pub(super) fn looks_like_moves(word: &str) -> bool {
    let is_spelled_so = word.chars().all(is_in_moves)
        && !word.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    let is_move = |part: &[u8]| matches!(part, b".d." | b"-f." | [b'-', b't', b'1'..=b'9']);
    is_spelled_so || word.as_bytes().windows(3).any(is_move)
}

fn is_in_moves(c: char) -> bool {
    "drwtf0123456789.,;-…".contains(c.to_ascii_lowercase())
}
