//! A step's purpose and a plan's goal, each as a code with its arguments.

use serde::Serialize;
use solitaire_core::Pile;
use solitaire_solver::Purpose as Solver;
use tsify::Tsify;

// Plain strings here. In the generated TypeScript, these names mean its own stricter types.
pub type PileId = String;
pub type Move = String;

/// What a step is for. Cards are faces such as `TD`, and piles are ids such as `t4`. A purpose with
/// `declined` belongs to a draw, and says what that legal move would give up.
#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Purpose {
    Frees { card: String },
    Digs { card: String },
    Empties { pile: PileId },
    Clears { pile: PileId },
    MakesRoom { card: String, base: String },
    OpensFoundation { card: String },
    CarriesRun { card: String, count: usize, pile: PileId },
    Rescues { card: String },
    Uncovers { card: String },
    UncoversTwin { card: String },
    EmptiesWaste,
    Safe { card: String },
    Finishes,
    KeepsBase { card: String, declined: Move },
    WaitsForTwin { card: String, declined: Move },
    KeepsEmpty { pile: PileId, declined: Move },
    KeepsUncovered { card: String, declined: Move },
    NothingBetter,
    NothingToPlay,
    AnotherPass,
    Won,
    Stuck,
}

impl From<Solver> for Purpose {
    fn from(purpose: Solver) -> Purpose {
        let pile = |column| Pile::Column(column).to_string();
        match purpose {
            Solver::Frees { card } => Purpose::Frees { card: card.to_string() },
            Solver::Digs { card } => Purpose::Digs { card: card.to_string() },
            Solver::Empties { column } => Purpose::Empties { pile: pile(column) },
            Solver::Clears { column } => Purpose::Clears { pile: pile(column) },
            Solver::MakesRoom { card, base } => {
                Purpose::MakesRoom { card: card.to_string(), base: base.to_string() }
            }
            Solver::OpensFoundation { card } => Purpose::OpensFoundation { card: card.to_string() },
            Solver::CarriesRun { card, count, column } => {
                Purpose::CarriesRun { card: card.to_string(), count, pile: pile(column) }
            }
            Solver::Rescues { card } => Purpose::Rescues { card: card.to_string() },
            Solver::Uncovers { card } => Purpose::Uncovers { card: card.to_string() },
            Solver::UncoversTwin { card } => Purpose::UncoversTwin { card: card.to_string() },
            Solver::EmptiesWaste => Purpose::EmptiesWaste,
            Solver::Safe { card } => Purpose::Safe { card: card.to_string() },
            Solver::Finishes => Purpose::Finishes,
            Solver::KeepsBase { card, declined } => {
                Purpose::KeepsBase { card: card.to_string(), declined: declined.to_string() }
            }
            Solver::WaitsForTwin { card, declined } => {
                Purpose::WaitsForTwin { card: card.to_string(), declined: declined.to_string() }
            }
            Solver::KeepsEmpty { column, declined } => {
                Purpose::KeepsEmpty { pile: pile(column), declined: declined.to_string() }
            }
            Solver::KeepsUncovered { card, declined } => {
                Purpose::KeepsUncovered { card: card.to_string(), declined: declined.to_string() }
            }
            Solver::NothingBetter => Purpose::NothingBetter,
            Solver::NothingToPlay => Purpose::NothingToPlay,
            Solver::AnotherPass => Purpose::AnotherPass,
            Solver::Won => Purpose::Won,
            Solver::Stuck => Purpose::Stuck,
        }
    }
}

/// The chief thing that a plan has done by its end.
#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Goal {
    Wins,
    EmptiesColumns { count: usize },
    ClearsWaste { count: usize },
    PlaysUp { count: usize },
    Uncovers { card: String },
    Rearranges,
    Draws,
}

impl From<solitaire_solver::Goal> for Goal {
    fn from(goal: solitaire_solver::Goal) -> Goal {
        use solitaire_solver::Goal as Solver;
        match goal {
            Solver::Wins => Goal::Wins,
            Solver::EmptiesColumns { count } => Goal::EmptiesColumns { count },
            Solver::ClearsWaste { count } => Goal::ClearsWaste { count },
            Solver::PlaysUp { count } => Goal::PlaysUp { count },
            Solver::Uncovers { card } => Goal::Uncovers { card: card.to_string() },
            Solver::Rearranges => Goal::Rearranges,
            Solver::Draws => Goal::Draws,
        }
    }
}
