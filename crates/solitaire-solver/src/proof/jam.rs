//! A *jam*: a waste that can never be played out, because the columns have too little room.
//!
//! In any win, each card of the waste is played at some moment, the top one first. Just before and
//! just after that moment, the cards beneath it and the rest of the stock are still buried. They keep
//! higher cards of their suits from going up, and those must lie in the columns: in runs, one to a
//! column, or still covered where they are now. If that takes more runs than there are columns, the
//! moment cannot come with that many cards drawn.
//!
//! So each waste card has a *deadline*: the most cards that can have been drawn when it is played.
//! It is never later than that of the card beneath. A position that is past a deadline is lost.

use super::room::{AlternatingRoom, Room, SuitMemo, SuitRoom};
use crate::board::cards::Tally;
use crate::board::{Foundations, Layout, Talon};
use solitaire_core::Building;

/// All that a jam depends on. How the runs are arranged plays no part.
#[derive(Clone, Copy)]
pub struct Piles {
    pub talon: Talon,
    pub foundations: Foundations,
    pub covered: Tally,
}

/// Finds jams.
#[derive(Default)]
pub struct Jams(SuitMemo);

impl Jams {
    pub const BYTES: usize = SuitMemo::BYTES;

    /// How many cards can be drawn, with none played, before the waste jams. `None` if it has already.
    pub fn draws_left(&mut self, layout: &Layout, piles: Piles) -> Option<usize> {
        let (Piles { talon, covered, .. }, up) = (piles, piles.foundations.cards());
        match layout.building {
            Building::AlternatingColours => draws_left(layout, talon, AlternatingRoom::new(up, covered)),
            Building::InSuit => draws_left(layout, talon, SuitRoom::new(up, covered, &mut self.0)),
        }
    }
}

/// Works up from the bottom of the waste, and on through the cards that draws would add to it.
fn draws_left(layout: &Layout, talon: Talon, mut room: impl Room) -> Option<usize> {
    let (drawn, end) = (talon.drawn(), layout.talon.len());
    let mut deadline = end;
    for place in talon.waste_places().chain(drawn..end) {
        let (card, soonest) = (layout.talon[place], drawn.max(place + 1));
        if deadline < soonest {
            return Some(place - drawn);
        }
        room.bury(card);
        // The cards beneath are known to fit at their own deadline, but not at an earlier one.
        let mut fits = room.fits(layout.columns);
        while !fits {
            if deadline == soonest {
                return place.checked_sub(drawn);
            }
            deadline -= 1;
            room.bury(layout.talon[deadline]);
            fits = room.fits(layout.columns) && room.fits_once_freed(card, layout.columns);
        }
    }
    Some(end - drawn)
}
