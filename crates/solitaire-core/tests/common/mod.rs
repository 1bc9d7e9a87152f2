#![allow(dead_code, reason = "each test file uses some of these")]

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use solitaire_core::{Card, Deal, GAMES, Game, History, Link, Piles, Position, Redeals, SplitMix64};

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

pub fn deals() -> impl Strategy<Value = Deal> {
    (0..GAMES.len(), any::<u64>(), 0..14u8, any::<bool>()).prop_map(|(game, seed, redeals, spelled_out)| {
        let mut deal = Deal::from_seed(&GAMES[game], seed);
        if spelled_out {
            deal = Deal::from_cards(deal.game(), deal.cards()).unwrap();
        }
        let redeals = if redeals > Redeals::MOST { Redeals::Unlimited } else { Redeals::Limited(redeals) };
        deal.clone().with_redeals(redeals).unwrap_or(deal)
    })
}

/// Games played at random, for up to `most` moves.
pub fn links(most: usize) -> impl Strategy<Value = Link> {
    (deals(), 0..=most, any::<u64>()).prop_map(|(deal, count, seed)| played_at_random(deal, count, seed))
}

pub fn played_at_random(deal: Deal, most: usize, seed: u64) -> Link {
    let (mut history, mut random) = (History::new(deal), SplitMix64::new(seed));
    for _ in 0..most {
        let legal = history.position().legal_moves();
        let Some(&step) = legal.get(random.below(legal.len())) else { break };
        history.play(&[step]).unwrap();
    }
    history.link()
}
