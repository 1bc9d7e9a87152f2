//! Adds rows of 16-bit numbers four at a time, without vector instructions.
//!
//! Four numbers a, b, c, d are held as the one 64-bit number a + b·2¹⁶ + c·2³² + d·2⁴⁸, so adding two
//! such words adds all four pairs. A negative number borrows from the next, and [`unpack`] pays it back.

use bytemuck::cast;

/// 2¹⁵ in each place. Flipping these bits adds that much to each number, which leaves none negative.
const SIGNS: u64 = 0x8000_8000_8000_8000;

pub fn pack<const N: usize>(row: [i16; N]) -> [i16; N] {
    by_words(row, |word, _| (word ^ SIGNS).wrapping_sub(SIGNS))
}

#[inline(always)]
pub fn unpack<const N: usize>(row: [i16; N]) -> [i16; N] {
    by_words(row, |word, _| word.wrapping_add(SIGNS) ^ SIGNS)
}

#[inline(always)]
pub fn add<const N: usize>(sums: [i16; N], terms: &[i16; N]) -> [i16; N] {
    by_words(sums, |word, at| word.wrapping_add(cast(terms.as_chunks::<4>().0[at])))
}

/// Changes each word of a row, given its index.
#[inline(always)]
fn by_words<const N: usize>(mut row: [i16; N], change: impl Fn(u64, usize) -> u64) -> [i16; N] {
    let (words, rest) = row.as_chunks_mut::<4>();
    assert!(rest.is_empty(), "the units must fill whole words");
    for (at, word) in words.iter_mut().enumerate() {
        *word = cast(change(cast(*word), at));
    }
    row
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packed_sums_are_the_plain_sums() {
        let rows = [[-1, 0, 5, -7, 300, -32000, 0, 1], [1, -1, -9, 7, -301, -768, 32767, -2]];
        let sums = add(pack(rows[0]), &pack(rows[1]));
        assert_eq!(unpack(sums), [0, -1, -4, 0, -1, -32768, 32767, -1]);
    }
}
