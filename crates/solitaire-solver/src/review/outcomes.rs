//! The chance after each card that a draw could show.

use crate::board::{Layout, Step};
use crate::hint::calibration::calibrated;
use crate::hint::evaluator::trained;
use crate::hint::quick::QuickPlayer;
use crate::hint::walk::is_open;
use crate::hint::with_stock_sorted;
use solitaire_core::{Card, Move, Position};

/// The boards that are visited after each card. A game has about 2,000 such walks.
const VISITS: usize = 60;

/// One for each card of the stock, in the order of their faces.
pub type Outcomes = Vec<(Card, f64)>;

/// `ending` gives the chance of a position in which nothing is hidden.
pub fn of_columns(position: &Position, mut ending: impl FnMut(&Position) -> f64) -> Outcomes {
    let sorted = with_stock_sorted(position);
    let (mut layout, start) = Layout::new(&sorted);
    let mut player = QuickPlayer::new(trained(layout.building));
    let (stock, any_drawn) = (sorted.to_piles().stock, after_drawing(&sorted, 0));
    let mut outcomes = Outcomes::new();
    for (at, &card) in stock.iter().enumerate() {
        if let Some(&twin) = outcomes.last().filter(|&&(last, _)| last == card) {
            outcomes.push(twin);
            continue;
        }
        layout.talon.swap(start.talon.drawn(), start.talon.drawn() + at);
        let board = start.after(&layout, Step::Draw);
        let chance = match is_open(&layout, &board) {
            true => ending(&after_drawing(&sorted, at)),
            false => calibrated(&any_drawn, player.choose(&layout, &board, VISITS).score),
        };
        outcomes.push((card, chance));
    }
    outcomes
}

/// The position once the card at a place in the stock has been drawn.
fn after_drawing(position: &Position, place: usize) -> Position {
    let mut piles = position.to_piles();
    piles.stock[..=place].rotate_right(1);
    let mut drawn =
        Position::from_piles(position.game(), position.redeals_left(), &piles).expect("the same cards");
    drawn.play(Move::Draw).expect("a card is left to draw");
    drawn
}
