//! The text format: a column a line, and a line for the stock.

use super::piles::{self, Label};
use super::sheet::{Row, Sheet, StatedRedeals};
use super::{LayoutError, LayoutGame};
use crate::link::text::{BREAK, excerpt, is_digit, is_letter, is_one_of, leading};
use crate::link::values::{self, is_between_cards};
use crate::link::words::{self, Kind};
use crate::{Card, DealtCard, GAMES, Game, Link, Position, Redeals};

const LABELS: [(Label, &[&str]); 4] = [
    (Label::Column(None), &["column", "col", "c", "pile", "tableau", "t"]),
    (Label::Stock, &["stock", "talon", "deck"]),
    (Label::Played, &["waste", "foundation", "foundations"]),
    (Label::Redeals, &["redeals"]),
];

pub(super) fn read(lines: &[String], wanted: LayoutGame) -> Result<Sheet, LayoutError> {
    let mut sheet = Sheet::default();
    let mut rows = Vec::new();
    for (line, text) in (1..).zip(lines) {
        let (label, rest) = split_label(text);
        let row = Row { line, cards: cards(rest, line, label)? };
        match label {
            Label::Played if !row.cards.is_empty() => sheet.played_at = sheet.played_at.or(Some(line)),
            _ if row.cards.is_empty() => read_title(text, &mut sheet),
            _ => {}
        }
        let is_note = label != Label::Redeals;
        sheet.redeals.extend(redeals(text).into_iter().map(|count| StatedRedeals { count, line, is_note }));
        rows.push((label, row));
    }

    let mut games: Vec<&Game> = GAMES.iter().collect();
    match wanted {
        LayoutGame::Exactly(game) => games = vec![game],
        _ if !sheet.named.is_empty() => games.retain(|game| sheet.named.contains(game)),
        _ => {}
    }
    (sheet.columns, sheet.stock) = piles::sort(&rows, &games)?;
    Ok(sheet)
}

fn read_title(text: &str, sheet: &mut Sheet) {
    let games = words::split(text, false).into_iter().filter(|word| word.kind == Kind::Game);
    sheet.named.extend(games.filter_map(|word| Game::find(word.text)));
    if sheet.linked.is_none() && text.contains('=') {
        sheet.linked =
            text.parse::<Link>().ok().filter(|link| link.moves().is_empty()).map(|link| link.deal().clone());
    }
}

/// The count wherever a line speaks of redeals, in words or in a link.
fn redeals(text: &str) -> Vec<Option<Redeals>> {
    let as_words = text.replace('=', ":").replace(['/', BREAK], " ");
    let words = words::split(&as_words, false).into_iter();
    let counts = words.filter(|word| matches!(word.kind, Kind::Redeals | Kind::Passes));
    counts.map(|count| values::redeals(count.text).ok()).collect()
}

/// Splits off what stands before a colon, or else a known word and a number, such as "Column 3".
fn split_label(text: &str) -> (Label, &str) {
    let text = text.trim_start_matches(is_between_cards);
    let (word, rest) = text.split_at(leading(text, is_letter).len());
    let known = LABELS.iter().find(|(_, words)| is_one_of(word, words)).map(|(label, _)| *label);
    let numeral = rest.trim_start_matches(is_between_cards);
    let (digits, after_number) = numeral.split_at(leading(numeral, is_digit).len());
    let is_column = matches!(known, Some(Label::Column(_))) || word.is_empty();
    let is_numbered = is_column && next_word(after_number).is_empty() && !starts_with_card(numeral);
    let number = digits.parse().ok().filter(|_| is_numbered);

    let after_colon = text.split_once(':').map(|(_, rest)| rest);
    match (number, known) {
        _ if starts_with_card(text) => (Label::None, text),
        (Some(_), _) => (Label::Column(number), after_colon.unwrap_or(after_number)),
        (None, Some(label)) => (label, after_colon.unwrap_or(rest)),
        (None, None) => after_colon.map_or((Label::None, text), |rest| (Label::Column(None), rest)),
    }
}

fn next_word(text: &str) -> &str {
    leading(text, |c| !is_between_cards(c))
}

fn starts_with_card(text: &str) -> bool {
    cards_of_word(text).is_some()
}

/// The cards of the first word, which may be several with no spaces, and the text after it.
fn cards_of_word(mut text: &str) -> Option<(Vec<Card>, &str)> {
    let mut cards = Vec::new();
    loop {
        let (card, rest) = values::card(text)?;
        cards.push(card);
        text = rest;
        if next_word(rest).is_empty() {
            return Some((cards, rest));
        }
    }
}

/// A line's cards, and its other words.
fn cards_and_words(text: &str) -> (Vec<Card>, Vec<&str>) {
    let (mut cards, mut others) = (Vec::new(), Vec::new());
    let mut rest = text.trim_start_matches(is_between_cards);
    while !rest.is_empty() {
        let (found, after) = cards_of_word(rest).unwrap_or_else(|| {
            let (word, after) = rest.split_at(next_word(rest).len());
            others.push(word);
            (Vec::new(), after)
        });
        cards.extend(found);
        rest = after.trim_start_matches(is_between_cards);
    }
    (cards, others)
}

/// How many cards a line lists, if it is neither prose nor a link with cards of its own.
pub(super) fn card_count(text: &str) -> usize {
    let (cards, others) = cards_and_words(text);
    if cards.len() < others.len() || text.contains("cards=") { 0 } else { cards.len() }
}

/// A line's cards. It has none if it is mostly other words, as a title or a note is.
fn cards(text: &str, line: usize, label: Label) -> Result<Vec<(Card, usize)>, LayoutError> {
    let (cards, others) = cards_and_words(text);
    let is_pile = matches!(label, Label::Stock | Label::Column(Some(_))) && !cards.is_empty();
    match others.first() {
        None => Ok(cards.into_iter().map(|card| (card, line)).collect()),
        Some(word) if is_pile || cards.len() >= others.len().max(2) => {
            Err(LayoutError::BadCard { line, text: excerpt(word) })
        }
        Some(_) => Ok(Vec::new()),
    }
}

pub(super) fn write(position: &Position) -> String {
    let joined = |cards: &mut dyn Iterator<Item = &DealtCard>| {
        cards.map(|card| card.face.to_string()).collect::<Vec<_>>().join(" ")
    };
    let mut lines = vec![format!("Game: {}", position.game().name)];
    if position.redeals_left() != Redeals::NONE {
        lines.push(format!("Redeals: {}", position.redeals_left()));
    }
    if position.founded() > 0 {
        lines.push(format!(
            "Foundations: {}",
            joined(&mut position.foundations().iter().filter_map(|pile| pile.last()))
        ));
    }
    if !position.waste().is_empty() {
        lines.push(format!("Waste: {}", joined(&mut position.waste().iter())));
    }
    for column in position.columns() {
        lines.push(if column.is_empty() { "--".into() } else { joined(&mut column.iter()) });
    }
    lines.push(format!("Stock: {}", joined(&mut position.stock().iter().rev())));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
