//! What the network is told about a board: a list of small facts, each with a number of its own.
//!
//! The facts come in three groups, so that the judge can remember those that seldom change: what
//! depends on the [`waste`] alone, what depends on all the [`buried`] cards, and the [`open`] rest.
//!
//! A card's *gap* is how many cards must go up before it can. A *wait* is how many cards must be
//! drawn before some card comes. The *load* of some buried cards is how many columns it takes to hold
//! the cards that cannot go up before them, and their *slack* is how many columns that leaves.

mod buried;
mod forecast;
mod grades;
mod greedy;
mod open;
mod waste;

pub use buried::{Buried, buried_facts};
pub use open::open_facts;
pub use waste::{Waste, waste_facts};

use super::outlook::{CHAINS, WAITS};
use crate::board::{Board, Layout};
use crate::network::{Family, Shape};
use grades::{GAPS, SLACKS};
use solitaire_core::Building;

/// How many parts of the game are told apart. Each has its own head in the network.
const PHASES: usize = 10;

/// A waste card: its rank, how many foundations of its suit are blocked beneath it, whether its twin is beneath.
const WASTE_BLOCK: Family<3> = Family { first: 0, sizes: [13, 3, 2] };
/// A waste card: its rank, what the card beneath is to it, how many of its bases are beneath.
const WASTE_ORDER: Family<3> = WASTE_BLOCK.then([13, 5, 3]);
/// A waste card: the slack of it and those beneath, their number, whether it lowers or raises their load.
const WASTE_SLACK: Family<3> = WASTE_ORDER.then([SLACKS, 4, 3]);
/// The same, when other cards may stay down as bases.
const WASTE_BRIDGED_SLACK: Family<3> = WASTE_SLACK.then([SLACKS, 4, 3]);

/// A suit: the height of its lower foundation, and the other's lead.
const SUIT_HEIGHTS: Family<2> = WASTE_BRIDGED_SLACK.then([14, 9]);
/// A waste card: its rank, where its twin is, its gap.
const WASTE_CARD: Family<3> = SUIT_HEIGHTS.then([13, 4, GAPS]);
/// A waste card: its depth, its gap, whether its twin is up, whether it waits for the stock.
const WASTE_DEPTH: Family<4> = WASTE_CARD.then([6, GAPS, 2, 2]);
/// One of seven sets of cards, its slack, and the phase.
const SLACK: Family<3> = WASTE_DEPTH.then([7, SLACKS, PHASES / 2]);
/// A covered card: its rank, where its twin is, its depth.
const COVERED_CARD: Family<3> = SLACK.then([13, 4, 3]);
/// A covered run: its gap, its wait for a base, its depth, whether it blocks its own suit.
const COVERED_EXIT: Family<4> = COVERED_CARD.then([GAPS, WAITS, 3, 2]);
/// A face that can go up: its rank, its wait, where else it lies.
const WANTED_CARD: Family<3> = COVERED_EXIT.then([4, WAITS, 4]);
/// A face that can go up: the chain that the stock would play up after it, whether it is on the table.
const WANTED_CHAIN: Family<2> = WANTED_CARD.then([CHAINS, 2]);

