//! Tests the mistakes that reviews flag, by playing both choices out over the same reshuffled stocks.

use crate::in_repository;
use anyhow::{Context, Result};
use clap::Args;
use rayon::prelude::*;
use solitaire_core::{History, Link, Move, Position, SplitMix64};
use solitaire_solver::internals::quick_win;
use solitaire_solver::{Mistake, advise, review};
use std::fs;

const LOSSES: &str = "vectors/losses.jsonl";

#[derive(Args)]
pub struct Options {
    /// How many of the lost games to review
    #[arg(long, default_value_t = 30)]
    games: usize,
    /// How many orders of the stock each choice is played out over
    #[arg(long, default_value_t = 400)]
    stocks: u64,
}

/// A mistake's stated cost, and the shares of the stocks that each choice won.
struct Trial {
    cost: f64,
    better: f64,
    played: f64,
}

pub fn run(options: &Options) -> Result<()> {
    let mut trials = Vec::new();
    let (mut games, mut unflagged) = (0, 0);
    for line in fs::read_to_string(in_repository(LOSSES))?.lines().take(options.games) {
        let vector: serde_json::Value = serde_json::from_str(line)?;
        let link: Link = vector["link"].as_str().context("a line has no link")?.parse()?;
        let mistakes = review(&link).mistakes;
        games += 1;
        unflagged += usize::from(mistakes.is_empty());
        for mistake in mistakes {
            let trial = try_both(&link, &mistake, options.stocks)?;
            let Trial { cost, better, played } = trial;
            println!(
                "{} move {}: cost {cost:.3}, better {better:.3}, played {played:.3}",
                link.deal(),
                mistake.number
            );
            trials.push(trial);
        }
    }
    let mean =
        |of: fn(&Trial) -> f64| 100.0 * trials.iter().map(of).sum::<f64>() / trials.len().max(1) as f64;
    println!("{} mistakes in {games} games, of which {unflagged} have none", trials.len());
    println!(
        "the better plan won more often in {:.1}%",
        mean(|trial| f64::from(trial.better > trial.played))
    );
    println!("mean cost, as stated: {:.1} points", mean(|trial| trial.cost));
    println!("mean cost, as played out: {:.1} points", mean(|trial| trial.better - trial.played));
    Ok(())
}

fn try_both(link: &Link, mistake: &Mistake, stocks: u64) -> Result<Trial> {
    let mut game = History::from_link(link);
    game.seek(mistake.number - 1);
    let start = game.position().clone();
    // The played move gets as good an end to its turn as the better plan has.
    let mut played = vec![mistake.played.step];
    if played != [Move::Draw] {
        game.redo();
        played.extend(advise(game.position()).hint.plan);
    }
    let better = share_won(&start, &mistake.better.moves, stocks)?;
    Ok(Trial { cost: mistake.cost, better, played: share_won(&start, &played, stocks)? })
}

/// The share of stocks with which these moves, and the quick player after them, win.
fn share_won(start: &Position, moves: &[Move], stocks: u64) -> Result<f64> {
    let wins = (0..stocks).into_par_iter().map(|seed| {
        let mut piles = start.to_piles();
        SplitMix64::new(seed).shuffle(&mut piles.stock);
        let mut position = Position::from_piles(start.game(), start.redeals_left(), &piles)?;
        moves.iter().try_for_each(|&step| position.play(step).map(drop))?;
        Ok(u32::from(quick_win(&position)))
    });
    Ok(f64::from(wins.sum::<Result<u32>>()?) / stocks as f64)
}
