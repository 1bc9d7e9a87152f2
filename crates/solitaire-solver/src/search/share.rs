//! One position searched on several cores.

/// Which one a [`Search`](super::Search) is, of several that work on the same position.
///
/// The shares never talk to each other, so they can run in threads, processes or web workers. Each
/// looks for a win in its own way, and takes a part of the proofs. A win or a loss from any share
/// is the answer, and the verdict is unknown only when all have given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    index: u16,
    count: u16,
}

impl Share {
    /// A search that has the position to itself.
    pub const WHOLE: Share = Share { index: 0, count: 1 };

    /// The share with this index, counted from 0. `None` unless the index is below the count.
    pub fn new(index: u16, count: u16) -> Option<Share> {
        (index < count).then_some(Share { index, count })
    }

    pub(super) fn count(self) -> u16 {
        self.count
    }

    /// Whether one of some numbered jobs falls to this share. Each falls to just one.
    pub(super) fn has_job(self, job: usize) -> bool {
        job % usize::from(self.count) == usize::from(self.index)
    }

    /// A seed that no other share or pass has. It is 0 for the first pass of the first share.
    pub(super) fn seed(self, pass: u32) -> u64 {
        u64::from(self.index) << 32 | u64::from(pass)
    }
}
