//! Tries a board out, by playing a few draws on from it over sampled orders of the stock.

use super::evaluator::trained;
use super::quick::QuickPlayer;
use super::walk::is_open;
use crate::board::{Layout, Step};
use crate::network::chance_of_score;
use solitaire_core::{Building, Position, SplitMix64};

const DRAWS: usize = 3;
/// The boards visited once nothing is hidden.
const ENDING_VISITS: usize = 600;

/// How much is spent on rollouts.
pub struct Budget {
    /// The samples that each round brings a candidate up to, and how far its score may trail to take part.
    pub rounds: [(usize, i32); 3],
    /// How many samples the network's own opinion counts as.
    pub own_samples: f64,
    /// The boards visited after each draw.
    visits: usize,
}

impl Budget {
    /// In suit there are fewer moves, so a walk can go further. The network there doubles the lead of one
    /// close plan over another, so more plans are tried, and it counts for little.
    pub fn of(building: Building) -> Budget {
        match building {
            Building::AlternatingColours => {
                Budget { rounds: [(8, 80), (16, 40), (32, 20)], own_samples: 10.0, visits: 8 }
            }
            Building::InSuit => {
                Budget { rounds: [(8, 128), (16, 40), (32, 20)], own_samples: 2.0, visits: 24 }
            }
        }
    }
}

/// Plays more samples from a position with a sorted stock, until `chances` has `samples` of them.
///
/// A sample's order depends only on its number and on the cards in the stock, so rival boards meet
/// the same luck. Each shuffle is cut at every place in turn, so each card gets its share of each draw.
pub fn extend(chances: &mut Vec<f64>, position: &Position, samples: usize) {
    let (mut layout, start) = Layout::new(position);
    let mut player = QuickPlayer::new(trained(layout.building));
    let sorted = start.talon.stock(&layout).to_vec();
    for sample in chances.len()..samples {
        let stock = &mut layout.talon[start.talon.drawn()..];
        stock.copy_from_slice(&sorted);
        SplitMix64::new((sample / sorted.len()) as u64).shuffle(stock);
        stock.rotate_left(sample % sorted.len());

        let (mut board, mut chance) = (start, 0.0);
        for _ in 0..DRAWS {
            board = board.after(&layout, Step::Draw);
            if is_open(&layout, &board) {
                chance = f64::from(player.wins_ending(&layout, &board, ENDING_VISITS));
                break;
            }
            let chosen = player.choose(&layout, &board, Budget::of(layout.building).visits);
            (board, chance) = (chosen.board, chance_of_score(chosen.score));
        }
        chances.push(chance);
    }
}
