//! Layouts: a deal or a position written out pile by pile, as people and other programs write one.
//!
//! `letters` puts the cards into English. `lines` and `solvitaire` each read one format into a `sheet`,
//! which `fresh` checks as a deal, or else `midgame` as a position.

mod error;
mod faults;
mod fresh;
mod letters;
mod lines;
mod midgame;
mod piles;
mod sheet;
mod solvitaire;

pub use error::{ExportError, LayoutError, Misfit};

use crate::link::clean::clean;
use crate::link::text::{excerpt, is_web_page};
use crate::{Deal, Game, MAX_LINK_BYTES, Position};
use letters::Letters;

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

impl LayoutFormat {
    /// Whether the format's own program would read this position as it is.
    pub fn check(self, position: &Position) -> Result<(), ExportError> {
        let mut suits = position.foundations().chunks(position.game().decks);
        match suits.find_map(|piles| piles.get(1)?.first()) {
            _ if self == LayoutFormat::Text => Ok(()),
            Some(ace) => Err(ExportError::TwoFoundations(ace.face.suit)),
            None if position.is_stock_unknown() => Err(ExportError::UnknownStock),
            None => Ok(()),
        }
    }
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

/// Reads the layout of a deal, or of a position, whose stock may be left out.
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
    let lines = english_lines(layout);
    if let Some((line, card)) = letters::suit_first(&lines).filter(|_| !is_web_page(layout)) {
        return Err(LayoutError::SuitFirst { line, text: excerpt(card) });
    }
    let sheet = solvitaire::read(&lines).unwrap_or_else(|| lines::read(&lines));
    let deal = sheet.and_then(|sheet| sheet.deal(game));
    deal.map_err(|fault| match fault {
        _ if is_web_page(layout) => LayoutError::WebPage,
        _ if lines.iter().any(|line| line.to_ascii_lowercase().starts_with("freecells:")) => {
            LayoutError::FreeCell
        }
        _ => fault,
    })
}

/// Whether the text lists so many cards that it is meant as a layout, even if it has faults, and
/// whatever link or deal's number its title holds.
pub fn is_layout(text: &str) -> bool {
    if text.len() > MAX_LAYOUT_BYTES {
        return false;
    }
    let lines = english_lines(text);
    let cards: usize = lines.iter().map(|line| lines::card_count(line)).sum();
    cards >= FEWEST_CARDS || letters::suit_first(&lines).is_some()
}

fn raw_lines(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |c| matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    text.split("\r\n").flat_map(move |part| part.split(is_break))
}

fn cleaned_lines(text: &str) -> Vec<String> {
    raw_lines(text).map(clean).collect()
}

fn english_lines(text: &str) -> Vec<String> {
    let lines = cleaned_lines(text);
    let letters = Letters::of(&lines);
    lines.iter().map(|line| letters.in_english(line)).collect()
}

/// Writes any position, with its hidden cards. For another program, call [`LayoutFormat::check`] first.
pub fn write_layout(position: &Position, format: LayoutFormat) -> String {
    match format {
        LayoutFormat::Text => lines::write(position),
        LayoutFormat::Solvitaire => solvitaire::write(position),
    }
}
