//! Sorts the words of a deal's name, a title or a remark by what they say.

use super::text::{
    Text, after, count, ends_word, has, is_alphanumeric, is_among, is_gap, is_letter, is_one_of, skip,
};
use super::{LinkError, ends, values};
use crate::Game;

/// Words that may stand between a game and its deal's number.
const MARKS: [&str; 10] = ["no", "n", "nr", "number", "seed", "deal", "game", "solitaire", "daily", "play"];
/// How other words for redeals start, in each of the page's languages. Some count the first pass too.
const PASSES: [&str; 7] = ["passes", "redeel", "durchg", "redonne", "vuelta", "passada", "配り直し"];
/// Words that a number cannot be counting, as it is in "Maria 3 times".
pub(super) const NOT_COUNTED: [&str; 5] = ["is", "was", "with", "and", "please"];
/// Japanese puts this mark after the number.
const LATE_MARK: char = '番';

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Game,
    TwoDecks,
    Mark,
    Number,
    /// With its colon, if it has one.
    Redeals,
    Passes,
    Other,
    /// A "·", an address, another program's field, or an end of the text.
    Stop,
}

pub(super) type Word<'a> = (Kind, &'a Text);

const STOP: Word = (Kind::Stop, &[]);

/// Each game's name in the text.
pub(crate) fn games(text: &Text) -> impl Iterator<Item = &Text> {
    loosely(text).into_iter().filter(|word| word.0 == Kind::Game).map(|word| word.1)
}

/// What stands for the count wherever the text speaks of redeals. It may be no count at all.
pub(crate) fn redeals(text: &Text) -> Vec<&Text> {
    let words = loosely(text);
    counts_of_redeals(&words).map(|at| words[at].1).collect()
}

/// The places of those words, as in "5 redeals", "redeals: none" and "five redeals".
pub(super) fn counts_of_redeals(words: &[Word]) -> impl Iterator<Item = usize> {
    (0..words.len()).filter(|&at| matches!(words[at].0, Kind::Redeals | Kind::Passes)).map(|at| {
        let (before, (kind, word), (next, _)) = (words[at - 1], words[at], words[at + 1]);
        let is_counted =
            before.0 == Kind::Number && words[at - 2].0 != Kind::Mark || is_one_of(before.1, &["no"]);
        let has_colon = word.ends_with(&[':']);
        match next {
            _ if kind == Kind::Passes => at,
            Kind::Number if has_colon || !is_counted => at + 1,
            _ if is_counted => at - 1,
            Kind::Mark | Kind::Other if has_colon => at + 1,
            _ => at - usize::from(before.0 == Kind::Other),
        }
    })
}

/// The words at the start that could be part of a deal's name, between two stops.
pub(super) fn leading(text: &Text) -> Vec<Word<'_>> {
    let words = loosely(text).into_iter().filter(|word| !is_joint(word) && word.1 != ['·']);
    let known = words.skip(1).take_while(|word| !matches!(word.0, Kind::Other | Kind::Stop));
    [STOP].into_iter().chain(known).chain([STOP]).collect()
}

pub(super) fn is_joint(word: &Word) -> bool {
    is_one_of(word.1, &["in", "of", "with", "and"])
}

/// Whether this is the game that a word or two more would make another: by its decks, or its redeals.
pub(super) fn is_robie(name: &Text) -> bool {
    values::game(name) == Ok(Game::robie())
}

/// A letter of a script that needs no spaces, in which a name may be very short.
pub(super) fn is_unspaced(c: char) -> bool {
    ('ぁ'..='힣').contains(&c) && c != '・' && c != LATE_MARK
}

fn loosely(text: &Text) -> Vec<Word<'_>> {
    split(text, &|number| Ok(ends::numeral(number).len())).unwrap_or_default()
}

/// The words, between two stops. `number` gives the length of the one that a text starts with.
pub(super) fn split<'a>(
    text: &'a Text,
    number: &dyn Fn(&Text) -> Result<usize, LinkError>,
) -> Result<Vec<Word<'a>>, LinkError> {
    let mut words = vec![STOP];
    let mut at = 0;
    while let rest @ [first, others @ ..] = &text[at..] {
        let last = if at == 0 { ' ' } else { text[at - 1] };
        let whole = &rest[..if ends_word(last) { count(rest, |c| !ends_word(c)) } else { 0 }];
        let digit_follows = others.first().is_some_and(char::is_ascii_digit);
        let (kind, length) = if has(whole, |c| c == '/' || c == '=') {
            (Kind::Stop, whole.len())
        } else if *first == '·' {
            (Kind::Stop, 1)
        } else if *first == '#' || *first == '?' && !others.first().is_none_or(|&next| is_gap(next)) {
            (Kind::Mark, 1)
        } else if let Some(length) = ["two deck", "2 deck"].iter().find_map(|name| noun(rest, name)) {
            (Kind::TwoDecks, length)
        } else if first.is_ascii_digit() || *first == '-' && digit_follows && !is_alphanumeric(last) {
            (Kind::Number, number(rest)?.max(1))
        } else if is_letter(*first) || is_unspaced(*first) {
            word(rest)
        } else {
            at += 1;
            continue;
        };
        if kind == Kind::Number && rest.get(length) == Some(&LATE_MARK) {
            words.push((Kind::Mark, &[LATE_MARK]));
        }
        words.push((kind, &rest[..length]));
        at += length;
    }
    words.push(STOP);
    Ok(words)
}

fn word(text: &Text) -> (Kind, usize) {
    if let Some(length) = ends::game(text) {
        return (Kind::Game, length + if is_robie(&text[..length]) { variant(&text[length..]) } else { 0 });
    }
    if let Some(length) = noun(text, "redeal") {
        return (Kind::Redeals, length + usize::from(text.get(length) == Some(&':')));
    }
    let word = &text[..count(text, is_letter).max(count(text, is_unspaced))];
    let kind = match word {
        _ if is_one_of(word, &MARKS) => Kind::Mark,
        _ if is_one_of(word, &["unlimited", "none"]) => Kind::Number,
        _ if PASSES.iter().any(|stem| after(word, stem, is_gap).is_some()) => Kind::Passes,
        _ => Kind::Other,
    };
    (kind, word.len())
}

/// The length of this noun at the very start, in the singular or the plural, with any hyphens.
fn noun(text: &Text, name: &str) -> Option<usize> {
    text.first().filter(|&&first| is_alphanumeric(first))?;
    let rest = after(text, name, |c| is_among(c, " -"))?;
    let plural = count(rest, is_letter);
    is_one_of(&rest[..plural], &["", "s"]).then_some(text.len() - rest.len() + plural)
}

/// The length of unknown words in brackets, which are part of the name, as in "Robie (deux jeux)".
fn variant(text: &Text) -> usize {
    let ['(', rest @ ..] = skip(text, is_gap) else { return 0 };
    let (inside, rest) = rest.split_at(count(rest, |c| !is_among(c, "()")));
    let is_unknown = loosely(inside).iter().any(|word| word.0 == Kind::Other && !is_joint(word));
    if is_unknown && rest.starts_with(&[')']) { text.len() - rest.len() + 1 } else { 0 }
}
