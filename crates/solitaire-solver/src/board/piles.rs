//! The foundations, and the stock with the waste.

use super::cards::{ACES, DECK, Face, Faces, bit, other_colour, other_suit};
use super::{Layout, mix};
use solitaire_core::Building;

/// The faces that have gone up at least once, and those that have gone up twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Foundations {
    pub once: Faces,
    pub twice: Faces,
}

impl Foundations {
    pub fn add(&mut self, face: Face) {
        self.twice |= self.once & bit(face);
        self.once |= bit(face);
    }

    pub fn are_full(self) -> bool {
        self.twice == DECK
    }

    /// The faces that can go up now.
    pub fn wanted(self) -> Faces {
        let next = |up: Faces| (up << 4 | ACES) & !up;
        (next(self.once) | next(self.twice)) & DECK
    }

    /// The faces that can go up now without ever costing the game.
    ///
    /// Call a face *assured* when both copies of the face before it are up: each copy can then go
    /// up the moment it is free, and neither takes the other's place. An assured card is of use on
    /// the table only as a base. If all that could ever be built on it is assured too, a winning
    /// line that leaves it down still wins when it goes up now and each card that would have been
    /// built on it goes up instead. In suit, nothing is left to build on an assured card. In
    /// alternating colours, it is enough that its children and grandchildren are assured, since
    /// that puts its great-grandchildren up already.
    pub fn safe(self, building: Building) -> Faces {
        let assured = (self.twice << 4 | ACES) & DECK;
        let in_doubt = DECK & !assured;
        let needed = match building {
            Building::InSuit => 0,
            Building::AlternatingColours => other_colour(in_doubt) << 4 | other_suit(in_doubt) << 8,
        };
        assured & !self.twice & !needed
    }

    pub fn key(self) -> u64 {
        mix(mix(self.once) ^ self.twice)
    }
}

/// How many cards of [`Layout::talon`] have been drawn, and which of them are still in the waste.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Talon {
    waste: [u64; 2],
    drawn: u8,
}

impl Talon {
    pub fn drawn(&self) -> usize {
        self.drawn.into()
    }

    /// The cards still to come, next card first.
    pub fn stock<'a>(&self, layout: &'a Layout) -> &'a [Face] {
        &layout.talon[self.drawn()..]
    }

    pub fn draw(&mut self) {
        self.flip(self.drawn());
        self.drawn += 1;
    }

    /// The waste's top card.
    pub fn top(&self, layout: &Layout) -> Option<Face> {
        self.top_place().map(|place| layout.talon[place])
    }

    /// Takes the waste's top card.
    pub fn pop(&mut self, layout: &Layout) -> Option<Face> {
        let place = self.top_place()?;
        self.flip(place);
        Some(layout.talon[place])
    }

    pub fn waste_len(&self) -> usize {
        (self.waste[0].count_ones() + self.waste[1].count_ones()) as usize
    }

    /// The waste, top card first.
    pub fn waste(mut self, layout: &Layout) -> impl Iterator<Item = Face> {
        std::iter::from_fn(move || self.pop(layout))
    }

    pub fn key(&self) -> u64 {
        mix(mix(self.waste[1] ^ u64::from(self.drawn) << 56 ^ 1 << 63) ^ self.waste[0])
    }

    fn top_place(&self) -> Option<usize> {
        let [low, high] = self.waste;
        high.checked_ilog2().map(|place| place + 64).or(low.checked_ilog2()).map(|place| place as usize)
    }

    fn flip(&mut self, place: usize) {
        self.waste[place >> 6 & 1] ^= 1 << (place & 63);
    }
}
