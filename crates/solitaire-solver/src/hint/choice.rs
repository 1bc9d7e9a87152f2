//! Chooses what to do before the next draw, while cards are hidden.

use super::evaluator::trained;
use super::quick::QuickPlayer;
use super::rollout::{self, Budget};
use super::walk::{Stop, Walk, outcome};
use super::{route, with_stock_sorted};
use crate::board::Layout;
use crate::network::{SCORE_SCALE, chance_of_score};
use rustc_hash::FxHashMap;
use solitaire_core::{Move, Origin, Position, Target};
use std::cmp::Reverse;

/// How many distinct plans are kept, beside the one that leaves the waste alone.
pub const PLANS: usize = 4;

/// What a move between columns must add to the score to be worth a person's trouble.
const MOVE_CHARGE: i32 = 6;

/// The chances that each position's rollouts have ended with so far.
pub type Rollouts = FxHashMap<Position, Vec<f64>>;

/// One way to the next draw.
#[derive(Clone)]
pub struct Candidate {
    /// The moves before the draw.
    pub moves: Vec<Move>,
    /// The network's score, and what rollouts have added to it.
    pub score: i32,
    charges: i32,
    /// The position that was scored. The moves may stop short of it, if the rest can wait.
    goal: Position,
}

impl Candidate {
    fn merit(&self) -> i32 {
        self.score - self.charges
    }

    pub fn plays_waste(&self) -> bool {
        self.moves.iter().any(|step| matches!(step, Move::Play(Origin::Waste, _)))
    }
}

/// The best distinct plans from a position with no safe card to play, best first. At least one of
/// them leaves the waste alone.
pub fn candidates(position: &Position, visits: usize) -> Vec<Candidate> {
    let (layout, start) = Layout::new(position);
    let mut player = QuickPlayer::new(trained(layout.building));
    player.charge = MOVE_CHARGE;
    player.choose(&layout, &start, visits);
    let mut best_ways = FxHashMap::default();
    for (at, stop) in player.walk.stops().iter().enumerate() {
        let way = (Reverse(stop.merit), at);
        best_ways
            .entry(outcome(&layout, &stop.board))
            .and_modify(|best| *best = way.min(*best))
            .or_insert(way);
    }
    let mut ways = Vec::from_iter(best_ways.into_values());
    ways.sort_unstable();

    let mut candidates: Vec<Candidate> = Vec::new();
    for (tried, stop) in ways.into_iter().map(|(_, at)| &player.walk.stops()[at]).enumerate() {
        let is_wanted = candidates.len() < PLANS && tried < 3 * PLANS
            || stop.board.talon == start.talon && candidates.iter().all(Candidate::plays_waste);
        if is_wanted {
            let candidate = candidate(position, &player.walk, stop);
            if candidates.iter().all(|other| other.moves != candidate.moves) {
                candidates.push(candidate);
            }
        }
    }
    candidates.sort_by_key(|candidate| Reverse(candidate.merit()));
    candidates
}

/// A draw changes no column, so the moves after the last card off the waste could as well be made
/// after it, with one more card known. They are put off unless they clearly gain.
fn candidate(position: &Position, walk: &Walk, goal: &Stop) -> Candidate {
    const CLEAR_GAIN: i32 = 30;
    let steps = walk.route(goal);
    let is_enough =
        |stop: &&Stop| stop.board.talon == goal.board.talon && goal.score - stop.score <= CLEAR_GAIN;
    let needed = walk.way(goal).iter().position(is_enough).unwrap_or(steps.len());
    let [moves, to_goal] =
        [&steps[..needed], &steps].map(|steps| route::shortened(position, &route::moves(position, steps)));
    let shifts =
        to_goal.iter().filter(|step| matches!(step, Move::Play(Origin::Column(_), Target::Column(_))));
    Candidate {
        moves,
        score: goal.score,
        charges: MOVE_CHARGE * shifts.count() as i32,
        goal: with_stock_sorted(&route::after(position, &to_goal)),
    }
}

/// Lets rollouts decide among the candidates that are close to the best, and sorts them again.
///
/// They are sampled in rounds, and those that fall behind drop out. The network's own opinion
/// counts as a few samples. Scores are changed only in relation to the network's favourite, so that
/// they stay on the network's scale.
pub fn refine(candidates: &mut [Candidate], rollouts: &mut Rollouts) {
    /// Beyond this score, no choice among close plans matters.
    const DECIDED: i32 = 4 * SCORE_SCALE;
    let own = Vec::from_iter(candidates.iter().map(|candidate| candidate.score));
    if own[0].abs() > DECIDED {
        return;
    }
    let mut running = Vec::from_iter(0..candidates.len());
    let Budget { rounds, own_samples, .. } = Budget::of(candidates[0].goal.game().building);
    for (samples, margin) in rounds {
        running.sort_by_key(|&at| Reverse(candidates[at].merit()));
        let leader = running[0];
        running.retain(|&at| candidates[leader].merit() - candidates[at].merit() <= margin);
        // The next hint can still choose among plans that begin alike.
        if running.iter().all(|&at| candidates[at].moves.first() == candidates[leader].moves.first()) {
            break;
        }
        let mut estimate = |at: usize| {
            let chances = rollouts.entry(candidates[at].goal.clone()).or_default();
            rollout::extend(chances, &candidates[at].goal, samples);
            (chances[..samples].iter().sum::<f64>() + own_samples * chance_of_score(own[at]))
                / (samples as f64 + own_samples)
        };
        let estimates = Vec::from_iter(running.iter().map(|&at| estimate(at)));
        for (&at, &estimate) in running.iter().zip(&estimates) {
            // The difference in log odds, by the logistic curve's slope between the two chances.
            let middle = (estimate + estimates[0]) / 2.0;
            let lead = (estimate - estimates[0]) / (middle * (1.0 - middle));
            candidates[at].score = candidates[leader].score + (lead * f64::from(SCORE_SCALE)) as i32;
        }
    }
    candidates.sort_by_key(|candidate| Reverse(candidate.merit()));
}

/// Drops plans from the front until one leads on. The best that leaves the waste alone is never
/// dropped, but cut down to a bare draw.
pub fn break_cycle(candidates: &mut Vec<Candidate>, mut leads_on: impl FnMut(&[Move]) -> bool) {
    while !leads_on(&candidates[0].moves) {
        if candidates[0].plays_waste() {
            candidates.remove(0);
        } else {
            candidates[0].moves.clear();
            let bare_draw = candidates.remove(0);
            candidates.retain(|other| !other.moves.is_empty());
            candidates.insert(0, bare_draw);
        }
    }
}
