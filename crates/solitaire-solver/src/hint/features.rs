//! What the network is told about a board: a list of facts, each one a small number.
//!
//! No fact names a suit or a column, so what is learnt about one holds for all. Of the stock they
//! tell only how many of each face it holds.

use crate::board::cards::{Column, Face, Faces, bit, children, each, lower_in_suit, other_suit, rank};
use crate::board::{Board, Layout};
use solitaire_core::Building;

/// Numbers the facts of one kind: every combination of a few counts, each capped at its size.
struct Kind<const N: usize> {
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
    fn fact(&self, counts: [usize; N]) -> u16 {
        let index = (0..N).fold(0, |index, at| index * self.sizes[at] + counts[at].min(self.sizes[at] - 1));
        (self.first + index) as u16
    }
}

/// Columns in the game, empty columns, phase.
const SPACES: Kind<3> = Kind { first: 0, sizes: [4, 5, PHASES] };
/// The stock's size.
const STOCK_SIZE: Kind<1> = SPACES.then([70]);
/// The heights of a suit's two foundations.
const SUIT: Kind<2> = STOCK_SIZE.then([14, 14]);
/// For a suit: how far each foundation could rise on cards near a top, and what stops the higher.
const CLIMB: Kind<3> = SUIT.then([5, 5, 4]);
/// A column that is one run: its head's rank, its length.
const WHOLE_RUN: Kind<2> = CLIMB.then([13, 8]);
/// A run on other cards: its head's rank, runs above it, its open and unseen bases.
const LOOSE_RUN: Kind<4> = WHOLE_RUN.then([13, 3, 2, 3]);
/// A run on other cards: its length, runs above it, runs below it, its open and unseen bases.
const LOOSE_SHAPE: Kind<5> = LOOSE_RUN.then([5, 3, 3, 2, 3]);
/// A column's top card: its rank, whether it is a whole run's, unseen cards that it would take.
const TOP: Kind<3> = LOOSE_SHAPE.then([13, 2, 5]);
/// A card in a column: its twin, its distance, its cover, what blocks it.
const COLUMN_NEED: Kind<4> = TOP.then([4, 6, 5, 3]);
/// A card in the waste: its twin, its distance, its depth, what blocks it.
const WASTE_NEED: Kind<4> = COLUMN_NEED.then([4, 6, 7, 2]);
/// A card in the waste: its rank, its depth, its open and unseen bases.
const WASTE_RANK: Kind<4> = WASTE_NEED.then([13, 4, 2, 3]);
/// A face in the stock: how far it is from going up, its copies there, its bases.
const UNSEEN: Kind<3> = WASTE_RANK.then([6, 3, 3]);

/// The sizes of each kind's counts, in the order in which facts are numbered.
#[cfg(feature = "fit")]
pub const KINDS: [&[usize]; 12] = [
    &SPACES.sizes,
    &STOCK_SIZE.sizes,
    &SUIT.sizes,
    &CLIMB.sizes,
    &WHOLE_RUN.sizes,
    &LOOSE_RUN.sizes,
    &LOOSE_SHAPE.sizes,
    &TOP.sizes,
    &COLUMN_NEED.sizes,
    &WASTE_NEED.sizes,
    &WASTE_RANK.sizes,
    &UNSEEN.sizes,
];

/// How many facts there are.
pub const FACTS: usize = UNSEEN.end();
/// How many stages a game is split into.
pub const PHASES: usize = 8;

/// The stage of the game, from 0 when the stock is nearly gone.
pub fn phase(layout: &Layout, board: &Board) -> usize {
    let stock = board.talon.stock(layout).len();
    [3, 8, 15, 23, 32, 42, 54].iter().filter(|&&start| stock >= start).count()
}

/// A column's runs, from the top down.
pub fn runs(layout: &Layout, column: Column) -> impl Iterator<Item = Column> {
    std::iter::successors(Some(column), |run| Some(layout.uncovered(run.under())))
        .take_while(|run| !run.is_empty())
}

