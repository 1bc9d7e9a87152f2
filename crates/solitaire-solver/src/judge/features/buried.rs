//! The facts that depend only on the foundations, the talon and the cards under the runs.

use super::forecast::{Settled, forecast_facts};
use super::grades::{FirstOf, Gaps, Scale, has, heights, slack};
use super::waste::{Waste, bridged_load, load};
use super::{
    COVERED_CARD, COVERED_EXIT, SLACK, SUIT_HEIGHTS, WANTED_CARD, WANTED_CHAIN, WASTE_CARD, WASTE_DEPTH,
    phase,
};
use crate::board::cards::{Faces, Tally, bit, each, higher_in_suit, lower_in_suit, parents, rank};
use crate::board::ladders::Ladders;
use crate::board::{Board, Layout};
use crate::judge::outlook::Outlook;
use solitaire_core::Building;

const DEPTHS: Scale = Scale::new(&[1, 2, 4, 7, 12]);
const RANK_GROUPS: Scale = Scale::new(&[3, 7, 11]);

/// What the facts about the runs need to know of the cards out of reach.
#[derive(Clone, Copy, Debug, Default)]
pub struct Buried {
    /// The part of the game, which picks the network's head.
    pub phase: usize,
    pub(super) gaps: Gaps,
    /// Whether a card's twin is up, in the stock or in the waste.
    pub(super) twins: FirstOf,
    /// The faces that a waste card builds on: any card, and one of the top three.
    pub(super) waste_bases: [Faces; 2],
    /// The faces that cannot go up before the stock is drawn: at all, 6 cards deep, 18 deep.
    pub(super) held_by_stock: [Faces; 3],
    /// The faces that cannot go up before any buried card is freed, and before a waste card is.
    pub(super) held_by_piles: [Faces; 2],
}

/// Tells the facts, and returns what the rest need.
#[inline(always)]
pub fn buried_facts(
    layout: &Layout,
    outlook: &Outlook,
    board: &Board,
    waste: &Waste,
    mut tell: impl FnMut(usize),
) -> Buried {
    let (up, stock) = (board.foundations.cards(), outlook.beyond[0]);
    let heights = [0, 1, 2, 3].map(|suit| heights(board.foundations, suit));
    for [higher, lower] in heights {
        tell(SUIT_HEIGHTS.fact([lower, higher - lower]));
    }
    let (gaps, phase) = (Gaps::new(heights), phase(layout, board));

    let twins = FirstOf::new([up.once, stock.once, waste.cards.twice]);
    let waits_for_stock = higher_in_suit(stock.once);
    for (depth, face) in board.talon.waste(layout).enumerate() {
        let gap = gaps.of(face);
        tell(WASTE_CARD.fact([rank(face) - 1, twins.place(face), gap]));
        tell(WASTE_DEPTH.fact([DEPTHS.grade(depth), gap, has(up.once, face), has(waits_for_stock, face)]));
    }

    let twins = FirstOf::new([up.once, stock.once, waste.cards.once]);
    let mut covered = Tally::default();
    for column in board.columns(layout) {
        covered = covered.with(layout.covered(column.under()).0);
        let (mut under, mut depth) = (column.under(), 0);
        while under != 0 {
            let run = layout.uncovered(under);
            under = run.under();
            for face in each(run.run()) {
                tell(COVERED_CARD.fact([rank(face) - 1, twins.place(face), depth]));
            }
            let blocked = usize::from(lower_in_suit(run.head()) & layout.covered(under).0.once != 0);
            let wait = outlook.until_parent[usize::from(run.head())].into();
            tell(COVERED_EXIT.fact([gaps.of(run.top()), wait, depth, blocked]));
            depth += 1;
        }
    }

    let talon = waste.cards.with(stock);
    let loads = [
        waste.peak_loads[0].into(),
        waste.peak_loads[1].into(),
        bridged_load(layout, waste.cards.with(covered)),
        bridged_load(layout, waste.tightest.with(covered)),
        // What must be on the table now, what must be there 18 cards on, and all that is there.
        load(layout, talon),
        load(layout, waste.cards.with(outlook.beyond[2])),
        Ladders::of(layout.building, talon.with(up).rest()).runs(),
    ];
    for (which, load) in loads.into_iter().enumerate() {
        tell(SLACK.fact([which, slack(layout, load), phase / 2]));
    }

    let near_top = board.talon.waste(layout).take(3).fold(0, |faces, face| faces | bit(face));
    let in_runs = talon.with(covered).with(up).rest();
    if layout.building == Building::InSuit {
        let now = Settled { foundations: board.foundations, waste, stock: board.talon.stock(layout), phase };
        for (which, at_hand) in [in_runs, in_runs.with(covered)].into_iter().enumerate() {
            forecast_facts(layout, &now, which, at_hand, &mut tell);
        }
    }
    let places = FirstOf::new([in_runs.once, near_top, covered.once]);
    for face in each(board.foundations.wanted()) {
        let wait = outlook.until_drawn[usize::from(face)].into();
        tell(WANTED_CARD.fact([RANK_GROUPS.grade(rank(face)), wait, places.place(face)]));
        tell(WANTED_CHAIN.fact([outlook.chain_up[usize::from(face)].into(), has(in_runs.once, face)]));
    }
    Buried {
        phase,
        gaps,
        twins,
        waste_bases: [waste.cards.once, near_top].map(|faces| parents(layout.building, faces)),
        held_by_stock: outlook.beyond.map(|cards| cards.holds_back(up.once)),
        held_by_piles: [talon.with(covered), waste.cards].map(|cards| cards.holds_back(up.once)),
    }
}
