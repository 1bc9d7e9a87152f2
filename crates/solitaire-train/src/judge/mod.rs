//! Trains the solver's judge: one network for alternating colours, and one for building in suit.

mod quick_player;
mod table;

use crate::in_repository;
use crate::learn::{self, Model, Options, Stage};
use anyhow::Result;
use quick_player::QuickPlayer;
use solitaire_solver::internals::judge::{SHAPE, UNITS};
use std::fs;

/// The weights are stored as multiples of this.
const STEP: i16 = 8;

const MARIA: QuickPlayer = QuickPlayer(&["maria"]);

/// Both networks go on from this.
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
    teacher: QuickPlayer(&["forty-thieves", "limited", "forty-thieves", "robie-two-deck"]),
    seeds: 4_000_001..4_030_721,
    rates: [0.0015, 0.0002],
    ..ALTERNATING
};

pub fn run(options: &Options) -> Result<()> {
    let basics = learn::train(Model::<UNITS>::untrained(SHAPE), &[BASICS], options)?;
    for (file, stage) in [("alternating", ALTERNATING), ("in-suit", IN_SUIT)] {
        let weights = learn::train(basics.clone(), &[stage], options)?.weights(STEP);
        let path = format!("crates/solitaire-solver/src/judge/weights/{file}.bin");
        fs::write(in_repository(&path), weights.to_bytes(&SHAPE))?;
    }
    Ok(())
}
