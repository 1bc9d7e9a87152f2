//! Catches a field that was mistyped or cut. Passing over it, as other programs' fields are passed
//! over, would open another deal.

use super::fields::{CARDS, Fields, GAME, KEYS, MOVES, Piece, REDEALS, SEED};
use super::text::{
    Text, count, excerpt, has, is_alphanumeric, is_among, is_gap, is_letter, is_one_of, is_one_slip_from,
    skip, squeezed, string, trim_end,
};
use super::words::{self, Kind};
use super::{LinkError, names, values};
use crate::{GAMES, Game, Redeals};

/// Refuses leftover text that seems meant as a field which the link lacks.
pub(super) fn check(leftovers: &[Piece], link: &Fields, in_address: bool) -> Result<(), LinkError> {
    let is_robie = link.read(GAME, values::game) == Ok(Some(Game::robie()));
    leftovers.iter().try_for_each(|&piece| check_piece(piece, link, is_robie, in_address))
}

fn check_piece(piece: Piece, link: &Fields, is_robie: bool, in_address: bool) -> Result<(), LinkError> {
    for key in KEYS {
        let is_missing = if key == SEED || key == CARDS { !link.has_deal() } else { !link.has(key) };
        if is_missing && is_meant_as(key, piece, link) {
            return Err(LinkError::StrayField { field: key, text: excerpt(trim_end(piece.text)) });
        }
    }
    let field = match (piece.cuts[0], piece.text) {
        ('=', remark) => meant_by_remark(remark, link, is_robie, in_address),
        // An app that shortens a link shows where it cut it.
        ('&', ['…', ..] | ['.', '.', '.', ..]) if !link.has(MOVES) => {
            Some(if is_robie && !link.has(REDEALS) { REDEALS } else { MOVES })
        }
        _ => None,
    };
    let text = Some(trim_end(skip(piece.text, |c| is_among(c, " \n,;(")))).filter(|text| !text.is_empty());
    field.map_or(Ok(()), |field| {
        Err(LinkError::StrayField { field, text: excerpt(text.unwrap_or(piece.text)) })
    })
}

/// The field that the first words after a value stand for, as in "seed=42 (Streets)". A whole
/// address was copied rather than typed, so a game after it is only chat.
fn meant_by_remark(remark: &Text, link: &Fields, is_robie: bool, in_address: bool) -> Option<&'static str> {
    let words = words::leading(remark);
    let is_other_game = match *words[1..].iter().find(|word| word.0 != Kind::Mark)? {
        (Kind::Game, name) => !link.has(GAME) && values::game(name) != Ok(Game::maria()),
        (Kind::TwoDecks, _) => is_robie,
        _ => false,
    };
    if is_other_game && !in_address {
        return Some(GAME);
    }
    let has_redeals = words.iter().any(|word| word.0 == Kind::Number)
        && words::counts_of_redeals(&words).any(|at| values::redeals(words[at].1) != Ok(Redeals::NONE));
    (has_redeals && !link.has(REDEALS) && is_robie).then_some(REDEALS)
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
            let is_in_address =
                cuts.iter().all(|&cut| is_among(cut, "#?")) && !has(text, is_gap) && !text.contains(&'/');
            matches!(cuts, [' ' | '#', '&']) && ends_other_game(text)
                || is_elided(text, cuts)
                || (is_tight || is_in_address || cuts[1] == '=')
                    && words::games(text).any(|game| is_other_game(values::game(game)))
        }
        SEED => {
            names::read(text, true).is_ok_and(|named| matches!(named.read(SEED, values::seed), Ok(Some(_))))
        }
        _ => false,
    }
}

/// Whether this is what a copy that started too late leaves of a game's id, as in "treets&seed=42".
fn ends_other_game(text: &Text) -> bool {
    let tail = string(&squeezed(text));
    !Game::maria().id.ends_with(&tail) && GAMES.iter().any(|game| game.id.ends_with(&tail))
}

/// Whether an app has left out the part of an address just before its fields, as in "org/pl…seed=42".
fn is_elided(text: &Text, [before, after]: [char; 2]) -> bool {
    let last_word = text.rsplit(|&c| is_gap(c)).next().unwrap_or_default();
    let is_address = last_word.contains(&'/') || is_among(before, "#?") && last_word.len() == text.len();
    let has_ellipsis = last_word.contains(&'…') || last_word.windows(3).any(|three| three == ['.'; 3]);
    is_address && has_ellipsis && is_among(after, "=&")
}
