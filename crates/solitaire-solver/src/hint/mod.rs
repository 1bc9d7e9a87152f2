//! Hints that use only what a player can see. `docs/maintainers/hints.md` explains the method.

pub(crate) mod advice;
#[doc(hidden)]
pub mod calibration;
mod choice;
mod cycles;
mod ending;
#[doc(hidden)]
pub mod evaluator;
#[doc(hidden)]
pub mod features;
#[doc(hidden)]
pub mod planner;
#[doc(hidden)]
pub mod quick;
mod reason;
mod rollout;
pub(crate) mod route;
mod steps;
#[doc(hidden)]
pub mod walk;

pub use advice::{Advice, Plan, advise};
pub use quick::fair_win_rate;
pub use reason::{Goal, Purpose};
pub use steps::{Mark, PlanStep, Steps};

use crate::board::Layout;
use crate::robie;
use planner::{Effort, Planner};
use solitaire_core::{Game, Move, Position};

/// What to play next, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// One move, or a few with one purpose: a carried run, or the finish. None when nothing useful is left.
    pub moves: Vec<Move>,
    /// The purpose as a lower-case phrase: "empties column 4".
    pub reason: String,
    /// What the moves are for.
    pub purpose: Purpose,
    /// Every move through the next draw, or to the end once nothing is hidden. It starts with `moves`.
    pub plan: Vec<Move>,
}

impl Hint {
    /// Cuts a plan after its first step, unless all that it does is finish the game.
    fn new(position: &Position, plan: Vec<Move>) -> Hint {
        let steps = Steps::of(position, &plan).by_run;
        let ending = if position.is_won() { Purpose::Won } else { Purpose::Stuck };
        let purpose = steps.first().map_or(ending, |step| step.purpose);
        let moves = match steps.into_iter().next() {
            Some(step) if purpose != Purpose::Finishes => step.moves,
            _ => plan.clone(),
        };
        let reason =
            if models(position) { purpose.to_string() } else { "hints do not know these rules".into() };
        Hint { moves, reason, purpose, plan }
    }
}

/// What to play next, judged from the cards that a player can see: the table, the whole waste, and
/// so which cards the stock holds, but never their order. [`advise`] adds chances and other plans.
///
/// Following hints always ends, whether you play all of a hint's moves or only the first.
/// Under rules that hints do not model there are no moves, and the reason says so.
///
/// ```
/// use solitaire_core::{Deal, Game, Move};
///
/// let hint = solitaire_solver::hint(&Deal::from_seed(Game::robie(), 0).start());
/// assert_eq!(hint.moves, [Move::Draw]);
/// assert_eq!(hint.reason, "nothing can be played yet");
/// ```
pub fn hint(position: &Position) -> Hint {
    hint_with(&mut Planner::new(Effort::Full), position)
}

/// The same hint, sooner if the planner has met the positions just before.
#[doc(hidden)]
pub fn hint_with(planner: &mut Planner, position: &Position) -> Hint {
    let position = with_stock_sorted(position);
    let plan = if position.game() == Game::robie() {
        robie::fair::plan(&position)
    } else {
        planner.plans(&position).swap_remove(0).moves
    };
    Hint::new(&position, plan)
}

/// Whether fair help knows a position's rules. If not, it offers no move and no chance.
pub(crate) fn models(position: &Position) -> bool {
    position.game() == Game::robie() || Layout::models(position)
}

/// Forgets the stock's order, so that nothing after this can depend on it.
pub(crate) fn with_stock_sorted(position: &Position) -> Position {
    let mut piles = position.to_piles();
    piles.stock.sort_unstable();
    Position::from_piles(position.game(), position.redeals_left(), &piles).expect("the same cards and piles")
}
