//! Layouts: a deal written out pile by pile, as people and other programs write one.
//!
//! `lines` and `solvitaire` each read and write one format. `sheet` checks what either has read
//! against the games.

mod error;
mod lines;
mod piles;
mod sheet;
mod solvitaire;

pub use error::{LayoutError, Misfit};

use crate::link::clean::clean;
use crate::{Deal, Game, MAX_LINK_BYTES, Position};

/// The longest layout that is read, in bytes.
pub const MAX_LAYOUT_BYTES: usize = MAX_LINK_BYTES;

/// Half a deck, which is more than a message about a deal would list.
const FEWEST_CARDS: usize = 26;

/// A way to write a layout. Reading tells them apart by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LayoutFormat {
    /// A column a line, bottom card first, and a `Stock:` line, next card first.
    Text,
    /// The JSON of the solver Solvitaire, whose stock is drawn from its end.
    Solvitaire,
}

/// Which game a layout is to be read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutGame {
    /// The one that the layout names, or else the only one with its shape.
    Any,
    /// As `Any`, but this one where the layout leaves it open.
    Likely(&'static Game),
    /// This one, whatever the layout says.
    Exactly(&'static Game),
}

/// Reads the layout of a deal before its first move.
///
/// ```
/// use solitaire_core::{Deal, Game, LayoutFormat, LayoutGame, read_layout, write_layout};
///
/// let start = Deal::from_seed(Game::maria(), 42).start();
/// let text = write_layout(&start, LayoutFormat::Text);
/// assert!(text.starts_with("Game: Maria\n9D 5H 9S 3C\n8D TS 2D 4H\n"));
/// assert_eq!(read_layout(&text, LayoutGame::Any)?.start(), start);
/// # Ok::<(), solitaire_core::LayoutError>(())
/// ```
pub fn read_layout(layout: &str, game: LayoutGame) -> Result<Deal, LayoutError> {
    if layout.len() > MAX_LAYOUT_BYTES {
        return Err(LayoutError::TooLong);
    }
    let lines = cleaned_lines(layout);
    let sheet = match solvitaire::read(&lines) {
        Some(sheet) => sheet?,
        None => lines::read(&lines, game)?,
    };
    sheet.deal(game)
}

/// Whether the text lists so many cards that it is meant as a layout, even if it has faults, and
/// whatever link or deal's number its title holds.
pub fn is_layout(text: &str) -> bool {
    text.len() <= MAX_LAYOUT_BYTES
        && cleaned_lines(text).iter().map(|line| lines::card_count(line)).sum::<usize>() >= FEWEST_CARDS
}

fn cleaned_lines(text: &str) -> Vec<String> {
    let is_break = |c| matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    text.replace("\r\n", "\n").split(is_break).map(clean).collect()
}

/// Writes any position, with its hidden cards. Only one before the first move can be read back.
pub fn write_layout(position: &Position, format: LayoutFormat) -> String {
    match format {
        LayoutFormat::Text => lines::write(position),
        LayoutFormat::Solvitaire => solvitaire::write(position),
    }
}
