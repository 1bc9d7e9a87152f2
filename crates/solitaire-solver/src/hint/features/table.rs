//! The facts that relate the piles to one another.

use super::families::*;
use super::{View, Waste, copies, count, face, has, holding, whole_suit};
use crate::board::cards::{Face, Faces, Tally, alike, bit, children, rank};

/// The faces that have somewhere to go, now or soon.
pub struct Openings {
    /// The faces that one top takes, and two.
    pub(super) taken: Tally,
    /// The faces that a top takes with at most no, one and two cards between.
    pub(super) approaching: [Faces; 3],
    /// The faces that have a base at or near a top.
    pub(super) promised: Faces,
    /// The faces that a top or a foundation takes.
    pub(super) playable: Faces,
    /// The waste's faces, and the faces that have a base there.
    pub(super) waste: Faces,
    pub(super) based_in_waste: Faces,
    pub(super) spaces: usize,
}

impl View<'_> {
    /// Tells the facts that nearly every step changes.
    #[inline(always)]
    pub fn table_facts(&self, waste: &Waste, mut tell: impl FnMut(usize)) -> Openings {
        let View { layout, board, unseen } = self;
        let children = |bases: Faces| children(layout.building, bases);
        let (mut taken, mut whole_tops, mut spaces) = (Tally::default(), 0, 0);
        // Handy cards are among the top three of the waste or a run, or next under a short run.
        let mut handy = waste.top[..3].iter().fold(0, |handy, &card| handy | bit(card)) & waste.cards.once;
        for column in board.columns(layout) {
            taken.add(children(column.top_bit()));
            whole_tops |= if column.under() == 0 { column.top_bit() } else { 0 };
            spaces += usize::from(column.is_empty());
            let near = column.run() & (column.top_bit() << 10).wrapping_sub(1);
            handy |= near | if near == column.run() { layout.uncovered(column.under()).top_bit() } else { 0 };
        }
        let (settleable, soon) = (children(whole_tops), taken.once | children(taken.once));
        let openings = Openings {
            taken,
            approaching: [taken.once, soon, soon | children(soon)],
            promised: children(handy),
            playable: taken.once | board.foundations.wanted(),
            waste: waste.cards.once,
            based_in_waste: children(waste.cards.once),
            spaces,
        };

        tell(SPACES.fact([layout.columns.saturating_sub(9), spaces, unseen.phase]));
        tell(WASTE_FIT.fact([count(openings.waste & taken.once), count(openings.waste & settleable)]));
        tell(STOCK_FIT.fact([12 * unseen.among(openings.playable) / unseen.size.max(1), unseen.phase]));
        for (depth, &card) in waste.top[..5].iter().take_while(|&&card| card != 0).enumerate() {
            let near = holding(openings.approaching, card);
            tell(WASTE_HOME.fact([depth, near, has(settleable, card), has(openings.promised, card), spaces]));
        }
        self.digging_facts(waste, &openings, &mut tell);
        (0..4).for_each(|suit| tell(self.climb(suit, handy, openings.waste)));
        openings
    }

    /// Plays down through the waste: each card goes up, or else on a top, or else in an empty column.
    #[inline(always)]
    fn digging_facts(&self, waste: &Waste, openings: &Openings, mut tell: impl FnMut(usize)) {
        /// Digging stops when this many empty columns are lacking.
        const MOST_LACKING: usize = 3;
        let building = self.layout.building;
        let (mut wanted, mut taken) = (self.board.foundations.wanted(), openings.taken);
        let mut room = openings.spaces + MOST_LACKING;
        for (depth, &card) in waste.top.iter().take_while(|&&card| card != 0).enumerate() {
            let (up, down) = (wanted & bit(card), !wanted & bit(card));
            let built = taken.once & down;
            wanted = wanted ^ up | up << 4;
            taken.remove(alike(building, built));
            taken.add(children(building, down));
            room -= usize::from(up | built == 0);
            tell(WASTE_COST.fact([depth, room, 2 * usize::from(up != 0) + usize::from(built != 0)]));
            if room == 0 {
                break;
            }
        }
    }

    #[inline(always)]
    fn climb(&self, suit: Face, handy: Faces, waste: Faces) -> usize {
        let (high, low) = self.heights(suit);
        let reach = |height: usize, cards: Faces| {
            let missing = !cards & whole_suit(suit) | bit(face(14, suit));
            (missing >> face(height + 1, suit)).trailing_zeros() as usize / 4
        };
        let first = reach(high, handy);
        let next = face(high + first + 1, suit);
        // The next card is under others in the columns (0) or the waste (1), to come (2, 3), or none (4).
        let stop = match copies(self.unseen.cards, next) {
            _ if rank(next) > 13 => 4,
            0 => has(waste, next),
            unseen => 1 + unseen,
        };
        CLIMB.fact([first, reach(low, handy & self.board.foundations.once), stop])
    }
}
