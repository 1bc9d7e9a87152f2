//! The fewest runs when building in suit. No run mixes suits, so each suit is counted alone and exactly.
//!
//! The foundations may be of any height that the free cards allow, even lower than they are now.

use super::Moment;
use crate::board::cards::rank;
use crate::board::ladders::Ladders;
use solitaire_core::Building;

/// Suits that were met lately, each with its fewest runs in the top byte.
pub struct Suits(Vec<u64>);

impl Suits {
    /// The number of slots must be a power of two.
    pub fn new(slots: usize) -> Suits {
        Suits(vec![0; slots])
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    #[inline(always)]
    pub fn runs(&mut self, moment: &Moment) -> usize {
        let [buried, lids, perhaps] = [moment.buried, moment.lids, moment.perhaps_covered]
            .map(|cards| Ladders::of(Building::InSuit, cards).0);
        let runs = (0..4).map(|suit| {
            let played = if usize::from(moment.card & 3) == suit { rank(moment.card) } else { 0 };
            let suit = Suit::new(buried[suit], lids[suit], perhaps[suit]).0 | played as u64;
            let slot = (suit.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (self.0.len() - 1);
            if self.0[slot] << 8 != suit << 8 {
                self.0[slot] = suit | u64::from(Suit(suit).fewest_runs()) << 56;
            }
            (self.0[slot] >> 56) as usize
        });
        runs.sum()
    }
}

/// For each rank of a suit, four bits that count the cards that are buried, lids, and perhaps covered.
/// The lowest four are the rank of the card that is played, or 0.
#[derive(Clone, Copy)]
struct Suit(u64);

impl Suit {
    /// The three counts that each value of four bits stands for.
    const COUNTS: [[u8; 3]; 16] = {
        let (mut counts, mut case) = ([[0; 3]; 16], 0);
        while case < 27 {
            let [buried, lids, perhaps] = [case % 3, case / 3 % 3, case / 9];
            if buried + lids + perhaps <= 2 {
                counts[Suit::new(buried, lids, perhaps).0 as usize] =
                    [buried as u8, lids as u8, perhaps as u8];
            }
            case += 1;
        }
        counts
    };

    /// From three words of [`Ladders`]. A rank has two cards, so no two cases have the same sum.
    const fn new(buried: u64, lids: u64, perhaps_covered: u64) -> Suit {
        Suit(buried + 3 * lids + 7 * perhaps_covered)
    }

    /// It goes from the aces up, and counts a run for each card that finds no base in the rank above.
    #[inline(never)]
    fn fewest_runs(self) -> u8 {
        const IMPOSSIBLE: u8 = 100;
        // By how many cards of the rank below are up, and how many need a base.
        let mut fewest = [[IMPOSSIBLE; 4]; 3];
        fewest[2][0] = 0;
        for rank in 1..=13 {
            let [buried, lids, perhaps] = Suit::COUNTS[(self.0 >> (4 * rank) & 15) as usize];
            let (free, is_played) = (2 - buried - lids, self.0 & 15 == rank);
            let mut next = [[IMPOSSIBLE; 4]; 3];
            // No more cards of a rank are up than of the rank below.
            let mut below = [IMPOSSIBLE; 4];
            for up in (0..=2).rev() {
                let with_one_more_up = below;
                below = [0, 1, 2, 3].map(|cards| below[cards].min(fewest[usize::from(up)][cards]));
                let Some(most) = free.checked_sub(up) else { continue };
                for down in most.saturating_sub(perhaps)..=most {
                    let mut offer = |below: [u8; 4], needing_bases: u8| {
                        let runs = (0..)
                            .zip(below)
                            .map(|(cards, runs): (u8, u8)| runs + cards.saturating_sub(down + lids));
                        let least = &mut next[usize::from(up)][usize::from(needing_bases)];
                        *least = runs.fold(*least, u8::min);
                    };
                    // The played card needs a base or a foundation, but is not yet of use to any other.
                    offer(below, down + u8::from(is_played));
                    if is_played {
                        offer(with_one_more_up, down);
                    }
                }
            }
            fewest = next;
        }
        fewest
            .iter()
            .flat_map(|runs| (0..).zip(runs))
            .map(|(kings, runs)| runs + kings)
            .fold(IMPOSSIBLE, u8::min)
    }
}

#[test]
fn a_suit_needs_the_fewest_runs_of_any_heights_and_covering() {
    let mut random = solitaire_core::SplitMix64::new(1);
    for _ in 0..500 {
        let played = random.below(14);
        // For each rank: how many cards are buried, lids and perhaps covered.
        let mut counts = [[0; 3]; 15];
        for (rank, counts) in (1..=13).zip(&mut counts[1..]) {
            for copy in 0..2 {
                let place =
                    if (rank, copy) == (played, 0) { 0 } else { [0, 0, 1, 2, 3, 3, 3, 3][random.below(8)] };
                counts.get_mut(place).into_iter().for_each(|count| *count += 1);
            }
        }
        let loose = Vec::from_iter((1..=13).flat_map(|rank| vec![rank; counts[rank][2]]));
        let runs = |heights: [usize; 2], staying: usize| {
            let mut down = [0; 15];
            for rank in 1..=13 {
                let up = heights.iter().filter(|&&height| rank <= height).count();
                let stay = (0..loose.len()).filter(|&at| staying >> at & 1 == 1 && loose[at] == rank).count();
                down[rank] = 2_usize.checked_sub(counts[rank][0] + counts[rank][1] + up + stay)?;
            }
            let bases = |rank: usize| down[rank + 1] + counts[rank + 1][1];
            let has_place = played == 0 || heights.contains(&(played - 1)) || bases(played) > down[played];
            Some(
                (1..=13).map(|rank| down[rank].saturating_sub(bases(rank))).sum::<usize>()
                    + usize::from(!has_place),
            )
        };
        let heights = (0..=13).flat_map(|one| (0..=one).map(move |other| [one, other]));
        let fewest = heights
            .flat_map(|heights| (0..1 << loose.len()).filter_map(move |staying| runs(heights, staying)))
            .min();
        let word = |place: usize| (1..=13).map(|rank| (counts[rank][place] as u64) << (4 * rank)).sum();
        let suit = Suit(Suit::new(word(0), word(1), word(2)).0 | played as u64);
        assert_eq!(Some(usize::from(suit.fewest_runs())), fewest, "{counts:?} {played}");
    }
}
