//! Finds the facts that are true of a board, in three parts: those of the talon, those of each
//! column alone, and those that relate the piles. Few steps change the first two, so they can be
//! remembered.

use super::facts::*;
use crate::board::cards::{Column, Face, Faces, bit, children, each, lower_in_suit, other_suit, rank};
use crate::board::{Board, Layout};
use solitaire_core::Building;

/// The stock, with its order forgotten.
#[derive(Clone, Copy, Default)]
pub struct Unseen {
    /// The faces that it holds at least once, and twice.
    pub copies: [Faces; 2],
    /// The faces that it holds at least one base for, and two.
    awaited: [Faces; 2],
    size: usize,
    /// The stage of the game, from 0 when the stock is nearly gone.
    pub phase: usize,
}

impl Unseen {
    pub fn of(layout: &Layout, board: &Board) -> Unseen {
        let stock = board.talon.stock(layout);
        let [once, twice] = copies(stock.iter().copied());
        let pairs = match layout.building {
            Building::AlternatingColours => twice | once & other_suit(once),
            Building::InSuit => twice,
        };
        Unseen {
            copies: [once, twice],
            awaited: [once, pairs].map(|bases| children(layout.building, bases)),
            size: stock.len(),
            phase: [3, 8, 15, 23, 32, 42, 54].iter().filter(|&&start| stock.len() >= start).count(),
        }
    }

    fn among(&self, faces: Faces) -> usize {
        count(self.copies[0] & faces) + count(self.copies[1] & faces)
    }
}

/// A column's runs, from the top down.
pub fn runs(layout: &Layout, column: Column) -> impl Iterator<Item = Column> {
    std::iter::successors(Some(column), |run| Some(layout.uncovered(run.under())))
        .take_while(|run| !run.is_empty())
}

/// A board, as a player sees it.
pub struct View<'a> {
    pub layout: &'a Layout,
    pub board: &'a Board,
    pub unseen: &'a Unseen,
}

