//! Trains the hints' networks.

pub mod measure;
mod practice;

use crate::learn::{self, Shipped, Stage};
use anyhow::Result;
use practice::SelfPlay;
use solitaire_solver::internals::hint::evaluator::UNITS;
use solitaire_solver::internals::hint::features::shape;
use std::fs;
use std::ops::Range;

/// The shipped weights count in steps of this size, so that they fit the engine's download.
const STEP: i16 = 4;

#[derive(clap::Args)]
pub struct Options {
    /// The way of building that the network is for. Train for alternating colours first
    network: Shipped,
    #[command(flatten)]
    training: learn::Options,
}

/// A short search is enough to learn the basics from, and gives more games for the time.
const HASTY: SelfPlay = SelfPlay { games: &["maria"], visits: 6, ending_visits: 600, consolation: 0.25 };
const CAREFUL: SelfPlay = SelfPlay { visits: 16, ending_visits: 6000, ..HASTY };
const HASTY_IN_SUIT: SelfPlay = SelfPlay { games: learn::IN_SUIT_GAMES, visits: 8, ..HASTY };
const CAREFUL_IN_SUIT: SelfPlay =
    SelfPlay { visits: 16, ending_visits: 2000, consolation: 0.1, ..HASTY_IN_SUIT };
/// Nearer to how hints play, and for little but the win.
const THOROUGH_IN_SUIT: SelfPlay =
    SelfPlay { visits: 64, ending_visits: 8000, consolation: 0.04, ..HASTY_IN_SUIT };

/// From random weights.
const ALTERNATING: &[Stage<SelfPlay>] = &[
    stage("hints-basics-1", HASTY, 3_000_000..3_032_768, [0.0012, 0.0008]),
    stage("hints-basics-2", HASTY, 3_100_000..3_165_536, [0.0008, 0.0005]),
    stage("hints-alternating-1", CAREFUL, 3_200_000..3_265_536, [0.0005, 0.0003]),
    stage("hints-alternating-2", CAREFUL, 3_300_000..3_312_288, [0.0002, 0.00001]),
];
const IN_SUIT: &[Stage<SelfPlay>] = &[
    stage("hints-in-suit-1", HASTY_IN_SUIT, 4_000_000..4_040_960, [0.0008, 0.0005]),
    stage("hints-in-suit-2", CAREFUL_IN_SUIT, 4_100_000..4_296_608, [0.0003, 0.00001]),
    stage("hints-in-suit-3", THOROUGH_IN_SUIT, 4_300_000..4_562_144, [0.00015, 0.000005]),
];

pub fn run(&Options { network, ref training }: &Options) -> Result<()> {
    let course = match network {
        Shipped::Alternating => ALTERNATING,
        Shipped::InSuit => IN_SUIT,
    };
    let weights = learn::train(network.start::<UNITS>("hint", shape)?, course, training)?.weights(STEP);
    Ok(fs::write(network.file("hint"), weights.to_bytes(&shape(network.building())))?)
}

const fn stage(name: &'static str, teacher: SelfPlay, seeds: Range<u64>, rates: [f32; 2]) -> Stage<SelfPlay> {
    Stage { name, teacher, seeds, rates, memory: 80_000, batch: 512, replays: 4 }
}
