//! What the network is told about a board: a list of small facts, each with a number of its own.

use super::family::Family;
use super::greedy::Greedy;
use super::outlook::{Outlook, WAITS};
use crate::board::cards::{Face, Faces, Tally, bit, children, each, lower_in_suit, parents, rank};
use crate::board::ladders::Ladders;
use crate::board::{Board, Foundations, Layout};

/// How many stages of the game are told apart.
pub const PHASES: usize = 10;

/// A suit: the heights of its two foundations.
const SUIT_HEIGHTS: Family<2> = Family { first: 0, sizes: [14, 14] };
/// A waste card: its rank, where its twin is, how far lower cards beneath it block it.
const WASTE_CARD: Family<3> = SUIT_HEIGHTS.then([13, 5, 3]);
/// A waste card: its depth, its gap, its twin, whether it waits for the stock.
const WASTE_DEPTH: Family<4> = WASTE_CARD.then([6, 5, 3, 2]);
/// A waste card: what the card beneath is to it, its rank, its bases that are still to be had.
const WASTE_ORDER: Family<3> = WASTE_DEPTH.then([5, 4, 4]);
/// A waste card: its *load*, the columns needed for all that it and those beneath strand; its depth.
const WASTE_LOAD: Family<2> = WASTE_ORDER.then([14, 3]);
/// The greatest load, and the phase.
const PEAK_LOAD: Family<2> = WASTE_LOAD.then([15, PHASES]);
/// The load of three sets of buried cards when others may stay down as bases, and the phase.
const BRIDGED_LOAD: Family<3> = PEAK_LOAD.then([3, 13, PHASES / 2]);
/// A covered card: its rank, where its twin is, its depth.
const COVERED_CARD: Family<3> = BRIDGED_LOAD.then([13, 5, 3]);
/// A covered run: its gap, its wait for a base, its depth, whether it blocks its own suit.
const COVERED_EXIT: Family<4> = COVERED_CARD.then([5, WAITS, 3, 2]);
/// A face that can go up: its rank, its wait in the stock, where else it lies.
const WANTED_CARD: Family<3> = COVERED_EXIT.then([4, WAITS, 5]);
/// The phase, and the empty columns.
const SPACES: Family<2> = WANTED_CARD.then([PHASES, 5]);
/// A run: its head's rank, the runs that it covers, its length.
const RUN_SHAPE: Family<3> = SPACES.then([13, 4, 4]);
/// A run: its wait for a base, its base on the table, the runs that it covers, its length.
const RUN_EXIT: Family<4> = RUN_SHAPE.then([WAITS, 3, 3, 4]);
/// A run: how far the stock and the piles hold it back, its head's gap, the runs that it covers.
const RUN_RISE: Family<4> = RUN_EXIT.then([4, 3, 5, 3]);
/// A top card: its rank, its wait for a child, whether the waste has one or another top is alike.
const TOP_USE: Family<3> = RUN_RISE.then([13, WAITS, 3]);
/// A top card: its gap, where its twin is, its run's length.
const TOP_RISE: Family<3> = TOP_USE.then([5, 4, 4]);
/// How many waste cards a greedy player places, where the first goes, the empty columns left.
const WASTE_EXIT: Family<3> = TOP_RISE.then([7, 3, 3]);
/// One of the next three cards: which, where a greedy player puts it, its rank.
const NEXT_CARD: Family<3> = WASTE_EXIT.then([3, 3, 4]);
/// How many of the next ten a greedy player places, and the empty columns.
const NEXT_CARDS: Family<2> = NEXT_CARD.then([11, 3]);

/// How many facts there are.
pub const FACTS: usize = NEXT_CARDS.end();

/// For each number up to 15, how many of the limits it reaches.
const fn table<const N: usize>(limits: [usize; N]) -> [u8; 16] {
    let (mut grades, mut value, mut grade) = ([0; 16], 0, 0);
    while value < 16 {
        if grade < N && value >= limits[grade] {
            grade += 1;
        }
        grades[value] = grade as u8;
        value += 1;
    }
    grades
}

const RANK_GROUPS: [u8; 16] = table([4, 8, 12]);
const GAPS: [u8; 16] = table([1, 2, 3, 6]);
const LENGTHS: [u8; 16] = table([2, 3, 5]);
const DEPTHS: [u8; 16] = table([1, 2, 4, 7, 12]);

#[inline(always)]
fn grade(grades: &[u8; 16], value: usize) -> usize {
    grades[value.min(15)].into()
}

fn has(faces: Faces, face: Face) -> usize {
    (faces >> (face & 63) & 1) as usize
}

