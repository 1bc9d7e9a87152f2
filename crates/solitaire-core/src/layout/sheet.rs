//! A layout as it was written, which is read as a fresh deal or else as a position.

use super::{LayoutError, LayoutGame, Misfit, fresh, midgame};
use crate::{Card, Deal, DealError, Draft, GAMES, Game, Redeals};

/// What the start of a line says that it holds.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Label {
    #[default]
    None,
    /// A column, with its number if it has one.
    Column(Option<usize>),
    Stock,
    Waste,
    Foundations,
    Redeals,
}

/// What a line with no cards has in their place.
#[derive(Clone, Default, PartialEq)]
pub(super) enum Remark {
    #[default]
    Nothing,
    /// "--" or "empty".
    Empty,
    /// "?" or "unknown".
    Unknown,
    /// "24 cards".
    Count(usize),
    /// Other words, of which this is the first.
    Words(String),
}

/// Cards as they were listed.
#[derive(Clone, Default)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) label: Label,
    /// Each card with its own line, since a list may run over several.
    pub(super) cards: Vec<(Card, usize)>,
    pub(super) remark: Remark,
}

/// By a key, and then by line. Each kind of sort adds kilobytes to the page's reader, so rows have just this one.
pub(super) fn sort_rows(rows: &mut [Row], key: fn(&Row) -> Option<usize>) {
    rows.sort_unstable_by_key(|row| (key(row), row.line));
}

impl Row {
    pub(super) fn number(&self) -> Option<usize> {
        if let Label::Column(number) = self.label { number } else { None }
    }

    pub(super) fn faces(&self) -> Vec<Card> {
        self.cards.iter().map(|card| card.0).collect()
    }
}

/// What a line says of redeals.
pub(super) struct StatedRedeals {
    pub(super) count: Result<Redeals, LayoutError>,
    pub(super) line: usize,
    /// Whether it is in a title or a note, which is passed over in a game that has no redeals.
    pub(super) is_note: bool,
    /// Whether it counts those that are left, which overrules what the game began with.
    pub(super) is_left: bool,
}

#[derive(Default)]
pub(super) struct Sheet {
    /// Piles list their bottom card first, and the stock its next card.
    pub(super) rows: Vec<Row>,
    /// The games that a title names.
    pub(super) named: Vec<&'static Game>,
    pub(super) redeals: Vec<StatedRedeals>,
    /// The deal that a title links to. It gives the stock if none is listed.
    pub(super) linked: Option<Deal>,
}

impl Sheet {
    pub(super) fn deal(&self, wanted: LayoutGame) -> Result<Deal, LayoutError> {
        let has_cards = |label| self.rows.iter().any(|row| row.label == label && !row.cards.is_empty());
        let is_played = has_cards(Label::Waste) || has_cards(Label::Foundations);
        let fresh = if is_played { None } else { fresh::read(self, wanted).transpose() };
        let deal = match fresh {
            Some(Err(fault @ (LayoutError::WrongCards { .. } | LayoutError::WrongColumns { .. }))) => {
                // With no waste, a fault is likelier to be in a deal than in a position.
                midgame::read(self, wanted)
                    .map_err(|other| if matches!(other, LayoutError::UnclearGame(_)) { other } else { fault })
            }
            Some(deal) => deal,
            None if is_played => midgame::read(self, wanted),
            None => self.check_is_position().and_then(|()| midgame::read(self, wanted)),
        }?;
        let deal = self.with_redeals(deal)?;
        // `solitaire show` hides the stock, but its title links to the deal.
        let is_same = |linked: &&Deal| Draft::of(&linked.start()) == Draft::of(&deal.start());
        let linked = self.linked.as_ref().filter(|_| deal.start().is_stock_unknown()).filter(is_same);
        Ok(linked.cloned().unwrap_or(deal))
    }

