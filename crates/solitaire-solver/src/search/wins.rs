//! The search for a win: passes of the beam, each twice as wide as the last.

use super::beam::{Beam, Outcome};
use crate::board::{Board, Layout, Step};
use crate::judge::{Judge, Network};

const FIRST_WIDTH: usize = 16;
/// What a move to a column takes off a score: just enough to settle near ties. Passes beyond this
/// width pay nothing, since a hard position needs any win that it can get.
const MOVE_PRICE: i32 = 2;
const WIDEST_TO_PAY: usize = 64;
const POLISHING_WIDTH: usize = 16;
/// The stages from which a win is searched again, and the price of a move each time.
const POLISHES: [(usize, i32); 10] = [
    (Board::LAST_DRAW + 47, 40),
    (Board::LAST_DRAW + 39, 12),
    (Board::LAST_DRAW + 31, 20),
    (Board::LAST_DRAW + 23, 8),
    (Board::LAST_DRAW + 15, 40),
    (Board::LAST_DRAW + 7, 12),
    (Board::LAST_DRAW - 1, 20),
    (Board::LAST_DRAW - 1, 60),
    (20, 12),
    (12, 60),
];

pub struct Passes {
    start: Board,
    judge: Judge<'static>,
    width: usize,
    widest: usize,
    bytes_per_width: usize,
    /// `None` once the widest pass has failed.
    beam: Option<Beam>,
}

impl Passes {
    pub fn new(layout: &Layout, start: &Board, memory_bytes: usize) -> Passes {
        /// Keeps a place in the trail within 32 bits.
        const WIDEST: usize = 1 << 23;
        let judge = Judge::new(Network::fitted(layout.building), layout);
        let bytes_per_width = Beam::bytes_per_width(layout, start);
        let widest = (memory_bytes.saturating_sub(judge.bytes()) / bytes_per_width).min(WIDEST);
        let mut passes = Passes { start: *start, judge, width: 0, widest, bytes_per_width, beam: None };
        passes.begin(layout, FIRST_WIDTH);
        passes
    }

    pub fn are_abandoned(&self) -> bool {
        self.beam.is_none()
    }

    pub fn bytes(&self) -> usize {
        self.judge.bytes() + self.beam.as_ref().map_or(0, |_| self.width * self.bytes_per_width)
    }

    /// Does a little work, and reports each pass that ends.
    pub fn advance(&mut self, layout: &Layout, searched: &mut u64) -> Option<Outcome> {
        let outcome = self.beam.as_mut()?.advance(layout, &mut self.judge, searched)?;
        match outcome {
            Outcome::Won(steps) => return Some(Outcome::Won(self.polish(layout, steps, searched))),
            Outcome::TooNarrow => self.begin(layout, 2 * self.width),
            Outcome::Exhausted => (),
        }
        Some(outcome)
    }

    /// Looks for shorter endings to a win. A beam that pays dearly for its moves wins less often, so it is
    /// used only now, from several points of the line.
    fn polish(&mut self, layout: &Layout, mut steps: Vec<Step>, searched: &mut u64) -> Vec<Step> {
        self.beam = None;
        let cost = |steps: &[Step]| steps.iter().map(|step| u32::from(step.moves_to_columns())).sum::<u32>();
        let (mut board, mut kept) = (self.start, 0);
        for (stage, price) in POLISHES {
            while board.stage(layout) > stage {
                board = board.after(layout, steps[kept]);
                kept += 1;
            }
            let mut beam = Beam::new(layout, &board, POLISHING_WIDTH, price);
            let outcome =
                std::iter::repeat_with(|| beam.advance(layout, &mut self.judge, searched)).flatten().next();
            if let Some(Outcome::Won(ending)) = outcome
                && cost(&ending) < cost(&steps[kept..])
            {
                steps.splice(kept.., ending);
            }
        }
        steps
    }

    fn begin(&mut self, layout: &Layout, width: usize) {
        let price = if width <= WIDEST_TO_PAY { MOVE_PRICE } else { 0 };
        // The last beam goes before the next is made, so that the two are never held together.
        self.beam = None;
        self.beam = (width <= self.widest).then(|| Beam::new(layout, &self.start, width, price));
        self.width = width;
    }
}
