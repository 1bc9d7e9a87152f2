//! Questions about the text of a table's `actions()` that need no replay.

use crate::arguments;
use solitaire_core::SavedActions;
use wasm_bindgen::prelude::*;

/// How many actions there are.
#[wasm_bindgen(js_name = countActions)]
pub fn count_actions(
    #[wasm_bindgen(unchecked_param_type = "string")] actions: &JsValue,
) -> Result<usize, JsError> {
    Ok(SavedActions(&arguments::text(actions, "the actions")?).count())
}

/// How many restarts there are among the first `cursor` actions, or all of them.
#[wasm_bindgen(js_name = countRestarts)]
pub fn count_restarts(
    #[wasm_bindgen(unchecked_param_type = "string")] actions: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] cursor: &JsValue,
) -> Result<usize, JsError> {
    let cursor = cursor.as_f64().map_or(usize::MAX, |cursor| cursor as usize);
    Ok(SavedActions(&arguments::text(actions, "the actions")?).restarts(cursor))
}

/// The text of the first `count` actions, or all of them.
#[wasm_bindgen(js_name = firstActions)]
pub fn first_actions(
    #[wasm_bindgen(unchecked_param_type = "string")] actions: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
) -> Result<String, JsError> {
    let count = arguments::count(count, "the count")?;
    Ok(SavedActions(&arguments::text(actions, "the actions")?).first(count).into())
}
