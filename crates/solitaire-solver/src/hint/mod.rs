//! Hints that use only what a player can see. `docs/hints.md` explains the method.

mod appraiser;
mod explore;
mod facts;
mod features;
#[cfg(feature = "fit")]
pub mod fit;
mod network;
mod plan;
#[allow(dead_code, reason = "hints and reviews are about to use it")]
pub(crate) mod planner;
mod quick;
mod reason;
mod routes;

pub use quick::fair_win_rate;

use crate::robie;
use solitaire_core::{Game, Move, Position};

/// What to play next, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// One move, or a few with one purpose. None when nothing useful is left.
    pub moves: Vec<Move>,
    /// What the moves do, as a lower-case phrase: "empties column 4".
    pub reason: String,
}

/// What to play next, judged from the cards that a player can see: the table, the whole waste, and
/// so which cards the stock holds, but never their order.
///
/// Following hints always ends, whether you play all of a hint's moves or only the first.
///
/// ```
/// use solitaire_core::{Deal, Game};
///
/// let hint = solitaire_solver::hint(&Deal::from_seed(Game::maria(), 0).start());
/// assert_eq!(hint.moves, ["t6-f".parse()?]);
/// assert_eq!(hint.reason, "plays the ace of diamonds to a foundation");
/// # Ok::<(), solitaire_core::NotationError>(())
/// ```
pub fn hint(position: &Position) -> Hint {
    let position = with_stock_sorted(position);
    let plan: Vec<Move> = if position.game() == Game::robie() {
        robie::best_move(&position).into_iter().collect()
    } else {
        plan::plan(&position)
    };
    reason::first_purpose(&position, &plan)
}

/// Forgets the stock's order, so that nothing after this can depend on it.
fn with_stock_sorted(position: &Position) -> Position {
    let mut piles = position.to_piles();
    piles.stock.sort_unstable();
    Position::from_piles(position.game(), position.redeals_left(), &piles).expect("the same cards and piles")
}
