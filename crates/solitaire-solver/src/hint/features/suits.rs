//! The facts that only building in suit has. There a card has one base, and the suits meet only in
//! the room that they take, so each suit is described rank by rank.

use super::families::*;
use super::{View, Waste, copies, face, whole_suit};
use crate::board::cards::{Face, Faces, Tally, bit, rank};
use crate::board::ladders::Ladders;

/// The two copies of a face are each in a run, or else in the stock, covered, in the waste or up.
/// Each place but the first has a weight, such that the sum tells both places.
const WEIGHTS: [u8; 4] = [1, 3, 7, 12];
/// Numbers those sums from 0 to 14.
const PAIRS: [u8; 25] = [0, 1, 2, 3, 4, 0, 5, 6, 7, 0, 8, 0, 9, 10, 11, 12, 0, 0, 0, 13, 0, 0, 0, 0, 14];

impl View<'_> {
    /// Tells the facts, which depend on the talon, the foundations and which runs are covered.
    pub(super) fn suit_facts(&self, waste: &Waste, covered: Tally, mut tell: impl FnMut(usize)) {
        let (up, phase) = (self.board.foundations.cards(), self.unseen.phase / 2);
        let places = [self.unseen.cards, covered, waste.cards, up];
        let pair = |face: Face| {
            let sum =
                places.iter().zip(WEIGHTS).map(|(&cards, weight)| copies(cards, face) * usize::from(weight));
            usize::from(PAIRS[sum.sum::<usize>()])
        };
        let in_runs = places.into_iter().fold(Tally::default(), Tally::with).rest();
        let [kept_down, in_runs] = [waste.heaviest.stranding(), in_runs].map(|cards| self.ladders(cards));
        for suit in 0..4 {
            let (high, low) = self.heights(suit);
            // A king has no base, like a card whose bases are both up.
            let mut bases = PAIR_CASES - 1;
            for rank in (low + 1..=13).rev() {
                let (cards, reach) =
                    (pair(face(rank, suit)), usize::from(rank > high + 2) + usize::from(rank > 9));
                tell(FACE_PLACES.fact([cards, bases, reach]));
                bases = cards;
            }
            let runs = |ladders: Ladders| Ladders([ladders.0[usize::from(suit)], 0, 0, 0]).runs();
            tell(SUIT_LOAD.fact([runs(kept_down), runs(in_runs), phase]));
            for (which, buried) in [waste.cards, covered, waste.cards.with(covered)].into_iter().enumerate() {
                let [first, second] = [buried.twice, buried.once].map(|faces| ceiling(faces, suit));
                tell(CEILING.fact([which, first / 3, second / 2, phase]));
            }
        }
    }
}

/// The rank below the lowest of these faces in a suit.
fn ceiling(faces: Faces, suit: Face) -> usize {
    rank((faces & whole_suit(suit) | bit(face(14, suit))).trailing_zeros() as Face) - 1
}
