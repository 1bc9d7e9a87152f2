//! Sorts winnable deals into easy, medium and hard, by how often the quick fair player wins them.

use super::list::{List, par};
use rayon::prelude::*;
use solitaire_core::{Deal, Game};
use solitaire_solver::internals::hint::quick::fair_tries;

/// Daily seeds stay below this.
pub const FIRST_SEED: u64 = 100_000;
const DEALS_AT_A_TIME: usize = 32;
const TRIES: usize = 6;
/// The positions within which a deal must be won: about a tenth of a second.
const POSITIONS: u64 = 100_000;

/// The first `count` easy, medium and hard deals.
pub fn lists(game: &'static Game, count: usize) -> [List; 3] {
    let mut lists: [List; 3] = Default::default();
    let mut seeds = FIRST_SEED..;
    while lists.iter().any(|list| list.seeds.len() < count) {
        let batch = Vec::from_iter(seeds.by_ref().take(DEALS_AT_A_TIME));
        let wanted = lists.each_ref().map(|list| list.seeds.len() < count);
        let graded = batch.into_par_iter().filter_map(|seed| {
            let grade = grade(&Deal::from_seed(game, seed), wanted)?;
            Some((grade, seed, par(game, seed, POSITIONS)?))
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

/// The index of a deal's grade, if it is `wanted`. The tries stop as soon as they cannot change that.
fn grade(deal: &Deal, wanted: [bool; 3]) -> Option<usize> {
    let grade_of = |wins| match wins {
        0 => 2,
        1..=3 => 1,
        _ => 0,
    };
    let mut wins = 0;
    for (left, won) in (0..TRIES).rev().zip(fair_tries(deal)) {
        wins += usize::from(won);
        let (easiest, hardest) = (grade_of(wins + left), grade_of(wins));
        if easiest == hardest || !wanted[easiest..=hardest].contains(&true) {
            break;
        }
    }
    Some(grade_of(wins)).filter(|&grade| wanted[grade])
}
