//! A player with a rule of thumb and no network, who never looks at the stock's order.

use super::line::{Line, cards_up};
use solitaire_solver::internals::board::{Board, Layout, Step, mix};

/// The most by which a try misjudges a choice, in points.
const NOISE: u64 = 10;

/// The points that a player sees in a board.
#[derive(Clone, Copy)]
pub struct Points {
    /// Gained for each card on the foundations.
    pub card_up: i32,
    /// Lost for each card in the waste.
    pub waste_card: i32,
    /// Lost for each run that lies under another.
    pub covered_run: i32,
    /// Gained for each empty column.
    pub empty_column: i32,
}

impl Points {
    pub const USUAL: Points = Points { card_up: 10, waste_card: 10, covered_run: 12, empty_column: 15 };

    pub fn of(self, layout: &Layout, board: &Board) -> i32 {
        let waste = board.talon.waste_len();
        let empty = board.columns(layout).iter().filter(|column| column.is_empty()).count();
        self.card_up * cards_up(board) as i32 + self.empty_column * empty as i32
            - self.waste_card * waste as i32
            - self.covered_run * (board.obstacles(layout) - waste) as i32
    }
}

/// Plays the few steps that gain the most points, less one for each move to a column, and draws when
/// none gain. With the stock gone it fills an empty column from the waste instead, or gives up.
#[derive(Clone, Copy)]
pub struct Beginner {
    pub points: Points,
    /// How many steps it looks ahead. A carried run is one step.
    pub sight: usize,
    /// Each numbered try misjudges its choices in its own repeatable way.
    pub attempt: Option<u64>,
}

impl Beginner {
    pub const USUAL: Beginner = Beginner { points: Points::USUAL, sight: 2, attempt: None };

    /// Plays on until it has won or gives up.
    pub fn play(self, layout: &Layout, start: Board) -> Line {
        let mut line = Line::at(start);
        let (mut tried, mut best) = (Vec::new(), Choice::default());
        while !line.is_won() {
            let board = line.end();
            let can_draw = !board.talon.stock(layout).is_empty();
            best.steps.clear();
            best.appeal = if can_draw { self.noise(layout, &board) } else { 0 };
            self.look(layout, &board, self.points.of(layout, &board), &mut tried, &mut best);
            if best.steps.is_empty() {
                let last_resort = if can_draw { Some(Step::Draw) } else { filling(layout, &board) };
                let Some(step) = last_resort else { break };
                best.steps.push(step);
            }
            best.steps.iter().for_each(|&step| line.push(layout, step));
        }
        line
    }

    /// Only real gains count, whatever the noise, so the player never goes round in circles.
    fn look(self, layout: &Layout, board: &Board, to_beat: i32, tried: &mut Vec<Step>, best: &mut Choice) {
        board.steps(layout, |step| {
            if board.is_idle(step) {
                return;
            }
            let next = board.after(layout, step);
            let to_beat = to_beat + i32::from(step.moves_to_columns());
            let gain = self.points.of(layout, &next) - to_beat;
            tried.push(step);
            if gain > 0 {
                let appeal = gain + self.noise(layout, &next);
                if appeal > best.appeal {
                    best.appeal = appeal;
                    best.steps.clone_from(tried);
                }
            }
            if tried.len() < self.sight {
                self.look(layout, &next, to_beat, tried, best);
            }
            tried.pop();
        });
    }

    fn noise(self, layout: &Layout, board: &Board) -> i32 {
        self.attempt.map_or(0, |attempt| (mix(board.key(layout) ^ attempt) % (NOISE + 1)) as i32)
    }
}

#[derive(Default)]
struct Choice {
    steps: Vec<Step>,
    appeal: i32,
}

/// The step that puts the waste's card in an empty column.
fn filling(layout: &Layout, board: &Board) -> Option<Step> {
    board.talon.top(layout)?;
    let to = board.columns(layout).iter().position(|column| column.is_empty())?;
    Some(Step::WasteTo { to: to as u8 })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::line::opening;
    use solitaire_core::{Deal, Game};

    #[test]
    fn the_order_of_the_undrawn_cards_changes_no_choice() {
        let player = Beginner { attempt: Some(1), ..Beginner::USUAL };
        for (seed, drawn) in (1..).zip(0..60) {
            let (mut layout, start) = opening(&Deal::from_seed(Game::maria(), seed));
            let steps_in_sight = |layout: &Layout| {
                let line = player.play(layout, start);
                let known = line.boards.partition_point(|board| board.talon.drawn() <= drawn);
                line.steps[..known].to_vec()
            };
            let steps = steps_in_sight(&layout);
            layout.talon[drawn..].reverse();
            assert_eq!(steps_in_sight(&layout), steps, "seed {seed}");
        }
    }
}
