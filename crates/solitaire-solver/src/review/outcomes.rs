//! The chance after each card that a draw could show.

use crate::board::{Layout, Step};
use crate::hint::calibration::calibrated;
use crate::hint::evaluator::trained;
use crate::hint::quick::QuickPlayer;
use crate::hint::walk::is_open;
use crate::hint::with_stock_sorted;
use solitaire_core::{Card, Move, Position, Redeals, SplitMix64};

/// The boards that are visited after each card. A game has about 2,000 such walks.
const VISITS: usize = 60;
/// The orders of Robie's stock that are played out after each card.
const ORDERS: u32 = 300;

/// One for each card of the stock, in the order of their faces.
pub type Outcomes = Vec<(Card, f64)>;

/// `ending` gives the chance of a position in which nothing is hidden.
pub fn of_columns(position: &Position, mut ending: impl FnMut(&Position) -> f64) -> Outcomes {
    let sorted = with_stock_sorted(position);
    let (mut layout, start) = Layout::new(&sorted);
    let mut player = QuickPlayer::new(trained(layout.building));
    let (stock, any_drawn) = (sorted.to_piles().stock, after_drawing(&sorted, 0));
    let mut outcomes = Outcomes::new();
    for (at, &card) in stock.iter().enumerate() {
        if let Some(&twin) = outcomes.last().filter(|&&(last, _)| last == card) {
            outcomes.push(twin);
            continue;
        }
        layout.talon.swap(start.talon.drawn(), start.talon.drawn() + at);
        let board = start.after(&layout, Step::Draw);
        let chance = match is_open(&layout, &board) {
            true => ending(&after_drawing(&sorted, at)),
            false => calibrated(&any_drawn, player.choose(&layout, &board, VISITS).score),
        };
        outcomes.push((card, chance));
    }
    outcomes
}

/// The position once the card at a place in the stock has been drawn.
fn after_drawing(position: &Position, place: usize) -> Position {
    let mut piles = position.to_piles();
    piles.stock[..=place].rotate_right(1);
    let mut drawn =
        Position::from_piles(position.game(), position.redeals_left(), &piles).expect("the same cards");
    drawn.play(Move::Draw).expect("a card is left to draw");
    drawn
}

/// Every card is tried ahead of the same orders of the rest, so that the differences are its own.
pub fn of_robie(position: &Position) -> Outcomes {
    let piles = with_stock_sorted(position).to_piles();
    let Redeals::Limited(redeals) = position.redeals_left() else {
        return piles.stock.iter().map(|&card| (card, 1.0)).collect();
    };
    let heights = piles.foundations.try_into().expect("Robie has one deck");
    let (mut order, mut random) = (piles.stock.clone(), SplitMix64::new(0));
    let (mut outcomes, mut cards) = (Vec::from_iter(order.iter().map(|&card| (card, 0.0))), Vec::new());
    for _ in 0..ORDERS {
        random.shuffle(&mut order);
        for (next, wins) in &mut outcomes {
            cards.clone_from(&piles.waste);
            cards.push(*next);
            cards.extend(order.iter().filter(|&card| card != next));
            *wins += f64::from(wins_robie(&mut cards, piles.waste.len(), heights, redeals));
        }
    }
    outcomes.into_iter().map(|(card, wins)| (card, wins / f64::from(ORDERS))).collect()
}

/// Whether best play wins, for a player who draws now. `cards` is the waste and then the stock.
/// A review plays half a million such games, which would take the core many seconds.
fn wins_robie(cards: &mut Vec<Card>, mut in_waste: usize, mut heights: [u8; 4], redeals: u8) -> bool {
    for _ in 0..=redeals {
        let stock = in_waste..cards.len();
        for next in stock {
            cards[in_waste] = cards[next];
            in_waste += 1;
            while let Some(top) = cards[..in_waste].last() {
                let height = &mut heights[top.suit as usize];
                if *height + 1 != top.rank.number() {
                    break;
                }
                (*height, in_waste) = (*height + 1, in_waste - 1);
            }
        }
        cards.truncate(std::mem::take(&mut in_waste));
    }
    cards.is_empty()
}

#[test]
fn robie_is_played_as_the_core_plays_it() {
    use solitaire_core::{Deal, Game};
    let mut wins = 0;
    for seed in 0..200 {
        let deal = Deal::from_seed(Game::robie(), seed).with_redeals(Redeals::Limited(5)).unwrap();
        let mut position = deal.start();
        for _ in 0..seed % 20 {
            position.play(Move::Draw).unwrap();
        }
        let piles = position.to_piles();
        let mut cards = [&piles.waste[..], &piles.stock].concat();
        let is_won = wins_robie(&mut cards, piles.waste.len(), piles.foundations.try_into().unwrap(), 5);
        assert_eq!(is_won, crate::robie::fair::wins_after(position, &[Move::Draw]), "seed {seed}");
        wins += usize::from(is_won);
    }
    assert!((20..180).contains(&wins));
}
