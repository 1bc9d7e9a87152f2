//! Finds the facts that are true of a board, as a player sees it.
//!
//! They come in parts, each of which depends on little enough to be remembered from board to
//! board: those of the `talon`, of the `suits`, of the `pinch`, of each `column`, and of the `table` as a whole.

mod column;
mod families;
mod pinch;
mod suits;
mod table;
mod talon;

pub use families::shape;
pub use pinch::Strains;
pub use table::Openings;
pub use talon::Waste;

use crate::board::cards::{Column, Face, Faces, Tally, children, lower_in_suit, other_suit, rank};
use crate::board::{Board, Layout};
use solitaire_core::Building;

/// The stock, with its order forgotten.
#[derive(Clone, Copy, Default)]
pub struct Unseen {
    cards: Tally,
    /// The faces that it holds at least one base for, and two.
    awaited: [Faces; 2],
    size: usize,
    /// The stage of the game, from 0 when the stock is nearly gone.
    pub phase: usize,
}

impl Unseen {
    pub fn of(layout: &Layout, board: &Board) -> Unseen {
        let stock = board.talon.stock(layout);
        let cards: Tally = stock.iter().copied().collect();
        let pairs = match layout.building {
            Building::AlternatingColours => cards.twice | cards.once & other_suit(cards.once),
            Building::InSuit => cards.twice,
        };
        Unseen {
            cards,
            awaited: [cards.once, pairs].map(|bases| children(layout.building, bases)),
            size: stock.len(),
            phase: [4, 8, 15, 23, 32, 42, 54].iter().filter(|&&start| stock.len() >= start).count(),
        }
    }

    fn among(&self, faces: Faces) -> usize {
        count(self.cards.once & faces) + count(self.cards.twice & faces)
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
    /// Every fact, with nothing remembered.
    #[cfg(any(test, feature = "training"))]
    pub fn facts(&self) -> Vec<u16> {
        let mut facts = Vec::with_capacity(320);
        let mut tell = |fact: usize| facts.push(fact as u16);
        let (waste, strains) = self.talon_facts(&mut tell);
        self.buried_facts(&waste, &strains, &mut tell);
        let openings = self.table_facts(&waste, &mut tell);
        for &column in self.board.columns(self.layout).iter().filter(|column| !column.is_empty()) {
            self.card_facts(column, &waste, &mut tell);
            self.run_facts(column, &openings, &mut tell);
        }
        facts
    }

    /// The heights of a suit's foundations, the higher first.
    fn heights(&self, suit: Face) -> (usize, usize) {
        let height = |up: Faces| rank((up & whole_suit(suit) | 1).ilog2() as Face);
        (height(self.board.foundations.once), height(self.board.foundations.twice))
    }
}

fn face(rank: usize, suit: Face) -> Face {
    (rank as Face) << 2 | suit
}

fn whole_suit(suit: Face) -> Faces {
    lower_in_suit(face(14, suit))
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

fn copies(cards: Tally, face: Face) -> usize {
    holding([cards.once, cards.twice], face)
}

/// From 0 for a card that a foundation of this height takes now, to 5 for one that is far off.
fn distance(card: Face, height: usize) -> usize {
    const DISTANCES: &[usize; 9] = &[0, 1, 2, 3, 3, 4, 4, 4, 5];
    DISTANCES[(rank(card) - 1 - height).min(8)]
}

/// 1 if any of `above` is a higher card of the same suit.
fn blocks(above: Faces, card: Face) -> usize {
    usize::from((above & whole_suit(card & 3)) >> card > 1)
}
