//! A glance at how the next few cards would fall.

use crate::board::Layout;
use crate::board::cards::{Face, Faces, bit};
use crate::board::ladders::{Kind, kind};
use solitaire_core::Building;

/// What [`Greedy::play`] gives for a card that fits nowhere.
pub const NO_PLACE: usize = 0;

/// A rough player who puts each card in the first place that takes it, and moves nothing else.
#[derive(Clone, Copy)]
pub struct Greedy {
    building: Building,
    wanted: Faces,
    /// How many columns have a card of each [`Kind`] on top.
    tops: [u8; 64],
}

impl Greedy {
    /// A player with no columns yet, whose foundations take the `wanted` faces.
    pub fn new(layout: &Layout, wanted: Faces) -> Greedy {
        Greedy { building: layout.building, wanted, tops: [0; 64] }
    }

    /// Adds a column with this card on top, and says whether there was one like it already.
    #[inline(always)]
    pub fn add_top(&mut self, face: Face) -> bool {
        let tops = self.tops_of(kind(self.building, face));
        *tops += 1;
        *tops > 1
    }

    /// 2 if the card goes up, 1 if it goes on a column, or else [`NO_PLACE`].
    #[inline(always)]
    pub fn play(&mut self, face: Face) -> usize {
        let (up, kind) = (self.wanted & bit(face), kind(self.building, face));
        // Four bits higher is the next card of the suit.
        self.wanted = self.wanted ^ up | up << 4;
        let built = u8::from((up == 0) & (*self.tops_of(kind + 1) > 0));
        *self.tops_of(kind + 1) -= built;
        *self.tops_of(kind) += built;
        2 * usize::from(up != 0) + usize::from(built)
    }

    fn tops_of(&mut self, kind: Kind) -> &mut u8 {
        &mut self.tops[kind % 64]
    }
}
