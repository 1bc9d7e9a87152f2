//! What a review comes to.

use super::ledger::{Entry, Judged};
use solitaire_core::{Move, Position, Target};

/// The least luck of a turning draw, and how many are named.
const LEAST_TURN: f64 = 0.08;
const MOST_TURNS: usize = 4;
/// How many costly moves of one kind make a habit.
const LEAST_HABIT: usize = 3;

/// How a game's draws compare with those of other deals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Fortune {
    VeryBad,
    Bad,
    #[default]
    Ordinary,
    Good,
    VeryGood,
}

/// A kind of move that cost a player again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Habit {
    /// What the moves did.
    pub kind: MoveKind,
    /// How many of them cost a point or more.
    pub count: usize,
}

/// What a move does, as far as habits go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// Draws, or turns the waste over.
    Draws,
    /// Fills an empty column.
    FillsColumn,
    /// Covers a column's card.
    CoversCard,
    /// Plays a card up.
    PlaysUp,
}

impl MoveKind {
    pub(super) fn of(position: &Position, step: Move) -> MoveKind {
        match step {
            Move::Draw | Move::Redeal => MoveKind::Draws,
            Move::Play(_, Target::Foundation) => MoveKind::PlaysUp,
            Move::Play(_, Target::Column(to)) if position.columns()[to].is_empty() => MoveKind::FillsColumn,
            Move::Play(..) => MoveKind::CoversCard,
        }
    }
}

/// The habit that cost most, given the kind and the cost of each costly move.
pub fn habit(costly: &[(MoveKind, f64)]) -> Option<Habit> {
    let habits = costly.iter().map(|&(kind, _)| {
        let costs = costly.iter().filter(|&&(other, _)| other == kind).map(|&(_, cost)| cost);
        (Habit { kind, count: costs.clone().count() }, costs.sum::<f64>())
    });
    let habits = habits.filter(|(habit, _)| habit.count >= LEAST_HABIT);
    habits.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(habit, _)| habit)
}

/// Luck is measured against how far it could have gone either way, since a game that is soon
/// decided leaves it little room.
pub fn fortune(entries: &[Entry]) -> Fortune {
    /// Luck of less than this, in all, is not worth a word.
    const LEAST_LUCK: f64 = 0.02;
    let luck: f64 = entries.iter().map(|entry| entry.change.luck).sum();
    let spread = entries.iter().map(|entry| entry.variance).sum::<f64>().sqrt();
    match luck / spread {
        _ if luck.abs() < LEAST_LUCK => Fortune::Ordinary,
        ..-1.6 => Fortune::VeryBad,
        ..-0.8 => Fortune::Bad,
        1.6.. => Fortune::VeryGood,
        0.8.. => Fortune::Good,
        _ => Fortune::Ordinary,
    }
}

/// The numbers of the draws that gave or took most, in the order of play.
pub fn turning_draws(entries: &[Entry]) -> Vec<usize> {
    let size = |number: usize| entries[number - 1].change.luck.abs();
    let mut numbers = Vec::from_iter((1..=entries.len()).filter(|&number| size(number) >= LEAST_TURN));
    numbers.sort_by(|&a, &b| size(b).total_cmp(&size(a)));
    numbers.truncate(MOST_TURNS);
    numbers.sort_unstable();
    numbers
}

/// How much of what was at stake a player kept.
///
/// Both are shares of the chance, and not points, so that bad play is still bad once little is left to lose.
#[derive(Default)]
pub struct Accuracy {
    lost: f64,
    at_stake: f64,
}

impl Accuracy {
    /// No one move may outweigh a whole game.
    const MOST_OF_A_MOVE: f64 = 0.1;
    /// Counted as kept from the start, so that one trifle in a short game does not score 0.
    const HEAD_START: f64 = 0.05;

    /// `at_stake` is the share of the turn's `chance` that drawing at once would have lost.
    pub fn add_turn(&mut self, chance: f64, at_stake: f64, moves: &[Judged]) {
        // A turn counts half as much at a chance of 1 in 250, and not at all once the game is lost.
        let weight = chance.sqrt().sqrt().sqrt();
        let falls = moves.iter().filter(|judged| judged.after < judged.before);
        let lost: f64 = falls.map(|fall| (1.0 - fall.after / fall.before).min(Self::MOST_OF_A_MOVE)).sum();
        self.lost += weight * lost;
        self.at_stake += weight * at_stake.min(Self::MOST_OF_A_MOVE).max(lost);
    }

    /// From 0 to 100.
    pub fn score(&self) -> f64 {
        100.0 * (1.0 - self.lost / (self.at_stake + Self::HEAD_START))
    }
}
