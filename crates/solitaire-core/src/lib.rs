//! The rules of Maria, Robie and four related solitaires, with no I/O, clock or entropy.
//!
//! A [`Deal`] is a [`Game`] and an order of cards. It starts a [`Position`], which accepts or
//! refuses each [`Move`]. A [`Link`] names a deal and some moves as text, and a [`History`] adds
//! undo and redo. The [`assist`] module turns a player's gestures into plain moves.
//!
//! ```
//! use solitaire_core::{Link, Move, Status};
//!
//! let link: Link = "game=maria&seed=1&moves=t2-f".parse()?;
//! let mut position = link.position().clone();
//! position.play(Move::Draw)?;
//! position.play("w-f".parse()?)?;
//! assert_eq!(position.founded(), 2);
//! assert_eq!(position.status(), Status::Playing);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod assist;
mod card;
mod deal;
mod draft;
mod game;
mod history;
mod layout;
mod link;
mod notation;
mod pasted;
mod position;
mod refusal;
mod saved_actions;
mod shuffle;
mod sight;
mod start;
mod verdicts;

pub use card::{Card, Colour, DealtCard, Rank, Suit};
pub use deal::{Deal, DealError, Source};
pub use draft::{Draft, Slip};
pub use game::{Building, GAMES, Game, Redeals};
pub use history::{History, RestoreError};
pub use layout::{
    ExportError, LayoutError, LayoutFormat, LayoutGame, MAX_LAYOUT_BYTES, Misfit, is_layout, read_layout,
    write_layout,
};
pub use link::{Link, LinkError, MAX_LINK_BYTES, MAX_LINK_MOVES, Opening, link_field};
pub use notation::{Move, NotationError, Origin, Pile, Target, Turn, write_moves, write_turns};
pub use pasted::is_meant_as_layout;
pub use position::{Piles, Played, Position, Status};
pub use refusal::Refusal;
pub use saved_actions::SavedActions;
pub use shuffle::SplitMix64;
pub use verdicts::Verdicts;
