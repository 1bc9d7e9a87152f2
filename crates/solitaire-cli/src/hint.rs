//! What `hint` says about a link.

use crate::words::{BOLD, percent};
use serde::Serialize;
use solitaire_core::{Link, write_moves};
use std::fmt;

#[derive(Serialize)]
pub struct Advice {
    moves: String,
    reason: String,
    dead_end: bool,
    plan: String,
    chance: f64,
    plans: Vec<RatedMoves>,
}

#[derive(Serialize)]
struct RatedMoves {
    moves: String,
    chance: f64,
    clearly_worse: bool,
}

impl Advice {
    pub fn of(link: &Link) -> Advice {
        let solitaire_solver::Advice { hint, chance, plans, .. } = solitaire_solver::advise(link.position());
        let plans = plans.iter().map(|plan| RatedMoves {
            moves: write_moves(&plan.moves),
            chance: plan.chance,
            clearly_worse: plan.is_clearly_worse,
        });
        Advice {
            moves: write_moves(&hint.moves),
            reason: hint.reason,
            dead_end: hint.moves.is_empty() && solitaire_solver::is_dead_end(link.position()),
            plan: write_moves(&hint.plan),
            chance,
            plans: plans.collect(),
        }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.moves.is_empty() {
            write!(f, "{BOLD}{}{BOLD:#}: ", self.moves)?;
        }
        f.write_str(&self.reason)?;
        if self.dead_end {
            f.write_str(": only pointless shuffles remain")?;
        }
        for (rank, RatedMoves { moves, chance, clearly_worse }) in self.plans.iter().enumerate() {
            let label = if rank == 0 { "plan" } else { "or" };
            let warning = if *clearly_worse { ", clearly worse" } else { "" };
            write!(f, "\n{label:<4}  {moves}  (wins about {}{warning})", percent(*chance))?;
        }
        Ok(())
    }
}
