//! Times the solver on one core, by processor time: `cargo run --release -p solitaire-solver --example benchmark`.

use clap::Parser;
use cpu_time::ThreadTime;
use serde_json::{Value, json};
use solitaire_core::{Deal, Game, Link, Position};
use solitaire_solver::{DEFAULT_MEMORY_BYTES, Search, Verdict};
use std::{error::Error, fs};

const SLICE: u64 = 20_000;
const VECTORS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../vectors");
/// The time for each position of `hard.jsonl`.
const HARD_SECONDS: f64 = 2.0;

/// Times the solver on deals and, for Maria, on the positions of verdicts.jsonl and hard.jsonl in vectors/
#[derive(Parser)]
struct Options {
    /// The game to deal
    #[arg(long, default_value = "maria")]
    game: String,
    /// The first seed. Those from 800,001 play no part in training or tuning
    #[arg(long, default_value_t = 800_001)]
    first: u64,
    /// The last seed
    #[arg(long, default_value_t = 800_200)]
    last: u64,
    /// Give up on a deal after this long
    #[arg(long, default_value_t = 10.0)]
    seconds: f64,
    /// Print an object for each deal in place of the table
    #[arg(long)]
    json: bool,
}

struct Run {
    verdict: &'static str,
    /// The length of the winning line.
    moves: Option<usize>,
    positions: u64,
    /// The time until there was a verdict, and the time in all, with shortening the line.
    decided_in: f64,
    seconds: f64,
    peak_bytes: usize,
}

fn run(position: &Position, seconds: f64) -> Run {
    let started = ThreadTime::now();
    let mut search = Search::new(position, DEFAULT_MEMORY_BYTES);
    let (mut is_done, mut decided_in) = (false, None);
    while !is_done && started.elapsed().as_secs_f64() < seconds {
        is_done = search.advance(SLICE).is_some();
        decided_in = decided_in.or(search.is_decided().then(|| started.elapsed().as_secs_f64()));
    }
    let (verdict, moves) = match search.verdict_so_far() {
        Verdict::Winnable(line) => ("winnable", Some(line.len())),
        Verdict::Unwinnable => ("unwinnable", None),
        Verdict::Unknown => ("unknown", None),
    };
    let seconds = started.elapsed().as_secs_f64();
    let (positions, peak_bytes) = (search.positions_searched(), search.peak_bytes());
    Run { verdict, moves, positions, decided_in: decided_in.unwrap_or(seconds), seconds, peak_bytes }
}

fn print_table(runs: &[Run], limit: f64) {
    let won_in = |seconds| runs.iter().filter(|run| run.moves.is_some() && run.decided_in <= seconds).count();
    let mut lines: Vec<usize> = runs.iter().filter_map(|run| run.moves).collect();
    lines.sort_unstable();
    let positions: u64 = runs.iter().map(|run| run.positions).sum();
    let seconds: f64 = runs.iter().map(|run| run.seconds).sum();
    println!(
        "| deals | won in 1 s | won in {limit} s | proved lost | median line | positions/s | peak memory |"
    );
    println!("|---|---|---|---|---|---|---|");
    println!(
        "| {} | {} | {} | {} | {} | {:.2} M | {} MiB |",
        runs.len(),
        won_in(1.0),
        won_in(limit),
        runs.iter().filter(|run| run.verdict == "unwinnable").count(),
        lines.get(lines.len() / 2).map_or("none".into(), |moves| format!("{moves} moves")),
        positions as f64 / seconds / 1e6,
        runs.iter().map(|run| run.peak_bytes).max().unwrap_or(0).div_ceil(1 << 20),
    );
}

/// Each vector of a file, with the solver's run on its link.
fn run_vectors(name: &str, limit: f64) -> Result<Vec<(Value, Run)>, Box<dyn Error>> {
    let run_line = |line: &str| {
        let vector: Value = serde_json::from_str(line)?;
        let link: Link = vector["link"].as_str().ok_or("a vector has no link")?.parse()?;
        Ok((vector, run(link.position(), limit)))
    };
    fs::read_to_string(format!("{VECTORS}/{name}.jsonl"))?.lines().map(run_line).collect()
}

fn print_verdicts(limit: f64) -> Result<(), Box<dyn Error>> {
    let runs = run_vectors("verdicts", limit)?;
    let right = runs.iter().filter(|(vector, run)| vector["verdict"] == run.verdict).count();
    let slowest = runs.iter().map(|(_, run)| run.seconds).fold(0.0, f64::max);
    println!("\nverdicts.jsonl: {right} of {} right, the slowest in {slowest:.3} s", runs.len());
    Ok(())
}

fn print_hard() -> Result<(), Box<dyn Error>> {
    let runs = run_vectors("hard", HARD_SECONDS)?;
    let [won, lost] = ["winnable", "unwinnable"]
        .map(|verdict| runs.iter().filter(|(_, run)| run.verdict == verdict).count());
    println!("hard.jsonl, {HARD_SECONDS} s each: {won} won and {lost} proved lost, of {}", runs.len());
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let game = Game::find(&options.game).ok_or("there is no such game")?;
    let runs = (options.first..=options.last)
        .map(|seed| (seed, run(&Deal::from_seed(game, seed).start(), options.seconds)));
    if options.json {
        for (seed, Run { verdict, moves, positions, decided_in, seconds, peak_bytes }) in runs {
            let deal = json!({
                "seed": seed, "verdict": verdict, "positions": positions, "seconds": seconds,
                "decidedIn": decided_in, "moves": moves, "peakBytes": peak_bytes,
            });
            println!("{deal}");
        }
        return Ok(());
    }
    print_table(&Vec::from_iter(runs.map(|(_, run)| run)), options.seconds);
    if game != Game::maria() {
        return Ok(());
    }
    print_verdicts(options.seconds)?;
    print_hard()
}
