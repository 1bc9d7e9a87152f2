//! The networks that ship.

use super::Model;
use crate::in_repository;
use anyhow::Result;
use solitaire_core::Building;
use solitaire_solver::internals::network::{Shape, Weights};
use std::fs;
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

    /// What its training starts from. Most of what alternating colours teach holds in suit too.
    pub fn start<const UNITS: usize>(
        self,
        module: &str,
        shape: fn(Building) -> Shape,
    ) -> Result<Model<UNITS>> {
        let alternating = shape(Building::AlternatingColours);
        Ok(match self {
            Shipped::Alternating => Model::untrained(alternating),
            Shipped::InSuit => {
                let stored =
                    Weights::from_bytes(&alternating, &fs::read(Shipped::Alternating.file(module))?)?;
                Model::from_weights(alternating, &stored).widened(shape(Building::InSuit))
            }
        })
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
