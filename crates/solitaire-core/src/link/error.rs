//! Why a link is refused, in words for the person who pasted it.

use super::{Link, MAX_LINK_BYTES, MAX_LINK_MOVES};
use crate::{DealError, GAMES, NotationError, Refusal};
use std::fmt;

/// Why a link cannot be opened. It prints as a lower-case clause, which may quote a short piece
/// of the link: show it as text, never as markup.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkError {
    /// The text is over [`MAX_LINK_BYTES`].
    TooLong,
    /// There are over [`MAX_LINK_MOVES`] moves.
    TooManyMoves,
    /// The text holds none of a link's fields.
    NotALink,
    /// The link has neither a seed nor cards.
    NoDeal,
    /// The link has both a seed and cards.
    SeedAndCards,
    /// This field is given twice, with different values.
    Conflict(&'static str),
    /// No game has this name.
    UnknownGame(String),
    /// The seed has no digits.
    EmptySeed,
    /// This is not a whole number from 0 up.
    BadSeed(String),
    /// This is over 2⁶⁴−1.
    SeedTooLarge(String),
    /// This is neither 0 to 12 nor `unlimited`.
    BadRedeals(String),
    /// The list of cards holds something else.
    BadCard {
        /// Its place in the list, counted from 1.
        number: usize,
        /// What stands there.
        text: String,
    },
    /// The cards or redeals do not suit the game.
    BadDeal(DealError),
    /// A move is unreadable or illegal.
    BadMove {
        /// The move as it was written.
        text: String,
        /// What is wrong with it.
        cause: Refusal,
        /// The link up to that move.
        good_part: Box<Link>,
    },
    /// Moves in the compact spelling were cut short or changed, or their deal was.
    DamagedMoves,
    /// The text holds links to different things.
    TwoLinks,
    /// What follows a value may be more of it, or the rest of a message.
    UnclearEnd {
        /// The field whose value it is.
        field: &'static str,
        /// The value's end, with what follows it.
        text: String,
    },
    /// Some text seems meant as a field that the link lacks.
    StrayField {
        /// The field that it resembles.
        field: &'static str,
        /// What stands there.
        text: String,
    },
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LinkError::TooLong => {
                write!(f, "the link is too long: the limit is {} KiB", MAX_LINK_BYTES / 1024)
            }
            LinkError::TooManyMoves => {
                write!(f, "the link has too many moves: the limit is {MAX_LINK_MOVES}")
            }
            LinkError::NotALink => {
                f.write_str("there is no game or seed in this text: a link looks like game=maria&seed=42")
            }
            LinkError::NoDeal => f.write_str("the link names no deal: it needs a seed or cards"),
            LinkError::SeedAndCards => f.write_str("the link has both a seed and cards: it needs just one"),
            LinkError::Conflict(key) => write!(f, "the link gives two different values for {key}"),
            LinkError::UnknownGame(name) => {
                write!(f, "unknown game “{name}”: the games are {}", GAMES[0].id)?;
                GAMES[1..].iter().try_for_each(|game| write!(f, ", {}", game.id))
            }
            LinkError::EmptySeed => f.write_str("the seed is empty"),
            LinkError::BadSeed(text) => {
                write!(f, "the seed “{text}” is not a whole number from 0 to {}", u64::MAX)
            }
            LinkError::SeedTooLarge(text) => {
                write!(f, "the seed “{text}” is too large: the largest is {}", u64::MAX)
            }
            LinkError::BadRedeals(text) => write!(f, "{}, not “{text}”", DealError::TooManyRedeals),
            LinkError::BadCard { number, text } => {
                write!(f, "card {number} (“{text}”) is not a card: cards look like AS or TD")
            }
            LinkError::BadDeal(cause) => cause.fmt(f),
            LinkError::DamagedMoves => {
                f.write_str("the link is cut short or damaged: ask for the whole of it again")
            }
            LinkError::TwoLinks => f.write_str("there are two different links in this text: give just one"),
            LinkError::UnclearEnd { field, text } => {
                write!(
                    f,
                    "“{text}” leaves it unclear where the {field} should end: give the link alone, in one piece"
                )
            }
            LinkError::StrayField { field, text } => {
                write!(f, "“{text}” is no part of a link: it may be a mistyped or cut {field}=…")
            }
            LinkError::BadMove { text, cause, good_part } => {
                write!(f, "move {} (“{text}”) ", good_part.moves().len() + 1)?;
                match cause {
                    Refusal::Never(NotationError::CutShort) => f.write_str("is cut short"),
                    Refusal::Never(NotationError::Unreadable) => write!(f, "cannot be read: {cause}"),
                    _ => write!(f, "is illegal: {cause}"),
                }
            }
        }
    }
}

impl From<DealError> for LinkError {
    fn from(cause: DealError) -> LinkError {
        LinkError::BadDeal(cause)
    }
}

impl std::error::Error for LinkError {}
