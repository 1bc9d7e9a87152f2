//! Chances for the positions of one game, from what its player could know.

use crate::hint::planner::{Effort, Plan as Line, Planner};
use crate::hint::with_stock_sorted;
use crate::robie::fair;
use solitaire_core::{Deal, Move, Position, Redeals};

/// Estimates chances in the positions of one deal.
pub struct Estimator {
    quick: Planner,
    full: Planner,
    redeals_at_start: Redeals,
}

impl Estimator {
    pub fn new(deal: &Deal) -> Estimator {
        let (quick, full) = (Planner::new(Effort::Quick), Planner::new(Effort::Full));
        Estimator { quick, full, redeals_at_start: deal.redeals() }
    }

    /// Whether the next card is uncertain, in a game that it can still decide.
    pub fn has_luck(&self, position: &Position) -> bool {
        self.redeals_at_start != Redeals::Unlimited
            && !self.has_seen_stock(position)
            && position.stock().windows(2).any(|pair| pair[0].face != pair[1].face)
    }

    /// After a redeal, every card of the stock has been drawn once, in the same order.
    fn has_seen_stock(&self, position: &Position) -> bool {
        position.redeals_left() != self.redeals_at_start
    }

    /// The best line. Where luck has no part, a chance is all or nothing, so it gets the full effort.
    pub fn best(&mut self, position: &Position, effort: Effort) -> Line {
        if position.game().is_pure_chance() {
            return Line { moves: fair::plan(position), chance: self.robie_chance(position, &[]) };
        }
        let effort = if self.has_luck(position) { effort } else { Effort::Full };
        self.planner(effort).plans(position).swap_remove(0)
    }

    /// The chance for a player who draws now. The stock must not be empty.
    pub fn chance_of_drawing(&mut self, position: &Position, effort: Effort) -> f64 {
        if position.game().is_pure_chance() {
            return self.robie_chance(position, &[Move::Draw]);
        }
        self.planner(effort).chance_of_drawing(position).expect("a card is left to draw")
    }

    fn planner(&mut self, effort: Effort) -> &mut Planner {
        if effort == Effort::Quick { &mut self.quick } else { &mut self.full }
    }

    fn robie_chance(&self, position: &Position, first: &[Move]) -> f64 {
        if self.has_seen_stock(position) {
            f64::from(fair::wins_after(position.clone(), first))
        } else {
            fair::chance(&with_stock_sorted(position), first)
        }
    }
}
