//! One pass of the search for a win: a beam with a layer for each [stage](Board::stage).
//!
//! Within a layer the best board is expanded first, until the width is used up. Every board that was
//! judged in it, expanded or not, enters the next layer by a draw. It keeps its score, which says how
//! good it is to draw from. A pass that never had to leave a board out has searched the whole game.

use super::frontier::{Candidate, Frontier, Link, Task};
use crate::board::{Board, Layout, Step};
use crate::judge::{Judge, Judgement, progress};
use crate::proof::{Jams, State};

/// How many times wider a layer is once the stock is gone, when each step on takes more shuffling.
const ENDGAME_WIDENING: usize = 2;
/// How much less promising a board's idle steps are taken to be than the board.
const IDLE_PENALTY: i32 = 300;

/// How a pass ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// These steps, with the safe cards played after each, leave nothing but runs.
    Won(Vec<Step>),
    /// Every board that can be reached was expanded, or is jammed.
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

/// What a beam needs for each board that it meets.
pub struct Context<'a> {
    pub layout: &'a Layout,
    pub judge: &'a mut Judge<'static>,
    /// If given, jammed boards are dropped rather than take up the width.
    pub jams: Option<&'a mut Jams>,
    /// A count of the boards that have been met.
    pub searched: &'a mut u64,
}

impl Beam {
    /// The width must be a power of two.
    pub fn new(context: &mut Context, start: &Board, width: usize, move_price: i32) -> Beam {
        let mut beam = Beam {
            width,
            move_price,
            stage: start.stage(context.layout),
            next_stage: 0,
            trail: Vec::with_capacity(width * trail_per_width(context.layout, start)),
            boards: Vec::with_capacity(width * 2 * ENDGAME_WIDENING),
            carried: 0,
            now: Frontier::new(width),
            next: Frontier::new(width),
            left_some_out: false,
        };
        let link = Link { parent: 0, step: None, draws: false };
        beam.trail.push(link);
        beam.boards.push(*start);
        beam.meet(context, start, link, 0);
        beam
    }

    /// The memory that a beam holds for each unit of its width.
    pub fn bytes_per_width(layout: &Layout, start: &Board) -> usize {
        trail_per_width(layout, start) * size_of::<Link>()
            + 2 * ENDGAME_WIDENING * size_of::<Board>()
            + 2 * Frontier::BYTES_PER_WIDTH
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// Does a little work.
    pub fn advance(&mut self, context: &mut Context) -> Option<Outcome> {
        let Some(candidate) = self.has_room().then(|| self.now.pop()).flatten() else {
            return self.next_layer();
        };
        let (Candidate { score, link, moves, task, .. }, layout) = (candidate, context.layout);
        let (mut parent, mut board) = (link.parent, self.boards[link.parent as usize - self.forgotten()]);
        if task == Task::Expand {
            board = link.steps().fold(board, |board, step| board.after(layout, step));
            if let Some(jams) = &mut context.jams
                && jams.is_jammed(layout, &board.piles(), context.searched)
            {
                return None;
            }
            parent = self.trail.len() as u32;
            self.boards.push(board);
            self.trail.push(link);
        }
        let (stage, stay) = (board.stage(layout), Link { parent, step: None, draws: false });
        if stage == 0 {
            return Some(Outcome::Won(self.steps_to(parent)));
        }
        if stage < self.stage {
            // Safe cards took the board past this stage, so it waits for its own.
            self.meet(context, &board, stay, moves);
            return None;
        }
        if link.draws && stage >= Board::LAST_DRAW {
            *context.searched += 1;
            let judgement = self.judge(context, &board, moves);
            self.draw(layout, &board, stay, moves, judgement);
        }

        let mut has_idle_steps = false;
        board.steps(layout, |step| {
            let is_idle = board.is_idle(step);
            has_idle_steps |= is_idle;
            if is_idle == (task == Task::TryIdleSteps) {
                let moves = moves.saturating_add(step.moves_to_columns());
                self.meet(context, &board.after(layout, step), Link { step: Some(step), ..stay }, moves);
            }
        });
        if has_idle_steps && task == Task::Expand {
            self.now.push(Candidate::new(score - IDLE_PENALTY, stay, moves, Task::TryIdleSteps));
        }
        None
    }

    fn has_room(&self) -> bool {
        let widening = if self.stage < Board::LAST_DRAW { ENDGAME_WIDENING } else { 1 };
        self.boards.len() - self.carried < self.width * widening
    }

    fn judge(&self, context: &mut Context, board: &Board, moves: u16) -> Judgement {
        let judgement = context.judge.judge(context.layout, board);
        Judgement { score: judgement.score - self.move_price * i32::from(moves), ..judgement }
    }

    fn meet(&mut self, context: &mut Context, board: &Board, link: Link, moves: u16) {
        let (layout, stage) = (context.layout, board.stage(context.layout));
        *context.searched += 1;
        if self.frontier(stage).is_new(board.key(layout)) {
            let judgement = self.judge(context, board, moves);
            let score = judgement.score + progress(layout, board);
            self.frontier(stage)
                .push(Candidate::new(score, link, moves, Task::Expand).in_niche(judgement.niche));
            if stage >= Board::LAST_DRAW {
                self.draw(layout, board, link, moves, judgement);
            }
        }
    }

    /// Enters a board in the next layer. Most are never taken from it, so it is not judged again yet.
    fn draw(&mut self, layout: &Layout, board: &Board, link: Link, moves: u16, judgement: Judgement) {
        let drawn = board.after(layout, Step::Draw);
        let frontier = self.frontier(drawn.stage(layout));
        if frontier.is_new(drawn.key(layout)) {
            let (score, link) = (judgement.score + progress(layout, &drawn), Link { draws: true, ..link });
            frontier.push(Candidate::new(score, link, moves, Task::Expand).in_niche(judgement.niche));
        }
    }

    /// Where a board of this stage waits.
    fn frontier(&mut self, stage: usize) -> &mut Frontier {
        if stage == self.stage {
            return &mut self.now;
        }
        self.next_stage = self.next_stage.max(stage);
        &mut self.next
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
        let mut steps: Vec<Step> = links.flat_map(|at| self.trail[at as usize].steps().rev()).collect();
        steps.reverse();
        steps
    }
}

/// The longest that the trail can be: every layer full, and every card of the stock left in the waste.
fn trail_per_width(layout: &Layout, start: &Board) -> usize {
    let stock = start.talon.stock(layout).len();
    stock + ENDGAME_WIDENING * (stock + start.obstacles(layout) + 1) + 1
}