/// The phase, and the empty columns.
const SPACES: Family<2> = WANTED_CHAIN.then([PHASES, 5]);
/// A run: its head's rank, the runs that it covers, its length.
const RUN_SHAPE: Family<3> = SPACES.then([13, 4, 4]);
/// A run: its wait for a base, how near it is to a base on the table, the runs that it covers, its length.
const RUN_EXIT: Family<4> = RUN_SHAPE.then([WAITS, 4, 3, 4]);
/// A run: how far the stock and the piles hold it back, its head's gap, whether it covers a run.
const RUN_RISE: Family<4> = RUN_EXIT.then([4, 3, GAPS, 2]);
/// A covered run that is next to come free: how near the run on it and it itself are to a base, what
/// its top card is good for, whether it is the last.
const NEXT_RUN: Family<4> = RUN_RISE.then([4, 3, 4, 2]);
/// A top card: its rank, the chain that the stock would build on it, whether another top is alike.
const TOP_USE: Family<3> = NEXT_RUN.then([13, CHAINS, 2]);
/// A top card: its gap, where its twin is, its run's length, how near a child of it lies in the waste.
const TOP_RISE: Family<4> = TOP_USE.then([GAPS, 4, 3, 3]);
/// How many waste cards a greedy player places, where the first goes, the empty columns left.
const WASTE_EXIT: Family<3> = TOP_RISE.then([7, 3, 3]);
/// One of the next three cards: which, where a greedy player puts it, its rank.
const NEXT_CARD: Family<3> = WASTE_EXIT.then([3, 3, 7]);
/// How many of the next ten a greedy player places, and the empty columns.
const NEXT_CARDS: Family<2> = NEXT_CARD.then([11, 3]);

/// In suit, one of two [`forecast`]s and a card that it dooms: its rank, its delay, whether its twin is buried.
const DOOMED_CARD: Family<4> = NEXT_CARDS.then([2, 13, 4, 2]);
/// A forecast: half the number of cards that it dooms, and the phase.
const DOOMED_CARDS: Family<3> = DOOMED_CARD.then([2, 16, PHASES]);
/// A forecast: the least slack of the waste that it ends with, and the phase.
const FINAL_SLACK: Family<3> = DOOMED_CARDS.then([2, SLACKS + 4, PHASES]);
/// A forecast and a suit: how high each foundation could then rise, and the phase.
const FINAL_SUIT: Family<4> = FINAL_SLACK.then([2, 7, 7, PHASES / 2]);

/// Every family, in the order of their numbers.
#[rustfmt::skip]
const FAMILIES: &[&[usize]] = &[
    &WASTE_BLOCK.sizes, &WASTE_ORDER.sizes, &WASTE_SLACK.sizes, &WASTE_BRIDGED_SLACK.sizes,
    &SUIT_HEIGHTS.sizes, &WASTE_CARD.sizes, &WASTE_DEPTH.sizes, &SLACK.sizes, &COVERED_CARD.sizes,
    &COVERED_EXIT.sizes, &WANTED_CARD.sizes, &WANTED_CHAIN.sizes, &SPACES.sizes, &RUN_SHAPE.sizes,
    &RUN_EXIT.sizes, &RUN_RISE.sizes, &NEXT_RUN.sizes, &TOP_USE.sizes, &TOP_RISE.sizes, &WASTE_EXIT.sizes,
    &NEXT_CARD.sizes, &NEXT_CARDS.sizes,
    &DOOMED_CARD.sizes, &DOOMED_CARDS.sizes, &FINAL_SLACK.sizes, &FINAL_SUIT.sizes,
];
/// How many families, at the end of the list, are for building in suit alone.
const ONLY_IN_SUIT: usize = 4;

/// What the network for a way of building is told.
pub fn shape(building: Building) -> Shape {
    let unused = if building == Building::InSuit { 0 } else { ONLY_IN_SUIT };
    Shape { families: &FAMILIES[..FAMILIES.len() - unused], heads: PHASES }
}

/// The part of the game that a board is in. The last three are for an empty stock.
fn phase(layout: &Layout, board: &Board) -> usize {
    match board.talon.stock(layout).len() {
        0 => 7 + [8, 16].iter().filter(|&&limit| board.talon.waste_len() < limit).count(),
        stock => [4, 10, 18, 28, 40, 54].iter().filter(|&&limit| stock < limit).count(),
    }
}

#[test]
fn the_shape_lists_every_family() {
    assert_eq!(shape(Building::AlternatingColours).facts(), NEXT_CARDS.end());
    assert_eq!(shape(Building::InSuit).facts(), FINAL_SUIT.end());
}
