//! Hints are legal, fair, true to their reasons, and never go round in circles.

use solitaire_core::{Deal, GAMES, Game, Link, Move, Piles, Position, Redeals, SplitMix64, Status, assist};
use solitaire_solver::{Hint, fair_win_rate, hint, is_dead_end, robie};
use std::collections::HashSet;

fn start(game: &'static Game, seed: u64) -> Position {
    let redeals = if game.offers_redeals { Redeals::Unlimited } else { Redeals::NONE };
    Deal::from_seed(game, seed).with_redeals(redeals).unwrap().start()
}

/// Follows hints to the end, playing the moves that `take` picks from each. No position may recur.
fn follow(mut position: Position, mut take: impl FnMut(&Position, Hint) -> Vec<Move>) -> Position {
    let mut seen = HashSet::new();
    loop {
        let mut piles = position.to_piles();
        piles.columns.sort();
        assert!(
            seen.insert((piles.columns, piles.stock, piles.waste)),
            "a cycle at {:?}",
            position.to_piles()
        );
        let hint = hint(&position);
        if hint.moves.is_empty() {
            assert!(position.stock().is_empty(), "a draw was left");
            return position;
        }
        for step in take(&position, hint) {
            position.play(step).unwrap();
        }
    }
}

/// A late position with empty columns and long runs, where there is most room to go in circles.
fn roomy(game: &'static Game, random: &mut SplitMix64) -> Position {
    let foundations: Vec<u8> = (0..8).map(|_| 4 + random.below(5) as u8).collect();
    let mut cards = game.cards();
    let mut copies = [0; 52];
    cards.retain(|card| {
        let copy = &mut copies[card.suit as usize * 13 + usize::from(card.rank.number()) - 1];
        *copy += 1;
        card.rank.number() > foundations[card.suit as usize * 2 + *copy - 1]
    });
    random.shuffle(&mut cards);
    let stock = cards.split_off(cards.len() - random.below(7));
    let mut piles =
        Piles { columns: vec![Vec::new(); game.columns - 2], stock, waste: Vec::new(), foundations };
    for card in cards {
        let fits = |column: &&mut Vec<_>| column.last().is_none_or(|&base| game.building.allows(card, base));
        piles.columns.iter_mut().find(fits).unwrap_or(&mut piles.waste).push(card);
    }
    piles.columns.resize(game.columns, Vec::new());
    Position::from_piles(game, Redeals::NONE, &piles).unwrap()
}

#[test]
fn whole_hints_end() {
    for game in GAMES {
        follow(start(game, 1_000_001), |_, hint| hint.moves);
    }
}

#[test]
fn no_way_of_following_hints_cycles() {
    let mut random = SplitMix64::new(1);
    for game in GAMES {
        for (first_only, autoplay) in [(true, false), (true, true), (false, true), (false, false)] {
            let mut starts = vec![];
            if first_only != autoplay && [Game::maria(), Game::robie()].contains(&game) {
                starts.push(start(game, random.next_u64()));
            }
            if game != Game::robie() {
                starts.extend((0..2).map(|_| roomy(game, &mut random)));
            }
            for position in starts {
                follow(position, |position, Hint { mut moves, .. }| {
                    moves.truncate(if first_only { 1 } else { usize::MAX });
                    if autoplay { assist::with_follow_up(position, moves, true).unwrap() } else { moves }
                });
            }
        }
    }
}

#[test]
fn reordering_the_stock_never_changes_a_hint() {
    let mut random = SplitMix64::new(2);
    for game in GAMES {
        let mut position = start(game, 1_000_002);
        while !position.stock().is_empty() {
            let mut piles = position.to_piles();
            random.shuffle(&mut piles.stock);
            let reordered = Position::from_piles(game, position.redeals_left(), &piles).unwrap();
            let advice = hint(&position);
            assert_eq!(hint(&reordered), advice);
            // Extra draws keep the test short, and lead to positions that hints alone would not.
            for step in advice.moves.into_iter().chain((random.below(2) == 0).then_some(Move::Draw)) {
                let _ = position.play(step);
            }
        }
    }
}

#[test]
fn hints_run_out_only_when_nothing_useful_is_left() {
    let mut random = SplitMix64::new(3);
    let mut endings = HashSet::new();
    for _ in 0..40 {
        let mut position = start(Game::maria(), random.next_u64());
        while position.play(Move::Draw).is_ok() {}
        let end = follow(position, |_, hint| hint.moves);
        assert!(end.status() != Status::Playing || is_dead_end(&end), "{:?}", end.to_piles());
        endings.insert(end.status());
    }
    assert!(endings.contains(&Status::Playing) && endings.contains(&Status::Lost));
}

#[test]
fn hints_win_the_endings_that_can_be_won() {
    for line in include_str!("../../../vectors/endgames.jsonl").lines().skip(10).step_by(16) {
        let link = serde_json::from_str::<serde_json::Value>(line).unwrap()["link"].take();
        let link: Link = link.as_str().unwrap().parse().unwrap();
        assert!(follow(link.position().clone(), |_, hint| hint.moves).is_won(), "{link}");
    }
}

#[test]
fn robies_hints_are_best_play() {
    for seed in 0..20 {
        let deal =
            Deal::from_seed(Game::robie(), seed).with_redeals(Redeals::Limited(seed as u8 % 7)).unwrap();
        assert_eq!(follow(deal.start(), |_, hint| hint.moves).founded(), robie::best_score(&deal));
    }
}

#[test]
fn the_fitted_networks_play_well() {
    for (game, least) in [("maria", 0.35), ("limited", 0.3), ("forty-thieves", 0.15)] {
        let deals = (1_000_001..=1_000_150).map(|seed| Deal::from_seed(Game::find(game).unwrap(), seed));
        let share = deals.map(|deal| fair_win_rate(&deal, 1)).sum::<f64>() / 150.0;
        assert!(share > least, "{game}: {share}");
    }
}

#[test]
fn tries_differ_but_repeat() {
    let rates =
        || (1..=8).map(|seed| fair_win_rate(&Deal::from_seed(Game::maria(), seed), 6)).collect::<Vec<_>>();
    let first = rates();
    assert_eq!(first, rates());
    assert!(first.iter().any(|&rate| rate > 0.0 && rate < 1.0), "{first:?}");
    assert_eq!(fair_win_rate(&Deal::from_seed(Game::maria(), 1), 0), 0.0);
}
