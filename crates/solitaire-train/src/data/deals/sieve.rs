//! Picks out, from billions of seeds, the few whose low cards come to hand first.
//!
//! A casual player wins about one Maria deal in 100,000, so gentle deals cannot be found by playing
//! alone. A deal's *order* is the sum of each card's rank times how late its place is reached. The
//! shuffle settles the last places first, so most seeds are dropped after a few cards.

use crate::data::line::CARDS;
use solitaire_core::{Game, SplitMix64};

/// The variance of a card's rank.
const RANK_VARIANCE: i32 = 14;

pub struct Sieve {
    /// Each card's rank less seven, before the shuffle.
    ranks: [i8; CARDS],
    lateness: [i32; CARDS],
    /// The least that the order may be once the shuffle has come down to each place.
    bars: [i32; CARDS],
}

impl Sieve {
    /// Passes deals whose order is some tenths of a standard deviation above the mean.
    pub fn new(game: &Game, tenths: i32) -> Sieve {
        /// How far a deal may fall behind on the way, in the same tenths.
        const GRACE: i32 = 3;
        let mut lateness: [i32; CARDS] = std::array::from_fn(|place| lateness(game, place));
        let mean = lateness.iter().sum::<i32>() / CARDS as i32;
        lateness.iter_mut().for_each(|late| *late -= mean);
        let variance_from = |place: usize| lateness[place..].iter().map(|late| late * late).sum::<i32>();
        let deviation = (RANK_VARIANCE * variance_from(0)).isqrt();
        let bar = |place| {
            let pace = i64::from((tenths + GRACE) * deviation) * i64::from(variance_from(place));
            ((pace / i64::from(variance_from(0))) as i32 - GRACE * deviation) / 10
        };
        let cards = game.cards();
        let ranks = std::array::from_fn(|place| cards[place].rank.number() as i8 - 7);
        Sieve { ranks, lateness, bars: std::array::from_fn(bar) }
    }

    /// Follows [`SplitMix64::shuffle`] for as long as the deal keeps up.
    #[inline]
    pub fn passes(&self, seed: u64) -> bool {
        /// A test after every card would be guessed wrongly too often.
        const STRIDE: usize = 4;
        let (mut ranks, mut random, mut order) = (self.ranks, SplitMix64::new(seed), 0);
        (0..CARDS / STRIDE).rev().all(|stride| {
            for place in (0..STRIDE).rev().map(|offset| stride * STRIDE + offset) {
                let displaced = ranks[place];
                let rank = std::mem::replace(&mut ranks[random.below(place + 1)], displaced);
                order += i32::from(rank) * self.lateness[place];
            }
            order >= self.bars[stride * STRIDE]
        })
    }
}

/// From 0 for the first card of the stock to 200 for its last. The columns are reached early in that time.
fn lateness(game: &Game, place: usize) -> i32 {
    let dealt = game.columns * game.rows;
    let late = match place.checked_sub(dealt) {
        Some(drawn) => 200 * drawn / (CARDS - dealt - 1),
        None => 80 - 80 * (place / game.columns) / (game.rows - 1),
    };
    late as i32
}

#[test]
fn it_follows_the_real_shuffle() {
    let sieve = Sieve::new(Game::maria(), 10);
    let passed = Vec::from_iter((0..2000).filter(|&seed| sieve.passes(seed)));
    assert!((10..400).contains(&passed.len()), "{}", passed.len());
    for seed in passed {
        let cards = solitaire_core::Deal::from_seed(Game::maria(), seed).cards();
        let terms =
            cards.iter().zip(sieve.lateness).map(|(card, late)| (i32::from(card.rank.number()) - 7) * late);
        assert!(terms.sum::<i32>() >= sieve.bars[0], "{seed}");
    }
}
