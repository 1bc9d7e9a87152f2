//! A position in a form made for searching: small, `Copy`, and quick to move and to hash.
//!
//! [`Layout::new`] splits a position into a [`Layout`], which never changes, and a [`Board`].
//! [`Board::steps`] lists what can be done, [`Board::play`] does it, [`Board::play_safe_cards`]
//! follows it up, and [`Step::play_on`] turns a step back into the core's moves.

pub mod cards;
pub mod ladders;
mod layout;
mod piles;
mod step;

pub use layout::Layout;
pub use piles::{Foundations, Talon};
pub use step::Step;

use cards::{Column, Face, Faces, Tally, bit, children, parents};

/// The most columns that any game has.
pub const MAX_COLUMNS: usize = 12;

/// Each column's [`Column::under`].
pub type Cover = [u8; MAX_COLUMNS];

/// Where the cards are, given a [`Layout`]. Columns keep the numbers that they have in the core.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    columns: [Column; MAX_COLUMNS],
    pub foundations: Foundations,
    pub talon: Talon,
}

/// Scrambles a word, one to one.
pub const fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word ^ word >> 32
}

impl Board {
    /// The [stage](Board::stage) with one card left in the stock.
    pub const LAST_DRAW: usize = 128;

    pub fn columns(&self, layout: &Layout) -> &[Column] {
        &self.columns[..layout.columns]
    }

    #[cfg(feature = "training")]
    pub fn is_won(&self) -> bool {
        self.foundations.are_full()
    }

    /// A hash that ignores the order of the columns, as the rules do. It leaves out the
    /// foundations, which hold whatever is nowhere else.
    pub fn key(&self, layout: &Layout) -> u64 {
        self.columns(layout).iter().fold(self.talon.key(), |key, column| key.wrapping_add(mix(column.0)))
    }

    /// A number that no step raises, and that a draw lowers. With the stock gone it counts the
    /// [obstacles](Board::obstacles). At 0 there is nothing but runs, and the game is as good
    /// as won: the lowest card is always free to go up.
    pub fn stage(&self, layout: &Layout) -> usize {
        match self.talon.stock(layout).len() {
            0 => self.obstacles(layout),
            stock => Board::LAST_DRAW + stock - 1,
        }
    }

    /// The waste's cards and the covered runs.
    pub fn obstacles(&self, layout: &Layout) -> usize {
        self.talon.waste_len() + layout.covered_runs(self.columns(layout).iter().map(|column| column.under()))
    }

    /// The cards that lie under the runs.
    pub fn covered(&self, layout: &Layout) -> Tally {
        self.columns(layout)
            .iter()
            .map(|column| layout.covered(column.under()).0)
            .fold(Tally::default(), Tally::with)
    }

    pub fn cover(&self) -> Cover {
        self.columns.map(Column::under)
    }

    /// Offers every step but the draw: each legal move, and each run that can be carried onto a
    /// card, or to an empty column if that uncovers a new run or a card that can go up.
    ///
    /// Empty columns are alike, so only the first is a target, and never for all of another column.
    pub fn steps(&self, layout: &Layout, mut offer: impl FnMut(Step)) {
        let columns = self.columns(layout);
        let wanted = self.foundations.wanted();
        let mut takes = [0; MAX_COLUMNS];
        let (mut taken, mut spaces, mut space) = (0, 0, None);
        for (at, column) in columns.iter().enumerate().rev() {
            takes[at] = children(layout.building, column.top_bit());
            taken |= takes[at];
            if column.is_empty() {
                (spaces, space) = (spaces + 1, Some(at as u8));
            }
        }
        let takers =
            |face: Face| (0..columns.len() as u8).filter(move |&to| takes[to as usize] & bit(face) != 0);

        if let Some(face) = self.talon.top(layout) {
            if wanted & bit(face) != 0 {
                offer(Step::WasteUp);
            }
            takers(face).chain(space).for_each(|to| offer(Step::WasteTo { to }));
        }
        for (from, &column) in (0..).zip(columns).filter(|(_, column)| !column.is_empty()) {
            if wanted & column.top_bit() != 0 {
                offer(Step::Up { from });
            }
            for face in cards::each(column.run() & taken) {
                let cards = column.cards_from(face) as u8;
                if u32::from(cards) <= 1 << spaces {
                    takers(face).for_each(|to| offer(Step::Carry { from, to, cards }));
                }
            }
            if let Some(to) = space {
                let cards = column.cards_from(column.head()) as u8;
                if column.under() != 0 && u32::from(cards) <= 1 << (spaces - 1) {
                    offer(Step::Carry { from, to, cards });
                }
                for face in cards::each(column.run() & wanted & !column.top_bit()) {
                    let cards = column.cards_from(face) as u8 - 1;
                    if cards > 1 && u32::from(cards) <= 1 << (spaces - 1) {
                        offer(Step::Carry { from, to, cards });
                    }
                }
                if cards > 1 {
                    offer(Step::Carry { from, to, cards: 1 });
                }
            }
        }
    }

