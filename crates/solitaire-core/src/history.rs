//! A game in progress: a deal, the actions taken, and a cursor for undo and redo.

use crate::{Deal, Link, Move, NotationError, Played, Position, Refusal, write_moves};
use std::{fmt, ops::RangeInclusive};

/// A restart, among the actions of a saved game.
const RESTART: &str = "restart";

/// A deal and its actions. An action is what one undo takes back: some moves, or a restart.
///
/// ```
/// use solitaire_core::{Deal, Game, History, Move};
///
/// let mut history = History::new(Deal::from_seed(Game::maria(), 1));
/// history.play(&[Move::Draw, "w-f".parse()?])?;
/// history.undo();
/// assert_eq!(history.position().founded(), 0);
/// history.redo();
/// assert_eq!(history.link().to_string(), "game=maria&seed=1&moves=d.w-f");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    deal: Deal,
    position: Position,
    actions: Vec<Action>,
    cursor: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Action {
    Moves(Vec<Played>),
    /// Holds the position that was left, for undo.
    Restart(Box<Position>),
}

impl Action {
    fn played(&self) -> &[Played] {
        match self {
            Action::Moves(played) => played,
            Action::Restart(_) => &[],
        }
    }

    fn is_restart(&self) -> bool {
        matches!(self, Action::Restart(_))
    }
}

impl History {
    /// A deal with nothing played yet.
    pub fn new(deal: Deal) -> History {
        History { position: deal.start(), deal, actions: Vec::new(), cursor: 0 }
    }

    /// A link's game, with each of its moves as an action.
    pub fn from_link(link: &Link) -> History {
        let mut history = History::new(link.deal().clone());
        for &step in link.moves() {
            let played = history.play(&[step]);
            debug_assert!(played.is_ok(), "a link's moves are legal");
        }
        history
    }

    /// Replays the text of [`History::write_actions`], then undoes back to `cursor`.
    pub fn restore(deal: Deal, actions: &str, cursor: usize) -> Result<History, RestoreError> {
        let mut history = History::new(deal);
        for (index, action) in actions.split_ascii_whitespace().enumerate() {
            if action == RESTART {
                history.restart();
                continue;
            }
            let moves: Result<Vec<Move>, _> = action.split('.').map(str::parse).collect();
            let moves = moves.map_err(|cause| RestoreError::Unreadable(index + 1, cause))?;
            history.play(&moves).map_err(|cause| RestoreError::Illegal(index + 1, cause))?;
        }
        if cursor > history.action_count() {
            return Err(RestoreError::CursorPastEnd);
        }
        history.seek(cursor);
        Ok(history)
    }

    /// Every action, undone ones too: dots between its moves and a space between actions.
    /// A restart is the word `restart`.
    pub fn write_actions(&self) -> String {
        let mut text = String::new();
        for action in &self.actions {
            if !text.is_empty() {
                text.push(' ');
            }
            if action.is_restart() {
                text += RESTART;
            }
            text += &write_moves(&action.played().iter().map(|played| played.step).collect::<Vec<_>>());
        }
        text
    }

    /// The deal being played.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// The position at the cursor.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many actions are in effect.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// How many actions there are, counting those that can be redone.
    pub fn action_count(&self) -> usize {
        self.actions.len()
    }

    /// How many restarts are in effect.
    pub fn restarts(&self) -> usize {
        self.actions[..self.cursor].iter().filter(|action| action.is_restart()).count()
    }

    /// The cursors that undo and redo reach without crossing a restart. The first is at the deal.
    pub fn current_try(&self) -> RangeInclusive<usize> {
        let (done, undone) = self.actions.split_at(self.cursor);
        let first = done.iter().rposition(Action::is_restart).map_or(0, |restart| restart + 1);
        first..=self.cursor + undone.iter().position(Action::is_restart).unwrap_or(undone.len())
    }

    /// The moves in effect, from the deal to the cursor.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let actions = &self.actions[*self.current_try().start()..self.cursor];
        actions.iter().flat_map(Action::played).map(|played| played.step)
    }

    /// The link to the position at the cursor.
    pub fn link(&self) -> Link {
        Link::replayed(self.deal.clone(), self.moves().collect(), self.position.clone())
    }

    /// Plays moves as one action, which replaces any that were undone. If a move is refused,
    /// or there are none, nothing changes.
    pub fn play(&mut self, moves: &[Move]) -> Result<Vec<Played>, Refusal> {
        let mut action = Vec::with_capacity(moves.len());
        for &step in moves {
            match self.position.play(step) {
                Ok(played) => action.push(played),
                Err(refusal) => {
                    action.iter().rev().for_each(|&played| self.position.undo(played));
                    return Err(refusal);
                }
            }
        }
        if !action.is_empty() {
            self.push(Action::Moves(action.clone()));
        }
        Ok(action)
    }

    /// Goes back to the deal, as an action that one undo takes back. It replaces any actions that
    /// were undone.
    ///
    /// ```
    /// # use solitaire_core::{Deal, Game, History};
    /// let mut history = History::restore(Deal::from_seed(Game::maria(), 1), "d d", 2)?;
    /// history.restart();
    /// assert_eq!(history.moves().count(), 0);
    /// history.undo();
    /// assert_eq!(history.moves().count(), 2);
    /// # Ok::<(), solitaire_core::RestoreError>(())
    /// ```
    pub fn restart(&mut self) {
        let left = std::mem::replace(&mut self.position, self.deal.start());
        self.push(Action::Restart(Box::new(left)));
    }

    fn push(&mut self, action: Action) {
        self.actions.truncate(self.cursor);
        self.actions.push(action);
        self.cursor += 1;
    }

    /// Takes back the last action, if there is one, and returns its moves as they were played.
    /// A restart has none.
    pub fn undo(&mut self) -> Option<&[Played]> {
        self.cursor = self.cursor.checked_sub(1)?;
        let action = &self.actions[self.cursor];
        match action {
            Action::Moves(moves) => moves.iter().rev().for_each(|&played| self.position.undo(played)),
            Action::Restart(left) => self.position = Position::clone(left),
        }
        Some(action.played())
    }

    /// Plays the last undone action again, if there is one, and returns its moves.
    pub fn redo(&mut self) -> Option<&[Played]> {
        let action = self.actions.get(self.cursor)?;
        match action {
            Action::Moves(moves) => moves.iter().for_each(|&played| self.position.redo(played)),
            Action::Restart(_) => self.position = self.deal.start(),
        }
        self.cursor += 1;
        Some(action.played())
    }

    /// Undoes or redoes until `cursor` actions are in effect, or all of them.
    pub fn seek(&mut self, cursor: usize) {
        while self.cursor > cursor && self.undo().is_some() {}
        while self.cursor < cursor && self.redo().is_some() {}
    }
}

/// Why saved actions do not make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RestoreError {
    /// The action with this number, counted from 1, is not a list of moves.
    Unreadable(usize, NotationError),
    /// The action with this number, counted from 1, breaks the rules.
    Illegal(usize, Refusal),
    /// The cursor counts more actions than there are.
    CursorPastEnd,
}

impl fmt::Display for RestoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RestoreError::Unreadable(number, cause) => {
                write!(f, "saved action {number} cannot be read: {cause}")
            }
            RestoreError::Illegal(number, cause) => {
                write!(f, "saved action {number} is illegal: {cause}")
            }
            RestoreError::CursorPastEnd => f.write_str("the saved cursor is past the last action"),
        }
    }
}

impl std::error::Error for RestoreError {}
