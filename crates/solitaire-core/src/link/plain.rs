//! A strict reader, for a program that must be small and can leave untidy text to a larger one.

use super::{Link, MAX_LINK_BYTES, MAX_LINK_MOVES, compact};
use crate::{Deal, GAMES, Game, Redeals};

impl Link {
    /// Reads a link that has only its own fields, each once and spelled as this crate writes it. It
    /// forgives nothing and names no cause, but what it accepts, [`str::parse`] reads alike.
    ///
    /// ```
    /// # use solitaire_core::Link;
    /// assert_eq!(Link::from_plain("game=maria&seed=42&moves=d.d"), "Seed=42&moves=d d".parse().ok());
    /// assert_eq!(Link::from_plain("Seed=42"), None);
    /// ```
    pub fn from_plain(text: &str) -> Option<Link> {
        let (mut game, mut seed, mut cards, mut redeals, mut moves) = (None, None, None, None, None);
        for field in Some(text).filter(|text| text.len() <= MAX_LINK_BYTES)?.split('&') {
            let (key, value) = field.split_once('=')?;
            let is_repeated = match key {
                "game" => game.replace(GAMES.iter().find(|game| game.id == value)?).is_some(),
                "seed" => seed.replace(value.parse().ok()?).is_some(),
                "cards" => cards.replace(value).is_some(),
                "redeals" => redeals.replace(Redeals::from_text(value)?).is_some(),
                "moves" => moves.replace(value).is_some(),
                _ => return None,
            };
            if is_repeated {
                return None;
            }
        }
        let game = game.unwrap_or(Game::maria());
        let deal = match (seed, cards) {
            (Some(seed), None) => Deal::from_seed(game, seed),
            (None, Some(cards)) => Deal::from_text(game, cards)?,
            _ => return None,
        };
        read_moves(deal.with_redeals(redeals.unwrap_or(Redeals::NONE)).ok()?, moves.unwrap_or(""))
    }
}

fn read_moves(deal: Deal, text: &str) -> Option<Link> {
    if text.starts_with(compact::FENCE) {
        return compact::read(deal, text).ok();
    }
    let mut link = Link::from(deal);
    for step in text.split('.').filter(|step| !step.is_empty()) {
        link.play(step.parse().ok()?).ok()?;
    }
    (link.moves().len() <= MAX_LINK_MOVES).then_some(link)
}
