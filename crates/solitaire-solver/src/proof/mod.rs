//! Proofs that a position is lost: every position that it leads to is visited, and none wins.
//!
//! Three walks take turns: two over easier games, and one over the real game. An easier game merges
//! many positions into one, but it also opens doors, so no one of the three is always the smallest.
//!
//! No walk stops at a card that it has merely drawn. A draw changes nothing in the columns or on the
//! foundations, so a move from a column that follows a draw could as well have come before it. Any
//! win can therefore be reordered, at the same length, so that each series of draws ends with playing
//! the last card drawn. The walks take such a series as one move. A series stops at a safe card, which
//! goes up: that never lengthens the shortest win, so one of the moves offered always shortens it.
//!
//! No walk goes on from a [`jam`], or draws into one.

mod jam;
mod pool;
mod room;
mod walk;

pub use jam::{Jams, Piles};
pub use pool::{Easing, Pool};
pub use walk::{Ending, State, Walk};

use crate::board::{Board, Layout, Step};

/// How many positions a walk meets in its turn.
const TURN: u64 = 128;

impl State for Board {
    fn key(&self, layout: &Layout) -> u64 {
        Board::key(self, layout)
    }

    fn is_as_good_as_won(&self, layout: &Layout) -> bool {
        self.stage(layout) == 0
    }

    fn piles(&self) -> Piles {
        Piles { talon: self.talon, foundations: self.foundations, cover: self.cover() }
    }

    fn successors(&self, layout: &Layout, draws: usize, mut offer: impl FnMut(&Board)) {
        let mut drawn = *self;
        for (talon, face) in self.talon.reachable(layout, draws, self.foundations.safe(layout.building)) {
            drawn.talon = talon;
            drawn.waste_steps(layout, face, |step| offer(&drawn.after(layout, step)));
        }
        self.steps(layout, |step| {
            // A carried run is only a few single moves.
            if let Step::Up { .. } | Step::Carry { cards: 1, .. } = step {
                offer(&self.after(layout, step));
            }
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
    pub const WALKS: u64 = 3;

    /// Starts the walks, numbered from 0, that `is_mine` picks.
    pub fn new(layout: &Layout, board: &Board, is_mine: impl Fn(usize) -> bool) -> Proofs {
        let eased = |easing| Walk::new(Pool::new(layout, board, easing));
        Proofs {
            real: is_mine(0).then(|| Walk::new(*board)),
            single_cards: is_mine(1).then(|| eased(Easing::SingleCards)),
            whole_runs: is_mine(2).then(|| eased(Easing::WholeRuns)),
        }
    }

    /// How many walks are still going.
    pub fn walks(&self) -> u64 {
        u64::from(self.whole_runs.is_some())
            + u64::from(self.single_cards.is_some())
            + u64::from(self.real.is_some())
    }

    pub fn bytes(&self) -> usize {
        let eased = self.whole_runs.iter().chain(&self.single_cards).map(Walk::bytes);
        eased.chain(self.real.iter().map(Walk::bytes)).sum()
    }

    /// Gives each walk a turn, within `memory_bytes` for them and the jams, and says whether one proved the loss.
    pub fn advance(
        &mut self,
        layout: &Layout,
        jams: &mut Jams,
        memory_bytes: usize,
        searched: &mut u64,
    ) -> bool {
        let mut spare = memory_bytes.saturating_sub(self.bytes() + jams.bytes());
        let endings = [
            take_turn(&mut self.whole_runs, layout, jams, &mut spare, searched),
            take_turn(&mut self.single_cards, layout, jams, &mut spare, searched),
            take_turn(&mut self.real, layout, jams, &mut spare, searched),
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
    jams: &mut Jams,
    spare: &mut usize,
    searched: &mut u64,
) -> Option<Ending> {
    let walk = slot.as_mut()?;
    let end = *searched + TURN;
    while *searched < end {
        if let Some(ending) = walk.advance(layout, jams, spare, searched) {
            *slot = None;
            return Some(ending);
        }
    }
    None
}
