//! The English beside each code.

use std::fmt::Display;

/// Empty without the `english` feature, which keeps the sentences out of the module.
pub fn english(reason: &impl Display) -> String {
    if cfg!(feature = "english") { reason.to_string() } else { String::new() }
}
