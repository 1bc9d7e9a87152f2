//! A game's daily deals. A date keeps its deal for ever, so the list only grows.

use super::list::{par, pars};
use super::{graded, read, write};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use solitaire_core::Game;

const DAILY: &str = "daily.json";
const DAILY_PARS: &str = "daily-pars.json";

const FIRST_DATE: &str = "2026-12-01";
const FIRST_SEED: u64 = 10_000;
/// The positions within which a new daily deal must be won.
const POSITIONS: u64 = 30_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Daily {
    first_date: String,
    seeds: Vec<u64>,
}

impl Default for Daily {
    fn default() -> Daily {
        Daily { first_date: FIRST_DATE.into(), seeds: Vec::new() }
    }
}

/// Solves each listed deal again, and adds deals until there are `days`.
pub fn check_and_extend(game: &'static Game, days: usize) -> Result<()> {
    let mut daily: Daily = read(game, DAILY)?;
    let mut pars = pars(game, &daily.seeds)?;
    let unused = daily.seeds.iter().max().map_or(FIRST_SEED, |last| last + 1)..graded::FIRST_SEED;
    let won = unused.filter_map(|seed| Some((seed, par(game, seed, POSITIONS)?)));
    for (seed, par) in won.take(days.saturating_sub(daily.seeds.len())) {
        daily.seeds.push(seed);
        pars.push(par);
    }
    if daily.seeds.is_empty() {
        return Ok(());
    }
    write(game, DAILY_PARS, &pars)?;
    write(game, DAILY, &daily)
}