/// Where the copies of each face are.
struct Census<'a> {
    layout: &'a Layout,
    board: &'a Board,
    /// The faces that the stock holds at least once, and twice.
    unseen: [Faces; 2],
    /// The faces that the stock holds at least one base for, and two.
    awaited: [Faces; 2],
    /// How many cards cover the least covered copy in view, and the other.
    depths: [[u8; 2]; 64],
    /// The faces that could be put on a column now, and on a column that is one run.
    placeable: Faces,
    settleable: Faces,
    /// The heights of the foundations, the higher first, by the suit bits of a face.
    heights: [[usize; 2]; 4],
}

impl<'a> Census<'a> {
    fn take(layout: &'a Layout, board: &'a Board) -> Census<'a> {
        let stock = board.talon.stock(layout).iter();
        let [once, twice] =
            stock.fold([0, 0], |[once, twice], &face| [once | bit(face), twice | once & bit(face)]);
        let pairs = match layout.building {
            Building::AlternatingColours => twice | once & other_suit(once),
            Building::InSuit => twice,
        };
        let mut depths = [[u8::MAX; 2]; 64];
        let mut note = |(depth, face): (u8, Face)| {
            let [near, far] = &mut depths[usize::from(face & 63)];
            (*near, *far) = (depth.min(*near), depth.max(*near).min(*far));
        };
        (0..).zip(board.talon.waste(layout)).for_each(&mut note);
        let mut whole_tops = 0;
        for &column in board.columns(layout) {
            (0..).zip(runs(layout, column).flat_map(|run| each(run.run()))).for_each(&mut note);
            whole_tops |= if column.under() == 0 { column.top_bit() } else { 0 };
        }
        let height = |up: Faces, suit: Face| rank((up & lower_in_suit(56 | suit) | 1).ilog2() as Face);
        let up = board.foundations;
        Census {
            layout,
            board,
            unseen: [once, twice],
            awaited: [once, pairs].map(|bases| children(layout.building, bases)),
            depths,
            placeable: children(layout.building, board.tops(layout)),
            settleable: children(layout.building, whole_tops),
            heights: [0, 1, 2, 3].map(|suit| [height(up.once, suit), height(up.twice, suit)]),
        }
    }

    fn unseen_among(&self, faces: Faces) -> usize {
        self.unseen.iter().map(|unseen| (unseen & faces).count_ones() as usize).sum()
    }

    /// Where a card's twin is, and how soon the card is wanted on a foundation.
    fn need(&self, face: Face, depth: usize) -> [usize; 2] {
        let [high, low] = self.heights[usize::from(face & 3)];
        // The twin is up (0), in the stock (1), deeper (2) or nearer a top (3). Sums outrun branches here.
        let nearer = usize::from(depth > self.depths[usize::from(face & 63)][0].into());
        let twin = usize::from(rank(face) > high) * (2 + nearer - holding(&self.unseen[..1], face));
        [twin, distance(face, [low, high, high, low][twin & 3])]
    }

    /// What a card could be put on: a top card, and how many unseen cards.
    fn bases(&self, face: Face) -> [usize; 2] {
        [holding(&[self.placeable], face), holding(&self.awaited, face)]
    }

    fn describe_column(&self, column: Column, facts: &mut Vec<u16>) {
        let takes = self.unseen_among(children(self.layout.building, column.top_bit()));
        facts.push(TOP.fact([rank(column.top()) - 1, usize::from(column.under() == 0), takes]));
        let count = runs(self.layout, column).count();
        let (mut above, mut depth): (Faces, usize) = (0, 0);
        for (runs_above, run) in runs(self.layout, column).enumerate() {
            let (head, length) = (run.head(), run.cards_from(run.head()));
            if run.under() == 0 {
                facts.push(WHOLE_RUN.fact([rank(head) - 1, length - 1]));
            } else {
                let [open, awaited] = self.bases(head);
                facts.push(LOOSE_RUN.fact([rank(head) - 1, runs_above, open, awaited]));
                facts.push(LOOSE_SHAPE.fact([length - 1, runs_above, count - runs_above - 2, open, awaited]));
            }
            for face in each(run.run()) {
                let cover = if depth == 0 { 0 } else { runs_above + 1 };
                let block = usize::from(above >> face >= 16) + usize::from(blocks(above, face));
                let [twin, distance] = self.need(face, depth);
                facts.push(COLUMN_NEED.fact([twin, distance, cover, block]));
                depth += 1;
            }
            above |= run.run();
        }
    }

    fn describe_waste(&self, facts: &mut Vec<u16>) {
        const LAYERS: &[usize; 13] = &[0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6];
        let mut above = 0;
        for (depth, face) in self.board.talon.waste(self.layout).enumerate() {
            let layer = LAYERS[depth.min(12)];
            let ([twin, distance], [open, awaited]) = (self.need(face, depth), self.bases(face));
            facts.push(WASTE_NEED.fact([twin, distance, layer, blocks(above, face).into()]));
            facts.push(WASTE_RANK.fact([rank(face) - 1, layer.div_ceil(2), open, awaited]));
            above |= bit(face);
        }
    }

    fn describe_suit(&self, suit: Face, facts: &mut Vec<u16>) {
        const NEAR: u8 = 2;
        let [high, low] = self.heights[usize::from(suit)];
        let face = |rank: usize| rank << 2 | usize::from(suit);
        let near = |rank: usize, copy: usize| self.depths[face(rank)][copy] <= NEAR;
        let reach = (high + 1..14).take_while(|&rank| near(rank, 0)).count();
        let second = |rank: usize| usize::from(rank > high && rank <= high + reach);
        let low_reach = (low + 1..14).take_while(|&rank| near(rank, second(rank))).count();
        let stop = if high + reach == 13 { 3 } else { holding(&self.unseen, face(high + reach + 1) as Face) };
        facts.extend([SUIT.fact([high, low]), CLIMB.fact([reach, low_reach, stop])]);
    }

    fn describe_stock(&self, facts: &mut Vec<u16>) {
        facts.push(STOCK_SIZE.fact([self.board.talon.stock(self.layout).len()]));
        for face in each(self.unseen[0]) {
            let [high, low] = self.heights[usize::from(face & 3)];
            let first = usize::from(rank(face) > high);
            let bases = holding(&[self.placeable, self.settleable], face);
            facts.push(UNSEEN.fact([
                distance(face, [low, high][first]),
                first * holding(&self.unseen, face),
                bases,
            ]));
        }
    }
}

