//! Sets of days and of milestones, which mostly come in long runs.

use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A short link could otherwise ask for billions.
const MOST_MEMBERS: usize = 20_000;

/// Stands for the number in a milestone's name, as in `puzzle-#-shown`.
const NUMBER: &str = "#";

/// For each run of numbers, how far it starts from the end of the last, and how many follow its first.
#[derive(Serialize, Deserialize)]
pub struct Runs(Vec<(u32, u32)>);

impl Runs {
    pub fn pack(numbers: &BTreeSet<u32>) -> Runs {
        let (mut runs, mut last) = (Vec::new(), 0);
        for &number in numbers {
            match runs.last_mut() {
                Some((_, more)) if number == last + 1 => *more += 1,
                _ => runs.push((number - last, 0)),
            }
            last = number;
        }
        Runs(runs)
    }

    pub fn unpack(&self) -> Option<Vec<u32>> {
        let mut numbers = Vec::new();
        for &(gap, more) in &self.0 {
            let first = gap.checked_add(*numbers.last().unwrap_or(&0))?;
            numbers.extend((first..=first.checked_add(more)?).take(MOST_MEMBERS + 1));
            if numbers.len() > MOST_MEMBERS {
                return None;
            }
        }
        Some(numbers)
    }
}

/// Sorted patterns: how many bytes each shares with the last, the rest of it, and the numbers that fill it.
#[derive(Serialize, Deserialize)]
pub struct Names(Vec<(usize, Vec<u8>, Runs)>);

impl Names {
    pub fn pack(names: &[String]) -> Names {
        let mut patterns: BTreeMap<String, BTreeSet<u32>> = BTreeMap::new();
        for name in names {
            let number =
                name.split('-').find_map(|part| part.parse::<u32>().ok().filter(|n| n.to_string() == part));
            let pattern = number.map_or(name.clone(), |number| name.replacen(&number.to_string(), NUMBER, 1));
            patterns.entry(pattern).or_default().extend(number);
        }
        let mut last = "";
        let entries = patterns.iter().map(|(pattern, numbers)| {
            let shared = last.bytes().zip(pattern.bytes()).take_while(|(a, b)| a == b).count();
            last = pattern;
            (shared, pattern.as_bytes()[shared..].to_vec(), Runs::pack(numbers))
        });
        Names(entries.collect())
    }

    pub fn unpack(&self) -> Option<Vec<String>> {
        let (mut names, mut bytes) = (Vec::new(), Vec::new());
        for (shared, rest, numbers) in &self.0 {
            bytes.truncate(*shared);
            bytes.extend(rest);
            let pattern = str::from_utf8(&bytes).ok().filter(|text| text.len() <= 64)?;
            names.extend((!pattern.contains(NUMBER)).then(|| pattern.to_owned()));
            names.extend(numbers.unpack()?.iter().map(|number| pattern.replace(NUMBER, &number.to_string())));
            if names.len() > MOST_MEMBERS {
                return None;
            }
        }
        Some(names)
    }
}
