//! The text format: a column a line, and a line for the stock.

use super::LayoutError;
use super::sheet::{Label, Remark, Row, Sheet, StatedRedeals};
use crate::link::text::{BREAK, excerpt, is_digit, is_letter, is_one_of, leading};
use crate::link::values::{self, is_between_cards};
use crate::link::words::{self, Kind};
use crate::{Card, DealError, DealtCard, Game, Link, Position, Redeals};

const LABELS: [(Label, &[&str]); 5] = [
    (Label::Column(None), &["column", "col", "c", "pile", "tableau", "t"]),
    (Label::Stock, &["stock", "talon", "deck", "pioche", "mazo", "monte"]),
    (Label::Waste, &["waste", "w", "discard", "discards", "défausse", "ablage", "descarte"]),
    (
        Label::Foundations,
        &["foundation", "foundations", "f", "fondations", "zielstapel", "bases", "fundações"],
    ),
    (Label::Redeals, &["redeals"]),
];

pub(super) fn read(lines: &[String]) -> Result<Sheet, LayoutError> {
    let mut sheet = Sheet::default();
    for (line, text) in (1..).zip(lines) {
        // A link's cards are no pile.
        let (label, rest) = if text.contains("cards=") { (Label::None, "") } else { split_label(text) };
        let mut row = Row { line, label, cards: cards(rest, line, label)?, remark: Remark::Nothing };
        if row.cards.is_empty() {
            row.remark = remark(if label == Label::None { text } else { rest }, label);
            read_title(text, &mut sheet);
        }
        sheet.redeals.extend(redeals(text, &row));
        sheet.rows.push(row);
    }
    Ok(sheet)
}

fn read_title(text: &str, sheet: &mut Sheet) {
    let games = words::split(text, false).into_iter().filter(|word| word.kind == Kind::Game);
    let mut named: Vec<_> = games.filter_map(|word| Game::find(word.text)).collect();
    if sheet.linked.is_none() && text.contains('=') {
        sheet.linked = text.parse::<Link>().ok().map(|link| link.deal().clone());
        // Another program's link may have a seed, but would not name its game so.
        named.extend(sheet.linked.as_ref().map(|deal| deal.game()).filter(|_| text.contains("game=")));
    }
    for game in named {
        if !sheet.named.contains(&game) {
            sheet.named.push(game);
        }
    }
}

/// Reads what stands in place of a line's cards.
fn remark(text: &str, label: Label) -> Remark {
    let words: Vec<&str> = text.split(is_between_cards).filter(|word| !word.is_empty()).collect();
    let signs = text.trim_matches(|c| " \n>|,;\"'*`".contains(c));
    match words[..] {
        [] if matches!(signs, "-" | "--") => Remark::Empty,
        [] if signs.starts_with('?') => Remark::Unknown,
        [] => Remark::Nothing,
        [word] if is_one_of(word, &["empty"]) => Remark::Empty,
        _ if label == Label::None => Remark::Nothing,
        [word, ..] if is_one_of(word, &["none", "0"]) => Remark::Empty,
        [word, ..] if is_one_of(word, &["unknown"]) => Remark::Unknown,
        [word, ..] => word.parse().map_or_else(|_| Remark::Words(excerpt(word)), Remark::Count),
    }
}

/// The count wherever a line speaks of redeals, in words or in a link.
fn redeals(text: &str, row: &Row) -> Vec<StatedRedeals> {
    let text = text.to_ascii_lowercase().replace('=', ":").replace(['/', BREAK], " ");
    let without = |text: &str, word| text.replace(&format!("redeals {word}"), "redeals");
    let unmarked = without(&without(&text, "left"), "remaining");
    let stated = |count: &str| StatedRedeals {
        count: values::redeals(count).map_err(|_| match count.parse::<u64>() {
            Ok(_) => LayoutError::BadRedeals(row.line, DealError::TooManyRedeals),
            Err(_) => LayoutError::UnclearRedeals(row.line),
        }),
        line: row.line,
        is_note: row.label != Label::Redeals,
        is_left: unmarked != text,
    };
    let plain = without(&unmarked, "allowed");
    let words = words::split(&plain, false).into_iter();
    words
        .filter(|word| matches!(word.kind, Kind::Redeals | Kind::Passes))
        .map(|word| stated(word.text))
        .collect()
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

    // In "stock 52 cards, redeals left: 5", the colon is not the label's.
    let after_colon =
        text.split_once(':').filter(|(head, _)| !head.contains(", redeals")).map(|(_, rest)| rest);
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
    let is_pile = !matches!(label, Label::None | Label::Column(None) | Label::Redeals) && !cards.is_empty();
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
    let stock = joined(&mut position.stock().iter().rev());
    lines.push(format!("Stock: {}", if position.is_stock_unknown() { "unknown" } else { &stock }));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
