//! Looks for shorter endings to a win.
//!
//! A beam that pays dearly for its moves wins less often, so it is used only once a win is known,
//! from several points of its line.

use super::beam::{Beam, Context, Outcome};
use crate::board::{Board, Step};

/// For each try: how many eighths of the line it keeps, the beam's width, and the price of a move.
const TRIES: [(usize, usize, i32); 10] = [
    (0, 32, 40),
    (0, 64, 24),
    (1, 64, 48),
    (2, 32, 48),
    (3, 32, 24),
    (3, 64, 64),
    (4, 32, 56),
    (5, 32, 32),
    (6, 32, 64),
    (7, 16, 64),
];

pub struct Polish {
    start: Board,
    steps: Vec<Step>,
    tries: usize,
    /// How many of the steps come before the beam's start.
    kept: usize,
    beam: Option<Beam>,
}

impl Polish {
    /// The steps must win from `start`, as those of [`Outcome::Won`] do.
    pub fn new(start: &Board, steps: Vec<Step>) -> Polish {
        Polish { start: *start, steps, tries: 0, kept: 0, beam: None }
    }

    /// The shortest win so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Does a little work, and says whether there is no more to do.
    pub fn advance(&mut self, context: &mut Context) -> bool {
        let Some(beam) = &mut self.beam else {
            let Some(&(eighths, width, price)) = TRIES.get(self.tries).filter(|_| cost(&self.steps) > 0)
            else {
                return true;
            };
            self.kept = self.steps.len() * eighths / 8;
            let board = self.steps[..self.kept]
                .iter()
                .fold(self.start, |board, &step| board.after(context.layout, step));
            context.judge.reset(0);
            self.beam = Some(Beam::new(context, &board, width, price));
            self.tries += 1;
            return false;
        };
        let Some(outcome) = beam.advance(context) else { return false };
        self.beam = None;
        if let Outcome::Won(ending) = outcome
            && cost(&ending) < cost(&self.steps[self.kept..])
        {
            self.steps.splice(self.kept.., ending);
        }
        false
    }
}

fn cost(steps: &[Step]) -> u32 {
    steps.iter().map(|step| u32::from(step.moves_to_columns())).sum()
}
