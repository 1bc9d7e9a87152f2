//! Fits the weights in `src/hint/weights/`. `docs/hints.md` gives the commands.
//!
//! If FILE holds weights, fitting goes on from them. GAMES is a list of ids joined with commas,
//! which are played in turn. The learning rate falls from RATE to a twentieth of it. NUDGE is
//! the weight of a rule of thumb in the choice of moves, without which a new network never wins.

use solitaire_core::{Deal, Game};
use solitaire_solver::fit::Fitter;
use std::{env, error::Error, fs};

const REPORT_EVERY: u64 = 2000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [file, games, first_seed, deals, rate, nudge] = &arguments[..] else {
        return Err("usage: fit_hints FILE GAMES FIRST_SEED DEALS RATE NUDGE".into());
    };
    let games = games.split(',').map(|id| Game::find(id).filter(|game| game.decks == 2));
    let games: Vec<&Game> = games.collect::<Option<_>>().ok_or("GAMES must name two-deck games")?;
    let (first_seed, deals, rate): (u64, u64, f32) = (first_seed.parse()?, deals.parse()?, rate.parse()?);

    let nudge: f32 = nudge.parse()?;

    let mut fitter = Fitter::new(fs::read(file).ok().as_deref());
    let mut wins = 0;
    for (played, &game) in (1..=deals).zip(games.iter().cycle()) {
        let left = 1.0 - played as f32 / deals as f32;
        wins += u32::from(fitter.practise(
            &Deal::from_seed(game, first_seed + played - 1),
            rate * (0.05 + 0.95 * left),
            nudge,
        ));
        if played % REPORT_EVERY == 0 {
            println!(
                "{played} deals: {:.1}% of the last {REPORT_EVERY} won",
                100.0 * f64::from(wins) / REPORT_EVERY as f64
            );
            wins = 0;
            fs::write(file, fitter.to_bytes())?;
        }
    }
    Ok(fs::write(file, fitter.to_bytes())?)
}
