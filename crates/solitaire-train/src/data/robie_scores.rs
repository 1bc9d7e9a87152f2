//! Makes `robie/scores.txt`: for each number of redeals, how many of the seeds from 1 to
//! 1,000,000 put each number of cards up.

use crate::in_repository;
use anyhow::{Context, Result};
use solitaire_core::{Deal, Game, Move, Redeals};
use solitaire_solver::robie;
use std::fs;

const TABLE: &str = "crates/solitaire-solver/src/robie/scores.txt";
const DEALS: u64 = 1_000_000;

pub fn run() -> Result<()> {
    let mut counts = [[0_u32; 53]; Redeals::MOST as usize + 1];
    for seed in 1..=DEALS {
        let mut position = Deal::from_seed(Game::robie(), seed).with_redeals(Redeals::Unlimited)?.start();
        let mut lines = counts.iter_mut();
        for step in robie::play_out(&position) {
            if step == Move::Redeal {
                lines.next().context("a deal needs too many redeals")?[position.founded()] += 1;
            }
            position.play(step)?;
        }
        lines.for_each(|line| line[position.founded()] += 1);
    }
    let lines = counts.map(|line| line.map(|count| count.to_string()).join(" ") + "\n");
    Ok(fs::write(in_repository(TABLE), lines.concat())?)
}
