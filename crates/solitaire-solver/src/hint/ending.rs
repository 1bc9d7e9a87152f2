//! Plans the rest of a game once nothing is hidden.
//!
//! Giving up a plan to break a cycle could throw away a sure win. So there are several ways to look
//! for a win, and the hint takes the first that [leads on](cycles::leads_on). The next hint then takes
//! the same way or an earlier one, so there is no cycle.

use super::cycles::{self, is_reversible};
use super::quick::{ENDING_PACE, progress, rule_of_thumb};
use super::walk::{Pace, Stride, Walk};
use super::{route, with_stock_sorted};
use crate::board::Layout;
use crate::search::shorten::shorten;
use crate::{Search, Verdict};
use rustc_hash::FxHashMap;
use solitaire_core::{Move, Origin, Position, Target, assist};

/// The ways to look for a win differ in the walk's charge for a move, and in the order in which the
/// solver is given the columns.
const CHARGES: [i32; 6] = [3, 4, 2, 5, 1, 6];
const SOLVER_POSITIONS: u64 = 600_000;
const SOLVER_SLICE: u64 = 5000;
const SOLVER_BYTES: usize = 32 << 20;
const LONG_WALK_VISITS: usize = 40_000;

/// What each way of looking for a win has found in each position.
#[derive(Default)]
pub struct Endings(FxHashMap<(Position, usize), Option<Vec<Move>>>);

impl Endings {
    /// The moves to a win, or else to the most cards up and off the waste. No safe card may be left to play.
    pub fn plan(&mut self, position: &Position) -> Vec<Move> {
        let way =
            (0..CHARGES.len()).find(|&way| cycles::leads_on(position, |position| self.win(position, way)));
        let win = match way {
            Some(way) => self.win(position, way),
            None => self.win(position, 0).and_then(|_| self.win_without_delay(position)),
        };
        win.unwrap_or_else(|| furthest(position))
    }

    /// For a plan that is played whole. The guard against cycles can take a search for each of its moves.
    pub fn first_plan(&mut self, position: &Position) -> Vec<Move> {
        self.win(position, 0).unwrap_or_else(|| furthest(position))
    }

    fn win_without_delay(&mut self, position: &Position) -> Option<Vec<Move>> {
        let mut commitments =
            position.legal_moves().into_iter().filter(|&step| !is_reversible(position, step));
        commitments
            .find_map(|step| Some([vec![step], self.win(&route::after(position, &[step]), 0)?].concat()))
    }

    /// Where the first way finds no win the others are not tried, since the game is nearly always lost.
    fn win(&mut self, position: &Position, way: usize) -> Option<Vec<Move>> {
        if way > 0 {
            self.win(position, 0)?;
        }
        let search = || find_win(position, way);
        self.0.entry((with_stock_sorted(position), way)).or_insert_with(search).clone()
    }
}

/// A walk wins most endings in a small part of the solver's time. The two fail on different ones, so
/// what the solver leaves open gets a longer walk.
fn find_win(position: &Position, way: usize) -> Option<Vec<Move>> {
    let walk = |visits| walk_to_win(position, Pace { charge: CHARGES[way], visits, ..ENDING_PACE });
    walk(ENDING_PACE.visits).or_else(|| match solve(position, way) {
        Verdict::Winnable(line) => Some(line),
        Verdict::Unwinnable => None,
        Verdict::Unknown => walk(LONG_WALK_VISITS),
    })
}

fn walk_to_win(position: &Position, pace: Pace) -> Option<Vec<Move>> {
    let mut moves = route::safe_moves(position);
    let settled = route::after(position, &moves);
    let ((layout, start), mut walk) = (Layout::new(&settled), Walk::default());
    let &won = walk.run(&layout, &start, pace, |board| rule_of_thumb(&layout, board))?;
    moves.extend(route::moves(&settled, &walk.route(&won)));
    moves.extend(assist::finish(&route::after(position, &moves))?);
    Some(shorten(position, &route::shortened(position, &moves)))
}

/// The solver's first win, with the columns rotated by `turn` places while it looks.
fn solve(position: &Position, turn: usize) -> Verdict {
    let mut piles = position.to_piles();
    let columns = piles.columns.len();
    piles.columns.rotate_left(turn % columns.max(1));
    let turned =
        Position::from_piles(position.game(), position.redeals_left(), &piles).expect("the same cards");
    let mut search = Search::new(&turned, SOLVER_BYTES);
    while search.advance(SOLVER_SLICE).is_none()
        && !search.is_decided()
        && search.positions_searched() < SOLVER_POSITIONS
    {}
    let verdict = search.verdict_so_far();
    let Verdict::Winnable(mut line) = verdict else { return verdict };
    for step in &mut line {
        if let Move::Play(Origin::Column(from), _) = step {
            *from = (*from + turn) % columns;
        }
        if let Move::Play(_, Target::Column(to)) = step {
            *to = (*to + turn) % columns;
        }
    }
    Verdict::Winnable(route::shortened(position, &line))
}

/// The moves that put the most cards up and off the waste.
///
/// These cannot cycle. A walk by single cards with no crowding, started one move along its own
/// route, visits no new board before the goal. So it finds that goal by a cheaper route, or a better one.
fn furthest(position: &Position) -> Vec<Move> {
    const PACE: Pace =
        Pace { stride: Stride::Cards, visits: 5000, charge: 1, niche_crowding: 0, outcome_crowding: 0 };
    let ((layout, start), mut walk) = (Layout::new(position), Walk::default());
    walk.run(&layout, &start, PACE, |board| rule_of_thumb(&layout, board));
    let goal = walk
        .stops()
        .iter()
        .rev()
        .max_by_key(|stop| (progress(&layout, &stop.board), stop.merit - stop.score));
    route::moves(position, &walk.route(goal.expect("the start is a stop")))
}
