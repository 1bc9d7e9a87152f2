//! Whether pasted text is meant as a link or as a layout.

use crate::{
    LayoutError, LayoutFormat, LayoutGame, LinkError, Opening, Position, Source, is_layout, read_layout,
    write_layout,
};

/// Whether `text` should be read as a layout of `game`, though `link` is what it comes to as a link.
/// A layout with a fault counts too, so that the fault can be named.
///
/// ```
/// use solitaire_core::{LayoutGame, is_meant_as_layout};
///
/// let is_layout = |text: &str| is_meant_as_layout(text, LayoutGame::Any, &text.parse());
/// assert!(is_layout("Game: Robie\nWaste: 5S") && is_layout("Game: Robie\nWaste: 5S 1X"));
/// assert!(!is_layout("https://example.org/#seed=42\nStock: 3C was the end of me"));
/// ```
pub fn is_meant_as_layout(text: &str, game: LayoutGame, link: &Result<Opening, LinkError>) -> bool {
    let written = |position: &Position| write_layout(position, LayoutFormat::Text);
    match (read_layout(text, game), link) {
        // A title may name the very same deal, whose number is worth keeping.
        (Ok(deal), Ok(Opening::Link(link))) if written(&deal.start()) == written(link.position()) => false,
        (Ok(deal), _) => is_layout(text) || deal.is_position(),
        (Err(LayoutError::NotALayout), _) => false,
        (Err(_), Err(LinkError::NotALink)) => true,
        // The cards of a link are no layout.
        (Err(_), Ok(Opening::Link(link))) => {
            is_layout(text) && matches!(link.deal().source(), Source::Seed(_))
        }
        (Err(_), _) => {
            !text.contains('=') || is_layout(text) && !text.to_ascii_lowercase().contains("cards=")
        }
    }
}
