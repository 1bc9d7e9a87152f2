//! The `solitaire` command: show, solve, hint, review, survey, import and export.

mod batch;
mod budget;
mod hint;
mod input;
mod layout;
mod review;
mod show;
mod solve;
mod survey;
mod words;

use batch::Links;
use budget::Budget;
use clap::{CommandFactory, Parser};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

/// Show, solve and survey deals of Maria, Robie and four related solitaires.
#[derive(Parser)]
#[command(name = "solitaire", version, after_help = EXAMPLES)]
enum Command {
    /// Print the cards and the legal moves
    #[command(after_help = "Examples:
  solitaire show 'game=maria&seed=42'
  solitaire show --json 'game=robie&seed=7&moves=d.d.d'")]
    Show(Links),

    /// Find a win or prove that there is none, looking at the hidden cards
    #[command(after_help = "Examples:
  solitaire solve 'game=maria&seed=2'
  solitaire solve 'game=robie&seed=7&redeals=5'
  solitaire solve --threads 4 --seconds 60 'game=maria&seed=72'
  solitaire solve --json --seconds 5 --jobs 2 < links.txt")]
    Solve {
        #[command(flatten)]
        links: Links,
        #[command(flatten)]
        budget: Budget,
        /// How many links to solve at a time, each on one thread unless --threads says more
        #[arg(long, value_name = "N", default_value = "1", value_parser = batch::jobs, allow_negative_numbers = true)]
        jobs: usize,
    },

    /// Suggest what to play next, from the cards that a player can see
    #[command(after_help = "Examples:
  solitaire hint 'game=maria&seed=42'
  solitaire hint --json 'game=maria&seed=42&moves=d.d'")]
    Hint(Links),

    /// Judge a game's moves by what its player could know: chances, luck and mistakes
    #[command(after_help = "Examples:
  solitaire review 'game=maria&seed=1&moves=d.d.d.d.d.d'
  solitaire review --json --hindsight < games.txt")]
    Review {
        #[command(flatten)]
        links: Links,
        #[command(flatten)]
        options: review::Options,
    },

    /// Count how many deals can be won, and how many following hints wins
    #[command(after_help = "Examples:
  solitaire survey --seeds 1-20
  solitaire survey --game robie --redeals 5 --seeds 1-10000
  solitaire survey --seeds 1-1000 --no-hints --positions 500000 --csv > part-1.csv")]
    Survey(survey::Options),

    /// Read a deal that is written out pile by pile, and print its link
    #[command(
        after_help = "A layout is Solvitaire's JSON, or a column a line, bottom card first, with a line of
\"Stock:\" and its cards, next card first.

Examples:
  solitaire import deal.txt
  solitaire import --game streets < deal.json"
    )]
    Import(layout::Import),

    /// Print a position pile by pile, hidden cards included
    #[command(after_help = "Examples:
  solitaire export --as text 'game=maria&seed=42'
  solitaire export --as solvitaire 'game=forty-thieves&seed=5' > deal.json")]
    Export(layout::Export),

    /// Print a completion script for a shell
    #[command(after_help = "Example:
  source <(solitaire completions bash)")]
    Completions {
        /// The shell that will read the script
        shell: clap_complete::Shell,
    },
}

const EXAMPLES: &str = "Examples:
  solitaire show 'game=maria&seed=42'
  solitaire solve 'game=maria&seed=2'
  solitaire hint 'game=maria&seed=42&moves=d.d'
  solitaire survey --seeds 1-20

Quote each link, or the shell will take its & for its own.
The exit status is 1 if a link or a layout is bad, and 2 if the arguments are.";

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(status) => status,
        // A closed pipe is no error: `head`, for one, closes it when it has read enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            complain(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> io::Result<ExitCode> {
    match command {
        Command::Show(links) => links.answer(1, show::Table::of),
        Command::Solve { links, budget, jobs } => {
            links.answer(jobs, |link| solve::Solution::of(link, &budget))
        }
        Command::Hint(links) => links.answer(1, hint::Advice::of),
        Command::Review { links, options } => links.answer(1, |link| review::Report::of(link, &options)),
        Command::Survey(options) => survey::run(&options).map(|()| ExitCode::SUCCESS),
        Command::Import(import) => import.run().map(|()| ExitCode::SUCCESS),
        Command::Export(export) => export.run().map(|()| ExitCode::SUCCESS),
        Command::Completions { shell } => {
            // Through a buffer, since the generator panics if it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "solitaire", &mut script);
            io::stdout().write_all(&script).map(|()| ExitCode::SUCCESS)
        }
    }
}

/// Reports an error. It may quote a link, whose control characters must not reach the terminal.
fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "solitaire: {}", message.replace(char::is_control, "\u{fffd}"));
}
