//! Adam's gradient descent, with what is learnt about one fact shared among facts like it.
//!
//! Beside its own weights, a fact has a share in those of each group that it belongs to, such as
//! "waste cards of rank 5 or more". A group is seen far more often than a fact, so it learns
//! sooner and with less noise. Its changes are added straight to its members' weights.

use crate::hint::facts::KINDS;
use crate::hint::network::{ROWS, Row, WIDTH, add};

/// How fast a fact's own weights learn, and a group's, as shares of the learning rate.
const OWN_PACE: f32 = 1.0;
const GROUP_PACE: f32 = 0.25;

/// Running means of a row's gradient, and of its square.
#[derive(Clone, Default)]
struct Moments {
    mean: Row,
    square: Row,
}

impl Moments {
    fn change(&mut self, slopes: &Row, rate: f32) -> Row {
        /// Keeps rare facts from leaping about.
        const DAMPING: f32 = 0.03;
        /// Keeps idle moments out of the slow subnormal range.
        const TINY: f32 = 1e-12;
        std::array::from_fn(|unit| {
            self.mean[unit] = 0.9 * self.mean[unit] + 0.1 * slopes[unit] + TINY;
            self.square[unit] = 0.995 * self.square[unit] + 0.005 * slopes[unit] * slopes[unit] + TINY;
            -rate * self.mean[unit] / (self.square[unit].sqrt() + DAMPING)
        })
    }
}

/// The groups that one count of one kind of fact makes: those with at least 0, 1, 2… of it.
struct Scale {
    /// Each fact of the kind, with its count.
    members: Vec<(usize, usize)>,
    groups: Vec<Moments>,
}

pub struct Adam {
    rows: Vec<Moments>,
    scales: Vec<Scale>,
}

impl Adam {
    pub fn new() -> Adam {
        let (mut scales, mut first) = (Vec::new(), 0);
        for sizes in KINDS {
            let facts: usize = sizes.iter().product();
            let mut stride = facts;
            for &size in sizes {
                stride /= size;
                let members = (0..facts).map(|index| (first + index, index / stride % size)).collect();
                scales.push(Scale { members, groups: vec![Moments::default(); size] });
            }
            first += facts;
        }
        Adam { rows: vec![Moments::default(); ROWS], scales }
    }

    pub fn descend(&mut self, weights: &mut [Row], gradient: &[Row], rate: f32) {
        for ((row, moments), slopes) in weights.iter_mut().zip(&mut self.rows).zip(gradient) {
            add(row, &moments.change(slopes, OWN_PACE * rate));
        }
        for Scale { members, groups } in &mut self.scales {
            let mut by_count = vec![[0.0; WIDTH]; groups.len()];
            members.iter().for_each(|&(fact, count)| add(&mut by_count[count], &gradient[fact]));
            let mut slopes = [0.0; WIDTH];
            for (row, group) in by_count.iter_mut().zip(groups).rev() {
                add(&mut slopes, row);
                *row = group.change(&slopes, GROUP_PACE * rate);
            }
            let mut change = [0.0; WIDTH];
            for row in &mut by_count {
                add(&mut change, row);
                *row = change;
            }
            members.iter().for_each(|&(fact, count)| add(&mut weights[fact], &by_count[count]));
        }
    }
}
