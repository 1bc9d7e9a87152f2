//! What a player can see: every card but the stock's, and so which cards the stock holds, but
//! never their order.

use crate::{Card, DealtCard, Pile, Position};

impl Position {
    /// The face-up cards of a pile, bottom card first.
    pub fn face_up(&self, pile: Pile) -> &[DealtCard] {
        if pile == Pile::Stock { &[] } else { self.cards(pile) }
    }

    /// The cards that are face down, by suit and then by rank.
    pub fn unseen(&self) -> Vec<Card> {
        let copies = |face: Card| self.stock().iter().map(|card| card.face).filter(move |&card| card == face);
        Card::deck().flat_map(copies).collect()
    }
}
