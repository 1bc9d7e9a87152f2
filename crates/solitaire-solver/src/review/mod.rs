//! Reviews a game by what its player could know. `docs/maintainers/review.md` explains the method.

mod blockage;
mod coach;
mod estimator;
mod hindsight;
mod ledger;
mod outcomes;
mod retry;
mod robie;
mod summary;
mod turn;

pub use blockage::{Blockage, blockage};
pub use coach::CoachGame;
pub use hindsight::{Conclusion, Hindsight, HindsightSearch};
pub use retry::{Retry, RetryVerdict, judge_retry};
pub use summary::{Fortune, Habit, MoveKind};

use crate::hint::planner::Effort;
use crate::{Mark, Plan};
use estimator::Estimator;
use ledger::{Entry, Judged};
use solitaire_core::{History, Link, Move};
use summary::Accuracy;

/// The least cost of a mistake. It is well above the noise, since the worst of a whole game's
/// estimates are the likeliest to be overstated.
const LEAST_COST: f64 = 0.05;
/// The least cost of a slip.
const LEAST_SLIP: f64 = 0.01;
/// The most mistakes that are reported, and the most costly moves that get a second look.
const MOST_MISTAKES: usize = 3;
const MOST_SUSPECTS: usize = 8;

/// How a game went. Every chance is an estimate from 0 to 1, and none depends on the order of
/// cards not yet drawn. The fields after `mistakes` are set once the review is finished.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The chance for the deal, then after each move.
    pub chances: Vec<f64>,
    /// For each move, why the chance changed.
    pub changes: Vec<Change>,
    /// The few decisions that cost most, the costliest first.
    pub mistakes: Vec<Mistake>,
    /// Every other move that cost a point or more, in the order of play.
    pub slips: Vec<Slip>,
    /// How well the game was played, from 0 to 100, whatever the cards.
    pub accuracy: f64,
    /// The kind of move that cost most, if several did.
    pub habit: Option<Habit>,
    /// How the draws compare with those of other deals.
    pub fortune: Fortune,
    /// The few draws that gave or took most, counted in moves from 1.
    pub turning_draws: Vec<usize>,
}

/// The two parts of one move's change in chance, which add up to all of it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Change {
    /// All that is not luck: what the move gave up, and any correction of the estimate. Only a
    /// correction can be above 0.
    pub choice: f64,
    /// What the card that came gave or took. It is 0 for any move but a draw, and averages 0 over
    /// the cards that could have come.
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
    /// The shortest start of that plan that makes its gain.
    pub idea: Plan,
}

/// A move that cost a point or more, and is not among the mistakes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slip {
    /// Which move it was, counted from 1.
    pub number: usize,
    /// The chance that it gave up.
    pub cost: f64,
    /// Whether a better move is known. If not, the cost is only a correction of the estimate.
    pub is_avoidable: bool,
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
    /// One for each move that has been judged.
    entries: Vec<Entry>,
    accuracy: Accuracy,
    /// The indices of costly moves that await a second look, the costliest last.
    suspects: Vec<usize>,
}

impl Reviewer {
    /// Prepares to review a link's moves. Under rules that hints do not model, the review stays empty.
    pub fn new(link: &Link) -> Reviewer {
        Reviewer {
            game: History::from_link(link),
            moves: link.moves().to_vec(),
            estimator: Estimator::new(link.deal()),
            review: Review::default(),
            entries: Vec::new(),
            accuracy: Accuracy::default(),
            suspects: Vec::new(),
        }
    }

