//! Adam's gradient descent, with what is learnt about one fact shared among facts like it.
//!
//! Beside its own weights, a fact has a share in those of each group that it belongs to, such as
//! "waste cards of rank 5 or more". A group is seen far more often than a fact, so it learns
//! sooner and with less noise. Its changes are added straight to its members' weights.

use super::model::Row;
use solitaire_solver::internals::network::Shape;

/// How fast the weights fade, as a share of the learning rate.
const DECAY: f32 = 0.02;
/// Keeps the sums of a board's weights well inside 16 bits.
const LIMIT: f32 = 3.0;

/// Running means of a row's gradient, and of its square.
#[derive(Clone)]
struct Moments<const UNITS: usize> {
    mean: Row<UNITS>,
    square: Row<UNITS>,
}

impl<const UNITS: usize> Moments<UNITS> {
    const ZERO: Self = Moments { mean: Row::ZERO, square: Row::ZERO };

    #[inline(always)]
    fn change(&mut self, slopes: &Row<UNITS>, rate: f32) -> Row<UNITS> {
        /// Keeps rare facts from leaping about.
        const DAMPING: f32 = 0.1;
        /// Keeps idle moments out of the slow subnormal range.
        const TINY: f32 = 1e-12;
        let (mut change, Moments { mut mean, mut square }) = (*slopes, self.clone());
        for ((slope, mean), square) in change.0.iter_mut().zip(&mut mean.0).zip(&mut square.0) {
            *mean = 0.9 * *mean + 0.1 * *slope + TINY;
            *square = 0.995 * *square + 0.005 * *slope * *slope + TINY;
            *slope = -rate * *mean / (square.sqrt() + DAMPING);
        }
        *self = Moments { mean, square };
        change
    }
}

/// The groups that one of a family's numbers makes: the facts where it is at least 0, 1, 2…
struct Scale<const UNITS: usize> {
    /// Each fact of the family, with its value of the number.
    members: Vec<(usize, usize)>,
    groups: Vec<Moments<UNITS>>,
}

pub struct Adam<const UNITS: usize> {
    /// What has been gathered since the last step.
    pub gradient: Vec<Row<UNITS>>,
    rows: Vec<Moments<UNITS>>,
    scales: Vec<Scale<UNITS>>,
    group_pace: f32,
    steps: u32,
}

impl<const UNITS: usize> Adam<UNITS> {
    pub fn new(shape: Shape, group_pace: f32) -> Self {
        let (mut scales, mut first) = (Vec::new(), 0);
        for &sizes in shape.families {
            let facts: usize = sizes.iter().product();
            let mut stride = facts;
            for &size in sizes {
                stride /= size;
                let members = (0..facts).map(|index| (first + index, index / stride % size)).collect();
                scales.push(Scale { members, groups: vec![Moments::ZERO; size] });
            }
            first += facts;
        }
        Adam {
            gradient: vec![Row::ZERO; shape.rows()],
            rows: vec![Moments::ZERO; shape.rows()],
            scales,
            group_pace,
            steps: 0,
        }
    }

    /// Moves the weights against the gradient, and clears it.
    pub fn descend(&mut self, weights: &mut [Row<UNITS>], rate: f32) {
        /// The rate rises over this many steps, while the moments settle.
        const WARM_UP: u32 = 200;
        self.steps += 1;
        let rate = rate * self.steps.min(WARM_UP) as f32 / WARM_UP as f32;
        for scale in &mut self.scales {
            scale.descend(weights, &self.gradient, self.group_pace * rate);
        }
        for ((row, moments), slopes) in weights.iter_mut().zip(&mut self.rows).zip(&mut self.gradient) {
            for (weight, change) in row.0.iter_mut().zip(moments.change(slopes, rate).0) {
                *weight = (*weight * (1.0 - DECAY * rate) + change).clamp(-LIMIT, LIMIT);
            }
            *slopes = Row::ZERO;
        }
    }
}

impl<const UNITS: usize> Scale<UNITS> {
    fn descend(&mut self, weights: &mut [Row<UNITS>], gradient: &[Row<UNITS>], rate: f32) {
        let mut by_value = vec![Row::ZERO; self.groups.len()];
        self.members.iter().for_each(|&(fact, value)| by_value[value].add(&gradient[fact]));
        let mut slopes = Row::ZERO;
        for (row, group) in by_value.iter_mut().zip(&mut self.groups).rev() {
            slopes.add(row);
            *row = group.change(&slopes, rate);
        }
        let mut change = Row::ZERO;
        for row in &mut by_value {
            change.add(row);
            *row = change;
        }
        self.members.iter().for_each(|&(fact, value)| weights[fact].add(&by_value[value]));
    }
}
