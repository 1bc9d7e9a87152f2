//! Why an ending is lost: a card that can never move, over one that is needed.

use crate::board::Layout;
use crate::hint::walk::Stride;
use rustc_hash::FxHashSet;
use solitaire_core::{Card, Pile, Position};

/// The most positions that are looked at before giving up.
const CAP: usize = 300_000;

/// A card that no line of play moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blockage {
    /// The card that is stuck.
    pub card: Card,
    /// Where it lies.
    pub pile: Pile,
    /// How many cards it and those on it make.
    pub count: usize,
    /// The lowest card beneath it.
    pub buried: Card,
}

/// Tries every line from a position whose stock is gone, and names the stuck card that buries the
/// lowest. There is none if every card can be moved in some line, or if the lines are too many.
///
/// Safe cards go up at once. That leaves no card stuck that could otherwise move, by the argument
/// that it loses no game.
pub fn blockage(position: &Position) -> Option<Blockage> {
    if !Layout::models(position) || !position.stock().is_empty() {
        return None;
    }
    let (layout, mut start) = Layout::new(position);
    start.play_safe_cards(&layout, |_| ());
    // For the waste and for each column: the fewest cards ever beneath its top card, or beneath its run.
    let (mut in_waste, mut in_columns) = (usize::MAX, vec![usize::MAX; layout.columns]);
    let (mut seen, mut pending) = (FxHashSet::from_iter([start.key(&layout)]), vec![start]);
    while let Some(board) = pending.pop() {
        in_waste = in_waste.min(board.talon.waste_len().saturating_sub(1));
        for (fewest, column) in in_columns.iter_mut().zip(board.columns(&layout)) {
            let (cards, _) = layout.covered(column.under());
            *fewest = (*fewest).min((cards.once.count_ones() + cards.twice.count_ones()) as usize);
        }
        if seen.len() > CAP {
            return None;
        }
        Stride::Cards.steps(&layout, &board, |step| {
            let next = board.after(&layout, step);
            if seen.insert(next.key(&layout)) {
                pending.push(next);
            }
        });
    }
    let columns = in_columns.into_iter().enumerate().map(|(column, fewest)| (Pile::Column(column), fewest));
    let blockages = std::iter::once((Pile::Waste, in_waste)).chain(columns).filter_map(|(pile, beneath)| {
        let cards = position.cards(pile);
        let buried = cards[..beneath].iter().map(|card| card.face).min_by_key(|card| card.rank)?;
        Some(Blockage { card: cards[beneath].face, pile, count: cards.len() - beneath, buried })
    });
    blockages.min_by_key(|blockage| blockage.buried.rank)
}
