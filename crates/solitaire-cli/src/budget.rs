//! Runs the solver within limits of time, positions, memory and threads.

use solitaire_core::Position;
use solitaire_solver::{DEFAULT_MEMORY_BYTES, Search, Share, Verdict};
use std::sync::OnceLock;
use std::thread;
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
    /// Give up on a deal after about this many positions on each thread. Unlike --seconds, it
    /// gives the same verdicts on every machine
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    positions: Option<u64>,
    /// The most memory that each thread's search may hold, in MiB
    #[arg(long, value_name = "MIB", value_parser = count, allow_negative_numbers = true)]
    #[arg(default_value_t = DEFAULT_MEMORY_BYTES as u64 >> 20)]
    memory: u64,
    /// How many threads work on each deal, each in its own way. The first verdict ends them all
    #[arg(long, value_name = "N", default_value = "1", value_parser = crate::batch::jobs, allow_negative_numbers = true)]
    pub threads: usize,
}

/// A verdict, and what it took on all threads.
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
        let (count, first_to_decide) = (self.threads as u16, OnceLock::new());
        let run = |share| self.run(position, share, started, &first_to_decide);
        let mut shares = (0..count).filter_map(|index| Share::new(index, count));
        let searches = thread::scope(|scope| {
            let own = shares.next();
            let others = Vec::from_iter(shares.map(|share| scope.spawn(move || run(share))));
            let others = others.into_iter().map(|other| other.join().expect("a search does not panic"));
            Vec::from_iter(own.map(run).into_iter().chain(others))
        });
        let decider = searches.iter().find(|(share, _)| first_to_decide.get() == Some(share));
        Outcome {
            verdict: decider.map_or(Verdict::Unknown, |(_, search)| search.verdict_so_far()),
            seconds: started.elapsed().as_micros() as f64 / 1e6,
            positions: searches.iter().map(|(_, search)| search.positions_searched()).sum(),
            peak_bytes: searches.iter().map(|(_, search)| search.peak_bytes()).sum(),
        }
    }

    /// Runs one share until it is done, a limit is reached, or another has decided the position.
    fn run(
        &self,
        position: &Position,
        share: Share,
        started: Instant,
        first_to_decide: &OnceLock<Share>,
    ) -> (Share, Search) {
        let time = self.seconds.or(self.positions.is_none().then_some(DEFAULT_TIME));
        let positions = self.positions.unwrap_or(u64::MAX);
        let memory = usize::try_from(self.memory.saturating_mul(1 << 20)).unwrap_or(usize::MAX);
        let mut search = Search::shared(position, memory, share);
        loop {
            let is_done = search.advance(SLICE.min(positions - search.positions_searched())).is_some();
            if search.is_decided() {
                first_to_decide.get_or_init(|| share);
            }
            if is_done
                || first_to_decide.get().is_some_and(|&first| first != share)
                || search.positions_searched() >= positions
                || time.is_some_and(|time| started.elapsed() >= time)
            {
                return (share, search);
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
