//! Turns the network's score into the chance that following hints wins.
//!
//! The network learns the chances of a quicker player than the hints, and is given a little for a
//! near miss. A logistic regression on games played by hints corrects both.

use crate::network::{SCORE_SCALE, chance};
use solitaire_core::Position;

pub const TERMS: usize = 6;

/// Each game's weights of the [`terms`], from `solitaire-train measure-hints`. `docs/maintainers/hints.md` names the deals.
const WEIGHTS: [(&str, [f32; TERMS]); 5] = [
    ("maria", [0.269, 1.227, -0.211, 0.456, 0.313, -0.032]),
    ("forty-thieves", [0.528, 1.168, -0.102, 0.202, -0.130, -0.028]),
    ("streets", [1.669, 1.284, -0.144, 0.099, 0.946, 0.142]),
    ("limited", [0.325, 1.264, -0.286, 0.145, 0.026, -0.092]),
    ("robie-two-deck", [-0.029, 1.321, 0.020, 0.146, -0.278, -0.070]),
];

/// The weights that take the network at its word.
pub const UNFITTED: [f32; TERMS] = [0.0, 1.0, 0.0, 0.0, 0.0, 0.0];

/// What the log odds of winning are a weighted sum of. The line bends twice, since a poor position
/// is better than the network thinks, and a very poor one worse.
pub fn terms(position: &Position, score: i32) -> [f32; TERMS] {
    let (log_odds, stock) = (score as f32 / SCORE_SCALE as f32, position.stock().len().min(68) as f32 / 68.0);
    [1.0, log_odds, log_odds.min(0.0), (log_odds + 1.5).min(0.0), stock, stock * log_odds]
}

pub fn calibrated(position: &Position, score: i32) -> f64 {
    let weights =
        WEIGHTS.iter().find(|(id, _)| *id == position.game().id).map_or(UNFITTED, |&(_, weights)| weights);
    weigh(terms(position, score), weights)
}

pub fn weigh(terms: [f32; TERMS], weights: [f32; TERMS]) -> f64 {
    chance(terms.iter().zip(weights).map(|(term, weight)| term * weight).sum())
}

#[test]
fn every_game_with_columns_has_been_fitted() {
    for game in solitaire_core::GAMES.iter().filter(|game| game.columns > 0) {
        assert!(WEIGHTS.iter().any(|&(id, weights)| id == game.id && weights != UNFITTED), "{}", game.id);
    }
}
