//! Times the solver on one core: `cargo run --release -p solitaire-solver --example benchmark`.

use clap::Parser;
use serde_json::{Value, json};
use solitaire_core::{Deal, Game, Link, Position};
use solitaire_solver::{DEFAULT_MEMORY_BYTES, Search, Verdict};
use std::{error::Error, fs, time::Instant};

const SLICE: u64 = 20_000;
const VERDICTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../vectors/verdicts.jsonl");

/// Times the solver on Maria deals, and on the positions of vectors/verdicts.jsonl
#[derive(Parser)]
struct Options {
    /// The first seed
    #[arg(long, default_value_t = 1)]
    first: u64,
    /// The last seed
    #[arg(long, default_value_t = 200)]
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
    seconds: f64,
    peak_bytes: usize,
}

fn run(position: &Position, seconds: f64) -> Run {
    let started = Instant::now();
    let mut search = Search::new(position, DEFAULT_MEMORY_BYTES);
    let mut verdict = None;
    while verdict.is_none() && started.elapsed().as_secs_f64() < seconds {
        verdict = search.advance(SLICE);
    }
    let seconds = started.elapsed().as_secs_f64();
    let (verdict, moves) = match verdict {
        Some(Verdict::Winnable(line)) => ("winnable", Some(line.len())),
        Some(Verdict::Unwinnable) => ("unwinnable", None),
        Some(Verdict::Unknown) | None => ("unknown", None),
    };
    Run { verdict, moves, positions: search.positions_searched(), seconds, peak_bytes: search.peak_bytes() }
}

fn print_table(runs: &[Run], limit: f64) {
    let won_in = |seconds| runs.iter().filter(|run| run.moves.is_some() && run.seconds <= seconds).count();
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

fn print_verdicts(limit: f64) -> Result<(), Box<dyn Error>> {
    let (mut count, mut right, mut slowest) = (0, 0, 0.0_f64);
    for line in fs::read_to_string(VERDICTS)?.lines() {
        let vector: Value = serde_json::from_str(line)?;
        let link: Link = vector["link"].as_str().ok_or("a vector has no link")?.parse()?;
        let run = run(link.position(), limit);
        count += 1;
        right += u32::from(vector["verdict"] == run.verdict);
        slowest = slowest.max(run.seconds);
    }
    println!("\nverdicts.jsonl: {right} of {count} right, the slowest in {slowest:.3} s");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let runs = (options.first..=options.last)
        .map(|seed| (seed, run(&Deal::from_seed(Game::maria(), seed).start(), options.seconds)));
    if options.json {
        for (seed, Run { verdict, moves, positions, seconds, peak_bytes }) in runs {
            let deal = json!({
                "seed": seed, "verdict": verdict, "positions": positions, "seconds": seconds,
                "moves": moves, "peakBytes": peak_bytes,
            });
            println!("{deal}");
        }
        return Ok(());
    }
    print_table(&Vec::from_iter(runs.map(|(_, run)| run)), options.seconds);
    print_verdicts(options.seconds)
}
