//! The lists of deals in `data/`.

use serde_json::Value;
use solitaire_core::{Deal, Game};
use solitaire_solver::{DEFAULT_MEMORY_BYTES, Verdict, fair_win_rate, solve};
use std::collections::HashSet;

const DAILY: &str = include_str!("../../../data/daily.json");
const DAILY_PARS: &str = include_str!("../../../data/daily-pars.json");
const GRADED: &str = include_str!("../../../data/winnable.json");
const STARTER: &str = include_str!("../../../data/starter.json");
const FORMERLY_LISTED: &str = include_str!("../../../data/formerly-listed.json");
const GRADES: [&str; 4] = ["gentle", "easy", "medium", "hard"];

/// A draw for each card of the stock, and a move up for each card.
const FEWEST_MOVES: u64 = 68 + 104;

fn numbers(file: &str, pointer: &str) -> Vec<u64> {
    let file: Value = serde_json::from_str(file).unwrap();
    serde_json::from_value(file.pointer(pointer).unwrap().clone()).unwrap()
}

/// Each seed with its par.
fn paired(seeds: Vec<u64>, pars: Vec<u64>) -> Vec<(u64, u64)> {
    assert_eq!(seeds.len(), pars.len());
    seeds.into_iter().zip(pars).collect()
}

fn grade(name: &str) -> Vec<(u64, u64)> {
    paired(numbers(GRADED, &format!("/{name}/seeds")), numbers(GRADED, &format!("/{name}/pars")))
}

fn all_lists() -> impl Iterator<Item = Vec<(u64, u64)>> {
    GRADES.into_iter().map(grade).chain([paired(numbers(DAILY, "/seeds"), numbers(DAILY_PARS, ""))])
}

fn sample(list: &[(u64, u64)]) -> impl Iterator<Item = (Deal, u64)> {
    list.iter().step_by(list.len() / 10).map(|&(seed, par)| (Deal::from_seed(Game::maria(), seed), par))
}

#[test]
fn a_sample_of_each_list_is_won_in_about_its_par() {
    for list in all_lists() {
        let (mut pars, mut moves) = (0, 0);
        for (deal, par) in sample(&list) {
            let mut position = deal.start();
            let Verdict::Winnable(line) = solve(&position, 5_000_000, DEFAULT_MEMORY_BYTES) else {
                panic!("{deal} is not won");
            };
            pars += par;
            moves += line.len() as u64;
            assert!(line.into_iter().all(|step| position.play(step).is_ok()) && position.is_won());
        }
        // A par comes from a brief search, which a full one betters.
        assert!((moves..moves * 4 / 3).contains(&pars), "{moves} moves against pars of {pars}");
    }
}

#[test]
fn no_seed_is_listed_twice_and_no_par_is_impossible() {
    let mut seen: HashSet<u64> = numbers(FORMERLY_LISTED, "").into_iter().collect();
    for list in all_lists() {
        assert!(list.len() >= 2000 && list.is_sorted());
        assert!(list.into_iter().all(|(seed, par)| seen.insert(seed) && par > FEWEST_MOVES));
    }
}

#[test]
fn the_starters_are_gentle_deals() {
    let (starters, gentle) = (paired(numbers(STARTER, "/seeds"), numbers(STARTER, "/pars")), grade("gentle"));
    assert!(starters.len() == 30 && starters.iter().all(|starter| gentle.contains(starter)));
}

#[test]
fn harder_grades_are_won_less_often_without_peeking() {
    let [gentle, easy, medium, hard] =
        GRADES.map(|name| sample(&grade(name)).map(|(deal, _)| fair_win_rate(&deal, 3)).sum::<f64>());
    assert!(gentle.min(easy) > medium && medium > hard, "{gentle} {easy} {medium} {hard}");
}

#[test]
fn the_released_daily_deals_never_change() {
    assert_eq!(serde_json::from_str::<Value>(DAILY).unwrap()["firstDate"], "2026-12-01");
    let released = &numbers(DAILY, "/seeds")[..3700];
    assert_eq!(released.iter().fold(0, |sum, seed| (sum * 31 + seed) % 1_000_000_007), 649_176_157);
}
