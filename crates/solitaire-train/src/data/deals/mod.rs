//! Makes the lists of deals in `data/`.
//!
//! The grades are made afresh. The daily list is frozen, so it is only checked and extended.

mod gentle;
mod graded;
mod list;

use crate::in_repository;
use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use list::{List, par, pars};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fs;
use std::mem::take;

const DAILY: &str = "data/daily.json";
const DAILY_PARS: &str = "data/daily-pars.json";
const GRADES: &str = "data/winnable.json";
const STARTER: &str = "data/starter.json";
const FORMERLY_LISTED: &str = "data/formerly-listed.json";

const STARTER_DEALS: usize = 30;
/// The positions within which a new daily deal must be won.
const NEW_DAILY_POSITIONS: u64 = 30_000;

#[derive(Args)]
pub struct Options {
    /// Work on one part alone
    #[arg(long)]
    only: Option<Part>,
    /// How many deals each grade gets
    #[arg(long, default_value_t = 2000)]
    count: usize,
    /// Keep the deals of each grade, and work out only their pars
    #[arg(long, conflicts_with = "count")]
    keep_seeds: bool,
    /// Extend the daily list to this many days
    #[arg(long, default_value_t = 3700)]
    days: usize,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// The gentle and starter deals
    Gentle,
    /// The easy, medium and hard deals
    Graded,
    /// The daily deals
    Daily,
}

#[derive(Serialize, Deserialize)]
struct Grades {
    gentle: List,
    easy: List,
    medium: List,
    hard: List,
}

impl Grades {
    fn seeds(&self) -> BTreeSet<u64> {
        let lists = [&self.gentle, &self.easy, &self.medium, &self.hard];
        lists.iter().flat_map(|list| &list.seeds).copied().collect()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Daily {
    first_date: String,
    seeds: Vec<u64>,
}

pub fn run(options: &Options) -> Result<()> {
    let wants = |part| options.only.is_none_or(|only| only == part);
    if wants(Part::Gentle) {
        change_grades(|grades| make_gentle(grades, options))?;
    }
    if wants(Part::Graded) {
        change_grades(|grades| make_graded(grades, options))?;
    }
    if wants(Part::Daily) {
        check_and_extend_daily(options.days)?;
    }
    Ok(())
}

/// A deal that loses its grade was still won once, and its links should go on saying so.
fn change_grades(change: impl FnOnce(&mut Grades) -> Result<()>) -> Result<()> {
    let mut grades: Grades = read(GRADES)?;
    let ever_listed = &grades.seeds() | &read(FORMERLY_LISTED)?;
    change(&mut grades)?;
    write(FORMERLY_LISTED, &(&ever_listed - &grades.seeds()))?;
    write(GRADES, &grades)
}

fn make_gentle(grades: &mut Grades, options: &Options) -> Result<()> {
    let (seeds, starters) = if options.keep_seeds {
        (take(&mut grades.gentle.seeds), read::<List>(STARTER)?.seeds)
    } else {
        let seeds = gentle::seeds(options.count);
        let starters = seeds.iter().copied().take(STARTER_DEALS).collect();
        (seeds, starters)
    };
    grades.gentle = List::of(seeds)?;
    write(STARTER, &List::of(starters)?)
}

fn make_graded(grades: &mut Grades, options: &Options) -> Result<()> {
    if options.keep_seeds {
        for list in [&mut grades.easy, &mut grades.medium, &mut grades.hard] {
            list.pars = pars(&list.seeds)?;
        }
    } else {
        [grades.easy, grades.medium, grades.hard] = graded::lists(options.count);
    }
    Ok(())
}

fn check_and_extend_daily(days: usize) -> Result<()> {
    let mut daily: Daily = read(DAILY)?;
    let unused = daily.seeds.iter().max().context("the daily list is empty")? + 1..graded::FIRST_SEED;
    let added = unused.filter(|&seed| par(seed, NEW_DAILY_POSITIONS).is_some());
    daily.seeds.extend(added.take(days.saturating_sub(daily.seeds.len())));
    write(DAILY_PARS, &pars(&daily.seeds)?)?;
    write(DAILY, &daily)
}

fn read<T: DeserializeOwned>(path: &str) -> Result<T> {
    let text = fs::read_to_string(in_repository(path)).with_context(|| format!("cannot read {path}"))?;
    serde_json::from_str(&text).with_context(|| format!("{path} is malformed"))
}

fn write(path: &str, value: &impl Serialize) -> Result<()> {
    Ok(fs::write(in_repository(path), serde_json::to_string(value)? + "\n")?)
}
