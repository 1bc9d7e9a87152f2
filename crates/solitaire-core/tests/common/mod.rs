#![allow(dead_code, reason = "each test file uses some of these")]

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use solitaire_core::{Card, Game, Piles, Position, Redeals};

pub fn vectors(name: &str) -> Vec<Value> {
    let path = format!("{}/../../vectors/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| Card::from_text(card).unwrap()).collect()
}

/// A position with these columns and foundations. Every other card is in the stock.
pub fn layout(game: &str, columns: &[&str], foundations: [u8; 8]) -> Position {
    let game = Game::find(game).unwrap();
    let columns: Vec<_> = columns.iter().map(|column| cards(column)).collect();
    let mut stock = game.cards();
    let founded = foundations
        .iter()
        .enumerate()
        .flat_map(|(index, &height)| Card::deck().skip(index / 2 * 13).take(height.into()));
    for card in founded.chain(columns.iter().flatten().copied()) {
        stock.remove(stock.iter().position(|&other| other == card).unwrap());
    }
    let piles = Piles { columns, stock, waste: Vec::new(), foundations: foundations.to_vec() };
    Position::from_piles(game, Redeals::NONE, &piles).unwrap()
}
