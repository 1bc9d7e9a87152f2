//! From pasted text to what it asks for.

use super::clean::clean;
use super::text::{after, excerpt, first_word, is_gap, is_web_page};
use super::values::{self, Fields, Key};
use super::{Link, LinkError, MAX_LINK_BYTES, compact, message, names, strays, tokens};
use crate::deal::check_redeals;
use crate::{Deal, Game, NotationError, Redeals, Refusal, Turn};
use std::str::FromStr;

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
        Opening::read(text, Game::maria(), Redeals::NONE)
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

impl Opening {
    /// Reads text for someone who is playing a game, with these redeals. A number that is given
    /// with no game means a deal of that one. A link with no `game` field still means Maria.
    ///
    /// ```
    /// use solitaire_core::{Game, Opening, Redeals};
    ///
    /// let read = |text| Opening::read(text, Game::robie(), Redeals::Limited(5));
    /// assert_eq!(read("No. 24"), "game=robie&seed=24&redeals=5".parse());
    /// assert_eq!(read("Streets #24"), "game=streets&seed=24".parse());
    /// assert_eq!(read("seed=24"), "game=maria&seed=24".parse());
    /// ```
    pub fn read(text: &str, playing: &'static Game, redeals: Redeals) -> Result<Opening, LinkError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let opening = Opening::read_text(text, playing, redeals);
        // A page's source is full of numbers and names, so only a link with its fields counts there.
        let has_link =
            matches!(opening, Ok(Opening::Link(_))) && (text.contains("seed=") || text.contains("cards="));
        if is_web_page(text) && !has_link { Err(LinkError::WebPage) } else { opening }
    }

    fn read_text(text: &str, playing: &'static Game, redeals: Redeals) -> Result<Opening, LinkError> {
        // Spaces that were encoded are the address's own.
        let has_spaces = text.trim_ascii().bytes().any(|byte| byte.is_ascii_whitespace());
        let text = clean(text);
        let in_address = has_spaces && text.contains('/');
        let tokens = tokens::split(&text, in_address)?;
        let (links, mut near) = message::links(&tokens);

        let Some((first, others)) = links.split_first() else {
            let words: Vec<_> = tokens.iter().flat_map(|token| token.words.iter().copied()).collect();
            let name = names::read(&words)?;
            // A name's words have been read, but another field beside it may be one of ours.
            near.retain(|token| token.loose.contains('='));
            strays::check(&near, &name, in_address)?;
            if name.is_empty() {
                return Err(LinkError::NotALink);
            }
            return open(&name, playing, if Key::Game.is_in(&name) { Redeals::NONE } else { redeals });
        };
        strays::check(&near, first, in_address)?;
        let open = |link| open(link, Game::maria(), Redeals::NONE);
        let opening = open(first)?;
        let all_agree = others.iter().all(|other| open(other).as_ref() == Ok(&opening));
        if all_agree { Ok(opening) } else { Err(LinkError::TwoLinks) }
    }
}

/// The value of a field that is no part of a deal, such as `lang`, wherever the text has it last.
///
/// ```
/// let message = "Beat this! (https://example.org/#seed=42&lang=pt-BR).";
/// assert_eq!(solitaire_core::link_field(message, "lang").unwrap(), "pt-BR");
/// ```
pub fn link_field(text: &str, name: &str) -> Option<String> {
    let text = clean(text.get(..text.len().min(MAX_LINK_BYTES))?);
    let value =
        text.rsplit(['&', '?', '#']).find_map(|field| after(after(field, name, is_gap)?, "=", is_gap))?;
    Some(first_word(value).into())
}

/// The game and the redeals that are passed in stand for those that the fields leave out.
fn open(fields: &Fields, game: &'static Game, usual_redeals: Redeals) -> Result<Opening, LinkError> {
    let game = Key::Game.read(fields, values::game)?.unwrap_or(game);
    let deal = match Key::Seed.read(fields, values::seed)? {
        Some(_) if Key::Cards.is_in(fields) => return Err(LinkError::SeedAndCards),
        Some(seed) => Some(Deal::from_seed(game, seed)),
        None => Key::Cards.read(fields, |text| values::deal(game, text))?,
    };
    let redeals = Key::Redeals.read(fields, values::redeals)?;
    let moves = Key::Moves.read(fields, values::moves)?.unwrap_or_default();
    check_redeals(game, redeals.unwrap_or(usual_redeals))?;
    let Some(deal) = deal else {
        return if moves.is_empty() { Ok(Opening::Game(game, redeals)) } else { Err(LinkError::NoDeal) };
    };
    let deal = deal.with_redeals(redeals.unwrap_or(usual_redeals))?;
    let link = match &moves[..] {
        [code] if code.starts_with(compact::FENCE) => compact::read(deal, code),
        [code, ..] if code.starts_with(compact::FENCE) => Err(LinkError::DamagedMoves),
        _ => moves.iter().try_fold(Link::from(deal), |link, step| play(link, step)),
    };
    link.map(Opening::Link)
}

fn play(mut link: Link, text: &str) -> Result<Link, LinkError> {
    let came = values::card(text).filter(|(_, rest)| rest.is_empty() && link.deal().is_position());
    let played = match came.map_or(text.parse().map(Turn::Move), |(card, _)| Ok(Turn::Came(card))) {
        Ok(turn) => link.play(turn),
        Err(_) if text.ends_with('…') => Err(NotationError::CutShort.into()),
        Err(cause) => Err(Refusal::Never(cause)),
    };
    match played {
        Ok(()) => Ok(link),
        Err(cause) => Err(LinkError::BadMove { text: excerpt(text), cause, good_part: Box::new(link) }),
    }
}
