//! Cards counted by kind, to tell how many columns they need however they are arranged.
//!
//! Cards that build alike are of one *kind*: the red sevens, or in suit the sevens of hearts. The
//! kinds that build on one another make a *ladder*, from an ace to a king. There are two ladders in
//! alternating colours, and four in suit.

use super::cards::{Face, Faces, Tally, rank};
use solitaire_core::Building;

const ONES: u64 = 0x1111_1111_1111_1111;
const ODD_RANKS: u64 = 0xf0f0_f0f0_f0f0_f0f0;

/// A number for a kind, such that its parent kind is one more and its child kind one less.
pub type Kind = usize;

pub fn kind(building: Building, face: Face) -> Kind {
    let ladder = match building {
        Building::AlternatingColours => (face ^ face >> 2) & 1,
        Building::InSuit => face & 3,
    };
    usize::from(ladder) * 16 + rank(face)
}

/// A count for each kind: a word for each ladder, and four bits for each rank.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ladders(pub [u64; 4]);

impl Ladders {
    #[inline(always)]
    pub fn of(building: Building, cards: Tally) -> Ladders {
        let of_suit = |faces: Faces, suit: u32| faces >> suit & ONES;
        let suits = [0, 1, 2, 3].map(|suit| of_suit(cards.once, suit) + of_suit(cards.twice, suit));
        match building {
            Building::InSuit => Ladders(suits),
            Building::AlternatingColours => {
                let (black, red) = (suits[0] + suits[2], suits[1] + suits[3]);
                let crossed = (black ^ red) & ODD_RANKS;
                Ladders([black ^ crossed, red ^ crossed, 0, 0])
            }
        }
    }

    pub fn get(&self, kind: Kind) -> u64 {
        self.0[kind / 16 % 4] >> (kind % 16 * 4) & 15
    }

    pub fn add(&mut self, kind: Kind) {
        self.0[kind / 16 % 4] += 1 << (kind % 16 * 4);
    }

    pub fn remove(&mut self, kind: Kind) {
        self.0[kind / 16 % 4] -= 1 << (kind % 16 * 4);
    }

    /// The fewest columns that hold these cards: each card in excess of its parents needs one.
    #[inline(always)]
    pub fn runs(&self) -> usize {
        self.runs_on(self)
    }

    /// How many of these cards find no base among some others.
    #[inline(always)]
    pub fn runs_on(&self, bases: &Ladders) -> usize {
        total(self.0.iter().zip(bases.0).map(|(&counts, bases)| excess(counts, bases >> 4)).sum())
    }

    /// The fewest columns that hold these cards, when any more out of `all` may join them to serve
    /// as bases.
    ///
    /// From the kings down, it is best to add just the cards that have a base to spare: a card that
    /// took a column of its own would save at most one.
    pub fn runs_with(&self, all: &Ladders) -> usize {
        self.runs_beside(all, &Ladders::default(), &Ladders::default())
    }

    /// The same, beside some `bases` that need no place, and some `tops` that need one but are no base.
    #[inline(always)]
    pub fn runs_beside(&self, all: &Ladders, bases: &Ladders, tops: &Ladders) -> usize {
        let heads = (0..4).filter(|&ladder| self.0[ladder] | tops.0[ladder] != 0).map(|ladder| {
            let mut counts = self.0[ladder];
            loop {
                let seats = (counts + bases.0[ladder]) >> 4;
                let spare = excess(seats, tops.0[ladder]);
                let added = excess(spare - excess(spare, all.0[ladder]), counts);
                if added == 0 {
                    return excess(counts + tops.0[ladder], seats);
                }
                counts += added;
            }
        });
        total(heads.sum())
    }
}

fn total(counts: u64) -> usize {
    let pairs = (counts & !ODD_RANKS) + (counts >> 4 & !ODD_RANKS);
    (pairs.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
}

/// By how much each count, at most 7, exceeds its counterpart.
#[inline(always)]
fn excess(counts: u64, others: u64) -> u64 {
    let differences = (counts | (8 * ONES)) - others;
    let signs = differences & (8 * ONES);
    differences & (signs - (signs >> 3))
}
