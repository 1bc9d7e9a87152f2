//! Finds what a step is for, from what the rest of its plan does with the piles that it touches.

mod declined;
mod goal;
mod purpose;
#[cfg(test)]
mod tests;

pub use goal::Goal;
pub use purpose::Purpose;

use super::steps::Mark;
use declined::{can_go_up_at_will, is_needed_as_base, why_draw};
use solitaire_core::{Card, DealtCard, Move, Pile, Position};

/// The purpose of a step that is about to be played, given the steps that follow it.
pub fn purpose(position: &Position, step: Mark, rest: &[Mark]) -> Purpose {
    let Some(card) = step.card else {
        return if step.step == Move::Draw { why_draw(position) } else { Purpose::AnotherPass };
    };
    if std::iter::once(&step).chain(rest).all(goes_up)
        && position.founded() + 1 + rest.len() == position.game().card_count()
    {
        return Purpose::Finishes;
    }
    let source = position.cards(step.from);
    let left = &source[..source.len() - step.count];
    // A safe card goes up whatever follows, so what the plan then does is not the reason.
    let is_safe = can_go_up_at_will(position, card) && !is_needed_as_base(position, card);
    if goes_up(&step) && is_safe && !position.game().is_pure_chance() {
        return Purpose::Safe { card };
    }
    // Naming the face that moves would read as the move said again, though its twin is meant.
    let is_clear = |purpose: &Purpose| match *purpose {
        Purpose::Frees { card: named }
        | Purpose::Digs { card: named }
        | Purpose::MakesRoom { card: named, .. } => named != card,
        _ => true,
    };
    use_of_source(step.from, left, rest)
        .filter(is_clear)
        .or_else(|| use_of_target(position, step.to, rest))
        .unwrap_or_else(|| own_merit(position, step, card, left))
}

fn goes_up(step: &Mark) -> bool {
    matches!(step.to, Pile::Foundation(_))
}

fn touching(pile: Pile, steps: &[Mark]) -> impl Iterator<Item = &Mark> {
    steps.iter().filter(move |step| step.from == pile || step.to == pile)
}

/// What the plan is digging for in a pile that has these cards left.
fn use_of_source(pile: Pile, left: &[DealtCard], rest: &[Mark]) -> Option<Purpose> {
    let reach = |height: usize| match left[height - 1].face {
        card if height == left.len() => Purpose::Frees { card },
        card => Purpose::Digs { card },
    };
    if let (Pile::Column(column), []) = (pile, left) {
        return Some(Purpose::Empties { column });
    }
    let (mut height, mut deepest) = (left.len(), None);
    for next in touching(pile, rest) {
        if next.to == pile {
            return match (next.card, next.onto) {
                (Some(card), Some(base)) if height == left.len() => Some(Purpose::MakesRoom { card, base }),
                (_, Some(_)) => Some(reach(height)),
                _ => deepest,
            };
        }
        if next.step == Move::Redeal {
            break;
        }
        deepest = Some(reach(height));
        height -= next.count;
        match pile {
            _ if goes_up(next) => break,
            Pile::Column(column) if height == 0 => return Some(Purpose::Clears { column }),
            _ => {}
        }
    }
    deepest
}

/// What the plan puts on the cards that have just landed on a pile.
fn use_of_target(position: &Position, pile: Pile, rest: &[Mark]) -> Option<Purpose> {
    let next = touching(pile, rest).next().filter(|next| next.to == pile)?;
    let (card, base) = (next.card?, next.onto?);
    if goes_up(next) {
        position.foundation_for(card).is_none().then_some(Purpose::OpensFoundation { card })
    } else {
        Some(Purpose::MakesRoom { card, base })
    }
}

/// What is good about a step that the rest of the plan does not build on.
fn own_merit(position: &Position, step: Mark, card: Card, left: &[DealtCard]) -> Purpose {
    match (step.from, left.last()) {
        (Pile::Waste, _) if !position.stock().is_empty() => Purpose::Rescues { card },
        (_, Some(under)) if under.face == card => Purpose::UncoversTwin { card },
        (_, Some(under)) => Purpose::Uncovers { card: under.face },
        (_, None) => Purpose::EmptiesWaste,
    }
}
