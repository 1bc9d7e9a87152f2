//! The boards of one layer that are waiting their turn, best first.

use crate::board::Step;
use crate::keys::KeySet;
use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;

/// The slots in each table for each unit of a beam's width, and the boards that they have room for.
const SLOTS: usize = 32;
const QUEUED: usize = SLOTS / 4 * 3;
/// What a score loses each time that its niche's crowd doubles.
const CROWDING_PENALTY: i32 = 128;

/// How a board is reached from the one at index `parent` of the trail: by a step, a draw, both or neither.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub parent: u32,
    pub step: Option<Step>,
    pub draws: bool,
}

impl Link {
    pub fn steps(self) -> impl DoubleEndedIterator<Item = Step> {
        self.step.into_iter().chain(self.draws.then_some(Step::Draw))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Make the board, and try all but its idle steps.
    Expand,
    /// Try the idle steps of a board that has been expanded.
    TryIdleSteps,
}

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub score: i32,
    pub link: Link,
    /// How many moves to columns it took to get here.
    pub moves: u16,
    pub task: Task,
    niche: u32,
    /// How much crowding has been taken off the score.
    charged: u8,
}

impl Candidate {
    pub fn new(score: i32, link: Link, moves: u16, task: Task) -> Candidate {
        Candidate { score, link, moves, task, niche: 0, charged: 0 }
    }

    pub fn in_niche(self, niche: u32) -> Candidate {
        Candidate { niche, ..self }
    }
}

impl Ord for Candidate {
    fn cmp(&self, other: &Self) -> Ordering {
        self.score.cmp(&other.score)
    }
}

impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Candidate {
    fn eq(&self, other: &Self) -> bool {
        self.score == other.score
    }
}

impl Eq for Candidate {}

pub struct Frontier {
    queue: BinaryHeap<Candidate>,
    seen: KeySet,
    /// How many boards of each niche have been taken.
    crowds: Vec<u8>,
    overflowed: bool,
}

impl Frontier {
    pub const BYTES_PER_WIDTH: usize =
        SLOTS * (size_of::<u64>() + size_of::<u8>()) + QUEUED * size_of::<Candidate>();

    /// The width must be a power of two.
    pub fn new(width: usize) -> Frontier {
        Frontier {
            queue: BinaryHeap::with_capacity(QUEUED * width),
            seen: KeySet::new(SLOTS * width),
            crowds: vec![0; SLOTS * width],
            overflowed: false,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn left_some_out(&self) -> bool {
        self.overflowed || !self.queue.is_empty()
    }

    /// Notes a board's key, and says whether the board should be pushed.
    pub fn is_new(&mut self, key: u64) -> bool {
        self.overflowed |= self.seen.is_full();
        !self.overflowed && self.seen.insert(key)
    }

    pub fn push(&mut self, candidate: Candidate) {
        self.queue.push(candidate);
    }

    /// The best candidate, once each has been marked down for how many of its niche went before.
    /// Without that, a layer would fill up with rearrangements of one board.
    pub fn pop(&mut self) -> Option<Candidate> {
        loop {
            let mut best = self.queue.peek_mut()?;
            if best.task == Task::TryIdleSteps {
                return Some(PeekMut::pop(best));
            }
            let slot = best.niche as usize & (self.crowds.len() - 1);
            let crowd = &mut self.crowds[slot];
            let crowding = (u8::BITS - crowd.leading_zeros()) as u8;
            if crowding == best.charged {
                *crowd = crowd.saturating_add(1);
                return Some(PeekMut::pop(best));
            }
            best.score -= CROWDING_PENALTY * i32::from(crowding - best.charged);
            best.charged = crowding;
        }
    }

    pub fn clear(&mut self) {
        self.queue.clear();
        self.seen.clear();
        self.crowds.fill(0);
        self.overflowed = false;
    }
}
