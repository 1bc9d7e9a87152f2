//! What a player can see. No hidden card is ever put in these records.

use crate::record::{List, Record, list, text};
use crate::{catalogue::game_info, links::deal_info};
use solitaire_core::{DealtCard, History, Origin, Pile, Played, Position, Target, assist};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The stock, the waste, a foundation or a column. Numbers count from 1. */
export type PileId = "s" | "w" | `f${number}` | `t${number}`;
/** A draw, a redeal, or a top card played to a foundation or a column. */
export type Move = "d" | "r" | `${"w" | `t${number}`}-${"f" | `t${number}`}`;

/** The table as the player sees it. */
export interface View {
    game: GameInfo;
    deal: DealInfo;
    status: "playing" | "won" | "lost";
    /** The stock, the waste, the foundations, then the columns. */
    piles: PileView[];
    /** How many cards are in the stock. */
    stock: number;
    /** Whether nobody knows their order. A draw is then played as the card that came, such as `7H`. */
    stockUnknown: boolean;
    /** A number, or "unlimited". */
    redealsLeft: string;
    /** How many cards are on the foundations. */
    founded: number;
    /** How many single moves led here. */
    moves: number;
    /** How many actions can be undone. */
    cursor: number;
    /** How many actions there are, counting those that can be redone. */
    actionCount: number;
    /** How many restarts are in effect. */
    restarts: number;
    /** The lowest cursor that undo reaches without crossing a restart. */
    tryStart: number;
    /** The highest that redo does. */
    tryEnd: number;
}

/** One pile. */
export interface PileView {
    id: PileId;
    kind: "stock" | "waste" | "foundation" | "column";
    /** A foundation's suit: `C`, `D`, `H` or `S`. */
    suit: string | undefined;
    /** The face-up cards, bottom first. */
    cards: CardView[];
    /** Entry n lists the piles that the top n + 1 cards can go to. With no entry they cannot be lifted. */
    destinations: PileId[][];
}

/** A face-up card. */
export interface CardView {
    /** Tells the card from its twin in the other deck, for the whole game. */
    id: number;
    /** Rank then suit, such as `TD`. */
    face: string;
}

/** One card moving between two piles. A redeal, which turns the whole waste, has no card. */
export interface Shift {
    /** The move that was played or taken back. */
    move: Move;
    card: CardView | undefined;
    from: PileId;
    to: PileId;
}

/** The cards that bear on one face-up card. */
export interface Kin {
    /** The pile that holds the same card of the other deck, in a game of two decks. */
    twinPile: PileId | undefined;
    /** That card's id, unless it is face down. */
    twin: number | undefined;
    /** The ids of the cards that it could go on, however deep they lie. */
    bases: number[];
}
"#;

pub fn view(history: &History) -> Record {
    let (position, current_try) = (history.position(), history.current_try());
    Record::new()
        .with("game", game_info(position.game()))
        .with("deal", deal_info(history.deal()))
        .text("status", &position.status())
        .with("piles", list(position.piles().map(|pile| pile_view(position, pile))))
        .count("stock", position.stock().len())
        .with("stockUnknown", position.is_stock_unknown())
        .text("redealsLeft", &position.redeals_left())
        .count("founded", position.founded())
        .count("moves", history.moves().count())
        .count("cursor", history.cursor())
        .count("actionCount", history.action_count())
        .count("restarts", history.restarts())
        .count("tryStart", *current_try.start())
        .count("tryEnd", *current_try.end())
}

fn pile_view(position: &Position, pile: Pile) -> Record {
    let (kind, suit) = match pile {
        Pile::Stock => ("stock", None),
        Pile::Waste => ("waste", None),
        Pile::Foundation(index) => ("foundation", Some(text(&position.foundation_suit(index).letter()))),
        Pile::Column(_) => ("column", None),
    };
    let destinations = Origin::try_from(pile).map_or_else(
        |_| List::new(),
        |from| {
            list(
                (0..assist::liftable_cards(position, from))
                    .map(|depth| destinations(position, from, depth + 1)),
            )
        },
    );
    Record::new()
        .text("id", &pile)
        .with("kind", kind)
        .with("suit", suit)
        .with("cards", list(position.face_up(pile).iter().map(card_view)))
        .with("destinations", destinations)
}

fn destinations(position: &Position, from: Origin, count: usize) -> List {
    let landing = |to: Target| {
        let moves = assist::carry(position, from, count, to).ok()?;
        let pile = match to {
            Target::Column(column) => Pile::Column(column),
            Target::Foundation => position.check(*moves.first()?).ok()?.to,
        };
        Some(text(&pile))
    };
    list(position.targets().filter_map(landing))
}

fn card_view(card: &DealtCard) -> Record {
    Record::new().count("id", card.id.into()).text("face", &card.face)
}

pub fn kin_view(kin: &assist::Kin) -> Record {
    Record::new()
        .with("twinPile", kin.twin_pile.map(|pile| text(&pile)))
        .with("twin", kin.twin.map(|card| card.id))
        .with("bases", list(kin.bases.iter().map(|card| card.id)))
}

pub fn forwards(played: &[Played]) -> List {
    list(played.iter().map(|played| shift(played, played.from, played.to)))
}

pub fn backwards(played: &[Played]) -> List {
    list(played.iter().rev().map(|played| shift(played, played.to, played.from)))
}

fn shift(played: &Played, from: Pile, to: Pile) -> Record {
    Record::new()
        .text("move", &played.step)
        .with("card", played.card.as_ref().map(card_view))
        .text("from", &from)
        .text("to", &to)
}
