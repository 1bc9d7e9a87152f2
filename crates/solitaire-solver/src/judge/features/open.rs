//! The facts about the runs, and about the cards that could join them soon.

use super::buried::Buried;
use super::grades::{FirstOf, Scale, has};
use super::greedy::{Greedy, NO_PLACE};
use super::{
    NEXT_CARD, NEXT_CARDS, NEXT_RUN, RUN_EXIT, RUN_RISE, RUN_SHAPE, SPACES, TOP_RISE, TOP_USE, WASTE_EXIT,
};
use crate::board::cards::{Faces, bit, children, parents, rank};
use crate::board::{Board, Layout};
use crate::judge::outlook::Outlook;

const LENGTHS: Scale = Scale::new(&[2, 3, 5]);

/// Tells the facts.
#[inline(always)]
pub fn open_facts(
    layout: &Layout,
    outlook: &Outlook,
    board: &Board,
    buried: &Buried,
    mut tell: impl FnMut(usize),
) {
    let (building, wanted) = (layout.building, board.foundations.wanted());
    let (mut tops, mut heads, mut in_runs, mut spaces) = (0, 0, 0, 0);
    for column in board.columns(layout) {
        tops |= column.top_bit();
        heads |= bit(column.head());
        in_runs |= column.run();
        spaces += usize::from(column.is_empty());
    }
    tell(SPACES.fact([buried.phase, spaces]));

    let (fits_top, fits_run) = (children(building, tops), children(building, in_runs));
    let uses = FirstOf::new([wanted, parents(building, heads), buried.waste_bases[1]]);
    let mut greedy = Greedy::new(layout, wanted);
    for column in board.columns(layout).iter().filter(|column| !column.is_empty()) {
        let (top, head, run) = (column.top(), column.head(), column.run());
        let (cards, covers) = (column.cards_from(head), layout.covered(column.under()).1);
        let length = LENGTHS.grade(cards);
        tell(RUN_SHAPE.fact([rank(head) - 1, covers, length]));
        // A base is in some run, is on top of it, and is within reach of a run this long.
        let base = has(fits_run, head) + (has(fits_top, head) << usize::from(cards <= 1 << spaces));
        tell(RUN_EXIT.fact([outlook.until_parent[usize::from(head)].into(), base, covers, length]));
        let held = |sets: &[Faces]| sets.iter().map(|&held| usize::from(held & run != 0)).sum();
        let (by_stock, by_piles) = (held(&buried.held_by_stock), held(&buried.held_by_piles));
        tell(RUN_RISE.fact([by_stock, by_piles, buried.gaps.of(head), covers]));
        if covers > 0 {
            let next = layout.uncovered(column.under());
            let its_base = has(fits_run, next.head()) + has(fits_top, next.head());
            tell(NEXT_RUN.fact([base, its_base, uses.place(next.top()), covers - 1]));
        }

        let alike = usize::from(greedy.add_top(top));
        tell(TOP_USE.fact([rank(top) - 1, outlook.chain_down[alike][usize::from(top)].into(), alike]));
        let child = has(buried.waste_bases[0], top) + has(buried.waste_bases[1], top);
        tell(TOP_RISE.fact([buried.gaps.of(top), buried.twins.place(top), length, child]));
    }

    let (mut unwinding, mut spare, mut first, mut played) = (greedy, spaces, NO_PLACE, 0);
    for face in board.talon.waste(layout).take(6) {
        let place = unwinding.play(face);
        if played == 0 {
            first = place;
        }
        if place == NO_PLACE {
            if spare == 0 {
                break;
            }
            spare -= 1;
            unwinding.add_top(face);
        }
        played += 1;
    }
    tell(WASTE_EXIT.fact([played, first, spare]));

    let mut played = 0;
    for (turn, &face) in board.talon.stock(layout).iter().take(10).enumerate() {
        let place = greedy.play(face);
        played += usize::from(place != NO_PLACE);
        if turn < 3 {
            tell(NEXT_CARD.fact([turn, place, rank(face) / 2]));
        }
    }
    tell(NEXT_CARDS.fact([played, spaces]));
}
