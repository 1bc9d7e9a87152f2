//! A list of winnable deals, each with its par.

use anyhow::{Context, Result};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use solitaire_core::{Deal, Game};
use solitaire_solver::{DEFAULT_MEMORY_BYTES, Search, Verdict};

/// A win is shortened until the search has met this many positions.
const PAR_POSITIONS: u64 = 50_000;
const SLICE: u64 = 1000;
/// The positions within which a deal that is already listed must be won.
const LISTED_POSITIONS: u64 = 100_000_000;

#[derive(Default, Serialize, Deserialize)]
pub struct List {
    pub seeds: Vec<u64>,
    pub pars: Vec<usize>,
}

impl List {
    /// Solves deals that are known to be winnable.
    pub fn of(game: &'static Game, mut seeds: Vec<u64>) -> Result<List> {
        seeds.sort_unstable();
        Ok(List { pars: pars(game, &seeds)?, seeds })
    }
}

pub fn pars(game: &'static Game, seeds: &[u64]) -> Result<Vec<usize>> {
    let par =
        |&seed| par(game, seed, LISTED_POSITIONS).with_context(|| format!("the solver does not win {seed}"));
    seeds.par_iter().map(par).collect()
}

/// The length of the solver's win, if it finds one within `positions`.
pub fn par(game: &'static Game, seed: u64, positions: u64) -> Option<usize> {
    let mut search = Search::new(&Deal::from_seed(game, seed).start(), DEFAULT_MEMORY_BYTES);
    let verdict = loop {
        if let Some(verdict) = search.advance(SLICE) {
            break verdict;
        }
        let budget = if search.is_decided() { PAR_POSITIONS } else { positions };
        if search.positions_searched() >= budget {
            break search.verdict_so_far();
        }
    };
    match verdict {
        Verdict::Winnable(moves) => Some(moves.len()),
        Verdict::Unwinnable | Verdict::Unknown => None,
    }
}