/// The place, from 1, of the first set that has the face; 0 if none has.
#[inline(always)]
fn first_with<const N: usize>(sets: [Faces; N], face: Face) -> usize {
    let members = (0..N).fold(0, |members, at| members | has(sets[at], face) << at);
    usize::from([0u8, 1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1][members])
}

/// The stage of the game. The last three are for an empty stock.
pub fn phase(layout: &Layout, board: &Board) -> usize {
    match board.talon.stock(layout).len() {
        0 => 7 + [8, 16].iter().filter(|&&limit| board.talon.waste_len() < limit).count(),
        stock => [4, 10, 18, 28, 40, 54].iter().filter(|&&limit| stock < limit).count(),
    }
}

/// A grade of how many cards must go up before this one can.
#[inline(always)]
fn gap(foundations: Foundations, face: Face) -> usize {
    let up = [foundations.once, foundations.twice][has(foundations.once, face)];
    let missing = lower_in_suit(face) & !up | bit(face);
    grade(&GAPS, rank(face) - rank(missing.trailing_zeros() as Face))
}

/// What the facts about the runs need to know of the cards out of reach.
#[derive(Clone, Copy, Debug, Default)]
pub struct Buried {
    waste: Faces,
    /// The faces that cannot go up before the stock is drawn: at all, 6 cards deep, 18 deep.
    held_by_stock: [Faces; 3],
    /// The faces that cannot go up before covered cards are freed, and before waste cards are.
    held_by_piles: [Faces; 2],
}

/// The facts that depend only on the foundations, the talon and the cards under the runs.
pub fn buried_facts(
    layout: &Layout,
    outlook: &Outlook,
    board: &Board,
    mut tell: impl FnMut(usize),
) -> Buried {
    let (building, foundations, stock) = (layout.building, board.foundations, outlook.beyond[0]);
    for suit in 0..4 {
        let height = |up: Faces| rank((up & lower_in_suit(56 + suit) | 1).ilog2() as Face);
        tell(SUIT_HEIGHTS.fact([height(foundations.once), height(foundations.twice)]));
    }

    let mut cards = [0; 104];
    let count = cards.iter_mut().zip(board.talon.waste(layout)).map(|(slot, face)| *slot = face).count();
    let (mut waste, mut near_top) = (Tally::default(), 0);
    for (depth, &face) in cards[..count].iter().enumerate() {
        waste.add(bit(face));
        near_top |= if depth < 3 { bit(face) } else { 0 };
    }
    let (mut beneath, mut previous) = (Tally::default(), 0);
    let mut peak = (0, beneath);
    for (depth, &face) in cards[..count].iter().enumerate().rev() {
        let twin = first_with([foundations.once, stock.once, beneath.once, waste.twice], face);
        let lower = lower_in_suit(face);
        let blocked = usize::from(lower & beneath.once != 0) + usize::from(lower & beneath.twice != 0);
        tell(WASTE_CARD.fact([rank(face) - 1, twin, blocked]));
        let late = usize::from(lower & stock.once != 0);
        tell(WASTE_DEPTH.fact([grade(&DEPTHS, depth), gap(foundations, face), [0, 1, 2, 0, 2][twin], late]));
        let bases = parents(building, bit(face));
        let lost = beneath.with(Tally { once: foundations.once, twice: foundations.twice });
        let bases_left = usize::from(bases & !lost.twice != 0)
            + usize::from(bases & !lost.once != 0)
            + usize::from(bases & lost.once == 0);
        let order = first_with([children(building, bit(face)), bases, lower, bit(face) - 1], previous);
        tell(WASTE_ORDER.fact([order, grade(&RANK_GROUPS, rank(face)), bases_left]));
        beneath.add(bit(face));
        previous = face;
        let load = Ladders::of(building, beneath.stranding()).runs();
        tell(WASTE_LOAD.fact([load, grade(&DEPTHS, depth) / 2]));
        if load >= peak.0 {
            peak = (load, beneath);
        }
    }
    tell(PEAK_LOAD.fact([peak.0, phase(layout, board)]));

    let mut covered = Tally::default();
    board.columns(layout).iter().for_each(|column| covered = covered.with(layout.covered(column.under()).0));
    for column in board.columns(layout) {
        let (mut under, mut depth) = (column.under(), 0);
        while under != 0 {
            let run = layout.uncovered(under);
            under = run.under();
            for face in each(run.run()) {
                let twin = first_with([foundations.once, stock.once, waste.once, covered.twice], face);
                tell(COVERED_CARD.fact([rank(face) - 1, twin, depth]));
            }
            let head = run.head();
            let blocked = usize::from(lower_in_suit(head) & layout.covered(under).0.once != 0);
            tell(COVERED_EXIT.fact([
                gap(foundations, run.top()),
                outlook.until_parent[usize::from(head)].into(),
                depth,
                blocked,
            ]));
            depth += 1;
        }
    }

    for (which, out_of_reach) in [peak.1, waste.with(covered), peak.1.with(covered)].into_iter().enumerate() {
        let [stranded, all] =
            [out_of_reach.stranding(), out_of_reach.rest()].map(|cards| Ladders::of(building, cards));
        tell(BRIDGED_LOAD.fact([which, stranded.runs_with(&all), phase(layout, board) / 2]));
    }

    let elsewhere =
        stock.with(waste).with(covered).with(Tally { once: foundations.once, twice: foundations.twice });
    for face in each(foundations.wanted()) {
        let place = first_with([!elsewhere.twice, near_top, covered.once, waste.once], face);
        tell(WANTED_CARD.fact([
            grade(&RANK_GROUPS, rank(face) + 1),
            outlook.until_drawn[usize::from(face)].into(),
            place,
        ]));
    }
    Buried {
        waste: waste.once,
        held_by_stock: outlook.beyond.map(|cards| cards.holds_back(foundations.once)),
        held_by_piles: [waste.with(covered).with(stock), waste]
            .map(|cards| cards.holds_back(foundations.once)),
    }
}

