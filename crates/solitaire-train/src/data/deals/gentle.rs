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
/// At this strictness, playing the deals that pass takes about as long as the sieve.
const SIEVE_TENTHS: i32 = 24;

const CASUALS: [Casual; 3] = [Casual::EAGER, Casual::TIDY, Casual::DREAMY];
/// For each round: the deals that it takes for each that is wanted, and the tries of each casual
/// player and of the beginner.
const ROUNDS: [(usize, usize, u64); 3] = [(60, 2, 0), (10, 8, 1), (3, 40, 6)];

/// The `count` gentlest among some millions of deals, gentlest first.
pub fn seeds(game: &'static Game, millions: u64, count: usize) -> Vec<u64> {
    let sieve = &Sieve::new(game, SIEVE_TENTHS);
    let tried = (0..millions).into_par_iter().flat_map_iter(|million| {
        let seeds = (0..MILLION).map(move |offset| FIRST_SEED + million * MILLION + offset);
        seeds.filter(|&seed| sieve.passes(seed)).map(|seed| (Reverse(first_try(game, seed)), seed))
    });
    let mut ranked: Vec<(Reverse<u64>, u64)> = tried.collect();
    println!("{} deals passed the sieve", ranked.len());
    for (spare, tries, beginner_tries) in ROUNDS {
        ranked.sort_unstable();
        ranked.truncate(spare * count);
        ranked.par_iter_mut().for_each(|(rating, seed)| rating.0 = merit(game, *seed, tries, beginner_tries));
    }
    ranked.sort_unstable();
    ranked.into_iter().take(count).map(|(_, seed)| seed).collect()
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
