//! Reviews the games of several players on the same deals, and tests what the reviews say.

mod players;
mod trials;

use crate::statistics::mean_and_error;
use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use cpu_time::ThreadTime;
use players::Player;
use rayon::prelude::*;
use solitaire_core::{Deal, Game, Link};
use solitaire_solver::{Fortune, Review, review};

#[derive(Args)]
pub struct Options {
    /// The game to deal
    #[arg(long, default_value = "maria")]
    game: String,
    /// The first seed
    #[arg(long, default_value_t = 800_001)]
    first: u64,
    /// How many deals each player plays
    #[arg(long, default_value_t = 200)]
    deals: u64,
    /// Who plays them, joined with commas
    #[arg(long, value_delimiter = ',', default_values = ["hints", "beginner", "casual", "random"])]
    players: Vec<Player>,
    /// How many of the casual player's mistakes are played out
    #[arg(long, default_value_t = 40)]
    mistakes: usize,
    /// Over how many orders of the stock
    #[arg(long, default_value_t = 8)]
    stocks: u64,
}

struct Reviewed {
    link: Link,
    review: Review,
    seconds: f64,
}

pub fn run(options: &Options) -> Result<()> {
    let game = Game::find(&options.game).filter(|game| !game.is_pure_chance());
    let game = game.context("--game must name a game with columns")?;
    let mut accuracies = Vec::new();
    for &player in Player::value_variants().iter().filter(|player| options.players.contains(player)) {
        let seeds = (options.first..options.first + options.deals).into_par_iter();
        let games: Vec<_> =
            seeds.map(|seed| reviewed(player.play(&Deal::from_seed(game, seed), seed))).collect();
        println!("\n{player:?}");
        report(&games);
        if player == Player::Casual {
            trials::report(&games, options.mistakes, options.stocks);
        } else {
            accuracies.push(Vec::from_iter(games.iter().map(|game| game.review.accuracy)));
        }
    }
    if let [hints, beginner, random] = &accuracies[..] {
        let ranked = (0..hints.len()).filter(|&at| hints[at] > beginner[at] && beginner[at] > random[at]);
        println!("\naccuracy ranks hints, beginner, random on {} of {} deals", ranked.count(), hints.len());
    }
    Ok(())
}

fn reviewed(link: Link) -> Reviewed {
    let started = ThreadTime::now();
    let review = review(&link);
    Reviewed { link, review, seconds: started.elapsed().as_secs_f64() }
}

fn report(games: &[Reviewed]) {
    let each = |of: &dyn Fn(&Review) -> f64| Vec::from_iter(games.iter().map(|game| of(&game.review)));
    let won = games.iter().filter(|game| game.link.position().is_won()).count();
    let unflagged = games.iter().filter(|game| game.review.mistakes.is_empty()).count();
    println!("  won {won} of {}, and {unflagged} have no mistake", games.len());
    println!("  luck in points: {}", mean(&each(&|review| 100.0 * review.luck())));
    println!("  cost in points: {}", mean(&each(&|review| 100.0 * review.cost())));
    println!("  accuracy: {}", spread(each(&|review| review.accuracy)));
    println!("  avoidable slips: {}", spread(each(&|review| avoidable_slips(review).count() as f64)));
    let costly = games.iter().map(|game| &game.review).filter(|review| review.cost() > 0.0);
    let named = |slips: &dyn Fn(&Review) -> f64| {
        let mistakes = |review: &Review| review.mistakes.iter().map(|mistake| mistake.cost).sum::<f64>();
        spread(
            costly.clone().map(|review| 100.0 * (mistakes(review) + slips(review)) / review.cost()).collect(),
        )
    };
    println!(
        "  per cent of the cost that is named: {}",
        named(&|review| review.slips.iter().map(|slip| slip.cost).sum())
    );
    println!("  the same, of avoidable slips alone: {}", named(&|review| avoidable_slips(review).sum()));
    let fortunes = [Fortune::VeryBad, Fortune::Bad, Fortune::Ordinary, Fortune::Good, Fortune::VeryGood];
    let count = |fortune| games.iter().filter(|game| game.review.fortune == fortune).count();
    println!("  draws, from very bad to very good: {:?}", fortunes.map(count));
    let slow = games.iter().filter(|game| game.seconds > 1.0).count();
    println!(
        "  ms a review: {}; {slow} over 1 s",
        spread(games.iter().map(|game| 1000.0 * game.seconds).collect())
    );
}

fn avoidable_slips(review: &Review) -> impl Iterator<Item = f64> {
    review.slips.iter().filter(|slip| slip.is_avoidable).map(|slip| slip.cost)
}

/// With its standard error.
fn mean(values: &[f64]) -> String {
    let (mean, error) = mean_and_error(values);
    format!("{mean:.1} ± {error:.1}")
}

fn spread(mut values: Vec<f64>) -> String {
    values.sort_by(f64::total_cmp);
    let at =
        |share: f64| values.get((share * (values.len() as f64 - 1.0)) as usize).copied().unwrap_or(f64::NAN);
    format!("median {:.0}, 10% {:.0}, 90% {:.0}, most {:.0}", at(0.5), at(0.1), at(0.9), at(1.0))
}