    /// Judges the moves up to the next draw or, once every chance is known, one possible mistake.
    pub fn advance(&mut self) {
        if self.is_done() {
            return;
        }
        if !self.has_every_chance() {
            self.judge_turn();
            if self.has_every_chance() {
                self.suspects = suspects(&self.entries);
            }
        } else if let Some(index) = self.suspects.pop() {
            let mistake = self.confirm(index);
            self.review.mistakes.extend(mistake);
            if self.review.mistakes.len() == MOST_MISTAKES {
                self.suspects.clear();
            }
        }
        if self.is_done() {
            self.sum_up();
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
        self.review.chances.len() > self.moves.len() || !crate::hint::models(self.game.position())
    }

    /// Books the moves through the next draw of a hidden card.
    fn judge_turn(&mut self) {
        let start = self.entries.len();
        let turn = turn::judge(&mut self.estimator, &mut self.game, &self.moves, start);
        let (first, end) = (turn.chances[0], start + turn.chances.len() - 1);
        let chances = Vec::from_iter(turn.chances.iter().copied().chain(turn.drawing));
        let moves = Vec::from_iter(chances.windows(2).map(|pair| Judged { before: pair[0], after: pair[1] }));
        self.game.seek(start);
        let at_stake = turn.drawing.map_or(0.0, |_| self.estimator.at_stake(self.game.position()));
        self.accuracy.add_turn(first, at_stake, &moves);
        if start == 0 {
            self.review.chances.push(first);
        }
        self.game.seek(end);
        let position = self.game.position();
        let is_certain = !self.estimator.has_luck(position);
        for (index, judged) in (start..).zip(moves) {
            let chance = self.review.chances[index];
            let entry = match position.stock().last().filter(|_| index == end) {
                Some(came) => Entry::of_draw(chance, judged, self.estimator.outcomes(position), came.face),
                None => Entry::of_move(chance, judged, is_certain),
            };
            self.review.chances.push(entry.chance);
            self.review.changes.push(entry.change);
            self.entries.push(entry);
        }
    }

    /// The mistake, if a longer look agrees that there was a better way, and that it could win.
    fn confirm(&mut self, index: usize) -> Option<Mistake> {
        self.game.seek(index);
        let (position, step) = (self.game.position(), self.moves[index]);
        let best = self.estimator.best(position, Effort::Full);
        let retry = retry::compare(&mut self.estimator, position, &best, &[step]);
        let is_error =
            retry.verdict == RetryVerdict::Worse && !self.estimator.is_hopeless(position, &best.moves);
        self.entries[index].is_error = is_error;
        let is_mistake = is_error && retry.best - retry.chance >= LEAST_COST;
        is_mistake.then(|| {
            let better = Plan::new(position, best, retry.best);
            let idea =
                Plan::new(position, retry::shortest_start(&self.estimator, position, &better), retry.best);
            let cost = -self.review.changes[index].choice;
            Mistake { number: index + 1, played: Mark::of(position, step), cost, better, idea }
        })
    }

    fn sum_up(&mut self) {
        let (review, mut avoidable) = (&mut self.review, Vec::new());
        for (index, entry) in self.entries.iter().enumerate() {
            let (number, cost) = (index + 1, -entry.change.choice);
            if cost < LEAST_SLIP {
                continue;
            }
            if review.mistakes.iter().all(|mistake| mistake.number != number) {
                review.slips.push(Slip { number, cost, is_avoidable: entry.is_error });
            }
            if entry.is_error {
                self.game.seek(index);
                avoidable.push((MoveKind::of(self.game.position(), self.moves[index]), cost));
            }
        }
        review.accuracy = self.accuracy.score();
        review.habit = summary::habit(&avoidable);
        review.fortune = summary::fortune(&self.entries);
        review.turning_draws = summary::turning_draws(&self.entries);
    }
}

/// The indices of the errors that cost most, the costliest last.
fn suspects(entries: &[Entry]) -> Vec<usize> {
    let cost = |index: usize| -entries[index].change.choice;
    let mut costly =
        Vec::from_iter((0..entries.len()).filter(|&at| cost(at) >= LEAST_COST && entries[at].is_error));
    costly.sort_by(|&a, &b| cost(b).total_cmp(&cost(a)));
    costly.into_iter().take(MOST_SUSPECTS).rev().collect()
}

/// Reviews a link's moves in one go.
pub fn review(link: &Link) -> Review {
    let mut reviewer = Reviewer::new(link);
    reviewer.finish();
    reviewer.review
}
