//! Fits the weights in `src/judge/weights/`. `docs/solver.md` gives the commands.

use clap::Parser;
use solitaire_core::{Deal, Game};
use std::{fs, io, path::PathBuf};

const REPORT_EVERY: u32 = 2000;

/// Fits the solver's network by self-play
#[derive(Parser)]
struct Options {
    /// Where to write the weights. If it holds some already, fitting goes on from them
    file: PathBuf,
    /// The games to play in turn, joined with commas
    #[arg(long, default_value = "maria", value_delimiter = ',', value_parser = two_deck_game)]
    games: Vec<&'static Game>,
    /// The first seed to play
    #[arg(long, default_value_t = 2_000_001)]
    first: u64,
    /// How many deals to play
    #[arg(long, default_value_t = 20_000)]
    deals: usize,
    /// The learning rate at the start
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
}

fn two_deck_game(id: &str) -> Result<&'static Game, &'static str> {
    Game::find(id).filter(|game| game.decks == 2).ok_or("it must be a game with two decks")
}

fn main() -> io::Result<()> {
    let Options { file, games, first, deals, rate } = Options::parse();
    let seeds = games.iter().cycle().zip(first..).take(deals);
    let deals: Vec<Deal> = seeds.map(|(game, seed)| Deal::from_seed(game, seed)).collect();
    let (mut played, mut wins) = (0, 0);
    let weights = solitaire_solver::fit_solver(fs::read(&file).ok().as_deref(), &deals, rate, |won| {
        (played, wins) = (played + 1, wins + u32::from(won));
        if played % REPORT_EVERY == 0 {
            println!("{played} deals: won {} of the last {REPORT_EVERY}", std::mem::take(&mut wins));
        }
    });
    fs::write(file, weights)
}
