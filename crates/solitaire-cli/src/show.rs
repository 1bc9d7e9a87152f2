//! What `show` says about a link.

use crate::words::{BOLD, counted, title};
use anstyle::{AnsiColor, Style};
use serde::{Serialize, Serializer};
use solitaire_core::{Colour, DealtCard, Link, Move};
use std::fmt;

pub struct Table(Link);

impl Table {
    pub fn of(link: &Link) -> Table {
        Table(link.clone())
    }

    fn legal(&self) -> Vec<String> {
        self.0.position().legal_moves().iter().map(Move::to_string).collect()
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields {
            link: String,
            status: String,
            tableau: Vec<String>,
            stock: String,
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            stock_unknown: bool,
            waste: String,
            founded: usize,
            legal: Vec<String>,
        }
        let position = self.0.position();
        let mut piles = position.to_piles();
        if position.is_stock_unknown() {
            piles.stock.sort_unstable();
        }
        let joined = |cards: &Vec<_>| cards.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        let fields = Fields {
            link: self.0.to_string(),
            status: position.status().to_string(),
            tableau: piles.columns.iter().map(joined).collect(),
            stock: joined(&piles.stock),
            stock_unknown: position.is_stock_unknown(),
            waste: joined(&piles.waste),
            founded: position.founded(),
            legal: self.legal(),
        };
        fields.serialize(serializer)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = self.0.position();
        writeln!(f, "{}: {BOLD}{}{BOLD:#}\n", title(&self.0), position.status())?;

        let tops = position.foundations().iter().map(|pile| pile.last().map_or("--".into(), painted));
        write_row(f, "foundations", tops.collect())?;
        write!(f, "{:LABEL$}{}", "stock", counted(position.stock().len(), "card"))?;
        if position.is_stock_unknown() {
            f.write_str(", order unknown")?;
        }
        if position.game().offers_redeals {
            write!(f, ", redeals left: {}", position.redeals_left())?;
        }
        writeln!(f)?;
        write_row(f, "waste", position.waste().iter().map(painted).collect())?;
        for (number, column) in (1..).zip(position.columns()) {
            let gap = if number == 1 { "\n" } else { "" };
            f.write_str(gap)?;
            write_row(f, &format!("t{number}"), column.iter().map(painted).collect())?;
        }
        let legal = self.legal();
        write!(f, "\n{:LABEL$}{}", "legal", if legal.is_empty() { "none".into() } else { legal.join(" ") })
    }
}

/// The width of a row's label.
const LABEL: usize = 13;

/// Writes a pile with its top card last, on as many lines as it needs.
fn write_row(f: &mut fmt::Formatter<'_>, mut label: &str, cards: Vec<String>) -> fmt::Result {
    const CARDS_A_LINE: usize = 22;
    if cards.is_empty() {
        return writeln!(f, "{label:LABEL$}--");
    }
    cards
        .chunks(CARDS_A_LINE)
        .try_for_each(|line| writeln!(f, "{:LABEL$}{}", std::mem::take(&mut label), line.join(" ")))
}

/// Black cards keep the terminal's own colour, which shows on any background.
fn painted(card: &DealtCard) -> String {
    let style = match card.face.suit.colour() {
        Colour::Red => AnsiColor::Red.on_default(),
        Colour::Black => Style::new(),
    };
    format!("{style}{}{style:#}", card.face)
}
