//! Why a step of a plan is played, as data and in English.

use solitaire_core::{Card, Move};
use std::fmt;

/// What a step is for. It prints as a lower-case phrase, such as "empties column 4".
///
/// Columns count from 0. A purpose with a `declined` move belongs to a draw, and says what that
/// legal move would give up. None claims that its plan is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Purpose {
    /// Uncovers `card`, which the plan then moves.
    Frees { card: Card },
    /// Takes off some of what covers `card`. The plan goes on to uncover it, and uses it.
    Digs { card: Card },
    /// Leaves `column` empty.
    Empties { column: usize },
    /// Takes cards off `column`, which the plan goes on to empty.
    Clears { column: usize },
    /// Leaves `base` on top of a column, where the plan then puts `card`.
    MakesRoom { card: Card, base: Card },
    /// Raises a foundation, where the plan then puts `card`.
    OpensFoundation { card: Card },
    /// Is one of the single moves that carry a run of `count` cards, led by `card`, to `column`.
    CarriesRun { card: Card, count: usize, column: usize },
    /// Takes `card` off the waste before the next draw covers it.
    Rescues { card: Card },
    /// Uncovers `card`, for later.
    Uncovers { card: Card },
    /// Uncovers the other copy of the `card` that moves.
    UncoversTwin { card: Card },
    /// Takes the last card off the waste.
    EmptiesWaste,
    /// Plays up a `card` that can be of no more use in a column.
    Safe { card: Card },
    /// From here, playing cards up wins.
    Finishes,
    /// `card` could go up, but a card in play may need it to build on.
    KeepsBase { card: Card, declined: Move },
    /// `card` could go up, but its twin could use that place.
    WaitsForTwin { card: Card, declined: Move },
    /// `column` could be filled.
    KeepsEmpty { column: usize, declined: Move },
    /// `card` could be built on.
    KeepsUncovered { card: Card, declined: Move },
    /// Draws, though cards could be moved.
    NothingBetter,
    /// Draws, since no card can be moved.
    NothingToPlay,
    /// Turns the waste over.
    AnotherPass,
    /// There is no step, because the game is won.
    Won,
    /// There is no step, because nothing useful is left.
    Stuck,
}

impl fmt::Display for Purpose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Purpose::Frees { card } => write!(f, "frees the {}", card.name()),
            Purpose::Digs { card } => write!(f, "digs towards the {}", card.name()),
            Purpose::Empties { column } => write!(f, "empties column {}", column + 1),
            Purpose::Clears { column } => write!(f, "helps to empty column {}", column + 1),
            Purpose::MakesRoom { card, .. } => write!(f, "makes a place for the {}", card.name()),
            Purpose::OpensFoundation { card } => write!(f, "lets the {} go up", card.name()),
            Purpose::CarriesRun { card, column, .. } => {
                write!(f, "helps to carry the run from the {} to column {}", card.name(), column + 1)
            }
            Purpose::Rescues { card } => write!(f, "saves the {} from being buried", card.name()),
            Purpose::Uncovers { card } => write!(f, "uncovers the {}", card.name()),
            Purpose::UncoversTwin { card } => write!(f, "uncovers the other {}", card.name()),
            Purpose::EmptiesWaste => f.write_str("empties the waste"),
            Purpose::Safe { card } => write!(f, "no card needs the {} to build on", card.name()),
            Purpose::Finishes => f.write_str("every card can now go up"),
            Purpose::KeepsBase { card, .. } => write!(f, "keeps the {} to build on", card.name()),
            Purpose::WaitsForTwin { card, .. } => {
                write!(f, "keeps the foundation for the other {}", card.name())
            }
            Purpose::KeepsEmpty { column, .. } => write!(f, "keeps column {} empty", column + 1),
            Purpose::KeepsUncovered { card, .. } => write!(f, "keeps the {} uncovered", card.name()),
            Purpose::NothingBetter => f.write_str("leaves the table as it is for now"),
            Purpose::NothingToPlay => f.write_str("nothing can be played yet"),
            Purpose::AnotherPass => f.write_str("gives the buried cards another chance"),
            Purpose::Won => f.write_str("the game is won"),
            Purpose::Stuck => f.write_str("nothing useful is left to play"),
        }
    }
}
