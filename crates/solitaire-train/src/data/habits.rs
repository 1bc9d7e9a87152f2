//! Finds the advice that holds for a game, by playing the same deals with and without each habit.

use super::beginner::{Beginner, Points};
use super::line::{cards_up, opening};
use crate::column_game;
use crate::statistics::mean_and_error;
use anyhow::Result;
use rayon::prelude::*;
use solitaire_core::{Deal, Game};

/// A habit is advised only if its gain is this many standard errors above nothing.
const CERTAINTY: f64 = 3.0;

#[derive(clap::Args)]
pub struct Options {
    /// The game to advise on
    #[arg(long, default_value = "maria", value_parser = column_game)]
    game: &'static Game,
    /// Play seeds from 1 to this
    #[arg(long, default_value_t = 5000)]
    deals: u64,
}

const fn valuing(points: Points) -> Beginner {
    Beginner { points, ..Beginner::USUAL }
}

/// The page's name for each habit, and a beginner who lacks it.
const HABITS: [(&str, Beginner); 6] = [
    ("ahead", Beginner { sight: 1, ..Beginner::USUAL }),
    ("empty", valuing(Points { empty_column: 0, ..Points::USUAL })),
    ("spend", valuing(Points { empty_column: 45, ..Points::USUAL })),
    ("waste", valuing(Points { waste_card: 1000, ..Points::USUAL })),
    ("uncover", valuing(Points { covered_run: 0, ..Points::USUAL })),
    ("hold", valuing(Points { card_up: 1000, ..Points::USUAL })),
];

pub fn run(&Options { game, deals }: &Options) -> Result<()> {
    let reaches = |player: Beginner| -> Vec<f64> {
        let starts = (1..=deals).into_par_iter().map(|seed| opening(&Deal::from_seed(game, seed)));
        starts.map(|(layout, start)| cards_up(&player.play(&layout, start).end()) as f64).collect()
    };
    let usual = reaches(Beginner::USUAL);
    let mut advice = Vec::new();
    for (habit, lacking) in HABITS {
        let gains = Vec::from_iter(usual.iter().zip(reaches(lacking)).map(|(with, without)| with - without));
        let (gain, error) = mean_and_error(&gains);
        println!("{habit:>8}: {gain:+.1} ± {error:.1} cards up");
        if gain > CERTAINTY * error {
            advice.push(habit);
        }
    }
    super::write(game, "advice.json", &serde_json::to_string(&advice)?)
}
