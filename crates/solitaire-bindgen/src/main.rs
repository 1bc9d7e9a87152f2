//! Turns a compiled `.wasm` file into an ES module with TypeScript types.
//!
//! The generator must be the very version of the `wasm-bindgen` library that the module was compiled with.
//! Building it in this workspace lets `Cargo.lock` see to that, which an installed `wasm-bindgen` would not.

use anyhow::{Result, bail, ensure};
use std::{fs, path::Path};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder, name] = arguments.as_slice() else {
        bail!("usage: solitaire-bindgen <input.wasm> <output folder> <module name>");
    };
    Bindgen::new()
        .input_bytes(name, without_reference_types(fs::read(input)?))
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    let module = Path::new(folder).join(format!("{name}.js"));
    Ok(fs::write(&module, guard_freed_objects(fs::read_to_string(&module)?)?)?)
}

/// Turns reference types off in the module's list of features, which is how the generator is told not to use them.
/// They crash Safari 15 to 16.3. No compiler flag is enough, because Rust's prebuilt standard library lists them.
fn without_reference_types(mut module: Vec<u8>) -> Vec<u8> {
    const ENABLED: &[u8] = b"+\x0freference-types";
    if let Some(sign) = module.windows(ENABLED.len()).rposition(|bytes| bytes == ENABLED) {
        module[sign] = b'-';
    }
    module
}

/// Makes any use of a freed object throw before it reaches WebAssembly. As generated, it throws from
/// inside, which leaks stack each time until the module is unusable.
fn guard_freed_objects(mut source: String) -> Result<String> {
    const FORGET_POINTER: &str = "this.__wbg_ptr = 0;";
    let classes: Vec<String> = source
        .lines()
        .filter_map(|line| Some(line.strip_prefix("export class ")?.split(' ').next()?.to_owned()))
        .collect();
    ensure!(source.matches(FORGET_POINTER).count() == classes.len(), "each class must be freed in one place");
    for class in classes {
        let throw = format!("throw new Error('this {class} has been freed');");
        let guard = format!("Object.defineProperty(this, '__wbg_ptr', {{ get() {{ {throw} }} }});");
        source = source.replacen(FORGET_POINTER, &guard, 1);
    }
    Ok(source)
}
