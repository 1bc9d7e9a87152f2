//! Lines of play on the solver's boards, in which safe cards go up by themselves.

use solitaire_core::{Deal, Move, Position};
use solitaire_solver::internals::board::{Board, Layout, Step};

/// Every game with columns has two decks.
pub const CARDS: usize = 104;

/// Some steps, and the boards before and after each.
#[derive(Clone)]
pub struct Line {
    pub steps: Vec<Step>,
    pub boards: Vec<Board>,
}

impl Line {
    pub fn at(start: Board) -> Line {
        Line { steps: Vec::new(), boards: vec![start] }
    }

    pub fn push(&mut self, layout: &Layout, step: Step) {
        self.boards.push(self.end().after(layout, step));
        self.steps.push(step);
    }

    pub fn end(&self) -> Board {
        self.boards[self.steps.len()]
    }

    pub fn is_won(&self) -> bool {
        self.end().is_won()
    }
}

pub fn cards_up(board: &Board) -> usize {
    (board.foundations.once.count_ones() + board.foundations.twice.count_ones()) as usize
}

/// A deal's layout, and its board once the safe cards are up.
pub fn opening(deal: &Deal) -> (Layout, Board) {
    let (layout, mut board) = Layout::new(&deal.start());
    board.play_safe_cards(&layout, |_| ());
    (layout, board)
}

/// Plays safe cards, then each step and the safe cards after it, through the rules. Returns the moves.
pub fn play_out(position: &mut Position, steps: &[Step]) -> Vec<Move> {
    let (layout, mut board) = Layout::new(position);
    let mut all = Vec::new();
    board.play_safe_cards(&layout, |safe| all.push(safe));
    for &step in steps {
        all.push(step);
        board.play(&layout, step);
        board.play_safe_cards(&layout, |safe| all.push(safe));
    }
    let mut moves = Vec::new();
    for step in all {
        step.play_on(position, &mut moves).expect("a board offers only legal steps");
    }
    moves
}
