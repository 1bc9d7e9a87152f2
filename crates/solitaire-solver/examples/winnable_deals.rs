//! Makes the lists in `data/`: `cargo run --release -p solitaire-solver --example winnable_deals`.
//!
//! The graded list is made afresh. The daily list is frozen, so it is only checked and extended.

use clap::{Parser, ValueEnum};
use serde_json::{Value, json};
use solitaire_core::{Deal, Game};
use solitaire_solver::{DEFAULT_MEMORY_BYTES, Verdict, fair_win_rate, solve};
use std::{error::Error, fs};

const DAILY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/daily.json");
const GRADED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/winnable.json");

/// Graded seeds start here, and daily seeds stay below.
const FIRST_GRADED_SEED: u64 = 100_000;
const DEALS_PER_GRADE: usize = 400;
/// How often the quick fair player tries each deal.
const TRIES: u32 = 6;

/// The positions within which a deal must be won: to be graded (well under a second), to be a new
/// daily deal, and to stay one after the solver has changed.
const GRADED_POSITIONS: u64 = 500_000;
const NEW_DAILY_POSITIONS: u64 = 30_000;
const OLD_DAILY_POSITIONS: u64 = 100_000_000;

/// Makes the lists of winnable Maria deals in data/
#[derive(Parser)]
struct Options {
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

fn grade() -> Result<(), Box<dyn Error>> {
    let [mut easy, mut medium, mut hard] = [const { Vec::new() }; 3];
    for seed in FIRST_GRADED_SEED.. {
        let list = match fair_win_rate(&Deal::from_seed(Game::maria(), seed), TRIES) {
            0.0 => &mut hard,
            ..=0.5 => &mut medium,
            _ => &mut easy,
        };
        if list.len() < DEALS_PER_GRADE && is_winnable(seed, GRADED_POSITIONS) {
            list.push(seed);
        }
        if [&easy, &medium, &hard].iter().all(|list| list.len() == DEALS_PER_GRADE) {
            println!("graded seeds {FIRST_GRADED_SEED} to {seed}");
            break;
        }
    }
    Ok(fs::write(GRADED, format!("{}\n", json!({ "easy": easy, "medium": medium, "hard": hard })))?)
}

fn check_and_extend(days: usize) -> Result<(), Box<dyn Error>> {
    let mut daily: Value = serde_json::from_str(&fs::read_to_string(DAILY)?)?;
    let mut seeds: Vec<u64> = serde_json::from_value(daily["seeds"].take())?;
    if let Some(seed) = seeds.iter().find(|&&seed| !is_winnable(seed, OLD_DAILY_POSITIONS)) {
        return Err(format!("the solver no longer wins the daily seed {seed}").into());
    }
    let checked = seeds.len();
    let unused = seeds.iter().max().ok_or("the daily list is empty")? + 1..FIRST_GRADED_SEED;
    seeds.extend(
        unused.filter(|&seed| is_winnable(seed, NEW_DAILY_POSITIONS)).take(days.saturating_sub(checked)),
    );
    println!("won all {checked} daily deals, and added {}", seeds.len() - checked);
    daily["seeds"] = seeds.into();
    Ok(fs::write(DAILY, format!("{daily}\n"))?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    if options.only != Some(List::Daily) {
        grade()?;
    }
    if options.only != Some(List::Graded) {
        check_and_extend(options.days)?;
    }
    Ok(())
}
