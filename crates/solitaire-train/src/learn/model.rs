//! A network in floating point.

use super::{Lesson, Teacher};
use anyhow::{Result, ensure};
use solitaire_core::SplitMix64;
use solitaire_solver::internals::network::{Shape, WEIGHT_SCALE, Weights};

/// The weights of one fact or head, aligned for vector instructions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row<const UNITS: usize>(pub [f32; UNITS]);

impl<const UNITS: usize> Row<UNITS> {
    pub const ZERO: Self = Row([0.0; UNITS]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        // Whole copies show the compiler that the rows do not overlap, so it can use vector instructions.
        let (mut sums, terms) = (self.0, other.0);
        sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
        self.0 = sums;
    }
}

#[derive(Clone)]
pub struct Model<const UNITS: usize> {
    pub(super) shape: Shape,
    /// A row for each fact, then a row for each head.
    pub(super) rows: Vec<Row<UNITS>>,
}

impl<const UNITS: usize> Model<UNITS> {
    /// Small random weights, always the same.
    pub fn untrained(shape: Shape) -> Self {
        let (mut random, output) = (SplitMix64::new(0), 1.0 / (UNITS as f32).sqrt());
        let mut rows = vec![Row(std::array::from_fn(|unit| [output, -output][unit % 2])); shape.rows()];
        rows[..shape.facts()]
            .fill_with(|| Row([(); UNITS].map(|()| (random.below(41) as f32 - 20.0) / 2000.0)));
        Model { shape, rows }
    }

    pub fn from_weights(shape: Shape, weights: &Weights<UNITS>) -> Self {
        let facts = shape.facts();
        let rows = weights.rows.iter().enumerate().map(|(at, row)| {
            let step = f32::from(if at < facts { weights.step } else { 1 });
            Row(row.map(|steps| f32::from(steps) * step / WEIGHT_SCALE as f32))
        });
        Model { shape, rows: rows.collect() }
    }

    /// The same model, with more families of facts after its own. They start with no weight.
    pub fn widened(mut self, shape: Shape) -> Self {
        assert!(shape.families.starts_with(self.shape.families) && shape.heads == self.shape.heads);
        let facts = self.shape.facts();
        self.rows.splice(facts..facts, vec![Row::ZERO; shape.facts() - facts]);
        Model { shape, ..self }
    }

    pub fn from_checkpoint(shape: Shape, bytes: &[u8]) -> Result<Self> {
        let (families, weights): (Vec<Vec<usize>>, Vec<f32>) = postcard::from_bytes(bytes)?;
        ensure!(families == shape.families && weights.len() == shape.rows() * UNITS, "it has another shape");
        Ok(Model { shape, rows: weights.as_chunks().0.iter().copied().map(Row).collect() })
    }

    pub fn to_checkpoint(&self) -> Result<Vec<u8>> {
        let weights = Vec::from_iter(self.rows.iter().flat_map(|row| row.0));
        Ok(postcard::to_allocvec(&(self.shape.families, weights))?)
    }

    /// The weights in whole numbers, those of the facts in steps of `step`.
    pub fn weights(&self, step: i16) -> Weights<UNITS> {
        let facts = self.shape.facts();
        let rows = self.rows.iter().enumerate().map(|(at, row)| {
            let scale = WEIGHT_SCALE as f32 / f32::from(if at < facts { step } else { 1 });
            row.0.map(|weight| (weight * scale).round_ties_even() as i16)
        });
        Weights { step, rows: rows.collect() }
    }

    /// Moves each weight this share of the way to another model's.
    pub(super) fn approach(&mut self, other: &Self, share: f32) {
        for (row, goals) in self.rows.iter_mut().zip(&other.rows) {
            row.0.iter_mut().zip(&goals.0).for_each(|(weight, goal)| *weight += share * (goal - *weight));
        }
    }

    /// Adds the gradient of a lesson's loss.
    pub(super) fn add_gradient(
        &self,
        teacher: &impl Teacher<UNITS>,
        lesson: &Lesson,
        gradient: &mut [Row<UNITS>],
    ) {
        let first_head = self.rows.len() - self.shape.heads;
        let shared = self.sum(Row::ZERO, &lesson.shared);
        let judged = lesson.rivals.iter().map(|rival| {
            let mut units = self.sum(shared, &rival.facts).0;
            units[1..].iter_mut().for_each(|unit| *unit = unit.max(0.0));
            let head = &self.rows[first_head + rival.head].0;
            (units, units.iter().zip(head).map(|(unit, weight)| unit * weight).sum::<f32>())
        });
        let (hidden, mut outputs): (Vec<_>, Vec<_>) = judged.unzip();
        teacher.blame(&lesson.rivals, &mut outputs);

        let mut shared_slopes = Row::ZERO;
        for ((rival, units), error) in lesson.rivals.iter().zip(hidden).zip(outputs) {
            let head = first_head + rival.head;
            gradient[head].add(&Row(units.map(|unit| unit * error)));
            let mut slopes = self.rows[head];
            for (slope, unit) in slopes.0.iter_mut().zip(units) {
                *slope *= if unit == 0.0 { 0.0 } else { error };
            }
            spread(slopes, &rival.facts, gradient);
            shared_slopes.add(&slopes);
        }
        spread(shared_slopes, &lesson.shared, gradient);
    }

    fn sum(&self, mut sums: Row<UNITS>, facts: &[u16]) -> Row<UNITS> {
        facts.iter().for_each(|&fact| sums.add(&self.rows[usize::from(fact)]));
        sums
    }
}

#[inline(never)]
fn spread<const UNITS: usize>(slopes: Row<UNITS>, facts: &[u16], gradient: &mut [Row<UNITS>]) {
    facts.iter().for_each(|&fact| gradient[usize::from(fact)].add(&slopes));
}
