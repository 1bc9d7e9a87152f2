//! Positions in which moves remain but none leads anywhere.

use crate::board::{Board, Layout, Step};
use rustc_hash::FxHashSet;
use solitaire_core::{Position, Status};

/// The most positions that are looked at before giving up.
const CAP: usize = 100_000;

/// Whether only pointless shuffles remain: the stock is gone, there are legal moves, and no
/// position that they lead to puts a card up or takes one off the waste.
///
/// `true` comes from trying every such position. If there are too many, the answer is `false`.
///
/// ```
/// use solitaire_core::{Deal, Game};
///
/// assert!(!solitaire_solver::is_dead_end(&Deal::from_seed(Game::maria(), 1).start()));
/// ```
pub fn is_dead_end(position: &Position) -> bool {
    if !Layout::models(position) || !position.stock().is_empty() || position.status() != Status::Playing {
        return false;
    }
    let (layout, start) = Layout::new(position);
    only_shuffles(&layout, start, CAP)
}

fn only_shuffles(layout: &Layout, start: Board, cap: usize) -> bool {
    // Whole columns rather than a hash of them, so that no collision can hide a way out.
    let identity = |board: &Board| {
        let mut columns: Vec<_> = board.columns(layout).iter().map(|at| (at.run(), at.under())).collect();
        columns.sort_unstable();
        columns
    };
    let mut seen = FxHashSet::from_iter([identity(&start)]);
    let (mut pending, mut steps) = (vec![start], Vec::new());
    while let Some(board) = pending.pop() {
        board.steps(layout, |step| steps.push(step));
        for step in steps.drain(..) {
            if !matches!(step, Step::Carry { .. }) || seen.len() > cap {
                return false;
            }
            let mut next = board;
            next.play(layout, step);
            if seen.insert(identity(&next)) {
                pending.push(next);
            }
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use solitaire_core::{Deal, Game, Move};

    #[test]
    fn a_search_that_hits_its_cap_claims_nothing() {
        let mut drawn_out = (0..1000).map(|seed| {
            let mut position = Deal::from_seed(Game::maria(), seed).start();
            while position.play(Move::Draw).is_ok() {}
            position
        });
        let (layout, start) = Layout::new(&drawn_out.find(is_dead_end).unwrap());
        assert!(!only_shuffles(&layout, start, 0));
    }
}
