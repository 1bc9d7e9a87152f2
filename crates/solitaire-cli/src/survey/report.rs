//! Prints a survey as it goes, and its summary when it ends or is interrupted.

use super::record::{CSV_HEADER, Record};
use super::summary::Tally;
use crate::batch::print_json;
use crate::complain;
use indicatif::{ProgressBar, ProgressStyle};
use solitaire_core::Deal;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

pub enum Format {
    Text,
    Json,
    Csv,
}

pub struct Report {
    /// A bar on standard error, drawn only if that is a terminal.
    pub progress: ProgressBar,
    format: Format,
    first: Deal,
    /// Locked while anything is printed, so that the summary counts exactly the rows above it.
    /// Printing the summary empties it.
    tally: Mutex<Tally>,
}

impl Report {
    pub fn new(format: Format, first: Deal, seeds: &RangeInclusive<u64>) -> io::Result<Report> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} deals, {eta} left")
            .map_err(io::Error::other)?;
        let progress = ProgressBar::new((seeds.end() - seeds.start()).saturating_add(1)).with_style(style);
        Ok(Report { progress, format, first, tally: Mutex::default() })
    }

    pub fn begin(&self) -> io::Result<()> {
        if let Format::Csv = self.format {
            writeln!(io::stdout(), "{CSV_HEADER}")?;
        }
        self.progress.tick();
        Ok(())
    }

    /// Adds the deal that follows the last.
    pub fn add(&self, record: &Record) -> io::Result<()> {
        let mut tally = self.tally();
        tally.add(record);
        match self.format {
            Format::Text => Ok(()),
            Format::Json => self.progress.suspend(|| print_json(record)),
            Format::Csv => self.progress.suspend(|| writeln!(io::stdout(), "{}", record.csv_row())),
        }
    }

    pub fn finish(&self) -> io::Result<()> {
        self.sum_up(&mut self.tally())
    }

    /// Sums up the deals before the first that is unfinished, and ends the program. Later deals are
    /// left out even if they are done, since they would be the easy ones.
    pub fn exit_early(&self) {
        let mut tally = self.tally();
        self.progress.finish_and_clear();
        complain("the survey was interrupted");
        if let Err(error) = self.sum_up(&mut tally) {
            complain(&error.to_string());
        }
        std::process::exit(INTERRUPTED);
    }

    fn sum_up(&self, tally: &mut Tally) -> io::Result<()> {
        let Some(summary) = std::mem::take(tally).summary(&self.first) else { return Ok(()) };
        match self.format {
            Format::Text => writeln!(anstream::stdout(), "{summary}"),
            Format::Json => print_json(&summary),
            Format::Csv => writeln!(anstream::stderr(), "{summary}"),
        }
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
