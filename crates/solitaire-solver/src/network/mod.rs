//! The small network behind both the solver's judge and the hints.
//!
//! A board is described by a list of numbered facts. Each fact adds its row of weights to the
//! hidden units, and one of several *heads* weighs the units into a score. It is all whole numbers,
//! so the order of the facts does not matter, sums can be remembered, and every machine agrees.

mod family;
mod file;
mod packed;

pub use family::{Family, Shape};
pub use file::{Weights, WeightsError};

/// What a weight of 1.0 is held as.
pub const WEIGHT_SCALE: i32 = 512;
/// The score that makes the odds of winning e times as good.
pub const SCORE_SCALE: i32 = 256;

/// Whether sums are [`packed`]. The wasm module has no vector instructions, which Safari lacks before 16.4.
const ARE_PACKED: bool = cfg!(target_arch = "wasm32");

/// The inputs of the hidden units: the sum of the rows of some facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub struct Sums<const UNITS: usize>([i16; UNITS]);

impl<const UNITS: usize> Default for Sums<UNITS> {
    fn default() -> Self {
        Sums([0; UNITS])
    }
}

impl<const UNITS: usize> Sums<UNITS> {
    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        if ARE_PACKED {
            self.0 = packed::add(self.0, &other.0);
            return;
        }
        // Whole copies show the compiler that the rows do not overlap, so it can use vector instructions.
        let (mut sums, terms) = (self.0, other.0);
        for unit in 0..UNITS {
            sums[unit] = sums[unit].wrapping_add(terms[unit]);
        }
        self.0 = sums;
    }
}

/// One hidden layer. Its first unit is linear, and the rest are rectified.
pub struct Network<const UNITS: usize> {
    facts: Vec<Sums<UNITS>>,
    heads: Vec<Sums<UNITS>>,
}

impl<const UNITS: usize> Network<UNITS> {
    /// The least that each unit passes on.
    const FLOORS: [i16; UNITS] = {
        let mut floors = [0; UNITS];
        floors[0] = i16::MIN;
        floors
    };

    /// Reads a file of weights, which must have been made for this shape and width.
    pub fn from_bytes(shape: &Shape, bytes: &[u8]) -> Result<Self, WeightsError> {
        Ok(Network::new(shape, &Weights::from_bytes(shape, bytes)?))
    }

    pub fn new(shape: &Shape, weights: &Weights<UNITS>) -> Self {
        let rows = weights.rows.iter().map(|row| row.map(|steps| steps.wrapping_mul(weights.step)));
        let facts = rows
            .take(shape.facts())
            .map(|row| Sums(if ARE_PACKED { packed::pack(row) } else { row }))
            .collect();
        Network { facts, heads: weights.rows[shape.facts()..].iter().copied().map(Sums).collect() }
    }

    #[inline(always)]
    pub fn add(&self, sums: &mut Sums<UNITS>, fact: usize) {
        sums.add(&self.facts[fact]);
    }

    /// The log odds of winning, times [`SCORE_SCALE`].
    #[inline]
    pub fn score(&self, sums: &Sums<UNITS>, head: usize) -> i32 {
        let (weights, mut total) = (&self.heads[head].0, 0_i32);
        let sums = if ARE_PACKED { packed::unpack(sums.0) } else { sums.0 };
        for ((&sum, floor), &weight) in sums.iter().zip(Self::FLOORS).zip(weights) {
            total = total.wrapping_add(i32::from(sum.max(floor)).wrapping_mul(weight.into()));
        }
        total / (WEIGHT_SCALE * WEIGHT_SCALE / SCORE_SCALE)
    }
}

/// The chance that log odds stand for. It is near the logistic function but avoids `exp`, whose
/// last digits differ between platforms.
pub fn chance(log_odds: f32) -> f64 {
    let against =
        (0..16).fold(1.0 - f64::from(log_odds.clamp(-25.0, 25.0)) / 65536.0, |power, _| power * power);
    1.0 / (1.0 + against)
}

/// The chance that a [score](Network::score) stands for.
pub fn chance_of_score(score: i32) -> f64 {
    chance(score as f32 / SCORE_SCALE as f32)
}
