//! Finds the deals that a beginner wins in most tries, and in few moves.

use crate::data::beginner::Beginner;
use crate::data::line::{maria, opening, play_out};
use rayon::prelude::*;

/// Clear of the seeds that the other grades reach.
const FIRST_SEED: u64 = 1_000_000;
const DEALS_AT_A_TIME: usize = 4096;

const TRIES: u64 = 10;
const MOST_LOSSES: usize = 2;
/// A loss in one of the first tries rules a deal out at once.
const SCREENING_TRIES: u64 = 2;
/// The longest that the median win may be.
const MOST_MOVES: usize = 350;

/// Gentler deals sort first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Record {
    losses: usize,
    median_moves: usize,
    seed: u64,
}

/// The first `count` gentle seeds, gentlest first.
pub fn seeds(count: usize) -> Vec<u64> {
    let batches = (FIRST_SEED..).step_by(DEALS_AT_A_TIME).map(|first| first..first + DEALS_AT_A_TIME as u64);
    let found = batches.flat_map(|batch| batch.into_par_iter().filter_map(record).collect::<Vec<_>>());
    let mut records: Vec<_> = found.take(count).collect();
    records.sort_unstable();
    records.iter().map(|record| record.seed).collect()
}

fn record(seed: u64) -> Option<Record> {
    let (layout, start) = opening(seed);
    let (mut wins, mut losses) = (Vec::new(), 0);
    for attempt in 0..TRIES {
        let line = Beginner { attempt: Some(attempt), ..Beginner::USUAL }.play(&layout, start);
        if line.is_won() {
            wins.push(line.steps);
        } else if attempt < SCREENING_TRIES || losses == MOST_LOSSES {
            return None;
        } else {
            losses += 1;
        }
    }
    let mut moves = Vec::from_iter(wins.iter().map(|steps| play_out(&mut maria(seed).start(), steps).len()));
    moves.sort_unstable();
    let median_moves = moves[moves.len() / 2];
    (median_moves <= MOST_MOVES).then_some(Record { losses, median_moves, seed })
}

#[cfg(test)]
mod tests {
    use super::super::{GRADES, Grades, read};
    use super::*;

    #[test]
    fn the_list_starts_with_the_deals_that_the_rule_picks() {
        let listed = read::<Grades>(GRADES).unwrap().gentle.seeds;
        let picked = (FIRST_SEED..=listed[2]).filter(|&seed| record(seed).is_some());
        assert_eq!(Vec::from_iter(picked), listed[..3]);
    }
}
