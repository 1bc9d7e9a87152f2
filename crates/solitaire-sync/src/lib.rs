//! One player on several devices: which saved games outlast a merge, and the link that carries a game across.
//!
//! This is the page's `sync` module, which loads for an import or a transfer. `docs/maintainers/storage.md` gives the rules.

mod descent;
mod transfer;

use descent::{Meeting, Outcome};
use transfer::{Reading, Transfer, Written};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Decides which saves of one deal to keep.
#[wasm_bindgen]
pub fn reconcile(meeting: Ts<Meeting>) -> Result<Ts<Outcome>, JsError> {
    Ok(descent::reconcile(&meeting.to_rust()?).into_ts()?)
}

/// The link that carries a transfer. Throws if its game does not replay.
#[wasm_bindgen(js_name = writeTransfer)]
pub fn write_transfer(transfer: Ts<Transfer>) -> Result<Ts<Written>, JsError> {
    let written = transfer::write(&transfer.to_rust()?);
    Ok(written.ok_or_else(|| JsError::new("the game does not replay"))?.into_ts()?)
}

/// Reads such a link, as a person might paste it.
#[wasm_bindgen(js_name = readTransfer)]
pub fn read_transfer(text: &str) -> Result<Ts<Reading>, JsError> {
    Ok(transfer::read(text).into_ts()?)
}
