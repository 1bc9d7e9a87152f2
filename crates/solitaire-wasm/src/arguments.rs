//! Checks what JavaScript passes in. Typed parameters would not: they turn NaN into 0, wrap
//! large numbers, and read memory at random when a string is not one.

use crate::english::error;
use solitaire_core::{Link, NotationError, Pile};
use std::str::FromStr;
use wasm_bindgen::prelude::*;

pub fn text(value: &JsValue, name: &str) -> Result<String, JsError> {
    value.as_string().ok_or_else(|| error(&format_args!("{name} must be a string")))
}

pub fn flag(value: &JsValue, name: &str) -> Result<bool, JsError> {
    value.as_bool().ok_or_else(|| error(&format_args!("{name} must be true or false")))
}

pub fn count(value: &JsValue, name: &str) -> Result<usize, JsError> {
    let whole = value.as_f64().filter(|&number| f64::from(number as u32) == number);
    let fault = || error(&format_args!("{name} must be a whole number from 0 to {}", u32::MAX));
    whole.map(|number| number as usize).ok_or_else(fault)
}

pub fn link(value: &JsValue) -> Result<Link, JsError> {
    let text = text(value, "the link")?;
    if cfg!(feature = "reader") {
        text.parse().map_err(|fault| error(&fault))
    } else {
        Link::from_plain(&text).ok_or_else(|| JsError::new("this is not a plain link"))
    }
}

pub fn pile(value: &JsValue) -> Result<Pile, JsError> {
    let name = text(value, "a pile")?;
    name.parse().map_err(|_| error(&format_args!("“{name}” is not a pile: piles look like s, w, f1 or t3")))
}

/// Reads each as a `Move` or a `Turn`.
pub fn moves<T: FromStr<Err = NotationError>>(value: &JsValue) -> Result<Vec<T>, JsError> {
    let mut moves = Vec::new();
    for step in text(value, "the moves")?.split('.').filter(|step| !step.is_empty()) {
        let fault = |cause| error(&format_args!("“{step}” is not a move: {cause}"));
        moves.push(step.parse().map_err(fault)?);
    }
    Ok(moves)
}
