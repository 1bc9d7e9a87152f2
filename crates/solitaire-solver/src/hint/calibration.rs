//! Turns the network's score into the chance that following hints wins.
//!
//! The network learns the chances of a quicker player than the hints, and is given a little for a
//! near miss. A logistic regression on games played by hints corrects both.

use crate::network::{SCORE_SCALE, chance};
use solitaire_core::Position;

pub const TERMS: usize = 7;

/// Each game's weights of the [`terms`], from `solitaire-train measure-hints`. `docs/maintainers/hints.md` names the deals.
const WEIGHTS: [(&str, [f32; TERMS]); 5] = [
    ("maria", [0.300, 1.104, -0.077, 0.423, 0.284, 0.320, 0.005]),
    ("forty-thieves", [0.538, 1.118, -0.047, 0.193, 0.156, -0.127, -0.023]),
    ("streets", [1.874, 1.619, -0.402, 0.106, -0.897, 0.760, -0.218]),
    ("limited", [0.287, 1.278, -0.056, -0.062, 0.481, 0.313, -0.372]),
    ("robie-two-deck", [-0.674, 1.390, -0.179, -0.109, 0.101, 0.212, -0.214]),
];

/// The weights that take the network at its word.
pub const UNFITTED: [f32; TERMS] = [0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0];

/// What the log odds of winning are a weighted sum of. The line bends three times, since the network
/// errs in different ways about very poor, poor, good and very good positions.
pub fn terms(position: &Position, score: i32) -> [f32; TERMS] {
    let (log_odds, stock) = (score as f32 / SCORE_SCALE as f32, position.stock().len().min(68) as f32 / 68.0);
    let [poor, very_poor, very_good] =
        [log_odds.min(0.0), (log_odds + 1.5).min(0.0), (log_odds - 1.5).max(0.0)];
    [1.0, log_odds, poor, very_poor, very_good, stock, stock * log_odds]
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

#[test]
fn a_better_score_is_a_better_chance_with_any_stock() {
    use solitaire_core::{Deal, Game, Move};
    for (id, _) in WEIGHTS {
        let mut position = Deal::from_seed(Game::find(id).unwrap(), 1).start();
        while !position.stock().is_empty() {
            let chances =
                Vec::from_iter((-16..=16).map(|step| calibrated(&position, step * SCORE_SCALE / 4)));
            assert!(chances.is_sorted_by(|worse, better| worse < better), "{id}: {chances:?}");
            position.play(Move::Draw).unwrap();
        }
    }
}
