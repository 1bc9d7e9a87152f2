//! The fewest runs that the columns must hold while some cards are buried in the waste or the stock.
//!
//! Both counts are lower bounds. They let the columns be arranged at will, and let any card that is
//! covered now stay covered at no cost. No other card can become covered, since a move only builds.

use crate::board::cards::{Face, Tally, bit, rank};
use crate::board::ladders::Ladders;
use solitaire_core::Building;

/// The room in the columns. At first no card is buried.
pub trait Room {
    fn bury(&mut self, card: Face);
    /// Whether so many columns might be enough.
    fn fits(&self, columns: usize) -> bool;
    /// The same, if one of the buried cards were not.
    fn fits_once_freed(&mut self, card: Face, columns: usize) -> bool;
}

/// In alternating colours, the runs hold at least the cards that cannot go up and are not covered.
/// Any other card that is not buried or up may stay down as a base.
#[derive(Clone, Copy)]
pub struct AlternatingRoom {
    up: Tally,
    covered: Tally,
    buried: Tally,
}

impl AlternatingRoom {
    pub fn new(up: Tally, covered: Tally) -> AlternatingRoom {
        AlternatingRoom { up, covered, buried: Tally::default() }
    }
}

impl Room for AlternatingRoom {
    fn bury(&mut self, card: Face) {
        self.buried.add(bit(card));
    }

    #[inline(always)]
    fn fits(&self, columns: usize) -> bool {
        let ladders = |cards| Ladders::of(Building::AlternatingColours, cards);
        let in_runs = ladders(self.buried.stranding().without(self.covered));
        in_runs.runs() <= columns || in_runs.runs_with(&ladders(self.buried.with(self.up).rest())) <= columns
    }

    fn fits_once_freed(&mut self, card: Face, columns: usize) -> bool {
        let mut freed = *self;
        freed.buried.remove(bit(card));
        freed.fits(columns)
    }
}

/// In suit no run mixes suits, so each is counted alone. That makes it cheap to allow also for a card
/// that stays down as a base, which keeps the higher cards down with it.
pub struct SuitRoom<'a> {
    memo: &'a mut SuitMemo,
    suits: [Suit; 4],
    runs: [usize; 4],
    all_runs: usize,
}

impl<'a> SuitRoom<'a> {
    pub fn new(up: Tally, covered: Tally, memo: &'a mut SuitMemo) -> SuitRoom<'a> {
        let [up, covered] = [up, covered].map(|cards| Ladders::of(Building::InSuit, cards).0);
        let suits = [0, 1, 2, 3].map(|suit| Suit::new(0, covered[suit], up[suit]));
        // With nothing buried, every card could have gone up.
        SuitRoom { memo, suits, runs: [0; 4], all_runs: 0 }
    }
}

impl Room for SuitRoom<'_> {
    #[inline(always)]
    fn bury(&mut self, card: Face) {
        let suit = usize::from(card & 3);
        self.suits[suit].0 += Suit::burying(card);
        let runs = self.memo.fewest_runs(self.suits[suit]);
        self.all_runs = self.all_runs + runs - std::mem::replace(&mut self.runs[suit], runs);
    }

    fn fits(&self, columns: usize) -> bool {
        self.all_runs <= columns
    }

    fn fits_once_freed(&mut self, card: Face, columns: usize) -> bool {
        let suit = usize::from(card & 3);
        let freed = Suit(self.suits[suit].0 - Suit::burying(card));
        self.all_runs - self.runs[suit] + self.memo.fewest_runs(freed) <= columns
    }
}

/// Suits that were met lately, each with its fewest runs in the four bits that no rank uses.
pub struct SuitMemo(Vec<u64>);

impl Default for SuitMemo {
    fn default() -> SuitMemo {
        SuitMemo(vec![0; 1 << SuitMemo::BITS])
    }
}

impl SuitMemo {
    const BITS: u32 = 13;
    pub const BYTES: usize = size_of::<u64>() << SuitMemo::BITS;

