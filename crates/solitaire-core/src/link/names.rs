//! Reads a deal that is named in words: "24", "No. 24", "Streets #42", "Robie no. 7, 5 redeals".

use super::text::{excerpt, is_one_of, is_typo_of, squeezed};
use super::values::{Fields, Key};
use super::words::{Kind, Word, is_robie, is_unspaced};
use super::{LinkError, ends};
use crate::GAMES;

/// How the page's heading starts, in English, when it is copied without its game.
const KINDS_OF_DEAL: [&str; 6] = ["winnable", "shuffle", "from", "shared", "replay", "practice"];
/// A shorter word beside a number, such as "try" or "at", is not meant as a game's name.
const SHORTEST_NAME: usize = 4;
/// Text with more is something else, such as a layout under the title "Deal 5".
const MOST_NUMBERS: usize = 16;

/// The fields that the words stand for. There are none if they name no deal and no game.
pub(super) fn read<'a>(words: &[Word<'a>]) -> Result<Fields<'a>, LinkError> {
    let of_kind = |kind| words.iter().filter(move |word| word.kind == kind).map(|word| word.text);
    if let Some(text) = of_kind(Kind::UnclearNumber).next() {
        return Err(LinkError::UnclearEnd { field: Key::Seed.name(), text: excerpt(text) });
    }
    if of_kind(Kind::Number).count() > MOST_NUMBERS {
        return Ok(Fields::new());
    }
    let has_game = of_kind(Kind::Game).next().is_some();
    let (mut fields, mut unmarked, mut is_game_alone) = (Fields::new(), Fields::new(), false);
    for (at, word) in words.iter().enumerate() {
        let (before, after) = (&words[..at], &words[at + 1..]);
        let is_marked = kind(before.last()) == Kind::Mark;
        match word.kind {
            Kind::Redeals => fields.push((Key::Redeals, word.text)),
            Kind::Game => {
                fields.push((Key::Game, word.text));
                let next = kind(after.first());
                is_game_alone = is_marked && next != Kind::Number || at == 0 && next == Kind::Stop;
            }
            Kind::Number if is_marked => {
                let unknown = name_before(before, has_game).or(name_after(after).filter(|_| !has_game));
                if let Some(name) = unknown {
                    return Err(LinkError::UnknownGame(excerpt(name.text)));
                }
                fields.push((Key::Seed, word.text));
            }
            Kind::Number if is_unmarked_seed(before, after) => unmarked.push((Key::Seed, word.text)),
            Kind::Other if is_one_of(word.text, &[Key::Moves.name()]) && starts_with_move(after) => {
                return Err(LinkError::StrayField { field: Key::Moves.name(), text: excerpt(word.text) });
            }
            _ => {}
        }
    }
    if !Key::Seed.is_in(&fields) {
        fields.extend(unmarked);
    }
    if !Key::Seed.is_in(&fields) && !is_game_alone {
        return Ok(Fields::new());
    }
    // These words would make Robie another game, and they are not read.
    if !has_game || of_kind(Kind::Game).any(is_robie) {
        if let Some(text) = of_kind(Kind::TwoDecks).next() {
            return Err(LinkError::UnknownGame(excerpt(text)));
        }
        if let Some(text) = of_kind(Kind::Passes).next() {
            return Err(LinkError::StrayField { field: Key::Redeals.name(), text: excerpt(text) });
        }
    }
    Ok(fields)
}

/// Each end of the text is a stop.
fn kind(word: Option<&Word>) -> Kind {
    word.map_or(Kind::Stop, |word| word.kind)
}

fn starts_with_move(words: &[Word]) -> bool {
    words.first().is_some_and(|word| word.kind == Kind::Other && ends::looks_like_moves(word.text))
}

/// Whether a number between these words names the deal: "42", "42 in Streets", "Streets 42 is hard".
fn is_unmarked_seed(before: &[Word], after: &[Word]) -> bool {
    let follows_game = kind(before.last()) == Kind::Game;
    match kind(after.first()) {
        Kind::Stop | Kind::Game => follows_game || before.is_empty(),
        Kind::Joint if before.is_empty() => kind(after.get(1)) == Kind::Game,
        Kind::Redeals | Kind::Passes => follows_game,
        _ => follows_game && is_one_of(after[0].text, &ends::NOT_COUNTED),
    }
}

/// An unknown word that seems meant as the game of the number after it, as in "Spider no. 42".
fn name_before<'a>(words: &'a [Word], has_game: bool) -> Option<&'a Word<'a>> {
    match words.iter().rfind(|word| word.kind != Kind::Mark)? {
        // The page's heading puts the kind of deal between its game and the dot.
        Word { text: "·", .. } if !has_game => {
            words.iter().find(|word| may_be_name(word)).filter(|word| !is_one_of(word.text, &KINDS_OF_DEAL))
        }
        word => may_be_name(word).then_some(word),
    }
}

/// The same after the number, as in "No. 42 in Klondike" or "#42 stretes".
fn name_after<'a>(words: &'a [Word]) -> Option<&'a Word<'a>> {
    let is_joined = kind(words.first()) == Kind::Joint;
    let word = words.get(usize::from(is_joined)).filter(|word| may_be_name(word))?;
    let is_proper_noun = word.text.starts_with(|c: char| c.is_ascii_uppercase())
        && (is_joined || kind(words.get(1)) == Kind::Stop);
    (is_proper_noun || GAMES.iter().any(|game| is_typo_of(&squeezed(word.text), game.id))).then_some(word)
}

fn may_be_name(&Word { kind, text }: &Word) -> bool {
    let initials = |id: &str| id.split('-').map(|part| &part[..1]).collect::<String>();
    let is_initials = text.len() > 1 && GAMES.iter().any(|game| initials(game.id) == squeezed(text));
    kind == Kind::Other
        && (text.chars().count() >= SHORTEST_NAME || text.starts_with(is_unspaced) || is_initials)
}
