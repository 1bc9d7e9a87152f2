//! Keeps hints from going round in circles.
//!
//! Each hint is worked out afresh, so the plans from two positions could undo each other's first
//! moves. Only a move between columns can be taken back, so a cycle is made of such moves. Call the
//! number of them that a plan opens with its *delay*. Both checks here look ahead along the plans, as
//! followed by a player who asks again after each move or each carried run.

use solitaire_core::{Move, Origin, Position, Target};

/// If following this many positions does not settle a check, a cycle is assumed.
const MOST_FOLLOWED: usize = 48;

/// Whether a legal move could be taken back by another.
pub fn is_reversible(position: &Position, step: Move) -> bool {
    let Move::Play(Origin::Column(from), Target::Column(_)) = step else { return false };
    match &position.columns()[from][..] {
        [.., base, card] => position.game().building.allows(card.face, base.face),
        _ => true,
    }
}

/// The positions after each of the reversible moves that a plan opens with.
fn opening(position: &Position, plan: &[Move]) -> Vec<Position> {
    let mut position = position.clone();
    let positions = plan.iter().map_while(|&step| {
        (is_reversible(&position, step) && position.play(step).is_ok()).then(|| position.clone())
    });
    positions.collect()
}

/// Those of an opening's positions where a player may ask again. One move, or one carried run,
/// leaves just two columns changed.
fn pauses(position: &Position, mut opening: Vec<Position>) -> Vec<Position> {
    opening.retain(|next| position.columns().iter().zip(next.columns()).filter(|(a, b)| a != b).count() == 2);
    opening
}

/// Whether a cycle must be broken here, by another plan that [`leads_on`].
///
/// Some position on any cycle has the least delay, and from it the whole cycle can be followed
/// without meeting a lesser one. Nearly always the very next position has less, so this costs little.
pub fn must_break(start: &Position, mut plan_for: impl FnMut(&Position) -> Vec<Move>) -> bool {
    let (mut met, mut own_delay) = (vec![start.clone()], None);
    for at in 0..MOST_FOLLOWED {
        let Some(position) = met.get(at).cloned() else { return false };
        let opening = opening(&position, &plan_for(&position));
        if opening.len() < *own_delay.get_or_insert(opening.len()) {
            continue;
        }
        for next in pauses(&position, opening) {
            if next == *start {
                return true;
            }
            if !met.contains(&next) {
                met.push(next);
            }
        }
    }
    met.len() > MOST_FOLLOWED
}

/// Whether there is a plan at every pause until a move that cannot be taken back, and no cycle among
/// them. If that is true of a position, it is true of those that its plan leads to.
pub fn leads_on(start: &Position, mut plan_for: impl FnMut(&Position) -> Option<Vec<Move>>) -> bool {
    let mut pauses_after =
        |position: &Position| Some(pauses(position, opening(position, &plan_for(position)?)));
    let Some(first) = pauses_after(start) else { return false };
    // A depth-first search: each position on the path, with the pauses that are yet to be followed.
    let (mut path, mut cleared) = (vec![(start.clone(), first)], Vec::new());
    while let Some((_, waiting)) = path.last_mut() {
        let Some(next) = waiting.pop() else {
            cleared.extend(path.pop().map(|(position, _)| position));
            continue;
        };
        if cleared.contains(&next) {
            continue;
        }
        if path.len() + cleared.len() == MOST_FOLLOWED || path.iter().any(|(position, _)| *position == next) {
            return false;
        }
        let Some(waiting) = pauses_after(&next) else { return false };
        path.push((next, waiting));
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hint::route::after;
    use solitaire_core::{Card, Game, Piles, Redeals};

    fn moves(text: &str) -> Vec<Move> {
        text.split('.').map(|step| step.parse().unwrap()).collect()
    }

    /// A queen on a king, with another king for it to go to. Also the position once it has gone.
    fn twins() -> [Position; 2] {
        let cards = |text: &str| text.split(' ').map(|card| Card::from_text(card).unwrap()).collect();
        let piles = Piles {
            columns: vec![cards("KS QH"), cards("KC")],
            stock: cards("KH"),
            waste: Vec::new(),
            foundations: vec![13, 12, 13, 13, 13, 11, 13, 12],
        };
        let start = Position::from_piles(Game::maria(), Redeals::NONE, &piles).unwrap();
        [start.clone(), after(&start, &moves("t1-t2"))]
    }

    #[test]
    fn plans_that_undo_each_other_are_caught() {
        let [here, there] = twins();
        let plan_for =
            |position: &Position| moves(if *position == here { "t1-t2.d" } else { "t2-t1.t1-t2.d" });
        assert!(must_break(&here, plan_for));
        assert!(!leads_on(&there, |position| Some(plan_for(position))));
    }

    #[test]
    fn a_plan_that_the_next_hint_goes_on_with_is_left_alone() {
        let [here, _] = twins();
        let plan_for = |position: &Position| moves(if *position == here { "t1-t2.d" } else { "d" });
        assert!(!must_break(&here, plan_for));
        assert!(leads_on(&here, |position| Some(plan_for(position))));
        assert!(!leads_on(&here, |position| (*position == here).then(|| plan_for(position))));
    }
}
