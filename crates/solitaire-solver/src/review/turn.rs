//! The chances through one turn: from the card that a draw showed to the next uncertain draw.

use super::estimator::Estimator;
use crate::hint::planner::Effort;
use solitaire_core::{History, Move, Origin, Position, Target, assist};

/// A fall in chance that is too small to look into.
const TRIFLE: f64 = 0.005;

/// What a turn was worth.
pub struct Turn {
    /// The chance at its start, and after each of its moves before the draw. They never rise.
    pub chances: Vec<f64>,
    /// The chance as the draw that ends it is made, before the card shows.
    pub drawing: Option<f64>,
}

/// Whether a legal move is sure to cost nothing: it can be taken back, or it plays a safe card up.
pub fn is_free(position: &Position, step: Move) -> bool {
    match step {
        Move::Play(Origin::Column(from), Target::Column(_)) => {
            position.columns()[from].len() == 1 || assist::movable_cards(position, Origin::Column(from)) > 1
        }
        Move::Play(from, Target::Foundation) => {
            position.top(from).is_some_and(|card| assist::is_safe(position, card))
        }
        _ => false,
    }
}

/// Judges the turn that starts after `start` of a game's moves.
///
/// Free moves cut it into stages of equal chance. Each stage can reach all later ones, so a few
/// estimates are enough: the first, the last, and by halving, those where the chance falls.
pub fn judge(estimator: &mut Estimator, game: &mut History, moves: &[Move], start: usize) -> Turn {
    let (mut stages, mut end) = (vec![start], start);
    game.seek(start);
    while let Some(&step) = moves.get(end).filter(|&&step| !is_gamble(estimator, game.position(), step)) {
        end += 1;
        if !is_free(game.position(), step) {
            stages.push(end);
        }
        game.redo();
    }
    let last = game.position().clone();
    let (first, floor) = if last.is_won() {
        (1.0, 1.0)
    } else {
        game.seek(start);
        let best = estimator.best(game.position(), Effort::Quick);
        let floor = match moves.get(start..=end) {
            Some(played) if played == best.moves => best.chance,
            Some(_) => estimator.chance_of_drawing(&last, Effort::Quick),
            None if stages.len() == 1 => best.chance,
            None => estimator.best(&last, Effort::Quick).chance,
        };
        (best.chance, floor)
    };

    let has_draw = end < moves.len();
    let mut values = vec![first; stages.len() + usize::from(has_draw)];
    values.pop();
    values.push(floor);
    find_falls(&mut values, &stages, &mut |stage| {
        game.seek(stage);
        estimator.best(game.position(), Effort::Quick).chance
    });
    // Whatever was found later was open earlier too.
    for at in (1..values.len()).rev() {
        values[at - 1] = values[at - 1].max(values[at]);
    }
    let chances = (start..=end).map(|at| values[stages.partition_point(|&stage| stage <= at) - 1]).collect();
    Turn { chances, drawing: has_draw.then_some(floor) }
}

/// Whether a move turns up a card that the player could not know.
pub fn is_gamble(estimator: &Estimator, position: &Position, step: Move) -> bool {
    step == Move::Draw && estimator.has_luck(position)
}

/// Fills in the values between the first and the last, estimating only where those differ.
fn find_falls(values: &mut [f64], stages: &[usize], estimate: &mut impl FnMut(usize) -> f64) {
    let [first, between @ .., last] = values else { return };
    if between.is_empty() || *first - *last <= TRIFLE {
        between.fill(*first);
        return;
    }
    let middle = values.len() / 2;
    values[middle] = estimate(stages[middle]);
    find_falls(&mut values[..=middle], stages, estimate);
    find_falls(&mut values[middle..], &stages[middle..], estimate);
}
