//! Phrases and styles that the commands share. Printing through `anstream` drops the styles for a
//! pipe, and under `NO_COLOR`.

use anstyle::Style;
use solitaire_core::Link;

pub const BOLD: Style = Style::new().bold();

/// "1 move", "2 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A link's deal, and how far into it the position is.
pub fn title(link: &Link) -> String {
    match link.moves().len() {
        0 => link.deal().to_string(),
        moves => format!("{} after {}", link.deal(), counted(moves, "move")),
    }
}

/// An estimated chance: "46%".
pub fn percent(chance: f64) -> String {
    format!("{:.0}%", 100.0 * chance)
}
