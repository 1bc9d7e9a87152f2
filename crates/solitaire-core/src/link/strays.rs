//! Catches a field that was mistyped or cut. To pass over it, as other programs' fields are passed
//! over, would open another deal.

use super::text::{excerpt, is_alphanumeric, is_gap, is_letter, is_typo_of, leading, squeezed, trim_end};
use super::tokens::{Cut, Token};
use super::values::{self, Fields, Key};
use super::words::{Kind, Word};
use super::{LinkError, names};
use crate::{GAMES, Game, Redeals};

/// Refuses loose text that seems meant as a field which the link lacks.
pub(super) fn check(tokens: &[&Token], link: &Fields, in_address: bool) -> Result<(), LinkError> {
    let is_robie = Key::Game.read(link, values::game) == Ok(Some(Game::robie()));
    let (has_deal, given) = (values::has_deal(link), Key::ALL.map(|key| key.is_in(link)));
    for token in tokens {
        // A whole address was copied rather than typed, so a game after it is only chat.
        let first_remark = remark(token).next().filter(|_| !in_address);
        let is_cut_off = is_cut_off(token) && !given[Key::Moves as usize];
        let stray = Key::ALL.into_iter().find(|&key| match key {
            Key::Game if is_robie => first_remark.is_some_and(|word| word.kind == Kind::TwoDecks),
            Key::Seed | Key::Cards if has_deal => false,
            _ if given[key as usize] => false,
            _ if is_misspelled(key, token, is_robie) => true,
            Key::Game => first_remark.is_some_and(|word| is_other_game(word.text)) || has_loose_game(token),
            Key::Seed => names_a_seed(token),
            Key::Cards => false,
            Key::Redeals => is_robie && (is_cut_off || remarks_on_redeals(token)),
            Key::Moves => is_cut_off,
        });
        if let Some(key) = stray {
            let quoted = trim_end(token.loose.trim_start_matches(|c| is_gap(c) || ",;(".contains(c)));
            let text = excerpt(if quoted.is_empty() { token.loose } else { quoted });
            return Err(LinkError::StrayField { field: key.name(), text });
        }
    }
    Ok(())
}

/// Whether this is the field with its key gone wrong: "gmae=streets", "deal=42", "game:streets&", "&mov".
fn is_misspelled(key: Key, token: &Token, is_robie: bool) -> bool {
    let is_cut_short = |name: &str| !name.is_empty() && key.name().starts_with(name);
    let Some((before, after)) = token.loose.split_once('=') else {
        let name = squeezed(leading(token.loose, is_letter));
        return touches_ampersand(token) && name.starts_with(key.name())
            || (token.opener, token.closer) == (Cut::Ampersand, Cut::Edge) && is_cut_short(&name);
    };
    let last_word = before.trim_end().rsplit(' ').next().unwrap_or_default();
    let name = squeezed(last_word.trim_start_matches(|c| !is_alphanumeric(c)));
    let value = leading(after, |c| c != ' ');
    match key {
        _ if is_typo_of(&name, key.name()) => true,
        // Trackers, such as utm_campaign, may well name a game.
        Key::Game => !name.contains('_') && is_other_game(value),
        Key::Seed => matches!(name.as_str(), "deal" | "number" | "no"),
        Key::Redeals => is_robie && is_cut_short(&name) && is_some_redeals(value),
        Key::Cards | Key::Moves => false,
    }
}

/// Whether the link holds a game with no key, or the place where one was cut out.
fn has_loose_game(token: &Token) -> bool {
    let Token { opener, loose, closer, .. } = *token;
    let is_in_address = opener.is_mark() && !loose.contains(is_gap);
    // "#streets&seed=42", "#streets?seed=42", "Streets seed=42"
    let is_whole = (touches_ampersand(token) || is_in_address && closer.is_mark() || closer.is_key())
        && token.words.iter().any(|word| word.kind == Kind::Game && is_other_game(word.text));
    // "treets&seed=42"
    let ending = squeezed(loose);
    let is_ending = matches!((opener, closer), (Cut::Edge | Cut::Hash, Cut::Ampersand))
        && GAMES.iter().find(|game| game.id.ends_with(&ending)).is_some_and(|game| game != Game::maria());
    // "example.org/pl…seed=42"
    let last_word = loose.rsplit(is_gap).next().unwrap_or_default();
    let is_left_out = (closer.is_key() || closer == Cut::Ampersand)
        && (is_in_address || last_word.contains('/'))
        && (last_word.contains('…') || last_word.contains("..."));
    !loose.contains('=') && (is_whole || is_ending || is_left_out)
}

/// As in "game=streets#42" or "game=streets no. 42".
fn names_a_seed(token: &Token) -> bool {
    let name = names::read(&token.words[usize::from(token.opener == Cut::Hash)..]).unwrap_or_default();
    !token.loose.contains('=') && matches!(Key::Seed.read(&name, values::seed), Ok(Some(_)))
}

/// An app that shortens a link shows where it cut it, as in "seed=42&…".
fn is_cut_off(token: &Token) -> bool {
    token.opener == Cut::Ampersand && (token.loose.starts_with('…') || token.loose.starts_with("..."))
}

/// As in "seed=7 with 5 redeals" or "seed=7, 5 passes".
fn remarks_on_redeals(token: &Token) -> bool {
    let has = |kind| remark(token).any(|word| word.kind == kind);
    remark(token).any(|word| word.kind == Kind::Redeals && is_some_redeals(word.text))
        || has(Kind::Passes) && has(Kind::Number)
}

/// The first words after a value, for as long as they could be part of a deal's name.
fn remark<'a>(token: &'a Token) -> impl Iterator<Item = &'a Word<'a>> {
    let is_filler = |word: &Word| matches!(word.kind, Kind::Joint | Kind::Mark) || word.text == "·";
    let words = token.words.iter().filter(move |word| !is_filler(word));
    words.take_while(|word| token.opener.is_key() && !matches!(word.kind, Kind::Other | Kind::Stop))
}

fn touches_ampersand(token: &Token) -> bool {
    token.opener == Cut::Ampersand
        || token.closer == Cut::Ampersand && !token.loose.ends_with(' ') && !token.opener.is_key()
}

/// A link with no game opens Maria.
fn is_other_game(name: &str) -> bool {
    Game::find(name).is_some_and(|game| game != Game::maria())
}

/// Whether this is a count of redeals other than none, even one over the limit.
fn is_some_redeals(count: &str) -> bool {
    values::redeals(count).map_or(count.parse::<u64>().is_ok(), |redeals| redeals != Redeals::NONE)
}
