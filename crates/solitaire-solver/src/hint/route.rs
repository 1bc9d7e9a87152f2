//! Turns a walk's steps into the core's moves, by a short way.

use super::walk::Stride;
use crate::board::{Layout, Step};
use rustc_hash::FxHashMap;
use solitaire_core::{Move, Position};
use std::cmp::Reverse;

/// The moves for some steps, each followed by the safe cards.
pub fn moves(position: &Position, steps: &[Step]) -> Vec<Move> {
    let (layout, mut board) = Layout::new(position);
    let mut all = Vec::new();
    for &step in steps {
        all.push(step);
        board.play(&layout, step);
        board.play_safe_cards(&layout, |safe| all.push(safe));
    }
    play(position, all)
}

/// The moves that put up the safe cards.
pub fn safe_moves(position: &Position) -> Vec<Move> {
    let (layout, mut board) = Layout::new(position);
    let mut steps = Vec::new();
    board.play_safe_cards(&layout, |safe| steps.push(safe));
    play(position, steps)
}

/// The position that a legal line leads to.
pub fn after(position: &Position, line: &[Move]) -> Position {
    let mut position = position.clone();
    for &step in line {
        position.play(step).expect("the line is legal");
    }
    position
}

/// The same line, without any stretch that one move could stand for, or that leads nowhere.
pub fn shortened(position: &Position, line: &[Move]) -> Vec<Move> {
    let (layout, start) = Layout::new(position);
    let mut board = start;
    let mut places = FxHashMap::from_iter([(board.key(&layout), 0)]);
    for (&step, place) in line.iter().zip(1..) {
        board.play(&layout, single_step(step));
        places.insert(board.key(&layout), place);
    }
    let mut board = start;
    let (mut steps, mut place) = (Vec::new(), places[&board.key(&layout)]);
    while place < line.len() {
        // The line's own move comes first, if it is one of several that do the same.
        let (own, mut best) = (single_step(line[place]), None);
        Stride::Cards.steps(&layout, &board, |step| {
            let mut next = board;
            next.play(&layout, step);
            best = best.max(places.get(&next.key(&layout)).map(|&place| (place, step == own, Reverse(step))));
        });
        let (reached, _, Reverse(step)) = best.expect("a single move leads on");
        board.play(&layout, step);
        steps.push(step);
        place = reached;
    }
    play(position, steps)
}

fn single_step(step: Move) -> Step {
    use solitaire_core::{Origin, Target};
    match step {
        Move::Draw | Move::Redeal => Step::Draw,
        Move::Play(Origin::Waste, Target::Foundation) => Step::WasteUp,
        Move::Play(Origin::Waste, Target::Column(to)) => Step::WasteTo { to: to as u8 },
        Move::Play(Origin::Column(from), Target::Foundation) => Step::Up { from: from as u8 },
        Move::Play(Origin::Column(from), Target::Column(to)) => {
            Step::Carry { from: from as u8, to: to as u8, cards: 1 }
        }
    }
}

fn play(position: &Position, steps: Vec<Step>) -> Vec<Move> {
    let (mut position, mut moves) = (position.clone(), Vec::new());
    for step in steps {
        step.play_on(&mut position, &mut moves).expect("the board follows the rules");
    }
    moves
}
