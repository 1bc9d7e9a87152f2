//! Answers many inputs at a time, and prints the answers in the order of the inputs.

use crate::{complain, input};
use rayon::iter::{ParallelBridge, ParallelIterator};
use serde::Serialize;
use solitaire_core::Link;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

/// The links that a command works on, and how to print its answers.
#[derive(clap::Args)]
pub struct Links {
    /// Deals or positions, such as 'game=maria&seed=42'. With none, they are read one a line from
    /// standard input
    #[arg(value_name = "LINK")]
    links: Vec<OsString>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Links {
    /// Prints an answer or an error for each link.
    pub fn answer<T>(self, jobs: usize, answer: impl Fn(&Link) -> T + Sync) -> io::Result<ExitCode>
    where
        T: Display + Serialize + Send,
    {
        let texts: Box<dyn Iterator<Item = io::Result<Vec<u8>>> + Send> = if self.links.is_empty() {
            Box::new(input::lines(io::stdin()))
        } else {
            Box::new(self.links.into_iter().map(|link| Ok(link.into_encoded_bytes())))
        };
        let work = |text: io::Result<Vec<u8>>| text.map(|text| input::parse(&text).map(|link| answer(&link)));
        let (mut status, mut number, mut gap) = (ExitCode::SUCCESS, 0, "");
        in_order(jobs, texts, work, |answer| {
            number += 1;
            match answer? {
                Ok(answer) if self.json => print_json(&answer)?,
                Ok(answer) => {
                    writeln!(anstream::stdout(), "{gap}{answer}")?;
                    gap = "\n";
                }
                Err(error) => {
                    status = ExitCode::FAILURE;
                    if self.json {
                        print_json(&serde_json::json!({ "error": error }))?;
                    } else {
                        complain(&format!("link {number}: {error}"));
                    }
                }
            }
            Ok(())
        })?;
        Ok(status)
    }
}

/// Prints a value as one line.
pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(value)?)
}

/// Works on `jobs` inputs at a time, and delivers each result once those before it have been.
/// It stops at the first delivery that fails.
pub fn in_order<I: Send, T: Send>(
    jobs: usize,
    inputs: impl Iterator<Item = I> + Send,
    work: impl Fn(I) -> T + Sync,
    deliver: impl FnMut(T) -> io::Result<()> + Send,
) -> io::Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build().map_err(io::Error::other)?;
    let outbox = Mutex::new((0, BTreeMap::new(), deliver));
    pool.install(|| {
        inputs.enumerate().par_bridge().try_for_each(|(index, input)| {
            let result = work(input);
            let (due, waiting, deliver) = &mut *outbox.lock().unwrap_or_else(PoisonError::into_inner);
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(due) {
                deliver(result)?;
                *due += 1;
            }
            Ok(())
        })
    })
}

/// Reads the value of `--jobs`.
pub fn jobs(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .ok()
        .filter(|jobs| (1..=1024).contains(jobs))
        .ok_or("it must be a whole number from 1 to 1024")
}
