//! Fits the solver's network by self-play, with temporal-difference targets.
//! The example `fit_solver` drives it. It is a tool for this crate's upkeep, and no stable API.

mod model;
mod play;

use super::features::{buried_facts, open_facts, phase};
use super::outlook::Outlook;
use super::{Judge, Network};
use crate::board::{Board, Layout};
use model::{Lesson, Model};
use solitaire_core::{Deal, SplitMix64};

/// How many recent turns are kept to learn from, and how many make one step.
const MEMORY: usize = 40_000;
const BATCH: usize = 300;
/// How many games are played before the first step, between steps, and with the same weights.
const FIRST_STEP: usize = 100;
const GAMES_PER_STEP: usize = 2;
const GAMES_PER_NETWORK: usize = 32;

/// Plays two-deck deals and returns new weights, going on from `stored` ones if there are any.
/// The learning rate falls from `rate` to almost nothing. `report` hears whether each game was won.
pub fn fit_solver(stored: Option<&[u8]>, deals: &[Deal], rate: f32, mut report: impl FnMut(bool)) -> Vec<u8> {
    let mut random = SplitMix64::new(1);
    let mut model = Model::random(&mut random);
    if let Some(bytes) = stored {
        model = Model::from_bytes(bytes);
    }
    let mut network = Network::from_bytes(&model.to_bytes());
    let (mut memory, mut turns) = (Vec::<Vec<Lesson>>::new(), 0);
    for (played, deal) in (1..).zip(deals) {
        let (layout, mut start) = Layout::new(&deal.start());
        start.play_safe_cards(&layout, |_| ());
        let outlooks = Outlook::all(&layout);
        report(play::play(&layout, &mut Judge::new(&network, &layout), start, &mut random, |rivals| {
            let lessons =
                rivals.iter().map(|(board, target)| lesson(&layout, &outlooks, board, *target)).collect();
            match memory.get_mut(turns % MEMORY) {
                Some(oldest) => *oldest = lessons,
                None => memory.push(lessons),
            }
            turns += 1;
        }));
        if played > FIRST_STEP && played % GAMES_PER_STEP == 0 {
            (0..BATCH).for_each(|_| model.learn(&memory[random.below(memory.len())]));
            model.descend(rate * (1.02 - played as f32 / deals.len() as f32));
        }
        if played % GAMES_PER_NETWORK == 0 {
            network = Network::from_bytes(&model.to_bytes());
        }
    }
    model.to_bytes()
}

fn lesson(layout: &Layout, outlooks: &[Outlook], board: &Board, target: f32) -> Lesson {
    let (outlook, mut facts) = (&outlooks[board.talon.drawn()], Vec::with_capacity(192));
    let buried = buried_facts(layout, outlook, board, |fact| facts.push(fact));
    open_facts(layout, outlook, board, &buried, |fact| facts.push(fact));
    Lesson { facts, phase: phase(layout, board), target }
}
