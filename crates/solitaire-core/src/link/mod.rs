//! Links: the one text that names a deal or a position.

mod error;
mod fields;
mod rejoin;
mod values;

pub use error::LinkError;

use crate::deal::check_redeals;
use crate::{Deal, Game, Move, Position, Redeals, write_moves};
use fields::Fields;
use std::{fmt, str::FromStr};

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
    position: Position,
}

impl Link {
    pub(crate) fn replayed(deal: Deal, moves: Vec<Move>, position: Position) -> Link {
        Link { deal, moves, position }
    }

    /// The deal.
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

    fn play_all(mut self, moves: &[String]) -> Result<Link, LinkError> {
        for text in moves {
            let played = match text.parse() {
                Ok(step) => self.position.play(step),
                Err(_) if text.ends_with('…') => Err(crate::NotationError::CutShort.into()),
                Err(cause) => Err(crate::Refusal::Never(cause)),
            };
            match played {
                Ok(played) => self.moves.push(played.step),
                Err(cause) => {
                    let text = error::excerpt(text);
                    return Err(LinkError::BadMove { text, cause, good_part: Box::new(self) });
                }
            }
        }
        Ok(self)
    }
}

impl From<Deal> for Link {
    fn from(deal: Deal) -> Link {
        Link { position: deal.start(), deal, moves: Vec::new() }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deal.fmt(f)?;
        if !self.moves.is_empty() {
            write!(f, "&moves={}", write_moves(&self.moves))?;
        }
        Ok(())
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Link, LinkError> {
        match text.parse()? {
            Opening::Link(link) => Ok(link),
            Opening::Game(..) => Err(LinkError::NoDeal),
        }
    }
}

/// What a link may ask for where choosing the deal can be left to the reader.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    /// Any deal of this game, with these redeals if the link gave them.
    Game(&'static Game, Option<Redeals>),
    /// This deal or position.
    Link(Link),
}

impl FromStr for Opening {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Opening, LinkError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        Opening::read(text).or_else(|error| {
            fields::address_before_words(text).and_then(|address| Opening::read(address).ok()).ok_or(error)
        })
    }
}

impl Opening {
    fn read(text: &str) -> Result<Opening, LinkError> {
        let fields = Fields::find(text).ok_or(LinkError::NotALink)?;
        let game = fields.read("game", values::game)?.unwrap_or(Game::maria());
        let seed = fields.read("seed", values::seed)?;
        let cards = fields.read("cards", values::cards)?;
        let redeals = fields.read("redeals", values::redeals)?;
        let moves = fields.read("moves", values::moves)?.unwrap_or_default();
        check_redeals(game, redeals.unwrap_or(Redeals::NONE))?;
        let deal = match (seed, cards) {
            (Some(_), Some(_)) => return Err(LinkError::SeedAndCards),
            (Some(seed), None) => Deal::from_seed(game, seed),
            (None, Some(cards)) => Deal::from_cards(game, cards)?,
            (None, None) if moves.is_empty() => return Ok(Opening::Game(game, redeals)),
            (None, None) => return Err(LinkError::NoDeal),
        };
        let deal = deal.with_redeals(redeals.unwrap_or(Redeals::NONE))?;
        Link::from(deal).play_all(&moves).map(Opening::Link)
    }
}
