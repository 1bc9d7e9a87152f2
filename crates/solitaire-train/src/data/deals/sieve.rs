//! Picks out, from billions of seeds, the few whose cards lie as they do in gentle deals.
//!
//! A casual player wins about one Maria deal in 30,000, so gentle deals cannot be found by playing
//! alone. A deal's *promise* is the sum of what each card's rank is worth in its place. The shuffle
//! settles the last places first, so most seeds are dropped after a few cards.

use crate::data::line::CARDS;
use solitaire_core::{Deal, Game, SplitMix64};

const RANKS: usize = 13;

type ByPlaceAndRank = [[i32; RANKS]; CARDS];

pub struct Sieve {
    game: &'static Game,
    /// Each card's rank, from 0, before the shuffle.
    ranks: [u8; CARDS],
    worths: ByPlaceAndRank,
    /// The least that the promise may be once the shuffle has come down to each place.
    bars: [i32; CARDS],
}

impl Sieve {
    /// It passes every deal, until it has learnt.
    pub fn open(game: &'static Game) -> Sieve {
        let cards = game.cards();
        let ranks = std::array::from_fn(|place| cards[place].rank.number() - 1);
        Sieve { game, ranks, worths: [[0; RANKS]; CARDS], bars: [0; CARDS] }
    }

    /// Favours whatever sets the `best` deals apart from as many `others` that it passed. From then on it
    /// passes deals whose promise is some tenths of a standard deviation above the mean.
    pub fn learn(&mut self, best: &[u64], others: &[u64], tenths: i32) {
        /// How far a deal may fall behind on the way, in the same tenths.
        const GRACE: i32 = 3;
        let [best, others] = [best, others].map(|seeds| self.counts(seeds));
        for ((worths, best), others) in self.worths.iter_mut().zip(best).zip(others) {
            for ((worth, best), others) in worths.iter_mut().zip(best).zip(others) {
                // Near the logarithm of their ratio, in hundredths, and alike on every platform.
                *worth += 200 * (best - others) / (best + others + 1);
            }
            let mean = worths.iter().sum::<i32>() / RANKS as i32;
            worths.iter_mut().for_each(|worth| *worth -= mean);
        }
        // Every deal has the same ranks, so what a rank is worth everywhere tells nothing.
        for rank in 0..RANKS {
            let mean = self.worths.iter().map(|worths| worths[rank]).sum::<i32>() / CARDS as i32;
            self.worths.iter_mut().for_each(|worths| worths[rank] -= mean);
        }
        let variance_from = |place: usize| {
            self.worths[place..].as_flattened().iter().map(|worth| worth * worth).sum::<i32>() / RANKS as i32
        };
        let deviation = variance_from(0).isqrt();
        self.bars = std::array::from_fn(|place| {
            let pace = i64::from((tenths + GRACE) * deviation) * i64::from(variance_from(place));
            ((pace / i64::from(variance_from(0).max(1))) as i32 - GRACE * deviation) / 10
        });
    }

    fn counts(&self, seeds: &[u64]) -> ByPlaceAndRank {
        let mut counts = [[0; RANKS]; CARDS];
        for &seed in seeds {
            for (counts, card) in counts.iter_mut().zip(Deal::from_seed(self.game, seed).cards()) {
                counts[usize::from(card.rank.number() - 1)] += 1;
            }
        }
        counts
    }

    /// Follows [`SplitMix64::shuffle`] for as long as the deal keeps up.
    #[inline]
    pub fn passes(&self, seed: u64) -> bool {
        /// A test after every card would be guessed wrongly too often.
        const STRIDE: usize = 4;
        let (mut ranks, mut random, mut promise) = (self.ranks, SplitMix64::new(seed), 0);
        (0..CARDS / STRIDE).rev().all(|stride| {
            for place in (0..STRIDE).rev().map(|offset| stride * STRIDE + offset) {
                let displaced = ranks[place];
                let rank = std::mem::replace(&mut ranks[random.below(place + 1)], displaced);
                promise += self.worths[place][usize::from(rank)];
            }
            promise >= self.bars[stride * STRIDE]
        })
    }
}

#[test]
fn it_learns_to_pass_deals_like_the_best() {
    let has_late_ace = |seed: &u64| {
        Deal::from_seed(Game::maria(), *seed).cards()[CARDS - 2..].iter().any(|card| card.rank.number() == 1)
    };
    let mut sieve = Sieve::open(Game::maria());
    assert!((0..100).all(|seed| sieve.passes(seed)));

    sieve.learn(&Vec::from_iter((0..).filter(has_late_ace).take(3000)), &Vec::from_iter(0..3000), 10);
    let passed = Vec::from_iter((100_000..104_000).filter(|&seed| sieve.passes(seed)));
    // One deal in seven has such an ace.
    let alike = passed.iter().filter(|seed| has_late_ace(seed)).count();
    assert!(alike > 100 && alike > passed.len() * 3 / 4, "{alike} of {}", passed.len());
}
