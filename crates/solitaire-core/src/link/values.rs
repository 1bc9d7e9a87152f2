//! Reads the value of each field of a link.

use super::error::excerpt;
use super::fields::unwrap;
use super::{LinkError, MAX_LINK_MOVES};
use crate::{Card, Game, Move, Rank, Redeals, Suit};

pub(super) fn game(text: &str) -> Result<&'static Game, LinkError> {
    Game::find(text).ok_or_else(|| LinkError::UnknownGame(excerpt(text)))
}

pub(super) fn seed(text: &str) -> Result<u64, LinkError> {
    let number = unwrap(text).replace(' ', "");
    if number.is_empty() {
        return Err(LinkError::EmptySeed);
    }
    // "1,234" groups thousands, but "1,5" is one and a half in much of the world.
    let groups: Vec<&str> = number.split([',', '_', '\'', '’']).collect();
    let grouped = groups.len() == 1
        || (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    if !grouped || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(LinkError::BadSeed(excerpt(text)));
    }
    digits.parse().map_err(|_| LinkError::SeedTooLarge(excerpt(text)))
}

pub(super) fn redeals(text: &str) -> Result<Redeals, LinkError> {
    Redeals::from_text(&unwrap(text).replace(' ', "")).ok_or_else(|| LinkError::BadRedeals(excerpt(text)))
}

pub(super) fn cards(text: &str) -> Result<Vec<Card>, LinkError> {
    let text = unwrap(text).to_ascii_uppercase();
    let letters: Vec<char> = text.chars().filter(|&c| !" ,.;-/|\"'".contains(c)).collect();
    let mut rest = letters.as_slice();
    let mut cards = Vec::new();
    while !rest.is_empty() {
        let (rank, length) = if rest.starts_with(&['1', '0']) { ('T', 2) } else { (rest[0], 1) };
        let (Some(rank), Some(suit)) = (Rank::from_letter(rank), rest.get(length).copied().and_then(suit))
        else {
            let text = rest.iter().take(length + 1).collect();
            return Err(LinkError::BadCard { number: cards.len() + 1, text });
        };
        cards.push(Card { suit, rank });
        rest = &rest[length + 1..];
    }
    Ok(cards)
}

fn suit(symbol: char) -> Option<Suit> {
    match symbol {
        '♣' | '♧' => Some(Suit::Clubs),
        '♦' | '♢' => Some(Suit::Diamonds),
        '♥' | '♡' | '❤' => Some(Suit::Hearts),
        '♠' | '♤' => Some(Suit::Spades),
        letter => Suit::from_letter(letter),
    }
}

/// The text of each move. They are parsed as they are played, so that the first fault is the one named.
pub(super) fn moves(text: &str) -> Result<Vec<String>, LinkError> {
    let text = unwrap(text).to_ascii_lowercase();
    let mut moves = Vec::new();
    for piece in text.split(['.', ',', ';']) {
        // A space either strayed into a move or stands between two.
        let mut pending = String::new();
        for word in piece.split(' ').filter(|word| !word.is_empty()) {
            let continues = word.starts_with(|first: char| first.is_ascii_digit());
            if !continues && pending.len() < "t10-t10.".len() && pending.parse::<Move>().is_ok() {
                moves.push(std::mem::take(&mut pending));
            }
            pending += word;
        }
        if !pending.is_empty() {
            moves.push(pending);
        }
        if moves.len() > MAX_LINK_MOVES {
            return Err(LinkError::TooManyMoves);
        }
    }
    Ok(moves)
}
