//! How promising a board is, judged with the order of the stock in view.

mod features;
mod outlook;

pub use features::shape;

use crate::board::cards::bit;
use crate::board::{Board, Layout, Talon, mix};
use crate::network::{Network, Sums};
use features::{Buried, Waste, buried_facts, open_facts, waste_facts};
use outlook::Outlook;
use solitaire_core::{Building, SplitMix64};
use std::sync::LazyLock;

/// How many hidden units the network has.
pub const UNITS: usize = 32;

const MEMO_SLOTS: usize = 512;
/// The most that a face in the waste adds to a score or takes off it, after [`Judge::reset`].
const MOST_BIAS: usize = 60;
/// What an empty column and an obstacle are worth to [`progress`].
const SPACE_WORTH: i32 = 60;
const OBSTACLE_WORTH: i32 = -24;

/// The network that was trained for the games that build this way.
pub fn trained(building: Building) -> &'static Network<UNITS> {
    fn load(building: Building, bytes: &[u8]) -> Network<UNITS> {
        Network::from_bytes(&shape(building), bytes)
            .expect("`solitaire-train judge` has made weights for these facts")
    }
    static ALTERNATING: LazyLock<Network<UNITS>> =
        LazyLock::new(|| load(Building::AlternatingColours, include_bytes!("weights/alternating.bin")));
    static IN_SUIT: LazyLock<Network<UNITS>> =
        LazyLock::new(|| load(Building::InSuit, include_bytes!("weights/in-suit.bin")));
    match building {
        Building::AlternatingColours => &ALTERNATING,
        Building::InSuit => &IN_SUIT,
    }
}

/// What the judge makes of a board.
#[derive(Clone, Copy, Debug)]
pub struct Judgement {
    /// The log odds, times [`SCORE_SCALE`](crate::network::SCORE_SCALE), that a quick player does well
    /// after a draw, or from this very board if the stock is gone.
    pub score: i32,
    /// A hash shared by boards that differ only in which of two equal bases some cards lie on.
    pub niche: u32,
}

/// The sum of some facts that many boards share, and what later facts need to know of them.
#[derive(Clone, Copy, Default)]
struct Memo<T> {
    key: u64,
    sums: Sums<UNITS>,
    bias: i32,
    summary: T,
}

/// Scores the boards of one layout.
pub struct Judge<'a> {
    network: &'a Network<UNITS>,
    outlooks: Vec<Outlook>,
    wastes: Vec<Memo<Waste>>,
    buried: Vec<Memo<Buried>>,
    /// What each face adds to a score while it is in the waste.
    biases: [i16; 64],
}

impl<'a> Judge<'a> {
    pub fn new(network: &'a Network<UNITS>, layout: &Layout) -> Judge<'a> {
        Judge {
            network,
            outlooks: Outlook::all(layout),
            wastes: vec![Memo::default(); MEMO_SLOTS],
            buried: vec![Memo::default(); MEMO_SLOTS],
            biases: [0; 64],
        }
    }

    /// Forgets every board. Any seed but 0 makes the judge a little more willing to bury some faces in
    /// the waste, and less willing to bury others, so that a search that failed goes another way.
    pub fn reset(&mut self, seed: u64) {
        self.wastes.iter_mut().for_each(|memo| memo.key = 0);
        self.buried.iter_mut().for_each(|memo| memo.key = 0);
        let (mut random, most) = (SplitMix64::new(seed), if seed == 0 { 0 } else { MOST_BIAS });
        self.biases.fill_with(|| random.below(2 * most + 1) as i16 - most as i16);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.outlooks[..]) + size_of_val(&self.wastes[..]) + size_of_val(&self.buried[..])
    }

