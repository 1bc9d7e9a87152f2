//! Hints, dead ends, and the facts about a Robie deal.

use crate::{arguments, links, plan::Plan, purpose::Purpose};
use serde::Serialize;
use solitaire_core::{Redeals, write_moves};
use solitaire_solver::{Advice, robie};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What to play next.
#[derive(Serialize, Tsify)]
// Serde writes a step, which has a flattened field, as a map.
#[tsify(hashmap_as_object)]
pub struct Hint {
    /// Ends at the next draw at the latest. Empty when nothing useful is left.
    moves: String,
    /// A short phrase, such as "empties column 4".
    reason: String,
    /// The reason as a code with its arguments.
    purpose: Purpose,
    /// Every move through the next draw, or to the end once nothing is hidden. It starts with `moves`.
    plan: String,
    /// An estimate of how often following hints wins from here, from 0 to 1.
    chance: f64,
    /// That plan, then the next best distinct ones. Empty when nothing useful is left.
    plans: Vec<Plan>,
}

/// A hint from the cards that a player can see.
#[wasm_bindgen]
pub fn hint(#[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue) -> Result<Ts<Hint>, JsError> {
    let Advice { hint, chance, plans, .. } = solitaire_solver::advise(arguments::link(link)?.position());
    let hint = Hint {
        moves: write_moves(&hint.moves),
        reason: hint.reason,
        purpose: hint.purpose.into(),
        plan: write_moves(&hint.plan),
        chance,
        plans: plans.iter().map(Plan::from).collect(),
    };
    Ok(hint.into_ts()?)
}

/// Whether the stock is gone and an exhaustive search finds only pointless shuffles.
#[wasm_bindgen(js_name = isDeadEnd)]
pub fn is_dead_end(#[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue) -> Result<bool, JsError> {
    Ok(solitaire_solver::is_dead_end(arguments::link(link)?.position()))
}

/// How a Robie deal goes with the best play.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RobieReport {
    /// The fewest redeals with which the cards can be won.
    fewest_redeals: u8,
    /// The cards that can be put up with the deal's own redeals.
    best_score: usize,
    /// The share of all deals that put fewer up, from 0 to 1.
    beats: f64,
}

/// The facts about a link's deal, which must be of Robie.
#[wasm_bindgen(js_name = robieReport)]
pub fn robie_report(
    #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
) -> Result<Ts<RobieReport>, JsError> {
    let link = arguments::link(link)?;
    let deal = link.deal();
    let fewest_redeals = robie::fewest_redeals(deal)
        .ok_or_else(|| JsError::new("this is not a Robie deal with a known stock"))?;
    let best_score = robie::best_score(deal);
    let beats = robie::standing(deal.redeals(), best_score).fewer;
    Ok(RobieReport { fewest_redeals, best_score, beats }.into_ts()?)
}

/// The best play from a Robie position to the end of the game, won or lost. With an unknown stock there is none.
#[wasm_bindgen(js_name = robiePlayOut)]
pub fn robie_play_out(
    #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
) -> Result<String, JsError> {
    let link = arguments::link(link)?;
    if link.deal().game() != solitaire_core::Game::robie() {
        return Err(JsError::new("this is not a Robie deal"));
    }
    Ok(write_moves(&robie::play_out(link.position())))
}

/// The link to a fresh Robie deal, built to be winnable with these redeals: a count or "unlimited".
#[wasm_bindgen(js_name = winnableRobieDeal)]
pub fn winnable_robie_deal(
    #[wasm_bindgen(unchecked_param_type = "string")] redeals: &JsValue,
) -> Result<String, JsError> {
    let redeals = Redeals::from_text(&arguments::text(redeals, "redeals")?);
    let redeals = redeals.ok_or(solitaire_core::DealError::TooManyRedeals)?;
    Ok(robie::winnable_deal(redeals, links::entropy()?).to_string())
}
