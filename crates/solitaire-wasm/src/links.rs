//! Reading links, and fresh seeds for new ones.

use crate::arguments;
use rand::{TryRng, rngs::SysRng};
use serde::Serialize;
use solitaire_core::{Deal, LinkError, Opening, Source};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What some text asks for.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Reading {
    /// A game, with the choice of deal left open.
    Game { game: &'static str, redeals: Option<String> },
    /// A deal or a position. `link` is its canonical text, and `moves` counts its moves.
    Link { link: String, deal: DealInfo, moves: usize },
    /// Text with nothing of a link in it.
    Nothing { reason: String },
    /// A link that cannot be opened. If only a move is at fault, `goodPart` is the link up to it.
    Refused { reason: String, good_part: Option<String> },
}

/// A deal's canonical link, and its parts.
#[derive(Serialize, Tsify)]
pub struct DealInfo {
    link: String,
    game: &'static str,
    /// Absent when the link spells out the cards.
    seed: Option<String>,
    /// "0" to "12", or "unlimited".
    redeals: String,
}

impl From<&Deal> for DealInfo {
    fn from(deal: &Deal) -> DealInfo {
        let seed = match deal.source() {
            Source::Seed(seed) => Some(seed.to_string()),
            Source::Cards(_) => None,
        };
        DealInfo { link: deal.to_string(), game: deal.game().id, seed, redeals: deal.redeals().to_string() }
    }
}

/// Reads a link as a person might paste it. A bad link is a result here, not an exception.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<Ts<Reading>, JsError> {
    let reading = match arguments::text(text, "the link")?.parse() {
        Ok(Opening::Game(game, redeals)) => {
            Reading::Game { game: game.id, redeals: redeals.map(|redeals| redeals.to_string()) }
        }
        Ok(Opening::Link(link)) => {
            Reading::Link { link: link.to_string(), deal: link.deal().into(), moves: link.moves().len() }
        }
        Err(error @ LinkError::NotALink) => Reading::Nothing { reason: error.to_string() },
        Err(error) => {
            let good_part = match &error {
                LinkError::BadMove { good_part, .. } => Some(good_part.to_string()),
                _ => None,
            };
            Reading::Refused { reason: error.to_string(), good_part }
        }
    };
    Ok(reading.into_ts()?)
}

/// A fresh seed from the system's entropy, of at most nine digits so that it can be read aloud.
#[wasm_bindgen(js_name = randomSeed)]
pub fn random_seed() -> Result<String, JsError> {
    Ok((entropy()? % 1_000_000_000).to_string())
}

pub fn entropy() -> Result<u64, JsError> {
    SysRng.try_next_u64().map_err(|_| JsError::new("this system gives no random numbers"))
}
