//! Suits, ranks and cards.

use std::fmt;

/// Red or black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Diamonds and hearts.
    Red,
    /// Clubs and spades.
    Black,
}

/// A suit. `suit as usize` is its place in [`Suit::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Suit {
    /// `C`
    Clubs,
    /// `D`
    Diamonds,
    /// `H`
    Hearts,
    /// `S`
    Spades,
}

impl Suit {
    /// The suits in the order in which a deck is laid out.
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    /// The suit's colour.
    pub const fn colour(self) -> Colour {
        match self {
            Suit::Diamonds | Suit::Hearts => Colour::Red,
            Suit::Clubs | Suit::Spades => Colour::Black,
        }
    }

    /// One of `CDHS`.
    pub const fn letter(self) -> char {
        b"CDHS"[self as usize] as char
    }

    /// The suit that an upper-case letter stands for.
    pub fn from_letter(letter: char) -> Option<Suit> {
        Suit::ALL.into_iter().find(|suit| suit.letter() == letter)
    }

    /// The suit that a letter of either case, or a symbol, stands for.
    pub(crate) fn from_sign(sign: char) -> Option<Suit> {
        match sign {
            '♣' | '♧' => Some(Suit::Clubs),
            '♦' | '♢' => Some(Suit::Diamonds),
            '♥' | '♡' | '❤' => Some(Suit::Hearts),
            '♠' | '♤' => Some(Suit::Spades),
            letter => Suit::from_letter(letter.to_ascii_uppercase()),
        }
    }

    /// The suit in words: "clubs".
    pub const fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }
}

/// A rank, from 1 (ace) to 13 (king).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rank(u8);

impl Rank {
    /// The lowest rank.
    pub const ACE: Rank = Rank(1);
    /// The highest rank.
    pub const KING: Rank = Rank(13);

    /// The rank with this number, if it is from 1 to 13.
    pub const fn new(number: u8) -> Option<Rank> {
        if matches!(number, 1..=13) { Some(Rank(number)) } else { None }
    }

    /// Every rank, ace first.
    pub fn all() -> impl Iterator<Item = Rank> {
        (1..=13).map(Rank)
    }

    /// From 1 to 13.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// One of `A23456789TJQK`.
    pub const fn letter(self) -> char {
        b"A23456789TJQK"[self.0 as usize - 1] as char
    }

    /// The rank that an upper-case letter or a digit stands for.
    pub fn from_letter(letter: char) -> Option<Rank> {
        Rank::all().find(|rank| rank.letter() == letter)
    }

    /// The rank in words: "ace", "7", "queen".
    pub const fn name(self) -> &'static str {
        const NAMES: [&str; 13] =
            ["ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"];
        NAMES[self.0 as usize - 1]
    }
}

/// A card's face. With two decks, each face is in the game twice.
///
/// ```
/// use solitaire_core::Card;
///
/// let card = Card::from_text("TD").unwrap();
/// assert_eq!(card.to_string(), "TD");
/// assert_eq!(card.name(), "10 of diamonds");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Card {
    /// The card's suit.
    pub suit: Suit,
    /// The card's rank.
    pub rank: Rank,
}

impl Card {
    /// One deck: clubs, diamonds, hearts and spades, each from ace to king.
    pub fn deck() -> impl Iterator<Item = Card> {
        (0..52).map(|index| Card { suit: Suit::ALL[usize::from(index / 13)], rank: Rank(index % 13 + 1) })
    }

    /// Reads a rank letter and then a suit letter, in upper case.
    pub fn from_text(text: &str) -> Option<Card> {
        let &[rank, suit] = text.as_bytes() else { return None };
        Some(Card { rank: Rank::from_letter(rank.into())?, suit: Suit::from_letter(suit.into())? })
    }

    /// The card in words: "ace of hearts".
    pub fn name(self) -> String {
        format!("{} of {}", self.rank.name(), self.suit.name())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank.letter(), self.suit.letter())
    }
}

/// A physical card, which its `id` tells from its twin in the other deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DealtCard {
    /// The card's place in the dealing order. It gives nothing away about the face.
    pub id: u8,
    /// What the card shows when it is face up.
    pub face: Card,
}
