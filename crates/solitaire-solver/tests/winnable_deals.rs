//! The lists in `data/`.

use serde_json::Value;
use solitaire_core::{Deal, Game};
use solitaire_solver::{DEFAULT_MEMORY_BYTES, Verdict, fair_win_rate, solve};
use std::collections::HashSet;

const DAILY: &str = include_str!("../../../data/daily.json");
const GRADED: &str = include_str!("../../../data/winnable.json");
const GRADES: [&str; 3] = ["easy", "medium", "hard"];

fn seeds(file: &str, list: &str) -> Vec<u64> {
    let mut file: Value = serde_json::from_str(file).unwrap();
    let list = if list == "seeds" { &mut file } else { &mut file[list] };
    serde_json::from_value(list["seeds"].take()).unwrap()
}

fn sample(seeds: &[u64]) -> impl Iterator<Item = Deal> {
    seeds.iter().step_by(seeds.len() / 10).map(|&seed| Deal::from_seed(Game::maria(), seed))
}

fn all_lists() -> impl Iterator<Item = Vec<u64>> {
    GRADES.into_iter().map(|grade| seeds(GRADED, grade)).chain([seeds(DAILY, "seeds")])
}

#[test]
fn a_sample_of_each_list_is_won() {
    for deal in all_lists().flat_map(|seeds| Vec::from_iter(sample(&seeds))) {
        let mut position = deal.start();
        let Verdict::Winnable(line) = solve(&position, 5_000_000, DEFAULT_MEMORY_BYTES) else {
            panic!("{:?} is not won", deal.source());
        };
        assert!(line.into_iter().all(|step| position.play(step).is_ok()) && position.is_won());
    }
}

#[test]
fn no_seed_is_listed_twice() {
    let mut seen = HashSet::new();
    for seeds in all_lists() {
        assert!(seeds.len() >= 400 && seeds.is_sorted());
        assert!(seeds.into_iter().all(|seed| seen.insert(seed)));
    }
}

#[test]
fn harder_grades_are_won_less_often_without_peeking() {
    let [easy, medium, hard] =
        GRADES.map(|grade| sample(&seeds(GRADED, grade)).map(|deal| fair_win_rate(&deal, 3)).sum::<f64>());
    assert!(easy > medium && medium > hard, "{easy} {medium} {hard}");
}

#[test]
fn the_released_daily_deals_never_change() {
    assert_eq!(serde_json::from_str::<Value>(DAILY).unwrap()["firstDate"], "2026-12-01");
    let released = &seeds(DAILY, "seeds")[..3700];
    assert_eq!(released.iter().fold(0, |sum, seed| (sum * 31 + seed) % 1_000_000_007), 649_176_157);
}
