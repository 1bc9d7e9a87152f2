//! Finds the advice that holds for a game, by playing the same deals with and without each habit.

use super::beginner::{Beginner, Points};
use super::line::opening;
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
    #[arg(long, default_value_t = 20_000)]
    deals: u64,
}

const fn valuing(points: Points) -> Beginner {
    Beginner { points, ..Beginner::USUAL }
}

/// Where all columns start empty, a player who prized one above the waste's card would never fill it.
fn usual_points(game: &Game) -> Points {
    if game.rows == 0 { Points { empty_column: 5, ..Points::USUAL } } else { Points::USUAL }
}

/// The page's name for each habit, and a beginner who lacks it.
fn habits(usual: Points) -> [(&'static str, Beginner); 6] {
    [
        ("ahead", Beginner { sight: 1, ..valuing(usual) }),
        ("empty", valuing(Points { empty_column: 0, ..usual })),
        ("spend", valuing(Points { empty_column: 45, ..usual })),
        ("waste", valuing(Points { waste_card: 1000, ..usual })),
        ("uncover", valuing(Points { covered_run: 0, ..usual })),
        ("hold", valuing(Points { card_up: 1000, ..usual })),
    ]
}

pub fn run(&Options { game, deals }: &Options) -> Result<()> {
    let wins = |player: Beginner| -> Vec<f64> {
        let starts = (1..=deals).into_par_iter().map(|seed| opening(&Deal::from_seed(game, seed)));
        starts.map(|(layout, start)| f64::from(player.play(&layout, start).is_won())).collect()
    };
    let usual = wins(valuing(usual_points(game)));
    println!("with every habit: {:.2}% won", 100.0 * mean_and_error(&usual).0);
    let mut advice = Vec::new();
    for (habit, lacking) in habits(usual_points(game)) {
        let gains = Vec::from_iter(usual.iter().zip(wins(lacking)).map(|(with, without)| with - without));
        let (gain, error) = mean_and_error(&gains);
        println!("{habit:>8}: {:+.2} ± {:.2} points", 100.0 * gain, 100.0 * error);
        if gain > CERTAINTY * error {
            advice.push(habit);
        }
    }
    super::write(game, "advice.json", &serde_json::to_string(&advice)?)
}
