//! What `hint` says about a link.

use crate::words::BOLD;
use serde::Serialize;
use solitaire_core::{Link, write_moves};
use std::fmt;

#[derive(Serialize)]
pub struct Advice {
    moves: String,
    reason: String,
    dead_end: bool,
}

impl Advice {
    pub fn of(link: &Link) -> Advice {
        let hint = solitaire_solver::hint(link.position());
        let dead_end = hint.moves.is_empty() && solitaire_solver::is_dead_end(link.position());
        Advice { moves: write_moves(&hint.moves), reason: hint.reason, dead_end }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.moves.is_empty() {
            write!(f, "{BOLD}{}{BOLD:#}: ", self.moves)?;
        }
        f.write_str(&self.reason)?;
        if self.dead_end { f.write_str(": only pointless shuffles remain") } else { Ok(()) }
    }
}
