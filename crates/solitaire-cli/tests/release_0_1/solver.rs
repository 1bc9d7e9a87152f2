//! `solitaire-solver`.

use crate::{implements, link};
use solitaire_core::{Card, Deal, Game, Link, Move, Piles, Position, Redeals, write_moves};
use solitaire_solver::robie::{self, Standing};
use solitaire_solver::{
    DEFAULT_MEMORY_BYTES, Hint, Search, Verdict, fair_win_rate, hint, is_dead_end, solve,
};
use std::fmt::Debug;

fn after(start: &Position, moves: &[Move]) -> Position {
    let mut position = start.clone();
    for &step in moves {
        position.play(step).unwrap();
    }
    position
}

fn wins(start: &Position, verdict: Verdict) -> Option<bool> {
    match verdict {
        Verdict::Winnable(moves) => Some(after(start, &moves).is_won()),
        Verdict::Unwinnable => Some(false),
        Verdict::Unknown => None,
    }
}

#[test]
fn traits() {
    implements!([Clone + Debug + Eq + Send + Sync]: Hint, Verdict);
    implements!([Copy + Debug + PartialEq + Send + Sync]: Standing);
    implements!([Send + Sync + 'static]: Search);
}

#[test]
fn searches() {
    let start = Deal::from_seed(Game::maria(), 2).start();
    let mut search = Search::new(&start, DEFAULT_MEMORY_BYTES);
    let verdict: Verdict = (0..500).find_map(|_| search.advance(10_000)).unwrap();
    let (positions, bytes): (u64, usize) = (search.positions_searched(), search.peak_bytes());
    assert!(positions > 0 && bytes <= DEFAULT_MEMORY_BYTES);
    assert_eq!(solve(&start, 5_000_000, DEFAULT_MEMORY_BYTES), verdict);
    assert_eq!(wins(&start, verdict), Some(true));
}

#[test]
fn a_dead_end() {
    // The queen can go from king to king for ever, and nothing else can move.
    let columns = ["JD KC QD", "QS JC QC KD KS"]
        .map(|column| column.split(' ').map(|card| Card::from_text(card).unwrap()).collect());
    let foundations = vec![10, 13, 10, 13, 13, 13, 11, 13];
    let piles = Piles { columns: columns.into(), foundations, ..Piles::default() };
    let position = Position::from_piles(Game::maria(), Redeals::NONE, &piles).unwrap();
    assert!(is_dead_end(&position));
    assert!(!is_dead_end(&Deal::from_seed(Game::maria(), 2).start()));
    assert_eq!(solve(&position, 1_000_000, DEFAULT_MEMORY_BYTES), Verdict::Unwinnable);
}

#[test]
fn hints() {
    let deal = Deal::from_seed(Game::maria(), 42);
    let start = deal.start();
    let Hint { moves, reason, .. } = hint(&start);
    let (moves, reason): (Vec<Move>, String) = (moves, reason);
    assert!(after(&start, &moves) != start && !reason.is_empty());

    let mut piles = start.to_piles();
    piles.stock.reverse();
    assert_eq!(hint(&Position::from_piles(Game::maria(), Redeals::NONE, &piles).unwrap()).moves, moves);
    assert!([0.0_f64, 1.0].contains(&fair_win_rate(&deal, 1_u32)));
}

#[test]
fn robie() {
    let deal = Deal::from_seed(Game::robie(), 7);
    let fewest: u8 = robie::fewest_redeals(&deal).unwrap();
    assert_eq!(robie::fewest_redeals(&Deal::from_seed(Game::maria(), 7)), None);
    for (redeals, won) in [(fewest - 1, false), (fewest, true)] {
        let deal = deal.clone().with_redeals(Redeals::Limited(redeals)).unwrap();
        let (start, score) = (deal.start(), robie::best_score(&deal));
        assert_eq!(wins(&start, robie::solve(&start)), Some(won));
        let line = robie::play_out(&start);
        assert_eq!((after(&start, &line).founded(), score == 52), (score, won));
        let played: Link = link(&format!("{deal}&moves={}", write_moves(&line)));
        assert_eq!(played.win_from(&start), won.then_some(line));
    }

    let Standing { fewer, same, .. } = robie::standing(Redeals::NONE, 15);
    assert!(fewer > 0.95_f64 && fewer + same <= 1.0);
    assert_eq!(robie::best_score(&robie::winnable_deal(Redeals::Limited(1), 9_u64)), 52);
}
