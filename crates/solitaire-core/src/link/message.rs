//! Sorts the fields of a message into links.

use super::text::{is_alphanumeric, is_gap, is_one_of};
use super::tokens::{Cut, Token};
use super::values::{self, Fields, Key};

/// The fields that stand together.
struct Group<'a> {
    /// The `?` or `#` that they come after.
    mark: Option<Cut>,
    fields: Fields<'a>,
    /// If they come after `#`, the fields after `?` in the same address.
    query: Option<Fields<'a>>,
}

/// What has come since the last field.
#[derive(Default)]
struct Since {
    mark: Option<Cut>,
    words: bool,
    /// Whether the last cut was an `&`.
    ampersand: bool,
}

/// The links, and the tokens that stand close enough to one to be a damaged part of it.
pub(super) fn links<'t, 'a>(tokens: &'t [Token<'a>]) -> (Vec<Fields<'a>>, Vec<&'t Token<'a>>) {
    let (mut groups, mut near, mut since) = (Vec::new(), Vec::new(), Since::default());
    for token in tokens {
        if token.opener.is_key() || !since.words || token.loose.contains('=') {
            near.push(token);
        }
        if let Cut::Key(key) = token.opener {
            let mut group = take_group(&mut groups, key, &since);
            group.fields.push((key, token.value));
            groups.push(group);
            since = Since { words: has_words_after(token), ..Since::default() };
        } else if !groups.is_empty() {
            since.words |= token.loose.trim_matches(is_gap).contains([' ', '/']);
        }
        if token.closer == Cut::Hash || token.closer == Cut::Query && since.mark.is_none() {
            since.mark = Some(token.closer);
        }
        since.ampersand = token.opener == Cut::Ampersand;
    }
    (groups.into_iter().map(link).collect(), near)
}

/// The last group if a field with this key goes on with it, or else a new one.
fn take_group<'a>(groups: &mut Vec<Group<'a>>, key: Key, since: &Since) -> Group<'a> {
    let goes_on = |last: &mut Group| match since.mark {
        Some(Cut::Hash) => false,
        None if since.ampersand => true,
        mark => !key.is_in(&last.fields) && (!since.words || mark.or(last.mark).is_none()),
    };
    groups.pop_if(goes_on).unwrap_or_else(|| {
        let is_same_address = since.mark == Some(Cut::Hash) && !since.words;
        let query = groups.pop_if(|last| is_same_address && last.mark == Some(Cut::Query));
        Group { mark: since.mark, fields: Fields::new(), query: query.map(|query| query.fields) }
    })
}

/// "and" between two fields does not count, but a game after it may well be another one to try.
fn has_words_after(field: &Token) -> bool {
    let joins = is_one_of(field.loose, &["and"]) && matches!(field.closer, Cut::Key(key) if key != Key::Game);
    field.loose.contains(is_alphanumeric) && !joins
}

/// The fields after `#` win over those after `?`, which may only lend them a game.
fn link(Group { mut fields, query, .. }: Group) -> Fields {
    if let Some(query) = query.filter(|query| !values::has_deal(query) && !Key::Game.is_in(&fields)) {
        fields.extend(query);
    }
    fields
}
