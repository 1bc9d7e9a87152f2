//! Cuts a plan into the steps that a player makes, each with one gesture.

use super::reason::{Purpose, purpose};
use solitaire_core::{Card, Move, Origin, Pile, Position, Target, assist};

/// One gesture of a plan: a draw, a redeal, a card, or a run that the shortcut carries.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlanStep {
    /// Its single moves.
    pub moves: Vec<Move>,
    /// Where its cards come from and go to.
    pub mark: Mark,
    /// What it is for.
    pub purpose: Purpose,
}

/// What a step does, as an arrow would show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// The step as one move: `t2-t5` for a whole run too.
    pub step: Move,
    /// The pile that loses cards.
    pub from: Pile,
    /// The pile that gains them. For a draw it is the waste, whatever card may come.
    pub to: Pile,
    /// How many cards go.
    pub count: usize,
    /// The card that moves, or that leads the run. A draw and a redeal have none.
    pub card: Option<Card>,
    /// The card that it lands on.
    pub onto: Option<Card>,
}

/// A plan as a player with the run shortcut makes it, and as a player without it does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Steps {
    /// Moves that have just the effect of [`assist::carry`] are one step.
    pub by_run: Vec<PlanStep>,
    /// Every move is a step.
    pub by_card: Vec<PlanStep>,
}

impl Steps {
    /// Cuts up a legal line.
    pub(crate) fn of(start: &Position, line: &[Move]) -> Steps {
        let gestures = gestures(start, line);
        let marks: Vec<Mark> = gestures.iter().map(|&(mark, _)| mark).collect();
        let (mut position, mut by_run, mut by_card) = (start.clone(), Vec::new(), Vec::new());
        for (at, (run, moves)) in gestures.into_iter().enumerate() {
            let purpose = purpose(&position, run, &marks[at + 1..]);
            by_run.push(PlanStep { moves: moves.to_vec(), mark: run, purpose });
            for &step in moves {
                let mark = Mark::of(&position, step);
                let purpose = match (run.card, run.to) {
                    (Some(card), Pile::Column(column)) if run.count > 1 => {
                        let leaves_source = mark.from == run.from && mark.card == run.card;
                        let carries = Purpose::CarriesRun { card, count: run.count, column };
                        if leaves_source && is_about_source(purpose) { purpose } else { carries }
                    }
                    _ => purpose,
                };
                by_card.push(PlanStep { moves: vec![step], mark, purpose });
                position.play(step).expect("the line is legal");
            }
        }
        Steps { by_run, by_card }
    }
}

/// Whether a run's purpose is met once its lead card has left, wherever its other cards then are.
fn is_about_source(purpose: Purpose) -> bool {
    use Purpose::*;
    matches!(
        purpose,
        Frees { .. } | Digs { .. } | Empties { .. } | Clears { .. } | Uncovers { .. } | UncoversTwin { .. }
    )
}

impl Mark {
    pub(crate) fn of(position: &Position, step: Move) -> Mark {
        let played = position.check(step).expect("the line is legal");
        let face_down = |to, count| Mark { step, from: played.from, to, count, card: None, onto: None };
        match step {
            Move::Draw => face_down(Pile::Waste, 1),
            Move::Redeal => face_down(Pile::Stock, position.waste().len()),
            Move::Play(..) => Mark {
                card: played.card.map(|card| card.face),
                onto: position.cards(played.to).last().map(|card| card.face),
                ..face_down(played.to, 1)
            },
        }
    }
}

fn gestures<'a>(start: &Position, mut line: &'a [Move]) -> Vec<(Mark, &'a [Move])> {
    let (mut position, mut gestures) = (start.clone(), Vec::new());
    while let Some(&first) = line.first() {
        let (mark, length) = longest_run(&position, line).unwrap_or_else(|| (Mark::of(&position, first), 1));
        let (moves, rest) = line.split_at(length);
        for &step in moves {
            position.play(step).expect("the line is legal");
        }
        gestures.push((mark, moves));
        line = rest;
    }
    gestures
}

/// The most opening moves whose whole effect is to carry a run, and how many they are.
fn longest_run(start: &Position, line: &[Move]) -> Option<(Mark, usize)> {
    let (mut position, mut longest) = (start.clone(), None);
    for (at, &step) in line.iter().enumerate() {
        let Move::Play(Origin::Column(_), Target::Column(to)) = step else { break };
        position.play(step).ok()?;
        longest = carried(start, &position, to).map(|mark| (mark, at + 1)).or(longest);
    }
    longest
}

/// The run that the shortcut would carry to a column to turn one position into the other.
fn carried(start: &Position, end: &Position, to: usize) -> Option<Mark> {
    let (before, after) = (start.columns(), end.columns());
    let count = after[to].len().checked_sub(before[to].len()).filter(|&count| count > 1)?;
    let from = (0..before.len()).find(|&column| after[column].len() < before[column].len())?;
    let mut position = start.clone();
    for step in assist::carry(start, Origin::Column(from), count, Target::Column(to)).ok()? {
        position.play(step).ok()?;
    }
    (position == *end).then(|| Mark {
        step: Move::Play(Origin::Column(from), Target::Column(to)),
        from: Pile::Column(from),
        to: Pile::Column(to),
        count,
        card: Some(after[to][before[to].len()].face),
        onto: before[to].last().map(|card| card.face),
    })
}
