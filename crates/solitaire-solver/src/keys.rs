//! A set of 64-bit hashes.

/// An open-addressed table. The keys are hashes already, so their low bits pick the slot.
#[derive(Debug)]
pub struct KeySet {
    slots: Vec<u64>,
    len: usize,
}

const VACANT: u64 = 0;

impl KeySet {
    /// A set with `slots` places, a power of two, of which three quarters can be filled.
    pub fn new(slots: usize) -> KeySet {
        debug_assert!(slots.is_power_of_two() && slots >= 4);
        KeySet { slots: vec![VACANT; slots], len: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.len >= self.slots.len() / 4 * 3
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.slots.as_slice())
    }

    /// Adds a key, and says whether it is new. The set must not be full.
    pub fn insert(&mut self, key: u64) -> bool {
        let key = key.max(VACANT + 1);
        let mut at = key as usize;
        loop {
            at &= self.slots.len() - 1;
            match self.slots[at] {
                VACANT => break,
                held if held == key => return false,
                _ => at += 1,
            }
        }
        self.slots[at] = key;
        self.len += 1;
        true
    }

    pub fn clear(&mut self) {
        self.slots.fill(VACANT);
        self.len = 0;
    }

    /// Doubles the room.
    pub fn grow(&mut self) {
        let old = std::mem::replace(self, KeySet::new(2 * self.slots.len()));
        for key in old.slots.into_iter().filter(|&key| key != VACANT) {
            self.insert(key);
        }
    }
}
