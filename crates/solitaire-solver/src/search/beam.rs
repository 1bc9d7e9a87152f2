//! One pass of the search for a win: a beam with a layer for each [stage](Board::stage).
//!
//! Within a layer the best board is expanded first, until the width is used up. The boards that
//! they lead to at a later stage start the next layer. A pass that never had to leave a board out
//! has searched the whole game.

use super::frontier::{Candidate, Frontier, Link, Task};
use crate::board::{Board, Layout, Step};
use crate::judge::Judge;

/// How many times wider a layer is once the stock is gone, when each step on takes more shuffling.
const ENDGAME_WIDENING: usize = 2;
/// How much less promising a board's idle steps are taken to be than the board.
const IDLE_PENALTY: i32 = 300;

/// How a pass ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// These steps, with the safe cards played after each, leave nothing but runs.
    Won(Vec<Step>),
    /// Every board that can be reached was expanded.
    Exhausted,
    /// No win was found, but boards were left out.
    TooNarrow,
}

/// All of its memory is set aside when it is made.
pub struct Beam {
    width: usize,
    /// What each move to a column takes off a score.
    move_price: i32,
    stage: usize,
    /// The earliest stage of the boards in `next`.
    next_stage: usize,
    /// How each board that has been expanded was reached. The start comes first.
    trail: Vec<Link>,
    /// The boards at the end of the trail: `carried` of the last layer, then those of this one.
    boards: Vec<Board>,
    carried: usize,
    now: Frontier,
    next: Frontier,
    left_some_out: bool,
}

impl Beam {
    pub fn new(layout: &Layout, start: &Board, width: usize, move_price: i32) -> Beam {
        let mut beam = Beam {
            width,
            move_price,
            stage: start.stage(layout),
            next_stage: 0,
            trail: Vec::with_capacity(width * trail_per_width(layout, start)),
            boards: Vec::with_capacity(width * 2 * ENDGAME_WIDENING),
            carried: 1,
            now: Frontier::new(width),
            next: Frontier::new(width),
            left_some_out: false,
        };
        let link = Link { parent: 0, step: None };
        beam.trail.push(link);
        beam.boards.push(*start);
        beam.now.push(Candidate::new(0, link, 0, Task::Expand));
        beam
    }

    /// The memory that a beam holds for each unit of its width, a power of two.
    pub fn bytes_per_width(layout: &Layout, start: &Board) -> usize {
        trail_per_width(layout, start) * size_of::<Link>()
            + 2 * ENDGAME_WIDENING * size_of::<Board>()
            + 2 * Frontier::BYTES_PER_WIDTH
    }

    /// Does a little work, and adds the boards that it met to `searched`.
    pub fn advance(&mut self, layout: &Layout, judge: &mut Judge, searched: &mut u64) -> Option<Outcome> {
        let Some(candidate) = self.has_room().then(|| self.now.pop()).flatten() else {
            return self.next_layer();
        };
        let Candidate { score, link, moves, task, .. } = candidate;
        let (mut parent, mut board) = (link.parent, self.boards[link.parent as usize - self.forgotten()]);
        if task == Task::Expand {
            board = link.step.map_or(board, |step| board.after(layout, step));
            parent = self.trail.len() as u32;
            self.boards.push(board);
            self.trail.push(link);
        }
        let stage = board.stage(layout);
        if stage == 0 {
            return Some(Outcome::Won(self.steps_to(parent)));
        }
        if stage < self.stage {
            // Safe cards took the board past this stage, so it waits for its own.
            *searched += 1;
            self.meet(layout, judge, &board, Link { parent, step: None }, moves);
            return None;
        }

        let mut has_idle_steps = false;
        let mut try_step = |step: Step| {
            let is_idle = board.is_idle(step);
            has_idle_steps |= is_idle;
            if is_idle == (task == Task::TryIdleSteps) {
                *searched += 1;
                let link = Link { parent, step: Some(step) };
                self.meet(
                    layout,
                    judge,
                    &board.after(layout, step),
                    link,
                    moves.saturating_add(step.moves_to_columns()),
                );
            }
        };
        board.steps(layout, &mut try_step);
        if !board.talon.stock(layout).is_empty() {
            try_step(Step::Draw);
        }
        if has_idle_steps && task == Task::Expand {
            let link = Link { parent, step: None };
            self.now.push(Candidate::new(score - IDLE_PENALTY, link, moves, Task::TryIdleSteps));
        }
        None
    }

    fn has_room(&self) -> bool {
        let widening = if self.stage < Board::LAST_DRAW { ENDGAME_WIDENING } else { 1 };
        self.boards.len() - self.carried < self.width * widening
    }

    fn meet(&mut self, layout: &Layout, judge: &mut Judge, board: &Board, link: Link, moves: u16) {
        let stage = board.stage(layout);
        let frontier = if stage == self.stage {
            &mut self.now
        } else {
            self.next_stage = self.next_stage.max(stage);
            &mut self.next
        };
        if frontier.is_new(board.key(layout)) {
            let score = judge.priority(layout, board) - self.move_price * i32::from(moves);
            frontier.push(Candidate::new(score, link, moves, Task::Expand).in_niche(board.niche(layout)));
        }
    }

    fn next_layer(&mut self) -> Option<Outcome> {
        self.left_some_out |= self.now.left_some_out();
        if self.next.is_empty() {
            return Some(if self.left_some_out { Outcome::TooNarrow } else { Outcome::Exhausted });
        }
        self.stage = std::mem::take(&mut self.next_stage);
        self.boards.drain(..self.carried);
        self.carried = self.boards.len();
        std::mem::swap(&mut self.now, &mut self.next);
        self.next.clear();
        None
    }

    /// How many boards of the trail are no longer held.
    fn forgotten(&self) -> usize {
        self.trail.len() - self.boards.len()
    }

    fn steps_to(&self, end: u32) -> Vec<Step> {
        let links = std::iter::successors(Some(end), |&at| (at != 0).then(|| self.trail[at as usize].parent));
        let mut steps: Vec<Step> = links.filter_map(|at| self.trail[at as usize].step).collect();
        steps.reverse();
        steps
    }
}

/// The longest that the trail can be: every layer full, and every card of the stock left in the waste.
fn trail_per_width(layout: &Layout, start: &Board) -> usize {
    let stock = start.talon.stock(layout).len();
    stock + ENDGAME_WIDENING * (stock + start.obstacles(layout) + 1) + 1
}
