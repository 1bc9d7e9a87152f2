//! Why a move is refused, as a code with its arguments.

use crate::english::english;
use serde::Serialize;
use solitaire_core::{Building, Card, Colour, NotationError, Origin, Refusal};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Why a move is refused. Cards are faces, such as `TD`, and columns count from 1.
#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum RefusalCode {
    StockEmpty,
    StockNotEmpty,
    NoRedealsLeft,
    WasteEmpty,
    ColumnEmpty {
        column: usize,
    },
    NoSuchColumn {
        column: usize,
        columns: usize,
    },
    SameColumn,
    /// `base` is an ace.
    TakesNoCard {
        card: String,
        base: String,
    },
    /// `base` takes only the card `wanted`.
    TakesCard {
        card: String,
        base: String,
        wanted: String,
    },
    /// `base` takes any card of this colour and rank.
    TakesColour {
        card: String,
        base: String,
        #[tsify(type = r#""red" | "black""#)]
        colour: &'static str,
        rank: char,
    },
    NoFoundation {
        card: String,
    },
    Covered {
        card: String,
    },
    RunTooLong {
        cards: usize,
        needed: usize,
        empty: usize,
    },
    NowhereToGo {
        card: String,
    },
    /// The stock does not hold the card or, if its order is known, has another next.
    CannotCome {
        card: String,
    },
    CutShort,
    Unreadable,
    FromFoundation,
    FromStock,
    OntoWaste,
    OntoStock,
    /// A rule that has no code of its own.
    Illegal,
}

impl From<Refusal> for RefusalCode {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::StockEmpty => Self::StockEmpty,
            Refusal::StockNotEmpty => Self::StockNotEmpty,
            Refusal::NoRedealsLeft => Self::NoRedealsLeft,
            Refusal::Empty(Origin::Waste) => Self::WasteEmpty,
            Refusal::Empty(Origin::Column(column)) => Self::ColumnEmpty { column: column + 1 },
            Refusal::NoSuchColumn { column, columns } => Self::NoSuchColumn { column: column + 1, columns },
            Refusal::SameColumn => Self::SameColumn,
            Refusal::DoesNotBuild { card, base, building } => does_not_build(card, base, building),
            Refusal::NoFoundation(card) => Self::NoFoundation { card: card.to_string() },
            Refusal::Covered(card) => Self::Covered { card: card.to_string() },
            Refusal::RunTooLong { cards, needed, empty } => Self::RunTooLong { cards, needed, empty },
            Refusal::NowhereToGo(card) => Self::NowhereToGo { card: card.to_string() },
            Refusal::CannotCome(card) => Self::CannotCome { card: card.to_string() },
            Refusal::Never(NotationError::CutShort) => Self::CutShort,
            Refusal::Never(NotationError::Unreadable) => Self::Unreadable,
            Refusal::Never(NotationError::FromFoundation) => Self::FromFoundation,
            Refusal::Never(NotationError::FromStock) => Self::FromStock,
            Refusal::Never(NotationError::OntoWaste) => Self::OntoWaste,
            Refusal::Never(NotationError::OntoStock) => Self::OntoStock,
            _ => Self::Illegal,
        }
    }
}

fn does_not_build(card: Card, on: Card, building: Building) -> RefusalCode {
    let (card, base) = (card.to_string(), on.to_string());
    match (Card::deck().find(|&wanted| building.allows(wanted, on)), building) {
        (None, _) => RefusalCode::TakesNoCard { card, base },
        (Some(wanted), Building::InSuit) => RefusalCode::TakesCard { card, base, wanted: wanted.to_string() },
        (Some(wanted), Building::AlternatingColours) => {
            let colour = if wanted.suit.colour() == Colour::Red { "red" } else { "black" };
            RefusalCode::TakesColour { card, base, colour, rank: wanted.rank.letter() }
        }
    }
}

/// An `Error` whose `refusal` property holds the code.
pub fn refused(refusal: impl Into<Refusal>) -> JsValue {
    let refusal = refusal.into();
    let error = JsValue::from(JsError::new(&english(&refusal)));
    if let Ok(code) = serde_wasm_bindgen::to_value(&RefusalCode::from(refusal)) {
        // Setting a property of a new error cannot fail.
        let _ = js_sys::Reflect::set(&error, &"refusal".into(), &code);
    }
    error
}
