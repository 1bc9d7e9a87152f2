//! Makes a game's `puzzles.json`: endings from self-play that defeat obvious play, easiest first.

mod ending;
mod search;

use crate::column_game;
use anyhow::{Context, Result};
use clap::Args;
use rayon::prelude::*;
use solitaire_core::Game;
use std::collections::HashSet;

const PUZZLES: &str = "puzzles.json";
/// Clear of the daily and graded seeds, so that no puzzle gives a listed deal away.
const FIRST_SEED: u64 = 10_000_000;
/// Small endings are rare, so after this many games only they are looked for.
const GAMES_OF_ANY_SIZE: u64 = 10_000;
const SMALL_ENDING_CARDS: usize = 22;

#[derive(Args)]
pub struct Options {
    /// The game to deal
    #[arg(long, default_value = "maria", value_parser = column_game)]
    game: &'static Game,
    /// How many games to look for endings in
    #[arg(long, default_value_t = 100_000)]
    games: u64,
    /// How many puzzles to keep
    #[arg(long, default_value_t = 240)]
    count: usize,
}

pub fn run(&Options { game, games, count }: &Options) -> Result<()> {
    let found = (0..games).into_par_iter().flat_map_iter(|number| {
        let most_cards = if number < GAMES_OF_ANY_SIZE { ending::MOST_CARDS } else { SMALL_ENDING_CARDS };
        ending::candidates(game, FIRST_SEED + number, most_cards)
    });
    let mut candidates: Vec<_> = found.collect();
    candidates.sort_by_key(|candidate| candidate.difficulty);
    let easiest = candidates.first().context("no game gave a puzzle")?.difficulty;
    // The very hardest are too few to choose among, so the even rise stops short of them.
    let hardest = candidates[candidates.len().saturating_sub(count / 4 + 1)].difficulty;
    println!("{} candidates, rated from {easiest} to over {hardest}", candidates.len());

    let (mut rest, mut used) = (candidates.iter(), HashSet::new());
    let mut lines = Vec::new();
    for number in 0..count {
        let wanted = easiest + (hardest - easiest) * number / count;
        let (seed, puzzle) = rest
            .by_ref()
            .filter(|candidate| candidate.difficulty >= wanted && !used.contains(&candidate.seed))
            .find_map(|candidate| Some((candidate.seed, candidate.puzzle()?)))
            .with_context(|| format!("only {number} puzzles were found"))?;
        used.insert(seed);
        lines.push(serde_json::to_string(&puzzle)?);
    }
    super::write(game, PUZZLES, &format!("[\n{}\n]", lines.join(",\n")))
}
