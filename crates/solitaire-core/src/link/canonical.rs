//! A deal with its moves, and the canonical text that names them.

use crate::{Deal, Move, Position, Refusal, Turn, write_turns};
use std::fmt;

/// The longest link that is read, in bytes.
pub const MAX_LINK_BYTES: usize = 512 * 1024;
/// The most moves that a link may hold.
pub const MAX_LINK_MOVES: usize = 50_000;

/// A deal and moves that are known to be legal in it. Reading is forgiving; printing is canonical.
///
/// ```
/// use solitaire_core::Link;
///
/// let link: Link = "(https://example.org/#Game=MARIA&amp;seed=1,234&moves=D.D).".parse()?;
/// assert_eq!(link.to_string(), "game=maria&seed=1234&moves=d.d");
/// assert_eq!(link.position().waste().len(), 2);
/// # Ok::<(), solitaire_core::LinkError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    deal: Deal,
    moves: Vec<Move>,
    /// The same moves, as they are written.
    turns: Vec<Turn>,
    position: Position,
}

impl Link {
    pub(crate) fn replayed(deal: Deal, turns: &mut dyn Iterator<Item = Turn>) -> Link {
        let mut link = Link::from(deal);
        for turn in turns {
            let played = link.play(turn);
            debug_assert!(played.is_ok(), "the turns were played before");
        }
        link
    }

    /// The deal. If its stock is unknown, the cards that came in this link lie on top, so that
    /// [`Link::moves`] replay from its start.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// The moves from the deal to the position.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after the moves.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The link to the position after the first `count` moves, or all of them.
    pub fn after(&self, count: usize) -> Link {
        Link::replayed(self.deal.clone(), &mut self.turns.iter().copied().take(count))
    }

    pub(super) fn play(&mut self, turn: Turn) -> Result<(), Refusal> {
        let played = self.position.play_turn(turn)?;
        let turn = Turn::from(&played);
        if let Turn::Came(face) = turn {
            self.deal.note_draw(self.position.stock().len() + 1, face);
        }
        self.moves.push(played.step);
        self.turns.push(turn);
        Ok(())
    }
}

impl From<Deal> for Link {
    fn from(deal: Deal) -> Link {
        Link { position: deal.start(), deal, moves: Vec::new(), turns: Vec::new() }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deal.fmt(f)?;
        if !self.moves.is_empty() {
            write!(f, "&moves={}", write_turns(self.turns.iter().copied()))?;
        }
        Ok(())
    }
}
