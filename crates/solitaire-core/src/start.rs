//! A start from a position, and its spelling in a link's `cards`. Shared links depend on that, so it
//! must never change.
//!
//! Each pile is an `x` and its cards, and a `z` follows the last. The piles are the foundations' top
//! cards, the waste, each column, and the stock, which is left empty if its order is unknown.

use crate::{Card, Deal, DealtCard, Game, Pile, Position, Redeals};

pub(crate) const PILE: char = 'x';
pub(crate) const END: char = 'z';

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Start {
    pub(crate) text: String,
    pub(crate) position: Position,
}

/// Takes cards from a game's decks, and lays them out.
struct Dealer {
    left: Vec<Card>,
    laid: Vec<Card>,
    position: Position,
}

impl Dealer {
    fn lay(&mut self, face: Card, pile: Pile) -> Option<()> {
        self.left.remove(self.left.iter().position(|&card| card == face)?);
        self.position.pile_mut(pile).push(DealtCard { id: self.laid.len() as u8, face });
        self.laid.push(face);
        Some(())
    }

    fn lay_all(&mut self, text: &str, pile: Pile) -> Option<()> {
        for at in (0..text.len()).step_by(2) {
            let top = Card::from_text(text.get(at..at + 2)?)?;
            let Pile::Foundation(_) = pile else {
                self.lay(top, pile)?;
                continue;
            };
            for face in Card::deck().filter(|face| face.suit == top.suit && face.rank <= top.rank) {
                self.lay(face, Pile::Foundation(self.position.foundation_for(face)?))?;
            }
        }
        Some(())
    }
}

/// Reads a link's `cards`, if they are exactly the game's: the start, unless they are a plain list
/// in dealing order, and every card in the order of the text.
pub(crate) fn read(game: &'static Game, text: &str) -> Option<(Option<Box<Start>>, Vec<Card>)> {
    let position = Position::empty(game, Redeals::NONE, game.columns);
    // Shuffled, so that a draw that names no card is as good as a random one.
    let mut dealer = Dealer { left: Deal::from_seed(game, 0).cards(), laid: Vec::new(), position };
    let piles = text.strip_prefix(PILE).and_then(|rest| rest.strip_suffix(END));
    let mut stock = text;
    if let Some(mut rest) = piles {
        for index in 0..2 + game.columns {
            let (cards, after) = rest.split_once(PILE)?;
            let pile = match index {
                0 => Pile::Foundation(0),
                1 => Pile::Waste,
                _ => Pile::Column(index - 2),
            };
            dealer.lay_all(cards, pile)?;
            rest = after;
        }
        dealer.position.has_unknown_stock = rest.is_empty();
        stock = rest;
    }
    dealer.lay_all(stock, Pile::Stock)?;
    while let Some(&face) = dealer.left.first() {
        dealer.lay(face, Pile::Stock).filter(|()| dealer.position.has_unknown_stock)?;
    }
    let Dealer { laid, mut position, .. } = dealer;
    position.pile_mut(Pile::Stock).reverse();
    Some((piles.map(|_| Box::new(Start { text: text.into(), position })), laid))
}

/// `piles` are in the order of the text.
pub(crate) fn write<'a>(piles: impl Iterator<Item = &'a [Card]>) -> String {
    let mut text = String::new();
    for pile in piles {
        text.push(PILE);
        text.extend(pile.iter().map(Card::to_string));
    }
    text.push(END);
    text
}
