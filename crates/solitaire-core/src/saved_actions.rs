//! Questions about a saved game's actions that need no replay.

/// A restart, among the actions of a saved game.
pub(crate) const RESTART: &str = "restart";

/// The text of [`History::write_actions`](crate::History::write_actions), which is not checked.
///
/// ```
/// let saved = solitaire_core::SavedActions("d.w-f restart d back1");
/// assert_eq!((saved.count(), saved.restarts(1), saved.restarts(2)), (4, 0, 1));
/// assert_eq!((saved.first(0), saved.first(2), saved.first(9)), ("", "d.w-f restart", saved.0));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct SavedActions<'a>(pub &'a str);

impl<'a> SavedActions<'a> {
    pub(crate) fn each(self) -> impl Iterator<Item = &'a str> {
        self.0.split_ascii_whitespace()
    }

    /// How many actions there are.
    pub fn count(self) -> usize {
        self.each().count()
    }

    /// How many of the first `count` actions are restarts.
    pub fn restarts(self, count: usize) -> usize {
        self.each().take(count).filter(|&action| action == RESTART).count()
    }

    /// The text of the first `count` actions, or of all of them.
    pub fn first(self, count: usize) -> &'a str {
        let with_spaces: usize = self.each().take(count).map(|action| action.len() + 1).sum();
        self.0.get(..with_spaces.saturating_sub(1)).unwrap_or(self.0)
    }
}
