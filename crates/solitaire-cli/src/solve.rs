//! What `solve` says about a link.

use crate::budget::Budget;
use crate::words::{BOLD, counted, title};
use serde::Serialize;
use solitaire_core::{Link, write_moves};
use solitaire_solver::{Verdict, robie};
use std::fmt;

#[derive(Serialize)]
pub struct Solution {
    #[serde(skip)]
    title: String,
    verdict: &'static str,
    moves: String,
    #[serde(skip)]
    length: usize,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    stock_unknown: bool,
    seconds: f64,
    positions: u64,
    peak_bytes: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest_redeals: Option<u8>,
}

impl Solution {
    pub fn of(link: &Link, budget: &Budget) -> Solution {
        let outcome = budget.solve(link.position());
        let moves = if let Verdict::Winnable(moves) = &outcome.verdict { &moves[..] } else { &[] };
        Solution {
            title: title(link),
            verdict: outcome.word(),
            moves: write_moves(moves),
            length: moves.len(),
            stock_unknown: link.position().is_stock_unknown(),
            seconds: outcome.seconds,
            positions: outcome.positions,
            peak_bytes: outcome.peak_bytes,
            fewest_redeals: robie::fewest_redeals(link.deal()),
        }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {BOLD}{}{BOLD:#}", self.title, self.verdict)?;
        if self.stock_unknown {
            return f
                .write_str("\nThe order of the stock is unknown. `solitaire hint` estimates the chance.");
        }
        if self.length > 0 {
            write!(f, " in {}", counted(self.length, "move"))?;
        }
        match self.fewest_redeals {
            Some(count) => write!(f, " (the deal needs {})", counted(count.into(), "redeal"))?,
            None => write!(f, " ({} positions, {:.2} s)", self.positions, self.seconds)?,
        }
        match self.verdict {
            "unknown" => f.write_str("\nMore --seconds, --positions, --memory or --threads may decide it."),
            _ if self.length > 0 => write!(f, "\n{}", self.moves),
            _ => Ok(()),
        }
    }
}
