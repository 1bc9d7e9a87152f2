//! Reads a deal that is named in words: "24", "No. 24", "Streets #42", "Robie no. 7, 5 redeals".

use super::fields::{Fields, GAME, MOVES, REDEALS, SEED};
use super::text::{Text, count, ends_word, excerpt, has, is_alphanumeric, is_gap, is_letter, is_one_of};
use super::{LinkError, ends};

/// Words that may stand between a game and its deal's number.
const MARKS: [&str; 9] = ["no", "nr", "number", "seed", "deal", "game", "solitaire", "daily", "play"];
/// A shorter word before a number, such as "try" or "at", is not meant as a game's name.
const SHORTEST_NAME: usize = 4;
/// Text with more is something else, such as a layout under the title "Deal 5".
const MOST_NUMBERS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Game,
    Mark,
    Number,
    Redeals,
    Word,
    /// A "·", an address, another program's field, or an end of the text.
    Stop,
}

/// The fields that the words stand for. There are none if they name no deal and no game.
pub(super) fn read(text: &Text, in_address: bool) -> Result<Fields<'_>, LinkError> {
    let words = words(text, in_address)?;
    let mut fields = Fields::default();
    if words.iter().filter(|word| word.0 == Kind::Number).count() > MOST_NUMBERS {
        return Ok(fields);
    }
    let (mut unmarked, mut is_game_alone, mut unknown_name) = (None, false, None);
    for at in 1..words.len() - 1 {
        let ((before, last_word), (kind, word), (next, _)) = (words[at - 1], words[at], words[at + 1]);
        match (before, kind, next) {
            (_, Kind::Game, _) => {
                fields.push(GAME, word);
                is_game_alone = before == Kind::Mark && next != Kind::Number || at == 1 && next == Kind::Stop;
            }
            (Kind::Mark, Kind::Number, _) => match unknown_name {
                Some(name) => return Err(LinkError::UnknownGame(excerpt(name))),
                None => fields.push(SEED, word),
            },
            (_, Kind::Number, Kind::Redeals) | (Kind::Redeals, Kind::Number, _) if !fields.has(REDEALS) => {
                fields.push(REDEALS, word);
            }
            (Kind::Stop | Kind::Game, Kind::Number, Kind::Stop | Kind::Game)
                if at == 1 || before == Kind::Game =>
            {
                unmarked = Some(word);
            }
            // As in "five redeals".
            (Kind::Word, Kind::Redeals, Kind::Word | Kind::Stop) => fields.push(REDEALS, last_word),
            (_, Kind::Word, _) if is_one_of(last_word, &[MOVES]) && ends::looks_like_moves(word) => {
                return Err(LinkError::StrayField { field: MOVES, text: excerpt(last_word) });
            }
            _ => {}
        }
        if kind != Kind::Mark {
            unknown_name = (kind == Kind::Word && word.len() >= SHORTEST_NAME).then_some(word);
        }
    }
    match unmarked {
        _ if fields.has(SEED) => {}
        Some(number) => fields.push(SEED, number),
        None if is_game_alone => {}
        None => fields = Fields::default(),
    }
    fields.named = true;
    Ok(fields)
}

/// Each game's name in the text.
pub(crate) fn games(text: &Text) -> impl Iterator<Item = &Text> {
    words(text, true).into_iter().flatten().filter(|word| word.0 == Kind::Game).map(|word| word.1)
}

fn words(text: &Text, in_address: bool) -> Result<Vec<(Kind, &Text)>, LinkError> {
    let stop = (Kind::Stop, &text[..0]);
    let mut words = vec![stop];
    let mut at = 0;
    while let rest @ [first, others @ ..] = &text[at..] {
        let last = if at == 0 { ' ' } else { text[at - 1] };
        let whole = &rest[..if ends_word(last) { count(rest, |c| !ends_word(c)) } else { 0 }];
        let digit_follows = others.first().is_some_and(char::is_ascii_digit);
        let letters = count(rest, is_letter);
        let (kind, length) = if has(whole, |c| c == '/' || c == '=') {
            (Kind::Stop, whole.len())
        } else if *first == '·' {
            (Kind::Stop, 1)
        } else if *first == '#' || *first == '?' && !others.first().is_none_or(|&next| is_gap(next)) {
            (Kind::Mark, 1)
        } else if first.is_ascii_digit() || *first == '-' && digit_follows && !is_alphanumeric(last) {
            (Kind::Number, ends::number(SEED, rest, in_address)?.max(1))
        } else if letters == 0 {
            at += 1;
            continue;
        } else if let Some(length) = ends::game(rest) {
            (Kind::Game, length)
        } else {
            let known = [
                (Kind::Mark, &MARKS[..]),
                (Kind::Number, &["unlimited"]),
                (Kind::Redeals, &["redeal", REDEALS]),
            ];
            let kind = known.iter().find(|(_, names)| is_one_of(&rest[..letters], names));
            (kind.map_or(Kind::Word, |known| known.0), letters)
        };
        words.push((kind, &rest[..length]));
        at += length;
    }
    words.push(stop);
    Ok(words)
}
