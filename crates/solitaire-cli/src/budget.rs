//! Runs the solver within limits of time, positions and memory.

use solitaire_core::{Game, Position};
use solitaire_solver::{DEFAULT_MEMORY_BYTES, Search, Verdict, robie};
use std::time::{Duration, Instant};

const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// How many positions are searched between looks at the clock.
const SLICE: u64 = 4096;

/// What the solver may spend on each link or deal.
#[derive(clap::Args)]
pub struct Budget {
    /// Give up on a deal after this long [default: 10, or no limit with --positions]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Option<Duration>,
    /// Give up on a deal after about this many positions. Unlike --seconds, it gives the same
    /// answers on every machine
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    positions: Option<u64>,
    /// The most memory that each job's search may hold, in MiB
    #[arg(long, value_name = "MIB", value_parser = count, allow_negative_numbers = true)]
    #[arg(default_value_t = DEFAULT_MEMORY_BYTES as u64 >> 20)]
    memory: u64,
}

/// A verdict, and what it took.
pub struct Outcome {
    pub verdict: Verdict,
    pub seconds: f64,
    pub positions: u64,
    pub peak_bytes: usize,
}

impl Budget {
    /// Solves a position, or gives up when a limit is reached.
    pub fn solve(&self, position: &Position) -> Outcome {
        let started = Instant::now();
        let (verdict, positions, peak_bytes) = if position.game() == Game::robie() {
            (robie::solve(position), 0, 0)
        } else {
            let memory = usize::try_from(self.memory.saturating_mul(1 << 20)).unwrap_or(usize::MAX);
            let mut search = Search::new(position, memory);
            let verdict = self.run(&mut search, started);
            (verdict, search.positions_searched(), search.peak_bytes())
        };
        Outcome { verdict, seconds: started.elapsed().as_micros() as f64 / 1e6, positions, peak_bytes }
    }

    fn run(&self, search: &mut Search, started: Instant) -> Verdict {
        let time = self.seconds.or(self.positions.is_none().then_some(DEFAULT_TIME));
        loop {
            let left = self.positions.unwrap_or(u64::MAX).saturating_sub(search.positions_searched());
            if left == 0 {
                return Verdict::Unknown;
            }
            if let Some(verdict) = search.advance(left.min(SLICE)) {
                return verdict;
            }
            if time.is_some_and(|time| started.elapsed() >= time) {
                return Verdict::Unknown;
            }
        }
    }
}

impl Outcome {
    /// `winnable`, `unwinnable` or `unknown`.
    pub fn word(&self) -> &'static str {
        match self.verdict {
            Verdict::Winnable(_) => "winnable",
            Verdict::Unwinnable => "unwinnable",
            Verdict::Unknown => "unknown",
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds > 0.0);
    let seconds = seconds.ok_or("it must be a number of seconds above 0, such as 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub fn count(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&count| count > 0).ok_or("it must be a whole number above 0")
}
