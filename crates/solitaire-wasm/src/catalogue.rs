//! The rule table, for menus and rules pages.

use crate::record::{List, Record, list};
use solitaire_core::{Building, GAMES, Game, Redeals};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** One game's rules. */
export interface GameInfo {
    /** The game's name in links. */
    id: string;
    /** The game's name for people. */
    name: string;
    decks: number;
    cards: number;
    columns: number;
    /** How many cards are dealt to each column. */
    rows: number;
    /** Whether columns build in suit rather than in alternating colours. */
    buildsInSuit: boolean;
    offersRedeals: boolean;
    /** The largest count of redeals, short of "unlimited", in a game that offers them. */
    mostRedeals: number;
    /** Whether the player has no choice worth making. */
    pureChance: boolean;
}
"#;

pub fn game_info(game: &Game) -> Record {
    Record::new()
        .with("id", game.id)
        .with("name", game.name)
        .count("decks", game.decks)
        .count("cards", game.card_count())
        .count("columns", game.columns)
        .count("rows", game.rows)
        .with("buildsInSuit", game.building == Building::InSuit)
        .with("offersRedeals", game.offers_redeals)
        .count("mostRedeals", Redeals::MOST.into())
        .with("pureChance", game.is_pure_chance())
}

/// Every game, Maria first.
#[wasm_bindgen(unchecked_return_type = "GameInfo[]")]
pub fn games() -> List {
    list(GAMES.iter().map(game_info))
}
