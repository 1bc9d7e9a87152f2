//! The facts that depend on the waste alone. Each card's depend only on the cards beneath it, so a
//! waste has the facts of the waste under its top card, and four more.

use super::grades::{FirstOf, Scale, has, slack};
use super::{WASTE_BLOCK, WASTE_BRIDGED_SLACK, WASTE_ORDER, WASTE_SLACK};
use crate::board::Layout;
use crate::board::cards::{Face, Tally, bit, children, lower_in_suit, parents, rank};
use crate::board::ladders::Ladders;

/// Grades a count of pairs of cards.
const HEIGHTS: Scale = Scale::new(&[3, 6, 11]);

/// What later facts need to know of a waste.
#[derive(Clone, Copy, Debug, Default)]
pub struct Waste {
    pub(super) cards: Tally,
    /// The cards that are left at the tightest point of playing it out.
    pub(super) tightest: Tally,
    top: Face,
    height: u8,
    /// Its load and its bridged load, and the greatest that they are while it is played out.
    loads: [u8; 2],
    pub(super) peak_loads: [u8; 2],
}

/// The columns that it takes to hold what cannot go up before some buried cards.
#[inline(always)]
pub fn load(layout: &Layout, buried: Tally) -> usize {
    Ladders::of(layout.building, buried.stranding()).runs()
}

/// The [`load`] when any other card may stay down as a base.
pub fn bridged_load(layout: &Layout, buried: Tally) -> usize {
    Ladders::of(layout.building, buried.stranding()).runs_with(&Ladders::of(layout.building, buried.rest()))
}

/// Tells the facts of a card that lies on `beneath`, and returns the waste that they make.
pub fn waste_facts(layout: &Layout, beneath: &Waste, face: Face, mut tell: impl FnMut(usize)) -> Waste {
    let (below, lower, bases) = (beneath.cards, lower_in_suit(face), parents(layout.building, bit(face)));
    let blocked = usize::from(lower & below.once != 0) + usize::from(lower & below.twice != 0);
    tell(WASTE_BLOCK.fact([rank(face) - 1, blocked, has(below.once, face)]));
    let order = match FirstOf::new([children(layout.building, bit(face)), bases, lower]).place(beneath.top) {
        0 if beneath.top < face => 4,
        place => place,
    };
    let bases_below = (bases & below.once).count_ones() + (bases & below.twice).count_ones();
    tell(WASTE_ORDER.fact([rank(face) - 1, order, bases_below as usize]));

    let mut waste = Waste { top: face, height: beneath.height + 1, ..*beneath };
    waste.cards.add(bit(face));
    let loads = [load(layout, waste.cards), bridged_load(layout, waste.cards)];
    for (which, family) in [WASTE_SLACK, WASTE_BRIDGED_SLACK].iter().enumerate() {
        let change = (loads[which] + 1).saturating_sub(beneath.loads[which].into());
        tell(family.fact([
            slack(layout, loads[which]),
            HEIGHTS.grade(usize::from(waste.height / 2)),
            change,
        ]));
        waste.loads[which] = loads[which] as u8;
        waste.peak_loads[which] = waste.peak_loads[which].max(waste.loads[which]);
    }
    if waste.loads[0] == waste.peak_loads[0] {
        waste.tightest = waste.cards;
    }
    waste
}
