//! Other ways to write cards: the court letters of French and German, numbers for ranks, and the suit first.

use crate::link::text::{is_alphanumeric, is_digit, leading};
use crate::link::values::{self, is_between_cards};
use crate::{Rank, Suit};

/// How a layout writes the ace, jack, queen and king.
#[derive(Clone, Copy)]
pub(super) struct Letters([&'static str; 4]);

const ENGLISH: Letters = Letters(["A", "J", "Q", "K"]);
const OTHERS: [Letters; 5] = [
    Letters(["A", "V", "D", "R"]),
    Letters(["1", "V", "D", "R"]),
    Letters(["A", "B", "D", "K"]),
    Letters(["A", "11", "12", "13"]),
    Letters(["1", "11", "12", "13"]),
];

impl Letters {
    /// The ones that read the most cards. One set holds for a whole layout, so that a mistyped
    /// card is not taken for a foreign one.
    pub(super) fn of(lines: &[String]) -> Letters {
        let ranks: Vec<&str> = lines.iter().flat_map(|line| ranks(line)).map(|(_, rank)| rank).collect();
        let read = |letters: Letters| ranks.iter().filter(|rank| letters.english(rank).is_some()).count();
        OTHERS.into_iter().fold(ENGLISH, |best, other| if read(other) > read(best) { other } else { best })
    }

    pub(super) fn in_english(self, line: &str) -> String {
        let (mut english, mut end) = (String::new(), 0);
        for (at, rank) in ranks(line) {
            english.extend([&line[end..at], self.english(rank).unwrap_or(rank)]);
            end = at + rank.len();
        }
        english + &line[end..]
    }

    fn english(self, rank: &str) -> Option<&'static str> {
        Some(ENGLISH.0[self.0.iter().position(|own| own.eq_ignore_ascii_case(rank))?])
    }
}

/// Each letter or number that starts a word and has a suit after it, with its place.
fn ranks(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let starts_word = move |at: usize| !line[..at].ends_with(is_alphanumeric);
    let starts = line.char_indices().filter(move |&(at, c)| c.is_ascii_alphanumeric() && starts_word(at));
    starts.filter_map(|(at, _)| {
        let (rank, rest) = line[at..].split_at(leading(&line[at..], is_digit).len().max(1));
        let mut after = rest.strip_prefix(' ').unwrap_or(rest).chars();
        let suit = after.next().filter(|&sign| Suit::from_sign(sign).is_some())?;
        let is_card =
            !suit.is_ascii() || rest.starts_with(suit) && !after.as_str().starts_with(is_alphanumeric);
        is_card.then_some((at, rank))
    })
}

/// The first card that has its suit before its rank, with its line, if most of them do.
pub(super) fn suit_first(lines: &[String]) -> Option<(usize, &str)> {
    /// More than there are columns, which may be labelled `c1`, `c2` and so on.
    const FEWEST: usize = 13;
    let is_suit_first = |word: &str| {
        let rank = word.strip_prefix(|sign| Suit::from_sign(sign).is_some()).unwrap_or_default();
        rank == "10" || rank.parse().is_ok_and(|c: char| Rank::from_letter(c.to_ascii_uppercase()).is_some())
    };
    let words = || {
        (1..).zip(lines).flat_map(|(line, text)| text.split(is_between_cards).map(move |word| (line, word)))
    };
    let usual = words().filter(|(_, word)| values::card(word).is_some()).count();
    let mut turned = words().filter(|(_, word)| is_suit_first(word));
    let first = turned.next()?;
    (1 + turned.count() >= usual.max(FEWEST)).then_some(first)
}
