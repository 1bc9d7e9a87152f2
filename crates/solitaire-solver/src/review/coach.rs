//! The game that hints play on a deal, to set beside the player's.

use crate::hint::hint_with;
use crate::hint::planner::{Effort, Planner};
use solitaire_core::{Move, Position};

/// A game played by following each hint's whole plan, a turn at a time. No move looks at a card
/// before it is drawn, but the game as a whole shows the order of the stock.
///
/// ```
/// use solitaire_core::{Deal, Game};
///
/// let mut coach = solitaire_solver::CoachGame::new(Deal::from_seed(Game::robie(), 7).start());
/// while coach.advance() {}
/// assert!(coach.position().stock().is_empty() && !coach.position().is_won());
/// ```
pub struct CoachGame {
    planner: Planner,
    position: Position,
    moves: Vec<Move>,
}

impl CoachGame {
    /// Prepares to play on from a position.
    pub fn new(position: Position) -> CoachGame {
        CoachGame { planner: Planner::new(Effort::Full), position, moves: Vec::new() }
    }

    /// Plays one more turn. Returns false if nothing useful was left to play, or the stock is unknown.
    pub fn advance(&mut self) -> bool {
        if self.position.is_stock_unknown() {
            return false;
        }
        let plan = hint_with(&mut self.planner, &self.position).plan;
        for &step in &plan {
            self.position.play(step).expect("a plan is legal");
        }
        self.moves.extend(&plan);
        !plan.is_empty()
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Where they have led.
    pub fn position(&self) -> &Position {
        &self.position
    }
}