impl View<'_> {
    /// Tells the facts that depend only on the stock, the waste and the foundations, and returns
    /// the waste's faces.
    pub fn talon_facts(&self, mut tell: impl FnMut(usize)) -> Faces {
        const LAYERS: &[usize; 13] = &[0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6];
        let View { layout, board, unseen } = self;
        tell(STOCK_SIZE.fact([unseen.size]));
        for suit in 0..4 {
            let (high, low) = self.heights(suit);
            let to_come =
                [high + 1, high + 2, low + 1, low + 2].map(|rank| holding(unseen.copies, face(rank, suit)));
            tell(SUIT.fact([high, low]));
            tell(SUIT_TO_COME.fact(to_come));
        }
        let [waste, twice] = copies(board.talon.waste(layout));
        let mut above = 0;
        for (depth, card) in board.talon.waste(layout).enumerate() {
            let (high, low) = self.heights(card & 3);
            // The twin is up (0), above (1), in a column (2), below (3) or in the stock (4).
            let twin = 2 + has(twice, card) + 2 * (has(unseen.copies[0], card)) - 2 * has(above, card);
            let twin = twin * usize::from(rank(card) > high);
            let layer = LAYERS[depth.min(12)];
            let distance = distance(card, if twin < 2 { low } else { high });
            tell(WASTE_NEED.fact([twin, distance, layer, blocks(above, card)]));
            let follows = has(children(layout.building, above), card);
            tell(WASTE_RANK.fact([
                rank(card) - 1,
                layer.div_ceil(2),
                holding(unseen.awaited, card),
                follows,
            ]));
            above |= bit(card);
        }
        waste
    }

    /// Tells the facts that depend only on a column, the foundations and its cards' unseen twins.
    pub fn column_facts(&self, column: Column, mut tell: impl FnMut(usize)) {
        let mut above: Faces = 0;
        for (runs_above, run) in runs(self.layout, column).enumerate() {
            let (head, length) = (run.head(), run.cards_from(run.head()));
            tell(RUN_SHAPE.fact([rank(head) - 1, length - 1, runs_above, run.under().into()]));
            for card in each(run.run()) {
                let (high, low) = self.heights(card & 3);
                // The twin is up (0), in view (1) or in the stock (2).
                let twin = usize::from(rank(card) > high) * (1 + has(self.unseen.copies[0], card));
                let (first, second) =
                    (distance(card, if twin == 0 { low } else { high }), distance(card, low));
                let block = usize::from(above >> (card & !3) >= 16) + blocks(above, card);
                tell(COLUMN_NEED.fact([twin, first, second / 2, runs_above, block]));
            }
            above |= run.run();
        }
    }

    /// Tells the facts about where cards could go. `waste` is the waste's faces.
    pub fn relating_facts(&self, waste: Faces, mut tell: impl FnMut(usize)) {
        let View { layout, board, unseen } = self;
        let children = |bases: Faces| children(layout.building, bases);
        let (mut tops, mut whole_tops, mut spaces) = (0, 0, 0);
        // Handy cards are at or near a top.
        let mut handy = board.talon.waste(layout).take(3).fold(0, |handy, card| handy | bit(card));
        for column in board.columns(layout) {
            tops |= column.top_bit();
            whole_tops |= if column.under() == 0 { column.top_bit() } else { 0 };
            spaces += usize::from(column.is_empty());
            let near = column.run() & (column.top_bit() << 10).wrapping_sub(1);
            handy |= near | if near == column.run() { layout.uncovered(column.under()).top_bit() } else { 0 };
        }
        let (placeable, settleable, promised) = (children(tops), children(whole_tops), children(handy));
        let soon = placeable | children(placeable);
        let approaching = [placeable, soon, soon | children(soon)];
        let playable = placeable | board.foundations.wanted();

        tell(SPACES.fact([layout.columns.saturating_sub(9), spaces, unseen.phase]));
        tell(WASTE_FIT.fact([count(waste & placeable), count(waste & settleable)]));
        tell(STOCK_FIT.fact([12 * unseen.among(playable) / unseen.size.max(1), unseen.phase]));
        for (depth, card) in board.talon.waste(layout).take(6).enumerate() {
            let near = holding(approaching, card);
            tell(WASTE_HOME.fact([depth, near, has(settleable, card), has(promised, card), spaces]));
        }
        (0..4).for_each(|suit| tell(self.climb(suit, handy, waste)));

        let all_takes = board.columns(layout).iter().map(|column| children(column.top_bit()));
        let [_, doubly_placeable] =
            all_takes.fold([0, 0], |[once, twice], takes| [once | takes, twice | once & takes]);
        for &column in board.columns(layout).iter().filter(|column| !column.is_empty()) {
            let takes = children(column.top_bit());
            let (whole, alike) =
                (usize::from(column.under() == 0), usize::from(takes & doubly_placeable != 0));
            tell(TOP.fact([rank(column.top()) - 1, whole, unseen.among(takes), alike]));
            let (mut above, mut stuck, mut longest) = (0, 0, 0);
            for run in runs(layout, column) {
                let (head, length) = (run.head(), run.cards_from(run.head()));
                if run.under() != 0 {
                    tell(LOOSE_RUN.fact([
                        rank(head) - 1,
                        above,
                        has(placeable, head),
                        holding(unseen.awaited, head),
                    ]));
                }
                let near = holding(approaching, head);
                tell(RUN_HOME.fact([length - 1, above, run.under().into(), near, has(promised, head)]));
                (above, stuck, longest) = (above + 1, stuck + has(!playable, head), longest.max(length));
            }
            tell(CLEARING.fact([above - 1, stuck, longest - 1, spaces]));
        }
    }

    fn climb(&self, suit: Face, handy: Faces, waste: Faces) -> usize {
        let (high, low) = self.heights(suit);
        let reach = |height: usize, cards: Faces| {
            let missing = !cards & lower_in_suit(face(14, suit)) | bit(face(14, suit));
            (missing >> face(height + 1, suit)).trailing_zeros() as usize / 4
        };
        let first = reach(high, handy);
        let next = face(high + first + 1, suit);
        // The next card is under others in the columns (0) or the waste (1), to come (2, 3), or none (4).
        let stop = match holding(self.unseen.copies, next) {
            _ if rank(next) > 13 => 4,
            0 => has(waste, next),
            unseen => 1 + unseen,
        };
        CLIMB.fact([first, reach(low, handy & self.board.foundations.once), stop])
    }

    /// The heights of a suit's foundations, the higher first.
    fn heights(&self, suit: Face) -> (usize, usize) {
        let height = |up: Faces| rank((up & lower_in_suit(face(14, suit)) | 1).ilog2() as Face);
        (height(self.board.foundations.once), height(self.board.foundations.twice))
    }
}

fn face(rank: usize, suit: Face) -> Face {
    (rank as Face) << 2 | suit
}

fn has(faces: Faces, face: Face) -> usize {
    (faces >> (face & 63) & 1) as usize
}

fn count(faces: Faces) -> usize {
    faces.count_ones() as usize
}

/// How many of these sets hold a face.
fn holding<const N: usize>(sets: [Faces; N], face: Face) -> usize {
    sets.into_iter().map(|set| has(set, face)).sum()
}

/// The faces that come at least once, and twice.
fn copies(cards: impl Iterator<Item = Face>) -> [Faces; 2] {
    cards.fold([0, 0], |[once, twice], card| [once | bit(card), twice | once & bit(card)])
}

/// From 0 for a card that a foundation of this height takes now, to 5 for one that is far off.
fn distance(card: Face, height: usize) -> usize {
    const DISTANCES: &[usize; 9] = &[0, 1, 2, 3, 3, 4, 4, 4, 5];
    DISTANCES[(rank(card) - 1 - height).min(8)]
}

/// 1 if any of `above` is a higher card of the same suit.
fn blocks(above: Faces, card: Face) -> usize {
    usize::from((above & lower_in_suit(face(14, card & 3))) >> card > 1)
}
