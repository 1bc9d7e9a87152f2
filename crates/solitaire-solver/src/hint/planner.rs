//! The best few plans from a position, each with its chance.

use super::explore::{Explorer, Stride, is_open};
use super::network::{Network, chance};
use super::{plan, with_stock_sorted};
use crate::board::{Board, Layout, Step};
use crate::{Verdict, solve};
use solitaire_core::{Move, Position};

/// How hard a [`Planner`] thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// For a hint.
    Full,
    /// For a review, which judges every position of a game.
    Quick,
}

/// A way to play on.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// Every move through the next draw, or to the end once nothing is hidden.
    pub moves: Vec<Move>,
    /// An estimate of how often these moves, and hints after them, win.
    pub chance: f64,
}

/// Plans for the games with columns, without a look at the stock's order.
pub struct Planner {
    effort: Effort,
}

impl Planner {
    pub fn new(effort: Effort) -> Planner {
        Planner { effort }
    }

    /// Up to four distinct plans, best first. There is always one, whose moves are empty if the
    /// game is won or nothing useful is left.
    pub fn plans(&mut self, position: &Position) -> Vec<Plan> {
        let position = with_stock_sorted(position);
        let (layout, mut board) = Layout::new(&position);
        if is_open(&layout, &board) {
            return vec![match solve(&position, 50_000, 16 << 20) {
                Verdict::Winnable(moves) => Plan { moves, chance: 1.0 },
                _ => Plan { moves: plan::plan(&position), chance: 0.0 },
            }];
        }
        board.play_safe_cards(&layout, |_| ());
        let mut explorer = Explorer::new(Network::fitted(layout.building), Stride::Cards);
        let visits = explorer.walk(&layout, &board, if self.effort == Effort::Full { 2000 } else { 300 });
        let routes = super::routes::Routes::among(&layout, visits);
        let mut goals = visits.to_vec();
        goals.sort_by(|a, b| b.value.total_cmp(&a.value));
        let mut outcomes = Vec::new();
        goals.retain(|goal| {
            let outcome = (goal.board.talon, goal.board.foundations, goal.board.obstacles(&layout));
            outcomes.len() < 4 && !outcomes.contains(&outcome) && (outcomes.push(outcome), true).1
        });
        let plan = |goal| Plan { moves: moves(&position, &routes.to(goal)), chance: chance(goal.value) };
        goals.iter().map(plan).collect()
    }

    /// The chance for a player who draws now, or `None` if the stock is gone.
    pub fn chance_of_drawing(&mut self, position: &Position) -> Option<f64> {
        let mut position = with_stock_sorted(position);
        let (layout, board) = Layout::new(&position);
        if is_open(&layout, &board) {
            position.play(Move::Draw).ok()?;
            return Some(self.plans(&position)[0].chance);
        }
        let mut explorer = Explorer::new(Network::fitted(layout.building), Stride::Cards);
        Some(chance(explorer.best(&layout, &board, 1).value))
    }
}

fn moves(position: &Position, route: &[Step]) -> Vec<Move> {
    let (layout, mut board): (Layout, Board) = Layout::new(position);
    let mut steps = Vec::new();
    board.play_safe_cards(&layout, |step| steps.push(step));
    for &step in route {
        steps.push(step);
        board.play(&layout, step);
        board.play_safe_cards(&layout, |step| steps.push(step));
    }
    steps.push(Step::Draw);
    let (mut position, mut moves) = (position.clone(), Vec::new());
    for step in steps {
        step.play_on(&mut position, &mut moves).expect("the board follows the rules");
    }
    moves
}
