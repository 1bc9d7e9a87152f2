//! A glance at how the next few cards would fall.

use crate::board::cards::{Face, Faces, Tally, alike, bit, children};
use solitaire_core::Building;

/// A rough player who puts each card in the first place that takes it, and moves nothing else.
#[derive(Clone, Copy)]
pub struct Greedy {
    pub wanted: Faces,
    /// The faces that the columns would take.
    pub taken: Tally,
}

impl Greedy {
    /// 2 if the card goes up, 1 if it goes on a column, 0 if it has no place.
    #[inline(always)]
    pub fn play(&mut self, building: Building, face: Face) -> usize {
        let up = self.wanted & bit(face);
        self.wanted = self.wanted ^ up | up << 4;
        let built = self.taken.once & bit(face) & !up;
        self.taken.remove(alike(building, built));
        self.taken.add(children(building, built));
        2 * usize::from(up != 0) + usize::from(built != 0)
    }
}
