//! Robie, decided exactly and at once.
//!
//! Best play is to put every card up as soon as it fits, so no search is needed.
//!
//! ```
//! use solitaire_core::{Deal, Game, Redeals};
//! use solitaire_solver::{Verdict, robie};
//!
//! let deal = Deal::from_seed(Game::robie(), 7);
//! assert_eq!(robie::solve(&deal.start()), Verdict::Unwinnable);
//!
//! let needed = robie::fewest_redeals(&deal).unwrap();
//! let deal = deal.with_redeals(Redeals::Limited(needed))?;
//! assert_eq!(robie::best_score(&deal), 52);
//! # Ok::<(), solitaire_core::DealError>(())
//! ```

pub(crate) mod fair;
mod standing;
mod winnable;

pub use standing::{Standing, standing};
pub use winnable::winnable_deal;

use crate::Verdict;
use solitaire_core::{Deal, Game, Move, Origin, Position, Redeals, Target};

/// The best move in a position of Robie, or `None` once the game is over.
///
/// Why it is best: the cards that are not up keep their order for ever, so a position is a pass,
/// a place in that order, and the set of cards up. Follow any other play to the same pass and
/// place: this play has every card up that the other has. For when the other plays a card, the
/// card below it in its suit is up, and so is every card between it and the place reached. By
/// induction they are up here too, so here the card is up already, or is on top and fits, and
/// goes up. With one deck, no twin can want its place.
pub(crate) fn best_move(position: &Position) -> Option<Move> {
    const UP: Move = Move::Play(Origin::Waste, Target::Foundation);
    [UP, Move::Draw, Move::Redeal].into_iter().find(|&step| position.check(step).is_ok())
}

/// Whether this is Robie, with the order of its stock known.
fn is_open_robie(position: &Position) -> bool {
    position.game() == Game::robie() && !position.is_stock_unknown()
}

/// Plays best moves to the end. There is one even with unlimited redeals, since the lowest card
/// left goes up in every pass.
fn finish(position: &mut Position) -> Vec<Move> {
    if !is_open_robie(position) {
        return Vec::new();
    }
    std::iter::from_fn(|| Some(position.play(best_move(position)?).ok()?.step)).collect()
}

/// Best play to the end, won or lost. It is empty for any game but Robie, and for an unknown stock.
pub fn play_out(position: &Position) -> Vec<Move> {
    finish(&mut position.clone())
}

/// Whether a position can be won. Only for another game or an unknown stock is it [`Verdict::Unknown`].
pub fn solve(position: &Position) -> Verdict {
    if !is_open_robie(position) {
        return Verdict::Unknown;
    }
    let mut end = position.clone();
    let moves = finish(&mut end);
    if end.is_won() { Verdict::Winnable(moves) } else { Verdict::Unwinnable }
}

/// The fewest redeals that win these cards, whatever the deal allows. `None` for any game but Robie,
/// and for an unknown stock.
pub fn fewest_redeals(deal: &Deal) -> Option<u8> {
    let unlimited = deal.clone().with_redeals(Redeals::Unlimited).ok()?;
    is_open_robie(&deal.start()).then(|| redeals_in(&finish(&mut unlimited.start())))
}

/// How many cards best play puts up with the deal's redeals. It is 0 for any game but Robie.
pub fn best_score(deal: &Deal) -> usize {
    let mut position = deal.start();
    finish(&mut position);
    position.founded()
}

fn redeals_in(moves: &[Move]) -> u8 {
    moves.iter().filter(|&&step| step == Move::Redeal).count() as u8
}
