//! Tests the mistakes that reviews name, by playing both choices out over the same reshuffled stocks.

use super::players::follow_hints;
use super::{Reviewed, mean, spread};
use rayon::prelude::*;
use solitaire_core::{Link, Move, Position, SplitMix64};
use solitaire_solver::{Mistake, Plan, RetryVerdict, judge_retry};

/// Plays out the first `most` mistakes of some games.
pub fn report(games: &[Reviewed], most: usize, stocks: u64) {
    let mistakes = games.iter().flat_map(|game| {
        game.review.mistakes.iter().map(|mistake| (game.link.after(mistake.number - 1), mistake))
    });
    let mistakes = Vec::from_iter(mistakes);
    let steps = |plan: fn(&Mistake) -> &Plan| {
        spread(mistakes.iter().map(|(_, mistake)| plan(mistake).steps.by_run.len() as f64).collect())
    };
    println!("  steps in a better plan: {}", steps(|mistake| &mistake.better));
    println!("  steps in its idea: {}", steps(|mistake| &mistake.idea));

    let tried = &mistakes[..most.min(mistakes.len())];
    let praised = tried.par_iter().map(|(link, _)| 100.0 * share_praised(link));
    println!("  per cent of the legal moves that a retry praises: {}", spread(praised.collect()));
    let gains = tried.par_iter().enumerate().map(|(index, (link, mistake))| {
        let orders = (0..stocks).map(|order| index as u64 * stocks + order);
        let gain = |order| {
            let wins = |moves: &[Move]| f64::from(hints_win(link.position(), moves, order));
            wins(&mistake.better.moves) - wins(&[mistake.played.step])
        };
        100.0 * orders.map(gain).sum::<f64>() / stocks as f64
    });
    let claims = Vec::from_iter(tried.iter().map(|(_, mistake)| 100.0 * mistake.cost));
    println!("  {} mistakes are said to cost {} points", tried.len(), mean(&claims));
    println!("  played out by hints, they cost {}", mean(&gains.collect::<Vec<_>>()));
}

fn share_praised(link: &Link) -> f64 {
    let legal = link.position().legal_moves();
    let is_praised =
        |step: &&Move| judge_retry(link, &[**step]).is_ok_and(|retry| retry.verdict == RetryVerdict::Good);
    legal.iter().filter(is_praised).count() as f64 / legal.len() as f64
}

/// Whether these moves, and hints after them, win once the stock is shuffled by a seed.
fn hints_win(start: &Position, moves: &[Move], seed: u64) -> bool {
    let mut piles = start.to_piles();
    SplitMix64::new(seed).shuffle(&mut piles.stock);
    let mut position =
        Position::from_piles(start.game(), start.redeals_left(), &piles).expect("the same cards");
    for &step in moves {
        position.play(step).expect("the moves end at the first hidden card");
    }
    follow_hints(position).position().is_won()
}
