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

    /// The family whose numbers follow this one's.
    pub const fn then<const M: usize>(&self, sizes: [usize; M]) -> Family<M> {
        Family { first: self.end(), sizes }
    }

    /// The fact's number. A value too big for its place counts as the biggest that fits.
    #[inline(always)]
    pub fn fact(&self, values: [usize; N]) -> usize {
        self.first + (0..N).fold(0, |index, at| index * self.sizes[at] + values[at].min(self.sizes[at] - 1))
    }
}

/// What a network is told, and how many heads it has.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// The [`Family::sizes`] of every family, in the order of their numbers.
    pub families: &'static [&'static [usize]],
    pub heads: usize,
}

impl Shape {
    pub fn facts(&self) -> usize {
        self.families.iter().map(|sizes| sizes.iter().product::<usize>()).sum()
    }

    /// A row of weights for each fact, then one for each head.
    pub fn rows(&self) -> usize {
        self.facts() + self.heads
    }
}
