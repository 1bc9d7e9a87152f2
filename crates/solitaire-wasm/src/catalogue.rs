//! The rule table, for menus and rules pages.

use serde::Serialize;
use solitaire_core::{Building, GAMES, Game, Redeals};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// One game's rules.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameInfo {
    /// The game's name in links.
    id: &'static str,
    /// The game's name for people.
    name: &'static str,
    decks: usize,
    cards: usize,
    columns: usize,
    /// How many cards are dealt to each column.
    rows: usize,
    /// Whether columns build in suit rather than in alternating colours.
    builds_in_suit: bool,
    offers_redeals: bool,
    /// The largest count of redeals, short of "unlimited", in a game that offers them.
    most_redeals: u8,
    /// Whether the player has no choice worth making.
    pure_chance: bool,
}

impl From<&Game> for GameInfo {
    fn from(game: &Game) -> GameInfo {
        GameInfo {
            id: game.id,
            name: game.name,
            decks: game.decks,
            cards: game.card_count(),
            columns: game.columns,
            rows: game.rows,
            builds_in_suit: game.building == Building::InSuit,
            offers_redeals: game.offers_redeals,
            most_redeals: Redeals::MOST,
            pure_chance: game.is_pure_chance(),
        }
    }
}

/// Every game, Maria first.
#[wasm_bindgen]
pub fn games() -> Result<Vec<Ts<GameInfo>>, JsError> {
    GAMES.iter().map(|game| Ok(GameInfo::from(game).into_ts()?)).collect()
}
