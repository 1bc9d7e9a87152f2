//! Chooses the board to head for before the next draw.
//!
//! Only moves between columns can be taken back, so a cycle of hints would stay among boards that
//! all reach the same boards. Either the walks from all of them are complete, or none is, and
//! each case has its own argument below.

use super::explore::{Explorer, Stride, Visit, is_open, progress};
use super::network::{Network, chance};
use super::routes::Routes;
use crate::board::{Board, Layout, Step};
use solitaire_core::{Move, Position};

/// The most boards that a walk visits while cards are hidden, and once none is.
const VISITS: usize = 2000;
const OPEN_VISITS: usize = 10_000;
/// How many of the best boards are judged by trying each next card on them.
const FINALISTS: usize = 6;
/// How far below the best a finalist's log odds may be.
const FINALIST_MARGIN: f32 = 0.7;
/// The most boards visited after each next card, and after one that leaves nothing hidden.
const REPLY_VISITS: usize = 8;
const OPEN_REPLY_VISITS: usize = 200;
/// What a step must add to the log odds to be worth a player's trouble.
const STEP_COST: f32 = 0.01;
/// Log odds that are closer than the first, or above the second, count as the same. Cards up then
/// decide, so that the player is not sent on long errands for nothing.
const TRIFLE: f32 = 0.05;
const AS_GOOD_AS_WON: f32 = 4.5;

/// The moves to the chosen board, or a draw, or nothing if nothing useful is left.
pub fn plan(position: &Position) -> Vec<Move> {
    let (layout, mut board) = Layout::new(position);
    let mut steps = Vec::new();
    board.play_safe_cards(&layout, |step| steps.push(step));
    if steps.is_empty() {
        for step in route(&layout, &board) {
            steps.push(step);
            board.play(&layout, step);
            board.play_safe_cards(&layout, |step| steps.push(step));
        }
    }
    if steps.is_empty() && !position.stock().is_empty() {
        steps.push(Step::Draw);
    }
    let (mut position, mut moves) = (position.clone(), Vec::new());
    for step in steps {
        step.play_on(&mut position, &mut moves).expect("the board follows the rules");
    }
    moves
}

fn route(layout: &Layout, start: &Board) -> Vec<Step> {
    let mut explorer = Explorer::new(Network::fitted(layout.building), Stride::Cards);
    if is_open(layout, start) {
        let visits = explorer.walk(layout, start, OPEN_VISITS);
        return route_to_first_best(layout, visits, |visit| progress(layout, &visit.board));
    }
    let visits = explorer.walk(layout, start, VISITS);
    if visits.len() < VISITS {
        return route_to_finalist(layout, visits);
    }
    route_to_first_best(layout, visits, |visit| {
        ((visit.value.min(AS_GOOD_AS_WON) / TRIFLE).floor() as i32, progress(layout, &visit.board))
    })
}

/// The shortest route to the first board with the best grade, through boards visited before it.
///
/// This cannot cycle, even if the walk was cut short. A walk always goes on from the best board in
/// sight, in an order that depends on the board alone. So one that starts further along the route
/// comes to the goal by way of none but the boards that came before it this time. It then has a
/// goal of a better grade, or the same goal after fewer boards, or a shorter route through the
/// same boards.
fn route_to_first_best<G: Ord>(layout: &Layout, visits: &[Visit], grade: impl Fn(&Visit) -> G) -> Vec<Step> {
    let goal = (0..visits.len()).rev().max_by_key(|&at| grade(&visits[at])).unwrap_or(0);
    Routes::among(layout, &visits[..=goal]).to(&visits[goal])
}

/// The shortest route to the finalist with the best prospects less the cost of getting there, if
/// that beats drawing now. `visits` must be every board that can be reached.
///
/// This cannot cycle: all the boards of a cycle would have the same finalists, and each step
/// raises the best finalist's score by bringing it nearer.
fn route_to_finalist(layout: &Layout, visits: &[Visit]) -> Vec<Step> {
    let mut finalists = visits.to_vec();
    finalists.sort_unstable_by(|a, b| b.value.total_cmp(&a.value).then(a.key.cmp(&b.key)));
    finalists.truncate(FINALISTS);
    let least = finalists[0].value - FINALIST_MARGIN;
    finalists.retain(|visit| visit.value >= least && visit.key != visits[0].key);
    if visits[0].value >= least {
        finalists.insert(0, visits[0]);
    }
    let routes = Routes::among(layout, visits);
    if let [only] = &finalists[..] {
        return routes.to(only);
    }
    let mut explorer = Explorer::new(Network::fitted(layout.building), Stride::Runs);
    let mut layout = layout.clone();
    let scored = finalists.iter().rev().map(|visit| {
        let route = routes.to(visit);
        let odds = odds_after_draw(&mut explorer, &mut layout, visit);
        (route.iter().fold(odds, |odds, _| odds * f64::from(1.0 - STEP_COST)), route)
    });
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, route)| route).unwrap_or_default()
}

/// The odds of winning, from the best reply to each card that might be drawn.
fn odds_after_draw(explorer: &mut Explorer, layout: &mut Layout, visit: &Visit) -> f64 {
    /// The weight of the board's own value, in cards. It decides when every reply wins, or none.
    const OWN_WEIGHT: f64 = 0.25;
    let next = visit.board.talon.drawn();
    let own = chance(visit.value);
    let (mut won, mut lost) = (OWN_WEIGHT * own, OWN_WEIGHT * (1.0 - own));
    let mut reply = 0.0;
    for place in next..layout.talon.len() {
        // The stock is sorted, so twins lie together.
        if place == next || layout.talon[place] != layout.talon[place - 1] {
            layout.talon.swap(next, place);
            let drawn = visit.board.after(layout, Step::Draw);
            reply = if is_open(layout, &drawn) {
                f64::from(explorer.best(layout, &drawn, OPEN_REPLY_VISITS).board.is_won())
            } else {
                chance(explorer.best(layout, &drawn, REPLY_VISITS).value)
            };
            layout.talon.swap(next, place);
        }
        won += reply;
        lost += 1.0 - reply;
    }
    won / lost
}
