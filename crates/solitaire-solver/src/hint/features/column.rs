//! The facts about one column. Each part has a key, which covers all that its facts depend on.

use super::families::*;
use super::{Openings, View, Waste, blocks, distance, has, holding, runs};
use crate::board::cards::{Column, Faces, bit, children, each, rank};
use crate::board::mix;

impl View<'_> {
    #[inline(always)]
    pub fn card_key(&self, column: Column, waste: &Waste) -> u64 {
        let cards = column.run() | self.layout.covered(column.under()).0.once;
        let (up, twins) = (self.board.foundations, [self.unseen.cards.once, waste.cards.once]);
        key(column, [up.once, up.twice, twins[0] & cards, twins[1] & cards])
    }

    /// Tells the facts about a column's cards on their way to the foundations.
    pub fn card_facts(&self, column: Column, waste: &Waste, mut tell: impl FnMut(usize)) {
        let mut above: Faces = 0;
        for (runs_above, run) in runs(self.layout, column).enumerate() {
            let (head, length) = (run.head(), run.cards_from(run.head()));
            tell(RUN_SHAPE.fact([rank(head) - 1, length - 1, runs_above, run.under().into()]));
            for card in each(run.run()) {
                let (high, low) = self.heights(card & 3);
                // The twin is up (0), in a column (1), in the waste (2) or in the stock (3).
                let twin = 1 + has(waste.cards.once, card) + 2 * has(self.unseen.cards.once, card);
                let twin = twin * usize::from(rank(card) > high);
                let (first, second) =
                    (distance(card, if twin == 0 { low } else { high }), distance(card, low));
                let higher_rank_above = above >> (card & !3) >= 16;
                let block = usize::from(higher_rank_above) + blocks(above, card);
                tell(COLUMN_NEED.fact([twin, first, second / 2, runs_above, block]));
            }
            above |= run.run();
        }
    }

    #[inline(always)]
    pub fn run_key(&self, column: Column, openings: &Openings) -> u64 {
        let heads = bit(column.head()) | self.layout.covered(column.under()).0.once;
        let ([now, soon, later], [once, twice]) = (openings.approaching, self.unseen.awaited);
        let [now, soon, later, once, twice, promised, playable, based] =
            [now, soon, later, once, twice, openings.promised, openings.playable, openings.based_in_waste]
                .map(|faces| faces & heads);
        let rest = 3 * self.top_fact(column, openings) + openings.spaces.min(2);
        key(column, [now, soon, later, once, twice, promised, playable, based, rest as u64])
    }

    /// Tells the facts about where a column's runs could go, and what could go on it.
    pub fn run_facts(&self, column: Column, openings: &Openings, mut tell: impl FnMut(usize)) {
        tell(self.top_fact(column, openings));
        let (mut above, mut stuck, mut longest) = (0, 0, 0);
        for run in runs(self.layout, column) {
            let (head, length) = (run.head(), run.cards_from(run.head()));
            // The run is all of its column (0), on top of others (1), at the bottom (2) or between (3).
            let place = 2 * above.min(1) + usize::from(run.under() != 0);
            let (awaited, based) = (holding(self.unseen.awaited, head), has(openings.based_in_waste, head));
            tell(RUN_BASES.fact([rank(head) - 1, place, has(openings.taken.once, head), awaited, based]));
            let near = holding(openings.approaching, head);
            tell(RUN_HOME.fact([length - 1, above, run.under().into(), near, has(openings.promised, head)]));
            (above, stuck, longest) = (above + 1, stuck + has(!openings.playable, head), longest.max(length));
        }
        tell(CLEARING.fact([above - 1, stuck, longest - 1, openings.spaces]));
    }

    #[inline(always)]
    fn top_fact(&self, column: Column, openings: &Openings) -> usize {
        let takes = children(self.layout.building, column.top_bit());
        let [alike, in_waste] =
            [openings.taken.twice, openings.waste].map(|faces| usize::from(faces & takes != 0));
        let whole = usize::from(column.under() == 0);
        TOP.fact([rank(column.top()) - 1, whole, self.unseen.among(takes), alike, in_waste])
    }
}

/// A hash of a column and some words. Each word is multiplied apart, which is quicker than mixing them in turn.
#[inline(always)]
fn key<const N: usize>(column: Column, words: [u64; N]) -> u64 {
    let mut sum = mix(column.run() | u64::from(column.under()) << 56);
    for (word, place) in words.into_iter().zip(1..) {
        // The high half of a product would be lost, so the word's own high half is folded down first.
        sum = sum.wrapping_add((word ^ word >> 32).wrapping_mul(mix(place + 16 * N as u64) | 1));
    }
    sum ^ sum >> 32
}
