//! The solver as its callers see it.

use serde_json::Value;
use solitaire_core::{Deal, GAMES, Game, Link, Position};
use solitaire_solver::{DEFAULT_MEMORY_BYTES, Search, Verdict, solve};

fn maria(seed: u64) -> Position {
    Deal::from_seed(Game::maria(), seed).start()
}

/// The verdict's name, once any line has been replayed to a win.
fn checked(position: &Position, verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Winnable(line) => {
            let mut position = position.clone();
            assert!(line.iter().all(|&step| position.play(step).is_ok()) && position.is_won());
            "winnable"
        }
        Verdict::Unwinnable => "unwinnable",
        Verdict::Unknown => "unknown",
    }
}

#[test]
fn the_vectors_get_their_verdicts() {
    let vectors = include_str!("../../../vectors/verdicts.jsonl");
    assert_eq!(vectors.lines().count(), 90);
    for line in vectors.lines() {
        let vector: Value = serde_json::from_str(line).unwrap();
        let link: Link = vector["link"].as_str().unwrap().parse().unwrap();
        let verdict = solve(link.position(), 3_000_000, DEFAULT_MEMORY_BYTES);
        assert_eq!(checked(link.position(), &verdict), vector["verdict"], "{line}");
    }
}

#[test]
fn every_game_with_columns_has_deals_that_are_won() {
    for game in GAMES.iter().filter(|game| game.columns > 0) {
        let is_won = |seed| {
            let position = Deal::from_seed(game, seed).start();
            checked(&position, &solve(&position, 200_000, DEFAULT_MEMORY_BYTES)) == "winnable"
        };
        assert!((1..=10).any(is_won), "{}", game.id);
    }
}

#[test]
fn robie_is_decided_at_once() {
    for (link, word) in [("game=robie&seed=1", "unwinnable"), ("game=robie&seed=1&redeals=12", "winnable")] {
        let link: Link = link.parse().unwrap();
        assert_eq!(checked(link.position(), &solve(link.position(), 1, 0)), word);
    }
}

#[test]
fn a_won_game_needs_no_moves() {
    let mut position = maria(2);
    let Verdict::Winnable(line) = solve(&position, 1_000_000, DEFAULT_MEMORY_BYTES) else { panic!() };
    assert!(line.into_iter().all(|step| position.play(step).is_ok()));
    assert_eq!(solve(&position, 1, DEFAULT_MEMORY_BYTES), Verdict::Winnable(Vec::new()));
}

#[test]
fn slicing_changes_nothing() {
    for seed in 2..=5 {
        let [whole, small, tiny] = [u64::MAX, 20_000, 1].map(|slice| {
            let mut search = Search::new(&maria(seed), 2 << 20);
            let verdict = std::iter::repeat_with(|| search.advance(slice)).flatten().next().unwrap();
            assert_eq!(search.advance(slice).as_ref(), Some(&verdict));
            (verdict, search.positions_searched(), search.peak_bytes())
        });
        assert_eq!(whole, small);
        assert_eq!(whole, tiny);
    }
}

#[test]
fn a_search_that_is_cut_short_says_unknown() {
    assert_eq!(solve(&maria(2), 100, DEFAULT_MEMORY_BYTES), Verdict::Unknown);
    assert_eq!(Search::new(&maria(2), 0).advance(u64::MAX), Some(Verdict::Unknown));
}
