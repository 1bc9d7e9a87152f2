//! The JavaScript API to [`solitaire_core`] and, with the `solver` feature, the solver.
//!
//! It converts and decides nothing. Deals, positions and moves cross the boundary as link text,
//! and a bad argument throws an `Error` that names the cause.

mod arguments;
mod catalogue;
#[cfg(feature = "solver")]
mod coach;
mod english;
#[cfg(feature = "solver")]
mod layouts;
mod link_problem;
mod links;
#[cfg(feature = "solver")]
mod plan;
#[cfg(feature = "solver")]
mod purpose;
mod refusal;
#[cfg(feature = "solver")]
mod review;
#[cfg(feature = "solver")]
mod solver;
mod table;
mod view;

use wasm_bindgen::prelude::*;

/// A quarter the size of the standard allocator, for the module that the page waits for.
#[cfg(all(target_family = "wasm", not(feature = "solver")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Nothing should panic. If a bug does, this puts its message on the console.
#[wasm_bindgen(start, skip_typescript)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}
