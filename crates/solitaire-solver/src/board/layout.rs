//! What every board of one search has in common.

use super::cards::{Column, Face, Tally, bit, children, face_of};
use super::{Board, MAX_COLUMNS};
use solitaire_core::{Building, Position, Redeals};

/// The rules, and the cards that lie where they did when the search began.
#[derive(Clone, Debug)]
pub struct Layout {
    pub building: Building,
    pub columns: usize,
    /// The first waste from the bottom up, then the stock in the order of drawing.
    pub talon: Vec<Face>,
    uncovered: [Column; 128],
    covered: [(Tally, usize); 128],
    lids: [Face; 128],
}

impl Layout {
    /// Whether a [`Board`] follows the position's rules: two decks, some columns, and a stock that is
    /// drawn once through, to the waste.
    pub fn models(position: &Position) -> bool {
        let game = position.game();
        are_modelled(game.decks, game.columns, game.draw_plays_up, position.redeals_left())
    }

    /// The layout and first board of a position that it [models](Layout::models).
    pub fn new(position: &Position) -> (Layout, Board) {
        let talon = position.waste().iter().chain(position.stock().iter().rev());
        let mut layout = Layout {
            building: position.game().building,
            columns: position.columns().len(),
            talon: talon.map(|card| face_of(card.face)).collect(),
            uncovered: [Column::EMPTY; 128],
            covered: [(Tally::default(), 0); 128],
            lids: [0; 128],
        };
        let mut board = Board::default();
        let mut covered_runs = 0;
        for (column, cards) in board.columns.iter_mut().zip(position.columns()) {
            for face in cards.iter().map(|card| bit(face_of(card.face))) {
                if column.is_empty() || children(layout.building, column.top_bit()) & face != 0 {
                    column.0 |= face;
                } else {
                    covered_runs += 1;
                    layout.uncovered[usize::from(covered_runs)] = *column;
                    let (mut cards, runs) = layout.covered(column.under());
                    cards.add(column.run());
                    layout.covered[usize::from(covered_runs)] = (cards, runs + 1);
                    *column = Column::new(face, covered_runs);
                    layout.lids[usize::from(covered_runs)] = column.head();
                }
            }
        }
        for card in position.foundations().iter().flatten() {
            board.foundations.add(face_of(card.face));
        }
        position.waste().iter().for_each(|_| board.talon.draw());
        (layout, board)
    }

    /// The cards under a column's run, and how many runs they make, given its [`Column::under`].
    pub fn covered(&self, under: u8) -> (Tally, usize) {
        self.covered[usize::from(under & 127)]
    }

    /// How many runs are covered in some columns, given the [`Column::under`] of each.
    pub fn covered_runs(&self, cover: impl IntoIterator<Item = u8>) -> usize {
        cover.into_iter().map(|under| self.covered(under).1).sum()
    }

    /// The head of the run that lies on a column's covered cards, given its [`Column::under`]. 0 if it covers none.
    pub fn lid(&self, under: u8) -> Face {
        self.lids[usize::from(under & 127)]
    }

    /// A column's [`Column::under`], and each that it has as its runs go, down to 0.
    pub fn depths(&self, under: u8) -> impl Iterator<Item = u8> {
        std::iter::successors(Some(under), |&under| (under != 0).then(|| self.uncovered(under).under()))
    }

    /// What is left of a column when its run has gone, given its [`Column::under`].
    pub fn uncovered(&self, under: u8) -> Column {
        self.uncovered[usize::from(under & 127)]
    }
}

fn are_modelled(decks: usize, columns: usize, draw_plays_up: bool, redeals: Redeals) -> bool {
    decks == 2 && (1..=MAX_COLUMNS).contains(&columns) && !draw_plays_up && redeals == Redeals::NONE
}

/// The rule table has no such rows yet, so no position can be made to ask.
#[test]
fn rules_that_a_board_would_misplay_are_not_modelled() {
    assert!(are_modelled(2, 9, false, Redeals::NONE));
    assert!(!are_modelled(2, 9, false, Redeals::Limited(1)));
    assert!(!are_modelled(2, 9, false, Redeals::Unlimited));
    assert!(!are_modelled(2, 9, true, Redeals::NONE));
    assert!(!are_modelled(1, 9, false, Redeals::NONE));
    assert!(!are_modelled(2, MAX_COLUMNS + 1, false, Redeals::NONE));
}
