//! Robie against brute force and the published odds.

use solitaire_core::{Card, Deal, Game, Move, Piles, Position, Redeals, Source, SplitMix64, Status};
use solitaire_solver::{Verdict, robie};
use std::collections::HashSet;

fn deal(seed: u64, redeals: u8) -> Deal {
    Deal::from_seed(Game::robie(), seed).with_redeals(Redeals::Limited(redeals)).unwrap()
}

fn after(position: &Position, moves: &[Move]) -> Position {
    let mut position = position.clone();
    for &step in moves {
        position.play(step).unwrap();
    }
    position
}

/// The most cards that any play puts up, by trying every legal move.
fn brute_force(start: &Position) -> usize {
    let (mut seen, mut pending, mut most) = (HashSet::new(), vec![start.clone()], 0);
    while let Some(position) = pending.pop() {
        most = most.max(position.founded());
        let piles = position.to_piles();
        if seen.insert((piles.stock, piles.waste, position.redeals_left())) {
            pending.extend(position.legal_moves().into_iter().map(|step| after(&position, &[step])));
        }
    }
    most
}

#[test]
fn best_play_matches_brute_force() {
    let mut random = SplitMix64::new(1);
    let mut wins = 0;
    for round in 0..1500 {
        let foundations: Vec<u8> = (0..4).map(|_| 7 + random.below(6) as u8).collect();
        let mut stock: Vec<Card> =
            Card::deck().filter(|card| card.rank.number() > foundations[card.suit as usize]).collect();
        random.shuffle(&mut stock);
        let waste = stock.split_off(random.below(stock.len() + 1));
        let redeals =
            [0, 1, 2, 3].map(Redeals::Limited).get(round % 5).copied().unwrap_or(Redeals::Unlimited);
        let piles = Piles { columns: Vec::new(), stock, waste, foundations };
        let position = Position::from_piles(Game::robie(), redeals, &piles).unwrap();

        let (most, end) = (brute_force(&position), after(&position, &robie::play_out(&position)));
        assert_eq!(end.founded(), most, "{piles:?}");
        assert_ne!(end.status(), Status::Playing);
        match robie::solve(&position) {
            Verdict::Winnable(moves) => assert!(after(&position, &moves).is_won()),
            verdict => assert!(verdict == Verdict::Unwinnable && most < 52),
        }
        wins += usize::from(most == 52);
    }
    assert!((300..1200).contains(&wins), "both verdicts should be common: {wins}");
}

#[test]
fn best_score_matches_brute_force_on_whole_deals() {
    for seed in 0..60 {
        let deal = deal(seed, seed as u8 % 3);
        assert_eq!(robie::best_score(&deal), brute_force(&deal.start()), "{deal}");
    }
}

#[test]
fn the_fewest_redeals_win_and_one_fewer_loses() {
    for seed in 0..500 {
        let fewest = robie::fewest_redeals(&deal(seed, 0)).unwrap();
        assert_eq!(robie::best_score(&deal(seed, fewest)), 52);
        assert!(robie::best_score(&deal(seed, fewest - 1)) < 52);
    }
}

#[test]
fn standings_match_the_published_odds() {
    let odds = [0.0, 0.0, 0.0, 0.000_41, 0.0493, 0.4808, 0.9303, 0.9985, 0.999_997];
    for (redeals, odds) in (0..).zip(odds) {
        let error = 4.0 * f64::sqrt(odds * (1.0 - odds) / 1e6);
        assert!((robie::standing(Redeals::Limited(redeals), 52).same - odds).abs() <= error, "{redeals}");
    }
    assert_eq!(robie::standing(Redeals::Limited(12), 52).same, 1.0);
    let mean: f64 = (0..=52).map(|up| up as f64 * robie::standing(Redeals::NONE, up).same).sum();
    assert!((mean - 7.12).abs() < 0.01, "{mean}");
    let beyond = robie::standing(Redeals::NONE, 1000);
    assert_eq!((beyond.fewer, beyond.same), (1.0, 0.0));
}

#[test]
fn standings_match_fresh_deals() {
    for (redeals, score) in [(0, 7), (2, 23), (4, 42)] {
        let scores: Vec<usize> =
            (0..4000).map(|seed| robie::best_score(&deal(5_000_000 + seed, redeals))).collect();
        let share =
            |keep: &dyn Fn(usize) -> bool| scores.iter().filter(|&&up| keep(up)).count() as f64 / 4000.0;
        let standing = robie::standing(Redeals::Limited(redeals), score);
        assert!((standing.fewer - share(&|up| up < score)).abs() < 0.03);
        assert!((standing.same - share(&|up| up == score)).abs() < 0.02);
    }
}

#[test]
fn built_deals_need_their_redeals_and_look_shuffled() {
    for (redeals, seed) in (0..=12).flat_map(|redeals| (0..3).map(move |seed| (redeals, seed))) {
        let deal = robie::winnable_deal(Redeals::Limited(redeals), seed);
        assert!(matches!(deal.source(), Source::Cards(_)));
        assert_eq!((deal.redeals(), robie::best_score(&deal)), (Redeals::Limited(redeals), 52));
        assert!(robie::fewest_redeals(&deal).unwrap() >= redeals.min(8), "{deal}");

        let from_waste =
            robie::play_out(&deal.start()).iter().filter(|step| matches!(step, Move::Play(..))).count();
        assert!(from_waste >= 8, "{from_waste} cards from the waste in {deal}");
        let in_sequence = |pair: &&[Card]| {
            pair[0].suit == pair[1].suit && pair[0].rank.number().abs_diff(pair[1].rank.number()) == 1
        };
        assert!(deal.cards().windows(2).filter(in_sequence).count() <= 20, "{deal}");
    }
}

#[test]
fn built_deals_follow_their_seed() {
    for redeals in [Redeals::NONE, Redeals::Unlimited] {
        assert_eq!(robie::winnable_deal(redeals, 1), robie::winnable_deal(redeals, 1));
        assert_ne!(robie::winnable_deal(redeals, 1), robie::winnable_deal(redeals, 2));
        assert_eq!(robie::best_score(&robie::winnable_deal(redeals, 3)), 52);
    }
}

#[test]
fn other_games_get_no_answer() {
    let deal = Deal::from_seed(Game::maria(), 1);
    assert_eq!(robie::fewest_redeals(&deal), None);
    assert_eq!(robie::solve(&deal.start()), Verdict::Unknown);
    assert_eq!(robie::play_out(&deal.start()), []);
}
