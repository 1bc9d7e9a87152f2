//! The run shortcut: a built run is carried, a card at a time, through empty columns or up to
//! the foundations.

use crate::{Building, Card, Move, Origin, Position, Refusal, Target};

/// How many of a pile's top cards can be picked up together: a column's built run, or one card.
pub fn movable_cards(position: &Position, from: Origin) -> usize {
    let cards = position.cards(from.into());
    let building = position.game().building;
    let built = cards
        .windows(2)
        .rev()
        .take_while(|pair| from != Origin::Waste && building.allows(pair[1].face, pair[0].face))
        .count();
    cards.len().min(built + 1)
}

/// How many of a pile's top cards can be carried somewhere together: the [`movable_cards`], or a
/// column's cards of one suit that are ready to go up one after another.
pub fn liftable_cards(position: &Position, from: Origin) -> usize {
    let cards = position.cards(from.into());
    let ready = position.top(from).is_some_and(|top| position.foundation_for(top).is_some());
    let rising = cards
        .windows(2)
        .rev()
        .take_while(|pair| {
            ready && from != Origin::Waste && Building::InSuit.allows(pair[1].face, pair[0].face)
        })
        .count();
    movable_cards(position, from).max(cards.len().min(rising + 1))
}

/// The single moves that take a pile's top `count` cards to a target. With n other empty
/// columns, up to 2ⁿ cards can go to a column. Any number can go up, if each fits in its turn.
pub fn carry(position: &Position, from: Origin, count: usize, to: Target) -> Result<Vec<Move>, Refusal> {
    let lead = lead_card(position, from, count)?;
    let (Origin::Column(source), Target::Column(target), 2..) = (from, to, count) else {
        let mut position = position.clone();
        let mut moves = Vec::new();
        for _ in 0..count.max(1) {
            moves.push(position.play(Move::Play(from, to))?.step);
        }
        return Ok(moves);
    };
    if source == target {
        return Err(Refusal::SameColumn);
    }
    if count > movable_cards(position, from) {
        return Err(Refusal::Covered(lead));
    }
    position.landing(lead, to)?;
    let columns = position.columns();
    let spare: Vec<usize> = (0..columns.len()).filter(|&at| at != target && columns[at].is_empty()).collect();
    let needed = count.next_power_of_two().ilog2() as usize;
    if needed > spare.len() {
        return Err(Refusal::RunTooLong { cards: count, needed, empty: spare.len() });
    }
    let mut moves = Vec::new();
    shuttle(count, source, target, &spare, &mut moves);
    Ok(moves)
}

/// The bottom one of a pile's top `count` cards, if they can be picked up together.
pub(super) fn lead_card(position: &Position, from: Origin, count: usize) -> Result<Card, Refusal> {
    let cards = position.cards(from.into());
    let lead = cards.get(cards.len().saturating_sub(count.max(1))).ok_or(Refusal::Empty(from))?.face;
    if count > liftable_cards(position, from) {
        return Err(Refusal::Covered(lead));
    }
    Ok(lead)
}

/// Parks the top of the run in a spare column, moves the rest, and puts the top back on it.
fn shuttle(count: usize, from: usize, to: usize, spare: &[usize], moves: &mut Vec<Move>) {
    let ([park, others @ ..], 2..) = (spare, count) else {
        moves.push(Move::Play(Origin::Column(from), Target::Column(to)));
        return;
    };
    // Parked cards are moved twice, so park as few as the rest of the run allows.
    let parked = count.saturating_sub(others.len() + 1).clamp(1, count / 2);
    shuttle(parked, from, *park, others, moves);
    shuttle(count - parked, from, to, others, moves);
    shuttle(parked, *park, to, others, moves);
}
