//! Makes the lists in `data/`.
//!
//! The graded list is made afresh. The daily list is frozen, so it is only checked and extended.

use crate::in_repository;
use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum};
use rayon::prelude::*;
use serde_json::{Value, json};
use solitaire_core::{Deal, Game};
use solitaire_solver::{DEFAULT_MEMORY_BYTES, Verdict, fair_win_rate, solve};
use std::fs;

const DAILY: &str = "data/daily.json";
const GRADED: &str = "data/winnable.json";

/// Graded seeds start here, and daily seeds stay below.
const FIRST_GRADED_SEED: u64 = 100_000;
const DEALS_PER_GRADE: usize = 400;
const DEALS_AT_A_TIME: usize = 128;
/// How often the quick fair player tries each deal.
const TRIES: u32 = 6;

/// The positions within which a deal must be won: to be graded (well under a second), to be a new
/// daily deal, and to stay one after the solver has changed.
const GRADED_POSITIONS: u64 = 500_000;
const NEW_DAILY_POSITIONS: u64 = 30_000;
const OLD_DAILY_POSITIONS: u64 = 100_000_000;

#[derive(Args)]
pub struct Options {
    /// Work on one list alone
    #[arg(long)]
    only: Option<List>,
    /// Extend the daily list to this many days
    #[arg(long, default_value_t = 3700)]
    days: usize,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum List {
    Daily,
    Graded,
}

/// The solver says so only of a line that it has replayed through the rules.
fn is_winnable(seed: u64, positions: u64) -> bool {
    let start = Deal::from_seed(Game::maria(), seed).start();
    matches!(solve(&start, positions, DEFAULT_MEMORY_BYTES), Verdict::Winnable(_))
}

fn grade() -> Result<()> {
    let mut lists = [const { Vec::new() }; 3];
    let mut seeds = FIRST_GRADED_SEED..;
    while lists.iter().any(|list| list.len() < DEALS_PER_GRADE) {
        let batch = Vec::from_iter(seeds.by_ref().take(DEALS_AT_A_TIME));
        let graded = batch.into_par_iter().filter_map(|seed| {
            let grade = match fair_win_rate(&Deal::from_seed(Game::maria(), seed), TRIES) {
                0.0 => 2,
                ..=0.5 => 1,
                _ => 0,
            };
            (lists[grade].len() < DEALS_PER_GRADE && is_winnable(seed, GRADED_POSITIONS))
                .then_some((grade, seed))
        });
        for (grade, seed) in graded.collect::<Vec<_>>() {
            lists[grade].push(seed);
        }
    }
    let [easy, medium, hard] = lists.each_ref().map(|list| &list[..DEALS_PER_GRADE]);
    Ok(fs::write(
        in_repository(GRADED),
        format!("{}\n", json!({ "easy": easy, "medium": medium, "hard": hard })),
    )?)
}

fn check_and_extend(days: usize) -> Result<()> {
    let mut daily: Value = serde_json::from_str(&fs::read_to_string(in_repository(DAILY))?)?;
    let mut seeds: Vec<u64> = serde_json::from_value(daily["seeds"].take())?;
    if let Some(seed) = seeds.par_iter().find_first(|&&seed| !is_winnable(seed, OLD_DAILY_POSITIONS)) {
        bail!("the solver no longer wins the daily seed {seed}");
    }
    let checked = seeds.len();
    let unused = seeds.iter().max().context("the daily list is empty")? + 1..FIRST_GRADED_SEED;
    seeds.extend(
        unused.filter(|&seed| is_winnable(seed, NEW_DAILY_POSITIONS)).take(days.saturating_sub(checked)),
    );
    println!("won all {checked} daily deals, and added {}", seeds.len() - checked);
    daily["seeds"] = seeds.into();
    Ok(fs::write(in_repository(DAILY), format!("{daily}\n"))?)
}

pub fn run(options: &Options) -> Result<()> {
    if options.only != Some(List::Daily) {
        grade()?;
    }
    if options.only != Some(List::Graded) {
        check_and_extend(options.days)?;
    }
    Ok(())
}
