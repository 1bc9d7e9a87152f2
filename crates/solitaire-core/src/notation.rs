//! Piles and moves, and their text. A parsed move is not yet known to be legal.

use crate::Card;
use std::{fmt, str::FromStr};

/// Any pile on the table. Indices count from 0 here and from 1 in text: `s`, `w`, `f1`, `t1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pile {
    /// The face-down cards still to be drawn.
    Stock,
    /// The drawn cards.
    Waste,
    /// One foundation.
    Foundation(usize),
    /// One column.
    Column(usize),
}

/// A pile whose top card can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// The waste.
    Waste,
    /// A column, counted from 0.
    Column(usize),
}

/// Where a card is played to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// The first foundation that takes the card.
    Foundation,
    /// A column, counted from 0.
    Column(usize),
}

/// One move.
///
/// ```
/// use solitaire_core::{Move, Origin, Target};
///
/// assert_eq!("w-t3".parse(), Ok(Move::Play(Origin::Waste, Target::Column(2))));
/// assert_eq!(Move::Play(Origin::Column(1), Target::Foundation).to_string(), "t2-f");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// `d`: draw a card from the stock.
    Draw,
    /// `r`: turn the waste over to make a new stock.
    Redeal,
    /// `w-t3`, `t2-f`: play a pile's top card.
    Play(Origin, Target),
}

/// A move as a link or a save records it. A draw from a stock whose order is unknown is written as its card.
///
/// ```
/// use solitaire_core::Link;
///
/// let link: Link = "game=robie&cards=x2HxKSxz&moves=7D.3H".parse()?;
/// assert_eq!((link.position().waste().len(), link.position().founded()), (2, 3));
/// # Ok::<(), solitaire_core::LinkError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// Any move. From an unknown stock, a plain draw takes a card as if at random.
    Move(Move),
    /// `7H`: a draw that brings this card.
    Came(Card),
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Turn::Move(step) => step.fmt(f),
            Turn::Came(card) => card.fmt(f),
        }
    }
}

impl FromStr for Turn {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Turn, NotationError> {
        Card::from_text(text).map_or_else(|| text.parse().map(Turn::Move), |card| Ok(Turn::Came(card)))
    }
}

pub(crate) fn turns(moves: &[Move]) -> Vec<Turn> {
    moves.iter().copied().map(Turn::Move).collect()
}

/// Joins moves with dots, as a link holds them.
pub fn write_moves(moves: &[Move]) -> String {
    write_turns(moves.iter().copied().map(Turn::Move))
}

/// Joins turns with dots, as a link holds them.
pub fn write_turns(turns: impl IntoIterator<Item = Turn>) -> String {
    fn write(turns: &mut dyn Iterator<Item = Turn>) -> String {
        use fmt::Write;
        let mut text = String::new();
        for turn in turns {
            let dot = if text.is_empty() { "" } else { "." };
            let _ = write!(text, "{dot}{turn}");
        }
        text
    }
    write(&mut turns.into_iter())
}

impl From<Origin> for Pile {
    fn from(origin: Origin) -> Pile {
        match origin {
            Origin::Waste => Pile::Waste,
            Origin::Column(column) => Pile::Column(column),
        }
    }
}

impl TryFrom<Pile> for Origin {
    type Error = NotationError;

    fn try_from(pile: Pile) -> Result<Origin, NotationError> {
        match pile {
            Pile::Waste => Ok(Origin::Waste),
            Pile::Column(column) => Ok(Origin::Column(column)),
            Pile::Foundation(_) => Err(NotationError::FromFoundation),
            Pile::Stock => Err(NotationError::FromStock),
        }
    }
}

impl TryFrom<Pile> for Target {
    type Error = NotationError;

    fn try_from(pile: Pile) -> Result<Target, NotationError> {
        match pile {
            Pile::Foundation(_) => Ok(Target::Foundation),
            Pile::Column(column) => Ok(Target::Column(column)),
            Pile::Waste => Err(NotationError::OntoWaste),
            Pile::Stock => Err(NotationError::OntoStock),
        }
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Pile::Stock => f.write_str("s"),
            Pile::Waste => f.write_str("w"),
            Pile::Foundation(index) => write!(f, "f{}", index + 1),
            Pile::Column(index) => write!(f, "t{}", index + 1),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Move::Draw => f.write_str("d"),
            Move::Redeal => f.write_str("r"),
            Move::Play(from, Target::Foundation) => write!(f, "{}-f", Pile::from(from)),
            Move::Play(from, Target::Column(to)) => {
                write!(f, "{}-{}", Pile::from(from), Pile::Column(to))
            }
        }
    }
}

impl FromStr for Pile {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Pile, NotationError> {
        let index = || {
            let digits = text.get(1..).filter(|digits| !digits.starts_with('+'));
            let number = digits.and_then(|digits| digits.parse::<u8>().ok());
            number.and_then(|number| usize::from(number).checked_sub(1)).ok_or(NotationError::Unreadable)
        };
        match text.as_bytes() {
            [b's'] => Ok(Pile::Stock),
            [b'w'] => Ok(Pile::Waste),
            [b'f'] => Ok(Pile::Foundation(0)),
            [] | [b't'] => Err(NotationError::CutShort),
            [b'f', ..] => index().map(Pile::Foundation),
            [b't', ..] => index().map(Pile::Column),
            _ => Err(NotationError::Unreadable),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Move, NotationError> {
        match (text, text.split_once('-')) {
            ("d", _) => Ok(Move::Draw),
            ("r", _) => Ok(Move::Redeal),
            (_, None) => text.parse::<Pile>().and(Err(NotationError::CutShort)),
            (_, Some((from, to))) => {
                let from: Pile = from.parse().or(Err(NotationError::Unreadable))?;
                Ok(Move::Play(from.try_into()?, to.parse::<Pile>()?.try_into()?))
            }
        }
    }
}

/// Why text, or a pair of piles, is not a move in any position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotationError {
    /// The text is only the start of a move.
    CutShort,
    /// The text is nothing like a move.
    Unreadable,
    /// It would take a card off a foundation.
    FromFoundation,
    /// It would play a face-down card.
    FromStock,
    /// It would put a card on the waste.
    OntoWaste,
    /// It would put a card on the stock.
    OntoStock,
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            NotationError::CutShort => "it is cut short",
            NotationError::Unreadable => "moves look like d, r, w-t3 or t2-f",
            NotationError::FromFoundation => "cards never leave a foundation",
            NotationError::FromStock => "a stock card must be drawn first",
            NotationError::OntoWaste => "only a drawn card goes on the waste",
            NotationError::OntoStock => "cards never go back on the stock",
        })
    }
}

impl std::error::Error for NotationError {}
