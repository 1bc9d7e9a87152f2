//! Runs the network over many boards of one layout, remembering the sums that they share.

use super::features::{Unseen, View, runs};
use super::network::{Network, Row, add};
use crate::board::cards::Faces;
use crate::board::{Board, Layout, mix};

const SLOTS: usize = 512;

#[derive(Clone, Copy, Default)]
struct Memo {
    key: u64,
    sums: Row,
    waste: Faces,
}

pub struct Appraiser<'a> {
    network: &'a Network,
    memos: Vec<Memo>,
}

impl<'a> Appraiser<'a> {
    pub fn new(network: &'a Network) -> Appraiser<'a> {
        Appraiser { network, memos: vec![Memo::default(); SLOTS] }
    }

    /// The logarithm of the odds of winning, for a player who draws now.
    pub fn value(&mut self, layout: &Layout, board: &Board, unseen: &Unseen) -> f32 {
        let (view, rows) = (View { layout, board, unseen }, &self.network.rows[..]);
        let up = board.foundations.key();
        // The unseen faces tell apart the cards that are tried as the next draw.
        let key = up ^ board.talon.key() ^ mix(mix(unseen.copies[0]) ^ unseen.copies[1]);
        let &Memo { mut sums, waste, .. } =
            self.recall(key, |memo| memo.waste = view.talon_facts(|fact| add(&mut memo.sums, &rows[fact])));
        for &column in board.columns(layout).iter().filter(|column| !column.is_empty()) {
            let twins = runs(layout, column).fold(0, |cards, run| cards | run.run()) & unseen.copies[0];
            let key = mix(mix(up ^ column.run() ^ u64::from(column.under()) << 56) ^ twins);
            let memo =
                self.recall(key, |memo| view.column_facts(column, |fact| add(&mut memo.sums, &rows[fact])));
            add(&mut sums, &memo.sums);
        }
        view.relating_facts(waste, |fact| add(&mut sums, &rows[fact]));
        self.network.output(&Network::rectify(sums), unseen.phase)
    }

    fn recall(&mut self, key: u64, fill: impl FnOnce(&mut Memo)) -> &Memo {
        let slot = &mut self.memos[key as usize % SLOTS];
        if slot.key != key {
            let mut memo = Memo { key, ..Memo::default() };
            fill(&mut memo);
            *slot = memo;
        }
        slot
    }
}
