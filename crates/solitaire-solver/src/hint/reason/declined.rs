//! Explains a draw by the most tempting move that it passes over.

use super::purpose::Purpose;
use solitaire_core::{Card, Move, Origin, Position, Target, assist};

/// Why a plan draws here.
pub fn why_draw(position: &Position) -> Purpose {
    let mut plays = position.legal_moves();
    plays.retain(|&step| step != Move::Draw);
    let most_tempting =
        plays.iter().filter_map(|&step| objection(position, step)).min_by_key(|&(lure, _)| lure);
    match most_tempting {
        Some((_, purpose)) => purpose,
        None if plays.is_empty() => Purpose::NothingToPlay,
        None => Purpose::NothingBetter,
    }
}

/// Moves that look like progress, the most tempting first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lure {
    PlayUp,
    BuildFromWaste,
    FillFromWaste,
    Build,
    Fill,
}

/// Why a legal move tempts, and what it would give up.
fn objection(position: &Position, declined: Move) -> Option<(Lure, Purpose)> {
    let Move::Play(from, to) = declined else { return None };
    let card = position.top(from)?;
    let Target::Column(column) = to else {
        return if from != Origin::Waste && is_needed_as_base(position, card) {
            Some((Lure::PlayUp, Purpose::KeepsBase { card, declined }))
        } else {
            let has_twin = in_play(position).filter(|&face| face == card).count() > 1;
            let is_contested = has_twin && !can_go_up_at_will(position, card);
            is_contested.then_some((Lure::PlayUp, Purpose::WaitsForTwin { card, declined }))
        };
    };
    let keeps_empty = Purpose::KeepsEmpty { column, declined };
    let keeps_uncovered =
        position.top(Origin::Column(column)).map(|card| Purpose::KeepsUncovered { card, declined });
    match (from, keeps_uncovered) {
        (Origin::Waste, Some(purpose)) => Some((Lure::BuildFromWaste, purpose)),
        (Origin::Waste, None) => Some((Lure::FillFromWaste, keeps_empty)),
        // Taking a built card off its run tempts nobody.
        _ if assist::movable_cards(position, from) > 1 => None,
        (_, Some(purpose)) => Some((Lure::Build, purpose)),
        (_, None) => (position.cards(from.into()).len() > 1).then_some((Lure::Fill, keeps_empty)),
    }
}

/// Whether a card in play could be built on this one, and could not just as well go up.
pub fn is_needed_as_base(position: &Position, base: Card) -> bool {
    in_play(position)
        .any(|card| position.game().building.allows(card, base) && !can_go_up_at_will(position, card))
}

/// Whether every foundation of its suit is ready for the card, or past it. That is so of any ace.
pub fn can_go_up_at_will(position: &Position, card: Card) -> bool {
    position.foundations().iter().enumerate().all(|(index, cards)| {
        position.foundation_suit(index) != card.suit || cards.len() + 1 >= usize::from(card.rank.number())
    })
}

fn in_play(position: &Position) -> impl Iterator<Item = Card> {
    position.columns().iter().flatten().chain(position.waste()).chain(position.stock()).map(|card| card.face)
}
