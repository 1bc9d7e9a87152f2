//! The rule table: every game is a row of data.

use crate::{Card, Rank};
use std::fmt;

/// Which card may lie on which in a column. Columns always build down by one rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Building {
    /// Red on black and black on red.
    AlternatingColours,
    /// On the same suit.
    InSuit,
}

impl Building {
    /// Whether `card` may be put on `base`.
    pub fn allows(self, card: Card, base: Card) -> bool {
        card.rank.number() + 1 == base.rank.number()
            && match self {
                Building::AlternatingColours => card.suit.colour() != base.suit.colour(),
                Building::InSuit => card.suit == base.suit,
            }
    }
}

/// One row of the rule table, [`GAMES`].
#[derive(Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Game {
    /// The game's name in links.
    pub id: &'static str,
    /// The game's name for people.
    pub name: &'static str,
    /// How many 52-card decks are shuffled together.
    pub decks: usize,
    /// How many columns there are.
    pub columns: usize,
    /// How many cards are dealt to each column.
    pub rows: usize,
    /// How the columns build.
    pub building: Building,
    /// Whether a drawn card that fits a foundation goes there as part of the draw.
    pub draw_plays_up: bool,
    /// Whether a deal may be given redeals.
    pub offers_redeals: bool,
}

const fn two_deck_game(
    id: &'static str,
    name: &'static str,
    columns: usize,
    rows: usize,
    building: Building,
) -> Game {
    Game { id, name, decks: 2, columns, rows, building, draw_plays_up: false, offers_redeals: false }
}

/// Every game.
pub static GAMES: &[Game] = &[
    two_deck_game("maria", "Maria", 9, 4, Building::AlternatingColours),
    Game {
        id: "robie",
        name: "Robie",
        decks: 1,
        columns: 0,
        rows: 0,
        building: Building::InSuit,
        draw_plays_up: true,
        offers_redeals: true,
    },
    two_deck_game("forty-thieves", "Forty Thieves", 10, 4, Building::InSuit),
    two_deck_game("streets", "Streets", 10, 4, Building::AlternatingColours),
    two_deck_game("limited", "Limited", 12, 3, Building::InSuit),
    two_deck_game("robie-two-deck", "Robie (two decks)", 10, 0, Building::InSuit),
];

impl Game {
    /// Maria, the game of a link that names none.
    pub fn maria() -> &'static Game {
        &GAMES[0]
    }

    /// Robie.
    pub fn robie() -> &'static Game {
        &GAMES[1]
    }

    /// Finds a game by its id or its name, ignoring case, spaces and punctuation.
    ///
    /// ```
    /// # use solitaire_core::Game;
    /// assert_eq!(Game::find("Forty Thieves").unwrap().id, "forty-thieves");
    /// ```
    pub fn find(text: &str) -> Option<&'static Game> {
        fn letters(text: &str) -> impl Iterator<Item = u8> {
            text.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase())
        }
        GAMES.iter().find(|game| [game.id, game.name].iter().any(|name| letters(name).eq(letters(text))))
    }

    /// Whether the player has no choice worth making: with no columns, it is best to put each card
    /// up as soon as it fits.
    pub const fn is_pure_chance(&self) -> bool {
        self.columns == 0 && self.decks == 1 && self.draw_plays_up
    }

    /// How many cards the game is played with.
    pub const fn card_count(&self) -> usize {
        self.decks * 4 * Rank::KING.number() as usize
    }

    /// How many cards the stock is dealt.
    pub(crate) const fn stock_size(&self) -> usize {
        self.card_count() - self.columns * self.rows
    }

    /// The game's cards before the shuffle.
    pub fn cards(&self) -> Vec<Card> {
        (0..self.decks).flat_map(|_| Card::deck()).collect()
    }
}

/// How often the waste may be turned over to make a new stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Redeals {
    /// This many times.
    Limited(u8),
    /// As often as the player likes.
    Unlimited,
}

impl Redeals {
    /// The classic rule.
    pub const NONE: Redeals = Redeals::Limited(0);
    /// The largest limit. Every Robie deal is won within it.
    pub const MOST: u8 = 12;

    /// Reads a count up to [`Redeals::MOST`], or `unlimited`.
    pub fn from_text(text: &str) -> Option<Redeals> {
        if text.eq_ignore_ascii_case("unlimited") {
            return Some(Redeals::Unlimited);
        }
        text.parse().ok().filter(|&count| count <= Redeals::MOST).map(Redeals::Limited)
    }
}

impl fmt::Display for Redeals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Redeals::Limited(count) => write!(f, "{count}"),
            Redeals::Unlimited => f.write_str("unlimited"),
        }
    }
}
