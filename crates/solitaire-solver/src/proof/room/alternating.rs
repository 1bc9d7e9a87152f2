//! A lower bound on the runs in alternating colours.
//!
//! The runs hold at least the cards that cannot go up and are not covered. Any other card that is not
//! buried or up may stay down as a base.

use super::Moment;
use crate::board::cards::{Tally, bit, lower_in_suit};
use crate::board::ladders::{Ladders, kind};
use solitaire_core::Building::AlternatingColours;

#[inline(always)]
pub fn runs(moment: &Moment) -> usize {
    let ladders = |cards| Ladders::of(AlternatingColours, cards);
    let fixed = moment.buried.with(moment.lids);
    let stranded = fixed.stranding().without(moment.perhaps_covered);
    // The played card needs a place in the columns only if it surely cannot go up.
    let mut played = Ladders::default();
    let Tally { once, twice } = fixed;
    let lower = lower_in_suit(moment.card);
    if lower & twice != 0 || lower & once != 0 && moment.up.once & bit(moment.card) != 0 {
        played.add(kind(AlternatingColours, moment.card));
    }
    ladders(stranded).runs_beside(&ladders(fixed.with(moment.up).rest()), &ladders(moment.lids), &played)
}
