//! What a whole plan achieves.

use crate::hint::route::after;
use solitaire_core::{Card, Move, Position};
use std::fmt;

/// The chief thing that a plan has done by its end. It prints as a lower-case phrase, such as
/// "puts 3 cards up".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Goal {
    /// Wins the game.
    Wins,
    /// Leaves `count` more columns empty than there were.
    EmptiesColumns { count: usize },
    /// Takes `count` cards off the waste.
    ClearsWaste { count: usize },
    /// Puts `count` cards up.
    PlaysUp { count: usize },
    /// Leaves `card`, which was covered, on top of its column.
    Uncovers { card: Card },
    /// Moves cards between columns, to none of those ends.
    Rearranges,
    /// Moves nothing before it draws.
    Draws,
}

impl Goal {
    /// For a legal line. What its last draw may bring is left out.
    pub(crate) fn of(start: &Position, line: &[Move]) -> Goal {
        let turning = line.iter().rev().take_while(|step| !matches!(step, Move::Play(..))).count();
        let end = after(start, &line[..line.len() - turning]);
        let spaces = |position: &Position| position.columns().iter().filter(|cards| cards.is_empty()).count();
        let from_waste = start.waste().len().saturating_sub(end.waste().len());
        let up = end.founded() - start.founded();
        if end.is_won() {
            Goal::Wins
        } else if spaces(&end) > spaces(start) {
            Goal::EmptiesColumns { count: spaces(&end) - spaces(start) }
        } else if from_waste > up {
            Goal::ClearsWaste { count: from_waste }
        } else if up > 0 {
            Goal::PlaysUp { count: up }
        } else if let Some(card) = deepest_uncovered(start, &end) {
            Goal::Uncovers { card }
        } else if turning < line.len() {
            Goal::Rearranges
        } else {
            Goal::Draws
        }
    }
}

fn deepest_uncovered(start: &Position, end: &Position) -> Option<Card> {
    let columns = start.columns().iter().zip(end.columns());
    let dug = columns.filter(|(before, now)| now.len() < before.len() && before.starts_with(now));
    Some(dug.max_by_key(|(before, now)| (!now.is_empty(), before.len() - now.len()))?.1.last()?.face)
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counted = |count, noun| if count == 1 { format!("a {noun}") } else { format!("{count} {noun}s") };
        match *self {
            Goal::Wins => f.write_str("wins the game"),
            Goal::EmptiesColumns { count } => write!(f, "empties {}", counted(count, "column")),
            Goal::ClearsWaste { count } => write!(f, "takes {} off the waste", counted(count, "card")),
            Goal::PlaysUp { count } => write!(f, "puts {} up", counted(count, "card")),
            Goal::Uncovers { card } => write!(f, "uncovers the {}", card.name()),
            Goal::Rearranges => f.write_str("rearranges the columns"),
            Goal::Draws => f.write_str("leaves the table alone, and draws"),
        }
    }
}
