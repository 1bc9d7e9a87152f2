//! Whether the columns could have room to play a waste card while some cards are still buried.
//!
//! Buried cards keep the higher cards of their suits from going up, and those must lie in the columns. A
//! column that still covers cards is taken, but its *lid*, the head of the run on them, is a base for free.
//! Every other run takes a column. So this tries each depth to which each column might have been dug by
//! then, and lets the runs be arranged at will. No card can become covered, since a move only builds.
//!
//! The columns are settled one at a time, and a count of too many runs cuts the search short. For that count,
//! a column that is not yet settled gives up its lid as an ordinary card, and each card under it may be
//! there or not. That never counts too many: a lid that stays takes a column, and an ordinary card at most one.

mod alternating;
mod in_suit;

use super::jam::Piles;
use crate::board::cards::{Face, Tally, bit};
use crate::board::{Cover, Layout};
use in_suit::Suits;
use solitaire_core::Building;

/// After this many counts, there is taken to be room.
const MOST_COUNTS: u64 = 4096;
/// How many counts take as long as a position of a search.
const COUNTS_PER_POSITION: u64 = 16;

/// The cards that are not simply in a run or up, at the moment when the waste's `card` is played.
#[derive(Clone, Copy)]
struct Moment {
    card: Face,
    /// In the waste, in the stock or covered. The card is among them.
    buried: Tally,
    lids: Tally,
    /// Either covered or not, whichever suits.
    perhaps_covered: Tally,
    up: Tally,
}

impl Moment {
    /// Leaves a column dug to a depth, and gives the number of columns that this takes: 1 or 0.
    #[inline(always)]
    fn leave(&mut self, layout: &Layout, under: u8) -> usize {
        if under != 0 {
            self.buried = self.buried.with(layout.covered(under).0);
            self.lids.add(bit(layout.lid(under)));
        }
        usize::from(under != 0)
    }
}

pub struct Room {
    suits: Suits,
    /// The columns that are to be settled, last first: the number of each, its depth, and the cards
    /// that are covered in those before it.
    columns: Vec<(usize, u8, Tally)>,
    /// The depths that last had room. They are tried first.
    roomy: Cover,
    /// The counts that have been made, and the one at which the present search gives up.
    counts: u64,
    last_count: u64,
}

impl Room {
    pub fn new(layout: &Layout, slots: usize) -> Room {
        let suits = Suits::new(if layout.building == Building::InSuit { slots } else { 0 });
        Room { suits, columns: Vec::new(), roomy: Cover::default(), counts: 0, last_count: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.suits.bytes()
    }

    /// The work since the last call, as the positions that would take as long.
    pub fn take_effort(&mut self) -> u64 {
        let positions = self.counts / COUNTS_PER_POSITION;
        self.counts %= COUNTS_PER_POSITION;
        positions
    }

    /// False only if the `card`, which is one of the `buried`, surely has nowhere to go.
    pub fn fits(&mut self, layout: &Layout, piles: &Piles, buried: Tally, card: Face) -> bool {
        let (lids, perhaps_covered) = Default::default();
        let mut moment = Moment { card, buried, lids, perhaps_covered, up: piles.foundations.cards() };
        // The depths that last had room most often have it again. A column's numbers fall as it is dug.
        let mut as_before = moment;
        let depths = piles.cover.iter().zip(self.roomy).map(|(&top, roomy)| top.min(roomy));
        let taken: usize = depths.map(|under| as_before.leave(layout, under)).sum();
        if taken + self.runs(layout, &as_before) <= layout.columns {
            return true;
        }
        self.columns.clear();
        for (at, &under) in piles.cover.iter().enumerate().filter(|&(_, &under)| under != 0) {
            self.columns.push((at, under, moment.perhaps_covered));
            moment.perhaps_covered = moment.perhaps_covered.with(layout.covered(under).0);
        }
        self.last_count = self.counts + MOST_COUNTS;
        self.runs(layout, &moment) <= layout.columns
            && self.settle(layout, &moment, self.columns.len(), layout.columns)
    }

    /// Whether the first `unsettled` columns can be dug so that the runs take at most `spare` columns.
    fn settle(&mut self, layout: &Layout, moment: &Moment, unsettled: usize, spare: usize) -> bool {
        let Some(next) = unsettled.checked_sub(1).filter(|_| self.counts < self.last_count) else {
            return true;
        };
        let (at, top, perhaps_covered) = self.columns[next];
        let first = self.roomy[at].min(top);
        std::iter::once(first).chain(layout.depths(top).filter(|&under| under != first)).any(|under| {
            let mut moment = Moment { perhaps_covered, ..*moment };
            let Some(spare) = spare.checked_sub(moment.leave(layout, under)) else { return false };
            let fits = self.runs(layout, &moment) <= spare && self.settle(layout, &moment, next, spare);
            if fits {
                self.roomy[at] = under;
            }
            fits
        })
    }

    /// A lower bound on the runs that lie on no lid, with one more if the card needs an empty column.
    #[inline(always)]
    fn runs(&mut self, layout: &Layout, moment: &Moment) -> usize {
        self.counts += 1;
        match layout.building {
            Building::AlternatingColours => alternating::runs(moment),
            Building::InSuit => self.suits.runs(moment),
        }
    }
}
