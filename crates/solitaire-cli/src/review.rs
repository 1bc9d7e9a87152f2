//! What `review` says about a link.

use crate::words::{BOLD, counted, percent, title};
use serde::Serialize;
use solitaire_core::{Link, write_moves};
use solitaire_solver::{DEFAULT_MEMORY_BYTES, Fortune, Habit, HindsightSearch, MoveKind};
use std::fmt;

/// Whether to ask the solver too.
#[derive(clap::Args)]
pub struct Options {
    /// Also look at the hidden cards, to find where the game stopped being winnable
    #[arg(long)]
    hindsight: bool,
    /// How many positions hindsight may search from each move that it tries
    #[arg(long, value_name = "N", default_value = "2500000", requires = "hindsight")]
    #[arg(value_parser = crate::budget::count, allow_negative_numbers = true)]
    positions: u64,
}

#[derive(Serialize)]
pub struct Report {
    #[serde(skip)]
    title: String,
    chances: Vec<f64>,
    changes: Vec<Change>,
    mistakes: Vec<Mistake>,
    slips: Vec<Slip>,
    accuracy: f64,
    luck: f64,
    cost: f64,
    #[serde(skip)]
    fortune: Fortune,
    #[serde(skip)]
    habit: Option<Habit>,
    #[serde(flatten)]
    hindsight: Option<Hindsight>,
}

#[derive(Serialize)]
struct Change {
    choice: f64,
    luck: f64,
}

#[derive(Serialize)]
struct Mistake {
    #[serde(rename = "move")]
    number: usize,
    played: String,
    cost: f64,
    better: String,
    reason: String,
    idea: String,
    goal: String,
}

#[derive(Serialize)]
struct Slip {
    #[serde(rename = "move")]
    number: usize,
    cost: f64,
    avoidable: bool,
}

#[derive(Serialize)]
struct Hindsight {
    last_winnable: Option<usize>,
    first_lost: Option<usize>,
}

impl Report {
    pub fn of(link: &Link, options: &Options) -> Report {
        let review = solitaire_solver::review(link);
        let changes = review.changes.iter().map(|change| Change { choice: change.choice, luck: change.luck });
        let mistakes = review.mistakes.iter().map(|mistake| Mistake {
            number: mistake.number,
            played: mistake.played.step.to_string(),
            cost: mistake.cost,
            better: write_moves(&mistake.better.moves),
            reason: mistake.better.steps.by_run[0].purpose.to_string(),
            idea: write_moves(&mistake.idea.moves),
            goal: mistake.idea.goal.to_string(),
        });
        let slips = review.slips.iter().map(|slip| Slip {
            number: slip.number,
            cost: slip.cost,
            avoidable: slip.is_avoidable,
        });
        Report {
            title: title(link),
            changes: changes.collect(),
            mistakes: mistakes.collect(),
            slips: slips.collect(),
            accuracy: review.accuracy,
            fortune: review.fortune,
            habit: review.habit,
            luck: review.luck(),
            cost: review.cost(),
            chances: review.chances,
            hindsight: options.hindsight.then(|| Hindsight::of(link, options.positions)),
        }
    }
}

impl Hindsight {
    fn of(link: &Link, positions: u64) -> Hindsight {
        let mut search = HindsightSearch::new(link, positions, DEFAULT_MEMORY_BYTES);
        while !search.is_done() {
            search.advance(positions);
        }
        let known = search.hindsight();
        Hindsight { last_winnable: known.last_winnable, first_lost: known.first_lost }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{BOLD}{}{BOLD:#}: estimated chances, from the visible cards\n", self.title)?;
        let draws = match self.fortune {
            Fortune::VeryBad => "far worse than usual",
            Fortune::Bad => "worse than usual",
            Fortune::Ordinary => "ordinary",
            Fortune::Good => "kinder than usual",
            Fortune::VeryGood => "far kinder than usual",
        };
        writeln!(f, "accuracy   {:.0} of 100", self.accuracy)?;
        writeln!(f, "the deal   {}", percent(self.chances[0]))?;
        writeln!(f, "the draws  {draws}")?;
        writeln!(f, "now        {}", percent(self.chances[self.chances.len() - 1]))?;
        if self.mistakes.is_empty() {
            f.write_str("\nno clear mistakes")?;
        }
        for Mistake { number, played, cost, idea, goal, .. } in &self.mistakes {
            let cost = points(*cost);
            write!(
                f,
                "\nmove {number}, {played}, cost {cost} points. Better: {BOLD}{idea}{BOLD:#} ({goal})"
            )?;
        }
        let slips = self.slips.iter().filter(|slip| slip.avoidable);
        let slips = Vec::from_iter(slips.map(|slip| format!("{} ({})", slip.number, points(slip.cost))));
        if !slips.is_empty() {
            write!(f, "\nslips, by move (and points): {}", slips.join(", "))?;
        }
        if let Some(Habit { kind, count, .. }) = self.habit {
            let habit = match kind {
                MoveKind::Draws => "drawing past a useful move",
                MoveKind::FillsColumn => "filling an empty column",
                MoveKind::CoversCard => "covering a useful card",
                MoveKind::PlaysUp => "putting a card up too soon",
            };
            write!(f, "\ncostliest habit: {habit}, {count} times")?;
        }
        self.hindsight.as_ref().map_or(Ok(()), |hindsight| write!(f, "\n\nwith hindsight: {hindsight}"))
    }
}

impl fmt::Display for Hindsight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = |count| counted(count, "move");
        match (self.last_winnable, self.first_lost) {
            (_, Some(0)) => f.write_str("the deal could never have been won"),
            (Some(won), Some(lost)) if lost == won + 1 => write!(f, "move {lost} lost the game"),
            (Some(won), Some(lost)) => write!(f, "winnable after {}, and lost after {lost}", moves(won)),
            (Some(won), None) => write!(f, "winnable after {}, and never proved lost", moves(won)),
            (None, Some(lost)) => write!(f, "no win is known, and it was lost after {}", moves(lost)),
            (None, None) => f.write_str("neither a win nor a proof was found"),
        }
    }
}

/// A change in chance, in whole percentage points.
fn points(change: f64) -> i64 {
    (100.0 * change).round() as i64
}
