//! The search for a win, and for a proof that there is none. `docs/maintainers/solver.md` explains both.

mod beam;
mod frontier;
mod polish;
mod share;
pub(crate) mod shorten;
#[cfg(test)]
mod tests;
mod turns;
mod wins;

pub use share::Share;

use crate::board::Layout;
use crate::robie;
use solitaire_core::{Move, Position};
use turns::{Effort, Turns};

/// A memory cap under which a whole wasm instance stays below 256 MB.
pub const DEFAULT_MEMORY_BYTES: usize = 160 << 20;

/// What is known about a position, with every card in view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win. They have been replayed through the rules.
    Winnable(Vec<Move>),
    /// It is proved that no moves win.
    Unwinnable,
    /// The search ran out of positions or memory, or does not know the position's rules.
    Unknown,
}

/// A search that runs in slices. Drop it to cancel it.
///
/// Its course depends only on the position, the memory cap and the share: not on the slices or the machine.
///
/// ```
/// use solitaire_core::{Deal, Game};
/// use solitaire_solver::{DEFAULT_MEMORY_BYTES, Search, Verdict};
///
/// let mut search = Search::new(&Deal::from_seed(Game::maria(), 2).start(), DEFAULT_MEMORY_BYTES);
/// let verdict = loop {
///     // Between slices, look at the clock or at a cancel button.
///     if let Some(verdict) = search.advance(20_000) {
///         break verdict;
///     }
/// };
/// assert!(matches!(verdict, Verdict::Winnable(_)));
/// ```
pub struct Search {
    state: State,
    effort: Effort,
}

enum State {
    Running(Box<Turns>),
    Done(Verdict),
}

impl Search {
    /// Prepares a search that will hold at most `memory_bytes`, or about 600 KB if that is more.
    pub fn new(position: &Position, memory_bytes: usize) -> Search {
        Search::shared(position, memory_bytes, Share::WHOLE)
    }

    /// Prepares one of several searches of the same position. The memory is for this one alone.
    pub fn shared(position: &Position, memory_bytes: usize, share: Share) -> Search {
        let state = if position.is_stock_unknown() {
            State::Done(Verdict::Unknown)
        } else if Layout::models(position) {
            State::Running(Box::new(Turns::new(position, memory_bytes, share)))
        } else {
            // It is unknown for any rules but Robie's.
            State::Done(robie::solve(position))
        };
        Search { state, effort: Effort::default() }
    }

    /// Searches about `positions` more positions. `None` means that there is more to do, and
    /// [`Verdict::Unknown`] that nothing more can be done within the memory cap.
    pub fn advance(&mut self, positions: u64) -> Option<Verdict> {
        let end = self.positions_searched().saturating_add(positions);
        loop {
            let is_slice_over = self.positions_searched() >= end;
            match &mut self.state {
                State::Done(verdict) => return Some(verdict.clone()),
                State::Running(_) if is_slice_over => return None,
                State::Running(turns) => {
                    if let Some(verdict) = turns.advance(&mut self.effort) {
                        self.state = State::Done(verdict);
                    }
                }
            }
        }
    }

    /// Whether a win has been found or a loss proved. After a win, [`Search::advance`] goes on for a
    /// while to shorten the line.
    pub fn is_decided(&self) -> bool {
        match &self.state {
            State::Running(turns) => turns.has_won(),
            State::Done(verdict) => *verdict != Verdict::Unknown,
        }
    }

    /// The verdict if the search were stopped now, with the shortest win found so far.
    pub fn verdict_so_far(&self) -> Verdict {
        match &self.state {
            State::Running(turns) => turns.verdict_so_far(),
            State::Done(verdict) => verdict.clone(),
        }
    }

    /// How many positions have been searched so far.
    pub fn positions_searched(&self) -> u64 {
        self.effort.on_wins + self.effort.on_proofs
    }

    /// The most memory that the search's tables have held.
    pub fn peak_bytes(&self) -> usize {
        self.effort.peak_bytes
    }
}

/// Searches up to about `positions` positions in one go.
///
/// ```
/// use solitaire_core::{Deal, Game};
/// use solitaire_solver::{DEFAULT_MEMORY_BYTES, Verdict, solve};
///
/// let mut position = Deal::from_seed(Game::maria(), 2).start();
/// let Verdict::Winnable(line) = solve(&position, 1_000_000, DEFAULT_MEMORY_BYTES) else { panic!() };
/// for step in line {
///     position.play(step)?;
/// }
/// assert!(position.is_won());
/// # Ok::<(), solitaire_core::Refusal>(())
/// ```
pub fn solve(position: &Position, positions: u64, memory_bytes: usize) -> Verdict {
    let mut search = Search::new(position, memory_bytes);
    search.advance(positions).unwrap_or_else(|| search.verdict_so_far())
}
