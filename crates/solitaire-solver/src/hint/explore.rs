//! A best-first walk over the boards that can be reached without turning up an unknown card.

use super::appraiser::Appraiser;
use super::features::{Unseen, runs};
use super::network::Network;
use crate::board::{Board, Layout, Step, mix};
use rustc_hash::FxHashSet;
use std::collections::BinaryHeap;

/// The value of a won board, above any that the network gives.
pub const WON: f32 = 1000.0;

/// Whether nothing is hidden: the stock is gone, or all that it holds is one face.
pub fn is_open(layout: &Layout, board: &Board) -> bool {
    board.talon.stock(layout).windows(2).all(|pair| pair[0] == pair[1])
}

/// A count that grows with each card drawn, taken off the waste or played up, and never falls.
pub fn progress(layout: &Layout, board: &Board) -> i32 {
    let up = board.foundations.once.count_ones() + board.foundations.twice.count_ones();
    2 * up as i32 - board.talon.waste(layout).count() as i32 - 2 * board.talon.stock(layout).len() as i32
}

/// Cards up, a small waste, few breaks and empty columns are good.
fn rule_of_thumb(layout: &Layout, board: &Board) -> f32 {
    let runs = board.columns(layout).iter().map(|&column| runs(layout, column).count());
    progress(layout, board) as f32
        - runs.map(|runs| if runs == 0 { 0.0 } else { 0.3 + 1.2 * runs as f32 }).sum::<f32>()
}

/// Which steps a walk takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stride {
    /// One card at a time.
    Cards,
    /// Whole runs too, which gets further on a small budget.
    Runs,
}

/// Offers each step that shows nothing new.
pub fn known_steps(layout: &Layout, board: &Board, stride: Stride, mut offer: impl FnMut(Step)) {
    board.steps(layout, |step| {
        if stride == Stride::Runs || !matches!(step, Step::Carry { cards: 2.., .. }) {
            offer(step);
        }
    });
    if is_open(layout, board) && !board.talon.stock(layout).is_empty() {
        offer(Step::Draw);
    }
}

/// A board that a walk has come to.
#[derive(Clone, Copy)]
pub struct Visit {
    pub board: Board,
    pub key: u64,
    pub value: f32,
}

/// The first visit of the highest value.
pub fn best_of(visits: &[Visit]) -> Visit {
    *visits.iter().fold(&visits[0], |best, visit| if visit.value > best.value { visit } else { best })
}

/// Walks from a board, always going on from the best one in sight. It keeps its memory between walks.
pub struct Explorer<'a> {
    appraiser: Appraiser<'a>,
    stride: Stride,
    /// Makes the values err a little, in a way of its own for each number.
    pub whim: Option<u64>,
    /// How much the rule of thumb counts beside the network. It helps a short walk, or a new network.
    pub nudge: f32,
    /// The stock of the walk's boards, or `None` if nothing is hidden.
    unseen: Option<Unseen>,
    seen: FxHashSet<u64>,
    sighted: Vec<Visit>,
    queue: BinaryHeap<(i32, u64, usize)>,
    visits: Vec<Visit>,
}

impl<'a> Explorer<'a> {
    pub fn new(network: &'a Network, stride: Stride) -> Explorer<'a> {
        let (unseen, seen, sighted, queue, visits) = Default::default();
        Explorer {
            appraiser: Appraiser::new(network),
            stride,
            whim: None,
            nudge: 0.0,
            unseen,
            seen,
            sighted,
            queue,
            visits,
        }
    }

    /// Visits up to `limit` boards, the start first, and lists them in order. A win ends the walk.
    pub fn walk(&mut self, layout: &Layout, start: &Board, limit: usize) -> &[Visit] {
        self.seen.clear();
        self.sighted.clear();
        self.queue.clear();
        self.visits.clear();
        self.unseen = (!is_open(layout, start)).then(|| Unseen::of(layout, start));
        self.sight(layout, *start);
        while let Some((_, _, index)) = self.queue.pop() {
            let visit = self.sighted[index];
            self.visits.push(visit);
            if self.visits.len() >= limit || visit.board.is_won() {
                break;
            }
            known_steps(layout, &visit.board, self.stride, |step| {
                self.sight(layout, visit.board.after(layout, step));
            });
        }
        &self.visits
    }

    /// The best board of a walk.
    pub fn best(&mut self, layout: &Layout, start: &Board, limit: usize) -> Visit {
        best_of(self.walk(layout, start, limit))
    }

    fn sight(&mut self, layout: &Layout, board: Board) {
        let key = board.key(layout);
        if self.seen.insert(key) {
            let value = self.value(layout, &board, key);
            self.queue.push(((value * 65536.0) as i32, key, self.sighted.len()));
            self.sighted.push(Visit { board, key, value });
        }
    }

    fn value(&mut self, layout: &Layout, board: &Board, key: u64) -> f32 {
        /// The most that a whim adds to the log odds.
        const WHIM_WORTH: f32 = 0.25;
        if board.is_won() {
            return WON;
        }
        // The network judges boards that wait for a draw, and is no guide to the way home.
        let Some(unseen) = &self.unseen else { return rule_of_thumb(layout, board) };
        let mut value = self.appraiser.value(layout, board, unseen);
        if self.nudge > 0.0 {
            value += self.nudge * rule_of_thumb(layout, board);
        }
        value + self.whim.map_or(0.0, |whim| WHIM_WORTH * f32::from(mix(key ^ whim) as u8) / 255.0)
    }
}
