//! What a player can see. No hidden card is ever put in these types.

use crate::{catalogue::GameInfo, links::DealInfo};
use serde::Serialize;
use solitaire_core::{DealtCard, History, Origin, Pile, Played, Position, Target, assist};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const PILES: &str = r#"
/** The stock, the waste, a foundation or a column. Numbers count from 1. */
export type PileId = "s" | "w" | `f${number}` | `t${number}`;
/** A draw, a redeal, or a top card played to a foundation or a column. */
export type Move = "d" | "r" | `${"w" | `t${number}`}-${"f" | `t${number}`}`;
"#;

/// The table as the player sees it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    game: GameInfo,
    deal: DealInfo,
    #[tsify(type = r#""playing" | "won" | "lost""#)]
    status: String,
    /// The stock, the waste, the foundations, then the columns.
    piles: Vec<PileView>,
    /// How many cards are in the stock.
    stock: usize,
    /// Whether nobody knows their order. A draw is then played as the card that came, such as `7H`.
    stock_unknown: bool,
    /// A number, or "unlimited".
    redeals_left: String,
    /// How many cards are on the foundations.
    founded: usize,
    /// How many single moves led here.
    moves: usize,
    /// How many actions can be undone.
    cursor: usize,
    /// How many actions there are, counting those that can be redone.
    action_count: usize,
    /// How many restarts are in effect.
    restarts: usize,
    /// The lowest cursor that undo reaches without crossing a restart.
    try_start: usize,
    /// The highest that redo does.
    try_end: usize,
}

/// One pile.
#[derive(Serialize, Tsify)]
pub struct PileView {
    #[tsify(type = "PileId")]
    id: String,
    #[tsify(type = r#""stock" | "waste" | "foundation" | "column""#)]
    kind: &'static str,
    /// A foundation's suit: `C`, `D`, `H` or `S`.
    suit: Option<char>,
    /// The face-up cards, bottom first.
    cards: Vec<CardView>,
    /// Entry n lists the piles that the top n + 1 cards can go to. With no entry they cannot be lifted.
    #[tsify(type = "PileId[][]")]
    destinations: Vec<Vec<String>>,
}

/// A face-up card.
#[derive(Serialize, Tsify)]
pub struct CardView {
    /// Tells the card from its twin in the other deck, for the whole game.
    id: u8,
    /// Rank then suit, such as `TD`.
    face: String,
}

/// One card moving between two piles. A redeal, which turns the whole waste, has no card.
#[derive(Serialize, Tsify)]
pub struct Shift {
    /// The move that was played or taken back.
    #[serde(rename = "move")]
    #[tsify(type = "Move")]
    step: String,
    card: Option<CardView>,
    #[tsify(type = "PileId")]
    from: String,
    #[tsify(type = "PileId")]
    to: String,
}

/// The cards that bear on one face-up card.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Kin {
    /// The pile that holds the same card of the other deck, in a game of two decks.
    #[tsify(type = "PileId | undefined")]
    twin_pile: Option<String>,
    /// That card's id, unless it is face down.
    twin: Option<u8>,
    /// The ids of the cards that it could go on, however deep they lie.
    bases: Vec<u8>,
}

impl From<assist::Kin> for Kin {
    fn from(kin: assist::Kin) -> Kin {
        Kin {
            twin_pile: kin.twin_pile.map(|pile| pile.to_string()),
            twin: kin.twin.map(|card| card.id),
            bases: kin.bases.iter().map(|card| card.id).collect(),
        }
    }
}

impl From<&History> for View {
    fn from(history: &History) -> View {
        let position = history.position();
        View {
            game: position.game().into(),
            deal: history.deal().into(),
            status: position.status().to_string(),
            piles: position.piles().map(|pile| pile_view(position, pile)).collect(),
            stock: position.stock().len(),
            stock_unknown: position.is_stock_unknown(),
            redeals_left: position.redeals_left().to_string(),
            founded: position.founded(),
            moves: history.moves().count(),
            cursor: history.cursor(),
            action_count: history.action_count(),
            restarts: history.restarts(),
            try_start: *history.current_try().start(),
            try_end: *history.current_try().end(),
        }
    }
}

fn pile_view(position: &Position, pile: Pile) -> PileView {
    let (kind, suit) = match pile {
        Pile::Stock => ("stock", None),
        Pile::Waste => ("waste", None),
        Pile::Foundation(index) => ("foundation", Some(position.foundation_suit(index).letter())),
        Pile::Column(_) => ("column", None),
    };
    let destinations = Origin::try_from(pile).map_or(Vec::new(), |from| {
        (1..=assist::liftable_cards(position, from))
            .map(|count| destinations(position, from, count))
            .collect()
    });
    PileView {
        id: pile.to_string(),
        kind,
        suit,
        cards: position.face_up(pile).iter().map(CardView::from).collect(),
        destinations,
    }
}

fn destinations(position: &Position, from: Origin, count: usize) -> Vec<String> {
    let landing = |to: Target| {
        let moves = assist::carry(position, from, count, to).ok()?;
        let pile = match to {
            Target::Column(column) => Pile::Column(column),
            Target::Foundation => position.check(*moves.first()?).ok()?.to,
        };
        Some(pile.to_string())
    };
    position.targets().filter_map(landing).collect()
}

impl From<&DealtCard> for CardView {
    fn from(card: &DealtCard) -> CardView {
        CardView { id: card.id, face: card.face.to_string() }
    }
}

impl Shift {
    pub fn forwards(played: &Played) -> Shift {
        Shift {
            step: played.step.to_string(),
            card: played.card.as_ref().map(CardView::from),
            from: played.from.to_string(),
            to: played.to.to_string(),
        }
    }

    pub fn backwards(played: &Played) -> Shift {
        let shift = Shift::forwards(played);
        Shift { from: shift.to, to: shift.from, ..shift }
    }
}
