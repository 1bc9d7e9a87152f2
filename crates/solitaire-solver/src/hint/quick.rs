//! A fair player that thinks for a moment only. It tries out plans and grades deals, and the
//! network learns from its games.

use super::evaluator::{Evaluator, UNITS, trained};
use super::walk::{Pace, Stop, Stride, Walk, is_open};
use crate::board::{Board, Layout, Step, mix};
use crate::network::{Network, SCORE_SCALE};
use crate::robie;
use solitaire_core::{Deal, Position};

/// What a move between columns takes off a score, unless another charge is set.
const MOVE_CHARGE: i32 = 3;

/// How to look for a win by the [`rule_of_thumb`].
pub const ENDING_PACE: Pace =
    Pace { stride: Stride::Runs, visits: 5000, charge: 0, niche_crowding: 15, outcome_crowding: 1 };

/// A count that grows with each card drawn, taken off the waste or played up, and never falls.
pub fn progress(layout: &Layout, board: &Board) -> i32 {
    let up = board.foundations.once.count_ones() + board.foundations.twice.count_ones();
    2 * up as i32 - board.talon.waste_len() as i32 - 2 * board.talon.stock(layout).len() as i32
}

/// How near an ending is to being won. Empty columns count most, then the cards that are out of reach.
pub fn rule_of_thumb(layout: &Layout, board: &Board) -> i32 {
    let up = board.foundations.once.count_ones() + board.foundations.twice.count_ones();
    let spaces = board.columns(layout).iter().filter(|column| column.is_empty()).count();
    let burden =
        8 * board.obstacles(layout) + 2 * board.talon.waste_len() + 30 * board.talon.stock(layout).len();
    3 * up as i32 + 25 * spaces as i32 - burden as i32
}

/// Plays the boards of layouts that differ at most in the order of the talon.
pub struct QuickPlayer<'a> {
    evaluator: Evaluator<'a>,
    /// What a move between columns takes off a score.
    pub charge: i32,
    /// The last walk.
    pub walk: Walk,
}

impl<'a> QuickPlayer<'a> {
    pub fn new(network: &'a Network<UNITS>) -> Self {
        QuickPlayer { evaluator: Evaluator::new(network), charge: MOVE_CHARGE, walk: Walk::default() }
    }

    /// The best board to draw from, while cards are hidden.
    pub fn choose(&mut self, layout: &Layout, start: &Board, visits: usize) -> Stop {
        self.choose_with_bias(layout, start, visits, |_| 0)
    }

    /// The same, with something added to each of the network's scores.
    pub fn choose_with_bias(
        &mut self,
        layout: &Layout,
        start: &Board,
        visits: usize,
        bias: impl Fn(&Board) -> i32,
    ) -> Stop {
        self.evaluator.prepare(layout, start);
        let pace = Pace {
            stride: Stride::Runs,
            visits,
            charge: self.charge,
            niche_crowding: SCORE_SCALE / 2,
            outcome_crowding: 0,
        };
        self.walk.run(layout, start, pace, |board| self.evaluator.score(layout, board) + bias(board));
        *self.walk.best()
    }

    /// Whether it finds a win once nothing is hidden. The network knows only boards that wait for a
    /// draw, so the rule of thumb leads.
    pub fn wins_ending(&mut self, layout: &Layout, start: &Board, visits: usize) -> bool {
        let pace = Pace { visits, ..ENDING_PACE };
        self.walk.run(layout, start, pace, |board| rule_of_thumb(layout, board)).is_some()
    }

    /// Whether it wins a game from here, with something added to each of the network's scores.
    fn wins(&mut self, layout: &Layout, mut board: Board, bias: impl Fn(&Board) -> i32) -> bool {
        const VISITS: usize = 30;
        board.play_safe_cards(layout, |_| ());
        while !is_open(layout, &board) {
            board = self.choose_with_bias(layout, &board, VISITS, &bias).board.after(layout, Step::Draw);
        }
        self.wins_ending(layout, &board, ENDING_PACE.visits)
    }
}

/// Whether the quick player wins from a position with columns.
pub fn quick_win(position: &Position) -> bool {
    let (layout, board) = Layout::new(position);
    QuickPlayer::new(trained(layout.building)).wins(&layout, board, |_| 0)
}

/// The share of `tries` that a quick player wins without seeing the stock's order: a measure of
/// how easy a deal feels. Each try misjudges positions a little, in its own repeatable way, and
/// takes 10 ms or so. With no tries, or rules that it does not model, the share is 0.
///
/// ```
/// use solitaire_core::{Deal, Game};
///
/// let share = solitaire_solver::fair_win_rate(&Deal::from_seed(Game::maria(), 2), 4);
/// assert!((0.0..=1.0).contains(&share));
/// ```
pub fn fair_win_rate(deal: &Deal, tries: u32) -> f64 {
    if deal.game().is_pure_chance() {
        return f64::from(tries > 0 && robie::best_score(deal) == deal.game().card_count());
    }
    if !Layout::models(&deal.start()) {
        return 0.0;
    }
    fair_tries(deal).take(tries as usize).filter(|&won| won).count() as f64 / f64::from(tries.max(1))
}

/// Whether each try of [`fair_win_rate`] wins a deal with columns.
pub fn fair_tries(deal: &Deal) -> impl Iterator<Item = bool> + use<> {
    /// The most by which a score is misjudged.
    const NOISE: u64 = SCORE_SCALE as u64 / 4;
    let (layout, start) = Layout::new(&deal.start());
    let mut player = QuickPlayer::new(trained(layout.building));
    (0..).map(move |attempt: u64| {
        player.wins(&layout, start, |board| (mix(board.key(&layout) ^ attempt) % NOISE) as i32)
    })
}
