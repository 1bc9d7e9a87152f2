//! A plan, cut into the steps that a player makes.

use crate::purpose::{Goal, Move, PileId, Purpose};
use serde::Serialize;
use solitaire_core::write_moves;
use solitaire_solver::PlanStep;
use tsify::Tsify;

/// One way to play a position.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    /// Every move through the next draw, or to the end once nothing is hidden.
    moves: String,
    /// An estimate of how often it wins, from 0 to 1.
    chance: f64,
    /// Whether it trails the best plan by more than the estimate's noise.
    clearly_worse: bool,
    /// The plan with the run shortcut on: a carried run is one step.
    steps: Vec<Step>,
    /// The plan with the run shortcut off: every move is a step.
    single_steps: Vec<Step>,
    /// What it achieves.
    goal: Goal,
}

/// One gesture of a plan.
#[derive(Serialize, Tsify)]
pub struct Step {
    /// Its single moves, for `Table.play`.
    moves: String,
    #[serde(flatten)]
    mark: Mark,
    purpose: Purpose,
    /// The purpose in English.
    reason: String,
}

/// What a step does, as an arrow would show it.
#[derive(Serialize, Tsify)]
pub struct Mark {
    /// The step as one move: `t2-t5` for a whole run too.
    #[serde(rename = "move")]
    step: Move,
    /// The pile that loses cards.
    from: PileId,
    /// The pile that gains them. For a draw it is `w`, whatever card may come.
    to: PileId,
    /// How many cards go.
    count: usize,
    /// The card that moves, or that leads the run. A draw and a redeal have none.
    card: Option<String>,
    /// The card that it lands on.
    onto: Option<String>,
}

impl From<&solitaire_solver::Plan> for Plan {
    fn from(plan: &solitaire_solver::Plan) -> Plan {
        Plan {
            moves: write_moves(&plan.moves),
            chance: plan.chance,
            clearly_worse: plan.is_clearly_worse,
            steps: plan.steps.by_run.iter().map(Step::from).collect(),
            single_steps: plan.steps.by_card.iter().map(Step::from).collect(),
            goal: plan.goal.into(),
        }
    }
}

impl From<&PlanStep> for Step {
    fn from(PlanStep { moves, mark, purpose, .. }: &PlanStep) -> Step {
        Step {
            moves: write_moves(moves),
            mark: (*mark).into(),
            purpose: (*purpose).into(),
            reason: purpose.to_string(),
        }
    }
}

impl From<solitaire_solver::Mark> for Mark {
    fn from(mark: solitaire_solver::Mark) -> Mark {
        Mark {
            step: mark.step.to_string(),
            from: mark.from.to_string(),
            to: mark.to.to_string(),
            count: mark.count,
            card: mark.card.map(|card| card.to_string()),
            onto: mark.onto.map(|card| card.to_string()),
        }
    }
}
