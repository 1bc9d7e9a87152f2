//! Trains the networks of `solitaire-solver`, and makes the tables and lists that ship with it.
//! `RAYON_NUM_THREADS` limits the cores that it uses. No result depends on their number.

mod check_reviews;
mod data;
mod hints;
mod judge;
mod learn;
mod statistics;

use clap::Parser;
use solitaire_core::Game;
use std::path::{Path, PathBuf};

/// Trains the networks and makes the data, writing each file to its place in the repository
#[derive(Parser)]
enum Command {
    /// Review the games of several players, and test what the reviews say
    CheckReviews(check_reviews::Options),
    /// Train the solver's networks
    Judge(judge::Options),
    /// Make a game's lists of winnable deals in data/
    Deals(data::deals::Options),
    /// Count the gentle deals that a player wins who had no part in choosing them
    MeasureGentle(data::deals::measure::Options),
    /// Make a game's advice in data/, from what each habit gains a rule-of-thumb player
    Habits(data::habits::Options),
    /// Make a game's puzzles in data/
    Puzzles(data::puzzles::Options),
    /// Make the table of how many cards Robie's deals put up
    RobieScores,
    /// Train the hints' networks
    Hints(hints::Options),
    /// Follow hints over a range of deals, and check their chances
    MeasureHints(hints::measure::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::CheckReviews(options) => check_reviews::run(&options),
        Command::Judge(options) => judge::run(&options),
        Command::Deals(options) => data::deals::run(&options),
        Command::MeasureGentle(options) => data::deals::measure::run(&options),
        Command::Hints(options) => hints::run(&options),
        Command::MeasureHints(options) => hints::measure::run(&options),
        Command::Habits(options) => data::habits::run(&options),
        Command::Puzzles(options) => data::puzzles::run(&options),
        Command::RobieScores => data::robie_scores::run(),
    }
}

/// Reads the value of `--game`.
fn column_game(name: &str) -> Result<&'static Game, &'static str> {
    Game::find(name).filter(|game| game.columns > 0).ok_or("that is not a game with columns")
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}