    #[inline(always)]
    fn fewest_runs(&mut self, suit: Suit) -> usize {
        let hash = (suit.0 ^ suit.0 >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = &mut self.0[(hash >> (64 - SuitMemo::BITS)) as usize];
        if *slot & !15 != suit.0 {
            *slot = suit.0 | u64::from(suit.fewest_runs());
        }
        (*slot & 15) as usize
    }
}

/// How many cards of each rank of a suit are buried, covered and up, in four bits for each rank.
#[derive(Clone, Copy)]
struct Suit(u64);

impl Suit {
    /// The three counts that each value of four bits stands for.
    const COUNTS: [[u8; 3]; 16] = {
        let (mut counts, mut case) = ([[0; 3]; 16], 0);
        while case < 27 {
            let [buried, covered, up] = [case % 3, case / 3 % 3, case / 9];
            if buried + covered + up <= 2 {
                counts[Suit::new(buried, covered, up).0 as usize] = [buried as u8, covered as u8, up as u8];
            }
            case += 1;
        }
        counts
    };

    /// From three words of [`Ladders`]. A rank has two cards, so no two cases have the same sum.
    const fn new(buried: u64, covered: u64, up: u64) -> Suit {
        Suit(buried + 3 * covered + 7 * up)
    }

    /// What a suit's word gains when a card is buried.
    fn burying(card: Face) -> u64 {
        Suit::new(1 << (4 * rank(card)), 0, 0).0
    }

    /// The fewest runs, however high the foundations have risen and whichever cards are still covered.
    ///
    /// It goes from the aces up, and counts a run at its lowest card: one for each card in the runs
    /// beyond those of the rank below.
    #[inline(never)]
    fn fewest_runs(self) -> u8 {
        const IMPOSSIBLE: u8 = 100;
        // By how many cards of the rank below are up, and how many are in runs.
        let mut fewest = [[IMPOSSIBLE; 3]; 3];
        fewest[2][0] = 0;
        for rank in 1..=13 {
            let [buried, covered, up_now] = Suit::COUNTS[(self.0 >> (4 * rank) & 15) as usize];
            let (mut next, mut below) = ([[IMPOSSIBLE; 3]; 3], [IMPOSSIBLE; 3]);
            for up in (up_now..=2).rev() {
                // No more cards of a rank are up than of the rank below.
                below = [0, 1, 2].map(|in_runs| below[in_runs].min(fewest[usize::from(up)][in_runs]));
                let Some(on_table) = (2 - buried).checked_sub(up) else { continue };
                for in_runs in on_table.saturating_sub(covered)..=on_table {
                    let runs = |built: u8| below[usize::from(built)] + in_runs.saturating_sub(built);
                    next[usize::from(up)][usize::from(in_runs)] = runs(0).min(runs(1)).min(runs(2));
                }
            }
            fewest = next;
        }
        fewest.as_flattened().iter().fold(15, |least, &runs| least.min(runs))
    }
}

#[test]
fn a_suit_needs_the_fewest_runs_of_any_heights_and_covering() {
    let mut random = solitaire_core::SplitMix64::new(1);
    for _ in 0..300 {
        let (mut buried, mut covered, now) = ([0; 15], [0; 15], [random.below(4), random.below(2)]);
        let up = |heights: [usize; 2], rank: usize| heights.iter().filter(|&&height| rank <= height).count();
        for rank in 1..=13 {
            for _ in up(now, rank)..2 {
                match random.below(8) {
                    0..3 => buried[rank] += 1,
                    3 => covered[rank] += 1,
                    _ => (),
                }
            }
        }
        let loose = Vec::from_iter((1..=13).flat_map(|rank| vec![rank; covered[rank]]));
        let runs = |heights: [usize; 2], staying: usize| {
            let mut in_runs = [0; 15];
            for rank in 1..=13 {
                let stay = (0..loose.len()).filter(|&at| staying >> at & 1 == 1 && loose[at] == rank).count();
                in_runs[rank] = 2_usize.checked_sub(buried[rank] + up(heights, rank) + stay)?;
            }
            Some(in_runs.windows(2).map(|pair| pair[0].saturating_sub(pair[1])).sum::<usize>())
        };
        let heights = (now[0]..=13).flat_map(|one| (now[1]..=13).map(move |other| [one, other]));
        let fewest = heights
            .flat_map(|heights| (0..1 << loose.len()).filter_map(move |staying| runs(heights, staying)))
            .min();
        let word =
            |count: &dyn Fn(usize) -> usize| (1..=13).map(|rank| (count(rank) as u64) << (4 * rank)).sum();
        let suit =
            Suit::new(word(&|rank| buried[rank]), word(&|rank| covered[rank]), word(&|rank| up(now, rank)));
        assert_eq!(Some(usize::from(suit.fewest_runs())), fewest);
    }
}
