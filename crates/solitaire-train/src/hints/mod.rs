//! Trains the hints' networks.

pub mod measure;
mod practice;

use crate::in_repository;
use crate::learn::{self, Model, Stage};
use anyhow::Result;
use practice::SelfPlay;
use solitaire_solver::internals::hint::evaluator::UNITS;
use solitaire_solver::internals::hint::features::SHAPE;
use solitaire_solver::internals::network::Weights;
use std::fs;
use std::ops::Range;

/// The shipped weights count in steps of this size, so that they fit the engine's download.
const STEP: i16 = 4;

#[derive(clap::Args)]
pub struct Options {
    /// The way of building that the network is for
    network: Building,
    #[command(flatten)]
    training: learn::Options,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Building {
    Alternating,
    InSuit,
}

pub fn run(options: &Options) -> Result<()> {
    let (name, course) = match options.network {
        Building::Alternating => {
            const GAMES: &[&str] = &["maria"];
            let course = vec![
                stage("hints-alternating-1", GAMES, 3_000_000..3_065_536, [0.0005, 0.0003]),
                stage("hints-alternating-2", GAMES, 3_100_000..3_112_288, [0.0002, 0.00001]),
            ];
            ("alternating", course)
        }
        Building::InSuit => {
            const GAMES: &[&str] = &["forty-thieves", "limited", "robie-two-deck", "limited"];
            ("in-suit", vec![stage("hints-in-suit", GAMES, 4_000_000..4_006_144, [0.0004, 0.00003])])
        }
    };
    let start = fs::read(in_repository(&format!("crates/solitaire-train/start/hints-{name}.bin")))?;
    let model = Model::<UNITS>::from_weights(SHAPE, &Weights::from_bytes(&SHAPE, &start)?);
    let weights = learn::train(model, &course, &options.training)?.weights(STEP);
    let shipped = in_repository(&format!("crates/solitaire-solver/src/hint/weights/{name}.bin"));
    Ok(fs::write(shipped, weights.to_bytes(&SHAPE))?)
}

fn stage(name: &'static str, games: &'static [&str], seeds: Range<u64>, rates: [f32; 2]) -> Stage<SelfPlay> {
    Stage { name, teacher: SelfPlay(games), seeds, rates, memory: 80_000, batch: 512, replays: 4 }
}
