//! What the rest of the stock would leave in the waste, when building in suit.
//!
//! There a card has one base, so most cards that will find no place can be named long before they
//! come. A forecast goes through the stock with the runs arranged at will and no empty column. A card
//! is *doomed* if it can then neither go up nor lie on a base.

use super::grades::{Scale, has, slack};
use super::waste::{Waste, load};
use super::{DOOMED_CARD, DOOMED_CARDS, FINAL_SLACK, FINAL_SUIT};
use crate::board::cards::{Face, Faces, Tally, bit, lower_in_suit, rank};
use crate::board::{Foundations, Layout};

/// Grades a quarter of the number of cards that come first.
const DELAYS: Scale = Scale::new(&[1, 3, 7]);

/// The cards whose place no move of a run changes.
pub struct Settled<'a> {
    pub foundations: Foundations,
    pub waste: &'a Waste,
    pub stock: &'a [Face],
    pub phase: usize,
}

/// Tells the facts of one forecast, in which the cards `at_hand` serve as bases and go up freely.
#[inline(always)]
pub fn forecast_facts(
    layout: &Layout,
    now: &Settled,
    which: usize,
    at_hand: Tally,
    mut tell: impl FnMut(usize),
) {
    let (mut down, mut freed) = (at_hand, at_hand.with(now.foundations.cards()));
    let (mut waste, mut peak, mut doomed) = (now.waste.cards, now.waste.peak_loads[0].into(), 0);
    for (delay, &face) in now.stock.iter().enumerate() {
        let ladder = if has(freed.once, face) == 0 { freed.once } else { freed.twice };
        let rises = lower_in_suit(face) & !ladder == 0;
        let bases = if has(down.once, face) == 0 { down.once } else { down.twice };
        if rises || has(bases, face + 4) != 0 {
            down.add(bit(face));
            freed.add(bit(face));
        } else {
            tell(DOOMED_CARD.fact([which, rank(face) - 1, DELAYS.grade(delay / 4), has(waste.once, face)]));
            waste.add(bit(face));
            (peak, doomed) = (load(layout, waste).max(peak), doomed + 1);
        }
    }
    tell(DOOMED_CARDS.fact([which, doomed / 2, now.phase]));
    // A forecast fills no empty column, so it buries more than a player would.
    tell(FINAL_SLACK.fact([which, slack(layout, peak.saturating_sub(4)), now.phase]));
    for suit in 0..4 {
        let lowest = |faces: Faces| {
            rank((faces & lower_in_suit(14 << 2 | suit) | bit(14 << 2)).trailing_zeros() as Face)
        };
        let [first, second] = [freed.rest().twice, freed.rest().once].map(lowest);
        tell(FINAL_SUIT.fact([which, (first - 1) / 2, (second - 1) / 2, now.phase / 2]));
    }
}
