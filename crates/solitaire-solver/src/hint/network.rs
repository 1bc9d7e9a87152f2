//! A small network that says how likely a board is to be won by a player who draws now.

use super::facts::{FACTS, PHASES};
use solitaire_core::Building;
use std::sync::LazyLock;

/// How many hidden units there are.
pub const WIDTH: usize = 32;
/// A row of weights for each fact, then a row of output weights for each phase.
pub const ROWS: usize = FACTS + PHASES;
/// A stored weight is a whole number of these. Sums of such weights are exact in an `f32`, so a
/// value depends neither on the order of the columns nor on the platform.
pub const UNIT: f32 = 1.0 / 512.0;

/// The slope of a hidden unit below zero, which lets an idle unit learn its way back.
pub const LEAK: f32 = 0.0625;

pub type Row = [f32; WIDTH];

#[inline(always)]
pub fn add(sums: &mut Row, row: &Row) {
    // Whole copies show the compiler that the rows do not overlap, so it can use vector instructions.
    let (before, row) = (*sums, *row);
    *sums = std::array::from_fn(|unit| before[unit] + row[unit]);
}

/// One hidden layer of rectified units.
#[derive(Clone)]
pub struct Network {
    pub rows: Vec<Row>,
}

impl Network {
    /// The fitted network for the games that build this way.
    pub fn fitted(building: Building) -> &'static Network {
        static ALTERNATING: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("weights/alternating.bin")));
        static IN_SUIT: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("weights/in-suit.bin")));
        match building {
            Building::AlternatingColours => &ALTERNATING,
            Building::InSuit => &IN_SUIT,
        }
    }

    /// Reads rows of little-endian 16-bit weights.
    pub fn from_bytes(bytes: &[u8]) -> Network {
        let mut rows = vec![[0.0; WIDTH]; ROWS];
        for (weight, &pair) in rows.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) * UNIT;
        }
        Network { rows }
    }

    /// The hidden units, from the sum of the rows of a board's facts.
    pub fn rectify(sums: Row) -> Row {
        sums.map(|sum| if sum > 0.0 { sum } else { LEAK * sum })
    }

    /// The logarithm of the odds of winning.
    pub fn output(&self, hidden: &Row, phase: usize) -> f32 {
        // Four sums side by side, in a fixed order, suit vector instructions.
        let mut lanes = [0.0; 4];
        for (unit, (level, weight)) in hidden.iter().zip(&self.rows[FACTS + phase]).enumerate() {
            lanes[unit % 4] += level * weight;
        }
        lanes.iter().sum()
    }
}

/// The chance that log odds stand for. It is near the logistic function but avoids `exp`, whose
/// last digits differ between platforms.
pub fn chance(log_odds: f32) -> f64 {
    let against =
        (0..10).fold(1.0 - f64::from(log_odds.clamp(-25.0, 25.0)) / 1024.0, |power, _| power * power);
    1.0 / (1.0 + against)
}
