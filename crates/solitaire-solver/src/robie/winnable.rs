//! Deals built to be won. With few redeals no shuffle would ever turn one up, so this starts from
//! an order that wins and wanders at random among the orders that still do.

use super::{finish, redeals_in};
use solitaire_core::{Card, Deal, Game, Move, Redeals, SplitMix64};

/// How many moves of trial play the wandering may cost.
const MOVE_BUDGET: usize = 600_000;
/// How many cards should go up from the waste, rather than as they are drawn.
const FROM_WASTE: usize = 10;

/// A deal of Robie that can be won with these redeals, and needs as many of them as the
/// wandering can make it. The same seed always gives the same deal. A limit over
/// [`Redeals::MOST`] is read as that.
///
/// ```
/// use solitaire_core::Redeals;
/// use solitaire_solver::robie::{fewest_redeals, winnable_deal};
///
/// assert_eq!(fewest_redeals(&winnable_deal(Redeals::Limited(2), 99)), Some(2));
/// ```
pub fn winnable_deal(redeals: Redeals, seed: u64) -> Deal {
    let Redeals::Limited(allowed) = redeals else {
        return deal(Deal::from_seed(Game::robie(), seed).cards(), redeals);
    };
    let allowed = allowed.min(Redeals::MOST);
    let mut random = SplitMix64::new(seed);
    let mut shuffled = Game::robie().cards();
    random.shuffle(&mut shuffled);
    let mut current = Trial::of(shuffled);
    if current.redeals > allowed {
        current = Trial::of(won_in_one_pass(&mut random));
    }
    let mut spent = 0;
    while spent < MOVE_BUDGET {
        let mut cards = current.cards.clone();
        let card = cards.remove(random.below(cards.len()));
        cards.insert(random.below(cards.len() + 1), card);
        let next = Trial::of(cards);
        spent += next.moves;
        if next.redeals <= allowed && next.merit(allowed) >= current.merit(allowed) {
            current = next;
        }
    }
    deal(current.cards, Redeals::Limited(allowed))
}

/// An order of cards, and what it takes to win it.
struct Trial {
    cards: Vec<Card>,
    redeals: u8,
    moves: usize,
    from_waste: usize,
}

impl Trial {
    fn of(cards: Vec<Card>) -> Trial {
        let moves = finish(&mut deal(cards.clone(), Redeals::Unlimited).start());
        let from_waste = moves.iter().filter(|step| matches!(step, Move::Play(..))).count();
        Trial { cards, redeals: redeals_in(&moves), moves: moves.len(), from_waste }
    }

    /// What the wandering never gives up. Short of the limit, longer play leads towards another
    /// redeal. Orders that meet every aim are all as good, so it moves freely among them.
    fn merit(&self, allowed: u8) -> (u8, usize, usize) {
        let length = if self.redeals < allowed { self.moves } else { 0 };
        (self.redeals, self.from_waste.min(FROM_WASTE), length)
    }
}

fn deal(cards: Vec<Card>, redeals: Redeals) -> Deal {
    Deal::from_cards(Game::robie(), cards)
        .and_then(|deal| deal.with_redeals(redeals))
        .expect("one whole deck, and redeals within the limit")
}

/// Plays a won game backwards: cards come off the foundations onto the waste, and go from the
/// waste back to the stock.
fn won_in_one_pass(random: &mut SplitMix64) -> Vec<Card> {
    let mut up = Game::robie().cards();
    let (mut waste, mut stock) = (Vec::new(), Vec::new());
    while !up.is_empty() {
        let suit = up[random.below(up.len())].suit;
        waste.extend(up.iter().rposition(|card| card.suit == suit).map(|top| up.remove(top)));
        while random.below(5) < 2 {
            stock.extend(waste.pop());
        }
    }
    waste.extend(stock.into_iter().rev());
    waste
}
