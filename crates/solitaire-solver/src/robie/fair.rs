//! Robie for a player who cannot see the stock: the plan up to the next draw, and its chance.

use super::{best_move, finish};
use solitaire_core::{Move, Position, Redeals, SplitMix64};

/// How many orders of the stock are played out. The standard error is at most 1.6 points.
const SAMPLES: u32 = 1000;

/// Best play through the next draw, or to the end if no card is hidden and no redeal is left.
pub fn plan(position: &Position) -> Vec<Move> {
    let is_open = position.stock().len() <= 1 && position.redeals_left() == Redeals::NONE;
    let (mut position, mut plan) = (position.clone(), Vec::new());
    while let Some(played) = best_move(&position).and_then(|step| position.play(step).ok()) {
        plan.push(played.step);
        if played.step == Move::Draw && !is_open {
            break;
        }
    }
    plan
}

/// The share of the stock's orders that are won by these moves and best play after them.
/// A sorted stock always gets the same orders, so two choices are compared on the same luck.
pub fn chance(position: &Position, first: &[Move]) -> f64 {
    let (game, redeals) = (position.game(), position.redeals_left());
    if redeals == Redeals::Unlimited {
        return 1.0;
    }
    let (mut piles, mut random) = (position.to_piles(), SplitMix64::new(0));
    let samples = if piles.stock.len() > 1 { SAMPLES } else { 1 };
    let wins = (0..samples).filter(|_| {
        random.shuffle(&mut piles.stock);
        wins_after(Position::from_piles(game, redeals, &piles).expect("the same cards and piles"), first)
    });
    wins.count() as f64 / f64::from(samples)
}

/// Whether these moves, and best play after them, win with the stock as it lies.
pub fn wins_after(mut position: Position, first: &[Move]) -> bool {
    first.iter().all(|&step| position.play(step).is_ok()) && {
        finish(&mut position);
        position.is_won()
    }
}
