//! Why a layout is refused, in words for the person who wrote it.

use super::MAX_LAYOUT_BYTES;
use crate::{Card, DealError, Game, LinkError, Suit};
use std::fmt;

/// Why a layout is refused. Lines count from 1. It prints as a lower-case clause, which may quote
/// a short piece of the layout: show it as text, never as markup.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LayoutError {
    /// The text is over [`MAX_LAYOUT_BYTES`].
    TooLong,
    /// The text lists no cards.
    NotALayout,
    /// The JSON is broken at this line, or does not hold lists of cards there.
    BadJson(usize),
    /// Something else stands among the cards.
    BadCard {
        /// Its line.
        line: usize,
        /// What stands there.
        text: String,
    },
    /// The redeals on this line are not ones that the game offers.
    BadRedeals(usize, DealError),
    /// No cards are given as the stock, and nothing says that its order is unknown.
    NoStock,
    /// Never returned, since the middle of a game is read too.
    MidGame(usize),
    /// Each of these games is laid out so.
    UnclearGame(Vec<&'static Game>),
    /// The game has another number of columns.
    WrongColumns {
        /// The game that it was read as.
        game: &'static Game,
        /// How many columns the layout has.
        given: usize,
    },
    /// The cards are not exactly those of the game's decks, in piles of the right size.
    WrongCards {
        /// The game that it was read as.
        game: &'static Game,
        /// The first pile of the wrong size.
        misfit: Option<Misfit>,
        /// The faces that were given too seldom.
        missing: Vec<Card>,
        /// The faces that were given too often, each with the line of every copy.
        surplus: Vec<(Card, Vec<usize>)>,
    },
    /// This line speaks of redeals, but its count cannot be read, or differs from another line's.
    UnclearRedeals(usize),
    /// The cards have their suit before their rank.
    SuitFirst {
        /// The line of the first such card.
        line: usize,
        /// That card.
        text: String,
    },
    /// One deck is dealt into eight columns, with no stock, or a line lists free cells.
    FreeCell,
    /// The text is the source of a web page.
    WebPage,
    /// The cards on this line are neither the foundations' top cards nor all of their cards.
    BadFoundations(usize),
    /// Among numbered columns, this line has no number, or not the next one.
    StrayCards(usize),
    /// A card lies above the rows that are dealt, on one that it does not build on.
    DoesNotBuild {
        /// The game that it was read as.
        game: &'static Game,
        /// The card's line.
        line: usize,
        /// The card.
        card: Card,
        /// The card beneath it.
        base: Card,
    },
    /// Fewer cards are face up than the game deals.
    TooFewCards {
        /// The game that it was read as.
        game: &'static Game,
        /// How many are face up.
        given: usize,
    },
    /// The stock is given as a number of cards, which is not the number that are not listed.
    WrongStockCount {
        /// The stock's line.
        line: usize,
        /// The number on it.
        stated: usize,
        /// How many cards are not listed.
        unlisted: usize,
    },
}

/// Why another program would misread a position. It prints as a lower-case clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// Both foundations of this suit are started.
    #[error(
        "both foundations of {} are started, and Solvitaire would stack them on one pile and misread the position",
        .0.name()
    )]
    TwoFoundations(Suit),
    /// The order of the stock is unknown.
    #[error("the order of the stock is unknown, and Solvitaire needs it")]
    UnknownStock,
}

/// A pile with too many or too few cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Misfit {
    /// The line on which it starts.
    pub line: usize,
    /// How many cards it has.
    pub given: usize,
    /// How many are dealt to it.
    pub needed: usize,
}

/// The most cards, or lines, that a message lists.
const MOST_NAMED: usize = 4;

impl fmt::Display for LayoutError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LayoutError::TooLong => {
                write!(f, "the layout is too long: the limit is {} KiB", MAX_LAYOUT_BYTES / 1024)
            }
            LayoutError::NotALayout => f.write_str(
                "there are no cards in this text: a layout has a column a line, such as 9D 5H TS 3C",
            ),
            LayoutError::BadJson(line) => {
                write!(f, "line {line}: the JSON is broken, or is not lists of cards")
            }
            LayoutError::BadCard { line, text } => {
                write!(f, "line {line}: “{text}” is not a card: cards look like AS, TD or 10♦")
            }
            LayoutError::BadRedeals(line, cause) => write!(f, "line {line}: {cause}"),
            LayoutError::NoStock => {
                f.write_str("the stock is missing: add a line of “Stock:” and its cards, next card first, or “Stock: unknown”")
            }
            LayoutError::MidGame(line) => write!(f, "line {line} is from the middle of a game"),
            LayoutError::UnclearRedeals(line) => {
                write!(f, "line {line}: the number of redeals is unclear: give it once, as in “Redeals: 5”")
            }
            LayoutError::SuitFirst { line, text } => {
                write!(f, "line {line}: “{text}” has its suit first: cards look like AS, TD or 10♦")
            }
            LayoutError::FreeCell => f.write_str("this looks like FreeCell, which is not one of the games here"),
            LayoutError::WebPage => LinkError::WebPage.fmt(f),
            LayoutError::BadFoundations(line) => {
                write!(f, "line {line}: these cards make no foundations: list the top card of each")
            }
            LayoutError::StrayCards(line) => {
                write!(f, "line {line}: the columns are numbered, and this line's number is missing or out of step")
            }
            LayoutError::DoesNotBuild { game, line, card, base } => {
                let (card, base) = (card.name(), base.name());
                write!(f, "line {line}: no deal or move of {} puts the {card} on the {base} there", game.name)
            }
            LayoutError::TooFewCards { game, given } => {
                write!(f, "{} has at least {} cards face up, not {given}", game.name, game.columns * game.rows)
            }
            LayoutError::WrongStockCount { line, stated, unlisted } => {
                write!(f, "line {line}: the stock is given as {stated}, but the cards not listed come to {unlisted}")
            }
            LayoutError::UnclearGame(games) => {
                let names: Vec<_> = games.iter().map(|game| game.name).collect();
                write!(f, "the layout does not say whether it is {}", names.join(" or "))
            }
            LayoutError::WrongColumns { game, given } => {
                let plural = if *given == 1 { "" } else { "s" };
                write!(f, "the layout has {given} column{plural}, where {} has {}", game.name, game.columns)?;
                f.write_str(if *given < game.columns { ": write -- for an empty one" } else { "" })
            }
            LayoutError::WrongCards { game, misfit, missing, surplus } => {
                let mut faults = Vec::new();
                if let Some(Misfit { line, given, needed }) = misfit {
                    faults.push(format!("the pile on line {line} needs {needed} cards, not {given}"));
                }
                faults.extend(surplus.iter().take(MOST_NAMED).map(|(card, lines)| too_often(*card, lines)));
                let is_missing = |card: &Card| format!("the {} ({card}) is missing", card.name());
                faults.extend(missing.iter().take(MOST_NAMED).map(is_missing));
                let more = if missing.len().max(surplus.len()) > MOST_NAMED { "; and more" } else { "" };
                write!(f, "this is no deal of {}: {}{more}", game.name, faults.join("; "))
            }
        }
    }
}

fn too_often(card: Card, lines: &[usize]) -> String {
    let times = if lines.len() == 2 { "twice".into() } else { format!("{} times", lines.len()) };
    let mut lines: Vec<_> = lines.iter().take(MOST_NAMED).map(usize::to_string).collect();
    lines.dedup();
    let plural = if lines.len() == 1 { "" } else { "s" };
    format!("the {} ({card}) is there {times}, on line{plural} {}", card.name(), lines.join(", "))
}

impl std::error::Error for LayoutError {}
