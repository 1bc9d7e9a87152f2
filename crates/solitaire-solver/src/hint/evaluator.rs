//! Runs the hints' network over many boards, remembering the sums that they share.

use super::features::{Strains, Unseen, View, Waste, shape};
use crate::board::{Board, Layout, mix};
use crate::network::{self, Network};
use solitaire_core::Building;
use std::sync::LazyLock;

/// How many hidden units the hints' network has.
pub const UNITS: usize = 48;

type Sums = network::Sums<UNITS>;

/// The shipped network for the games that build this way.
pub fn trained(building: Building) -> &'static Network<UNITS> {
    fn read(building: Building, bytes: &[u8]) -> Network<UNITS> {
        Network::from_bytes(&shape(building), bytes).expect("the hints' weights suit their facts")
    }
    static ALTERNATING: LazyLock<Network<UNITS>> =
        LazyLock::new(|| read(Building::AlternatingColours, include_bytes!("weights/alternating.bin")));
    static IN_SUIT: LazyLock<Network<UNITS>> =
        LazyLock::new(|| read(Building::InSuit, include_bytes!("weights/in-suit.bin")));
    match building {
        Building::AlternatingColours => &ALTERNATING,
        Building::InSuit => &IN_SUIT,
    }
}

/// Recent results by their keys. A new one takes the place of an old one.
struct Memo<T, const SLOTS: usize>(Vec<(u64, T)>);

impl<T: Copy + Default, const SLOTS: usize> Memo<T, SLOTS> {
    fn new() -> Self {
        Memo(vec![Default::default(); SLOTS])
    }

    #[inline(always)]
    fn recall(&mut self, key: u64, work_out: impl FnOnce() -> T) -> &T {
        let slot = &mut self.0[key as usize % SLOTS];
        if slot.0 != key {
            *slot = (key, work_out());
        }
        &slot.1
    }
}

/// Scores the boards of layouts that differ at most in the order of the talon.
pub struct Evaluator<'a> {
    network: &'a Network<UNITS>,
    unseen: Unseen,
    /// Tells apart the talons of different calls to [`Evaluator::prepare`].
    talon_salt: u64,
    talons: Memo<(Sums, Waste, Strains), 64>,
    buried: Memo<(Sums, Waste), 64>,
    columns: Memo<Sums, 1024>,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network<UNITS>) -> Self {
        let (talons, buried, columns) = (Memo::new(), Memo::new(), Memo::new());
        Evaluator { network, unseen: Unseen::default(), talon_salt: 1, talons, buried, columns }
    }

    /// Gets ready for boards that have this one's stock.
    pub fn prepare(&mut self, layout: &Layout, board: &Board) {
        self.unseen = Unseen::of(layout, board);
        self.talon_salt = mix(self.talon_salt);
    }

    /// The network's score for a player who draws now.
    pub fn score(&mut self, layout: &Layout, board: &Board) -> i32 {
        let (view, network) = (View { layout, board, unseen: &self.unseen }, self.network);
        let talon_key = self.talon_salt ^ board.talon.key() ^ board.foundations.key();
        let covered = board
            .columns(layout)
            .iter()
            .fold(0_u64, |key, column| key.wrapping_mul(131).wrapping_add(column.under().into()));
        let &(mut sums, ref waste) = self.buried.recall(talon_key ^ mix(covered), || {
            let &(mut sums, waste, ref strains) = self.talons.recall(talon_key, || {
                let mut sums = Sums::default();
                let (waste, strains) = view.talon_facts(|fact| network.add(&mut sums, fact));
                (sums, waste, strains)
            });
            view.buried_facts(&waste, strains, |fact| network.add(&mut sums, fact));
            (sums, waste)
        });
        let openings = view.table_facts(waste, |fact| network.add(&mut sums, fact));
        for &column in board.columns(layout).iter().filter(|column| !column.is_empty()) {
            sums.add(self.columns.recall(view.card_key(column, waste), || {
                let mut sums = Sums::default();
                view.card_facts(column, waste, |fact| network.add(&mut sums, fact));
                sums
            }));
            sums.add(self.columns.recall(view.run_key(column, &openings), || {
                let mut sums = Sums::default();
                view.run_facts(column, &openings, |fact| network.add(&mut sums, fact));
                sums
            }));
        }
        network.score(&sums, self.unseen.phase)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Step;
    use crate::hint::quick::QuickPlayer;
    use crate::hint::walk::is_open;
    use solitaire_core::{Deal, GAMES};

    #[test]
    fn remembered_sums_give_the_score_of_all_the_facts() {
        for game in GAMES.iter().filter(|game| !game.is_pure_chance()) {
            let (layout, mut board) = Layout::new(&Deal::from_seed(game, 1).start());
            board.play_safe_cards(&layout, |_| ());
            let network = trained(layout.building);
            let mut player = QuickPlayer::new(network);
            while !is_open(&layout, &board) {
                let (unseen, chosen) = (Unseen::of(&layout, &board), player.choose(&layout, &board, 20));
                for stop in player.walk.stops() {
                    let mut sums = Sums::default();
                    let facts = View { layout: &layout, board: &stop.board, unseen: &unseen }.facts();
                    facts.into_iter().for_each(|fact| network.add(&mut sums, fact.into()));
                    assert_eq!(stop.score, network.score(&sums, unseen.phase));
                }
                board = chosen.board.after(&layout, Step::Draw);
            }
        }
    }
}
