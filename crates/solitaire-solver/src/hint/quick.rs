//! A fair player that thinks for a moment only: it grades deals, and the network learns from it.

use super::explore::{Explorer, Stride, Visit, best_of, is_open};
use super::network::Network;
use crate::board::{Board, Layout, Step, mix};
use crate::robie;
use solitaire_core::{Deal, Game};

/// How many boards the player visits before each draw, and once nothing is hidden.
#[derive(Clone, Copy)]
pub struct Effort {
    pub visits: usize,
    pub open_visits: usize,
}

/// Plays a game, reports the boards that it chooses among before each draw, and returns the last board.
pub fn play(
    explorer: &mut Explorer,
    layout: &Layout,
    mut board: Board,
    effort: Effort,
    mut drew: impl FnMut(&[Visit]),
) -> Board {
    loop {
        board.play_safe_cards(layout, |_| ());
        if is_open(layout, &board) {
            return explorer.best(layout, &board, effort.open_visits).board;
        }
        let visits = explorer.walk(layout, &board, effort.visits);
        drew(visits);
        board = best_of(visits).board;
        board.play(layout, Step::Draw);
    }
}

/// The share of `tries` that a quick player wins without seeing the stock's order: a measure of
/// how easy a deal feels. Each try misjudges positions a little, in its own repeatable way, and
/// takes 10 ms or so. With no tries the share is 0.
///
/// ```
/// use solitaire_core::{Deal, Game};
///
/// let share = solitaire_solver::fair_win_rate(&Deal::from_seed(Game::maria(), 2), 4);
/// assert!((0.0..=1.0).contains(&share));
/// ```
pub fn fair_win_rate(deal: &Deal, tries: u32) -> f64 {
    const EFFORT: Effort = Effort { visits: 150, open_visits: 5000 };
    if deal.game() == Game::robie() {
        return f64::from(tries > 0 && robie::best_score(deal) == deal.game().card_count());
    }
    let (layout, start) = Layout::new(&deal.start());
    let mut explorer = Explorer::new(Network::fitted(layout.building), Stride::Runs);
    explorer.nudge = 0.05;
    let wins = (0..tries).filter(|&attempt| {
        explorer.whim = Some(mix(attempt.into()));
        play(&mut explorer, &layout, start, EFFORT, |_| ()).is_won()
    });
    wins.count() as f64 / f64::from(tries.max(1))
}

/// Whether the quick player wins from a position of a game with columns.
#[cfg(feature = "training")]
pub fn quick_win(position: &solitaire_core::Position) -> bool {
    let (layout, start) = Layout::new(position);
    let mut explorer = Explorer::new(Network::fitted(layout.building), Stride::Runs);
    play(&mut explorer, &layout, start, Effort { visits: 150, open_visits: 5000 }, |_| ()).is_won()
}
