//! The network in floating point, and one step of fitting it.

use crate::judge::features::{FACTS, PHASES};
use crate::judge::network::{UNITS, WEIGHT_SCALE};
use solitaire_core::SplitMix64;

type Row = [f32; UNITS];

/// Keeps the sums of a board's weights well inside 16 bits.
const LIMIT: f32 = 3.0;

/// How much more an error in the difference between two rivals counts than one in their mean.
const CONTRAST: f32 = 4.0;
/// How fast the weights fade, as a share of the learning rate.
const DECAY: f32 = 0.01;

/// A board, and the chance that the network should give it.
pub struct Lesson {
    pub facts: Vec<usize>,
    pub phase: usize,
    pub target: f32,
}

/// A row for each fact, then a row for each phase, as in a file of weights.
pub struct Model {
    rows: Vec<Row>,
    gradients: Vec<Row>,
    /// Adam's running means of each gradient and of its square.
    moments: Vec<(Row, Row)>,
}

impl Model {
    fn new(rows: Vec<Row>) -> Model {
        Model {
            gradients: vec![[0.0; UNITS]; rows.len()],
            moments: vec![([0.0; UNITS], [1.0; UNITS]); rows.len()],
            rows,
        }
    }

    pub fn random(random: &mut SplitMix64) -> Model {
        let mut rows = vec![std::array::from_fn(|unit| [0.3, -0.3][unit % 2]); FACTS + PHASES];
        rows[..FACTS].fill_with(|| std::array::from_fn(|_| (random.below(41) as f32 - 20.0) / 2000.0));
        Model::new(rows)
    }

    pub fn from_bytes(bytes: &[u8]) -> Model {
        let weight = |pair: &[u8]| f32::from(i16::from_le_bytes([pair[0], pair[1]])) / WEIGHT_SCALE as f32;
        Model::new(
            bytes.chunks(2 * UNITS).map(|row| std::array::from_fn(|unit| weight(&row[2 * unit..]))).collect(),
        )
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let whole = |weight: &f32| (weight * WEIGHT_SCALE as f32 + 0.5f32.copysign(*weight)) as i16;
        self.rows.iter().flatten().flat_map(|weight| whole(weight).to_le_bytes()).collect()
    }

    /// Adds up the gradient that would bring the values of some rival boards nearer to their targets.
    pub fn learn(&mut self, rivals: &[Lesson]) {
        let judged = Vec::from_iter(rivals.iter().map(|Lesson { facts, phase, target }| {
            let output = self.rows[FACTS + phase];
            let mut units = [0.0; UNITS];
            facts.iter().for_each(|&fact| add(&mut units, &self.rows[fact]));
            units[1..].iter_mut().for_each(|unit| *unit = unit.max(0.0));
            (units, chance(units.iter().zip(output).map(|(unit, weight)| unit * weight).sum()) - target)
        }));
        let mean = judged.iter().map(|(_, error)| error).sum::<f32>() / judged.len() as f32;
        for (Lesson { facts, phase, .. }, (units, error)) in rivals.iter().zip(judged) {
            let output = self.rows[FACTS + phase];
            let error = mean + CONTRAST * (error - mean);
            add(&mut self.gradients[FACTS + phase], &units.map(|unit| unit * error));
            let back =
                std::array::from_fn(
                    |unit| if unit == 0 || units[unit] > 0.0 { error * output[unit] } else { 0.0 },
                );
            facts.iter().for_each(|&fact| add(&mut self.gradients[fact], &back));
        }
    }

    /// Moves the weights against the gradient gathered since the last call (AdamW).
    pub fn descend(&mut self, rate: f32) {
        for ((row, gradient), (mean, square)) in
            self.rows.iter_mut().zip(&mut self.gradients).zip(&mut self.moments)
        {
            for unit in 0..UNITS {
                // The tiny term keeps unused weights' means out of the slow subnormal range.
                let slope = std::mem::take(&mut gradient[unit]) + 1e-12;
                mean[unit] += 0.1 * (slope - mean[unit]);
                square[unit] += 0.005 * (slope * slope - square[unit]);
                let step = mean[unit] / (square[unit].sqrt() + 0.03) + DECAY * row[unit];
                row[unit] = (row[unit] - rate * step).clamp(-LIMIT, LIMIT);
            }
        }
    }
}

/// The chance that has these log-odds.
pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn add(sum: &mut Row, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, term)| *sum += term);
}
