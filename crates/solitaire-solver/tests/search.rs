//! The solver as its callers see it.

use serde_json::Value;
use solitaire_core::{Deal, GAMES, Game, Link, Position};
use solitaire_solver::{DEFAULT_MEMORY_BYTES, Search, Share, Verdict, solve};

fn maria(seed: u64) -> Position {
    Deal::from_seed(Game::maria(), seed).start()
}

/// A lost position whose proof is too big for the beam's first passes.
fn late_loss() -> String {
    let vector = include_str!("../../../vectors/verdicts.jsonl").lines().nth(60).unwrap();
    serde_json::from_str::<Value>(vector).unwrap()["link"].as_str().unwrap().into()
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
        let verdict = solve(link.position(), 5_000_000, DEFAULT_MEMORY_BYTES);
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
fn deals_in_suit_are_proved_lost_before_the_first_move() {
    // The first two have a blocked start. The others are lost only for the cards that stay covered.
    for seed in [600_013, 600_035, 600_017, 600_078, 600_092] {
        let position = Deal::from_seed(Game::find("forty-thieves").unwrap(), seed).start();
        assert_eq!(solve(&position, 200_000, DEFAULT_MEMORY_BYTES), Verdict::Unwinnable, "{seed}");
    }
}

#[test]
fn a_deal_in_alternating_colours_can_be_proved_lost_too() {
    assert_eq!(solve(&maria(800_817), 1_000_000, DEFAULT_MEMORY_BYTES), Verdict::Unwinnable);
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

/// Any change to the search, the facts or the weights moves these counts. One that is meant only to
/// be faster must not.
#[test]
fn the_search_is_pinned() {
    let links = [
        "game=maria&seed=2",
        "game=maria&seed=3",
        "game=streets&seed=1",
        "game=limited&seed=1",
        "game=forty-thieves&seed=2",
        &late_loss(),
    ];
    let searches = links.map(|link| {
        let mut search = Search::new(link.parse::<Link>().unwrap().position(), DEFAULT_MEMORY_BYTES);
        let moves = match search.advance(1_000_000) {
            Some(Verdict::Winnable(line)) => line.len(),
            _ => 0,
        };
        (search.positions_searched(), moves)
    });
    assert_eq!(
        searches,
        [(341339, 253), (312970, 229), (395261, 215), (289973, 213), (225853, 226), (20018, 0)]
    );
}

#[test]
fn a_win_is_known_before_it_is_shortened() {
    let mut search = Search::new(&maria(2), DEFAULT_MEMORY_BYTES);
    while !search.is_decided() {
        assert_eq!((search.verdict_so_far(), search.advance(1000)), (Verdict::Unknown, None));
    }
    let (first, positions) = (search.verdict_so_far(), search.positions_searched());
    assert_eq!(checked(&maria(2), &first), "winnable");
    assert_eq!(checked(&maria(2), &solve(&maria(2), positions, DEFAULT_MEMORY_BYTES)), "winnable");
    let (Verdict::Winnable(first), Some(Verdict::Winnable(last))) = (first, search.advance(u64::MAX)) else {
        panic!()
    };
    assert!(last.len() < first.len());
}

#[test]
fn each_share_goes_its_own_way_to_a_true_verdict() {
    let verdicts = |position: &Position| {
        [0, 1, 2].map(|index| {
            let mut search = Search::shared(position, 8 << 20, Share::new(index, 3).unwrap());
            (search.advance(u64::MAX).unwrap(), search.positions_searched())
        })
    };
    let wins = verdicts(&maria(2));
    assert!(wins.iter().all(|(win, _)| checked(&maria(2), win) == "winnable"));
    assert!(wins[0].1 != wins[1].1 && wins[1].1 != wins[2].1);
    assert!(
        verdicts(late_loss().parse::<Link>().unwrap().position())
            .iter()
            .any(|(verdict, _)| *verdict == Verdict::Unwinnable)
    );
    assert_eq!(Share::new(3, 3), None);
}
