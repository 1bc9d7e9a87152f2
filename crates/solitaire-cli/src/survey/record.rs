//! What a survey finds out about one deal.

use crate::budget::Budget;
use cpu_time::ThreadTime;
use serde::Serialize;
use solitaire_core::Deal;
use solitaire_solver::{Verdict, hint, robie};
use std::time::Duration;

pub const CSV_HEADER: &str =
    "seed,verdict,length,seconds,positions,fewest_redeals,hints_won,hints_founded,hints";

#[derive(Serialize)]
pub struct Record {
    pub seed: u64,
    #[serde(flatten)]
    pub solved: Option<Solved>,
    #[serde(flatten)]
    pub hinted: Option<Hinted>,
}

#[derive(Serialize)]
pub struct Solved {
    pub verdict: &'static str,
    /// How many moves the win takes.
    pub length: Option<usize>,
    seconds: f64,
    positions: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest_redeals: Option<u8>,
}

#[derive(Serialize)]
pub struct Hinted {
    pub hints_won: bool,
    hints_founded: usize,
    hints: usize,
    /// The processor time of each hint, which other work on the machine does not inflate.
    #[serde(skip)]
    pub times: Vec<Duration>,
}

pub fn solve(deal: &Deal, budget: &Budget) -> Solved {
    let outcome = budget.solve(&deal.start());
    Solved {
        verdict: outcome.word(),
        length: if let Verdict::Winnable(moves) = &outcome.verdict { Some(moves.len()) } else { None },
        seconds: outcome.seconds,
        positions: outcome.positions,
        fewest_redeals: robie::fewest_redeals(deal),
    }
}

/// Plays every move of every hint, until the game is won or no hint is left.
pub fn follow_hints(deal: &Deal) -> Hinted {
    let (mut position, mut times) = (deal.start(), Vec::new());
    while !position.is_won() {
        let started = ThreadTime::now();
        let moves = hint(&position).moves;
        times.push(started.elapsed());
        if moves.is_empty() {
            break;
        }
        for step in moves {
            position.play(step).expect("a hint's moves are legal");
        }
    }
    Hinted { hints_won: position.is_won(), hints_founded: position.founded(), hints: times.len(), times }
}

impl Record {
    /// The fields of [`CSV_HEADER`]. None of them can need quoting.
    pub fn csv_row(&self) -> String {
        let fields = serde_json::json!(self);
        let cells = CSV_HEADER.split(',').map(|name| match &fields[name] {
            serde_json::Value::Null => String::new(),
            serde_json::Value::String(text) => text.clone(),
            other => other.to_string(),
        });
        cells.collect::<Vec<_>>().join(",")
    }
}
