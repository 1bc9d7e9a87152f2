//! Why a move is refused, in words for the player.

use crate::{Building, Card, Colour, NotationError, Origin, Rank};
use std::fmt;

/// Why a position does not allow a move. It prints as a lower-case clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// There is no card to draw.
    StockEmpty,
    /// A redeal must wait until the stock is empty.
    StockNotEmpty,
    /// The deal has no redeals, or they are used up.
    NoRedealsLeft,
    /// The pile has no card to give.
    Empty(Origin),
    /// The game has no such column.
    NoSuchColumn {
        /// The column that was named, counted from 0.
        column: usize,
        /// How many columns there are.
        columns: usize,
    },
    /// The card is already in that column.
    SameColumn,
    /// The card does not build on the column's top card.
    DoesNotBuild {
        /// The card that was played.
        card: Card,
        /// The card that it was played on.
        base: Card,
        /// The rule that it breaks.
        building: Building,
    },
    /// No foundation is waiting for the card.
    NoFoundation(Card),
    /// Other cards lie on this one, and cannot move with it.
    Covered(Card),
    /// There are too few empty columns to carry a run.
    RunTooLong {
        /// The run's length.
        cards: usize,
        /// The empty columns that it needs, not counting the target.
        needed: usize,
        /// The empty columns that there are, not counting the target.
        empty: usize,
    },
    /// The card has no legal move.
    NowhereToGo(Card),
    /// The stock does not hold this card or, if its order is known, has another next.
    CannotCome(Card),
    /// No position allows such a move.
    Never(NotationError),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Refusal::StockEmpty => f.write_str("the stock is empty"),
            Refusal::StockNotEmpty => f.write_str("a redeal must wait until the stock is empty"),
            Refusal::NoRedealsLeft => f.write_str("there are no redeals left"),
            Refusal::Empty(Origin::Waste) => f.write_str("the waste is empty"),
            Refusal::Empty(Origin::Column(column)) => write!(f, "column {} is empty", column + 1),
            Refusal::NoSuchColumn { column, columns } => {
                write!(f, "there is no column {}: this game has {columns} columns", column + 1)
            }
            Refusal::SameColumn => f.write_str("the card is already in that column"),
            Refusal::DoesNotBuild { card, base, building } => {
                write!(f, "the {} takes ", base.name())?;
                let Some(rank) = Rank::new(base.rank.number() - 1) else {
                    return f.write_str("no card");
                };
                match (building, base.suit.colour()) {
                    (Building::InSuit, _) => write!(f, "the {}", Card { rank, ..base }.name()),
                    (_, Colour::Red) => write!(f, "a black {}", rank.name()),
                    (_, Colour::Black) => write!(f, "a red {}", rank.name()),
                }?;
                write!(f, ", not the {}", card.name())
            }
            Refusal::NoFoundation(card) => {
                write!(f, "no foundation is ready for the {}", card.name())
            }
            Refusal::Covered(card) => write!(f, "the {} is covered", card.name()),
            Refusal::RunTooLong { cards, needed, empty } => {
                let plural = if needed == 1 { "" } else { "s" };
                write!(f, "a run of {cards} needs {needed} empty column{plural} to pass through")?;
                write!(f, ", and you have {empty}")
            }
            Refusal::NowhereToGo(card) => write!(f, "the {} has nowhere to go", card.name()),
            Refusal::CannotCome(card) => write!(f, "the {} cannot come next", card.name()),
            Refusal::Never(reason) => reason.fmt(f),
        }
    }
}

impl From<NotationError> for Refusal {
    fn from(reason: NotationError) -> Refusal {
        Refusal::Never(reason)
    }
}

impl std::error::Error for Refusal {}
