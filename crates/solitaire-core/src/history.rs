//! A game in progress: a deal, the actions taken, and a cursor for undo and redo.

use crate::notation::turns;
use crate::saved_actions::{RESTART, SavedActions};
use crate::{Deal, Link, Move, NotationError, Played, Position, Refusal, Turn, write_turns};
use std::{fmt, ops::RangeInclusive};

/// Begins a jump, with the count of moves that it takes back: `back12.d.w-f`.
const BACK: &str = "back";

/// A deal and its actions. An action is what one undo takes back: some moves, a jump or a restart.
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
    /// Only a jump takes moves back.
    Moves { taken_back: Vec<Played>, played: Vec<Played> },
    /// Holds the position that was left, for undo.
    Restart(Box<Position>),
}

impl Action {
    /// The moves of an action that does nothing but play them.
    fn plain_moves(&self) -> Option<&[Played]> {
        match self {
            Action::Moves { taken_back, played } if taken_back.is_empty() => Some(played),
            _ => None,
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
            let played = history.play_turns(&[Turn::Move(step)]);
            debug_assert!(played.is_ok(), "a link's moves are legal");
        }
        history
    }

    /// Replays the text of [`History::write_actions`], then undoes back to `cursor`.
    pub fn restore(deal: Deal, actions: &str, cursor: usize) -> Result<History, RestoreError> {
        let mut history = History::new(deal);
        for (index, action) in SavedActions(actions).each().enumerate() {
            if action == RESTART {
                history.restart();
                continue;
            }
            let mut words = action.split('.');
            let taken_back = history.taken_back_by(action);
            if !taken_back.is_empty() {
                words.next();
            }
            let mut turns = Vec::new();
            for word in words {
                turns.push(word.parse().map_err(|cause| RestoreError::Unreadable(index + 1, cause))?);
            }
            history.act(taken_back, &turns).map_err(|cause| RestoreError::Illegal(index + 1, cause))?;
        }
        if cursor > history.action_count() {
            return Err(RestoreError::CursorPastEnd);
        }
        history.seek(cursor);
        Ok(history)
    }

    /// The moves that a saved jump takes back. Any other action has none, nor has a jump that goes too far.
    fn taken_back_by(&self, action: &str) -> Vec<Played> {
        let count = action.strip_prefix(BACK).and_then(|rest| rest.split('.').next()?.parse().ok());
        let taken_back = count.and_then(|count| {
            let mut line = self.line();
            Some(line.split_off(line.len().checked_sub(count)?))
        });
        taken_back.unwrap_or_default()
    }

    /// Every action, undone ones too: dots between its moves and a space between actions.
    /// A restart is the word `restart`, and a jump that takes 12 moves back begins with `back12`.
    pub fn write_actions(&self) -> String {
        let mut text = String::new();
        for action in &self.actions {
            if !text.is_empty() {
                text.push(' ');
            }
            let Action::Moves { taken_back, played } = action else {
                text += RESTART;
                continue;
            };
            if !taken_back.is_empty() {
                text += BACK;
                text += &taken_back.len().to_string();
                text += if played.is_empty() { "" } else { "." };
            }
            text += &write_turns(played.iter().map(Turn::from));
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

    /// The cursors at which a line of play ends: before each restart or jump back, and after the last action.
    pub fn line_ends(&self) -> impl Iterator<Item = usize> {
        (0..=self.actions.len())
            .filter(|&cursor| self.actions.get(cursor).and_then(Action::plain_moves).is_none())
    }

    /// The moves in effect, from the deal to the cursor.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.line().into_iter().map(|played| played.step)
    }

    /// The same, with the cards that came from an unknown stock.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.line().into_iter().map(|played| Turn::from(&played))
    }

    fn line(&self) -> Vec<Played> {
        let mut line = Vec::new();
        for action in &self.actions[*self.current_try().start()..self.cursor] {
            if let Action::Moves { taken_back, played } = action {
                line.truncate(line.len() - taken_back.len());
                line.extend_from_slice(played);
            }
        }
        line
    }

