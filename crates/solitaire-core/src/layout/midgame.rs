//! Reads a layout as a position. Its piles may be of any size, so each game is tried in turn.

use super::sheet::{Label, Remark, Row, Sheet, choose, columns_of_rows, miscounted, sort_rows};
use super::{LayoutError, LayoutGame};
use crate::draft::up_to;
use crate::{Card, Deal, Draft, Game, Pile, Rank, Redeals};

/// If more are missing beside an empty stock, it is the stock that is missing.
const MOST_FORGOTTEN: usize = 4;

pub(super) fn read(sheet: &Sheet, wanted: LayoutGame) -> Result<Deal, LayoutError> {
    let readings: Vec<_> = sheet.games(wanted).into_iter().map(|game| deal(game, &sheet.rows)).collect();
    let games: Vec<_> = readings.iter().flatten().map(Deal::game).collect();
    if !games.is_empty() {
        return deal(choose(games, wanted)?, &sheet.rows);
    }
    Err(readings.into_iter().filter_map(Result::err).min_by_key(distance).unwrap_or(LayoutError::NotALayout))
}

/// How far a fault shows the layout to be from the game that it was read as.
fn distance(fault: &LayoutError) -> usize {
    match fault {
        LayoutError::WrongColumns { game, given } => 4 + game.columns.abs_diff(*given),
        LayoutError::BadFoundations(_) => 4,
        LayoutError::WrongCards { missing, surplus, .. } => missing.len().max(surplus.len()),
        LayoutError::DoesNotBuild { .. } | LayoutError::TooFewCards { .. } | LayoutError::NoStock => 3,
        _ => 0,
    }
}

fn deal(game: &'static Game, rows: &[Row]) -> Result<Deal, LayoutError> {
    let (columns, others) = sort(game, rows)?;
    let has_stock = others.iter().any(|row| row.label == Label::Stock && !row.cards.is_empty());
    let columns = check_columns(game, columns, has_stock)?;
    let pile = |label| others.iter().filter(move |row| row.label == label);
    let cards = |label| pile(label).flat_map(|row| row.cards.iter().copied()).collect::<Vec<_>>();
    let is_stock = |row: &&Row| row.label == Label::Stock;
    columns.iter().chain(others.iter().filter(|row| !is_stock(row))).try_for_each(check_remark)?;
    let (tops, waste, stock) =
        (tops(game, cards(Label::Foundations))?, cards(Label::Waste), cards(Label::Stock));

    let founded = tops.iter().flat_map(|&(top, line)| up_to(top).map(move |card| (card, line)));
    let lying = columns.iter().flat_map(|column| &column.cards).chain(&waste).chain(&stock);
    let (mut missing, surplus) = miscounted(game, &founded.chain(lying.copied()).collect::<Vec<_>>());
    let stated = others.iter().rfind(is_stock).filter(|_| stock.is_empty());
    match stated.map(|row| &row.remark) {
        _ if !stock.is_empty() => {}
        None | Some(Remark::Unknown | Remark::Count(_)) => missing.clear(),
        _ if missing.len() > MOST_FORGOTTEN => return Err(LayoutError::NoStock),
        _ => {}
    }
    if !(missing.is_empty() && surplus.is_empty()) {
        return Err(LayoutError::WrongCards { game, misfit: None, missing, surplus });
    }

    let mut draft = Draft::new(game, Redeals::NONE);
    let piles = [&tops, &waste].into_iter().chain(columns.iter().map(|column| &column.cards));
    for (pile, cards) in draft.piles().zip(piles) {
        for (at, &(card, line)) in cards.iter().enumerate() {
            draft.insert(pile, at, card).map_err(|_| LayoutError::BadFoundations(line))?;
        }
    }
    if let Some((column, at)) = draft.unbuilt().next() {
        let ((card, line), base) = (columns[column].cards[at], draft.cards(Pile::Column(column))[at - 1]);
        return Err(LayoutError::DoesNotBuild { game, line, card, base });
    }
    if draft.shortfall() > 0 {
        return Err(LayoutError::TooFewCards { game, given: game.card_count() - draft.stock() });
    }
    if let Some(&Row { line, remark: Remark::Count(stated), .. }) = stated
        && stated != draft.stock()
    {
        return Err(LayoutError::WrongStockCount { line, stated, unlisted: draft.stock() });
    }
    let stock: Vec<Card> = stock.iter().map(|card| card.0).collect();
    draft.deal_with_stock(&stock).ok_or(LayoutError::NoStock)
}

