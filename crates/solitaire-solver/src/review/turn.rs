//! The chances through one turn: from the card that a draw showed to the next uncertain draw.

use super::estimator::Estimator;
use super::ledger::Judged;
use crate::hint::advice::NOISE;
use crate::hint::planner::Effort;
use crate::hint::route;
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
    game.seek(start);
    let (mut stages, mut passed) = (vec![0], vec![game.position().clone()]);
    for &step in &moves[start..] {
        if is_gamble(estimator, game.position(), step) {
            break;
        }
        if !is_free(game.position(), step) {
            stages.push(passed.len());
        }
        game.redo();
        passed.push(game.position().clone());
    }
    let has_draw = start + passed.len() <= moves.len();
    let Ends { first, last: floor, effort } = match has_draw {
        true => ends_of_whole_turn(estimator, &passed),
        false => ends_of_last_turn(estimator, &passed, stages.len()),
    };

    let mut values = vec![first; stages.len() + usize::from(has_draw)];
    values.pop();
    values.push(floor);
    find_falls(&mut values, &stages, &mut |stage| estimator.chance(&passed[stage], effort));
    // Whatever was found later was open earlier too.
    for at in (1..values.len()).rev() {
        values[at - 1] = values[at - 1].max(values[at]);
    }
    let stage_of = |at| stages.partition_point(|&stage| stage <= at) - 1;
    let chances = (0..passed.len()).map(|at| values[stage_of(at)]).collect();
    Turn { chances, drawing: has_draw.then_some(floor) }
}

/// The chances at the two ends of a turn, and the effort that those between must match.
struct Ends {
    first: f64,
    last: f64,
    effort: Effort,
}

impl Ends {
    fn quick(first: f64, last: f64) -> Ends {
        Ends { first, last, effort: Effort::Quick }
    }
}

/// The chance at a turn's start, and that of drawing from its last position.
fn ends_of_whole_turn(estimator: &mut Estimator, passed: &[Position]) -> Ends {
    let (start, last) = (&passed[0], &passed[passed.len() - 1]);
    let best = estimator.best(start, Effort::Quick);
    if draws_from(start, &best.moves, last) {
        return Ends::quick(best.chance, best.chance);
    }
    let drawing = estimator.chance_of_drawing(last, Effort::Quick, best.chance);
    if !(Judged { before: best.chance, after: drawing }).errs() {
        return Ends::quick(best.chance, drawing);
    }
    let hinted = estimator.best(start, Effort::Full);
    if draws_from(start, &hinted.moves, last) || follows_each_hint(estimator, passed) {
        // A hint looks further, so a player who does what it would do is not charged for that.
        Ends::quick(drawing, drawing)
    } else if hinted.chance - best.chance >= NOISE {
        // The hint's is the plan that a player will be shown, so the chances must be those that go with it.
        let last = estimator.chance_of_drawing(last, Effort::Full, hinted.chance);
        Ends { first: hinted.chance, last, effort: Effort::Full }
    } else {
        Ends::quick(best.chance, drawing)
    }
}

/// The chances at the start and the end of the turn in which the game stops.
fn ends_of_last_turn(estimator: &mut Estimator, passed: &[Position], stages: usize) -> Ends {
    let (start, last) = (&passed[0], &passed[passed.len() - 1]);
    if last.is_won() {
        return Ends::quick(1.0, 1.0);
    }
    let first = estimator.chance(start, Effort::Quick);
    let floor = if stages == 1 { first } else { estimator.chance(last, Effort::Quick) };
    let is_hinted = floor < first && estimator.has_luck(start) && last_hinted(estimator, passed) == last;
    Ends::quick(if is_hinted { floor } else { first }, floor)
}

/// Whether a whole turn ends as it would have by a hint for each step.
fn follows_each_hint(estimator: &mut Estimator, passed: &[Position]) -> bool {
    let parting = last_hinted(estimator, passed);
    draws_from(parting, &estimator.best(parting, Effort::Full).moves, &passed[passed.len() - 1])
}

/// The last of a turn's positions that hints lead to, when one is asked for after each step. A later
/// hint can see further than the first, and change the plan.
fn last_hinted<'a>(estimator: &mut Estimator, passed: &'a [Position]) -> &'a Position {
    let stepped = route::after(&passed[0], &estimator.hinted_step(&passed[0]));
    // Autoplay may put the safe cards up in another order than hints do.
    let settled = route::after(&stepped, &route::safe_moves(&stepped));
    match passed.iter().rposition(|position| *position == stepped || *position == settled) {
        Some(next @ 1..) => last_hinted(estimator, &passed[next..]),
        _ => &passed[0],
    }
}

/// Whether a plan draws from the same cards as `goal` has, in whatever order of columns.
fn draws_from(start: &Position, plan: &[Move], goal: &Position) -> bool {
    let table = |position: &Position| {
        let mut piles = position.to_piles();
        piles.columns.sort_unstable();
        (piles.columns, piles.waste)
    };
    let mut position = start.clone();
    for &step in plan.iter().take_while(|&&step| step != Move::Draw) {
        position.play(step).expect("a plan is legal");
    }
    table(&position) == table(goal)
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
