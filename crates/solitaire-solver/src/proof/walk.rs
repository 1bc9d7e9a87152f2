//! A depth-first walk over every position of a game.

use super::jam::{Jams, Piles};
use crate::board::Layout;
use crate::keys::KeySet;

/// The keys are split among this many sets, so that growing one takes little time and little
/// spare memory.
const SHARDS: usize = 32;

/// A position of some game.
pub trait State: Copy {
    fn key(&self, layout: &Layout) -> u64;
    fn is_as_good_as_won(&self, layout: &Layout) -> bool;
    fn piles(&self) -> Piles;
    /// Offers the positions one move away, the most promising last. A move begins with at most `draws` draws.
    fn successors(&self, layout: &Layout, draws: usize, offer: impl FnMut(&Self));
}

/// How a walk ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Every position was visited, and none wins.
    Lost,
    /// The game can be won.
    Escaped,
    OutOfMemory,
}

pub struct Walk<S> {
    unvisited: Vec<S>,
    seen: Vec<KeySet>,
    bytes: usize,
}

impl<S: State> Walk<S> {
    pub fn new(start: S) -> Walk<S> {
        let seen: Vec<KeySet> = (0..SHARDS).map(|_| KeySet::new(16)).collect();
        let bytes = size_of::<S>() + seen.iter().map(KeySet::bytes).sum::<usize>();
        Walk { unvisited: vec![start], seen, bytes }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Visits one position, unless its waste is jammed. It takes any memory that it needs out of `spare`, and adds the
    /// positions that it met to `searched`.
    pub fn advance(
        &mut self,
        layout: &Layout,
        jams: &mut Jams,
        spare: &mut usize,
        searched: &mut u64,
    ) -> Option<Ending> {
        let Some(state) = self.unvisited.pop() else { return Some(Ending::Lost) };
        if state.is_as_good_as_won(layout) {
            return Some(Ending::Escaped);
        }
        let draws = jams.draws_left(layout, &state.piles(), searched)?;
        let mut ending = None;
        state.successors(layout, draws, |next| {
            *searched += 1;
            ending = ending.or(self.meet(layout, next, spare).err());
        });
        ending
    }

    /// Notes a position for a visit, if it is new.
    fn meet(&mut self, layout: &Layout, state: &S, spare: &mut usize) -> Result<(), Ending> {
        // While a table doubles, the old one and the new are both held.
        let mut pay_to_double = |bytes: usize| {
            *spare = spare.checked_sub(bytes.saturating_mul(2)).ok_or(Ending::OutOfMemory)? + bytes;
            self.bytes += bytes;
            Ok(())
        };
        let key = state.key(layout);
        let seen = &mut self.seen[(key >> 32) as usize % SHARDS];
        if seen.is_full() {
            pay_to_double(seen.bytes())?;
            seen.grow();
        }
        if seen.insert(key) {
            if self.unvisited.len() == self.unvisited.capacity() {
                pay_to_double(size_of_val(self.unvisited.as_slice()))?;
                self.unvisited.reserve_exact(self.unvisited.len());
            }
            self.unvisited.push(*state);
        }
        Ok(())
    }
}
