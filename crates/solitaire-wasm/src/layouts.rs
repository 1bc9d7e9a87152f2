//! Deals and positions written out pile by pile. They are kept out of the module that the page loads first.

use crate::arguments;
use crate::english::english;
use crate::links::deal_info;
use crate::reader::playing;
use crate::record::Record;
use serde::Serialize;
use solitaire_core::{
    Card, DealError, Game, LayoutError, LayoutFormat, LayoutGame, MAX_LAYOUT_BYTES, Redeals,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a layout comes to.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum LayoutReading {
    /// A deal or a position, and its link.
    Link {
        link: String,
        #[tsify(type = "DealInfo")]
        deal: Record,
    },
    /// Text that lists no cards.
    Nothing { reason: String, problem: LayoutProblem },
    /// A layout with a fault.
    Refused { reason: String, problem: LayoutProblem },
}

/// Why a layout is refused. Lines count from 1, games are ids, and cards are faces, such as `TD`.
#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum LayoutProblem {
    TooLong {
        kib: usize,
    },
    NotALayout,
    BadJson {
        line: usize,
    },
    /// `text` quotes the layout, so show it as text, never as markup.
    BadCard {
        line: usize,
        text: String,
    },
    BadRedeals {
        line: usize,
        most: u8,
    },
    NoRedeals {
        line: usize,
        game: &'static str,
    },
    NoStock,
    UnclearRedeals {
        line: usize,
    },
    SuitFirst {
        line: usize,
        text: String,
    },
    FreeCell,
    WebPage,
    BadFoundations {
        line: usize,
    },
    /// Among numbered columns, the line has no number, or not the next one.
    StrayCards {
        line: usize,
    },
    /// No deal or move could have put `card` on `base`.
    DoesNotBuild {
        game: &'static str,
        line: usize,
        card: String,
        base: String,
    },
    /// Fewer cards are face up than the game deals.
    TooFewCards {
        game: &'static str,
        given: usize,
        needed: usize,
    },
    WrongStockCount {
        line: usize,
        stated: usize,
        unlisted: usize,
    },
    /// Each of the games is laid out so. Read it again with one of them as `game`.
    UnclearGame {
        games: Vec<&'static str>,
    },
    WrongColumns {
        game: &'static str,
        given: usize,
        needed: usize,
    },
    WrongCards {
        game: &'static str,
        misfit: Option<Misfit>,
        missing: Vec<String>,
        surplus: Vec<Copies>,
    },
}

/// The first pile with too many or too few cards.
#[derive(Serialize, Tsify)]
pub struct Misfit {
    line: usize,
    given: usize,
    needed: usize,
}

/// A card that is there too often, with the line of each copy.
#[derive(Serialize, Tsify)]
pub struct Copies {
    card: String,
    lines: Vec<usize>,
}

impl From<LayoutError> for LayoutProblem {
    fn from(error: LayoutError) -> Self {
        match error {
            LayoutError::TooLong => Self::TooLong { kib: MAX_LAYOUT_BYTES / 1024 },
            LayoutError::BadJson(line) => Self::BadJson { line },
            LayoutError::BadCard { line, text } => Self::BadCard { line, text },
            LayoutError::BadRedeals(line, DealError::NoRedeals(game)) => {
                Self::NoRedeals { line, game: game.id }
            }
            LayoutError::BadRedeals(line, _) => Self::BadRedeals { line, most: Redeals::MOST },
            LayoutError::NoStock => Self::NoStock,
            LayoutError::UnclearRedeals(line) => Self::UnclearRedeals { line },
            LayoutError::SuitFirst { line, text } => Self::SuitFirst { line, text },
            LayoutError::FreeCell => Self::FreeCell,
            LayoutError::WebPage => Self::WebPage,
            LayoutError::BadFoundations(line) => Self::BadFoundations { line },
            LayoutError::StrayCards(line) => Self::StrayCards { line },
            LayoutError::DoesNotBuild { game, line, card, base } => {
                Self::DoesNotBuild { game: game.id, line, card: card.to_string(), base: base.to_string() }
            }
            LayoutError::TooFewCards { game, given } => {
                Self::TooFewCards { game: game.id, given, needed: game.columns * game.rows }
            }
            LayoutError::WrongStockCount { line, stated, unlisted } => {
                Self::WrongStockCount { line, stated, unlisted }
            }
            LayoutError::UnclearGame(games) => {
                Self::UnclearGame { games: games.iter().map(|game| game.id).collect() }
            }
            LayoutError::WrongColumns { game, given } => {
                Self::WrongColumns { game: game.id, given, needed: game.columns }
            }
            LayoutError::WrongCards { game, misfit, missing, surplus } => Self::WrongCards {
                game: game.id,
                misfit: misfit.map(|pile| Misfit { line: pile.line, given: pile.given, needed: pile.needed }),
                missing: missing.iter().map(Card::to_string).collect(),
                surplus: surplus
                    .into_iter()
                    .map(|(card, lines)| Copies { card: card.to_string(), lines })
                    .collect(),
            },
            _ => Self::NotALayout,
        }
    }
}

