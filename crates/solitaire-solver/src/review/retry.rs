//! Judges a second try at a position against the best play from it.

use super::estimator::Estimator;
use super::turn::{is_free, is_gamble};
use crate::Plan;
use crate::hint::advice::NOISE;
use crate::hint::planner::{Effort, Line};
use crate::hint::route::after;
use solitaire_core::{Link, Move, Position, Refusal};

/// How some moves compare with the best play.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Retry {
    /// What to tell the player.
    pub verdict: RetryVerdict,
    /// The estimated chance after the moves. If they draw, it is from before the card shows.
    pub chance: f64,
    /// The estimated chance of the best play. It is never below `chance`.
    pub best: f64,
}

/// Whether a retry has found a good way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RetryVerdict {
    /// About as good as the best, and the gain has been made.
    Good,
    /// Nothing is lost yet, but there is more to find before the next draw.
    Unfinished,
    /// It gives up more than the estimate's noise.
    Worse,
}

/// Judges moves from a link's position, up to their first draw of a hidden card. The move of a
/// [`Mistake`](super::Mistake) is always worse, and its better plan and its idea are always good.
pub fn judge_retry(link: &Link, moves: &[Move]) -> Result<Retry, Refusal> {
    let mut position = link.position().clone();
    moves.iter().try_for_each(|&step| position.play(step).map(drop))?;
    let mut estimator = Estimator::new(link.deal());
    let best = estimator.best(link.position(), Effort::Full);
    Ok(compare(&mut estimator, link.position(), &best, moves))
}

/// Compares legal moves with the best line from the same position.
pub(super) fn compare(estimator: &mut Estimator, start: &Position, best: &Line, moves: &[Move]) -> Retry {
    let (mut position, mut played, mut is_committed) = (start.clone(), 0, false);
    while let Some(&step) = moves.get(played).filter(|&&step| !is_gamble(estimator, &position, step)) {
        is_committed |= !is_free(&position, step);
        position.play(step).expect("the moves are legal");
        played += 1;
    }
    let draws = played < moves.len();
    let judged = &moves[..played + usize::from(draws)];
    let chance = if best.moves.starts_with(judged) || !(is_committed || draws) {
        best.chance
    } else if draws {
        estimator.chance_of_drawing(&position, Effort::Full, best.chance)
    } else {
        estimator.best(&position, Effort::Full).chance
    };
    let is_near_best = |chance: f64| best.chance - chance < NOISE;
    let is_settled = || {
        // Where the win was plain all along, any move that keeps it so and cannot be undone will do.
        let keeps_plain_win = is_committed
            && !estimator.has_luck(&position)
            && is_near_best(estimator.chance_as_it_stands(&position));
        keeps_plain_win || has_gained(estimator, start, &position, best.chance)
    };
    let verdict = if !is_near_best(chance) {
        RetryVerdict::Worse
    } else if draws || judged == best.moves || position.is_won() || is_settled() {
        RetryVerdict::Good
    } else {
        RetryVerdict::Unfinished
    };
    Retry { verdict, chance, best: best.chance.max(chance) }
}

/// Whether a position, just as it stands, is clearly better than the start, and has all but the
/// noise, or the last quarter, of what the best plan gains.
fn has_gained(estimator: &Estimator, start: &Position, position: &Position, best: f64) -> bool {
    let (before, now) = (estimator.chance_as_it_stands(start), estimator.chance_as_it_stands(position));
    now - before >= NOISE && best - now < NOISE.max((best - before) / 4.0)
}

/// The fewest whole steps of the best plan that make its gain.
pub(super) fn shortest_start(estimator: &Estimator, start: &Position, best: &Plan) -> Line {
    let (mut position, mut moves) = (start.clone(), Vec::new());
    for step in &best.steps.by_run {
        moves.extend(&step.moves);
        if moves.len() == best.moves.len() {
            break;
        }
        position = after(&position, &step.moves);
        if has_gained(estimator, start, &position, best.chance) {
            break;
        }
    }
    Line { moves, chance: best.chance }
}
