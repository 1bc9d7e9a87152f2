//! A *jam*: a waste that can never be played out, because the columns have too little room.
//!
//! In any win, each card of the waste is played at some moment, the top one first. At that moment the
//! cards beneath it and the rest of the stock are still buried, and every card drawn since has left the
//! waste. If the columns have no [`Room`] for that, the moment cannot come with that many cards drawn.
//!
//! So each waste card has a *deadline*: the most cards that can have been drawn when it is played.
//! It is never later than that of the card beneath. A position that is past a deadline is lost.

use super::room::Room;
use crate::board::cards::Tally;
use crate::board::{Cover, Foundations, Layout, Talon, mix};
use solitaire_core::Building;

/// Two tables of 1 MiB each, which leaves most of the memory to the walks.
const MOST_SLOTS: usize = 1 << 17;

/// All that a jam depends on. How the runs are arranged plays no part.
#[derive(Clone, Copy)]
pub struct Piles {
    pub talon: Talon,
    pub foundations: Foundations,
    pub cover: Cover,
}

impl Piles {
    /// A hash of what else than the waste a deadline depends on.
    fn key_beside_talon(&self, layout: &Layout) -> u64 {
        self.hash_cover(if layout.building == Building::InSuit { 0 } else { self.foundations.key() })
    }

    pub fn hash_cover(&self, key: u64) -> u64 {
        let words = self.cover.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes));
        words.fold(key, |key, word| mix(key ^ u64::from(word)))
    }
}

/// Finds the jams of one layout.
pub struct Jams {
    room: Room,
    /// The stock, for each number of cards drawn.
    stocks: Vec<Tally>,
    /// Hashes of the wastes that were met lately, each with its top card's deadline in the lowest byte.
    deadlines: Vec<u64>,
}

impl Jams {
    /// It remembers about as much as fits in `memory_bytes`.
    pub fn new(layout: &Layout, memory_bytes: usize) -> Jams {
        let slots = 1 << (memory_bytes / (2 * size_of::<u64>())).clamp(1, MOST_SLOTS).ilog2();
        let stock = |drawn| layout.talon[drawn..].iter().copied().collect();
        let stocks = (0..=layout.talon.len()).map(stock).collect();
        Jams { room: Room::new(layout, slots), stocks, deadlines: vec![0; slots] }
    }

    pub fn bytes(&self) -> usize {
        self.room.bytes() + size_of_val(&self.stocks[..]) + size_of_val(&self.deadlines[..])
    }

    /// Adds its work to `searched`, as the positions that would take as long.
    pub fn is_jammed(&mut self, layout: &Layout, piles: &Piles, searched: &mut u64) -> bool {
        let deadline = self.deadline(layout, piles, piles.talon, piles.key_beside_talon(layout));
        *searched += self.room.take_effort();
        deadline < piles.talon.drawn()
    }

    /// How many cards can be drawn, with none played, before the waste jams. `None` if it has already.
    pub fn draws_left(&mut self, layout: &Layout, piles: &Piles, searched: &mut u64) -> Option<usize> {
        let (mut talon, salt, mut draws) = (piles.talon, piles.key_beside_talon(layout), None);
        while self.deadline(layout, piles, talon, salt) >= talon.drawn() {
            draws = Some(talon.drawn() - piles.talon.drawn());
            if talon.stock(layout).is_empty() {
                break;
            }
            talon.draw();
        }
        *searched += self.room.take_effort();
        draws
    }

    /// The deadline of the waste's top card, or 0 if it can never be played.
    fn deadline(&mut self, layout: &Layout, piles: &Piles, talon: Talon, salt: u64) -> usize {
        // The byte that makes way for the deadline helps to pick the slot, so it still tells wastes apart.
        let hash = talon.waste_key() ^ salt;
        let (key, slot) = (hash & !0xff, hash as usize & (self.deadlines.len() - 1));
        if self.deadlines[slot] & !0xff == key {
            return (self.deadlines[slot] & 0xff) as usize;
        }
        let Some(place) = talon.top_place() else { return layout.talon.len() };
        let mut beneath = talon;
        beneath.pop(layout);
        let latest = self.deadline(layout, piles, beneath, salt);
        let waste: Tally = talon.waste(layout).collect();
        let has_room = |&drawn: &usize| {
            self.room.fits(layout, piles, waste.with(self.stocks[drawn]), layout.talon[place])
        };
        let deadline = (place + 1..=latest).rev().find(has_room).unwrap_or(0);
        self.deadlines[slot] = key | deadline as u64;
        deadline
    }
}
