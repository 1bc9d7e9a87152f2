//! Sorts winnable deals into easy, medium and hard, by how often the quick fair player wins them.

use super::list::{List, par};
use crate::data::line::maria;
use rayon::prelude::*;
use solitaire_solver::fair_win_rate;

/// Daily seeds stay below this.
pub const FIRST_SEED: u64 = 100_000;
const DEALS_AT_A_TIME: usize = 128;
const TRIES: u32 = 6;
/// The positions within which a deal must be won: well under a second.
const POSITIONS: u64 = 500_000;

/// The first `count` easy, medium and hard deals.
pub fn lists(count: usize) -> [List; 3] {
    let mut lists: [List; 3] = Default::default();
    let mut seeds = FIRST_SEED..;
    while lists.iter().any(|list| list.seeds.len() < count) {
        let batch = Vec::from_iter(seeds.by_ref().take(DEALS_AT_A_TIME));
        let graded = batch.into_par_iter().filter_map(|seed| {
            let grade = match fair_win_rate(&maria(seed), TRIES) {
                0.0 => 2,
                ..=0.5 => 1,
                _ => 0,
            };
            let is_wanted = lists[grade].seeds.len() < count;
            Some((grade, seed, is_wanted.then(|| par(seed, POSITIONS))??))
        });
        for (grade, seed, par) in graded.collect::<Vec<_>>() {
            if lists[grade].seeds.len() < count {
                lists[grade].seeds.push(seed);
                lists[grade].pars.push(par);
            }
        }
    }
    lists
}