/// Reads the layout of a deal or a position. A bad layout is a result here, not an exception.
///
/// It is read as `game`, an id, if that is given. Otherwise its title and its shape decide, and
/// then `current`, which is as for `readLink`.
#[wasm_bindgen(js_name = readLayout)]
pub fn read_layout(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] game: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] current: &JsValue,
) -> Result<Ts<LayoutReading>, JsError> {
    let wanted = wanted(game, current)?;
    let reading = match solitaire_core::read_layout(&arguments::text(text, "the layout")?, wanted) {
        Ok(deal) => LayoutReading::Link { link: deal.to_string(), deal: deal_info(&deal) },
        Err(error @ LayoutError::NotALayout) => {
            LayoutReading::Nothing { reason: english(&error), problem: error.into() }
        }
        Err(error) => LayoutReading::Refused { reason: english(&error), problem: error.into() },
    };
    Ok(reading.into_ts()?)
}

/// Where `readLayout` finds fault with the text: the start and the end of each place, as indices of the string.
#[wasm_bindgen(js_name = layoutFaults)]
pub fn layout_faults(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] game: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] current: &JsValue,
) -> Result<Vec<usize>, JsError> {
    let text = arguments::text(text, "the layout")?;
    let Err(error) = solitaire_core::read_layout(&text, wanted(game, current)?) else {
        return Ok(Vec::new());
    };
    let (mut last, mut index) = (0, 0);
    let mut index_of = |byte: usize| {
        index += text[std::mem::replace(&mut last, byte)..byte].encode_utf16().count();
        index
    };
    Ok(error
        .faults(&text)
        .into_iter()
        .flat_map(|fault| [index_of(fault.start), index_of(fault.end)])
        .collect())
}

pub fn wanted(game: &JsValue, current: &JsValue) -> Result<LayoutGame, JsError> {
    Ok(if game.is_undefined() {
        LayoutGame::Likely(playing(current)?.0)
    } else {
        LayoutGame::Exactly(game_with_id(game)?)
    })
}

pub fn game_with_id(id: &JsValue) -> Result<&'static Game, JsError> {
    Game::find(&arguments::text(id, "the game")?).ok_or_else(|| JsError::new("no game has this id"))
}

/// Whether the text lists so many cards that it is meant as a layout, whatever link its title holds.
#[wasm_bindgen(js_name = isLayout)]
pub fn is_layout(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result<bool, JsError> {
    Ok(solitaire_core::is_layout(&arguments::text(text, "the layout")?))
}

/// A link's position as a layout, hidden cards included. Throws if Solvitaire would misread it.
#[wasm_bindgen(js_name = writeLayout)]
pub fn write_layout(
    #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
    #[wasm_bindgen(unchecked_param_type = r#""text" | "solvitaire""#)] format: &JsValue,
) -> Result<String, JsError> {
    let format = match arguments::text(format, "the format")?.as_str() {
        "text" => LayoutFormat::Text,
        "solvitaire" => LayoutFormat::Solvitaire,
        _ => return Err(JsError::new("the format must be text or solvitaire")),
    };
    let link = arguments::link(link)?;
    format.check(link.position()).map_err(|cause| JsError::new(&english(&cause)))?;
    Ok(solitaire_core::write_layout(link.position(), format))
}
