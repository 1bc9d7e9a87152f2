//! Sorts the lines of a text layout into columns and a stock, which may be wrapped over several.

use super::LayoutError;
use super::sheet::{Row, dealt_columns, stock_size};
use crate::{GAMES, Game};

/// No game deals so few cards to a column.
const MOST_IN_NOTE: usize = 2;

/// What the start of a line says that it holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    None,
    /// A column, with its number if it has one.
    Column(Option<usize>),
    Stock,
    /// The waste or a foundation.
    Played,
    Redeals,
}

/// The columns and the stock, from a row for every line. `games` are those that the layout may be of.
pub(super) fn sort(
    mut rows: &[(Label, Row)],
    games: &[&'static Game],
) -> Result<(Vec<Row>, Option<Row>), LayoutError> {
    let (mut columns, mut stock) = (Vec::new(), None);
    while let [(label, row), rest @ ..] = rows {
        rows = rest;
        match *label {
            Label::Stock => {
                let unlabelled = rest.iter().take_while(|(label, _)| *label == Label::None);
                let sizes: Vec<usize> = unlabelled.map(|(_, row)| row.cards.len()).collect();
                let taken = if columns.is_empty() {
                    wrapped_rows(row.cards.len(), &sizes, games)?
                } else {
                    sizes.len()
                };
                let stock = stock.get_or_insert(Row { line: row.line, cards: Vec::new() });
                stock
                    .cards
                    .extend(row.cards.iter().chain(rest[..taken].iter().flat_map(|(_, row)| &row.cards)));
                rows = &rest[taken..];
            }
            Label::Column(number) if !row.cards.is_empty() => columns.push((number, row)),
            Label::None if !row.cards.is_empty() => columns.push((None, row)),
            _ => {}
        }
    }
    // Beside a whole deal, a line with a card or two is a note, such as "Time: 5s".
    let stock_cards = stock.as_ref().map_or(0, |stock| stock.cards.len());
    let is_pile = |(number, row): &(Option<usize>, &Row)| number.is_some() || row.cards.len() > MOST_IN_NOTE;
    let is_whole = |game: &&Game| {
        let sizes = columns.iter().filter(|column| is_pile(column)).map(|(_, row)| row.cards.len());
        stock_cards == stock_size(game) && sizes.eq(vec![game.rows; dealt_columns(game)])
    };
    if games.iter().any(is_whole) {
        columns.retain(is_pile);
    }
    // A spreadsheet may have sorted t10 before t2.
    if columns.iter().all(|(number, _)| number.is_some()) {
        columns.sort_by_key(|(number, _)| *number);
    }
    Ok((columns.into_iter().map(|(_, row)| row.clone()).collect(), stock))
}

/// How many of the next rows continue a stock that has `size` cards so far. `sizes` counts the cards
/// of each row. Unlabelled columns may come straight after the stock.
fn wrapped_rows(size: usize, sizes: &[usize], games: &[&'static Game]) -> Result<usize, LayoutError> {
    let start = if size == 0 { sizes.iter().take_while(|&&size| size == 0).count() } else { 0 };
    let block: Vec<usize> = sizes[start..].iter().copied().take_while(|&size| size > 0).collect();
    let is_double_spaced =
        |game: &Game| size == stock_size(game) && sizes.starts_with(&[game.rows, 0, game.rows, 0]);
    if games.iter().any(|game| game.rows > 0 && is_double_spaced(game)) {
        return Ok(0);
    }
    if games.iter().any(|game| game.rows > 0 && size + block.iter().sum::<usize>() == stock_size(game)) {
        return Ok(start + block.len());
    }
    if size > 0 && GAMES.iter().any(|game| block.starts_with(&[game.rows; 2])) {
        return Ok(0);
    }
    let ends_in_columns =
        GAMES.iter().any(|game| game.rows > 0 && block.ends_with(&vec![game.rows; game.columns]));
    let rows_for = |game: &Game| {
        let rows = block.len().checked_sub(if ends_in_columns { game.columns } else { 0 })?;
        let is_whole = size + block[..rows].iter().sum::<usize>() == stock_size(game);
        (is_whole && block[rows..].iter().all(|&size| size == game.rows)).then_some(rows)
    };
    let fits: Vec<_> = games.iter().filter_map(|&game| Some((game, rows_for(game)?))).collect();
    match fits[..] {
        [] => Ok(start + block.iter().take_while(|&&size| GAMES.iter().all(|game| size > game.rows)).count()),
        [(_, rows), ..] if fits.iter().all(|fit| fit.1 == rows) => Ok(start + rows),
        _ => Err(LayoutError::UnclearGame(fits.into_iter().map(|(game, _)| game).collect())),
    }
}
