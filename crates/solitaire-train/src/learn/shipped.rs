//! The networks that ship.

use crate::in_repository;
use solitaire_core::Building;
use std::path::PathBuf;

/// What the networks for building in suit play. Forty Thieves is the hardest, and the most played.
pub const IN_SUIT_GAMES: &[&str] = {
    const MAIN: &str = "forty-thieves";
    &[MAIN, MAIN, MAIN, "limited", MAIN, MAIN, MAIN, "robie-two-deck"]
};

/// The hints and the judge each ship with weights for each way of building.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Shipped {
    Alternating,
    InSuit,
}

impl Shipped {
    pub fn building(self) -> Building {
        match self {
            Shipped::Alternating => Building::AlternatingColours,
            Shipped::InSuit => Building::InSuit,
        }
    }

    /// The file of weights in a module of the solver.
    pub fn file(self, module: &str) -> PathBuf {
        let name = match self {
            Shipped::Alternating => "alternating",
            Shipped::InSuit => "in-suit",
        };
        in_repository(&format!("crates/solitaire-solver/src/{module}/weights/{name}.bin"))
    }
}
