//! Reads a deal that is named in words: "24", "No. 24", "Streets #42", "Robie no. 7, 5 redeals".

use super::fields::{Fields, GAME, MOVES, REDEALS, SEED};
use super::text::{Text, excerpt, is_one_of, is_one_slip_from, squeezed};
use super::words::{self, Kind, NOT_COUNTED, Word, is_joint, is_robie, is_unspaced};
use super::{LinkError, ends};
use crate::GAMES;

/// How the page's heading starts, in English, when it is copied without its game.
const KINDS_OF_DEAL: [&str; 6] = ["winnable", "shuffle", "from", "shared", "replay", "practice"];
/// A shorter word beside a number, such as "try" or "at", is not meant as a game's name.
const SHORTEST_NAME: usize = 4;
/// Text with more is something else, such as a layout under the title "Deal 5".
const MOST_NUMBERS: usize = 16;

/// The fields that the words stand for. There are none if they name no deal and no game.
pub(super) fn read(text: &Text, in_address: bool) -> Result<Fields<'_>, LinkError> {
    let words = words::split(text, &|number| ends::number(SEED, number, in_address))?;
    let mut fields = Fields::default();
    if words.iter().filter(|word| word.0 == Kind::Number).count() > MOST_NUMBERS {
        return Ok(fields);
    }
    let redeals: Vec<usize> = words::counts_of_redeals(&words).take(MOST_NUMBERS).collect();
    let has_game = words.iter().any(|word| word.0 == Kind::Game);
    let (mut unmarked, mut is_game_alone) = (Vec::new(), false);
    for at in 1..words.len() - 1 {
        let ((before, last_word), (kind, word), (next, _)) = (words[at - 1], words[at], words[at + 1]);
        match kind {
            Kind::Passes => {}
            _ if redeals.contains(&at) => fields.push(REDEALS, word),
            Kind::Game => {
                fields.push(GAME, word);
                is_game_alone = before == Kind::Mark && next != Kind::Number || at == 1 && next == Kind::Stop;
            }
            Kind::Number if before == Kind::Mark => match unknown_name(&words, at, has_game) {
                Some(name) => return Err(LinkError::UnknownGame(excerpt(name))),
                None => fields.push(SEED, word),
            },
            Kind::Number if is_unmarked_seed(&words, at, &redeals) => unmarked.push(word),
            Kind::Other if is_one_of(last_word, &[MOVES]) && ends::looks_like_moves(word) => {
                return Err(LinkError::StrayField { field: MOVES, text: excerpt(last_word) });
            }
            _ => {}
        }
    }
    if !fields.has(SEED) {
        unmarked.into_iter().for_each(|number| fields.push(SEED, number));
    }
    if !fields.has(SEED) && !is_game_alone {
        fields = Fields::default();
    } else if !has_game || words.iter().any(|word| word.0 == Kind::Game && is_robie(word.1)) {
        check_variants(&words)?;
    }
    fields.named = true;
    Ok(fields)
}

/// Whether a number with no mark names the deal: "42", "42 in Streets", "Streets 42 is hard".
fn is_unmarked_seed(words: &[Word], at: usize, redeals: &[usize]) -> bool {
    let (follows_game, next) = (words[at - 1].0 == Kind::Game, words[at + 1]);
    match next.0 {
        Kind::Stop | Kind::Game => follows_game || at == 1,
        _ if at == 1 => is_joint(&next) && words[at + 2].0 == Kind::Game,
        Kind::Redeals => follows_game,
        _ => follows_game && (redeals.contains(&(at + 1)) || is_one_of(next.1, &NOT_COUNTED)),
    }
}

/// A word that seems meant as the game of the marked number at this place.
fn unknown_name<'a>(words: &[Word<'a>], at: usize, has_game: bool) -> Option<&'a Text> {
    let may_be_name = |&&(kind, word): &&Word| {
        kind == Kind::Other && (word.len() >= SHORTEST_NAME || is_unspaced(word[0]) || is_initials(word))
    };
    let name = match words[..at].iter().rfind(|word| word.0 != Kind::Mark) {
        // The page's heading puts the kind of deal between its game and the dot.
        Some((_, ['·'])) if !has_game => {
            words[..at].iter().find(may_be_name).filter(|word| !is_one_of(word.1, &KINDS_OF_DEAL))
        }
        before => before.filter(may_be_name),
    };
    let is_joined = is_joint(&words[at + 1]);
    let after = at + 1 + usize::from(is_joined);
    let name_after = words.get(after).filter(may_be_name).filter(|(_, word)| {
        let is_near = |id: &str| is_one_slip_from(&squeezed(word), &id.chars().collect::<Vec<_>>());
        word[0].is_ascii_uppercase() && (is_joined || words[after + 1].0 == Kind::Stop)
            || GAMES.iter().any(|game| is_near(game.id))
    });
    name.or(name_after.filter(|_| !has_game)).map(|word| word.1)
}

/// Whether a word is short for a game of several words, as "FT" is.
fn is_initials(word: &Text) -> bool {
    let initials = |id: &str| id.split('-').filter_map(|part| part.chars().next()).collect::<Vec<_>>();
    word.len() > 1 && GAMES.iter().any(|game| initials(game.id) == squeezed(word))
}

/// Refuses words that would make Robie another game, since they are not read.
fn check_variants(words: &[Word]) -> Result<(), LinkError> {
    words.iter().try_for_each(|&(kind, word)| match kind {
        Kind::TwoDecks => Err(LinkError::UnknownGame(excerpt(word))),
        Kind::Passes => Err(LinkError::StrayField { field: REDEALS, text: excerpt(word) }),
        _ => Ok(()),
    })
}
