//! Where in a layout's text its fault lies.

use super::letters::Letters;
use super::{LayoutError, MAX_LAYOUT_BYTES, cleaned_lines, raw_lines};
use crate::Card;
use crate::link::clean::clean;
use crate::link::values;
use std::ops::Range;

impl LayoutError {
    /// The bytes of the refused layout that are at fault, in order: the cards, or else their lines.
    ///
    /// ```
    /// # use solitaire_core::{LayoutGame, read_layout};
    /// let layout = "Game: Robie\nWaste: 5S 1X 7H";
    /// let faults = read_layout(layout, LayoutGame::Any).unwrap_err().faults(layout);
    /// assert_eq!(&layout[faults[0].clone()], "1X");
    /// ```
    pub fn faults(&self, layout: &str) -> Vec<Range<usize>> {
        if layout.len() > MAX_LAYOUT_BYTES {
            return Vec::new();
        }
        let letters = Letters::of(&cleaned_lines(layout));
        let range = |part: &str| {
            let start = part.as_ptr().addr() - layout.as_ptr().addr();
            start..start + part.len()
        };
        let mut ranges = Vec::new();
        for (_, text) in (1..).zip(raw_lines(layout)).filter(|&(line, _)| self.is_on(line)) {
            let words = text.split(|c: char| c.is_whitespace() || ",;:|\"[]".contains(c));
            let before = ranges.len();
            ranges.extend(words.filter(|word| self.blames(&letters.in_english(&clean(word)))).map(range));
            if ranges.len() == before {
                ranges.push(range(text.trim()));
            }
        }
        ranges
    }

    fn is_on(&self, wanted: usize) -> bool {
        match self {
            LayoutError::WrongCards { misfit, surplus, .. } => {
                misfit.is_some_and(|pile| pile.line == wanted)
                    || surplus.iter().any(|(_, lines)| lines.binary_search(&wanted).is_ok())
            }
            LayoutError::BadJson(line)
            | LayoutError::BadRedeals(line, _)
            | LayoutError::UnclearRedeals(line)
            | LayoutError::BadFoundations(line)
            | LayoutError::StrayCards(line)
            | LayoutError::BadCard { line, .. }
            | LayoutError::SuitFirst { line, .. }
            | LayoutError::DoesNotBuild { line, .. }
            | LayoutError::WrongStockCount { line, .. } => *line == wanted,
            _ => false,
        }
    }

    fn blames(&self, word: &str) -> bool {
        let holds = |card: &Card| values::cards(word).is_ok_and(|cards| cards.contains(card));
        match self {
            LayoutError::BadCard { text, .. } | LayoutError::SuitFirst { text, .. } => word == text,
            LayoutError::DoesNotBuild { card, .. } => holds(card),
            LayoutError::WrongCards { surplus, .. } => surplus.iter().any(|(card, _)| holds(card)),
            _ => false,
        }
    }
}