/// The columns, and the rows of the other piles. Unlabelled lines straight after another pile are the
/// columns if that makes the right number, and otherwise more of that pile.
fn sort(game: &'static Game, mut rows: &[Row]) -> Result<(Vec<Row>, Vec<Row>), LayoutError> {
    let is_column = |row: &Row| {
        !row.cards.is_empty() || row.remark == Remark::Empty || matches!(row.label, Label::Column(Some(_)))
    };
    let (mut columns, mut blocks) = (Vec::new(), Vec::new());
    while let [row, rest @ ..] = rows {
        rows = rest;
        match row.label {
            Label::Stock | Label::Waste | Label::Foundations => {
                let is_blank = |row: &&Row| row.label == Label::None && !is_column(row);
                let is_heading = row.cards.is_empty() && row.remark == Remark::Nothing;
                rows = &rows[if is_heading { rows.iter().take_while(is_blank).count() } else { 0 }..];
                let length = rows.iter().take_while(|row| row.label == Label::None && is_column(row)).count();
                blocks.push((row, &rows[..length]));
                rows = &rows[length..];
            }
            Label::None | Label::Column(_) if is_column(row) => columns.push(row.clone()),
            _ => {}
        }
    }
    let is_in_rows =
        |block: &[Row]| columns.is_empty() && matches!(columns_of_rows(game, block), Ok(Some(_)));
    let fits = |block: &[Row]| columns.len() + block.len() == game.columns || is_in_rows(block);
    let longest = (0..blocks.len()).max_by_key(|&index| (fits(blocks[index].1), blocks[index].1.len()));
    if let Some(index) = longest.filter(|_| columns.len() < game.columns) {
        columns.extend_from_slice(std::mem::take(&mut blocks[index].1));
        sort_rows(&mut columns, |_| None);
    }
    let more = |label, row: &Row| Row { label, ..row.clone() };
    let others = blocks
        .into_iter()
        .flat_map(|(first, block)| [first].into_iter().chain(block).map(move |row| more(first.label, row)));
    Ok((columns_of_rows(game, &columns)?.unwrap_or(columns), others.collect()))
}

/// One for each of the game's columns, in order.
fn check_columns(
    game: &'static Game,
    mut columns: Vec<Row>,
    has_stock: bool,
) -> Result<Vec<Row>, LayoutError> {
    let number = Row::number;
    let is_note: fn(&Row) -> bool =
        |row| row.label == Label::Column(None) && matches!(row.cards.len(), 1 | 2);
    let is_rule: fn(&Row) -> bool = |row| row.label == Label::None && row.cards.is_empty();
    let is_numbered = columns.iter().any(|row| number(row).is_some() && !row.cards.is_empty());
    // A note such as "Time: 5s", or a line of dashes, is a column only if one is lacking. But with no
    // stock to count the cards against, such a note could be a pile under a label that we do not know.
    for is_doubtful in has_stock.then_some(is_note).into_iter().chain([is_rule]) {
        if is_numbered || columns.iter().filter(|row| !is_doubtful(row)).count() >= game.columns {
            columns.retain(|row| !is_doubtful(row));
        }
    }
    if is_numbered {
        sort_rows(&mut columns, Row::number);
        let is_stray =
            |pair: &&[Row]| number(&pair[0]).map(|number| number.saturating_add(1)) != number(&pair[1]);
        let stray = columns.windows(2).find(is_stray).filter(|_| columns.len() >= game.columns);
        if let Some(pair) = stray {
            return Err(LayoutError::StrayCards(pair[usize::from(number(&pair[0]).is_some())].line));
        }
    }
    if columns.len() == game.columns || columns.is_empty() && game.rows == 0 {
        return Ok(columns);
    }
    Err(LayoutError::WrongColumns { game, given: columns.len() })
}

/// Words in place of a pile's cards must not pass for an empty pile.
fn check_remark(row: &Row) -> Result<(), LayoutError> {
    let text = match &row.remark {
        Remark::Nothing | Remark::Empty => return Ok(()),
        Remark::Unknown => "?".into(),
        Remark::Count(count) => count.to_string(),
        Remark::Words(word) => word.clone(),
    };
    Err(LayoutError::BadCard { line: row.line, text })
}

/// The foundations' top cards. If more are listed than there are foundations, they must be whole piles.
fn tops(game: &Game, listed: Vec<(Card, usize)>) -> Result<Vec<(Card, usize)>, LayoutError> {
    let excess = |cards: &[(Card, usize)]| {
        let is_excess =
            |top: Card| cards.iter().filter(|card| card.0.suit == top.suit).nth(game.decks).is_some();
        cards.iter().take(game.card_count()).find(|card| is_excess(card.0)).map(|card| card.1)
    };
    let Some(line) = excess(&listed) else { return Ok(listed) };
    tops_of_piles(listed).filter(|tops| excess(tops).is_none()).ok_or(LayoutError::BadFoundations(line))
}

/// The top cards, if these are all the cards of some foundations.
pub(super) fn tops_of_piles(cards: Vec<(Card, usize)>) -> Option<Vec<(Card, usize)>> {
    let mut tops: Vec<(Card, usize)> = Vec::new();
    for &(card, line) in Card::deck().flat_map(|face| cards.iter().filter(move |card| card.0 == face)) {
        match Rank::new(card.rank.number() - 1) {
            None => tops.push((card, line)),
            Some(rank) => *tops.iter_mut().find(|top| top.0 == Card { rank, ..card })? = (card, line),
        }
    }
    Some(tops)
}
