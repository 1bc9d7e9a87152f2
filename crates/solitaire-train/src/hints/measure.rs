//! Follows hints over a range of deals: how well they play, and whether their chances come true.

use crate::column_game;
use anyhow::Result;
use cpu_time::ProcessTime;
use rayon::prelude::*;
use solitaire_core::{Deal, Game, Move, Target};
use solitaire_solver::internals::hint::calibration::{TERMS, UNFITTED, calibrated, terms, weigh};
use solitaire_solver::internals::hint::hint_with;
use solitaire_solver::internals::hint::planner::{Effort, Planner};

const DEALS_PER_REPORT: u64 = 100;

#[derive(clap::Args)]
pub struct Options {
    /// The game to deal
    #[arg(long, default_value = "maria", value_parser = column_game)]
    game: &'static Game,
    /// The first seed
    #[arg(long, default_value_t = 1)]
    first: u64,
    /// How many deals to play
    #[arg(long, default_value_t = 2000)]
    deals: u64,
}

/// What was said of a game at its start, or just after a draw.
struct Forecast {
    terms: [f32; TERMS],
    chance: f64,
}

struct Record {
    won: bool,
    moves: usize,
    forecasts: Vec<Forecast>,
}

/// The forecasts in one tenth of the scale: their number, the sum of their chances, and how many came true.
type Tenth = [f64; 3];

impl Record {
    fn tenths(&self, chance: impl Fn(&Forecast) -> f64) -> [Tenth; 10] {
        let mut tenths = [Tenth::default(); 10];
        for chance in self.forecasts.iter().map(chance) {
            let [count, stated, won] = &mut tenths[((10.0 * chance) as usize).min(9)];
            (*count, *stated, *won) = (*count + 1.0, *stated + chance, *won + f64::from(self.won));
        }
        tenths
    }
}

pub fn run(options: &Options) -> Result<()> {
    let started = ProcessTime::now();
    let deal = |seed| Deal::from_seed(options.game, seed);
    let (mut records, end) = (Vec::new(), options.first + options.deals);
    for first in (options.first..end).step_by(DEALS_PER_REPORT as usize) {
        let seeds = first..end.min(first + DEALS_PER_REPORT);
        records.par_extend(seeds.into_par_iter().map(|seed| follow_hints(&deal(seed))));
        let won = records.iter().filter(|record| record.won).count();
        println!(
            "hints won {won} of {} deals, in {:.0?} of processor time",
            records.len(),
            started.elapsed()
        );
    }
    report(&records);
    Ok(())
}

fn report(records: &[Record]) {
    let mut lengths = Vec::from_iter(records.iter().filter(|record| record.won).map(|record| record.moves));
    lengths.sort_unstable();
    if let Some(median) = lengths.get(lengths.len() / 2) {
        println!("the median win took {median} moves");
    }
    println!("the chances that were stated:");
    print_tenths(records.iter().map(|record| record.tenths(|forecast| forecast.chance)));

    println!("the calibration that fits best is {:.3?}", best_calibration(records));
    println!("the chances for each half of the deals, by the calibration that fits the other:");
    let (first, second) = records.split_at(records.len() / 2);
    print_tenths([(first, second), (second, first)].into_iter().flat_map(|(checked, other)| {
        let weights = best_calibration(other);
        checked.iter().map(move |record| record.tenths(|forecast| weigh(forecast.terms, weights)))
    }));
}

/// Plays each hint's `moves` and asks again, as `solitaire survey` does.
fn follow_hints(deal: &Deal) -> Record {
    let (mut position, mut planner) = (deal.start(), Planner::new(Effort::Full));
    let (mut moves, mut forecasts, mut stock) = (0, Vec::new(), None);
    loop {
        if stock.replace(position.stock().len()) != Some(position.stock().len()) {
            let forecast =
                |score| Forecast { terms: terms(&position, score), chance: calibrated(&position, score) };
            forecasts.extend(planner.score(&position).map(forecast));
        }
        let hint = hint_with(&mut planner, &position);
        // A game counts as lost as soon as a plan to the end falls short of a win.
        let to_go = position.game().card_count() - position.founded();
        let ups = hint.plan.iter().filter(|step| matches!(step, Move::Play(_, Target::Foundation))).count();
        if hint.moves.is_empty() || position.stock().is_empty() && ups < to_go {
            return Record { won: position.is_won(), moves, forecasts };
        }
        moves += hint.moves.len();
        for step in hint.moves {
            position.play(step).expect("a hint's moves are legal");
        }
    }
}

/// A game's forecasts share one result, so the standard error of a gap is worked out over games.
fn print_tenths(games: impl Iterator<Item = [Tenth; 10]>) {
    let games = Vec::from_iter(games);
    println!("  positions  stated     won  standard error");
    for tenth in 0..10 {
        let sum = |term: &dyn Fn(Tenth) -> f64| games.iter().map(|game| term(game[tenth])).sum::<f64>();
        let count = sum(&|[count, ..]| count);
        let [stated, won] = [1, 2].map(|at| sum(&|sums| sums[at]) / count);
        let spread =
            sum(&|[count, own_stated, own_won]| (own_won - own_stated - count * (won - stated)).powi(2));
        let [stated, won, error] = [stated, won, spread.sqrt() / count].map(|share| 100.0 * share);
        if count > 0.0 {
            println!("  {count:>9}  {stated:>5.1}%  {won:>5.1}%  {error:>5.1}");
        }
    }
}

/// Logistic regression, by Newton's method on one weight at a time. A pull towards the network's
/// own chances keeps the rare scores, of which few games tell, from bending the line.
fn best_calibration(records: &[Record]) -> [f32; TERMS] {
    const ROUNDS: usize = 100;
    /// A game gives some sixty forecasts that share one result, so this is about as strong as a few games.
    const PULL: f64 = 100.0;
    let mut weights = UNFITTED;
    for at in (0..TERMS).cycle().take(ROUNDS * TERMS) {
        let (mut slope, mut curvature) = (PULL * f64::from(weights[at] - UNFITTED[at]), PULL);
        for Record { won, forecasts, .. } in records {
            for &Forecast { terms, .. } in forecasts {
                let (chance, term) = (weigh(terms, weights), f64::from(terms[at]));
                slope += (chance - f64::from(*won)) * term;
                curvature += chance * (1.0 - chance) * term * term;
            }
        }
        weights[at] -= (slope / curvature) as f32;
    }
    weights
}
