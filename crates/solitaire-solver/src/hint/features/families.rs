//! The families of facts that the hints' network knows.
//!
//! No fact names a suit or a column, so what is learnt about one holds for all. Of the stock they
//! tell only how many of each face it holds. A *load* is the fewest columns that could hold some cards.

use crate::network::{Family, Shape};
use solitaire_core::Building;

/// How many stages a game is split into. Each has its own head.
pub const PHASES: usize = 8;

/// The stock's size.
pub const STOCK_SIZE: Family<1> = Family { first: 0, sizes: [70] };
/// Half the waste's size, and the phase.
pub const WASTE_SIZE: Family<2> = STOCK_SIZE.then([18, PHASES]);
/// The heights of a suit's two foundations.
pub const SUIT: Family<2> = WASTE_SIZE.then([14, 14]);
/// The unseen copies of the next two cards for each of a suit's foundations.
pub const SUIT_TO_COME: Family<4> = SUIT.then([3, 3, 3, 3]);
/// A waste card: where its twin is, how far it is from going up, its depth, a higher card of its suit on it.
pub const WASTE_NEED: Family<4> = SUIT_TO_COME.then([5, 6, 7, 2]);
/// A waste card: its rank, its depth, unseen bases for it, a base for it higher in the waste.
pub const WASTE_RANK: Family<4> = WASTE_NEED.then([13, 4, 3, 2]);
/// A waste card: what the card beneath is to it, lower cards of its suit beneath, bases still to be had, its rank.
pub const WASTE_ORDER: Family<4> = WASTE_RANK.then([4, 3, 4, 4]);
/// A waste card: the load of all that it and those beneath keep from going up, its depth, the phase.
pub const WASTE_LOAD: Family<3> = WASTE_ORDER.then([13, 3, PHASES / 2]);
/// The greatest such load, the load of the columns' cards, or that with the waste's too; the phase.
pub const LOAD: Family<3> = WASTE_LOAD.then([3, 16, PHASES / 2]);
/// The cards that build alike: by how many they outnumber their bases in the columns, how many are
/// in the waste and the stock, their rank.
pub const SUPPLY: Family<4> = LOAD.then([5, 3, 4, 4]);

/// One of three sets of buried cards: the load of what it keeps down if other cards may serve as bases, the phase.
pub const BURIED_LOAD: Family<3> = SUPPLY.then([3, 13, PHASES / 2]);

/// A column's card: where its twin is, how far it is from each foundation, runs on it, higher cards on it.
pub const COLUMN_NEED: Family<5> = BURIED_LOAD.then([4, 6, 3, 4, 3]);
/// A run: its head's rank, its length, runs on it, whether it lies on others.
pub const RUN_SHAPE: Family<4> = COLUMN_NEED.then([13, 6, 3, 2]);

/// A top card: its rank, whether its column is one run, unseen cards that it takes, another top like it,
/// a waste card that it takes.
pub const TOP: Family<5> = RUN_SHAPE.then([13, 2, 4, 2, 2]);
/// A run: its head's rank, its place in its column, a top that takes it, unseen bases, a base in the waste.
pub const RUN_BASES: Family<5> = TOP.then([13, 4, 2, 3, 2]);
/// A run: its length, runs on it, whether it lies on others, how near a top is to taking it, a handy base.
pub const RUN_HOME: Family<5> = RUN_BASES.then([4, 3, 2, 4, 2]);
/// A column: its runs, those with nowhere to go, its longest run, empty columns.
pub const CLEARING: Family<4> = RUN_HOME.then([4, 4, 5, 3]);

/// The game's columns, the empty ones, the phase.
pub const SPACES: Family<3> = CLEARING.then([4, 5, PHASES]);
/// A card near the top of the waste: its depth, how near a top is to taking it, whether that top's
/// column is one run, a handy base, empty columns.
pub const WASTE_HOME: Family<5> = SPACES.then([5, 4, 2, 2, 3]);
/// A card near the top of the waste: its depth, the empty columns that playing down to it would
/// leave or lack, where it would go.
pub const WASTE_COST: Family<3> = WASTE_HOME.then([7, 6, 3]);
/// The waste's faces that a top takes, and those that a column of one run takes.
pub const WASTE_FIT: Family<2> = WASTE_COST.then([7, 6]);
/// The twelfths of the stock that could be played at once, and the phase.
pub const STOCK_FIT: Family<2> = WASTE_FIT.then([10, PHASES]);
/// A suit: how far each foundation could rise on handy cards, and what stops the higher.
pub const CLIMB: Family<3> = STOCK_FIT.then([5, 5, 5]);

/// How many ways the two copies of a face can lie.
pub const PAIR_CASES: usize = 15;

/// In suit, a face: where its copies are, where its bases are, how far it is from going up.
pub const FACE_PLACES: Family<3> = CLIMB.then([PAIR_CASES, PAIR_CASES, 3]);
/// In suit, a suit: its share of the waste's greatest load, the load of its runs, the phase.
pub const SUIT_LOAD: Family<3> = FACE_PLACES.then([6, 6, PHASES / 2]);
/// In suit, a suit and one of three sets of buried cards: how high each foundation can rise without them, the phase.
pub const CEILING: Family<4> = SUIT_LOAD.then([3, 5, 7, PHASES / 2]);
/// In suit, the [pinch](super::pinch): the columns that it leaves, what undug columns save, the phase.
pub const PINCH: Family<3> = CEILING.then([PINCH_SLACKS, 5, PHASES]);
/// In suit, the pinch: the columns that it leaves, half its depth in the waste, the undug columns.
pub const PINCH_DEPTH: Family<3> = PINCH.then([PINCH_SLACKS, 6, 5]);
/// In suit, the pinch: the columns that it leaves, half the runs to uncover before it, the phase.
pub const PINCH_DIGGING: Family<3> = PINCH_DEPTH.then([PINCH_SLACKS, 8, PHASES / 2]);
const PINCH_SLACKS: usize = 10;

#[rustfmt::skip]
const FAMILIES: &[&[usize]] = &[
    &STOCK_SIZE.sizes, &WASTE_SIZE.sizes, &SUIT.sizes, &SUIT_TO_COME.sizes, &WASTE_NEED.sizes,
    &WASTE_RANK.sizes, &WASTE_ORDER.sizes, &WASTE_LOAD.sizes, &LOAD.sizes, &SUPPLY.sizes,
    &BURIED_LOAD.sizes, &COLUMN_NEED.sizes, &RUN_SHAPE.sizes, &TOP.sizes, &RUN_BASES.sizes,
    &RUN_HOME.sizes, &CLEARING.sizes, &SPACES.sizes, &WASTE_HOME.sizes, &WASTE_COST.sizes,
    &WASTE_FIT.sizes, &STOCK_FIT.sizes, &CLIMB.sizes,
    &FACE_PLACES.sizes, &SUIT_LOAD.sizes, &CEILING.sizes, &PINCH.sizes, &PINCH_DEPTH.sizes, &PINCH_DIGGING.sizes,
];
/// How many families, at the end of the list, are for building in suit alone.
const ONLY_IN_SUIT: usize = 6;

/// What the network for a way of building is told.
pub fn shape(building: Building) -> Shape {
    let unused = if building == Building::InSuit { 0 } else { ONLY_IN_SUIT };
    Shape { families: &FAMILIES[..FAMILIES.len() - unused], heads: PHASES }
}
