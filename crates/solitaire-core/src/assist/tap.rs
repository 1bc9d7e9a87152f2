//! What a tap plays.

use super::carry::{carry, lead_card, movable_cards};
use crate::{Move, Origin, Position, Redeals, Refusal, Target};

/// A draw, or a redeal when the stock is empty and one is left.
pub fn stock_move(position: &Position) -> Move {
    let can_redeal = position.stock().is_empty() && position.redeals_left() != Redeals::NONE;
    if can_redeal { Move::Redeal } else { Move::Draw }
}

/// The moves that take a pile's top `count` cards to their best place:
///
/// 1. a foundation;
/// 2. a column that they build on: first one that is a single built run, since nothing is buried
///    there, then the one with the longest run on top, then the leftmost;
/// 3. the leftmost empty column, unless they are a whole column already.
pub fn best_move(position: &Position, from: Origin, count: usize) -> Result<Vec<Move>, Refusal> {
    let lead = lead_card(position, from, count)?;
    let whole_column = from != Origin::Waste && count == position.cards(from.into()).len();
    let merit = |to: Target| match to {
        Target::Foundation => Some((3, 0)),
        Target::Column(column) => {
            let run = movable_cards(position, Origin::Column(column));
            match position.columns()[column].len() {
                0 => (!whole_column).then_some((0, 0)),
                height if height == run => Some((2, run)),
                _ => Some((1, run)),
            }
        }
    };
    let mut refusal = Refusal::NowhereToGo(lead);
    let mut best = (None, Vec::new());
    for to in position.targets().filter(|&to| merit(to).is_some()) {
        match carry(position, from, count, to) {
            Ok(moves) if merit(to) > best.0 => best = (merit(to), moves),
            Err(too_long @ Refusal::RunTooLong { .. }) => refusal = too_long,
            _ => {}
        }
    }
    best.0.map(|_| best.1).ok_or(refusal)
}
