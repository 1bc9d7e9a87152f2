//! Books each move's change in chance as luck or as choice.
//!
//! Luck is the chance after the card that came, less the mean over all that could have. The rest is
//! choice, and includes the estimate's own drift: a position seldom averages, one card later, just
//! what it was thought to be worth. That drift must not make a slip of a good move. So it is held
//! back, by scaling the odds of all the outcomes alike, and booked with the next move that does err.

use super::outcomes::Outcomes;
use super::{Change, LEAST_SLIP};
use solitaire_core::Card;

/// A move errs if it is judged to give up this much.
const LEAST_ERROR: f64 = 0.002;
/// An error takes on as much drift as its own cost, or this much if that is more.
const DRIFT_WITH_ERROR: f64 = 0.02;
/// While more drift than this is held back, each draw books a little: too little for a slip.
const DRIFT_HELD: f64 = 0.03;
const DRIFT_WITH_DRAW: f64 = 0.9 * LEAST_SLIP;
/// The most by which odds are scaled. Drift beyond that is booked at once.
const MOST_SCALE: f64 = 4.0;

/// The chances of a position and of one move from it, by the same search.
#[derive(Clone, Copy)]
pub struct Judged {
    pub before: f64,
    pub after: f64,
}

impl Judged {
    pub fn errs(self) -> bool {
        self.before - self.after >= LEAST_ERROR
    }
}

/// One move in the books.
pub struct Entry {
    /// Whether a better move is known.
    pub is_error: bool,
    pub change: Change,
    /// The chance after it.
    pub chance: f64,
    /// Of its luck, over the cards that could have come.
    pub variance: f64,
}

impl Entry {
    /// For a move that turns up no hidden card, made when the chance stood at `chance`.
    pub fn of_move(chance: f64, judged: Judged, is_certain: bool) -> Entry {
        let after = if is_certain { judged.after } else { chance_after(chance, judged, judged.after) };
        Entry {
            is_error: judged.errs(),
            change: Change { choice: after - chance, luck: 0.0 },
            chance: after,
            variance: 0.0,
        }
    }

    /// For a draw. Only the last step looks at the card that `came`.
    pub fn of_draw(chance: f64, judged: Judged, outcomes: &Outcomes, came: Card) -> Entry {
        let mean = |of: &dyn Fn(f64) -> f64| {
            outcomes.iter().map(|&(_, chance)| of(chance)).sum::<f64>() / outcomes.len() as f64
        };
        let estimate = mean(&|outcome| outcome);
        let mut wanted = chance_after(chance, judged, estimate);
        if (estimate - wanted).abs() > DRIFT_HELD && !judged.errs() {
            wanted = estimate.clamp(chance - DRIFT_WITH_DRAW, chance + DRIFT_WITH_DRAW);
        }
        let scale = scale_that_gives(wanted, |scale| mean(&|outcome| with_odds_scaled(outcome, scale)));
        let drawing = mean(&|outcome| with_odds_scaled(outcome, scale));
        let luck_of = |outcome| with_odds_scaled(outcome, scale) - drawing;
        let (_, outcome) = *outcomes.iter().find(|&&(card, _)| card == came).expect("it was in the stock");
        Entry {
            is_error: judged.errs(),
            change: Change { choice: drawing - chance, luck: luck_of(outcome) },
            chance: with_odds_scaled(outcome, scale),
            variance: mean(&|outcome| luck_of(outcome) * luck_of(outcome)),
        }
    }
}

/// The odds fall as the judged ones do. An error also takes the chance down towards the latest `estimate`.
fn chance_after(chance: f64, judged: Judged, estimate: f64) -> f64 {
    let Judged { before, after } = judged;
    if after >= before {
        return chance;
    }
    let fallen = with_odds_scaled(chance, after * (1.0 - before) / (before * (1.0 - after)));
    let most_drift = if judged.errs() { DRIFT_WITH_ERROR.max(chance - fallen) } else { 0.0 };
    estimate.clamp(fallen - most_drift, fallen)
}

/// A certainty stays one.
fn with_odds_scaled(chance: f64, scale: f64) -> f64 {
    if chance == 1.0 { 1.0 } else { scale * chance / (scale * chance + (1.0 - chance)) }
}

/// By halving. Where the mean cannot be met exactly, it is met from below, so that no choice seems to gain.
fn scale_that_gives(wanted: f64, mean: impl Fn(f64) -> f64) -> f64 {
    let (mut low, mut high) = (1.0 / MOST_SCALE, MOST_SCALE);
    for _ in 0..40 {
        let middle = (low * high).sqrt();
        *(if mean(middle) <= wanted { &mut low } else { &mut high }) = middle;
    }
    low
}
