//! Finds the deals that several unlike simple players win most often.
//!
//! Such deals are rare, so they are sifted in rounds. Each round gives more tries to fewer deals.

use super::sieve::Sieve;
use crate::data::beginner::Beginner;
use crate::data::casual::Casual;
use crate::data::line::{CARDS, cards_up, opening};
use rayon::prelude::*;
use solitaire_core::{Deal, Game, SplitMix64};
use std::cmp::Reverse;

/// Clear of the seeds of the other grades, and of the puzzles.
const FIRST_SEED: u64 = 20_000_000;
const MILLION: u64 = 1_000_000;
/// For each of the sieve's lessons: the seeds that it sifts, and its strictness after it. At the last, playing the
/// deals that pass takes about as long as the sieve.
const LESSONS: [(u64, i32); 4] =
    [(MILLION / 4, 10), (4 * MILLION, 20), (100 * MILLION, 22), (300 * MILLION, 23)];
const DEALS_PER_LESSON: usize = 2000;

const CASUALS: [Casual; 3] = [Casual::EAGER, Casual::TIDY, Casual::DREAMY];
/// For each round: the deals that it takes for each that is wanted, and the tries of each casual
/// player and of the beginner.
const ROUNDS: [(usize, usize, u64); 4] = [(8000, 1, 0), (600, 6, 0), (40, 40, 0), (4, 400, 24)];

/// A rating and a seed, which sort best first.
type Ranked = (Reverse<u64>, u64);

/// The `count` gentlest among some millions of deals, gentlest first.
pub fn seeds(game: &'static Game, millions: u64, count: usize) -> Vec<u64> {
    let mut ranked = first_tries(game, &taught_sieve(game), millions * MILLION);
    println!("{} deals passed the sieve", ranked.len());
    for (spare, tries, beginner_tries) in ROUNDS {
        ranked.sort_unstable();
        ranked.truncate(spare * count);
        ranked.par_iter_mut().for_each(|(rating, seed)| rating.0 = merit(game, *seed, tries, beginner_tries));
    }
    ranked.sort_unstable();
    ranked.into_iter().take(count).map(|(_, seed)| seed).collect()
}

/// It learns from the deals that went furthest, among those that it passes so far.
fn taught_sieve(game: &'static Game) -> Sieve {
    let mut sieve = Sieve::open(game);
    for (seeds, tenths) in LESSONS {
        let mut ranked = first_tries(game, &sieve, seeds);
        let head =
            |ranked: &[Ranked]| Vec::from_iter(ranked.iter().take(DEALS_PER_LESSON).map(|&(_, seed)| seed));
        let others = head(&ranked);
        ranked.sort_unstable();
        sieve.learn(&head(&ranked), &others, tenths);
    }
    sieve
}

/// Plays each deal that passes, once. They stay in the order of their seeds.
fn first_tries(game: &'static Game, sieve: &Sieve, seeds: u64) -> Vec<Ranked> {
    const BATCH: u64 = 50_000;
    let tried = (0..seeds / BATCH).into_par_iter().flat_map_iter(|batch| {
        let seeds = (0..BATCH).map(move |offset| FIRST_SEED + batch * BATCH + offset);
        seeds.filter(|&seed| sieve.passes(seed)).map(|seed| (Reverse(first_try(game, seed)), seed))
    });
    tried.collect()
}

fn first_try(game: &'static Game, seed: u64) -> u64 {
    let (layout, start) = opening(&Deal::from_seed(game, seed));
    CASUALS[seed as usize % 2].reach(&layout, start, &mut SplitMix64::new(seed)) as u64
}

/// A product over the players, so that a deal must suit them all.
fn merit(game: &'static Game, seed: u64, tries: usize, beginner_tries: u64) -> u64 {
    let (layout, start) = opening(&Deal::from_seed(game, seed));
    let mut random = SplitMix64::new(seed ^ (tries as u64) << 48);
    let casual = CASUALS.map(|player| credit((0..tries).map(|_| player.reach(&layout, start, &mut random))));
    let beginner = (0..beginner_tries)
        .map(|attempt| Beginner { attempt: Some(attempt), ..Beginner::USUAL }.play(&layout, start))
        .map(|line| cards_up(&line.end()));
    casual.into_iter().product::<u64>() * credit(beginner)
}

/// What some tries are worth, from the cards that each put up. Losses count a little, to tell apart
/// deals that no try won.
fn credit(reaches: impl Iterator<Item = usize>) -> u64 {
    1 + reaches.map(|cards| if cards == CARDS { 500 } else { cards as u64 }).sum::<u64>()
}