    /// The games that the layout may be of, whatever its shape.
    pub(super) fn games(&self, wanted: LayoutGame) -> Vec<&'static Game> {
        match wanted {
            LayoutGame::Exactly(game) => vec![game],
            _ => GAMES.iter().filter(|game| self.named.is_empty() || self.named.contains(game)).collect(),
        }
    }

    /// With no stock, waste or foundations, only a title or a label tells a position from part of a deal.
    fn check_is_position(&self) -> Result<(), LayoutError> {
        let listed = || self.rows.iter().filter(|row| !row.cards.is_empty());
        let has_stock = self
            .rows
            .iter()
            .any(|row| row.label == Label::Stock && matches!(row.remark, Remark::Unknown | Remark::Count(_)));
        let faces: Vec<Card> = listed().flat_map(Row::faces).collect();
        // FreeCell has eight columns, or seven lines if it is written in rows.
        if matches!(listed().count(), 7 | 8) && Deal::from_cards(Game::robie(), faces.clone()).is_ok() {
            return Err(LayoutError::FreeCell);
        }
        let is_numbered = listed().any(|row| matches!(row.label, Label::Column(Some(_))));
        match (faces.is_empty(), self.named.is_empty()) {
            (true, true) => Err(LayoutError::NotALayout),
            _ if has_stock => Ok(()),
            (true, false) => Err(LayoutError::NotALayout),
            (false, true) if !is_numbered => Err(LayoutError::NoStock),
            _ => Ok(()),
        }
    }

    /// Every line that speaks of redeals must give the same count.
    fn with_redeals(&self, mut deal: Deal) -> Result<Deal, LayoutError> {
        let (game, mut agreed) = (deal.game(), None);
        let has_left = self.redeals.iter().any(|stated| stated.is_left);
        let counts =
            |stated: &&StatedRedeals| stated.is_left == has_left && (game.offers_redeals || !stated.is_note);
        for stated in self.redeals.iter().filter(counts) {
            let count = stated.count.clone()?;
            if *agreed.get_or_insert(count) != count {
                return Err(LayoutError::UnclearRedeals(stated.line));
            }
            deal = deal.with_redeals(count).map_err(|cause| LayoutError::BadRedeals(stated.line, cause))?;
        }
        Ok(deal)
    }
}

/// The columns, if these lines are the rows of the game's deal as the table looks. No game has so few
/// columns, so there is no other way to read them.
pub(super) fn columns_of_rows(game: &'static Game, rows: &[Row]) -> Result<Option<Vec<Row>>, LayoutError> {
    let misfits: Vec<&Row> = rows.iter().filter(|row| row.cards.len() != game.columns).collect();
    match misfits[..] {
        _ if game.rows == 0 || rows.len() != game.rows => Ok(None),
        [] => {
            let column = |index: usize| Row {
                line: rows[0].line,
                cards: rows.iter().map(|row| row.cards[index]).collect(),
                ..Row::default()
            };
            Ok(Some((0..game.columns).map(column).collect()))
        }
        [row] => {
            let misfit = Misfit { line: row.line, given: row.cards.len(), needed: game.columns };
            Err(LayoutError::WrongCards {
                game,
                misfit: Some(misfit),
                missing: Vec::new(),
                surplus: Vec::new(),
            })
        }
        _ => Ok(None),
    }
}

/// The faces that are listed too seldom, and those that are listed too often with the line of each copy.
pub(super) fn miscounted(
    game: &'static Game,
    cards: &[(Card, usize)],
) -> (Vec<Card>, Vec<(Card, Vec<usize>)>) {
    let Err(DealError::WrongCards { missing, surplus, .. }) =
        Deal::from_cards(game, cards.iter().map(|card| card.0).collect())
    else {
        return Default::default();
    };
    let with_lines = |&(face, _): &(Card, usize)| {
        let mut lines: Vec<usize> = cards.iter().filter(|card| card.0 == face).map(|card| card.1).collect();
        lines.sort_unstable();
        (face, lines)
    };
    (missing, surplus.iter().map(with_lines).collect())
}

/// The one game among these, or else the one that is being played.
pub(super) fn choose(games: Vec<&'static Game>, wanted: LayoutGame) -> Result<&'static Game, LayoutError> {
    match (&games[..], wanted) {
        (&[game], _) => Ok(game),
        (_, LayoutGame::Likely(game)) if games.contains(&game) => Ok(game),
        _ => Err(LayoutError::UnclearGame(games)),
    }
}
