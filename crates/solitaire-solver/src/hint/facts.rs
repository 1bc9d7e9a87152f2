//! The kinds of fact that the network knows, and their numbers.
//!
//! No fact names a suit or a column, so what is learnt about one holds for all. Of the stock they
//! tell only how many of each face it holds.

/// Numbers the facts of one kind: every combination of a few counts, each capped at its size.
pub struct Kind<const N: usize> {
    first: usize,
    sizes: [usize; N],
}

impl<const N: usize> Kind<N> {
    const fn then<const M: usize>(&self, sizes: [usize; M]) -> Kind<M> {
        Kind { first: self.end(), sizes }
    }

    const fn end(&self) -> usize {
        let (mut count, mut at) = (1, 0);
        while at < N {
            count *= self.sizes[at];
            at += 1;
        }
        self.first + count
    }

    #[inline(always)]
    pub fn fact(&self, counts: [usize; N]) -> usize {
        self.first + (0..N).fold(0, |index, at| index * self.sizes[at] + counts[at].min(self.sizes[at] - 1))
    }
}

/// How many stages a game is split into.
pub const PHASES: usize = 8;

/// The stock's size.
pub const STOCK_SIZE: Kind<1> = Kind { first: 0, sizes: [70] };
/// The heights of a suit's two foundations.
pub const SUIT: Kind<2> = STOCK_SIZE.then([14, 14]);
/// The unseen copies of the next two cards for each of a suit's foundations.
pub const SUIT_TO_COME: Kind<4> = SUIT.then([3, 3, 3, 3]);
/// A waste card: where its twin is, how far it is from going up, its depth, a higher card of its suit on it.
pub const WASTE_NEED: Kind<4> = SUIT_TO_COME.then([5, 6, 7, 2]);
/// A waste card: its rank, its depth, unseen bases for it, a base for it higher in the waste.
pub const WASTE_RANK: Kind<4> = WASTE_NEED.then([13, 4, 3, 2]);

/// A column's card: where its twin is, how far it is from each foundation, runs on it, higher cards on it.
pub const COLUMN_NEED: Kind<5> = WASTE_RANK.then([3, 6, 3, 4, 3]);
/// A run: its head's rank, its length, runs on it, whether it lies on others.
pub const RUN_SHAPE: Kind<4> = COLUMN_NEED.then([13, 6, 3, 2]);

/// The game's columns, the empty ones, the phase.
pub const SPACES: Kind<3> = RUN_SHAPE.then([4, 5, PHASES]);
/// A top card: its rank, whether its column is one run, unseen cards that it takes, another top like it.
pub const TOP: Kind<4> = SPACES.then([13, 2, 5, 2]);
/// A run on other cards: its head's rank, runs on it, a top that takes it, unseen bases for it.
pub const LOOSE_RUN: Kind<4> = TOP.then([13, 3, 2, 3]);
/// Any run: its length, runs on it, whether it lies on others, how near a top is to taking it, a handy base.
pub const RUN_HOME: Kind<5> = LOOSE_RUN.then([4, 3, 2, 4, 2]);
/// A column: its runs, those with nowhere to go, its longest run, empty columns.
pub const CLEARING: Kind<4> = RUN_HOME.then([4, 4, 5, 3]);
/// A card near the top of the waste: its depth, how near a top is to taking it, whether that top's
/// column is one run, a handy base, empty columns.
pub const WASTE_HOME: Kind<5> = CLEARING.then([6, 4, 2, 2, 3]);
/// The waste's faces that a top takes, and those that a column of one run takes.
pub const WASTE_FIT: Kind<2> = WASTE_HOME.then([7, 6]);
/// The twelfths of the stock that could be played at once, and the phase.
pub const STOCK_FIT: Kind<2> = WASTE_FIT.then([10, PHASES]);
/// A suit: how far each foundation could rise on handy cards, and what stops the higher.
pub const CLIMB: Kind<3> = STOCK_FIT.then([5, 5, 5]);

/// How many facts there are.
pub const FACTS: usize = CLIMB.end();

/// The sizes of each kind's counts, in the order in which facts are numbered.
#[cfg(feature = "fit")]
#[rustfmt::skip]
pub const KINDS: [&[usize]; 16] = [
    &STOCK_SIZE.sizes, &SUIT.sizes, &SUIT_TO_COME.sizes, &WASTE_NEED.sizes, &WASTE_RANK.sizes,
    &COLUMN_NEED.sizes, &RUN_SHAPE.sizes, &SPACES.sizes, &TOP.sizes, &LOOSE_RUN.sizes, &RUN_HOME.sizes,
    &CLEARING.sizes, &WASTE_HOME.sizes, &WASTE_FIT.sizes, &STOCK_FIT.sizes, &CLIMB.sizes,
];
