//! Fits the hints' network by self-play, with temporal-difference targets.
//! The example `fit_hints` drives it. It is a tool for this crate's upkeep, and no stable API.

mod adam;

use super::explore::{Explorer, Stride, best_of, is_open, progress};
use super::facts::{FACTS, STOCK_SIZE};
use super::features::{Unseen, View};
use super::network::{LEAK, Network, ROWS, Row, UNIT, WIDTH, add, chance};
use super::quick::{self, Effort};
use crate::board::{Board, Layout, Step};
use adam::Adam;
use solitaire_core::{Deal, SplitMix64};

/// Less than a hint's, so as to play more games.
const EFFORT: Effort = Effort { visits: 30, open_visits: 1500 };
/// How far a board's target trusts the rest of the game over the next board's value.
const LAMBDA: f32 = 0.8;
/// What a lost game is worth if it came very close. It gives hopeless games a direction.
const CONSOLATION: f32 = 0.4;
/// How much more an error in the difference between two rivals counts than one in their mean.
const CONTRAST: f32 = 4.0;
/// How many recent draws are kept to learn from, and how many are learnt from after each game.
const MEMORY: usize = 40_000;
const BATCH: usize = 128;

/// A board, and the chance that the network should give it.
struct Lesson {
    facts: Vec<u16>,
    phase: usize,
    target: f32,
}

impl Lesson {
    /// A lesson whose target is what `network` says now.
    fn new(network: &Network, layout: &Layout, board: &Board) -> Lesson {
        let (unseen, mut facts) = (Unseen::of(layout, board), Vec::with_capacity(192));
        let (view, mut tell) =
            (View { layout, board, unseen: &unseen }, |fact: usize| facts.push(fact as u16));
        let waste = view.talon_facts(&mut tell);
        board.columns(layout).iter().for_each(|&column| view.column_facts(column, &mut tell));
        view.relating_facts(waste, tell);
        let lesson = Lesson { facts, phase: unseen.phase, target: 0.0 };
        Lesson { target: lesson.judge(network).1, ..lesson }
    }

    /// A network's hidden units, and how far its chance is above the target.
    fn judge(&self, network: &Network) -> (Row, f32) {
        let mut sums = Row::default();
        self.facts.iter().for_each(|&fact| add(&mut sums, &network.rows[usize::from(fact)]));
        let hidden = Network::rectify(sums);
        (hidden, chance(network.output(&hidden, self.phase)) as f32 - self.target)
    }
}

/// A network in training.
pub struct Fitter {
    network: Network,
    /// A running mean of the network, which is steadier. It plays the games, and is what is stored.
    player: Network,
    adam: Adam,
    /// For each draw, the board that was chosen and perhaps a rival.
    memory: Vec<Vec<Lesson>>,
    draws_seen: usize,
    random: SplitMix64,
}

impl Fitter {
    /// Goes on from stored weights, or starts from small random ones.
    pub fn new(stored: Option<&[u8]>) -> Fitter {
        let mut random = SplitMix64::new(0);
        let mut network = Network::from_bytes(stored.unwrap_or_default());
        if stored.is_none() {
            let (inputs, outputs) = network.rows.split_at_mut(FACTS);
            inputs.as_flattened_mut().fill_with(|| (random.below(2001) as f32 - 1000.0) / 80_000.0);
            // One such fact is always true, so its row is a bias. Units with different ones learn different things.
            let biases = std::array::from_fn(|unit| (unit / 2) as f32 / 8.0 - 1.0);
            inputs[..=STOCK_SIZE.fact([usize::MAX])].fill(biases);
            outputs.fill(std::array::from_fn(|unit| if unit % 2 == 0 { 0.1 } else { -0.1 }));
        }
        Fitter {
            player: network.clone(),
            network,
            adam: Adam::new(),
            memory: Vec::new(),
            draws_seen: 0,
            random,
        }
    }

