//! Why a move is refused, as a code with its arguments.

use crate::english::error;
use crate::record::Record;
use solitaire_core::{Building, Card, Colour, NotationError, Origin, Refusal};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Why a move is refused. Cards are faces, such as `TD`, and columns count from 1. */
export type RefusalCode =
    | { code: "stockEmpty" }
    | { code: "stockNotEmpty" }
    | { code: "noRedealsLeft" }
    | { code: "wasteEmpty" }
    | { code: "columnEmpty"; column: number }
    | { code: "noSuchColumn"; column: number; columns: number }
    | { code: "sameColumn" }
    // `base` is an ace.
    | { code: "takesNoCard"; card: string; base: string }
    // `base` takes only the card `wanted`.
    | { code: "takesCard"; card: string; base: string; wanted: string }
    // `base` takes any card of this colour and rank.
    | { code: "takesColour"; card: string; base: string; colour: "red" | "black"; rank: string }
    | { code: "noFoundation"; card: string }
    | { code: "covered"; card: string }
    | { code: "runTooLong"; cards: number; needed: number; empty: number }
    | { code: "nowhereToGo"; card: string }
    // The stock does not hold the card or, if its order is known, has another next.
    | { code: "cannotCome"; card: string }
    | { code: "cutShort" }
    | { code: "unreadable" }
    | { code: "fromFoundation" }
    | { code: "fromStock" }
    | { code: "ontoWaste" }
    | { code: "ontoStock" }
    // A rule that has no code of its own.
    | { code: "illegal" };
"#;

pub fn refusal_code(refusal: Refusal) -> Record {
    match refusal {
        Refusal::StockEmpty => code("stockEmpty"),
        Refusal::StockNotEmpty => code("stockNotEmpty"),
        Refusal::NoRedealsLeft => code("noRedealsLeft"),
        Refusal::Empty(Origin::Waste) => code("wasteEmpty"),
        Refusal::Empty(Origin::Column(column)) => code("columnEmpty").count("column", column + 1),
        Refusal::NoSuchColumn { column, columns } => {
            code("noSuchColumn").count("column", column + 1).count("columns", columns)
        }
        Refusal::SameColumn => code("sameColumn"),
        Refusal::DoesNotBuild { card, base, building } => does_not_build(card, base, building),
        Refusal::NoFoundation(card) => about("noFoundation", card),
        Refusal::Covered(card) => about("covered", card),
        Refusal::RunTooLong { cards, needed, empty } => {
            code("runTooLong").count("cards", cards).count("needed", needed).count("empty", empty)
        }
        Refusal::NowhereToGo(card) => about("nowhereToGo", card),
        Refusal::CannotCome(card) => about("cannotCome", card),
        Refusal::Never(NotationError::CutShort) => code("cutShort"),
        Refusal::Never(NotationError::Unreadable) => code("unreadable"),
        Refusal::Never(NotationError::FromFoundation) => code("fromFoundation"),
        Refusal::Never(NotationError::FromStock) => code("fromStock"),
        Refusal::Never(NotationError::OntoWaste) => code("ontoWaste"),
        Refusal::Never(NotationError::OntoStock) => code("ontoStock"),
        _ => code("illegal"),
    }
}

fn code(name: &str) -> Record {
    Record::new().with("code", name)
}

fn about(name: &str, card: Card) -> Record {
    code(name).text("card", &card)
}

fn does_not_build(card: Card, base: Card, building: Building) -> Record {
    let start = |name| about(name, card).text("base", &base);
    match (Card::deck().find(|&wanted| building.allows(wanted, base)), building) {
        (None, _) => start("takesNoCard"),
        (Some(wanted), Building::InSuit) => start("takesCard").text("wanted", &wanted),
        (Some(wanted), Building::AlternatingColours) => {
            let colour = if wanted.suit.colour() == Colour::Red { "red" } else { "black" };
            start("takesColour").with("colour", colour).text("rank", &wanted.rank.letter())
        }
    }
}

/// An `Error` whose `refusal` property holds the code.
pub fn refused(refusal: impl Into<Refusal>) -> JsValue {
    let refusal = refusal.into();
    let thrown: Record = JsValue::from(error(&refusal)).unchecked_into();
    thrown.with("refusal", refusal_code(refusal)).into()
}
