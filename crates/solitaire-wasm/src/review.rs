//! Reviews a game, judges a second try at a position, and finds where a game was lost.

use crate::arguments;
use crate::plan::{Mark, Plan};
use serde::Serialize;
use solitaire_core::{Move, Turn, write_moves};
use solitaire_solver::{self as solver, DEFAULT_MEMORY_BYTES, RetryVerdict};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How a game went, judged by what its player could know. Every chance is an estimate from 0 to 1.
#[derive(Serialize, Tsify)]
// Serde writes a step, which has a flattened field, as a map.
#[tsify(hashmap_as_object)]
pub struct Review {
    /// Whether the review is finished. Until then, its lists only grow.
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
}

/// The two parts of one move's change in chance.
#[derive(Serialize, Tsify)]
pub struct Change {
    /// The player's part, never above 0. For a draw, it is the cost of the moves left unplayed.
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
        });
        Review {
            done: reviewer.is_done(),
            chances: review.chances.clone(),
            changes: changes.collect(),
            offered: review.offered(),
            luck: review.luck(),
            cost: review.cost(),
            mistakes: mistakes.collect(),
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

/// What the solver knows of a game, with every card in view. Places are counted in moves played.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Bounds {
    /// Whether more searching would change nothing.
    done: bool,
    /// The last place from which a win is known.
    last_winnable: Option<usize>,
    /// The moves of that win.
    win: String,
    /// The first place that is proved lost. If it is `lastWinnable + 1`, that move lost the game.
    first_lost: Option<usize>,
}

/// A search for where a game was lost. It sees the order of the stock. Call `free()` to cancel it
/// or when it is done.
#[wasm_bindgen]
pub struct Hindsight {
    search: solver::HindsightSearch,
}

#[wasm_bindgen]
impl Hindsight {
    /// Prepares to search up to `positionsEach` positions from each of a dozen or so places in a link's game.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
        #[wasm_bindgen(js_name = positionsEach, unchecked_param_type = "number")] positions_each: &JsValue,
    ) -> Result<Hindsight, JsError> {
        let (link, positions) = (arguments::link(link)?, arguments::count(positions_each, "positionsEach")?);
        Ok(Hindsight { search: solver::HindsightSearch::new(&link, positions as u64, DEFAULT_MEMORY_BYTES) })
    }

    /// Searches this many more positions, or until one more place is settled.
    pub fn advance(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] positions: &JsValue,
    ) -> Result<Ts<Bounds>, JsError> {
        self.search.advance(arguments::count(positions, "positions")? as u64);
        let known = self.search.hindsight();
        let bounds = Bounds {
            done: self.search.is_done(),
            last_winnable: known.last_winnable,
            win: write_moves(&known.win),
            first_lost: known.first_lost,
        };
        Ok(bounds.into_ts()?)
    }
}
