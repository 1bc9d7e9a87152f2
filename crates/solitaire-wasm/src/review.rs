//! Reviews a game, judges a second try at a position, and plays the coach's own game.

use crate::arguments;
use crate::plan::{Mark, Plan};
use serde::Serialize;
use solitaire_core::{Move, Turn, write_moves};
use solitaire_solver::{self as solver, Fortune, MoveKind, RetryVerdict};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How a game went, judged by what its player could know. Every chance is an estimate from 0 to 1.
#[derive(Serialize, Tsify)]
// Serde writes a step, which has a flattened field, as a map.
#[tsify(hashmap_as_object)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// Whether the review is finished. Until then its lists only grow, and the fields after
    /// `mistakes` are not set.
    done: bool,
    /// The chance for the deal, then after each move.
    chances: Vec<f64>,
    /// For each move, why the chance changed.
    changes: Vec<Change>,
    /// What the deal offered: the first chance.
    offered: f64,
    /// What the draws gave or took, in all.
    luck: f64,
    /// What the player's choices cost, in all. The last chance is `offered + luck - cost`.
    cost: f64,
    /// The few decisions that cost most, the costliest first.
    mistakes: Vec<Mistake>,
    /// Every other move that cost a point or more.
    slips: Vec<Slip>,
    /// How well the game was played, from 0 to 100.
    accuracy: f64,
    /// The kind of move that cost most, if several did.
    habit: Option<Habit>,
    /// How the draws compare with those of other deals.
    #[tsify(type = r#""veryBad" | "bad" | "ordinary" | "good" | "veryGood""#)]
    fortune: &'static str,
    /// The few draws that gave or took most, counted in moves from 1.
    turning_draws: Vec<usize>,
}

/// A move that cost a point or more, and is not among the mistakes.
#[derive(Serialize, Tsify)]
pub struct Slip {
    #[serde(rename = "move")]
    number: usize,
    cost: f64,
    /// Whether a better move is known. If not, the cost is only a correction of the estimate.
    avoidable: bool,
}

/// A kind of move, and how many of that kind cost a point or more.
#[derive(Serialize, Tsify)]
pub struct Habit {
    #[tsify(type = r#""draws" | "fillsColumn" | "coversCard" | "playsUp""#)]
    kind: &'static str,
    count: usize,
}

/// The two parts of one move's change in chance.
#[derive(Serialize, Tsify)]
pub struct Change {
    /// All that is not luck: what the move gave up, and any correction of the estimate.
    choice: f64,
    /// What the card that came gave or took.
    luck: f64,
}

/// A decision that cost more than the estimate's noise.
#[derive(Serialize, Tsify)]
pub struct Mistake {
    /// Which move it was, counted from 1.
    #[serde(rename = "move")]
    number: usize,
    /// What the move did.
    played: Mark,
    /// The chance that it gave up.
    cost: f64,
    /// The moves to play in its place.
    better: String,
    /// The same moves, as steps with their purposes.
    plan: Plan,
    /// The shortest start of that plan that makes its gain.
    idea: Plan,
}

impl From<&solver::Reviewer> for Review {
    fn from(reviewer: &solver::Reviewer) -> Review {
        let review = reviewer.review();
        let changes = review.changes.iter().map(|change| Change { choice: change.choice, luck: change.luck });
        let mistakes = review.mistakes.iter().map(|mistake| Mistake {
            number: mistake.number,
            played: mistake.played.into(),
            cost: mistake.cost,
            better: write_moves(&mistake.better.moves),
            plan: Plan::from(&mistake.better),
            idea: Plan::from(&mistake.idea),
        });
        let slips = review.slips.iter().map(|slip| Slip {
            number: slip.number,
            cost: slip.cost,
            avoidable: slip.is_avoidable,
        });
        let habit = review.habit.map(|habit| Habit {
            kind: match habit.kind {
                MoveKind::Draws => "draws",
                MoveKind::FillsColumn => "fillsColumn",
                MoveKind::CoversCard => "coversCard",
                MoveKind::PlaysUp => "playsUp",
            },
            count: habit.count,
        });
        Review {
            done: reviewer.is_done(),
            chances: review.chances.clone(),
            changes: changes.collect(),
            offered: review.offered(),
            luck: review.luck(),
            cost: review.cost(),
            mistakes: mistakes.collect(),
            slips: slips.collect(),
            accuracy: review.accuracy,
            habit,
            fortune: match review.fortune {
                Fortune::VeryBad => "veryBad",
                Fortune::Bad => "bad",
                Fortune::Ordinary => "ordinary",
                Fortune::Good => "good",
                Fortune::VeryGood => "veryGood",
            },
            turning_draws: review.turning_draws.clone(),
        }
    }
}

