//! Cuts a plan down to the first thing that it achieves, and puts that in words.

use super::Hint;
use solitaire_core::{Card, Move, Pile, Played, Position};

/// The most moves that one hint holds.
const LONGEST: usize = 8;

/// A move of the plan, with the cards around it.
struct Event {
    played: Played,
    /// The card that it was put on, and the card that it lay on.
    base: Option<Card>,
    uncovered: Option<Card>,
}

/// The opening moves of a plan that have one purpose.
pub fn first_purpose(position: &Position, plan: &[Move]) -> Hint {
    let events = events(position, plan);
    let Some(first) = events.first() else {
        let reason = if position.is_won() { "the game is won" } else { "nothing useful is left to play" };
        return Hint { moves: Vec::new(), reason: reason.into() };
    };
    let (last, reason) = (0..events.len())
        .find_map(|at| Some((at, achievement(position, &events[at], at > 0)?)))
        .filter(|&(last, _)| first_prepares_last(&events[..=last]))
        .or_else(|| carried_run(position, plan))
        .unwrap_or_else(|| (0, describe(position, first)));
    Hint { moves: plan[..=last].to_vec(), reason }
}

fn events(position: &Position, plan: &[Move]) -> Vec<Event> {
    let mut position = position.clone();
    let events = plan.iter().take(LONGEST).map_while(|&step| {
        let played = position.play(step).ok()?;
        let face =
            |pile: Pile, depth: usize| position.cards(pile).iter().nth_back(depth).map(|card| card.face);
        Some(Event { played, base: face(played.to, 1), uncovered: face(played.from, 0) })
    });
    events.collect()
}

/// What a move achieves, if it is more than a shift between columns.
fn achievement(start: &Position, event: &Event, prepared: bool) -> Option<String> {
    let Played { from, to, card, .. } = event.played;
    match (from, to) {
        (Pile::Column(column), Pile::Column(_)) => {
            let empties = event.uncovered.is_none() && !start.cards(from).is_empty();
            empties.then(|| format!("empties column {}", column + 1))
        }
        _ if !prepared => Some(describe(start, event)),
        (_, Pile::Column(_)) => Some(format!("makes room for the {} from the waste", card?.face.name())),
        _ => Some(format!("frees the {}", card?.face.name())),
    }
}

/// Finds opening moves whose whole effect is to take a run from one column to another.
fn carried_run(start: &Position, plan: &[Move]) -> Option<(usize, String)> {
    let mut position = start.clone();
    for (at, &step) in plan.iter().enumerate().take(LONGEST) {
        let Played { from: Pile::Column(_), to: Pile::Column(to), .. } = position.play(step).ok()? else {
            return None;
        };
        let changed = start.columns().iter().zip(position.columns()).filter(|(before, now)| before != now);
        let cards = position.columns()[to].len().saturating_sub(start.columns()[to].len());
        if changed.count() == 2 && cards > 1 {
            return Some((at, format!("carries {cards} cards to column {}", to + 1)));
        }
    }
    None
}

/// Whether a chain of shared piles leads from the first move to the last.
fn first_prepares_last(events: &[Event]) -> bool {
    let mut involved = Vec::new();
    let mut linked = true;
    for Event { played, .. } in events.iter().rev() {
        linked = involved.is_empty() || involved.contains(&played.from) || involved.contains(&played.to);
        if linked {
            involved.extend([played.from, played.to]);
        }
    }
    linked
}

/// What one move does.
fn describe(start: &Position, event: &Event) -> String {
    let Played { from, to, card, .. } = event.played;
    let Some(card) = card.map(|card| card.face.name()) else {
        return "turns the waste over for another pass".into();
    };
    match (from, to, event.base, event.uncovered) {
        (Pile::Stock, ..) if start.columns().is_empty() => "nothing can be played up yet".into(),
        (Pile::Stock, ..) => "nothing on the table is worth moving yet".into(),
        (_, Pile::Foundation(_), ..) => format!("plays the {card} to a foundation"),
        (Pile::Column(_), _, _, Some(uncovered)) => format!("uncovers the {}", uncovered.name()),
        (_, _, Some(base), _) => format!("builds the {card} on the {}", base.name()),
        _ => format!("starts a column with the {card}"),
    }
}
