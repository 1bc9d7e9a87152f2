//! How promising a board is, judged with the order of the stock in view.

mod family;
mod features;
#[cfg(feature = "fit")]
pub mod fit;
mod greedy;
mod network;
mod outlook;

use crate::board::cards::Column;
use crate::board::{Board, Layout, mix};
use features::{Buried, buried_facts, open_facts, phase};
pub use network::Network;
use network::Sums;
use outlook::Outlook;

const MEMO_SLOTS: usize = 2048;
/// An odd number with well-mixed bits.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
/// What an empty column and an obstacle are worth to [`progress`].
const SPACE_WORTH: i32 = 60;
const OBSTACLE_WORTH: i32 = -24;

/// The share of a judgement that moves among the runs leave as it is.
#[derive(Clone, Copy, Default)]
struct Memo {
    key: u64,
    sums: Sums,
    buried: Buried,
}

/// Scores the boards of one layout.
pub struct Judge<'a> {
    network: &'a Network,
    outlooks: Vec<Outlook>,
    memos: Vec<Memo>,
}

impl<'a> Judge<'a> {
    pub fn new(network: &'a Network, layout: &Layout) -> Judge<'a> {
        Judge { network, outlooks: Outlook::all(layout), memos: vec![Memo::default(); MEMO_SLOTS] }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.outlooks.as_slice()) + size_of_val(self.memos.as_slice())
    }

    /// The order in which to search boards of one stage: highest first.
    pub fn priority(&mut self, layout: &Layout, board: &Board) -> i32 {
        let is_endgame = board.talon.stock(layout).is_empty();
        self.score(layout, board) + if is_endgame { progress(layout, board) } else { 0 }
    }

    /// The log-odds, times [`network::SCORE_SCALE`], that a quick player wins after a draw, or from
    /// this very board if the stock is gone.
    pub fn score(&mut self, layout: &Layout, board: &Board) -> i32 {
        let (network, outlook) = (self.network, &self.outlooks[board.talon.drawn()]);
        let with_under = |key: u64, column: &Column| (key ^ u64::from(column.under())).wrapping_mul(SPREAD);
        let key =
            mix(board.columns(layout).iter().fold(board.talon.key() ^ board.foundations.key(), with_under));
        let memo = &mut self.memos[key as usize % MEMO_SLOTS];
        if memo.key != key {
            let mut sums = Sums::default();
            let buried = buried_facts(layout, outlook, board, |fact| network.add(&mut sums, fact));
            *memo = Memo { key, sums, buried };
        }
        let mut sums = memo.sums;
        open_facts(layout, outlook, board, &memo.buried, |fact| network.add(&mut sums, fact));
        network.score(sums, phase(layout, board))
    }
}

/// A rough count of the work done. It leads the way once the stock is gone, when every board on a
/// winning line is as likely to win as the next.
fn progress(layout: &Layout, board: &Board) -> i32 {
    let spaces = board.columns(layout).iter().filter(|column| column.is_empty()).count();
    SPACE_WORTH * spaces as i32 + OBSTACLE_WORTH * board.obstacles(layout) as i32
}
