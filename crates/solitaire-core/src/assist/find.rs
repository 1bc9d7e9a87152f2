//! Finding cards: what a careful player could work out by looking over the table.

use crate::{Card, DealtCard, Pile, Position};

/// A face-up card's twin, and the cards that it could go on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kin {
    /// The pile that holds the same card of the other deck, in a game of two decks.
    pub twin_pile: Option<Pile>,
    /// That card, unless it is face down.
    pub twin: Option<DealtCard>,
    /// The cards that it could go on: those of the columns and the waste that it builds on, however
    /// deep they lie, and the top of a foundation that is ready for it.
    pub bases: Vec<DealtCard>,
}

/// Finds the twin of the face-up card with this id, and the cards that it could go on.
/// A face-down card gives `None`.
pub fn kin(position: &Position, id: u8) -> Option<Kin> {
    let shown = position.columns().iter().flatten().chain(position.waste());
    let face = shown.copied().find(|card| card.id == id)?.face;
    let game = position.game();
    let mut kin = Kin::default();
    for pile in position.piles() {
        let cards = position.cards(pile);
        for &card in cards {
            if card.face == face && card.id != id {
                kin.twin_pile = Some(pile);
                kin.twin = (pile != Pile::Stock).then_some(card);
            }
            let takes_it = match pile {
                Pile::Stock => false,
                Pile::Foundation(index) => {
                    position.foundation_for(face) == Some(index) && cards.last() == Some(&card)
                }
                _ => game.columns > 0 && game.building.allows(face, card.face),
            };
            if takes_it {
                kin.bases.push(card);
            }
        }
    }
    Some(kin)
}

/// The cards of the stock in the order of a new deck, which tells nothing of the order of drawing.
pub fn still_in_stock(position: &Position) -> Vec<Card> {
    // Loops rather than a sort, whose code would enlarge the page's first download.
    let mut faces = Vec::new();
    for face in Card::deck() {
        for card in position.stock() {
            if card.face == face {
                faces.push(face);
            }
        }
    }
    faces
}