    pub fn judge(&mut self, layout: &Layout, board: &Board) -> Judgement {
        // Each covered run has a small number of its own, so a set of them fits in a word or two.
        // In wasm, a shift of 128 bits would be a call.
        let (mut low, mut high, mut heads) = (0_u64, 0_u64, 0_u64);
        for column in board.columns(layout) {
            low |= u64::from(column.under() < 64) << (column.under() & 63);
            high |= u64::from(column.under() >= 64) << (!column.under() & 63);
            // Without the higher bit of its suit, a head is known by rank and colour.
            heads = heads.wrapping_add(bit(column.head() & !2));
        }
        let covered = mix(low ^ high);
        let key = (board.talon.key() ^ board.foundations.key()).wrapping_add(covered);
        let slot = key as usize % MEMO_SLOTS;
        if self.buried[slot].key != key {
            self.remember_buried(layout, board, key);
        }
        let Memo { mut sums, bias, summary: ref buried, .. } = self.buried[slot];
        let outlook = &self.outlooks[board.talon.drawn()];
        open_facts(
            layout,
            outlook,
            board,
            buried,
            #[inline(always)]
            |fact| self.network.add(&mut sums, fact),
        );
        Judgement { score: self.network.score(&sums, buried.phase) + bias, niche: mix(key ^ heads) as u32 }
    }

    /// Every fact about a board, and the head that scores it.
    #[cfg(any(test, feature = "training"))]
    pub fn facts(&self, layout: &Layout, board: &Board) -> (Vec<u16>, usize) {
        let (outlook, mut facts) = (&self.outlooks[board.talon.drawn()], Vec::with_capacity(256));
        let mut tell = |fact| facts.push(fact as u16);
        let faces = Vec::from_iter(board.talon.waste(layout));
        let waste =
            faces.iter().rfold(Waste::default(), |waste, &face| waste_facts(layout, &waste, face, &mut tell));
        let buried = buried_facts(layout, outlook, board, &waste, &mut tell);
        open_facts(layout, outlook, board, &buried, tell);
        (facts, buried.phase)
    }

    #[inline(never)]
    fn remember_buried(&mut self, layout: &Layout, board: &Board, key: u64) {
        let Memo { mut sums, bias, summary: waste, .. } = self.waste(layout, board.talon);
        let outlook = &self.outlooks[board.talon.drawn()];
        let summary = buried_facts(
            layout,
            outlook,
            board,
            &waste,
            #[inline(always)]
            |fact| self.network.add(&mut sums, fact),
        );
        self.buried[key as usize % MEMO_SLOTS] = Memo { key, sums, bias, summary };
    }

    /// A waste is worked out from the one under its top card, which has most often been met already.
    fn waste(&mut self, layout: &Layout, mut talon: Talon) -> Memo<Waste> {
        let key = talon.waste_key();
        let slot = key as usize % MEMO_SLOTS;
        if self.wastes[slot].key != key {
            let Some(top) = talon.pop(layout) else { return Memo::default() };
            let Memo { mut sums, bias, summary: beneath, .. } = self.waste(layout, talon);
            let summary = waste_facts(
                layout,
                &beneath,
                top,
                #[inline(always)]
                |fact| self.network.add(&mut sums, fact),
            );
            self.wastes[slot] =
                Memo { key, sums, bias: bias + i32::from(self.biases[usize::from(top)]), summary };
        }
        self.wastes[slot]
    }
}

/// A rough count of the work done once the stock is gone, and 0 until then. It leads the way when
/// every board on a winning line is as likely to win as the next.
pub fn progress(layout: &Layout, board: &Board) -> i32 {
    if !board.talon.stock(layout).is_empty() {
        return 0;
    }
    let spaces = board.columns(layout).iter().filter(|column| column.is_empty()).count();
    SPACE_WORTH * spaces as i32 + OBSTACLE_WORTH * board.obstacles(layout) as i32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Step;
    use solitaire_core::{Deal, GAMES};

    #[test]
    fn remembered_sums_score_as_the_facts_do() {
        let mut random = SplitMix64::new(1);
        for game in GAMES.iter().filter(|game| game.columns > 0) {
            let ((layout, mut board), network) =
                (Layout::new(&Deal::from_seed(game, 1).start()), trained(game.building));
            let mut judge = Judge::new(network, &layout);
            while !board.talon.stock(&layout).is_empty() {
                let ((facts, head), mut sums) = (judge.facts(&layout, &board), Sums::default());
                facts.into_iter().for_each(|fact| network.add(&mut sums, fact.into()));
                assert_eq!(judge.judge(&layout, &board).score, network.score(&sums, head));
                let mut steps = vec![Step::Draw];
                board.steps(&layout, |step| steps.push(step));
                board = board.after(&layout, steps[random.below(steps.len())]);
            }
        }
    }
}
