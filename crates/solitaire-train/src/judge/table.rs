//! The quick player's turn: a draw, and a small best-first search.

use crate::learn::Example;
use solitaire_solver::internals::board::{Board, Layout, Step};
use solitaire_solver::internals::judge::{Judge, Judgement, UNITS, progress};
use solitaire_solver::internals::network::{Network, SCORE_SCALE, chance_of_score};

/// How many boards a turn expands, and how many if it has yet to find a way on.
const EXPANSIONS: usize = 8;
const MOST_EXPANSIONS: usize = 40;
/// What a board's priority loses for each board of its niche that was met before it.
const CROWDING_PENALTY: i32 = SCORE_SCALE / 4;

/// A board that a turn looked at.
#[derive(Clone, Copy)]
pub struct Met {
    pub board: Board,
    pub key: u64,
    pub niche: u32,
    pub score: i32,
    /// `None` if the board is not to be expanded.
    priority: Option<i32>,
}

impl Met {
    pub fn value(&self) -> f32 {
        chance_of_score(self.score) as f32
    }
}

pub enum Turn {
    Won,
    /// No way on was found from this board.
    Stuck(Board),
    /// The best way on, and every board that was looked at.
    Chose(Met, Vec<Met>),
}

impl Turn {
    /// `None` if the player is stuck.
    pub fn value(&self) -> Option<f32> {
        match self {
            Turn::Won => Some(1.0),
            Turn::Stuck(_) => None,
            Turn::Chose(chosen, _) => Some(chosen.value()),
        }
    }
}

/// One deal, and a judge of its boards.
pub struct Table<'a> {
    layout: Layout,
    judge: Judge<'a>,
}

impl<'a> Table<'a> {
    pub fn new(network: &'a Network<UNITS>, layout: Layout) -> Table<'a> {
        Table { judge: Judge::new(network, &layout), layout }
    }

    pub fn columns(&self) -> usize {
        self.layout.columns
    }

    pub fn set_columns(&mut self, columns: usize) {
        self.layout.columns = columns;
        self.judge.reset(0);
    }

    pub fn example(&self, board: &Board, target: f32) -> Example {
        let (facts, head) = self.judge.facts(&self.layout, board);
        Example { facts, head, target }
    }

    /// Draws if there is a stock, then looks for the best board to draw from or, once the stock is
    /// gone, the best of a later stage.
    pub fn turn(&mut self, from: &Board) -> Turn {
        let Table { layout, judge } = self;
        let start = if from.talon.stock(layout).is_empty() { *from } else { from.after(layout, Step::Draw) };
        let (stage, can_draw) = (start.stage(layout), !start.talon.stock(layout).is_empty());
        if stage == 0 {
            return Turn::Won;
        }
        let mut meet = |met: &mut Vec<Met>, board: Board| {
            let key = board.key(layout);
            if met.iter().all(|other| other.key != key) {
                let Judgement { score, niche } = judge.judge(layout, &board);
                let crowd = met.iter().filter(|other| other.niche == niche).count() as i32;
                let priority = (board.stage(layout) == stage)
                    .then(|| score + progress(layout, &board) - crowd * CROWDING_PENALTY);
                met.push(Met { board, key, niche, score, priority });
            }
        };
        let leads_on = |met: &Met| can_draw || met.board.stage(layout) < stage;
        let mut met = Vec::with_capacity(64);
        meet(&mut met, start);
        for expanded in 0..MOST_EXPANSIONS {
            let best = met.iter().zip(0..).filter_map(|(met, at)| Some((met.priority?, at))).max();
            let Some((_, at)) = best.filter(|_| expanded < EXPANSIONS || !met.iter().any(leads_on)) else {
                break;
            };
            met[at].priority = None;
            let board = met[at].board;
            board.steps(layout, |step| {
                if !board.is_idle(step) {
                    meet(&mut met, board.after(layout, step))
                }
            });
        }
        match met.iter().filter(|met| leads_on(met)).max_by_key(|met| met.score) {
            Some(&best) => Turn::Chose(best, met),
            None => Turn::Stuck(start),
        }
    }
}
