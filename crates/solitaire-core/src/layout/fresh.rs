//! Reads a layout as a deal before its first move, whose shape tells its game.

use super::piles::{self, dealt_columns};
use super::sheet::{Row, Sheet, choose, columns_of_rows, miscounted};
use super::{LayoutError, LayoutGame, Misfit};
use crate::{Card, Deal, GAMES, Game};

/// There is none if no cards are listed as the stock.
pub(super) fn read(sheet: &Sheet, wanted: LayoutGame) -> Result<Option<Deal>, LayoutError> {
    let (mut columns, stock) = piles::sort(&sheet.rows, &sheet.games(wanted))?;
    let Some(stock) = stock.filter(|stock| !stock.cards.is_empty()) else { return Ok(None) };
    for game in GAMES {
        columns = columns_of_rows(game, &columns)?.unwrap_or(columns);
    }
    if let LayoutGame::Exactly(game) = wanted {
        return deal(game, &columns, &stock).map(Some);
    }
    // Take the game of the nearest shape, so that the error names the typing mistake and not the shape.
    let distance = |game: &Game| {
        stock.cards.len().abs_diff(game.stock_size()) + 3 * dealt_columns(game).abs_diff(columns.len())
    };
    let least = GAMES.iter().map(distance).min();
    let mut games: Vec<_> = GAMES.iter().filter(|game| Some(distance(game)) == least).collect();
    if games.iter().any(|game| sheet.named.contains(game)) {
        games.retain(|game| sheet.named.contains(game));
    }
    // Report wrong cards before asking which game is meant, and as faults in the game of the title.
    if deal(games[0], &columns, &stock).is_err() {
        let game = choose(sheet.named.clone(), wanted).or_else(|_| choose(games.clone(), wanted));
        return deal(game.unwrap_or(games[0]), &columns, &stock).map(Some);
    }
    deal(choose(games, wanted)?, &columns, &stock).map(Some)
}

fn deal(game: &'static Game, columns: &[Row], stock: &Row) -> Result<Deal, LayoutError> {
    if !(dealt_columns(game)..=game.columns).contains(&columns.len()) {
        return Err(LayoutError::WrongColumns { game, given: columns.len() });
    }
    let mut sizes = columns.iter().map(|column| (column, game.rows)).chain([(stock, game.stock_size())]);
    let misfit = sizes.find(|(row, needed)| row.cards.len() != *needed).map(|(row, needed)| Misfit {
        line: row.line,
        given: row.cards.len(),
        needed,
    });
    let tallest = columns.iter().map(|column| column.cards.len()).max().unwrap_or(0);
    let across = |row| columns.iter().filter_map(move |column| column.cards.get(row));
    let cards: Vec<(Card, usize)> = (0..tallest).flat_map(across).chain(&stock.cards).copied().collect();
    let deal = Deal::from_cards(game, cards.iter().map(|card| card.0).collect());
    deal.ok().filter(|_| misfit.is_none()).ok_or_else(|| {
        let (missing, surplus) = miscounted(game, &cards);
        LayoutError::WrongCards { game, misfit, missing, surplus }
    })
}