    /// The weights, as they are stored.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.player.rows.as_flattened().iter();
        weights.flat_map(|weight| ((weight / UNIT).round() as i16).to_le_bytes()).collect()
    }

    /// Plays a two-deck deal, learns from a batch of recent draws, and says whether it won.
    /// `nudge` is how much a rule of thumb helps to choose the moves.
    pub fn practise(&mut self, deal: &Deal, learning_rate: f32, nudge: f32) -> bool {
        let (won, draws) = self.play(deal, nudge);
        for lessons in draws {
            match self.memory.get_mut(self.draws_seen % MEMORY) {
                Some(oldest) => *oldest = lessons,
                None => self.memory.push(lessons),
            }
            self.draws_seen += 1;
        }
        if self.memory.len() >= MEMORY / 4 {
            let gradient = self.gradient();
            self.adam.descend(&mut self.network.rows, &gradient, learning_rate);
            let means = self.player.rows.as_flattened_mut().iter_mut();
            means.zip(self.network.rows.as_flattened()).for_each(|(mean, new)| *mean += 0.01 * (new - *mean));
        }
        won
    }

    /// A choice rests on small differences between boards. So beside each chosen board, a rival
    /// is given the same next card and the same luck after it, which leaves only the difference.
    fn play(&mut self, deal: &Deal, nudge: f32) -> (bool, Vec<Vec<Lesson>>) {
        let (layout, start) = Layout::new(&deal.start());
        let mut explorer = Explorer::new(&self.player, Stride::Runs);
        explorer.nudge = nudge;
        let mut choices = Vec::new();
        let end = quick::play(&mut explorer, &layout, start, EFFORT, |visits| {
            let chosen = best_of(visits).board;
            // Moves between columns can wait, but a draw buries the waste. The true choice is
            // how much of it to play.
            let others: Vec<_> =
                visits.iter().filter(|visit| visit.board.talon != chosen.talon).copied().collect();
            choices.push((chosen, if others.is_empty() { chosen } else { best_of(&others).board }));
        });
        let closeness = (progress(&layout, &end) + 52).max(0) as f32 / 260.0;
        let mut next_value = if end.is_won() { 1.0 } else { CONSOLATION * closeness };
        let mut luck = 0.0;
        let lesson = |board: &Board| Lesson::new(&self.player, &layout, board);
        let draws = choices.iter().rev().map(|(chosen, rival)| {
            let (own, target, shared_luck) = (lesson(chosen), next_value + luck, luck);
            (next_value, luck) = (own.target, LAMBDA * (target - own.target));
            let drawn = rival.after(&layout, Step::Draw);
            let rival = (rival != chosen && !is_open(&layout, &drawn)).then(|| {
                let reply = explorer.best(&layout, &drawn, EFFORT.visits);
                Lesson { target: lesson(&reply.board).target + shared_luck, ..lesson(rival) }
            });
            [Lesson { target, ..own }].into_iter().chain(rival).collect()
        });
        (end.is_won(), draws.collect())
    }

    /// The gradient of the cross-entropy over a random batch.
    fn gradient(&mut self) -> Vec<Row> {
        let mut gradient = vec![[0.0; WIDTH]; ROWS];
        for _ in 0..BATCH {
            let lessons = &self.memory[self.random.below(self.memory.len())];
            let judged: Vec<(Row, f32)> = lessons.iter().map(|lesson| lesson.judge(&self.network)).collect();
            let mean_error = judged.iter().map(|(_, error)| error).sum::<f32>() / judged.len() as f32;
            for (Lesson { facts, phase, .. }, (hidden, error)) in lessons.iter().zip(judged) {
                let error = mean_error + CONTRAST * (error - mean_error);
                add(&mut gradient[FACTS + phase], &hidden.map(|unit| unit * error));
                let outputs = &self.network.rows[FACTS + phase];
                let slope = |unit: usize| if hidden[unit] > 0.0 { 1.0 } else { LEAK };
                let blame = std::array::from_fn(|unit| error * outputs[unit] * slope(unit));
                facts.iter().for_each(|&fact| add(&mut gradient[usize::from(fact)], &blame));
            }
        }
        gradient
    }
}