/// How many of these sets hold a face.
fn holding(sets: &[Faces], face: Face) -> usize {
    sets.iter().map(|set| (set >> (face & 63) & 1) as usize).sum()
}

/// From 0 for a face that a foundation of this height takes now, to 5 for one that is far off.
fn distance(face: Face, height: usize) -> usize {
    const DISTANCES: &[usize; 9] = &[0, 1, 2, 3, 3, 4, 4, 4, 5];
    DISTANCES[(rank(face) - 1 - height).min(8)]
}

/// Whether any of `above` is a higher card of the same suit as `face`.
fn blocks(above: Faces, face: Face) -> bool {
    (above & lower_in_suit(56 | face & 3)) >> face > 1
}

/// Replaces `facts` with those that are true of a board.
pub fn describe(layout: &Layout, board: &Board, facts: &mut Vec<u16>) {
    facts.clear();
    let census = Census::take(layout, board);
    let mut spaces = 0;
    for &column in board.columns(layout) {
        if column.is_empty() {
            spaces += 1;
        } else {
            census.describe_column(column, facts);
        }
    }
    facts.push(SPACES.fact([layout.columns.saturating_sub(9), spaces, phase(layout, board)]));
    census.describe_waste(facts);
    census.describe_stock(facts);
    (0..4).for_each(|suit| census.describe_suit(suit, facts));
}
