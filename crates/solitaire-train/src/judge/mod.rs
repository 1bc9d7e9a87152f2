//! Trains the solver's judge: one network for alternating colours, and one for building in suit.

mod quick_player;
mod table;

use crate::learn::{self, Shipped, Stage};
use anyhow::Result;
use quick_player::QuickPlayer;
use solitaire_solver::internals::judge::{UNITS, shape};
use std::fs;

/// The weights are stored as multiples of this.
const STEP: i16 = 8;

const MARIA: QuickPlayer = QuickPlayer(&["maria"]);

const BASICS: Stage<QuickPlayer> = Stage {
    name: "judge-basics",
    teacher: MARIA,
    seeds: 2_000_001..2_030_721,
    rates: [0.002, 0.0005],
    memory: 40_000,
    batch: 256,
    replays: 2,
};

const ALTERNATING: Stage<QuickPlayer> = Stage {
    name: "judge-alternating",
    seeds: 3_000_001..3_122_881,
    rates: [0.0012, 0.0001],
    memory: 100_000,
    batch: 512,
    ..BASICS
};

const IN_SUIT: Stage<QuickPlayer> = Stage {
    name: "judge-in-suit",
    teacher: QuickPlayer(learn::IN_SUIT_GAMES),
    seeds: 4_000_001..4_049_153,
    rates: [0.0015, 0.00005],
    ..ALTERNATING
};

#[derive(clap::Args)]
pub struct Options {
    /// The way of building that the network is for. Train for alternating colours first
    network: Shipped,
    #[command(flatten)]
    training: learn::Options,
}

pub fn run(&Options { network, ref training }: &Options) -> Result<()> {
    let course: &[_] = match network {
        Shipped::Alternating => &[BASICS, ALTERNATING],
        Shipped::InSuit => &[IN_SUIT],
    };
    let model = learn::train(network.start::<UNITS>("judge", shape)?, course, training)?;
    Ok(fs::write(network.file("judge"), model.weights(STEP).to_bytes(&shape(network.building())))?)
}
