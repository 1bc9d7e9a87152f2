//! Dead ends against a plain search under the core's rules.

use solitaire_core::{Deal, GAMES, Game, Move, Position, Redeals, SplitMix64, Status};
use solitaire_solver::is_dead_end;
use std::collections::HashSet;

fn can_progress(start: &Position) -> bool {
    let (mut seen, mut pending) = (HashSet::new(), vec![start.clone()]);
    while let Some(position) = pending.pop() {
        if position.founded() > start.founded() || position.waste().len() < start.waste().len() {
            return true;
        }
        let mut columns = position.to_piles().columns;
        columns.sort();
        if seen.insert(columns) {
            for step in position.legal_moves() {
                let mut next = position.clone();
                next.play(step).unwrap();
                pending.push(next);
            }
        }
    }
    false
}

#[test]
fn dead_ends_match_a_plain_search() {
    let mut random = SplitMix64::new(1);
    let (mut dead, mut alive) = (0, 0);
    for game in GAMES.iter().cycle().take(360) {
        let mut position = Deal::from_seed(game, random.next_u64()).start();
        for _ in 0..220 {
            let expected = position.stock().is_empty()
                && position.status() == Status::Playing
                && !can_progress(&position);
            assert_eq!(is_dead_end(&position), expected, "{:?}", position.to_piles());
            dead += usize::from(expected);
            alive +=
                usize::from(position.stock().is_empty() && position.status() == Status::Playing && !expected);
            let moves = position.legal_moves();
            if expected || moves.is_empty() {
                break;
            }
            position.play(moves[random.below(moves.len())]).unwrap();
        }
    }
    assert!(dead > 15 && alive > 30, "{dead} dead ends, {alive} others");
}

#[test]
fn a_redeal_is_a_way_on() {
    let mut position = Deal::from_seed(Game::robie(), 1).with_redeals(Redeals::Limited(1)).unwrap().start();
    while position.play(Move::Draw).is_ok() {}
    assert!(!is_dead_end(&position));
}
