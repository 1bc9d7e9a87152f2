//! The link reader's files can be read one after another: none needs, in turn, a file that needs it.

use std::collections::BTreeMap;
use std::fs;

/// The code of each file in `src/link`, without its comments.
fn modules() -> BTreeMap<String, String> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/link")).unwrap();
    let module = |path: std::path::PathBuf| {
        let source = fs::read_to_string(&path).unwrap();
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        (path.file_stem().unwrap().to_str().unwrap().to_owned(), code)
    };
    files.map(|file| module(file.unwrap().path())).collect()
}

fn identifiers(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Whether the code names the module in a path from `super` or `crate`, or an item that `mod.rs` takes from it.
fn imports(code: &str, module: &str, mod_rs: &str) -> bool {
    let exported = mod_rs.split(';').filter_map(|line| line.strip_prefix(&format!("pub use {module}::")));
    let names: Vec<&str> = exported.flat_map(identifiers).chain([module]).collect();
    ["super::", "crate::"].iter().flat_map(|root| code.split(root).skip(1)).any(|rest| {
        let path = rest.split([';', '(', ')']).next().unwrap();
        identifiers(path).any(|word| names.contains(&word))
    })
}

#[test]
fn the_imports_form_no_circle() {
    let mut left = modules();
    let mod_rs = left.remove("mod").unwrap();
    assert!(imports(&left["opening"], "canonical", &mod_rs) && imports(&left["opening"], "tokens", &mod_rs));
    while !left.is_empty() {
        let is_leaf = |name: &&String| {
            !left.keys().any(|other| other != *name && imports(&left[*name], other, &mod_rs))
        };
        let Some(leaf) = left.keys().find(is_leaf).cloned() else {
            panic!("there is a circle of imports among {:?}", left.keys());
        };
        left.remove(&leaf);
    }
}