/// A review that runs in slices. Call `free()` to cancel it or when it is done.
#[wasm_bindgen]
pub struct Reviewer {
    reviewer: solver::Reviewer,
}

#[wasm_bindgen]
impl Reviewer {
    /// Prepares to review a link's moves.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue) -> Result<Reviewer, JsError> {
        Ok(Reviewer { reviewer: solver::Reviewer::new(&arguments::link(link)?) })
    }

    /// Judges the moves up to the next draw, or one possible mistake, and gives all that is known so far.
    pub fn advance(&mut self) -> Result<Ts<Review>, JsError> {
        self.reviewer.advance();
        Ok(Review::from(&self.reviewer).into_ts()?)
    }
}

/// Reviews a link's moves in one call.
#[wasm_bindgen]
pub fn review(
    #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
) -> Result<Ts<Review>, JsError> {
    let Reviewer { mut reviewer } = Reviewer::new(link)?;
    reviewer.finish();
    Ok(Review::from(&reviewer).into_ts()?)
}

/// How some moves compare with the best play.
#[derive(Serialize, Tsify)]
pub struct Retry {
    /// "unfinished" means that nothing is lost yet, but there is more to find before the next draw.
    #[tsify(type = r#""good" | "unfinished" | "worse""#)]
    verdict: &'static str,
    /// The estimated chance after the moves. If they draw, it is from before the card shows.
    chance: f64,
    /// The estimated chance of the best play.
    best: f64,
}

/// Judges moves from a link's position, up to their first draw of a hidden card.
#[wasm_bindgen(js_name = judgeRetry)]
pub fn judge_retry(
    #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] moves: &JsValue,
) -> Result<Ts<Retry>, JsError> {
    let step = |turn| if let Turn::Move(step) = turn { step } else { Move::Draw };
    let moves: Vec<Move> = arguments::moves(moves)?.into_iter().map(step).collect();
    let retry = solver::judge_retry(&arguments::link(link)?, &moves)?;
    let verdict = match retry.verdict {
        RetryVerdict::Good => "good",
        RetryVerdict::Unfinished => "unfinished",
        RetryVerdict::Worse => "worse",
    };
    Ok(Retry { verdict, chance: retry.chance, best: retry.best }.into_ts()?)
}

/// The game that hints play on a deal, as far as it has come.
#[derive(Serialize, Tsify)]
pub struct CoachProgress {
    /// Whether nothing useful is left to play.
    done: bool,
    /// From the deal.
    moves: String,
    won: bool,
    /// How many cards are up.
    founded: usize,
}

/// A deal played by following hints, a turn at a time. It shows the order of the stock. Call
/// `free()` to cancel it or when it is done.
#[wasm_bindgen]
pub struct CoachGame {
    game: solver::CoachGame,
}

#[wasm_bindgen]
impl CoachGame {
    /// Deals a link's cards. Its moves play no part.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
    ) -> Result<CoachGame, JsError> {
        Ok(CoachGame { game: solver::CoachGame::new(arguments::link(link)?.deal().start()) })
    }

    /// Plays one more turn.
    pub fn advance(&mut self) -> Result<Ts<CoachProgress>, JsError> {
        let done = !self.game.advance();
        let (position, moves) = (self.game.position(), write_moves(self.game.moves()));
        Ok(CoachProgress { done, moves, won: position.is_won(), founded: position.founded() }.into_ts()?)
    }
}
