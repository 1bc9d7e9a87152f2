//! Adds a survey's deals up.

use super::record::Record;
use crate::words::{BOLD, counted};
use serde::Serialize;
use solitaire_core::{Deal, Redeals};
use std::collections::BTreeMap;
use std::fmt;

/// How often each value was seen, which takes little room however long a survey is.
#[derive(Default)]
struct Histogram(BTreeMap<usize, usize>);

impl Histogram {
    fn add(&mut self, value: usize) {
        *self.0.entry(value).or_default() += 1;
    }

    fn count(&self) -> usize {
        self.0.values().sum()
    }

    fn mean(&self) -> f64 {
        self.0.iter().map(|(&value, &count)| value as f64 * count as f64).sum::<f64>() / self.count() as f64
    }

    /// The least value that this many per cent of the values do not exceed.
    fn percentile(&self, percent: usize) -> Option<usize> {
        let (wanted, mut seen) = ((self.count() * percent).div_ceil(100), 0);
        self.0.iter().find_map(|(&value, count)| {
            seen += count;
            (seen >= wanted).then_some(value)
        })
    }
}

#[derive(Default)]
pub struct Tally {
    /// The first seed and the last.
    seeds: Option<[u64; 2]>,
    deals: usize,
    verdicts: BTreeMap<&'static str, usize>,
    lengths: Histogram,
    hints_won: usize,
    hint_microseconds: Histogram,
}

impl Tally {
    pub fn add(&mut self, record: &Record) {
        self.seeds.get_or_insert([record.seed; 2])[1] = record.seed;
        self.deals += 1;
        if let Some(solved) = &record.solved {
            *self.verdicts.entry(solved.verdict).or_default() += 1;
            solved.length.into_iter().for_each(|length| self.lengths.add(length));
        }
        if let Some(hinted) = &record.hinted {
            self.hints_won += usize::from(hinted.hints_won);
            hinted.times.iter().for_each(|time| self.hint_microseconds.add(time.as_micros() as usize));
        }
    }

    /// `None` if there are no deals.
    pub fn summary(&self, first: &Deal) -> Option<Summary> {
        let ([first_seed, last_seed], deals) = (self.seeds?, self.deals);
        let [winnable, unwinnable, unknown] =
            ["winnable", "unwinnable", "unknown"].map(|word| self.verdicts.get(word).copied().unwrap_or(0));
        let solver = (!self.verdicts.is_empty()).then(|| SolverSummary {
            winnable,
            unwinnable,
            unknown,
            winnable_share: winnable as f64 / deals as f64,
            // An unknown deal counts as lost for the lower bound, and as won for the upper.
            winnable_interval: [wilson(winnable, deals)[0], wilson(winnable + unknown, deals)[1]],
            median_length: self.lengths.percentile(50),
        });
        let hints = self.hint_microseconds.percentile(95).map(|slow| HintSummary {
            hints_won: self.hints_won,
            hints_share: self.hints_won as f64 / deals as f64,
            hints_interval: wilson(self.hints_won, deals),
            hint_mean_ms: self.hint_microseconds.mean().round() / 1000.0,
            hint_p95_ms: slow as f64 / 1000.0,
        });
        Some(Summary {
            game: first.game().id,
            redeals: (first.redeals() != Redeals::NONE).then(|| first.redeals().to_string()),
            seeds: format!("{first_seed}-{last_seed}"),
            deals,
            solver,
            hints,
        })
    }
}

/// Wilson's 95% interval for a share, which holds up near 0 and 1.
fn wilson(successes: usize, trials: usize) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let lower = |successes: usize| {
        let (successes, trials) = (successes as f64, trials as f64);
        let spread = Z * (successes * (trials - successes) / trials + Z * Z / 4.0).sqrt();
        ((successes + Z * Z / 2.0 - spread) / (trials + Z * Z)).max(0.0)
    };
    [lower(successes), 1.0 - lower(trials - successes)]
}

#[derive(Serialize)]
pub struct Summary {
    game: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    redeals: Option<String>,
    seeds: String,
    deals: usize,
    #[serde(flatten)]
    solver: Option<SolverSummary>,
    #[serde(flatten)]
    hints: Option<HintSummary>,
}

#[derive(Serialize)]
struct SolverSummary {
    winnable: usize,
    unwinnable: usize,
    unknown: usize,
    winnable_share: f64,
    winnable_interval: [f64; 2],
    median_length: Option<usize>,
}

#[derive(Serialize)]
struct HintSummary {
    hints_won: usize,
    hints_share: f64,
    hints_interval: [f64; 2],
    hint_mean_ms: f64,
    hint_p95_ms: f64,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let share = |count: usize, share: f64, [low, high]: [f64; 2]| {
            let [share, low, high] = [share, low, high].map(|share| 100.0 * share);
            format!("{count}: {BOLD}{share:.1}%{BOLD:#} (95% interval {low:.1}% to {high:.1}%)")
        };
        f.write_str(self.game)?;
        if let Some(redeals) = &self.redeals {
            write!(f, ", redeals {redeals}")?;
        }
        write!(f, ", seeds {}: {}", self.seeds, counted(self.deals, "deal"))?;
        if let Some(solver) = &self.solver {
            write!(
                f,
                "\nwinnable      {}",
                share(solver.winnable, solver.winnable_share, solver.winnable_interval)
            )?;
            write!(f, "\nunwinnable    {}\nunknown       {}", solver.unwinnable, solver.unknown)?;
            if let Some(length) = solver.median_length {
                write!(f, "\nmedian win    {length} moves")?;
            }
        }
        if let Some(hints) = &self.hints {
            write!(f, "\nwon by hints  {}", share(hints.hints_won, hints.hints_share, hints.hints_interval))?;
            write!(
                f,
                "\ntime a hint   mean {:.2} ms, 95th percentile {:.2} ms",
                hints.hint_mean_ms, hints.hint_p95_ms
            )?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilson_intervals_match_worked_values() {
        let rounded = |successes, trials| wilson(successes, trials).map(|end| (end * 1e4).round() / 1e4);
        assert_eq!(rounded(50, 100), [0.4038, 0.5962]);
        assert_eq!(rounded(0, 10), [0.0, 0.2775]);
        assert_eq!(rounded(10, 10), [0.7225, 1.0]);
    }

    #[test]
    fn percentiles_count_repeats() {
        let mut histogram = Histogram::default();
        assert_eq!(histogram.percentile(50), None);
        [1, 1, 1, 5, 12].into_iter().for_each(|value| histogram.add(value));
        assert_eq!([50, 80, 95].map(|percent| histogram.percentile(percent)), [Some(1), Some(5), Some(12)]);
        assert_eq!(histogram.mean(), 4.0);
    }
}
