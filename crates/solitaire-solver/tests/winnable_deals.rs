//! The lists of deals in `data/`.

use serde_json::Value;
use solitaire_core::{Deal, GAMES, Game};
use solitaire_solver::{DEFAULT_MEMORY_BYTES, Verdict, fair_win_rate, solve};
use std::collections::HashSet;
use std::fs;

const GRADES: [&str; 4] = ["gentle", "easy", "medium", "hard"];

/// The numbers at a place in one of a game's files, or none if it has no such file.
fn numbers(game: &Game, name: &str, pointer: &str) -> Vec<u64> {
    file(game, name)
        .map_or(Vec::new(), |file| serde_json::from_value(file.pointer(pointer).unwrap().clone()).unwrap())
}

fn file(game: &Game, name: &str) -> Option<Value> {
    let folder = if game == Game::maria() { "" } else { game.id };
    let text = fs::read_to_string(format!("{}/../../data/{folder}/{name}.json", env!("CARGO_MANIFEST_DIR")));
    Some(serde_json::from_str(&text.ok()?).unwrap())
}

fn column_games() -> impl Iterator<Item = &'static Game> {
    GAMES.iter().filter(|game| game.columns > 0)
}

/// Each seed with its par.
fn paired(seeds: Vec<u64>, pars: Vec<u64>) -> Vec<(u64, u64)> {
    assert_eq!(seeds.len(), pars.len());
    seeds.into_iter().zip(pars).collect()
}

fn grade(game: &Game, name: &str) -> Vec<(u64, u64)> {
    let [seeds, pars] = ["seeds", "pars"].map(|part| numbers(game, "winnable", &format!("/{name}/{part}")));
    paired(seeds, pars)
}

fn all_lists(game: &Game) -> impl Iterator<Item = Vec<(u64, u64)>> {
    let daily = paired(numbers(game, "daily", "/seeds"), numbers(game, "daily-pars", ""));
    GRADES.into_iter().map(|name| grade(game, name)).chain((!daily.is_empty()).then_some(daily))
}

fn sample(game: &'static Game, list: &[(u64, u64)], count: usize) -> impl Iterator<Item = (Deal, u64)> {
    list.iter().step_by(list.len() / count).map(move |&(seed, par)| (Deal::from_seed(game, seed), par))
}

#[test]
fn a_sample_of_each_list_is_won_in_about_its_par() {
    for (game, list) in column_games().flat_map(|game| all_lists(game).map(move |list| (game, list))) {
        let (mut pars, mut moves) = (0, 0);
        for (deal, par) in sample(game, &list, if game == Game::maria() { 5 } else { 1 }) {
            let mut position = deal.start();
            let Verdict::Winnable(line) = solve(&position, 5_000_000, DEFAULT_MEMORY_BYTES) else {
                panic!("{deal} is not won");
            };
            pars += par;
            moves += line.len() as u64;
            assert!(line.into_iter().all(|step| position.play(step).is_ok()) && position.is_won());
        }
        // A par comes from a brief search, which a full one betters.
        assert!((moves..moves * 3 / 2).contains(&pars), "{}: {moves} moves against pars of {pars}", game.id);
    }
}

#[test]
fn no_seed_is_listed_twice_and_no_par_is_impossible() {
    for game in column_games() {
        // A draw for each card of the stock, and a move up for each card.
        let fewest_moves = (2 * game.card_count() - game.columns * game.rows) as u64;
        let mut seen: HashSet<u64> = numbers(game, "formerly-listed", "").into_iter().collect();
        for list in all_lists(game) {
            assert!(list.len() >= 100 && list.is_sorted(), "{}", game.id);
            assert!(
                list.into_iter().all(|(seed, par)| seen.insert(seed) && par > fewest_moves),
                "{}",
                game.id
            );
        }
    }
}

#[test]
fn the_starters_are_gentle_deals() {
    let [seeds, pars] = ["/seeds", "/pars"].map(|part| numbers(Game::maria(), "starter", part));
    let (starters, gentle) = (paired(seeds, pars), grade(Game::maria(), "gentle"));
    assert!(starters.len() == 30 && starters.iter().all(|starter| gentle.contains(starter)));
}

#[test]
fn harder_grades_are_won_less_often_without_peeking() {
    for game in [Game::maria(), Game::find("forty-thieves").unwrap()] {
        let [gentle, easy, medium, hard] = GRADES.map(|name| {
            sample(game, &grade(game, name), 10).map(|(deal, _)| fair_win_rate(&deal, 3)).sum::<f64>()
        });
        assert!(gentle.min(easy) > medium && medium > hard, "{}: {gentle} {easy} {medium} {hard}", game.id);
    }
}

#[test]
fn the_released_daily_deals_never_change() {
    for (id, days, checksum) in [("maria", 3700, 649_176_157), ("forty-thieves", 1100, 883_757_001)] {
        let game = Game::find(id).unwrap();
        assert_eq!(file(game, "daily").unwrap()["firstDate"], "2026-12-01");
        let released = &numbers(game, "daily", "/seeds")[..days];
        assert_eq!(released.iter().fold(0, |sum, seed| (sum * 31 + seed) % 1_000_000_007), checksum, "{id}");
    }
}
