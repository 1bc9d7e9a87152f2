//! A network with one small hidden layer, in whole numbers so that every machine agrees.

use super::features::{FACTS, PHASES};
use solitaire_core::Building;
use std::sync::LazyLock;

/// How many hidden units there are. The first is linear, and the rest are rectified.
pub const UNITS: usize = 16;
/// What a weight of 1.0 is stored as.
pub const WEIGHT_SCALE: i32 = 512;
/// The score that makes the odds of winning e times as good.
pub const SCORE_SCALE: i32 = 256;

/// The inputs of the hidden units, as 16-bit lanes four to a word, so that wasm adds them quickly
/// without SIMD. A negative lane borrows from the next, and [`Network::score`] pays it back.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sums([u64; UNITS / 4]);

pub struct Network {
    facts: Vec<Sums>,
    outputs: Vec<[i16; UNITS]>,
}

impl Network {
    /// The network that the example `fit_solver` made for the games that build this way.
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

    /// Reads little-endian 16-bit weights: a row of [`UNITS`] for each fact, then for each phase.
    pub fn from_bytes(bytes: &[u8]) -> Network {
        let weights: Vec<i16> = bytes.chunks(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]])).collect();
        assert_eq!(weights.len(), (FACTS + PHASES) * UNITS, "the weights were fitted to other facts");
        let (facts, outputs) = weights.split_at(FACTS * UNITS);
        let word =
            |lanes: &[i16]| lanes.iter().rfold(0, |word: u64, &lane| (word << 16).wrapping_add(lane as u64));
        Network {
            facts: facts
                .chunks(UNITS)
                .map(|row| Sums(std::array::from_fn(|at| word(&row[4 * at..][..4]))))
                .collect(),
            outputs: outputs.chunks(UNITS).map(|row| std::array::from_fn(|at| row[at])).collect(),
        }
    }

    #[inline(always)]
    pub fn add(&self, sums: &mut Sums, fact: usize) {
        for (sum, weights) in sums.0.iter_mut().zip(self.facts[fact].0) {
            *sum = sum.wrapping_add(weights);
        }
    }

    pub fn score(&self, sums: Sums, phase: usize) -> i32 {
        const SIGNS: u64 = 0x8000_8000_8000_8000;
        let words = sums.0.map(|word| word.wrapping_add(SIGNS) ^ SIGNS);
        let weighted = self.outputs[phase].iter().enumerate().map(|(unit, &weight)| {
            let input = (words[unit / 4] >> (unit % 4 * 16)) as i16;
            i32::from(if unit == 0 { input } else { input.max(0) }) * i32::from(weight)
        });
        weighted.sum::<i32>() / (WEIGHT_SCALE * WEIGHT_SCALE / SCORE_SCALE)
    }
}
