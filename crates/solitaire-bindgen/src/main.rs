//! Turns a compiled `.wasm` file into an ES module with TypeScript types.
//!
//! The generator must be the very version of the `wasm-bindgen` library that the module was compiled with.
//! Building it in this workspace lets `Cargo.lock` see to that, which an installed `wasm-bindgen` would not.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder, name] = arguments.as_slice() else {
        bail!("usage: solitaire-bindgen <input.wasm> <output folder> <module name>");
    };
    Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
