//! Makes a game's lists of deals in `data/`.
//!
//! The grades are made afresh. A daily list is frozen, so it is only checked and extended.

mod daily;
mod gentle;
mod graded;
mod list;
pub mod measure;
mod sieve;

use super::file;
use crate::column_game;
use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use list::{List, pars};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use solitaire_core::Game;
use std::collections::BTreeSet;
use std::fs;
use std::mem::take;

const GRADES: &str = "winnable.json";
const STARTER: &str = "starter.json";
const FORMERLY_LISTED: &str = "formerly-listed.json";

const STARTER_DEALS: usize = 30;

#[derive(Args)]
pub struct Options {
    /// The game to deal
    #[arg(long, default_value = "maria", value_parser = column_game)]
    game: &'static Game,
    /// Work on one part alone
    #[arg(long)]
    only: Option<Part>,
    /// How many deals each grade gets, if not as many as it has
    #[arg(long)]
    count: Option<usize>,
    /// How many millions of deals the gentle ones are sifted from
    #[arg(long, default_value_t = 1000)]
    sift: u64,
    /// Keep the deals of each grade, and work out only their pars
    #[arg(long, conflicts_with = "count")]
    keep_seeds: bool,
    /// Start a daily list, or extend it, to this many days
    #[arg(long, default_value_t = 0)]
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

#[derive(Default, Serialize, Deserialize)]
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

pub fn run(options: &Options) -> Result<()> {
    let wants = |part| options.only.is_none_or(|only| only == part);
    if wants(Part::Gentle) {
        change_grades(options.game, |grades| make_gentle(grades, options))?;
    }
    if wants(Part::Graded) {
        change_grades(options.game, |grades| make_graded(grades, options))?;
    }
    if wants(Part::Daily) {
        daily::check_and_extend(options.game, options.days)?;
    }
    Ok(())
}

/// A deal that loses its grade was still won once, and its links should go on saying so.
fn change_grades(game: &Game, change: impl FnOnce(&mut Grades) -> Result<()>) -> Result<()> {
    let mut grades: Grades = read(game, GRADES)?;
    let ever_listed = &grades.seeds() | &read(game, FORMERLY_LISTED)?;
    change(&mut grades)?;
    if !ever_listed.is_subset(&grades.seeds()) || file(game, FORMERLY_LISTED).exists() {
        write(game, FORMERLY_LISTED, &(&ever_listed - &grades.seeds()))?;
    }
    write(game, GRADES, &grades)
}

fn make_gentle(grades: &mut Grades, options: &Options) -> Result<()> {
    let &Options { game, count, sift, keep_seeds, .. } = options;
    let (seeds, starters) = if keep_seeds {
        (take(&mut grades.gentle.seeds), read::<List>(game, STARTER)?.seeds)
    } else {
        let seeds = gentle::seeds(game, sift, count.unwrap_or(grades.gentle.seeds.len()));
        let starters = seeds.iter().copied().take(STARTER_DEALS).collect();
        (seeds, starters)
    };
    grades.gentle = List::of(game, seeds)?;
    // Only Maria is dealt before the lists have loaded.
    if game == Game::maria() {
        write(game, STARTER, &List::of(game, starters)?)?;
    }
    Ok(())
}

fn make_graded(grades: &mut Grades, &Options { game, count, keep_seeds, .. }: &Options) -> Result<()> {
    if keep_seeds {
        for list in [&mut grades.easy, &mut grades.medium, &mut grades.hard] {
            list.pars = pars(game, &list.seeds)?;
        }
    } else {
        [grades.easy, grades.medium, grades.hard] =
            graded::lists(game, count.unwrap_or(grades.easy.seeds.len()));
    }
    Ok(())
}

/// A file that is yet to be made reads as empty.
fn read<T: DeserializeOwned + Default>(game: &Game, name: &str) -> Result<T> {
    let path = file(game, name);
    if !path.exists() {
        return Ok(T::default());
    }
    let text = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    serde_json::from_str(&text).with_context(|| format!("{} is malformed", path.display()))
}

fn write(game: &Game, name: &str, value: &impl Serialize) -> Result<()> {
    super::write(game, name, &serde_json::to_string(value)?)
}
