//! Reads the value of each field of a link.

use super::text::{
    Text, count, excerpt, has, is_alphanumeric, is_among, is_gap, is_one_of, is_wrapper, skip, squeezed,
    string, trim_end,
};
use super::{LinkError, MAX_LINK_MOVES};
use crate::{Card, Game, Move, Rank, Redeals, Suit};

/// Drops the quotes and brackets around a value, and the punctuation of the sentence after it.
fn unwrap(text: &Text) -> &Text {
    trim_end(skip(text, is_wrapper))
}

pub(crate) fn game(text: &Text) -> Result<&'static Game, LinkError> {
    Game::find(&string(text)).ok_or_else(|| LinkError::UnknownGame(excerpt(text)))
}

pub(super) fn seed(text: &Text) -> Result<u64, LinkError> {
    let number = squeezed(unwrap(text));
    if number.is_empty() {
        return Err(LinkError::EmptySeed);
    }
    // "1,234" groups thousands, but "1,5" is one and a half in much of the world.
    let is_grouped = has(&number, |c| !c.is_ascii_digit());
    let mut seed = Some(0_u64);
    for (index, &c) in number.iter().enumerate() {
        let parts_groups = is_grouped && (number.len() - index).is_multiple_of(4);
        match c.to_digit(10) {
            Some(digit) if !parts_groups => {
                seed = seed.and_then(|seed| seed.checked_mul(10)?.checked_add(digit.into()))
            }
            None if parts_groups && index > 0 && is_among(c, ",_'’") => {}
            _ => return Err(LinkError::BadSeed(excerpt(text))),
        }
    }
    seed.ok_or_else(|| LinkError::SeedTooLarge(excerpt(text)))
}

pub(crate) fn redeals(text: &Text) -> Result<Redeals, LinkError> {
    if is_one_of(unwrap(text), &["no", "none"]) {
        return Ok(Redeals::NONE);
    }
    Redeals::from_text(&string(&squeezed(unwrap(text)))).ok_or_else(|| LinkError::BadRedeals(excerpt(text)))
}

pub(crate) fn cards(mut text: &Text) -> Result<Vec<Card>, LinkError> {
    let mut cards = Vec::new();
    while let Some((card, rest)) = card(text) {
        cards.push(card);
        text = rest;
    }
    match skip(text, is_between_cards) {
        [] => Ok(cards),
        rest => {
            let length = if rest.starts_with(&['1', '0']) { 3 } else { 2 };
            Err(LinkError::BadCard {
                number: cards.len() + 1,
                text: excerpt(&rest[..length.min(rest.len())]),
            })
        }
    }
}

/// The next card, and the text after it.
pub(crate) fn card(text: &Text) -> Option<(Card, &Text)> {
    let (&first, rest) = skip(text, is_between_cards).split_first()?;
    let (rank, rest) = match (first, skip(rest, is_gap)) {
        ('1', ['0', rest @ ..]) => ('T', rest),
        _ => (first.to_ascii_uppercase(), rest),
    };
    let (&suit, rest) = skip(rest, is_between_cards).split_first()?;
    Some((Card { rank: Rank::from_letter(rank)?, suit: Suit::from_sign(suit)? }, rest))
}

pub(crate) fn is_between_cards(c: char) -> bool {
    !is_alphanumeric(c) && Suit::from_sign(c).is_none()
}

/// The text of each move. They are parsed as they are played, so that the first fault is the one named.
pub(super) fn moves(text: &Text) -> Result<Vec<Vec<char>>, LinkError> {
    let mut moves = Vec::new();
    let mut pending = Vec::new();
    let mut rest = unwrap(text);
    while !rest.is_empty() {
        let (word, after) = rest.split_at(count(rest, |c| !is_gap(c) && !is_among(c, ".,;")));
        pending.extend(squeezed(word));
        // A gap either strayed into a move or stands between two.
        let is_whole = match after {
            [gap, next, ..] if is_gap(*gap) => {
                !next.is_ascii_digit()
                    && pending.len() < "t10-t10.".len()
                    && string(&pending).parse::<Move>().is_ok()
            }
            _ => !pending.is_empty(),
        };
        if is_whole {
            moves.push(std::mem::take(&mut pending));
        }
        if moves.len() > MAX_LINK_MOVES {
            return Err(LinkError::TooManyMoves);
        }
        rest = after.get(1..).unwrap_or_default();
    }
    Ok(moves)
}
