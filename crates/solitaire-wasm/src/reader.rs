//! Links as people paste them, and as they share them.

use crate::arguments;
use crate::english::english;
use crate::link_problem::LinkProblem;
use crate::links::deal_info;
use crate::record::Record;
use serde::Serialize;
use solitaire_core::{Game, LinkError, Opening, Redeals};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What some text asks for.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Reading {
    /// A game, with the choice of deal left open.
    Game { game: &'static str, redeals: Option<String> },
    /// A deal or a position. `link` is its canonical text, and `moves` counts its moves.
    Link {
        link: String,
        #[tsify(type = "DealInfo")]
        deal: Record,
        moves: usize,
    },
    /// Text with nothing of a link in it.
    Nothing { reason: String, problem: LinkProblem },
    /// A link that cannot be opened. If only a move is at fault, `goodPart` is the link up to it.
    Refused { reason: String, problem: LinkProblem, good_part: Option<String> },
}

/// Reads a link as a person might paste it. A bad link is a result here, not an exception.
///
/// A number with no game, such as "No. 24", is a deal of `current`: a game's id, or the link of a
/// deal, which lends its redeals too. Without it, the game is Maria.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] current: &JsValue,
) -> Result<Ts<Reading>, JsError> {
    let (game, redeals) = playing(current)?;
    let reading = match Opening::read(&arguments::text(text, "the link")?, game, redeals) {
        Ok(Opening::Game(game, redeals)) => {
            Reading::Game { game: game.id, redeals: redeals.map(|redeals| redeals.to_string()) }
        }
        Ok(Opening::Link(link)) => {
            Reading::Link { link: link.to_string(), deal: deal_info(link.deal()), moves: link.moves().len() }
        }
        Err(error @ LinkError::NotALink) => {
            Reading::Nothing { reason: english(&error), problem: error.into() }
        }
        Err(error) => {
            let good_part = match &error {
                LinkError::BadMove { good_part, .. } => Some(good_part.to_string()),
                _ => None,
            };
            Reading::Refused { reason: english(&error), problem: error.into(), good_part }
        }
    };
    Ok(reading.into_ts()?)
}

/// The game and redeals that `current` names. Only text counts, since `texts.map(readLink)` passes an index.
pub fn playing(current: &JsValue) -> Result<(&'static Game, Redeals), JsError> {
    match current.as_string().map(|text| text.parse()) {
        None => Ok((Game::maria(), Redeals::NONE)),
        Some(Ok(Opening::Game(game, redeals))) => Ok((game, redeals.unwrap_or(Redeals::NONE))),
        Some(Ok(Opening::Link(link))) => Ok((link.deal().game(), link.deal().redeals())),
        Some(Err(_)) => Err(JsError::new("the current game must be an id or a link")),
    }
}

/// The value of a field that is no part of a deal, such as `lang`, from an address or a message.
#[wasm_bindgen(js_name = linkField)]
pub fn link_field(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue,
) -> Result<Option<String>, JsError> {
    Ok(solitaire_core::link_field(&arguments::text(text, "the link")?, &arguments::text(name, "the name")?))
}

/// The link to share, with about one character a move, or `undefined` if it could not be opened.
#[wasm_bindgen(js_name = shortLink)]
pub fn short_link(#[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue) -> Option<String> {
    arguments::link(link).ok()?.to_short()
}
