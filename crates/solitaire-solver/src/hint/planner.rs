//! The best few plans from a position, each with its chance.

use super::calibration::calibrated;
use super::choice::{self, Candidate, PLANS, Rollouts};
use super::ending::Endings;
use super::evaluator::trained;
use super::quick::QuickPlayer;
use super::walk::is_open;
use super::{cycles, route, with_stock_sorted};
use crate::board::Layout;
use rustc_hash::{FxHashMap, FxHashSet};
use solitaire_core::{Move, Position};

/// The boards that a walk visits.
const FULL_VISITS: usize = 400;
const QUICK_VISITS: usize = 100;

/// How hard a [`Planner`] thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// For a hint.
    Full,
    /// For a review, which judges every position of a game: a short walk, and no rollouts.
    Quick,
}

/// A line of play and its chance. A [`Plan`](super::Plan) adds the steps that explain it.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Every move through the next draw, or to the end once nothing is hidden.
    pub moves: Vec<Move>,
    /// An estimate of how often these moves, and hints after them, win.
    pub chance: f64,
}

/// Plans for the games with columns, without a look at the stock's order. What it remembers from
/// one call to the next saves time, and never changes an answer.
pub struct Planner {
    effort: Effort,
    /// The size of the stock in all that is remembered.
    stock: usize,
    candidates: FxHashMap<Position, Vec<Candidate>>,
    rollouts: Rollouts,
    endings: Endings,
}

impl Planner {
    pub fn new(effort: Effort) -> Planner {
        Planner {
            effort,
            stock: 0,
            candidates: FxHashMap::default(),
            rollouts: Rollouts::default(),
            endings: Endings::default(),
        }
    }

    /// Up to four distinct plans, best first. There is always one, whose moves are empty if the
    /// game is won, nothing useful is left, or the rules are not modelled.
    pub fn plans(&mut self, position: &Position) -> Vec<Line> {
        if !Layout::models(position) {
            return vec![Line { moves: Vec::new(), chance: 0.0 }];
        }
        let (safe, settled) = settle(position);
        if nothing_is_hidden(&settled) {
            return vec![to_the_end(position, [safe, self.endings.plan(&settled)].concat())];
        }
        let mut candidates = self.candidates(&settled).to_vec();
        if cycles::must_break(&settled, |position| self.best_moves(position)) {
            choice::break_cycle(&mut candidates, |moves| {
                let plan_for = |next: &Position| {
                    Some(if *next == settled { moves.to_vec() } else { self.best_moves(next) })
                };
                cycles::leads_on(&settled, plan_for)
            });
        }
        // Plans that set out differently can be shortened to the same end.
        let mut ends = FxHashSet::default();
        candidates.retain(|candidate| ends.insert(route::after(&settled, &candidate.moves)));
        let plans = candidates.iter().take(PLANS).map(|candidate| Line {
            moves: [&safe[..], &candidate.moves, &[Move::Draw]].concat(),
            // A plan may lead by being shorter, but a worse one is never said to have the better chance.
            chance: calibrated(&settled, candidate.score.min(candidates[0].score)),
        });
        plans.collect()
    }

    /// A plan as good as the best, for a caller who will not ask again along the way.
    pub fn whole_plan(&mut self, position: &Position) -> Line {
        if !Layout::models(position) || !nothing_is_hidden(position) {
            return self.plans(position).swap_remove(0);
        }
        let (safe, settled) = settle(position);
        to_the_end(position, [safe, self.endings.first_plan(&settled)].concat())
    }

    /// The chance for a player who draws now, or `None` if the stock is gone.
    pub fn chance_of_drawing(&mut self, position: &Position) -> Option<f64> {
        if !Layout::models(position) {
            return Some(0.0);
        }
        let position = with_stock_sorted(position);
        if nothing_is_hidden(&position) {
            let mut drawn = position;
            drawn.play(Move::Draw).ok()?;
            return Some(self.whole_plan(&drawn).chance);
        }
        // A draw loses nothing but the waste's moves, since the others can be made after it.
        let (_, settled) = settle(&position);
        let candidates = self.candidates(&settled);
        let waiting = candidates.iter().find(|candidate| !candidate.plays_waste());
        let mut score = waiting.expect("one plan leaves the waste alone").score.min(candidates[0].score);
        if settled.waste().len() < position.waste().len() {
            score += (own_score(&position) - own_score(&settled)).min(0);
        }
        Some(calibrated(&settled, score))
    }

    /// The score behind the best plan's chance, if cards are hidden.
    #[cfg(feature = "training")]
    pub fn score(&mut self, position: &Position) -> Option<i32> {
        (!nothing_is_hidden(position)).then(|| self.candidates(&settle(position).1)[0].score)
    }

    /// The best plan before any check for cycles, without its draw.
    fn best_moves(&mut self, position: &Position) -> Vec<Move> {
        let (safe, settled) = settle(position);
        [&safe[..], &self.candidates(&settled)[0].moves].concat()
    }

    fn candidates(&mut self, settled: &Position) -> &[Candidate] {
        if settled.stock().len() != self.stock {
            *self = Planner { stock: settled.stock().len(), ..Planner::new(self.effort) };
        }
        self.candidates.entry(settled.clone()).or_insert_with(|| match self.effort {
            Effort::Quick => choice::candidates(settled, QUICK_VISITS),
            Effort::Full => {
                let mut candidates = choice::candidates(settled, FULL_VISITS);
                choice::refine(&mut candidates, &mut self.rollouts);
                candidates
            }
        })
    }
}

/// With nothing hidden, moves win or they do not.
fn to_the_end(position: &Position, moves: Vec<Move>) -> Line {
    Line { chance: f64::from(route::after(&with_stock_sorted(position), &moves).is_won()), moves }
}

/// The moves that put up the safe cards, and the position after them with its stock sorted.
fn settle(position: &Position) -> (Vec<Move>, Position) {
    let safe = route::safe_moves(position);
    let settled = with_stock_sorted(&route::after(position, &safe));
    (safe, settled)
}

fn nothing_is_hidden(position: &Position) -> bool {
    let (layout, board) = Layout::new(position);
    is_open(&layout, &board)
}

/// The network's score for the position just as it is.
fn own_score(position: &Position) -> i32 {
    let (layout, board) = Layout::new(position);
    QuickPlayer::new(trained(layout.building)).choose(&layout, &board, 0).score
}

#[cfg(test)]
mod tests {
    use super::*;
    use solitaire_core::{Deal, Game};

    #[test]
    fn what_a_planner_remembers_changes_no_answer() {
        let (mut position, mut planner) =
            (Deal::from_seed(Game::maria(), 3).start(), Planner::new(Effort::Full));
        for _ in 0..60 {
            let plans = planner.plans(&position);
            assert_eq!(plans, Planner::new(Effort::Full).plans(&position));
            assert!(planner.chance_of_drawing(&position).unwrap() <= plans[0].chance);
            position.play(plans[0].moves[0]).unwrap();
        }
    }
}
