//! Takes the detours out of a winning line.
//!
//! The line is first rewritten to say which card goes where, with no column numbers, so that it
//! still makes sense when a move is taken out. Then each move to a column is dropped, or sent
//! straight to where its card goes next, and the rest is replayed leniently. A change is kept if
//! the game is still won, in fewer moves.

use crate::board::cards::{Face, bit, children, face_of};
use crate::board::{Foundations, MAX_COLUMNS};
use solitaire_core::{Building, Move, Origin, Pile, Position, Target};

/// A card's id, or [`NOTHING`].
type Id = u8;
const NOTHING: Id = 127;
/// No card has this id, so a placing to it takes any base.
const ANY_BASE: Id = 126;
/// The most moves in a row that are dropped at once: enough for a run of four, carried.
const MOST_SKIPPED: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Goal {
    Waste,
    Foundation,
    /// On this card, or in an empty column if it is [`NOTHING`].
    On(Id),
}

/// A move, by its card and where that goes.
#[derive(Clone, Copy, Debug)]
struct Placing {
    card: Id,
    goal: Goal,
}

/// The piles, as chains of cards.
#[derive(Clone)]
struct Table {
    building: Building,
    columns: usize,
    faces: [Face; 128],
    beneath: [Id; 128],
    is_up: [bool; 128],
    tops: [Id; MAX_COLUMNS],
    waste: Id,
    foundations: Foundations,
}

impl Table {
    fn new(position: &Position) -> Table {
        let mut table = Table {
            building: position.game().building,
            columns: position.columns().len(),
            faces: [0; 128],
            beneath: [NOTHING; 128],
            is_up: [false; 128],
            tops: [NOTHING; MAX_COLUMNS],
            waste: NOTHING,
            foundations: Foundations::default(),
        };
        for pile in position.piles() {
            for card in position.cards(pile) {
                table.faces[usize::from(card.id)] = face_of(card.face);
                match pile {
                    Pile::Stock => (),
                    Pile::Waste => table.put(card.id, Origin::Waste),
                    Pile::Column(column) => table.put(card.id, Origin::Column(column)),
                    Pile::Foundation(_) => table.foundations.add(face_of(card.face)),
                }
            }
        }
        table
    }

    fn top(&mut self, pile: Origin) -> &mut Id {
        match pile {
            Origin::Waste => &mut self.waste,
            Origin::Column(column) => &mut self.tops[column],
        }
    }

    fn put(&mut self, card: Id, pile: Origin) {
        self.beneath[usize::from(card)] = std::mem::replace(self.top(pile), card);
    }

    fn column_where(&self, is_wanted: impl Fn(Id) -> bool) -> Option<usize> {
        self.tops[..self.columns].iter().position(|&top| is_wanted(top))
    }

    /// Makes a placing if it can, onto an equal base if its own is not free.
    fn run(&mut self, Placing { card, goal }: Placing) -> Option<Move> {
        if goal == Goal::Waste {
            self.put(card, Origin::Waste);
            return Some(Move::Draw);
        }
        let from = if self.waste == card {
            Origin::Waste
        } else {
            Origin::Column(self.column_where(|top| top == card)?)
        };
        let (face, beneath) = (self.faces[usize::from(card)], self.beneath[usize::from(card)]);
        let to = match goal {
            Goal::On(base) if base == beneath && from != Origin::Waste => return None,
            Goal::On(base) => {
                let takes =
                    |top: Id| children(self.building, bit(self.faces[usize::from(top)])) & bit(face) != 0;
                Target::Column(self.column_where(|top| top == base).or_else(|| self.column_where(takes))?)
            }
            _ if self.foundations.wanted() & bit(face) != 0 => Target::Foundation,
            _ => return None,
        };
        *self.top(from) = beneath;
        match to {
            Target::Foundation => {
                self.foundations.add(face);
                self.is_up[usize::from(card)] = true;
            }
            Target::Column(column) => self.put(card, Origin::Column(column)),
        }
        Some(Move::Play(from, to))
    }

