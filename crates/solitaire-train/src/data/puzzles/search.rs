//! A best-first search of an ending. It uses no network, so retraining never changes a puzzle.

use crate::data::beginner::Points;
use crate::data::line::Line;
use rustc_hash::FxHashSet;
use solitaire_solver::internals::board::{Board, Layout, Step};
use std::collections::BinaryHeap;

/// The most boards that a search meets.
const BOARDS: usize = 10_000;

pub enum Outcome {
    Won(Line),
    /// Every board that can follow was met, and none wins.
    Lost,
    Unknown,
}

struct Node {
    board: Board,
    /// The node before, and the step from it.
    origin: Option<(usize, Step)>,
    moves_to_columns: i32,
}

pub fn decide(layout: &Layout, start: Board) -> Outcome {
    search(layout, start, 1)
}

/// The shortest win of several searches, each more sparing of moves than the last.
pub fn short_win(layout: &Layout, start: Board) -> Option<Line> {
    let wins = [1, 4, 8, 12, 18].into_iter().map_while(|charge| match search(layout, start, charge) {
        Outcome::Won(line) => Some(line),
        Outcome::Lost | Outcome::Unknown => None,
    });
    wins.min_by_key(|line| line.steps.iter().map(|step| step.moves_to_columns()).sum::<u16>())
}

/// Takes `charge` points off a board for each move to a column on the way to it.
fn search(layout: &Layout, start: Board, charge: i32) -> Outcome {
    let mut nodes = vec![Node { board: start, origin: None, moves_to_columns: 0 }];
    let mut seen = FxHashSet::from_iter([start.key(layout)]);
    let mut pending = BinaryHeap::from([(0, 0)]);
    while let Some((_, index)) = pending.pop() {
        let Node { board, moves_to_columns, .. } = nodes[index];
        if board.is_won() {
            return Outcome::Won(line_to(layout, &nodes, index));
        }
        if nodes.len() > BOARDS {
            return Outcome::Unknown;
        }
        board.steps(layout, |step| {
            let next = board.after(layout, step);
            if seen.insert(next.key(layout)) {
                let moves_to_columns = moves_to_columns + i32::from(step.moves_to_columns());
                pending.push((Points::USUAL.of(layout, &next) - charge * moves_to_columns, nodes.len()));
                nodes.push(Node { board: next, origin: Some((index, step)), moves_to_columns });
            }
        });
    }
    Outcome::Lost
}

fn line_to(layout: &Layout, nodes: &[Node], index: usize) -> Line {
    let Some((before, step)) = nodes[index].origin else { return Line::at(nodes[index].board) };
    let mut line = line_to(layout, nodes, before);
    line.push(layout, step);
    line
}
