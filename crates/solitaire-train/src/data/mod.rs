//! The makers of the tables and lists.

pub mod beginner;
mod casual;
pub mod deals;
pub mod habits;
pub mod line;
pub mod puzzles;
pub mod robie_scores;

use crate::in_repository;
use solitaire_core::Game;
use std::fs;
use std::path::PathBuf;

/// One of a game's files. Maria's are in `data/` itself, and every other game has a folder there.
fn file(game: &Game, name: &str) -> PathBuf {
    let folder = if game == Game::maria() { "" } else { game.id };
    in_repository("data").join(folder).join(name)
}

fn write(game: &Game, name: &str, text: &str) -> anyhow::Result<()> {
    fs::create_dir_all(file(game, ""))?;
    Ok(fs::write(file(game, name), format!("{text}\n"))?)
}
