//! Solvitaire's JSON: an object of piles, each a list of cards with its top card last.

use super::LayoutError;
use super::sheet::{Row, Sheet};
use crate::link::clean::clean;
use crate::link::text::excerpt;
use crate::link::values;
use crate::{DealtCard, Position, Suit};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

const COLUMNS: &str = "tableau piles";

/// Reads the first object, whatever stands around it. There is none in a layout that is not JSON.
pub(super) fn read(lines: &[String]) -> Option<Result<Sheet, LayoutError>> {
    let text = lines.join("\n").replace(['“', '”', '„'], "\"");
    let start = text.find('{').filter(|&start| text[start + 1..].trim_start().starts_with('"'))?;
    let line_starts = text.match_indices('\n').map(|(at, _)| at + 1).collect();
    Some(Json { text: &text, line_starts }.sheet(&text[start..]))
}

/// Values are kept as slices of the text, so that each knows its line.
struct Json<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
}

impl<'a> Json<'a> {
    fn sheet(&self, object: &'a str) -> Result<Sheet, LayoutError> {
        let fields =
            serde_json::Deserializer::from_str(object).into_iter::<BTreeMap<String, &RawValue>>().next();
        let fields = fields.ok_or(LayoutError::NotALayout)?;
        let fields =
            fields.map_err(|error| LayoutError::BadJson(self.line(object) + error.line().max(1) - 1))?;
        let mut sheet = Sheet::default();
        for (name, value) in fields {
            match name.trim().to_ascii_lowercase().as_str() {
                COLUMNS => {
                    sheet.columns =
                        self.list(value)?.into_iter().map(|pile| self.row(pile)).collect::<Result<_, _>>()?
                }
                "stock" => sheet.stock.insert(self.row(value)?).cards.reverse(),
                // Either may be a list of lists, so any suit in it stands for a card.
                "waste" | "foundations" if value.get().contains(|c| Suit::from_sign(c).is_some()) => {
                    sheet.played_at = Some(self.line(value.get()));
                }
                _ => {}
            }
        }
        Ok(sheet)
    }

    fn row(&self, pile: &'a RawValue) -> Result<Row, LayoutError> {
        let card = |value: &RawValue| {
            let line = self.line(value.get());
            let text: String = serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().into());
            let text = clean(&text);
            match values::cards(&text).as_deref() {
                Ok(&[card]) => Ok((card, line)),
                _ => Err(LayoutError::BadCard { line, text: excerpt(&text) }),
            }
        };
        Ok(Row {
            line: self.line(pile.get()),
            cards: self.list(pile)?.into_iter().map(card).collect::<Result<_, _>>()?,
        })
    }

    fn list(&self, value: &'a RawValue) -> Result<Vec<&'a RawValue>, LayoutError> {
        serde_json::from_str(value.get()).map_err(|_| LayoutError::BadJson(self.line(value.get())))
    }

    /// The line on which a slice of the text starts.
    fn line(&self, slice: &str) -> usize {
        let offset = slice.as_ptr().addr() - self.text.as_ptr().addr();
        1 + self.line_starts.partition_point(|&start| start <= offset)
    }
}

pub(super) fn write(position: &Position) -> String {
    let list = |cards: &[DealtCard]| {
        let quoted: Vec<_> =
            cards.iter().map(|card| format!("\"{}\"", card.face).replace('T', "10")).collect();
        format!("[{}]", quoted.join(", "))
    };
    let mut fields = Vec::new();
    if !position.columns().is_empty() {
        let columns: Vec<_> = position.columns().iter().map(|column| list(column)).collect();
        fields.push(format!("\"{COLUMNS}\": [\n    {}\n  ]", columns.join(",\n    ")));
    }
    fields.push(format!("\"stock\": {}", list(position.stock())));
    for (name, cards) in [("waste", position.waste()), ("foundations", &position.foundations().concat())] {
        if !cards.is_empty() {
            fields.push(format!("\"{name}\": {}", list(cards)));
        }
    }
    format!("{{\n  {}\n}}\n", fields.join(",\n  "))
}
