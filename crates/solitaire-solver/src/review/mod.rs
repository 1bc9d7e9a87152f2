//! Reviews a game by what its player could know. `docs/review.md` explains the method.

mod estimator;
mod hindsight;
mod retry;
mod turn;

pub use hindsight::{Hindsight, HindsightSearch};
pub use retry::{Retry, RetryVerdict, judge_retry};

use crate::hint::planner::Effort;
use crate::{Mark, Plan};
use estimator::Estimator;
use solitaire_core::{History, Link, Move};

/// The least cost of a mistake. It is well above the noise, since the worst of a whole game's
/// estimates are the likeliest to be overstated.
const LEAST_COST: f64 = 0.05;
/// The most mistakes that are reported, and the most costly moves that get a second look.
const MOST_MISTAKES: usize = 3;
const MOST_SUSPECTS: usize = 8;

/// How a game went. Every chance is an estimate from 0 to 1, and none depends on the order of
/// cards not yet drawn.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The chance for the deal, then after each move.
    pub chances: Vec<f64>,
    /// For each move, why the chance changed.
    pub changes: Vec<Change>,
    /// The few decisions that cost most, the costliest first.
    pub mistakes: Vec<Mistake>,
}

/// The two parts of one move's change in chance, which add up to all of it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Change {
    /// The player's part, which is never above 0. A draw's is what was left unplayed.
    pub choice: f64,
    /// What the card that came gave or took. It is 0 for any move but a draw.
    pub luck: f64,
}

/// A decision that cost more than the estimate's noise.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// Which move it was, counted from 1.
    pub number: usize,
    /// What the move did.
    pub played: Mark,
    /// The chance that it gave up.
    pub cost: f64,
    /// What to play in its place.
    pub better: Plan,
}

impl Review {
    /// What the deal offered: its chance before any move.
    pub fn offered(&self) -> f64 {
        self.chances.first().copied().unwrap_or_default()
    }

    /// What the draws gave or took, in all.
    pub fn luck(&self) -> f64 {
        self.changes.iter().fold(0.0, |sum, change| sum + change.luck)
    }

    /// What the player's choices cost, in all. The last chance is `offered() + luck() - cost()`.
    pub fn cost(&self) -> f64 {
        self.changes.iter().fold(0.0, |sum, change| sum - change.choice)
    }
}

/// A review that runs in slices. A chance never changes once it is given.
///
/// ```
/// use solitaire_solver::Reviewer;
///
/// let mut reviewer = Reviewer::new(&"game=maria&seed=1&moves=d.d.d".parse()?);
/// while !reviewer.is_done() {
///     reviewer.advance();
///     println!("{} chances so far", reviewer.review().chances.len());
/// }
/// assert_eq!(reviewer.review().chances.len(), 4);
/// # Ok::<(), solitaire_core::LinkError>(())
/// ```
pub struct Reviewer {
    game: History,
    moves: Vec<Move>,
    estimator: Estimator,
    review: Review,
    /// The chance as the last turn's draw was made.
    drawing: Option<f64>,
    /// The indices of costly moves that await a second look, the costliest last.
    suspects: Vec<usize>,
}

impl Reviewer {
    /// Prepares to review a link's moves.
    pub fn new(link: &Link) -> Reviewer {
        Reviewer {
            game: History::from_link(link),
            moves: link.moves().to_vec(),
            estimator: Estimator::new(link.deal()),
            review: Review::default(),
            drawing: None,
            suspects: Vec::new(),
        }
    }

    /// Judges the moves up to the next draw or, once every chance is known, one possible mistake.
    pub fn advance(&mut self) {
        if !self.has_every_chance() {
            self.judge_turn();
            if self.has_every_chance() {
                self.suspects = suspects(&self.review.changes);
            }
        } else if let Some(index) = self.suspects.pop() {
            let mistake = self.confirm(index);
            self.review.mistakes.extend(mistake);
            if self.review.mistakes.len() == MOST_MISTAKES {
                self.suspects.clear();
            }
        }
    }

    /// Advances until the review is whole.
    pub fn finish(&mut self) {
        while !self.is_done() {
            self.advance();
        }
    }

    /// Whether advancing would change nothing.
    pub fn is_done(&self) -> bool {
        self.has_every_chance() && self.suspects.is_empty()
    }

    /// What is known so far.
    pub fn review(&self) -> &Review {
        &self.review
    }

    fn has_every_chance(&self) -> bool {
        self.review.chances.len() > self.moves.len()
    }

    fn judge_turn(&mut self) {
        let Review { chances, changes, .. } = &mut self.review;
        let turn = turn::judge(&mut self.estimator, &mut self.game, &self.moves, chances.len());
        if let (Some(before), Some(drawing)) = (chances.last(), self.drawing) {
            changes.push(Change { choice: drawing - before, luck: turn.chances[0] - drawing });
        }
        changes.extend(turn.chances.windows(2).map(|pair| Change { choice: pair[1] - pair[0], luck: 0.0 }));
        chances.extend(turn.chances);
        self.drawing = turn.drawing;
    }

    /// The mistake, if a longer look agrees that there was a better way, and that it could win.
    fn confirm(&mut self, index: usize) -> Option<Mistake> {
        self.game.seek(index);
        let (position, step) = (self.game.position(), self.moves[index]);
        let best = self.estimator.best(position, Effort::Full);
        let retry = retry::compare(&mut self.estimator, position, &best, &[step]);
        let is_mistake =
            retry.best - retry.chance >= LEAST_COST && !self.estimator.is_hopeless(position, &best.moves);
        is_mistake.then(|| Mistake {
            number: index + 1,
            played: Mark::of(position, step),
            cost: -self.review.changes[index].choice,
            better: Plan::new(position, best, retry.best),
        })
    }
}

/// The indices of the moves that cost most, the costliest last.
fn suspects(changes: &[Change]) -> Vec<usize> {
    let mut costly: Vec<usize> = (0..changes.len()).filter(|&at| -changes[at].choice >= LEAST_COST).collect();
    costly.sort_by(|&a, &b| changes[a].choice.total_cmp(&changes[b].choice));
    costly.into_iter().take(MOST_SUSPECTS).rev().collect()
}

/// Reviews a link's moves in one go.
pub fn review(link: &Link) -> Review {
    let mut reviewer = Reviewer::new(link);
    reviewer.finish();
    reviewer.review
}
