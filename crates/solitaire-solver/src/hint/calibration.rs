//! Turns the network's score into the chance that following hints wins.
//!
//! The network learns the chances of a quicker player than the hints, and is given a little for a
//! near miss. A logistic regression on games played by hints corrects both.

use crate::network::{SCORE_SCALE, chance};
use solitaire_core::{Building, Position};

pub const TERMS: usize = 6;

/// The weights of the [`terms`], from `solitaire-train measure-hints`. `docs/hints.md` names the deals.
const ALTERNATING: [f32; TERMS] = [0.398, 1.198, 0.147, 0.161, 0.291, -0.281];
const IN_SUIT: [f32; TERMS] = [-0.456, 1.805, -0.543, 1.580, 0.078, -0.400];

/// What the log odds of winning are a weighted sum of. The line bends twice, since a poor position
/// is better than the network thinks, and a very poor one worse.
pub fn terms(position: &Position, score: i32) -> [f32; TERMS] {
    let (log_odds, stock) = (score as f32 / SCORE_SCALE as f32, position.stock().len().min(68) as f32 / 68.0);
    [1.0, log_odds, log_odds.min(0.0), (log_odds + 1.5).min(0.0), stock, stock * log_odds]
}

pub fn calibrated(position: &Position, score: i32) -> f64 {
    let weights = match position.game().building {
        Building::AlternatingColours => ALTERNATING,
        Building::InSuit => IN_SUIT,
    };
    weigh(terms(position, score), weights)
}

pub fn weigh(terms: [f32; TERMS], weights: [f32; TERMS]) -> f64 {
    chance(terms.iter().zip(weights).map(|(term, weight)| term * weight).sum())
}
