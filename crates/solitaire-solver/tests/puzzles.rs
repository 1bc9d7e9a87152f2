//! The puzzles in `data/`.

use serde_json::Value;
use solitaire_core::{Link, Move, Position, SplitMix64, assist};
use solitaire_solver::{DEFAULT_MEMORY_BYTES, Verdict, blockage, solve};
use std::collections::HashSet;

/// A fraction of a second in a browser.
const QUICK: u64 = 300_000;

struct Puzzle {
    link: Link,
    solution: Vec<Move>,
    trap: Vec<Move>,
    cards: usize,
}

/// Each game that has puzzles, its file, how many it has released, and a checksum of their links.
const FILES: [(&str, &str, usize, u64); 2] = [
    ("maria", include_str!("../../../data/puzzles.json"), 240, 383_663_280),
    ("forty-thieves", include_str!("../../../data/forty-thieves/puzzles.json"), 120, 893_419_065),
];

fn puzzles() -> Vec<Puzzle> {
    FILES.into_iter().flat_map(|(game, file, ..)| read(game, file)).collect()
}

fn read(game: &str, file: &str) -> Vec<Puzzle> {
    let moves = |text: &Value| text.as_str().unwrap().split('.').map(|step| step.parse().unwrap()).collect();
    let entries: Vec<Value> = serde_json::from_str(file).unwrap();
    let read = |entry: &Value| {
        let link: Link = entry["link"].as_str().unwrap().parse().unwrap();
        assert_eq!(entry["link"], link.to_string());
        assert_eq!(link.deal().game().id, game);
        let cards = entry["cards"].as_u64().unwrap() as usize;
        Puzzle { link, solution: moves(&entry["solution"]), trap: moves(&entry["trap"]["moves"]), cards }
    };
    entries.iter().map(read).collect()
}

fn after(link: &Link, moves: &[Move]) -> Position {
    let mut position = link.position().clone();
    for &step in moves {
        position.play(step).unwrap();
    }
    position
}

fn verdict(position: &Position) -> Verdict {
    solve(position, QUICK, DEFAULT_MEMORY_BYTES)
}

#[test]
fn every_puzzle_is_an_ending_that_its_solution_wins() {
    for Puzzle { link, solution, cards, .. } in puzzles() {
        let start = link.position();
        assert!(start.stock().is_empty(), "{link}");
        assert_eq!(start.founded() + cards, 104, "{link}");
        assert_eq!(assist::with_follow_up(start, Vec::new(), true), Ok(Vec::new()), "{link}");
        assert!(after(&link, &solution).is_won(), "{link}");
    }
}

#[test]
fn the_puzzles_come_from_different_deals_and_grow() {
    for (game, file, ..) in FILES {
        let puzzles = read(game, file);
        let deals: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.link.deal().to_string()).collect();
        assert_eq!(deals.len(), puzzles.len());
        let quarters = puzzles.chunks(puzzles.len().div_ceil(4));
        assert!(
            quarters.map(|some| some.iter().map(|puzzle| puzzle.solution.len()).sum::<usize>()).is_sorted()
        );
    }
}

#[test]
fn the_tempting_move_turns_a_win_into_a_proved_loss() {
    for Puzzle { link, trap, .. } in puzzles().into_iter().step_by(6) {
        assert!(matches!(verdict(&after(&link, &trap[..trap.len() - 1])), Verdict::Winnable(_)), "{link}");
        assert_eq!(verdict(&after(&link, &trap)), Verdict::Unwinnable, "{link}");
    }
}

#[test]
fn a_card_that_is_said_to_be_stuck_moves_in_no_line() {
    let (mut traps, mut explained, mut checked) = (0, 0, 0);
    for Puzzle { link, trap, .. } in puzzles().into_iter().step_by(20) {
        let start = after(&link, &trap);
        traps += 1;
        let Some(found) = blockage(&start) else { continue };
        explained += 1;
        let cards = start.cards(found.pile);
        let stuck = &cards[..=cards.len() - found.count];
        assert!(
            stuck[stuck.len() - 1].face == found.card && stuck.iter().any(|card| card.face == found.buried)
        );
        // By the core's own moves, with no card put up unasked.
        let (mut seen, mut pending) = (HashSet::from([start.clone()]), vec![start.clone()]);
        while let Some(position) = pending.pop().filter(|_| seen.len() < 2000) {
            assert!(position.cards(found.pile).starts_with(stuck), "{link}");
            for step in position.legal_moves() {
                let mut next = position.clone();
                next.play(step).unwrap();
                if seen.insert(next.clone()) {
                    pending.push(next);
                }
            }
        }
        checked += usize::from(pending.is_empty());
    }
    assert_eq!(blockage(puzzles()[0].link.position()), None);
    assert!(2 * explained > traps && 2 * checked > explained, "{explained} of {traps}, {checked} to the end");
}

#[test]
fn the_solver_quickly_decides_where_random_play_leads() {
    let mut random = SplitMix64::new(1);
    for Puzzle { link, solution, .. } in puzzles().into_iter().step_by(6) {
        let mut position = after(&link, &solution[..random.below(solution.len() / 2)]);
        for _ in 0..=random.below(8) {
            let moves = position.legal_moves();
            if !moves.is_empty() {
                position.play(moves[random.below(moves.len())]).unwrap();
            }
        }
        assert_ne!(verdict(&position), Verdict::Unknown, "{link}");
    }
}

/// Links and saved progress name a puzzle by its place.
#[test]
fn the_first_puzzles_keep_their_places() {
    for (game, file, released, checksum) in FILES {
        let links = Vec::from_iter(read(game, file)[..released].iter().map(|puzzle| puzzle.link.to_string()))
            .join(" ");
        assert_eq!(
            links.bytes().fold(0, |sum, byte| (sum * 31 + u64::from(byte)) % 1_000_000_007),
            checksum,
            "{game}"
        );
    }
}
