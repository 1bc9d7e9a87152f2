//! Finds the links in a message, and the fields of each.

use super::text::{Text, after, count, has, is_alphanumeric, is_among, is_gap, is_one_of, skip};
use super::{LinkError, ends, names, strays};

pub(super) const GAME: &str = "game";
pub(super) const SEED: &str = "seed";
pub(super) const CARDS: &str = "cards";
pub(super) const REDEALS: &str = "redeals";
pub(super) const MOVES: &str = "moves";
pub(super) const KEYS: [&str; 5] = [GAME, SEED, CARDS, REDEALS, MOVES];

/// The known keys of one link with their values, in order, repeats included.
#[derive(Default)]
pub(super) struct Fields<'a> {
    values: Vec<(&'static str, &'a Text)>,
    /// Whether each of [`KEYS`] is among them, since they may be too many to search each time.
    present: [bool; KEYS.len()],
    /// Whether they come from a name such as "No. 24", rather than from `key=value`.
    pub(super) named: bool,
}

impl<'a> Fields<'a> {
    pub(super) fn push(&mut self, key: &'static str, value: &'a Text) {
        self.values.push((key, value));
        self.present[place(key)] = true;
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.present[place(key)]
    }

    pub(super) fn has_deal(&self) -> bool {
        self.has(SEED) || self.has(CARDS)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// Reads a key's value. The key may be repeated only with the same meaning.
    pub(super) fn read<T: PartialEq>(
        &self,
        key: &'static str,
        parse: fn(&Text) -> Result<T, LinkError>,
    ) -> Result<Option<T>, LinkError> {
        let mut found = None;
        for (_, text) in self.values.iter().filter(|field| field.0 == key) {
            let value = parse(text)?;
            if found.as_ref().is_some_and(|earlier| *earlier != value) {
                return Err(LinkError::Conflict(key));
            }
            found = Some(value);
        }
        Ok(found)
    }
}

fn place(key: &str) -> usize {
    KEYS.iter().take_while(|&&known| known != key).count()
}

/// The text between two cuts. A cut is one of `&?#`, or a known key with its `=`.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    /// The key that this is the value of.
    key: Option<&'static str>,
    pub(super) text: &'a Text,
    /// The cuts before and after it: a key is `=`, and an end of the message is a space.
    pub(super) cuts: [char; 2],
}

/// The fields of each link in the text. With no `key=value` in it, the text may be a deal's name.
pub(super) fn find(text: &Text, in_address: bool) -> Result<Vec<Fields<'_>>, LinkError> {
    let pieces = pieces(text);
    let mut links = Links::default();
    let mut leftovers = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        let Some(key) = piece.key else {
            if !links.in_prose || piece.text.contains(&'=') {
                leftovers.push(*piece);
            }
            links.pass(piece);
            continue;
        };
        // Between one field and the next, a gap can only be an accident.
        let is_closed = piece.cuts[1] == '&'
            && pieces.get(index + 1).is_some_and(|next| next.cuts[1] == '=' || next.text.contains(&'='));
        let length = if is_closed { piece.text.len() } else { ends::value(key, piece.text, in_address)? };
        let (value, rest) = piece.text.split_at(length);
        links.add(key, value, index.checked_sub(1).map_or(' ', |before| pieces[before].cuts[0]));
        // After "and", a game may well be another one to try.
        let goes_on = is_one_of(rest, &["and"])
            && pieces.get(index + 1).is_some_and(|next| next.key.is_some_and(|key| key != GAME));
        links.in_prose = has(rest, is_alphanumeric) && !goes_on;
        links.note(piece.cuts[1]);
        leftovers.push(Piece { text: rest, ..*piece });
    }
    links.close();
    let mut links = links.done;
    if links.is_empty() {
        links.push(names::read(text, in_address)?);
    }
    strays::check(&leftovers, &links[0], in_address)?;
    if links[0].is_empty() { Err(LinkError::NotALink) } else { Ok(links) }
}

fn pieces(text: &Text) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let (mut key, mut lead, mut start, mut at) = (None, ' ', 0, 0);
    while let Some(&c) = text.get(at) {
        let (next_key, cut, end) = match key_at(text, at) {
            Some((key, value)) => (Some(key), '=', text.len() - value.len()),
            None => (None, c, at + 1),
        };
        if next_key.is_some() || is_among(c, "&?#") {
            pieces.push(Piece { key, text: &text[start..at], cuts: [lead, cut] });
            (key, lead, start) = (next_key, cut, end);
        }
        at = end;
    }
    pieces.push(Piece { key, text: &text[start..], cuts: [lead, ' '] });
    pieces
}

/// The key that starts here, however it was wrapped or quoted, and what follows its `=`.
fn key_at(text: &Text, at: usize) -> Option<(&'static str, &Text)> {
    let ends_other_name = match text[..at] {
        [.., last, '_' | '-'] | [.., last] => last.is_ascii_alphanumeric(),
        [] => false,
    };
    if ends_other_name || !text[at].is_ascii_alphabetic() {
        return None;
    }
    let is_noise = |c| is_gap(c) || is_among(c, "\"'*");
    // Mail may end a wrapped line with `=`.
    let is_wrapping = |c| is_gap(c) || c == '=';
    KEYS.into_iter().find_map(|key| Some((key, after(after(&text[at..], key, is_wrapping)?, "=", is_noise)?)))
}

/// Sorts fields into links, as they are met.
#[derive(Default)]
struct Links<'a> {
    done: Vec<Fields<'a>>,
    current: Fields<'a>,
    /// The fields after `?` in an address whose `#` is being read.
    query: Fields<'a>,
    /// The `?` or `#` that the current link came after.
    opened_by: Option<char>,
    /// The last `?` or `#` since the last field.
    mark: Option<char>,
    /// Whether words have come since the last field.
    in_prose: bool,
}

impl<'a> Links<'a> {
    fn note(&mut self, cut: char) {
        if cut == '#' || cut == '?' && self.mark.is_none() {
            self.mark = Some(cut);
        }
    }

    /// Passes text that is no field of ours.
    fn pass(&mut self, piece: &Piece) {
        let text = skip(piece.text, is_gap);
        let has_words = count(text, |c| c != ' ') + 1 < text.len() || text.contains(&'/');
        self.in_prose |= has_words && !self.current.is_empty();
        self.note(piece.cuts[1]);
    }

    /// Adds a field to the current link, or to a new one. `joint` is the cut before its key.
    fn add(&mut self, key: &'static str, value: &'a Text, joint: char) {
        let mark = self.mark.take();
        let is_apart = self.current.has(key) || self.in_prose && mark.or(self.opened_by).is_some();
        if mark == Some('#') && self.opened_by == Some('?') && !self.in_prose {
            self.query = std::mem::take(&mut self.current);
        } else if mark == Some('#') || is_apart && (mark.is_some() || joint != '&') {
            self.close();
        }
        if self.current.is_empty() {
            self.opened_by = mark;
        }
        self.current.push(key, value);
    }

    /// The fields after `#` win over those after `?`, which may only lend them a game.
    fn close(&mut self) {
        let (mut link, query) = (std::mem::take(&mut self.current), std::mem::take(&mut self.query));
        if !link.has(GAME) && !query.has_deal() {
            query.values.into_iter().for_each(|(key, value)| link.push(key, value));
        }
        if !link.is_empty() {
            self.done.push(link);
        }
    }
}
