//! Turns counts and sets of cards into the small numbers that facts are made of.
//!
//! Nothing here branches on a card. A board has over a hundred facts, and a branch on each would be
//! guessed wrongly too often.

use crate::board::cards::{Face, Faces, lower_in_suit, rank};
use crate::board::{Foundations, Layout};

/// Sorts counts into a few grades, by looking them up.
pub struct Scale([u8; 16]);

impl Scale {
    /// A count's grade is how many of these rising limits it reaches.
    pub const fn new(limits: &[usize]) -> Scale {
        let (mut grades, mut count, mut grade) = ([0; 16], 0, 0);
        while count < grades.len() {
            if grade < limits.len() && count >= limits[grade] {
                grade += 1;
            }
            grades[count] = grade as u8;
            count += 1;
        }
        Scale(grades)
    }

    #[inline(always)]
    pub const fn grade(&self, count: usize) -> usize {
        self.0[if count < 15 { count } else { 15 }] as usize
    }
}

/// 1 if the face is in the set, and 0 if not.
#[inline(always)]
pub fn has(faces: Faces, face: Face) -> usize {
    (faces >> (face & 63) & 1) as usize
}

/// Tells which of three sets is the first to hold a face: 1, 2 or 3, or 0 for none.
///
/// The answer has two binary digits, so it is worked out for all faces at once as two sets: the
/// faces whose answer is odd, and those whose answer is 2 or more.
#[derive(Clone, Copy, Debug, Default)]
pub struct FirstOf {
    odd: Faces,
    high: Faces,
}

impl FirstOf {
    pub fn new([first, second, third]: [Faces; 3]) -> FirstOf {
        FirstOf { odd: first | third & !second, high: (second | third) & !first }
    }

    #[inline(always)]
    pub fn place(self, face: Face) -> usize {
        has(self.odd, face) + 2 * has(self.high, face)
    }
}

/// How many grades of slack there are.
pub const SLACKS: usize = 10;

/// A grade of the columns that are left when `load` are taken. 0 stands for two or more too few.
pub fn slack(layout: &Layout, load: usize) -> usize {
    (layout.columns + 2).saturating_sub(load)
}

/// The heights of a suit's higher and lower foundations.
pub fn heights(foundations: Foundations, suit: Face) -> [usize; 2] {
    /// The face that clubs would have after the king, so that a whole suit is lower.
    const PAST_THE_KING: Face = 14 << 2;
    // The highest bit is the highest card. Bit 0 stands for rank 0, when none is up.
    let height = |up: Faces| rank((up & lower_in_suit(PAST_THE_KING + suit) | 1).ilog2() as Face);
    [height(foundations.once), height(foundations.twice)]
}

/// How many grades of gap there are.
pub const GAPS: usize = 5;

/// The grade of every face's gap: a word for each suit, with four bits for each rank.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gaps([u64; 4]);

impl Gaps {
    /// From the [`heights`] of the four suits.
    pub fn new(heights: [[usize; 2]; 4]) -> Gaps {
        /// The grades 0, 1, 2, 3, 3, 3, 4… of the ranks from the ace, when a foundation is empty.
        const FROM_THE_ACE: u64 = 0x4444_4444_4333_2100;
        Gaps(heights.map(|[higher, lower]| {
            // A card aims for the higher foundation, unless its twin is there already.
            let passed = (16 << (4 * higher)) - 1;
            FROM_THE_ACE << (4 * higher) | FROM_THE_ACE << (4 * lower) & passed
        }))
    }

    /// A face is four times its rank plus its suit, so without the suit it is the shift to its rank.
    #[inline(always)]
    pub fn of(&self, face: Face) -> usize {
        (self.0[usize::from(face & 3)] >> (face & 60) & 7) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_counts_from_the_foundation_that_the_card_can_still_join() {
        let gaps = Gaps::new([[0, 0], [5, 1], [13, 12], [0, 0]]);
        let grades = |suit: Face| Vec::from_iter((1..=13).map(|rank| gaps.of(rank << 2 | suit)));
        assert_eq!(grades(0), [0, 1, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4]);
        assert_eq!(grades(1)[1..], [0, 1, 2, 3, 0, 1, 2, 3, 3, 3, 4, 4]);
        assert_eq!(grades(2)[12], 0);
    }

    #[test]
    fn the_first_set_that_holds_a_face_gives_its_place() {
        let sets = FirstOf::new([0b1010_1010, 0b1100_1100, 0b1111_0000]);
        assert_eq!([0, 1, 2, 3, 4, 5, 6, 7].map(|face| sets.place(face)), [0, 1, 2, 1, 3, 1, 2, 1]);
    }
}
