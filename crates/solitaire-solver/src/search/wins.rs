//! The search for a win: passes of the beam, each twice as wide as the last.

use super::Share;
use super::beam::{Beam, Context, Outcome};
use crate::board::{Board, Layout};

const FIRST_WIDTH: usize = 16;
/// Keeps a place in the trail within 32 bits.
const WIDEST: usize = 1 << 23;
/// How many more passes are made, each with other biases, once there is no memory for a wider one.
const REPEATS: u32 = 3;
/// What a move to a column takes off a score: just enough to settle near ties. Passes beyond this
/// width pay nothing, since a hard position needs any win that it can get.
const MOVE_PRICE: i32 = 2;
const WIDEST_TO_PAY: usize = 64;

pub struct Passes {
    start: Board,
    share: Share,
    bytes_per_width: usize,
    /// How many passes have begun, how many will, and how many times the width doubles.
    begun: u32,
    planned: u32,
    doublings: u32,
    beam: Option<Beam>,
}

impl Passes {
    pub fn new(layout: &Layout, start: &Board, memory_bytes: usize, share: Share) -> Passes {
        let bytes_per_width = Beam::bytes_per_width(layout, start);
        let doublings = ((memory_bytes / bytes_per_width).min(WIDEST) / FIRST_WIDTH).checked_ilog2();
        let planned = doublings.map_or(0, |doublings| 1 + doublings + REPEATS);
        let doublings = doublings.unwrap_or(0);
        Passes { start: *start, share, bytes_per_width, begun: 0, planned, doublings, beam: None }
    }

    pub fn are_over(&self) -> bool {
        self.beam.is_none() && self.begun == self.planned
    }

    pub fn bytes(&self) -> usize {
        self.beam.as_ref().map_or(0, |beam| beam.width() * self.bytes_per_width)
    }

    /// Does a little work, and reports each pass that ends. They must not be over.
    pub fn advance(&mut self, context: &mut Context) -> Option<Outcome> {
        let Some(beam) = &mut self.beam else {
            let width = FIRST_WIDTH << self.begun.min(self.doublings);
            let price = if width <= WIDEST_TO_PAY { MOVE_PRICE } else { 0 };
            context.judge.reset(self.share.seed(self.begun));
            self.beam = Some(Beam::new(context, &self.start, width, price));
            self.begun += 1;
            return None;
        };
        let outcome = beam.advance(context)?;
        self.beam = None;
        Some(outcome)
    }
}