    /// Sends the one card that lies on `base` wherever it can go.
    fn clear_off(&mut self, base: Id, done: &mut Vec<Placing>) -> Option<()> {
        let card =
            self.tops[self.column_where(|top| top != NOTHING && self.beneath[usize::from(top)] == base)?];
        let goals = [Goal::Foundation, Goal::On(ANY_BASE), Goal::On(NOTHING)];
        goals.into_iter().find_map(|goal| self.record(Placing { card, goal }, done))
    }

    /// Makes a placing, and notes it with the base that it really used.
    fn record(&mut self, placing: Placing, done: &mut Vec<Placing>) -> Option<()> {
        self.run(placing)?;
        let base = self.beneath[usize::from(placing.card)];
        done.push(if let Goal::On(_) = placing.goal {
            Placing { goal: Goal::On(base), ..placing }
        } else {
            placing
        });
        Some(())
    }

    /// The placings that were made, unless a card that should have gone up could not.
    fn replay<'a>(mut self, placings: impl IntoIterator<Item = &'a Placing>) -> Option<Vec<Placing>> {
        let mut done = Vec::with_capacity(256);
        for &placing in placings {
            if self.record(placing, &mut done).is_some() || self.is_up[usize::from(placing.card)] {
                continue;
            }
            if placing.goal == Goal::Foundation {
                self.clear_off(placing.card, &mut done)?;
                self.record(placing, &mut done)?;
            } else if self.waste == placing.card {
                [Goal::Foundation, Goal::On(NOTHING)]
                    .into_iter()
                    .find_map(|goal| self.record(Placing { goal, ..placing }, &mut done));
            }
        }
        Some(done)
    }
}

/// A line no longer than `line`, which must win from `position`, that wins too.
pub fn shorten(position: &Position, line: &[Move]) -> Vec<Move> {
    let mut placings = placings_of(position, line);
    let mut start = Table::new(position);
    loop {
        let (length, mut table, mut at) = (placings.len(), start.clone(), 0);
        while at < placings.len() {
            if let Some(rest) = shortcut(&table, &placings[at..]) {
                placings.splice(at.., rest);
            } else {
                table.run(placings[at]);
                at += 1;
            }
        }
        if placings.len() == length {
            return placings.into_iter().filter_map(|placing| start.run(placing)).collect();
        }
    }
}

/// Fewer placings that still win, found by changing the first.
fn shortcut(table: &Table, placings: &[Placing]) -> Option<Vec<Placing>> {
    let card = placings.first().filter(|first| matches!(first.goal, Goal::On(_)))?.card;
    let own = (1..placings.len()).filter(|&at| placings[at].card == card);
    let skip_to = own.flat_map(|at| {
        let others = placings[..at].iter().filter(move |placing| placing.card != card);
        let late = table.clone().replay(others.clone().chain(&placings[at..]));
        [late, table.clone().replay(placings[at..=at].iter().chain(others).chain(&placings[at..]))]
    });
    let shuffles = placings.iter().take_while(|placing| matches!(placing.goal, Goal::On(_))).count();
    let skip_several = (2..=shuffles.min(MOST_SKIPPED)).map(|count| table.clone().replay(&placings[count..]));
    skip_to.chain(skip_several).flatten().find(|shorter| shorter.len() < placings.len())
}

fn placings_of(position: &Position, line: &[Move]) -> Vec<Placing> {
    let mut position = position.clone();
    let placing = |&step: &Move| {
        let played = position.play(step).ok()?;
        let goal = match played.to {
            Pile::Foundation(_) => Goal::Foundation,
            Pile::Column(_) => {
                Goal::On(position.cards(played.to).iter().nth_back(1).map_or(NOTHING, |base| base.id))
            }
            Pile::Stock | Pile::Waste => Goal::Waste,
        };
        Some(Placing { card: played.card?.id, goal })
    };
    line.iter().map_while(placing).collect()
}
