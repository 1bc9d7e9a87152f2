//! A deal: a game, its redeals and the order of its cards.

use crate::start::{self, Start};
use crate::{Card, Game, Position, Redeals, SplitMix64};
use std::fmt;

/// Where a deal's order of cards comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// The frozen shuffle of this seed.
    Seed(u64),
    /// Every card, in dealing order or, for a [position](Deal::is_position), pile by pile.
    Cards(Vec<Card>),
}

/// Everything that is settled before the first move. It prints as its link.
///
/// ```
/// use solitaire_core::{Deal, Game, Redeals};
///
/// let deal = Deal::from_seed(Game::robie(), 7).with_redeals(Redeals::Limited(5))?;
/// assert_eq!(deal.to_string(), "game=robie&seed=7&redeals=5");
/// assert_eq!(deal.start().stock().len(), 52);
/// # Ok::<(), solitaire_core::DealError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    game: &'static Game,
    redeals: Redeals,
    source: Source,
    /// The position that is laid out in place of a deal.
    start: Option<Box<Start>>,
}

impl Deal {
    /// The deal that a seed names, with no redeals.
    pub fn from_seed(game: &'static Game, seed: u64) -> Deal {
        Deal { game, redeals: Redeals::NONE, source: Source::Seed(seed), start: None }
    }

    /// A deal of these cards in this order, with no redeals. They must be exactly the game's cards.
    pub fn from_cards(game: &'static Game, cards: Vec<Card>) -> Result<Deal, DealError> {
        check_cards(game, &cards)?;
        Ok(Deal { game, redeals: Redeals::NONE, source: Source::Cards(cards), start: None })
    }

    /// A deal or a position, as a link's `cards` spell it. It names no fault, which keeps it small.
    pub(crate) fn from_text(game: &'static Game, text: &str) -> Option<Deal> {
        let (start, cards) = start::read(game, text)?;
        Some(Deal { game, redeals: Redeals::NONE, source: Source::Cards(cards), start })
    }

    /// Whether the game starts from a position, which a [`Draft`](crate::Draft), a layout or a link gave.
    pub fn is_position(&self) -> bool {
        self.start.is_some()
    }

    /// Notes the card that came from an unknown stock of `size` cards.
    pub(crate) fn note_draw(&mut self, size: usize, face: Card) {
        if let Some(start) = &mut self.start {
            start.position.turn_up(size, face);
        }
    }

    /// The same cards with other redeals, if the game offers them.
    pub fn with_redeals(self, redeals: Redeals) -> Result<Deal, DealError> {
        check_redeals(self.game, redeals)?;
        Ok(Deal { redeals, ..self })
    }

    /// The game that is dealt.
    pub fn game(&self) -> &'static Game {
        self.game
    }

    /// The redeals that the player starts with.
    pub fn redeals(&self) -> Redeals {
        self.redeals
    }

    /// The seed or the cards.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Every card, in dealing order.
    pub fn cards(&self) -> Vec<Card> {
        match &self.source {
            Source::Cards(cards) => cards.clone(),
            Source::Seed(seed) => {
                let mut cards = self.game.cards();
                SplitMix64::new(*seed).shuffle(&mut cards);
                cards
            }
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        let mut position = match &self.start {
            Some(start) => start.position.clone(),
            None => Position::dealt(self.game, &self.cards()),
        };
        position.redeals = self.redeals;
        position
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game={}", self.game.id)?;
        match &self.source {
            Source::Seed(seed) => write!(f, "&seed={seed}")?,
            Source::Cards(cards) => {
                f.write_str("&cards=")?;
                match &self.start {
                    Some(start) => f.write_str(&start.text)?,
                    None => cards.iter().try_for_each(|card| card.fmt(f))?,
                }
            }
        }
        if self.redeals != Redeals::NONE {
            write!(f, "&redeals={}", self.redeals)?;
        }
        Ok(())
    }
}

pub(crate) fn check_redeals(game: &'static Game, redeals: Redeals) -> Result<(), DealError> {
    match redeals {
        Redeals::NONE => Ok(()),
        _ if !game.offers_redeals => Err(DealError::NoRedeals(game)),
        Redeals::Limited(count) if count > Redeals::MOST => Err(DealError::TooManyRedeals),
        _ => Ok(()),
    }
}

pub(crate) fn check_cards(game: &'static Game, cards: &[Card]) -> Result<(), DealError> {
    let copies = |face: Card| cards.iter().filter(|&&card| card == face).count();
    let missing: Vec<Card> = Card::deck().filter(|&face| copies(face) < game.decks).collect();
    let surplus: Vec<(Card, usize)> =
        Card::deck().map(|face| (face, copies(face))).filter(|&(_, count)| count > game.decks).collect();
    if missing.is_empty() && surplus.is_empty() {
        return Ok(());
    }
    Err(DealError::WrongCards { game, given: cards.len(), missing, surplus })
}

/// Why a deal or a position cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DealError {
    /// The cards are not exactly those of the game's decks.
    WrongCards {
        /// The game that was to be dealt.
        game: &'static Game,
        /// How many cards were given.
        given: usize,
        /// The faces that were given too seldom.
        missing: Vec<Card>,
        /// The faces that were given too often, each with its count.
        surplus: Vec<(Card, usize)>,
    },
    /// Redeals were asked of a game that has none.
    NoRedeals(&'static Game),
    /// More than [`Redeals::MOST`] redeals were asked for.
    TooManyRedeals,
    /// The piles have more columns than the game, or the wrong number of foundations.
    WrongPiles(&'static Game),
}

impl fmt::Display for DealError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_NAMED: usize = 4;
        match self {
            DealError::WrongCards { game, given, missing, surplus } => {
                write!(f, "{} needs {} cards", game.name, game.card_count())?;
                if *given != game.card_count() {
                    write!(f, ", not {given}")?;
                }
                let mut separator = ":";
                for (card, count) in surplus.iter().take(MOST_NAMED) {
                    write!(f, "{separator} the {} ({card}) is there ", card.name())?;
                    if *count == 2 { f.write_str("twice") } else { write!(f, "{count} times") }?;
                    separator = ",";
                }
                for card in missing.iter().take(MOST_NAMED) {
                    write!(f, "{separator} the {} ({card}) is missing", card.name())?;
                    separator = ",";
                }
                if missing.len().max(surplus.len()) > MOST_NAMED {
                    f.write_str(", among others")?;
                }
                Ok(())
            }
            DealError::NoRedeals(game) => write!(f, "{} has no redeals", game.name),
            DealError::TooManyRedeals => {
                write!(f, "redeals must be from 0 to {}, or unlimited", Redeals::MOST)
            }
            DealError::WrongPiles(game) => write!(f, "these are not the piles of {}", game.name),
        }
    }
}

impl std::error::Error for DealError {}
