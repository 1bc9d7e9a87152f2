//! Reading and writing plain links, and fresh seeds for new ones.

use crate::arguments;
use crate::record::{Record, text};
use rand::{TryRng, rngs::SysRng};
use solitaire_core::{Deal, Link, Source};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A deal's canonical link, and its parts. */
export interface DealInfo {
    link: string;
    game: string;
    /** Absent when the link spells out the cards. */
    seed: string | undefined;
    /** A count, or "unlimited". */
    redeals: string;
    /** Present when the game starts from a position, and not from a deal. */
    fromPosition?: boolean;
}

/** A link's canonical text, its deal, and how many moves it has. */
export interface LinkInfo {
    link: string;
    deal: DealInfo;
    moves: number;
}
"#;

pub fn deal_info(deal: &Deal) -> Record {
    let seed = match deal.source() {
        Source::Seed(seed) => Some(text(seed)),
        Source::Cards(_) => None,
    };
    let info = Record::new()
        .text("link", deal)
        .with("game", deal.game().id)
        .with("seed", seed)
        .text("redeals", &deal.redeals());
    if deal.is_position() { info.with("fromPosition", true) } else { info }
}

/// Reads a link that is spelled as the engine writes it. Any other text gives `undefined`.
#[wasm_bindgen(js_name = readPlainLink, unchecked_return_type = "LinkInfo | undefined")]
pub fn read_plain_link(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<JsValue, JsError> {
    let info = |link: &Link| {
        Record::new()
            .text("link", link)
            .with("deal", deal_info(link.deal()))
            .count("moves", link.moves().len())
    };
    Ok(Link::from_plain(&arguments::text(text, "the link")?).as_ref().map(info).into())
}

/// The link to a deal. `redeals` is a count or "unlimited", for a game that offers them.
#[wasm_bindgen(js_name = dealLink)]
pub fn deal_link(
    #[wasm_bindgen(unchecked_param_type = "string")] game: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] seed: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] redeals: &JsValue,
) -> Result<String, JsError> {
    let (game, seed) = (arguments::text(game, "the game")?, arguments::text(seed, "the seed")?);
    let redeals = if redeals.is_undefined() { "0".into() } else { arguments::text(redeals, "redeals")? };
    Ok(arguments::link(&format!("game={game}&seed={seed}&redeals={redeals}").into())?.deal().to_string())
}

/// The link to the position after a link's first `count` moves, or all of them.
#[cfg(feature = "reader")]
#[wasm_bindgen(js_name = linkAfter)]
pub fn link_after(
    #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
) -> Result<String, JsError> {
    Ok(arguments::link(link)?.after(arguments::count(count, "the count")?).to_string())
}

/// `Table.stillInStock`, for a link's position.
#[cfg(feature = "reader")]
#[wasm_bindgen(js_name = stillInStock)]
pub fn still_in_stock(
    #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
) -> Result<Vec<String>, JsError> {
    let faces = solitaire_core::assist::still_in_stock(arguments::link(link)?.position());
    Ok(faces.iter().map(ToString::to_string).collect())
}

/// A fresh seed from the system's entropy, of at most nine digits so that it can be read aloud.
#[wasm_bindgen(js_name = randomSeed)]
pub fn random_seed() -> Result<String, JsError> {
    Ok((entropy()? % 1_000_000_000).to_string())
}

pub fn entropy() -> Result<u64, JsError> {
    SysRng.try_next_u64().map_err(|_| JsError::new("this system gives no random numbers"))
}
