//! A layout as it was written, and the checks that make it a deal.

use super::{LayoutError, LayoutGame, Misfit};
use crate::{Card, Deal, DealError, GAMES, Game, Redeals};

/// Cards as they were listed.
#[derive(Clone, Default)]
pub(super) struct Row {
    pub(super) line: usize,
    /// Each card with its own line, since a list may run over several.
    pub(super) cards: Vec<(Card, usize)>,
}

/// What a line says of redeals.
pub(super) struct StatedRedeals {
    /// None if it cannot be read.
    pub(super) count: Option<Redeals>,
    pub(super) line: usize,
    /// Whether it is in a title or a note, which is passed over in a game that has no redeals.
    pub(super) is_note: bool,
}

#[derive(Default)]
pub(super) struct Sheet {
    /// Each column, bottom card first.
    pub(super) columns: Vec<Row>,
    /// The stock, next card first.
    pub(super) stock: Option<Row>,
    /// The first line that has cards in the waste or on a foundation.
    pub(super) played_at: Option<usize>,
    /// The games that a title names.
    pub(super) named: Vec<&'static Game>,
    pub(super) redeals: Vec<StatedRedeals>,
    /// The deal that a title links to. It gives the stock if none is listed.
    pub(super) linked: Option<Deal>,
}

impl Sheet {
    pub(super) fn deal(mut self, wanted: LayoutGame) -> Result<Deal, LayoutError> {
        if let Some(line) = self.played_at {
            return Err(LayoutError::MidGame(line));
        }
        if self.columns.iter().all(|column| column.cards.is_empty()) {
            self.columns.clear();
        }
        let Some(stock) = self.stock.take().filter(|stock| !stock.cards.is_empty()) else {
            return self.linked_deal(wanted);
        };
        let game = self.game(wanted, &stock)?;
        self.with_redeals(self.cards_as(game, &stock)?)
    }

    /// Every line that speaks of redeals must give the same count.
    fn with_redeals(&self, mut deal: Deal) -> Result<Deal, LayoutError> {
        let (game, mut agreed) = (deal.game(), None);
        for stated in self.redeals.iter().filter(|stated| game.offers_redeals || !stated.is_note) {
            let count = stated.count.filter(|&count| *agreed.get_or_insert(count) == count);
            let dealt = count.ok_or(DealError::TooManyRedeals).and_then(|count| deal.with_redeals(count));
            deal = dealt.map_err(|cause| LayoutError::BadRedeals(stated.line, cause))?;
        }
        Ok(deal)
    }

    /// `solitaire show` hides the stock, but its title links to the deal.
    fn linked_deal(self, wanted: LayoutGame) -> Result<Deal, LayoutError> {
        let faces = |column: &Row| column.cards.iter().map(|card| card.0).collect();
        let columns: Vec<Vec<Card>> = self.columns.iter().map(faces).collect();
        let Some(deal) =
            self.linked.filter(|deal| !matches!(wanted, LayoutGame::Exactly(game) if game != deal.game()))
        else {
            return Err(if columns.is_empty() { LayoutError::NotALayout } else { LayoutError::NoStock });
        };
        let dealt = deal.start().to_piles().columns;
        match (0..columns.len()).find(|&index| dealt.get(index) != Some(&columns[index])) {
            Some(index) => Err(LayoutError::MidGame(self.columns[index].line)),
            None => Ok(deal),
        }
    }

    fn game(&self, wanted: LayoutGame, stock: &Row) -> Result<&'static Game, LayoutError> {
        let likely = match wanted {
            LayoutGame::Exactly(game) => return Ok(game),
            LayoutGame::Likely(game) => Some(game),
            LayoutGame::Any => None,
        };
        // Take the game of the nearest shape, so that the error names the typing mistake and not the shape.
        let distance = |game: &Game| {
            let columns = dealt_columns(game).abs_diff(self.columns.len());
            stock.cards.len().abs_diff(stock_size(game)) + 3 * columns
        };
        let least = GAMES.iter().map(distance).min();
        let mut games: Vec<_> = GAMES.iter().filter(|game| Some(distance(game)) == least).collect();
        for favourites in [&self.named[..], likely.as_slice()] {
            if games.iter().any(|game| favourites.contains(game)) {
                games.retain(|game| favourites.contains(game));
            }
        }
        if games.len() > 1 {
            // Report wrong cards before asking which game is meant.
            self.cards_as(games[0], stock)?;
            return Err(LayoutError::UnclearGame(games));
        }
        Ok(games[0])
    }

    fn cards_as(&self, game: &'static Game, stock: &Row) -> Result<Deal, LayoutError> {
        let wrong_columns = LayoutError::WrongColumns { game, given: self.columns.len() };
        if self.columns.len() > game.columns {
            return Err(wrong_columns);
        }
        let sizes = self.columns.iter().map(|column| (column, game.rows)).chain([(stock, stock_size(game))]);
        let misfits: Vec<Misfit> = sizes
            .filter(|(row, needed)| row.cards.len() != *needed)
            .map(|(row, needed)| Misfit { line: row.line, given: row.cards.len(), needed })
            .collect();
        let tallest = self.columns.iter().map(|column| column.cards.len()).max().unwrap_or(0);
        let across = |row| self.columns.iter().filter_map(move |column| column.cards.get(row));
        let cards: Vec<(Card, usize)> = (0..tallest).flat_map(across).chain(&stock.cards).copied().collect();

        let deal = Deal::from_cards(game, cards.iter().map(|card| card.0).collect());
        let (missing, surplus) = match &deal {
            Err(DealError::WrongCards { missing, surplus, .. }) => (missing.clone(), surplus.clone()),
            _ => Default::default(),
        };
        // A typing mistake gives one pile the wrong size. A game in progress has several such, and no extra card.
        let is_uneven = self.columns.iter().any(|column| column.cards.len() != tallest);
        // In play, cards added to a column build on it. After a misplaced line break they do not.
        let is_playable = self.columns.iter().all(|column| match column.cards[..] {
            [.., (base, _), (top, _)] if column.cards.len() > game.rows => game.building.allows(top, base),
            _ => true,
        });
        if is_uneven && is_playable && misfits.len() > 1 && surplus.is_empty() {
            return Err(LayoutError::MidGame(misfits[0].line));
        }
        if self.columns.len() < dealt_columns(game) {
            return Err(wrong_columns);
        }
        deal.ok().filter(|_| misfits.is_empty()).ok_or_else(|| {
            let lines_of = |face: Card| {
                let mut lines: Vec<usize> =
                    cards.iter().filter(|card| card.0 == face).map(|card| card.1).collect();
                lines.sort_unstable();
                (face, lines)
            };
            let surplus = surplus.iter().map(|&(face, _)| lines_of(face)).collect();
            LayoutError::WrongCards { game, misfit: misfits.first().copied(), missing, surplus }
        })
    }
}

/// The columns that start with cards in them.
pub(super) fn dealt_columns(game: &Game) -> usize {
    if game.rows == 0 { 0 } else { game.columns }
}

pub(super) fn stock_size(game: &Game) -> usize {
    game.card_count() - game.columns * game.rows
}
