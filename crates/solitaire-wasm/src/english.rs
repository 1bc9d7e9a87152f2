//! The English beside each code.

use std::fmt::Display;
use wasm_bindgen::JsError;

/// Empty without the `english` feature, which keeps the sentences out of the module.
pub fn english(reason: &impl Display) -> String {
    if cfg!(feature = "english") { reason.to_string() } else { String::new() }
}

/// An `Error` with the [`english`] as its message.
pub fn error(reason: &impl Display) -> JsError {
    JsError::new(&english(reason))
}