/// The facts about the runs, and about the cards that could join them soon.
pub fn open_facts(
    layout: &Layout,
    outlook: &Outlook,
    board: &Board,
    buried: &Buried,
    mut tell: impl FnMut(usize),
) {
    let (building, foundations) = (layout.building, board.foundations);
    let (mut tops, mut in_runs, mut spaces) = (0, 0, 0);
    for column in board.columns(layout) {
        tops |= column.top_bit();
        in_runs |= column.run();
        spaces += usize::from(column.is_empty());
    }
    tell(SPACES.fact([phase(layout, board), spaces]));

    let (fits_top, fits_run) = (children(building, tops), children(building, in_runs));
    let takes_waste = parents(building, buried.waste);
    let mut taken = Tally::default();
    for column in board.columns(layout).iter().filter(|column| !column.is_empty()) {
        let (top, head, run) = (column.top(), column.head(), column.run());
        let (length, covers) = (grade(&LENGTHS, column.cards_from(head)), layout.covered(column.under()).1);
        tell(RUN_SHAPE.fact([rank(head) - 1, covers, length]));
        let base = has(fits_top, head) + has(fits_run, head);
        tell(RUN_EXIT.fact([outlook.until_parent[usize::from(head)].into(), base, covers, length]));
        let held = |sets: &[Faces]| sets.iter().map(|&held| usize::from(held & run != 0)).sum();
        tell(RUN_RISE.fact([
            held(&buried.held_by_stock),
            held(&buried.held_by_piles),
            gap(foundations, head),
            covers,
        ]));
        let takes = children(building, column.top_bit());
        let rival = usize::from(taken.once & takes != 0);
        taken.add(takes);
        let until_child = outlook.until_child[rival][usize::from(top)].into();
        tell(TOP_USE.fact([rank(top) - 1, until_child, 2 * rival + has(takes_waste, top)]));
        let twin = first_with([foundations.once, outlook.beyond[0].once, buried.waste], top);
        tell(TOP_RISE.fact([gap(foundations, top), twin, length]));
    }

    let greedy = Greedy { wanted: foundations.wanted(), taken };
    let (mut unwinding, mut spare, mut first) = (greedy, spaces, 0);
    let mut played = 0;
    for face in board.talon.waste(layout).take(6) {
        let fate = unwinding.play(building, face);
        if played == 0 {
            first = fate;
        }
        if fate == 0 {
            if spare == 0 {
                break;
            }
            spare -= 1;
            unwinding.taken.add(children(building, bit(face)));
        }
        played += 1;
    }
    tell(WASTE_EXIT.fact([played, first, spare]));

    let (mut drawing, mut played) = (greedy, 0);
    for (place, &face) in board.talon.stock(layout).iter().take(10).enumerate() {
        let fate = drawing.play(building, face);
        played += usize::from(fate != 0);
        if place < 3 {
            tell(NEXT_CARD.fact([place, fate, grade(&RANK_GROUPS, rank(face))]));
        }
    }
    tell(NEXT_CARDS.fact([played, spaces]));
}
