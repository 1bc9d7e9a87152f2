//! Measures what each of a beginner's habits is worth, by changing one at a time on the same deals.

use super::beginner::{Beginner, Points};
use super::line::opening;
use anyhow::Result;
use clap::Args;
use rayon::prelude::*;
use solitaire_core::{Deal, Game};

#[derive(Args)]
pub struct Options {
    /// Play Maria seeds from 1 to this
    #[arg(long, default_value_t = 5000)]
    deals: u64,
}

const fn valuing(points: Points) -> Beginner {
    Beginner { points, ..Beginner::USUAL }
}

const HABITS: [(&str, Beginner); 8] = [
    ("the usual rule", Beginner::USUAL),
    ("looks one step ahead", Beginner { sight: 1, ..Beginner::USUAL }),
    ("looks three steps ahead", Beginner { sight: 3, ..Beginner::USUAL }),
    ("sees nothing in an empty column", valuing(Points { empty_column: 0, ..Points::USUAL })),
    ("hoards empty columns", valuing(Points { empty_column: 45, ..Points::USUAL })),
    ("puts up every card that it can", valuing(Points { card_up: 1000, ..Points::USUAL })),
    ("sees nothing in uncovering cards", valuing(Points { covered_run: 0, ..Points::USUAL })),
    ("plays from the waste before all else", valuing(Points { waste_card: 1000, ..Points::USUAL })),
];

pub fn run(&Options { deals }: &Options) -> Result<()> {
    for (habit, player) in HABITS {
        let wins = (1..=deals).into_par_iter().map(|seed| opening(&Deal::from_seed(Game::maria(), seed)));
        let wins = wins.filter(|(layout, start)| player.play(layout, *start).is_won()).count();
        println!("{wins:>6} of {deals}: {habit}");
    }
    Ok(())
}
