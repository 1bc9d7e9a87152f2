//! The fields of one link, as text.

use super::LinkError;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    Game,
    Seed,
    Cards,
    Redeals,
    Moves,
}

impl Key {
    pub(super) const ALL: [Key; 5] = [Key::Game, Key::Seed, Key::Cards, Key::Redeals, Key::Moves];

    pub(super) fn name(self) -> &'static str {
        ["game", "seed", "cards", "redeals", "moves"][self as usize]
    }
}

/// Every value that is given for each key.
#[derive(Default)]
pub(super) struct Fields<'a>([Vec<&'a str>; Key::ALL.len()]);

impl<'a> Fields<'a> {
    pub(super) fn push(&mut self, key: Key, value: &'a str) {
        self.0[key as usize].push(value);
    }

    pub(super) fn append(&mut self, other: Fields<'a>) {
        self.0.iter_mut().zip(other.0).for_each(|(values, more)| values.extend(more));
    }

    pub(super) fn has(&self, key: Key) -> bool {
        !self.0[key as usize].is_empty()
    }

    pub(super) fn has_deal(&self) -> bool {
        self.has(Key::Seed) || self.has(Key::Cards)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(Vec::is_empty)
    }

    /// Reads a key's value. The key may be repeated only with the same meaning.
    pub(super) fn read<T: PartialEq>(
        &self,
        key: Key,
        parse: fn(&str) -> Result<T, LinkError>,
    ) -> Result<Option<T>, LinkError> {
        self.0[key as usize].iter().try_fold(None, |earlier, text| match (earlier, parse(text)?) {
            (Some(earlier), value) if earlier != value => Err(LinkError::Conflict(key.name())),
            (_, value) => Ok(Some(value)),
        })
    }
}
