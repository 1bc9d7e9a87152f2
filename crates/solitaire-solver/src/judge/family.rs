//! Gives each fact about a board a number of its own.

/// A family of facts: one for each combination of `N` small numbers.
pub struct Family<const N: usize> {
    pub first: usize,
    pub sizes: [usize; N],
}

impl<const N: usize> Family<N> {
    pub const fn end(&self) -> usize {
        let (mut count, mut at) = (1, 0);
        while at < N {
            count *= self.sizes[at];
            at += 1;
        }
        self.first + count
    }

    pub const fn then<const M: usize>(&self, sizes: [usize; M]) -> Family<M> {
        Family { first: self.end(), sizes }
    }

    /// The fact's number. A value too big for its place counts as the biggest that fits.
    #[inline(always)]
    pub fn fact(&self, values: [usize; N]) -> usize {
        self.first + (0..N).fold(0, |index, at| index * self.sizes[at] + values[at].min(self.sizes[at] - 1))
    }
}
