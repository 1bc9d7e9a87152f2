//! `survey`: solves a range of seeds, and plays each by following hints.

mod record;
mod report;
mod summary;

use crate::batch;
use crate::budget::Budget;
use crate::input;
use clap::error::ErrorKind;
use record::Record;
use report::{Format, Report};
use solitaire_core::{Deal, DealError, Game, Redeals};
use std::io;
use std::ops::RangeInclusive;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Options {
    /// The game to deal
    #[arg(long, default_value = "maria", ignore_case = true)]
    #[arg(value_parser = input::game())]
    game: &'static Game,
    #[arg(help = format!("Robie's redeals: 0 to {}, or unlimited", Redeals::MOST))]
    #[arg(long, value_name = "N", default_value = "0", value_parser = redeals, allow_negative_numbers = true)]
    redeals: Redeals,
    /// The seeds to deal, both ends included, or one seed
    #[arg(long, value_name = "FIRST-LAST", default_value = "1-100", value_parser = seeds)]
    #[arg(allow_negative_numbers = true)]
    seeds: RangeInclusive<u64>,
    #[command(flatten)]
    budget: Budget,
    /// How many deals to work on at a time [default: enough to use every core]
    #[arg(long, value_name = "N", value_parser = batch::jobs, allow_negative_numbers = true)]
    jobs: Option<usize>,
    /// Only follow hints
    #[arg(long, conflicts_with = "no_hints")]
    no_solver: bool,
    /// Only run the solver
    #[arg(long)]
    no_hints: bool,
    /// Print a JSON object for each deal, then one for the summary
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a CSV row for each deal. The summary goes to standard error
    #[arg(long)]
    csv: bool,
}

pub fn run(options: &Options) -> io::Result<()> {
    let deal = |seed: u64| {
        let deal = Deal::from_seed(options.game, seed).with_redeals(options.redeals);
        deal.map_err(|cause| clap::Error::raw(ErrorKind::ArgumentConflict, format!("--redeals: {cause}\n")))
    };
    let first = deal(*options.seeds.start()).unwrap_or_else(|error| error.exit());
    let format = match (options.json, options.csv) {
        (true, _) => Format::Json,
        (_, true) => Format::Csv,
        _ => Format::Text,
    };
    let report = Arc::new(Report::new(format, first, &options.seeds)?);
    let interrupted = Arc::clone(&report);
    ctrlc::set_handler(move || interrupted.exit_early()).map_err(io::Error::other)?;
    report.begin()?;

    let study = |seed: u64| {
        let start = deal(seed).map_err(io::Error::other)?;
        let solved = (!options.no_solver).then(|| record::solve(&start, &options.budget));
        let hinted = (!options.no_hints).then(|| record::follow_hints(&start));
        report.progress.inc(1);
        io::Result::Ok(Record { seed, solved, hinted })
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let jobs = options.jobs.unwrap_or(cores.div_ceil(options.budget.threads));
    let finished = batch::in_order(jobs, options.seeds.clone(), study, |record| report.add(&record?));
    report.progress.finish_and_clear();
    finished.and_then(|()| report.finish())
}

fn redeals(text: &str) -> Result<Redeals, DealError> {
    Redeals::from_text(text).ok_or(DealError::TooManyRedeals)
}

fn seeds(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.parse(), last.parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        (Ok(_), Ok(_)) => Err("the first seed must not be above the last".into()),
        _ => Err(format!("it must be a range such as 1-200, of whole numbers from 0 to {}", u64::MAX)),
    }
}
