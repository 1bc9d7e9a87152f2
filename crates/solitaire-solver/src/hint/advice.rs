//! A hint with its chance, and the other plans worth a look.

use super::planner::{Effort, Line, Planner};
use super::steps::Steps;
use super::{Goal, Hint, with_stock_sorted};
use crate::robie;
use solitaire_core::{Game, Move, Position};

/// The least difference between two chances that is more than the estimate's noise.
pub(crate) const NOISE: f64 = 0.03;

/// Everything that fair help says about a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// What [`hint`](super::hint) gives.
    pub hint: Hint,
    /// An estimate of how often following hints wins from here, from 0 to 1.
    pub chance: f64,
    /// The hint's plan, then the next best distinct ones. There are none when nothing useful is left.
    pub plans: Vec<Plan>,
}

/// One way to play a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plan {
    /// Every move through the next draw, or to the end once nothing is hidden.
    pub moves: Vec<Move>,
    /// An estimate of how often it wins, with hints followed after it.
    pub chance: f64,
    /// Whether it trails the best plan by more than the estimate's noise.
    pub is_clearly_worse: bool,
    /// The moves as a player makes them, each with its purpose.
    pub steps: Steps,
    /// What it achieves.
    pub goal: Goal,
}

impl Plan {
    pub(crate) fn new(position: &Position, Line { moves, chance }: Line, best_chance: f64) -> Plan {
        let (steps, goal) = (Steps::of(position, &moves), Goal::of(position, &moves));
        Plan { moves, chance, is_clearly_worse: best_chance - chance >= NOISE, steps, goal }
    }
}

/// The hint, the chance of winning, and the best few plans, all from the cards that a player can see.
///
/// ```
/// use solitaire_core::{Deal, Game};
///
/// let advice = solitaire_solver::advise(&Deal::from_seed(Game::maria(), 0).start());
/// assert_eq!(advice.plans[0].moves, advice.hint.plan);
/// for step in &advice.plans[0].steps.by_run {
///     println!("{}: {}", step.mark.step, step.purpose);
/// }
/// ```
pub fn advise(position: &Position) -> Advice {
    advise_with(&mut Planner::new(Effort::Full), position)
}

pub(super) fn advise_with(planner: &mut Planner, position: &Position) -> Advice {
    let position = with_stock_sorted(position);
    let mut lines = if position.game() == Game::robie() {
        vec![Line { moves: robie::fair::plan(&position), chance: robie::fair::chance(&position, &[]) }]
    } else {
        planner.plans(&position)
    };
    let (hint, chance) = (Hint::new(&position, lines[0].moves.clone()), lines[0].chance);
    lines.retain(|line| !line.moves.is_empty());
    Advice { hint, chance, plans: lines.into_iter().map(|line| Plan::new(&position, line, chance)).collect() }
}
