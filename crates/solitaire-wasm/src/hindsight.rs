//! Where a game was lost, and why an ending is.

use crate::arguments;
use crate::plan::Mark;
use crate::purpose::PileId;
use serde::Serialize;
use solitaire_core::write_moves;
use solitaire_solver::{self as solver, Conclusion, DEFAULT_MEMORY_BYTES};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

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
    /// What those two come to.
    #[tsify(type = r#""stillWinnable" | "neverWinnable" | "losingMove" | "lastWin" | "noWinFound""#)]
    conclusion: &'static str,
    /// What the losing move did, if one is proved.
    losing_move: Option<Mark>,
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
        let (conclusion, losing_move) = match self.search.conclusion() {
            Conclusion::StillWinnable => ("stillWinnable", None),
            Conclusion::NeverWinnable => ("neverWinnable", None),
            Conclusion::LosingMove(mark) => ("losingMove", Some(mark.into())),
            Conclusion::LastWin => ("lastWin", None),
            Conclusion::NoWinFound => ("noWinFound", None),
        };
        let bounds = Bounds {
            done: self.search.is_done(),
            last_winnable: known.last_winnable,
            win: write_moves(&known.win),
            first_lost: known.first_lost,
            conclusion,
            losing_move,
        };
        Ok(bounds.into_ts()?)
    }
}

/// A card that no line of play moves.
#[derive(Serialize, Tsify)]
pub struct Blockage {
    card: String,
    pile: PileId,
    /// How many cards it and those on it make.
    count: usize,
    /// The lowest card beneath it.
    buried: String,
}

/// Why a position whose stock is gone is lost, if one stuck card is found to be the cause.
#[wasm_bindgen]
pub fn blockage(
    #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
) -> Result<Option<Ts<Blockage>>, JsError> {
    let found = solver::blockage(arguments::link(link)?.position()).map(|found| Blockage {
        card: found.card.to_string(),
        pile: found.pile.to_string(),
        count: found.count,
        buried: found.buried.to_string(),
    });
    Ok(found.map(|blockage| blockage.into_ts()).transpose()?)
}