    /// The link to the position at the cursor.
    pub fn link(&self) -> Link {
        Link::replayed(self.deal.clone(), &mut self.turns())
    }

    /// Plays moves as one action, which replaces any that were undone. If a move is refused,
    /// or there are none, nothing changes.
    pub fn play(&mut self, moves: &[Move]) -> Result<Vec<Played>, Refusal> {
        self.play_turns(&turns(moves))
    }

    /// As [`History::play`], with the cards that come from an unknown stock.
    pub fn play_turns(&mut self, turns: &[Turn]) -> Result<Vec<Played>, Refusal> {
        self.act(Vec::new(), turns)
    }

    /// Goes to where `line` leads from the deal, as one action, which replaces any that were undone.
    /// If a move is refused, or the game is there already, nothing changes.
    ///
    /// ```
    /// # use solitaire_core::{Deal, Game, History, Move};
    /// let mut history = History::restore(Deal::from_seed(Game::maria(), 1), "d d d", 3)?;
    /// history.jump(&[Move::Draw, "w-f".parse()?])?;
    /// assert_eq!(history.write_actions(), "d d d back2.w-f");
    /// history.undo();
    /// assert_eq!(history.moves().count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn jump(&mut self, line: &[Move]) -> Result<(), Refusal> {
        self.jump_turns(&turns(line))
    }

    /// As [`History::jump`], with the cards that come from an unknown stock.
    pub fn jump_turns(&mut self, line: &[Turn]) -> Result<(), Refusal> {
        let mut present = self.line();
        let shared =
            present.iter().zip(line).take_while(|&(played, turn)| Turn::from(played) == *turn).count();
        self.act(present.split_off(shared), &line[shared..]).map(drop)
    }

    fn act(&mut self, taken_back: Vec<Played>, turns: &[Turn]) -> Result<Vec<Played>, Refusal> {
        exchange(&mut self.position, &taken_back, &[]);
        let mut played = Vec::with_capacity(turns.len());
        for &turn in turns {
            match self.position.play_turn(turn) {
                Ok(step) => played.push(step),
                Err(refusal) => {
                    exchange(&mut self.position, &played, &taken_back);
                    return Err(refusal);
                }
            }
        }
        if !(played.is_empty() && taken_back.is_empty()) {
            self.push(Action::Moves { taken_back, played: played.clone() });
        }
        Ok(played)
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
    /// A restart or a jump back has none.
    pub fn undo(&mut self) -> Option<&[Played]> {
        self.cursor = self.cursor.checked_sub(1)?;
        let action = &self.actions[self.cursor];
        match action {
            Action::Moves { taken_back, played } => exchange(&mut self.position, played, taken_back),
            Action::Restart(left) => self.position = Position::clone(left),
        }
        Some(action.plain_moves().unwrap_or_default())
    }

    /// Plays the last undone action again, if there is one, and returns its moves.
    pub fn redo(&mut self) -> Option<&[Played]> {
        let action = self.actions.get(self.cursor)?;
        match action {
            Action::Moves { taken_back, played } => exchange(&mut self.position, taken_back, played),
            Action::Restart(_) => self.position = self.deal.start(),
        }
        self.cursor += 1;
        Some(action.plain_moves().unwrap_or_default())
    }

    /// Undoes or redoes until `cursor` actions are in effect, or all of them.
    pub fn seek(&mut self, cursor: usize) {
        while self.cursor > cursor && self.undo().is_some() {}
        while self.cursor < cursor && self.redo().is_some() {}
    }
}

/// Takes some moves back, and plays others again in their place.
fn exchange(position: &mut Position, out: &[Played], again: &[Played]) {
    out.iter().rev().for_each(|&played| position.undo(played));
    again.iter().for_each(|&played| position.redo(played));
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
