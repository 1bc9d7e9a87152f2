//! A best-first walk over the boards that can be reached without turning up an unknown card.

use crate::board::cards::Column;
use crate::board::{Board, Layout, Step, mix};
use rustc_hash::FxHashMap;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

/// Whether nothing is hidden: the stock is gone, or all that it holds is one face.
pub fn is_open(layout: &Layout, board: &Board) -> bool {
    board.talon.stock(layout).windows(2).all(|pair| pair[0] == pair[1])
}

/// Whether nothing but runs is left, so that playing cards up wins.
pub fn is_as_good_as_won(layout: &Layout, board: &Board) -> bool {
    board.stage(layout) == 0
}

/// A hash of what no move between columns can undo: the waste, the foundations, and how much is covered.
pub fn outcome(layout: &Layout, board: &Board) -> u64 {
    board.talon.key() ^ board.foundations.key() ^ board.obstacles(layout) as u64
}

/// A hash shared by boards whose runs have heads of the same ranks and colours, on the same cards.
fn niche(layout: &Layout, board: &Board) -> u64 {
    let head = |column: &Column| mix(u64::from(column.under()) << 8 | u64::from(column.head() & !2));
    let piles = board.talon.key() ^ board.foundations.key();
    board.columns(layout).iter().map(head).fold(piles, u64::wrapping_add) & u64::from(u32::MAX)
}

/// Which steps a walk takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stride {
    /// Every single move.
    Cards,
    /// Whole runs too, but no [idle](Board::is_idle) step. This gets further on a small budget.
    Runs,
}

impl Stride {
    /// Offers the steps from a board. A draw is among them if its card is known.
    pub fn steps(self, layout: &Layout, board: &Board, mut offer: impl FnMut(Step)) {
        board.steps(layout, |step| match self {
            Stride::Cards if matches!(step, Step::Carry { cards: 2.., .. }) => (),
            Stride::Runs if board.is_idle(step) => (),
            _ => offer(step),
        });
        if !board.talon.stock(layout).is_empty() && is_open(layout, board) {
            offer(Step::Draw);
        }
    }
}

/// How a walk goes, and how far.
#[derive(Clone, Copy)]
pub struct Pace {
    pub stride: Stride,
    /// The most boards that it goes on from.
    pub visits: usize,
    /// What each move between columns takes off a board's score.
    pub charge: i32,
    /// How much longer a board waits for each one before it in its `niche`, and for
    /// each with its [`outcome`]. Without this, a walk spends itself on ways to arrange the same runs.
    pub niche_crowding: i32,
    pub outcome_crowding: i32,
}

/// A board that a walk has come to, by one route.
#[derive(Clone, Copy)]
pub struct Stop {
    pub board: Board,
    pub score: i32,
    /// The score, less the charges on the route.
    pub merit: i32,
    /// Whether the walk has gone on from this board.
    is_visited: bool,
    /// The stop before this one, and the step from there.
    arrival: Option<(u32, Step)>,
}

/// A walk's tables, which the next walk uses again.
#[derive(Default)]
pub struct Walk {
    stops: Vec<Stop>,
    /// The stop with the cheapest route to each board.
    cheapest: FxHashMap<u64, u32>,
    queue: BinaryHeap<(i32, u64, u32)>,
    crowds: FxHashMap<u64, i32>,
}

impl Walk {
    /// Always goes on from the stop of most merit, less its crowding. The start's safe cards must have been played.
    /// A visit to a board that is as good as won ends the walk, and is returned.
    pub fn run(
        &mut self,
        layout: &Layout,
        start: &Board,
        pace: Pace,
        mut score: impl FnMut(&Board) -> i32,
    ) -> Option<&Stop> {
        self.stops.clear();
        self.cheapest.clear();
        self.queue.clear();
        self.crowds.clear();
        self.reach(layout, pace, *start, None, 0, &mut score);
        let mut visits = 0;
        while let Some((_, key, at)) = self.queue.pop() {
            let stop = &mut self.stops[at as usize];
            if self.cheapest[&key] != at {
                continue;
            }
            // Going on again from a board that has been reached more cheaply is free.
            if !stop.is_visited && visits == pace.visits {
                break;
            }
            visits += usize::from(!std::mem::replace(&mut stop.is_visited, true));
            let (board, charges) = (stop.board, stop.score - stop.merit);
            if is_as_good_as_won(layout, &board) {
                return Some(&self.stops[at as usize]);
            }
            pace.stride.steps(layout, &board, |step| {
                let shifts = if matches!(step, Step::Carry { .. }) { step.moves_to_columns() } else { 0 };
                let charges = charges + pace.charge * i32::from(shifts);
                self.reach(layout, pace, board.after(layout, step), Some((at, step)), charges, &mut score);
            });
        }
        None
    }

    /// Every stop, the start first. A board comes again for each cheaper route to it.
    pub fn stops(&self) -> &[Stop] {
        &self.stops
    }

    /// The first stop of the most merit.
    pub fn best(&self) -> &Stop {
        self.stops.iter().fold(&self.stops[0], |best, stop| if stop.merit > best.merit { stop } else { best })
    }

    /// The stops on the way to one, from the start to itself.
    pub fn way<'a>(&'a self, goal: &'a Stop) -> Vec<&'a Stop> {
        let before = |stop: &&Stop| stop.arrival.map(|(before, _)| &self.stops[before as usize]);
        let mut way = Vec::from_iter(std::iter::successors(Some(goal), before));
        way.reverse();
        way
    }

    /// The steps to a stop. Each is to be followed by the safe cards.
    pub fn route(&self, goal: &Stop) -> Vec<Step> {
        self.way(goal).into_iter().filter_map(|stop| Some(stop.arrival?.1)).collect()
    }

    #[inline(always)]
    fn reach(
        &mut self,
        layout: &Layout,
        pace: Pace,
        board: Board,
        arrival: Option<(u32, Step)>,
        charges: i32,
        score: &mut impl FnMut(&Board) -> i32,
    ) {
        let (key, at) = (board.key(layout), self.stops.len() as u32);
        let (score, is_visited) = match self.cheapest.entry(key) {
            Entry::Occupied(mut entry) => {
                let known = &self.stops[*entry.get() as usize];
                if known.score - charges <= known.merit {
                    return;
                }
                entry.insert(at);
                (known.score, known.is_visited)
            }
            Entry::Vacant(entry) => {
                entry.insert(at);
                (score(&board), false)
            }
        };
        self.stops.push(Stop { board, score, merit: score - charges, is_visited, arrival });
        let mut priority = score - charges;
        if pace.niche_crowding > 0 {
            priority -= pace.niche_crowding * self.join_crowd(niche(layout, &board));
        }
        if pace.outcome_crowding > 0 {
            priority -= pace.outcome_crowding * self.join_crowd(outcome(layout, &board));
        }
        self.queue.push((priority, key, at));
    }

    /// Counts one more board in a crowd, and says how many came before it.
    fn join_crowd(&mut self, key: u64) -> i32 {
        let crowd = self.crowds.entry(key).or_default();
        std::mem::replace(crowd, *crowd + 1)
    }
}
