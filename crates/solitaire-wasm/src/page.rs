//! What the page's `reader` module has and the engine's API does not.

use crate::{arguments, layouts::wanted, reader::playing};
use solitaire_core::{Opening, is_meant_as_layout, write_moves};
use wasm_bindgen::prelude::*;

/// Whether pasted text is for `readLayout`, whose arguments these are, and not for `readLink`.
#[wasm_bindgen(js_name = isMeantAsLayout)]
pub fn means_layout(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "string | undefined")] game: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] current: &JsValue,
) -> Result<bool, JsError> {
    let (playing, redeals) = playing(current)?;
    Ok(is_meant_as_layout(text, wanted(game, current)?, &Opening::read(text, playing, redeals)))
}

/// What searches have found out.
#[wasm_bindgen]
#[derive(Default)]
pub struct Verdicts(solitaire_core::Verdicts);

#[wasm_bindgen]
impl Verdicts {
    /// Knows nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Verdicts {
        Verdicts::default()
    }

    /// Remembers a link to a won game.
    #[wasm_bindgen(js_name = addWin)]
    pub fn add_win(&mut self, link: &str) -> Result<(), JsError> {
        arguments::link(&link.into()).map(|link| self.0.add_win(link))
    }

    /// Remembers that a link's position is proved lost.
    #[wasm_bindgen(js_name = addLoss)]
    pub fn add_loss(&mut self, link: &str) -> Result<(), JsError> {
        arguments::link(&link.into()).map(|link| self.0.add_loss(link))
    }

    /// The rest of a known win, if a link's position is on its way.
    #[wasm_bindgen(js_name = winFrom)]
    pub fn win_from(&self, link: &str) -> Result<Option<String>, JsError> {
        Ok(self.0.win_from(&arguments::link(&link.into())?).map(|moves| write_moves(&moves)))
    }

    /// Whether a link's moves pass through a position that is proved lost.
    #[wasm_bindgen(js_name = isLost)]
    pub fn is_lost(&self, link: &str) -> Result<bool, JsError> {
        Ok(self.0.is_lost(&arguments::link(&link.into())?))
    }
}
