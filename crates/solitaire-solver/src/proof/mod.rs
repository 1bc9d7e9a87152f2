//! Proofs that a position is lost: every position that it leads to is visited, and none wins.
//!
//! Three walks take turns: two over easier games, and one over the real game. An easier game merges
//! many positions into one, but it also opens doors, so no one of the three is always the smallest.

mod pool;
mod walk;

pub use pool::{Easing, Pool};
pub use walk::{Ending, State, Walk};

use crate::board::{Board, Layout, Step};

/// How many positions a walk visits in its turn.
const TURN: usize = 32;

impl State for Board {
    fn key(&self, layout: &Layout) -> u64 {
        Board::key(self, layout)
    }

    fn is_as_good_as_won(&self, layout: &Layout) -> bool {
        self.stage(layout) == 0
    }

    fn successors(&self, layout: &Layout, mut offer: impl FnMut(&Board)) {
        if !self.talon.stock(layout).is_empty() {
            offer(&self.after(layout, Step::Draw));
        }
        self.steps(layout, |step| match step {
            // A carried run is only a few single moves.
            Step::Carry { cards: 2.., .. } => (),
            _ => offer(&self.after(layout, step)),
        });
    }
}

/// The walks that may yet prove a loss.
pub struct Proofs {
    whole_runs: Option<Walk<Pool>>,
    single_cards: Option<Walk<Pool>>,
    real: Option<Walk<Board>>,
}

impl Proofs {
    pub fn new(layout: &Layout, board: &Board) -> Proofs {
        let eased = |easing| Some(Walk::new(Pool::new(layout, board, easing)));
        Proofs {
            whole_runs: eased(Easing::WholeRuns),
            single_cards: eased(Easing::SingleCards),
            real: Some(Walk::new(*board)),
        }
    }

    /// How many walks are still going.
    pub fn walks(&self) -> u64 {
        [self.whole_runs.is_some(), self.single_cards.is_some(), self.real.is_some()]
            .map(u64::from)
            .iter()
            .sum()
    }

    pub fn bytes(&self) -> usize {
        let eased = self.whole_runs.iter().chain(&self.single_cards).map(Walk::bytes);
        eased.chain(self.real.iter().map(Walk::bytes)).sum()
    }

    /// Gives each walk a turn, within `memory_bytes` in all, and says whether one proved the loss.
    pub fn advance(&mut self, layout: &Layout, memory_bytes: usize, searched: &mut u64) -> bool {
        let mut spare = memory_bytes.saturating_sub(self.bytes());
        let endings = [
            take_turn(&mut self.whole_runs, layout, &mut spare, searched),
            take_turn(&mut self.single_cards, layout, &mut spare, searched),
            take_turn(&mut self.real, layout, &mut spare, searched),
        ];
        // A way out of one game is a way out of each easier one.
        if endings[2] == Some(Ending::Escaped) {
            self.single_cards = None;
        }
        if endings.contains(&Some(Ending::Escaped)) {
            self.whole_runs = None;
        }
        endings.contains(&Some(Ending::Lost))
    }
}

/// Advances a walk, and drops it if it ends.
fn take_turn<S: State>(
    slot: &mut Option<Walk<S>>,
    layout: &Layout,
    spare: &mut usize,
    searched: &mut u64,
) -> Option<Ending> {
    let walk = slot.as_mut()?;
    let ending = (0..TURN).find_map(|_| walk.advance(layout, spare, searched))?;
    *slot = None;
    Some(ending)
}
