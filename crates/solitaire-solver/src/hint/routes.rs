//! The shortest ways from the start of a walk to the other boards that it visited.

use super::explore::{Stride, Visit, known_steps};
use crate::board::{Layout, Step};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;

/// For each board's key, the key of the board before it and the step between them.
pub struct Routes(FxHashMap<u64, (u64, Step)>);

impl Routes {
    /// Finds routes that start at the first of `visits` and never leave them.
    pub fn among(layout: &Layout, visits: &[Visit]) -> Routes {
        let mut unreached: FxHashSet<u64> = visits[1..].iter().map(|visit| visit.key).collect();
        let mut queue = VecDeque::from([visits[0].board]);
        let (mut arrivals, mut steps) = (FxHashMap::default(), Vec::new());
        while let Some(board) = queue.pop_front().filter(|_| !unreached.is_empty()) {
            known_steps(layout, &board, Stride::Cards, |step| steps.push(step));
            // Of routes that are equally short, take one that shows its purpose early.
            steps.sort_by_key(|step| match step {
                Step::Up { .. } | Step::WasteUp => 0,
                Step::WasteTo { .. } => 1,
                Step::Carry { .. } => 2,
                Step::Draw => 3,
            });
            for step in steps.drain(..) {
                let next = board.after(layout, step);
                if let Some(key) = unreached.take(&next.key(layout)) {
                    arrivals.insert(key, (board.key(layout), step));
                    queue.push_back(next);
                }
            }
        }
        Routes(arrivals)
    }

    /// The steps to a visited board.
    pub fn to(&self, goal: &Visit) -> Vec<Step> {
        let arrivals = std::iter::successors(self.0.get(&goal.key), |(before, _)| self.0.get(before));
        let mut steps: Vec<Step> = arrivals.map(|&(_, step)| step).collect();
        steps.reverse();
        steps
    }
}