    /// Offers the [steps](Board::steps) of the waste's top card alone, which must be `face`.
    pub fn waste_steps(&self, layout: &Layout, face: Face, mut offer: impl FnMut(Step)) {
        let (columns, bases) = (self.columns(layout), parents(layout.building, bit(face)));
        let space = columns.iter().position(|column| column.is_empty());
        let takers = (0..columns.len()).filter(|&to| columns[to].top_bit() & bases != 0);
        space.into_iter().chain(takers).for_each(|to| offer(Step::WasteTo { to: to as u8 }));
        if self.foundations.wanted() & bit(face) != 0 {
            offer(Step::WasteUp);
        }
    }

    /// Whether a step parks part of a run in an empty column, uncovering no card that can go up. It seldom helps.
    pub fn is_idle(&self, step: Step) -> bool {
        let Step::Carry { from, cards, to } = step else { return false };
        let column = self.columns[usize::from(from)];
        let left = Column(column.run() & !column.top_cards(cards));
        !left.is_empty()
            && left.top_bit() & self.foundations.wanted() == 0
            && self.columns[usize::from(to)].is_empty()
    }

    /// Plays a step, which must be legal.
    pub fn play(&mut self, layout: &Layout, step: Step) {
        match step {
            Step::Draw => self.talon.draw(),
            Step::WasteUp => self.talon.pop(layout).into_iter().for_each(|face| self.foundations.add(face)),
            Step::WasteTo { to } => self.columns[usize::from(to)].0 |= self.talon.pop(layout).map_or(0, bit),
            Step::Up { from } => {
                let face = self.lift(layout, from, 1).trailing_zeros();
                self.foundations.add(face as Face);
            }
            Step::Carry { from, to, cards } => {
                self.columns[usize::from(to)].0 |= self.lift(layout, from, cards)
            }
        }
    }

    /// Plays up every card that is [safe](Foundations::safe), and reports each step.
    pub fn play_safe_cards(&mut self, layout: &Layout, mut played: impl FnMut(Step)) {
        loop {
            let safe = self.foundations.safe(layout.building);
            let step = if self.talon.top(layout).is_some_and(|face| safe & bit(face) != 0) {
                Step::WasteUp
            } else if let Some(from) = self.columns(layout).iter().position(|c| safe & c.top_bit() != 0) {
                Step::Up { from: from as u8 }
            } else {
                return;
            };
            self.play(layout, step);
            played(step);
        }
    }

    /// The board after a step and the safe cards that follow it.
    pub fn after(&self, layout: &Layout, step: Step) -> Board {
        let mut next = *self;
        next.play(layout, step);
        next.play_safe_cards(layout, |_| ());
        next
    }

    /// Takes the top cards off a column's run.
    fn lift(&mut self, layout: &Layout, from: u8, cards: u8) -> Faces {
        let column = &mut self.columns[usize::from(from)];
        let lifted = column.top_cards(cards);
        column.0 ^= lifted;
        if column.run() == 0 {
            *column = layout.uncovered(column.under());
        }
        lifted
    }
}
