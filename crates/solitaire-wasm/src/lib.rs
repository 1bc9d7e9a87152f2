//! The JavaScript API to [`solitaire_core`] and, with the `solver` feature, the solver.
//!
//! It holds no rules: it only converts. Deals, positions and moves cross the boundary as link text,
//! and a bad argument throws an `Error` that names the cause.

#![cfg_attr(not(feature = "solver"), allow(dead_code, reason = "a small module uses some of the helpers"))]

#[cfg(feature = "table")]
mod actions;
mod arguments;
#[cfg(feature = "table")]
mod catalogue;
#[cfg(feature = "solver")]
mod coach;
#[cfg(feature = "reader")]
mod draft;
mod english;
#[cfg(feature = "solver")]
mod hindsight;
#[cfg(feature = "reader")]
mod layouts;
#[cfg(feature = "reader")]
mod link_problem;
mod links;
#[cfg(all(feature = "reader", not(feature = "solver")))]
mod page;
#[cfg(feature = "solver")]
mod plan;
#[cfg(feature = "solver")]
mod purpose;
#[cfg(feature = "reader")]
mod reader;
mod record;
mod refusal;
#[cfg(feature = "solver")]
mod review;
#[cfg(feature = "solver")]
mod solver;
#[cfg(feature = "table")]
mod table;
#[cfg(feature = "reader")]
mod translate;
#[cfg(feature = "table")]
mod view;

/// A quarter the size of the standard allocator, for the modules that are built for size.
#[cfg(all(target_family = "wasm", not(feature = "solver")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Nothing should panic. If a bug does, this puts its message on the console.
#[cfg(feature = "solver")]
#[wasm_bindgen::prelude::wasm_bindgen(start, skip_typescript)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}
