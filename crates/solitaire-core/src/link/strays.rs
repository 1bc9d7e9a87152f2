//! Catches a field that was mistyped or cut. Passing over it, as other programs' fields are passed
//! over, would open another deal.

use super::fields::{CARDS, Fields, GAME, KEYS, Piece, SEED};
use super::text::{Text, count, excerpt, is_alphanumeric, is_letter, is_one_of, skip, squeezed, trim_end};
use super::{LinkError, names, values};
use crate::Game;

/// Refuses leftover text that seems meant as a field which the link lacks.
pub(super) fn check(piece: Piece, link: &Fields) -> Result<(), LinkError> {
    for key in KEYS {
        let is_missing = if key == SEED || key == CARDS { !link.has_deal() } else { !link.has(key) };
        if is_missing && is_meant_as(key, piece, link) {
            return Err(LinkError::StrayField { field: key, text: excerpt(trim_end(piece.text)) });
        }
    }
    Ok(())
}

fn is_meant_as(key: &str, Piece { text, cuts, .. }: Piece, link: &Fields) -> bool {
    let is_other_game = |game: Result<&Game, _>| key == GAME && game.is_ok_and(|game| game != Game::maria());
    let letters: Vec<char> = key.chars().collect();
    let is_rest_of_value = cuts[0] == '=';

    if let (name, ['=', value @ ..]) = text.split_at(count(text, |c| c != '=')) {
        let last_word = name.rsplit(|&c| c == ' ').find(|word| !word.is_empty()).unwrap_or_default();
        let name = squeezed(skip(last_word, |c| !is_alphanumeric(c)));
        return is_one_slip_from(&name, &letters)
            || key == SEED && is_one_of(&name, &["deal", "number", "no"])
            // Trackers, such as utm_campaign, may well name a game.
            || !name.contains(&'_') && is_other_game(values::game(&value[..count(value, |c| c != ' ')]));
    }
    if link.named {
        return false;
    }

    let name = squeezed(&text[..count(text, is_letter)]);
    let is_tight = cuts[0] == '&' || cuts[1] == '&' && !text.ends_with(&[' ']) && !is_rest_of_value;
    let is_cut_short = cuts == ['&', ' '] && !name.is_empty() && letters.starts_with(&name);
    if is_tight && name.starts_with(&letters) || is_cut_short {
        return true;
    }
    match key {
        GAME => {
            (is_tight || cuts[1] == '=') && names::games(text).any(|game| is_other_game(values::game(game)))
        }
        SEED => {
            names::read(text, true).is_ok_and(|named| matches!(named.read(SEED, values::seed), Ok(Some(_))))
        }
        _ => false,
    }
}

/// Whether one letter is added, dropped or changed, or two are swapped. A changed first letter
/// makes another word, such as "name" or "feed".
fn is_one_slip_from(mut name: &Text, mut key: &Text) -> bool {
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
