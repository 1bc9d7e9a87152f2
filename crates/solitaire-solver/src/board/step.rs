//! The moves of a search, and the way back to the core's moves.

use solitaire_core::{Move, Origin, Position, Refusal, Target, assist};

/// One move, or a run carried through empty columns. Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Draw,
    WasteUp,
    WasteTo { to: u8 },
    Up { from: u8 },
    Carry { from: u8, to: u8, cards: u8 },
}

impl Step {
    /// About how many single moves to columns the step stands for.
    pub fn moves_to_columns(self) -> u16 {
        match self {
            Step::Draw | Step::WasteUp | Step::Up { .. } => 0,
            Step::WasteTo { .. } => 1,
            Step::Carry { cards, .. } => 2 * u16::from(cards) - 1,
        }
    }

    /// Plays the step through the core, and adds the single moves that it stands for to `line`.
    pub fn play_on(self, position: &mut Position, line: &mut Vec<Move>) -> Result<(), Refusal> {
        let moves = match self {
            Step::Draw => vec![Move::Draw],
            Step::WasteUp => vec![Move::Play(Origin::Waste, Target::Foundation)],
            Step::WasteTo { to } => vec![Move::Play(Origin::Waste, Target::Column(to.into()))],
            Step::Up { from } => vec![Move::Play(Origin::Column(from.into()), Target::Foundation)],
            Step::Carry { from, to, cards } => {
                assist::carry(position, Origin::Column(from.into()), cards.into(), Target::Column(to.into()))?
            }
        };
        moves.into_iter().try_for_each(|step| position.play(step).map(|_| line.push(step)))
    }
}
