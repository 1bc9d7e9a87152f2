//! What a player can see: every card but the stock's, and so which cards the stock holds, but
//! never their order.

use crate::{DealtCard, Pile, Position};

impl Position {
    /// The face-up cards of a pile, bottom card first.
    pub fn face_up(&self, pile: Pile) -> &[DealtCard] {
        if pile == Pile::Stock { &[] } else { self.cards(pile) }
    }
}
