//! Robie's chances in the first pass, by playing out orders of the stock.

use super::outcomes::Outcomes;
use crate::hint::with_stock_sorted;
use solitaire_core::{Card, Position, Redeals, SplitMix64};

/// How many orders are played out for a position, and after each card that could come.
const ORDERS: u32 = 1000;
const ORDERS_A_CARD: u32 = 250;

/// For a player who draws now. Positions with the same stock get the same orders.
pub fn chance_of_drawing(position: &Position) -> f64 {
    let mut playout = Playout::of(position);
    let wins = (0..ORDERS).filter(|_| {
        playout.shuffle();
        playout.wins(None)
    });
    wins.count() as f64 / f64::from(ORDERS)
}

/// Every card is tried ahead of the same orders of the rest, so that the differences are its own.
pub fn outcomes(position: &Position) -> Outcomes {
    let mut playout = Playout::of(position);
    let mut outcomes = Vec::from_iter(playout.stock.iter().map(|&card| (card, 0.0)));
    for _ in 0..ORDERS_A_CARD {
        playout.shuffle();
        for (next, wins) in &mut outcomes {
            *wins += f64::from(playout.wins(Some(*next)));
        }
    }
    outcomes.into_iter().map(|(card, wins)| (card, wins / f64::from(ORDERS_A_CARD))).collect()
}

/// Best play on bare cards. A review plays half a million games, which would take the core seconds.
struct Playout {
    waste: Vec<Card>,
    stock: Vec<Card>,
    heights: [u8; 4],
    redeals: Redeals,
    random: SplitMix64,
    /// The cards that are not up: the waste, and then those to be drawn.
    cards: Vec<Card>,
}

impl Playout {
    fn of(position: &Position) -> Playout {
        let piles = with_stock_sorted(position).to_piles();
        Playout {
            waste: piles.waste,
            stock: piles.stock,
            heights: piles.foundations.try_into().expect("Robie has one deck"),
            redeals: position.redeals_left(),
            random: SplitMix64::new(0),
            cards: Vec::new(),
        }
    }

    fn shuffle(&mut self) {
        self.random.shuffle(&mut self.stock);
    }

    /// Whether a player who draws now wins, with the card `next` moved to the front of the stock.
    fn wins(&mut self, next: Option<Card>) -> bool {
        let Redeals::Limited(redeals) = self.redeals else { return true };
        let (cards, mut heights, mut in_waste) = (&mut self.cards, self.heights, self.waste.len());
        cards.clone_from(&self.waste);
        cards.extend(next);
        cards.extend(self.stock.iter().filter(|&&card| Some(card) != next));
        for _ in 0..=redeals {
            let stock = in_waste..cards.len();
            for drawn in stock {
                cards[in_waste] = cards[drawn];
                in_waste += 1;
                while let Some(top) = cards[..in_waste].last()
                    && heights[top.suit as usize] + 1 == top.rank.number()
                {
                    heights[top.suit as usize] += 1;
                    in_waste -= 1;
                }
            }
            cards.truncate(std::mem::take(&mut in_waste));
        }
        cards.is_empty()
    }
}

#[test]
fn robie_is_played_as_the_core_plays_it() {
    use solitaire_core::{Deal, Game, Move};
    let mut wins = 0;
    for seed in 0..200 {
        let mut position =
            Deal::from_seed(Game::robie(), seed).with_redeals(Redeals::Limited(5)).unwrap().start();
        for _ in 0..seed % 20 {
            position.play(Move::Draw).unwrap();
        }
        let is_won = Playout { stock: position.to_piles().stock, ..Playout::of(&position) }.wins(None);
        assert_eq!(is_won, crate::robie::fair::wins_after(position, &[Move::Draw]), "seed {seed}");
        wins += usize::from(is_won);
    }
    assert!((20..180).contains(&wins));
}
