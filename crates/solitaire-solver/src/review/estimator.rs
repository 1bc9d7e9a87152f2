//! Chances for the positions of one game, from what its player could know.

use super::outcomes::{self, Outcomes};
use super::robie;
use crate::board::Layout;
use crate::hint::advice::NOISE;
use crate::hint::calibration::calibrated;
use crate::hint::evaluator::trained;
use crate::hint::planner::{Effort, Line, Planner};
use crate::hint::quick::{ENDING_PACE, QuickPlayer, quick_win};
use crate::hint::{hint_with, route, with_stock_sorted};
use crate::robie::fair;
use crate::{Search, Verdict};
use rustc_hash::FxHashMap;
use solitaire_core::{Deal, Move, Position, Redeals, SplitMix64};

/// An ending is plain if the rule of thumb wins it within this many visits.
const PLAIN_VISITS: usize = 25;
/// How far the solver looks into an ending. A review meets several, so it is less than for a hint.
const ENDING_POSITIONS: u64 = 120_000;
const ENDING_BYTES: usize = 16 << 20;
/// Over how many orders of the stock a plan is played out before it is called hopeless.
const ORDERS_TRIED: u64 = 12;
/// With a larger stock than this, a game is seldom lost unnoticed, and playing it out is slow.
const LATE_STOCK: usize = 30;

/// Estimates chances in the positions of one deal.
pub struct Estimator {
    quick: Planner,
    full: Planner,
    redeals_at_start: Redeals,
    /// The last position whose outcomes were asked for, and those.
    outcomes: Option<(Position, Outcomes)>,
    endings: Endings,
}

impl Estimator {
    pub fn new(deal: &Deal) -> Estimator {
        let (quick, full) = (Planner::new(Effort::Quick), Planner::new(Effort::Full));
        Estimator {
            quick,
            full,
            redeals_at_start: deal.redeals(),
            outcomes: None,
            endings: Endings::default(),
        }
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

    /// The chance of the best play.
    pub fn chance(&mut self, position: &Position, effort: Effort) -> f64 {
        match self.has_luck(position) || position.game().is_pure_chance() {
            true => self.best(position, effort).chance,
            false => self.endings.chance(position),
        }
    }

    /// The best line.
    pub fn best(&mut self, position: &Position, effort: Effort) -> Line {
        if position.game().is_pure_chance() {
            let moves = fair::plan(position);
            let plays = moves.iter().take_while(|step| matches!(step, Move::Play(..))).count();
            return Line { chance: self.robie_chance(&route::after(position, &moves[..plays])), moves };
        }
        self.planner(effort).whole_plan(position)
    }

    /// The moves that a hint would give.
    pub fn hinted_step(&mut self, position: &Position) -> Vec<Move> {
        hint_with(&mut self.full, position).moves
    }

    /// The chance for a player who draws now, when the best play has the chance `best`.
    ///
    /// What is left unplayed can often be played just as well after the draw, and the network alone
    /// does not see that. So a draw that looks costly is also judged by what can follow it.
    pub fn chance_of_drawing(&mut self, position: &Position, effort: Effort, best: f64) -> f64 {
        if position.game().is_pure_chance() {
            return self.robie_chance(position);
        }
        let chance = self.planner(effort).chance_of_drawing(position).expect("a card is left to draw");
        if best - chance < NOISE {
            return chance;
        }
        let outcomes = self.outcomes(position);
        chance.max(outcomes.iter().map(|(_, chance)| chance).sum::<f64>() / outcomes.len() as f64)
    }

    /// The share of the best chance that would be lost by drawing at once.
    pub fn at_stake(&mut self, position: &Position) -> f64 {
        let best = self.chance(position, Effort::Quick);
        // With nothing to beat, it takes no second look.
        let idle = self.chance_of_drawing(position, Effort::Quick, 0.0);
        if idle < best { 1.0 - idle / best } else { 0.0 }
    }

    /// The chance after each card that a draw could show.
    pub fn outcomes(&mut self, position: &Position) -> &Outcomes {
        self.outcomes.take_if(|(known, _)| known != position);
        let mut work_out = || match position.game().is_pure_chance() {
            true => robie::outcomes(position),
            false => outcomes::of_columns(position, |ending| self.endings.chance(ending)),
        };
        &self.outcomes.get_or_insert_with(|| (position.clone(), work_out())).1
    }

    /// The chance for a player who finds nothing more in this turn. Once nothing is hidden, that
    /// is whether the win is plain to see.
    pub fn chance_as_it_stands(&self, position: &Position) -> f64 {
        if position.game().is_pure_chance() {
            return self.robie_chance(position);
        }
        if !self.has_luck(position) {
            return f64::from(walk_wins(position, PLAIN_VISITS));
        }
        let (layout, mut board) = Layout::new(&with_stock_sorted(position));
        board.play_safe_cards(&layout, |_| ());
        calibrated(position, QuickPlayer::new(trained(layout.building)).choose(&layout, &board, 0).score)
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
        let is_late = self.has_luck(position) && position.stock().len() <= LATE_STOCK;
        is_late && !position.game().is_pure_chance() && !(0..ORDERS_TRIED).any(wins)
    }

    fn planner(&mut self, effort: Effort) -> &mut Planner {
        if effort == Effort::Quick { &mut self.quick } else { &mut self.full }
    }

    /// For a player who draws now, or turns the waste over.
    fn robie_chance(&self, position: &Position) -> f64 {
        if !self.has_seen_stock(position) {
            return robie::chance_of_drawing(position);
        }
        let turn = [Move::Draw, Move::Redeal].into_iter().find(|&step| position.check(step).is_ok());
        f64::from(turn.map_or(position.is_won(), |step| fair::wins_after(position.clone(), &[step])))
    }
}

/// Whether a win was found, in each position with nothing hidden that has been searched.
#[derive(Default)]
struct Endings(FxHashMap<Position, bool>);

impl Endings {
    fn chance(&mut self, position: &Position) -> f64 {
        f64::from(*self.0.entry(with_stock_sorted(position)).or_insert_with_key(|ending| {
            walk_wins(ending, ENDING_PACE.visits) || {
                let mut search = Search::new(ending, ENDING_BYTES);
                while search.advance(5000).is_none()
                    && !search.is_decided()
                    && search.positions_searched() < ENDING_POSITIONS
                {}
                matches!(search.verdict_so_far(), Verdict::Winnable(_))
            }
        }))
    }
}

fn walk_wins(ending: &Position, visits: usize) -> bool {
    let (layout, mut board) = Layout::new(ending);
    board.play_safe_cards(&layout, |_| ());
    QuickPlayer::new(trained(layout.building)).wins_ending(&layout, &board, visits)
}
