//! Why a link is refused, in words for the person who pasted it.

use super::{Link, MAX_LINK_BYTES, MAX_LINK_MOVES};
use crate::{DealError, GAMES, Game, NotationError, Refusal};

/// Why a link cannot be opened. It prints as a lower-case clause, which may quote a short piece
/// of the link: show it as text, never as markup.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// The text is over [`MAX_LINK_BYTES`].
    #[error("the link is too long: the limit is {} KiB", MAX_LINK_BYTES / 1024)]
    TooLong,
    /// There are over [`MAX_LINK_MOVES`] moves.
    #[error("the link has too many moves: the limit is {MAX_LINK_MOVES}")]
    TooManyMoves,
    /// The text holds none of a link's fields.
    #[error("there is no game or seed in this text: a link looks like game=maria&seed=42")]
    NotALink,
    /// The link has neither a seed nor cards.
    #[error("the link names no deal: it needs a seed or cards")]
    NoDeal,
    /// The link has both a seed and cards.
    #[error("the link has both a seed and cards: it needs just one")]
    SeedAndCards,
    /// This field is given twice, with different values.
    #[error("the link gives two different values for {0}")]
    Conflict(&'static str),
    /// No game has this name.
    #[error("unknown game “{0}”: the games are {ids}", ids = game_ids())]
    UnknownGame(String),
    /// The seed has no digits.
    #[error("the seed is empty")]
    EmptySeed,
    /// This is not a whole number from 0 up.
    #[error("the seed “{0}” is not a whole number from 0 to {most}", most = u64::MAX)]
    BadSeed(String),
    /// This is over 2⁶⁴−1.
    #[error("the seed “{0}” is too large: the largest is {most}", most = u64::MAX)]
    SeedTooLarge(String),
    /// This is neither a count up to [`Redeals::MOST`](crate::Redeals::MOST) nor `unlimited`.
    #[error("{rule}, not “{0}”", rule = DealError::TooManyRedeals)]
    BadRedeals(String),
    /// The list of cards holds something else.
    #[error("card {number} (“{text}”) is not a card: cards look like AS or TD")]
    BadCard {
        /// Its place in the list, counted from 1.
        number: usize,
        /// What stands there.
        text: String,
    },
    /// The cards or redeals do not suit the game.
    #[error(transparent)]
    BadDeal(#[from] DealError),
    /// A move is unreadable or illegal.
    #[error("move {} (“{text}”) {}", good_part.moves().len() + 1, move_fault(cause))]
    BadMove {
        /// The move as it was written.
        text: String,
        /// What is wrong with it.
        cause: Refusal,
        /// The link up to that move.
        good_part: Box<Link>,
    },
    /// Moves in the compact spelling were cut short or changed, or their deal was.
    #[error("the link is cut short or damaged: ask for the whole of it again")]
    DamagedMoves,
    /// The cards are spelled as a position, but are not one of this game.
    #[error("the link is cut short or damaged: its cards are no position of {}", .0.name)]
    DamagedPosition(&'static Game),
    /// The text is the source of a web page, with no link in it that can be opened.
    #[error("this is the source of a web page, not a link or a layout")]
    WebPage,
    /// The text holds links to different things.
    #[error("there are two different links in this text: give just one")]
    TwoLinks,
    /// What follows a value may be more of it, or the rest of a message.
    #[error("“{text}” leaves it unclear where the {field} should end: give the link alone, in one piece")]
    UnclearEnd {
        /// The field whose value it is.
        field: &'static str,
        /// The value's end, with what follows it.
        text: String,
    },
    /// Some text seems meant as a field that the link lacks.
    #[error("“{text}” is no part of a link: it may be a mistyped or cut {field}=…")]
    StrayField {
        /// The field that it resembles.
        field: &'static str,
        /// What stands there.
        text: String,
    },
}

fn game_ids() -> String {
    GAMES.iter().map(|game| game.id).collect::<Vec<_>>().join(", ")
}

fn move_fault(cause: &Refusal) -> String {
    match cause {
        Refusal::Never(NotationError::CutShort) => "is cut short".into(),
        Refusal::Never(NotationError::Unreadable) => format!("cannot be read: {cause}"),
        _ => format!("is illegal: {cause}"),
    }
}
