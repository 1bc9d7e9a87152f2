//! Sorts the lines of a fresh deal into columns and a stock, which may be wrapped over several.

use super::LayoutError;
use super::sheet::{Label, Row, sort_rows};
use crate::{GAMES, Game};

/// No game deals so few cards to a column.
const MOST_IN_NOTE: usize = 2;

/// The columns that start with cards in them.
pub(super) fn dealt_columns(game: &Game) -> usize {
    if game.rows == 0 { 0 } else { game.columns }
}

/// The columns and the stock, from a row for every line. `games` are those that the layout may be of.
pub(super) fn sort(
    mut rows: &[Row],
    games: &[&'static Game],
) -> Result<(Vec<Row>, Option<Row>), LayoutError> {
    let (mut columns, mut stock) = (Vec::new(), None);
    while let [row, rest @ ..] = rows {
        rows = rest;
        match row.label {
            Label::Stock => {
                let unlabelled = rest.iter().take_while(|row| row.label == Label::None);
                let sizes: Vec<usize> = unlabelled.map(|row| row.cards.len()).collect();
                let taken = if columns.is_empty() {
                    wrapped_rows(row.cards.len(), &sizes, games)?
                } else {
                    sizes.len()
                };
                let stock = stock.get_or_insert(Row { line: row.line, ..Row::default() });
                stock.cards.extend(row.cards.iter().chain(rest[..taken].iter().flat_map(|row| &row.cards)));
                rows = &rest[taken..];
            }
            Label::None | Label::Column(_) if !row.cards.is_empty() => columns.push(row.clone()),
            _ => {}
        }
    }
    // Beside a whole deal, a line with a card or two is a note, such as "Time: 5s".
    let stock_cards = stock.as_ref().map_or(0, |stock| stock.cards.len());
    let is_pile = |row: &Row| row.number().is_some() || row.cards.len() > MOST_IN_NOTE;
    let is_whole = |game: &&Game| {
        let sizes = columns.iter().filter(|column| is_pile(column)).map(|row| row.cards.len());
        stock_cards == game.stock_size() && sizes.eq(vec![game.rows; dealt_columns(game)])
    };
    if games.iter().any(is_whole) {
        columns.retain(is_pile);
    }
    // A spreadsheet may have sorted t10 before t2.
    if columns.iter().all(|row| row.number().is_some()) {
        sort_rows(&mut columns, Row::number);
    }
    Ok((columns, stock))
}

/// How many of the next rows continue a stock that has `size` cards so far. `sizes` counts the cards
/// of each row. Unlabelled columns may come straight after the stock.
fn wrapped_rows(size: usize, sizes: &[usize], games: &[&'static Game]) -> Result<usize, LayoutError> {
    let start = if size == 0 { sizes.iter().take_while(|&&size| size == 0).count() } else { 0 };
    let block: Vec<usize> = sizes[start..].iter().copied().take_while(|&size| size > 0).collect();
    let is_double_spaced =
        |game: &Game| size == game.stock_size() && sizes.starts_with(&[game.rows, 0, game.rows, 0]);
    let is_in_rows = |game: &Game| size == game.stock_size() && block == vec![game.columns; game.rows];
    if games.iter().any(|game| game.rows > 0 && (is_double_spaced(game) || is_in_rows(game))) {
        return Ok(0);
    }
    if games.iter().any(|game| game.rows > 0 && size + block.iter().sum::<usize>() == game.stock_size()) {
        return Ok(start + block.len());
    }
    if size > 0 && GAMES.iter().any(|game| block.starts_with(&[game.rows; 2])) {
        return Ok(0);
    }
    let ends_in_columns =
        GAMES.iter().any(|game| game.rows > 0 && block.ends_with(&vec![game.rows; game.columns]));
    let rows_for = |game: &Game| {
        let rows = block.len().checked_sub(if ends_in_columns { game.columns } else { 0 })?;
        let is_whole = size + block[..rows].iter().sum::<usize>() == game.stock_size();
        (is_whole && block[rows..].iter().all(|&size| size == game.rows)).then_some(rows)
    };
    let fits: Vec<_> = games.iter().filter_map(|&game| Some((game, rows_for(game)?))).collect();
    match fits[..] {
        [] => Ok(start + block.iter().take_while(|&&size| GAMES.iter().all(|game| size > game.rows)).count()),
        [(_, rows), ..] if fits.iter().all(|fit| fit.1 == rows) => Ok(start + rows),
        _ => Err(LayoutError::UnclearGame(fits.into_iter().map(|(game, _)| game).collect())),
    }
}
