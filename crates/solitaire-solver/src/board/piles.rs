//! The foundations, and the stock with the waste.

use super::cards::{ACES, DECK, Face, Faces, Tally, bit, other_colour, other_suit};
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

    #[cfg(feature = "training")]
    pub fn are_full(self) -> bool {
        self.twice == DECK
    }

    pub fn cards(self) -> Tally {
        Tally { once: self.once, twice: self.twice }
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
///
/// Bit `n` is set if the card at place `n` is in the waste, and the top byte counts the cards drawn.
/// That keeps a [`Board`](super::Board) within 128 bytes, which are copied without a call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Talon([u64; 2]);

const ONE_DRAWN: u64 = 1 << 56;

impl Talon {
    pub fn drawn(&self) -> usize {
        (self.0[1] / ONE_DRAWN) as usize
    }

    /// The cards still to come, next card first.
    pub fn stock<'a>(&self, layout: &'a Layout) -> &'a [Face] {
        &layout.talon[self.drawn()..]
    }

    pub fn draw(&mut self) {
        self.flip(self.drawn());
        self.0[1] += ONE_DRAWN;
    }

    /// The talon as it is, then after each of up to `draws` draws, until a `safe` card is on top or the
    /// stock is gone. Each comes with its top card.
    pub fn reachable(
        self,
        layout: &Layout,
        draws: usize,
        safe: Faces,
    ) -> impl Iterator<Item = (Talon, Face)> {
        let (mut talon, stock) = (self, self.stock(layout));
        let until_safe =
            stock.iter().position(|&face| safe & bit(face) != 0).map_or(stock.len(), |at| at + 1);
        let drawn = stock[..draws.min(until_safe)].iter().map(move |&face| {
            talon.draw();
            (talon, face)
        });
        self.top(layout).map(|face| (self, face)).into_iter().chain(drawn)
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
        self.places().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The waste, top card first.
    pub fn waste(mut self, layout: &Layout) -> impl Iterator<Item = Face> {
        std::iter::from_fn(move || self.pop(layout))
    }

    pub fn key(&self) -> u64 {
        mix(mix(self.0[1] ^ 1 << 63) ^ self.0[0])
    }

    /// A hash of the waste alone, however many cards have been drawn.
    pub fn waste_key(&self) -> u64 {
        Talon(self.places()).key()
    }

    fn places(&self) -> [u64; 2] {
        [self.0[0], self.0[1] % ONE_DRAWN]
    }

    /// The place of the waste's top card in [`Layout::talon`].
    pub fn top_place(&self) -> Option<usize> {
        let [low, high] = self.places();
        high.checked_ilog2().map(|place| place + 64).or(low.checked_ilog2()).map(|place| place as usize)
    }

    /// Both words are named, since an index would force them out of their registers.
    fn flip(&mut self, place: usize) {
        let card = 1 << (place & 63);
        let [low, high] = if place < 64 { [card, 0] } else { [0, card] };
        self.0 = [self.0[0] ^ low, self.0[1] ^ high];
    }
}
