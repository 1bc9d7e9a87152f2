//! Solvitaire's JSON: an object of piles, each a list of cards with its top card last.

use super::LayoutError;
use super::midgame::tops_of_piles;
use super::sheet::{Label, Row, Sheet};
use crate::link::clean::clean;
use crate::link::text::excerpt;
use crate::link::values;
use crate::{DealtCard, Position};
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
        // In this format, a stock that is not listed is empty.
        let mut rows = vec![Row { label: Label::Stock, ..Row::default() }];
        for (name, value) in fields {
            match name.trim().to_ascii_lowercase().as_str() {
                COLUMNS => {
                    for (number, pile) in self.list(value)?.into_iter().enumerate() {
                        rows.push(self.row(pile, Label::Column(Some(number)))?);
                    }
                }
                "stock" => {
                    rows[0] = self.row(value, Label::Stock)?;
                    rows[0].cards.reverse();
                }
                "waste" if value.get() != "null" => rows.push(self.row(value, Label::Waste)?),
                "foundations" if value.get() != "null" => rows.push(self.foundations(value)?),
                _ => {}
            }
        }
        Ok(Sheet { rows, ..Sheet::default() })
    }

    /// The top cards, from one list of all their cards, or a list for each foundation.
    fn foundations(&self, value: &'a RawValue) -> Result<Row, LayoutError> {
        let piles = self.list(value)?;
        let is_nested = piles.iter().all(|pile| pile.get().starts_with('['));
        let mut cards = Vec::new();
        for pile in if is_nested { piles } else { vec![value] } {
            cards.extend(self.row(pile, Label::Foundations)?.cards);
        }
        let line = self.line(value.get());
        let cards = tops_of_piles(cards).ok_or(LayoutError::BadFoundations(line))?;
        Ok(Row { line, label: Label::Foundations, cards, ..Row::default() })
    }

    fn row(&self, pile: &'a RawValue, label: Label) -> Result<Row, LayoutError> {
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
            label,
            ..Row::default()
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
