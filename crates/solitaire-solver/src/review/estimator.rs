//! Chances for the positions of one game, from what its player could know.

use crate::hint::advice::NOISE;
use crate::hint::planner::{Effort, Line, Planner};
use crate::hint::quick::quick_win;
use crate::hint::with_stock_sorted;
use crate::robie::fair;
use solitaire_core::{Deal, Move, Position, Redeals, SplitMix64};

/// How many of the unseen cards are tried as the next draw.
const CARDS_TRIED: usize = 11;
/// Over how many orders of the stock a plan is played out before it is called hopeless.
const ORDERS_TRIED: u64 = 24;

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

    /// The chance for a player who draws now, when the best play has the chance `best`.
    ///
    /// What is left unplayed can often be played just as well after the draw, and the network alone
    /// does not see that. So a draw that looks costly is also judged by what can follow it.
    pub fn chance_of_drawing(&mut self, position: &Position, effort: Effort, best: f64) -> f64 {
        if position.game().is_pure_chance() {
            return self.robie_chance(position, &[Move::Draw]);
        }
        let chance = self.planner(effort).chance_of_drawing(position).expect("a card is left to draw");
        if best - chance < NOISE { chance } else { chance.max(self.chance_after_draw(position)) }
    }

    /// Whether the quick player, after a plan, loses with every order of the stock that is tried. The
    /// network can miss that a game is already lost.
    pub fn is_hopeless(&self, position: &Position, plan: &[Move]) -> bool {
        let wins = |order| {
            let mut piles = with_stock_sorted(position).to_piles();
            SplitMix64::new(order).shuffle(&mut piles.stock);
            let mut played = Position::from_piles(position.game(), position.redeals_left(), &piles)
                .expect("the same cards and piles");
            plan.iter().all(|&step| played.play(step).is_ok()) && quick_win(&played)
        };
        self.has_luck(position) && !position.game().is_pure_chance() && !(0..ORDERS_TRIED).any(wins)
    }

    /// The mean chance once a card shows, over an even spread of the cards that might.
    fn chance_after_draw(&mut self, position: &Position) -> f64 {
        let sorted = with_stock_sorted(position).to_piles();
        let tries = sorted.stock.len().min(CARDS_TRIED);
        let chances = (0..tries).map(|attempt| {
            let mut piles = sorted.clone();
            let card = piles.stock.remove((2 * attempt + 1) * sorted.stock.len() / (2 * tries));
            piles.waste.push(card);
            let drawn = Position::from_piles(position.game(), position.redeals_left(), &piles);
            self.quick.plans(&drawn.expect("the same cards and piles"))[0].chance
        });
        chances.sum::<f64>() / tries as f64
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
