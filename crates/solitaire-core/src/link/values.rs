//! A link's fields, and what the value of each one means.

use super::text::{excerpt, is_alphanumeric, is_digit, is_gap, is_one_of, is_wrapper, squeezed, trim_end};
use super::{LinkError, MAX_LINK_MOVES};
use crate::{Card, Deal, Game, Move, Rank, Redeals, Suit, start};

/// The fields of one link, as text.
pub(super) type Fields<'a> = Vec<(Key, &'a str)>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    Game,
    Seed,
    Cards,
    Redeals,
    Moves,
}

impl Key {
    pub(super) const ALL: [Key; 5] = [Key::Game, Key::Seed, Key::Cards, Key::Redeals, Key::Moves];

    pub(super) fn name(self) -> &'static str {
        ["game", "seed", "cards", "redeals", "moves"][self as usize]
    }

    pub(super) fn is_in(self, fields: &Fields) -> bool {
        fields.iter().any(|&(key, _)| key == self)
    }

    /// Reads this key's value. The key may be repeated only with the same meaning.
    pub(super) fn read<T: PartialEq>(
        self,
        fields: &Fields,
        parse: impl Fn(&str) -> Result<T, LinkError>,
    ) -> Result<Option<T>, LinkError> {
        let mut texts = fields.iter().filter(|&&(key, _)| key == self);
        texts.try_fold(None, |earlier, (_, text)| match (earlier, parse(text)?) {
            (Some(earlier), value) if earlier != value => Err(LinkError::Conflict(self.name())),
            (_, value) => Ok(Some(value)),
        })
    }
}

pub(super) fn has_deal(fields: &Fields) -> bool {
    Key::Seed.is_in(fields) || Key::Cards.is_in(fields)
}

/// Drops the quotes and brackets around a value, and the punctuation of the sentence after it.
fn bare(text: &str) -> &str {
    trim_end(text.trim_start_matches(is_wrapper))
}

pub(crate) fn game(text: &str) -> Result<&'static Game, LinkError> {
    Game::find(text).ok_or_else(|| LinkError::UnknownGame(excerpt(text)))
}

pub(super) fn seed(text: &str) -> Result<u64, LinkError> {
    let number = squeezed(bare(text));
    if number.is_empty() {
        return Err(LinkError::EmptySeed);
    }
    // "1,234" groups thousands, but "1,5" is one and a half in much of the world.
    let groups: Vec<&str> = number.split([',', '_', '\'', '’']).collect();
    let is_thousands = matches!(groups[0].len(), 1..=3) && groups[1..].iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    if !digits.chars().all(is_digit) || groups.len() > 1 && !is_thousands {
        return Err(LinkError::BadSeed(excerpt(text)));
    }
    digits.parse().map_err(|_| LinkError::SeedTooLarge(excerpt(text)))
}

pub(crate) fn redeals(text: &str) -> Result<Redeals, LinkError> {
    if is_one_of(bare(text), &["no", "none"]) {
        return Ok(Redeals::NONE);
    }
    Redeals::from_text(&squeezed(bare(text))).ok_or_else(|| LinkError::BadRedeals(excerpt(text)))
}

pub(super) fn is_start(text: &str) -> bool {
    bare(text).starts_with([start::PILE, start::PILE.to_ascii_uppercase()])
}

/// Reads a link's `cards`, which are in dealing order or spell a position.
pub(super) fn deal(game: &'static Game, text: &str) -> Result<Deal, LinkError> {
    if !is_start(text) {
        return Ok(Deal::from_cards(game, cards(text)?)?);
    }
    let cased = |c: char| if matches!(c, start::PILE | start::END) { c } else { c.to_ascii_uppercase() };
    let position: String = squeezed(bare(text)).chars().map(cased).collect();
    Deal::from_text(game, &position).ok_or(LinkError::DamagedPosition(game))
}

pub(crate) fn cards(mut text: &str) -> Result<Vec<Card>, LinkError> {
    let mut cards = Vec::new();
    while let Some((card, rest)) = card(text) {
        cards.push(card);
        text = rest;
    }
    let rest = text.trim_start_matches(is_between_cards);
    if rest.is_empty() {
        return Ok(cards);
    }
    let not_a_card: String = rest.chars().take(if rest.starts_with("10") { 3 } else { 2 }).collect();
    Err(LinkError::BadCard { number: cards.len() + 1, text: excerpt(&not_a_card) })
}

/// The next card, and the text after it.
pub(crate) fn card(text: &str) -> Option<(Card, &str)> {
    let mut chars = text.chars();
    let rank = match chars.find(|&c| !is_between_cards(c))? {
        '1' => chars.find(|&c| !is_gap(c)).filter(|&c| c == '0').map(|_| 'T')?,
        letter => letter.to_ascii_uppercase(),
    };
    let suit = chars.find(|&c| !is_between_cards(c))?;
    Some((Card { rank: Rank::from_letter(rank)?, suit: Suit::from_sign(suit)? }, chars.as_str()))
}

pub(crate) fn is_between_cards(c: char) -> bool {
    !is_alphanumeric(c) && Suit::from_sign(c).is_none()
}

/// The text of each move. They are parsed as they are played, so that the first fault is the one named.
pub(super) fn moves(text: &str) -> Result<Vec<String>, LinkError> {
    let mut moves = Vec::new();
    for between_dots in bare(text).split(['.', ',', ';']) {
        let mut step = String::new();
        for word in between_dots.split(is_gap) {
            // A gap after a whole move stands for a dot. Any other fell inside a move.
            if !word.starts_with(is_digit) && step.len() <= "t10-t10".len() && step.parse::<Move>().is_ok() {
                moves.push(std::mem::take(&mut step));
            }
            step += &word.to_ascii_lowercase();
        }
        if !step.is_empty() {
            moves.push(step);
        }
    }
    if moves.len() > MAX_LINK_MOVES { Err(LinkError::TooManyMoves) } else { Ok(moves) }
}
