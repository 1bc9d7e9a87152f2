//! A position that is entered a card at a time. A draft crosses the boundary as the link to that position.

use crate::arguments;
use crate::layouts::game_with_id;
use serde::Serialize;
use solitaire_core::{Card, Draft, Pile, Redeals, Slip};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The face-up cards of a position. All the others are in the stock.
#[derive(Serialize, Tsify)]
pub struct DraftView {
    /// The game that starts here, with the stock's order unknown.
    link: String,
    /// The foundations as one, the waste, then the columns.
    places: Vec<Place>,
    /// How many more cards must be entered, since the stock is never larger than it was dealt.
    shortfall: usize,
}

/// A place that takes cards.
#[derive(Serialize, Tsify)]
pub struct Place {
    /// `f1` stands for all the foundations.
    #[tsify(type = r#""w" | `f${number}` | `t${number}`"#)]
    id: String,
    /// Faces, bottom first. For the foundations, their top cards.
    cards: Vec<String>,
    /// The indices of the cards that no deal or move could have put there.
    unbuilt: Vec<usize>,
}

/// What came of entering a card.
#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Entry {
    Entered {
        link: String,
    },
    /// Every copy of this card is on the table. On a foundation, it may be one beneath the card entered.
    NoneLeft {
        card: String,
    },
    /// Every foundation of the card's suit has a top card.
    NoFoundationLeft {
        card: String,
    },
}

fn draft(link: &JsValue) -> Result<Draft, JsError> {
    Ok(Draft::of(arguments::link(link)?.position()))
}

/// What a player can see of a link's position, as a draft.
#[wasm_bindgen(js_name = readDraft)]
pub fn read_draft(
    #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
) -> Result<Ts<DraftView>, JsError> {
    let draft = draft(link)?;
    let place = |pile: Pile| Place {
        id: pile.to_string(),
        cards: draft.cards(pile).iter().map(Card::to_string).collect(),
        unbuilt: draft
            .unbuilt()
            .filter(|&(column, _)| pile == Pile::Column(column))
            .map(|(_, at)| at)
            .collect(),
    };
    let places = draft.piles().map(place).collect();
    Ok(DraftView { link: draft.deal().to_string(), places, shortfall: draft.shortfall() }.into_ts()?)
}

/// The link to a bare table of a game or, with `link`, to as many of that position's cards as the game has room for.
#[wasm_bindgen(js_name = newDraft)]
pub fn new_draft(
    #[wasm_bindgen(unchecked_param_type = "string")] game: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] redeals: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] link: &JsValue,
) -> Result<String, JsError> {
    let redeals = Redeals::from_text(&arguments::text(redeals, "redeals")?);
    let (game, redeals) = (game_with_id(game)?, redeals.ok_or(solitaire_core::DealError::TooManyRedeals)?);
    let draft =
        if link.is_undefined() { Draft::new(game, redeals) } else { draft(link)?.in_game(game, redeals) };
    Ok(draft.deal().to_string())
}

/// Puts a card into a pile, above its first `at` cards. On a foundation, it brings the cards beneath it.
#[wasm_bindgen(js_name = enterCard)]
pub fn enter_card(
    #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] pile: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] at: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] face: &JsValue,
) -> Result<Ts<Entry>, JsError> {
    let card = Card::from_text(&arguments::text(face, "the card")?);
    let card = card.ok_or_else(|| JsError::new("cards look like AS or TD"))?;
    let mut draft = draft(link)?;
    let entry = match draft.insert(arguments::pile(pile)?, arguments::count(at, "the place")?, card) {
        Ok(()) => Entry::Entered { link: draft.deal().to_string() },
        Err(Slip::NoneLeft(card)) => Entry::NoneLeft { card: card.to_string() },
        Err(Slip::NoFoundationLeft(card)) => Entry::NoFoundationLeft { card: card.to_string() },
        Err(slip) => return Err(slip.into()),
    };
    Ok(entry.into_ts()?)
}

/// The link without the card above a pile's first `at` cards.
#[wasm_bindgen(js_name = removeCard)]
pub fn remove_card(
    #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] pile: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] at: &JsValue,
) -> Result<String, JsError> {
    let mut draft = draft(link)?;
    draft.remove(arguments::pile(pile)?, arguments::count(at, "the place")?)?;
    Ok(draft.deal().to_string())
}
