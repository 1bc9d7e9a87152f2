//! Explains a draw by the most tempting move that it passes over.

use super::purpose::Purpose;
use solitaire_core::{Move, Origin, Position, Target, assist};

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
        let in_play = position.columns().iter().flatten().chain(position.waste()).chain(position.stock());
        let faces = in_play.map(|card| card.face);
        let building = position.game().building;
        return if from != Origin::Waste && faces.clone().any(|lower| building.allows(lower, card)) {
            Some((Lure::PlayUp, Purpose::KeepsBase { card, declined }))
        } else {
            let level = position.foundations().iter().filter(|pile| {
                pile.last().is_some_and(|top| {
                    top.face.suit == card.suit && top.face.rank.number() + 1 == card.rank.number()
                })
            });
            let is_contested = level.count() == 1 && faces.filter(|&face| face == card).count() > 1;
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
