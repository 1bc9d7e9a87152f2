//! Players who move one card at a time to wherever it plainly fits, and never plan.

use super::line::{CARDS, cards_up};
use solitaire_core::SplitMix64;
use solitaire_solver::internals::board::cards::{Column, bit, children};
use solitaire_solver::internals::board::{Board, Layout, Step};

/// A kind of move that needs no thought. None can be taken back by another.
#[derive(Clone, Copy, PartialEq)]
enum Habit {
    PlayUp,
    BuildFromWaste,
    /// Puts a card that is not built on anything onto a base.
    Build,
    FillFromWaste,
    /// Puts such a card in an empty column, if that uncovers another.
    Fill,
}

/// Makes a move of the first kind that it can, and draws when it sees none.
#[derive(Clone, Copy)]
pub struct Casual {
    habits: [Habit; 5],
    /// How often in a hundred it overlooks a move, while it still has a card to draw.
    overlooks: usize,
    /// Whether safe cards go up by themselves. If not, it can overlook even an ace.
    has_autoplay: bool,
}

impl Casual {
    /// Gets rid of the waste first.
    pub const EAGER: Casual = Casual {
        habits: [Habit::PlayUp, Habit::BuildFromWaste, Habit::Build, Habit::FillFromWaste, Habit::Fill],
        overlooks: 10,
        has_autoplay: false,
    };
    /// Sorts out the columns first.
    pub const TIDY: Casual = Casual {
        habits: [Habit::PlayUp, Habit::Build, Habit::BuildFromWaste, Habit::Fill, Habit::FillFromWaste],
        overlooks: 5,
        has_autoplay: false,
    };
    /// Would rather build than play up, and misses a good deal.
    pub const DREAMY: Casual = Casual {
        habits: [Habit::Build, Habit::BuildFromWaste, Habit::PlayUp, Habit::FillFromWaste, Habit::Fill],
        overlooks: 20,
        has_autoplay: true,
    };

    /// How many cards it puts up.
    pub fn reach(self, layout: &Layout, mut board: Board, random: &mut SplitMix64) -> usize {
        /// No such player digs out a deeper waste.
        const HOPELESS_WASTE: usize = 24;
        while board.stage(layout) > 0 && board.talon.waste_len() <= HOPELESS_WASTE {
            let can_draw = !board.talon.stock(layout).is_empty();
            let mut best = (usize::MAX, Step::Draw);
            plain_moves(layout, &board, |habit, step| {
                if !can_draw || random.below(100) >= self.overlooks {
                    let place = self.habits.iter().position(|&own| own == habit).expect("it has every habit");
                    best = best.min((place << 8 | random.below(256), step));
                }
            });
            if best.1 == Step::Draw && !can_draw {
                break;
            }
            board.play(layout, best.1);
            if self.has_autoplay {
                board.play_safe_cards(layout, |_| ());
            }
        }
        if board.stage(layout) == 0 { CARDS } else { cards_up(&board) }
    }
}

fn plain_moves(layout: &Layout, board: &Board, mut offer: impl FnMut(Habit, Step)) {
    let (columns, wanted) = (board.columns(layout), board.foundations.wanted());
    let taken = children(layout.building, columns.iter().fold(0, |tops, column| tops | column.top_bit()));
    let space = columns.iter().position(|column| column.is_empty()).map(|to| to as u8);
    let takers = |card| {
        let takes = move |(to, column): (u8, &Column)| {
            (children(layout.building, column.top_bit()) & card != 0).then_some(to)
        };
        (0..).zip(if taken & card == 0 { &[] } else { columns }).filter_map(takes)
    };
    if let Some(card) = board.talon.top(layout).map(bit) {
        if wanted & card != 0 {
            offer(Habit::PlayUp, Step::WasteUp);
        }
        takers(card).for_each(|to| offer(Habit::BuildFromWaste, Step::WasteTo { to }));
        space.into_iter().for_each(|to| offer(Habit::FillFromWaste, Step::WasteTo { to }));
    }
    for (from, column) in (0..).zip(columns) {
        let card = column.top_bit();
        if wanted & card != 0 {
            offer(Habit::PlayUp, Step::Up { from });
        }
        if column.run() == card {
            takers(card).for_each(|to| offer(Habit::Build, Step::Carry { from, to, cards: 1 }));
            if let Some(to) = space.filter(|_| column.under() != 0) {
                offer(Habit::Fill, Step::Carry { from, to, cards: 1 });
            }
        }
    }
}
