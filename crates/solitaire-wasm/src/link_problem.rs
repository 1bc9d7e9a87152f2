//! Why a link is refused, as a code with its arguments.

use crate::record::Record;
use crate::refusal::refusal_code;
use serde::Serialize;
use solitaire_core::{Card, DealError, LinkError, MAX_LINK_BYTES, MAX_LINK_MOVES, Redeals};
use tsify::Tsify;

/// Why a link is refused. `text` quotes the link, so show it as text, never as markup. `field` is a
/// field's name in links, `game` is an id, and cards are faces, such as `TD`.
#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum LinkProblem {
    TooLong {
        kib: usize,
    },
    TooManyMoves {
        most: usize,
    },
    NotALink,
    NoDeal,
    SeedAndCards,
    /// The field is given twice, with different values.
    Conflict {
        field: &'static str,
    },
    TwoLinks,
    /// The end of `text`, such as "42 2", may or may not be part of the field's value.
    UnclearEnd {
        field: &'static str,
        text: String,
    },
    /// `text`, such as "gmae=streets", seems meant as the field.
    StrayField {
        field: &'static str,
        text: String,
    },
    UnknownGame {
        text: String,
    },
    EmptySeed,
    BadSeed {
        text: String,
    },
    SeedTooLarge {
        text: String,
    },
    BadRedeals {
        text: String,
        most: u8,
    },
    NoRedeals {
        game: &'static str,
    },
    /// `number` counts from 1.
    BadCard {
        number: usize,
        text: String,
    },
    WrongCards {
        game: &'static str,
        given: usize,
        missing: Vec<String>,
        surplus: Vec<Surplus>,
    },
    /// `number` counts from 1.
    BadMove {
        number: usize,
        text: String,
        #[tsify(type = "RefusalCode")]
        cause: Record,
    },
    /// Moves in the compact spelling were cut short or changed, or their deal was.
    DamagedMoves,
    /// The cards are spelled as a position, but are not one of the game.
    DamagedPosition {
        game: &'static str,
    },
    WebPage,
}

/// A card that is there too often.
#[derive(Serialize, Tsify)]
pub struct Surplus {
    card: String,
    count: usize,
}

impl From<LinkError> for LinkProblem {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::TooLong => Self::TooLong { kib: MAX_LINK_BYTES / 1024 },
            LinkError::TooManyMoves => Self::TooManyMoves { most: MAX_LINK_MOVES },
            LinkError::NoDeal => Self::NoDeal,
            LinkError::SeedAndCards => Self::SeedAndCards,
            LinkError::Conflict(field) => Self::Conflict { field },
            LinkError::TwoLinks => Self::TwoLinks,
            LinkError::UnclearEnd { field, text } => Self::UnclearEnd { field, text },
            LinkError::StrayField { field, text } => Self::StrayField { field, text },
            LinkError::UnknownGame(text) => Self::UnknownGame { text },
            LinkError::EmptySeed => Self::EmptySeed,
            LinkError::BadSeed(text) => Self::BadSeed { text },
            LinkError::SeedTooLarge(text) => Self::SeedTooLarge { text },
            LinkError::BadRedeals(text) => Self::BadRedeals { text, most: Redeals::MOST },
            LinkError::BadCard { number, text } => Self::BadCard { number, text },
            LinkError::BadDeal(DealError::NoRedeals(game)) => Self::NoRedeals { game: game.id },
            LinkError::BadDeal(DealError::WrongCards { game, given, missing, surplus }) => Self::WrongCards {
                game: game.id,
                given,
                missing: missing.iter().map(Card::to_string).collect(),
                surplus: surplus
                    .iter()
                    .map(|&(card, count)| Surplus { card: card.to_string(), count })
                    .collect(),
            },
            LinkError::BadMove { text, cause, good_part } => {
                Self::BadMove { number: good_part.moves().len() + 1, text, cause: refusal_code(cause) }
            }
            LinkError::DamagedMoves => Self::DamagedMoves,
            LinkError::DamagedPosition(game) => Self::DamagedPosition { game: game.id },
            LinkError::WebPage => Self::WebPage,
            _ => Self::NotALink,
        }
    }
}
