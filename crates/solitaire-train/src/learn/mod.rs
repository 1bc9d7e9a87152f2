//! Trains a network by self-play.
//!
//! A *course* is a list of stages. Each begins from the float weights that the last one left, with
//! an empty memory, so a run that resumes from a checkpoint ends just as an unbroken one does.
//! Within a stage, each round's games are played with the weights that the round began with, while
//! the model learns from the games before them. Nothing therefore depends on the number of threads.

mod adam;
mod lesson;
mod model;
mod shipped;
#[cfg(test)]
mod tests;

pub use lesson::{Example, Lesson};
pub use model::Model;
pub use shipped::{IN_SUIT_GAMES, Shipped};

use crate::in_repository;
use adam::Adam;
use anyhow::{Context, Result};
use rayon::prelude::*;
use solitaire_core::SplitMix64;
use solitaire_solver::internals::network::{Network, chance};
use std::collections::VecDeque;
use std::fs;
use std::ops::Range;

const CHECKPOINTS: &str = "target/checkpoints";
/// Seeds up to this are kept for measuring.
const LAST_UNSEEN_SEED: u64 = 1_000_000;
const GAMES_PER_ROUND: u64 = 128;
const ROUNDS_PER_REPORT: usize = 32;

#[derive(clap::Args)]
pub struct Options {
    /// Skip the stages that have a checkpoint in target/checkpoints
    #[arg(long)]
    resume: bool,
}

/// What one game of self-play gave.
pub struct Practice {
    pub won: bool,
    pub lessons: Vec<Lesson>,
}

/// A source of lessons for a network with this many hidden units.
pub trait Teacher<const UNITS: usize>: Sync {
    /// How fast a group of like facts learns, as a share of the learning rate. A group moves many of a
    /// board's facts at once, so too high a pace leaves rectified units below zero for good.
    const GROUP_PACE: f32 = 0.25;

    /// Plays one game. The result must depend on nothing but the arguments.
    fn practise(&self, network: &Network<UNITS>, seed: u64) -> Practice;

    /// Turns the log odds that the model gives a lesson's rivals into the slopes of the loss.
    ///
    /// This loss is the cross-entropy, with more weight on the differences between the rivals than
    /// on their mean, since a choice rests on the differences.
    fn blame(&self, rivals: &[Example], outputs: &mut [f32]) {
        const CONTRAST: f32 = 4.0;
        outputs
            .iter_mut()
            .zip(rivals)
            .for_each(|(output, rival)| *output = chance(*output) as f32 - rival.target);
        let mean = outputs.iter().sum::<f32>() / outputs.len() as f32;
        outputs.iter_mut().for_each(|error| *error = mean + CONTRAST * (*error - mean));
    }
}

/// One stretch of training.
pub struct Stage<T> {
    /// Names the checkpoint.
    pub name: &'static str,
    pub teacher: T,
    /// A game is played for each.
    pub seeds: Range<u64>,
    /// The learning rate goes in a straight line from the first to the second.
    pub rates: [f32; 2],
    /// How many recent lessons are kept, and how many of them make one step.
    pub memory: usize,
    pub batch: usize,
    /// How many times a lesson is learnt from, on average.
    pub replays: usize,
}

/// Takes a model through some stages, with a checkpoint after each.
pub fn train<const UNITS: usize, T: Teacher<UNITS>>(
    mut model: Model<UNITS>,
    course: &[Stage<T>],
    options: &Options,
) -> Result<Model<UNITS>> {
    fs::create_dir_all(in_repository(CHECKPOINTS))?;
    for stage in course {
        let checkpoint = in_repository(CHECKPOINTS).join(stage.name);
        if options.resume && checkpoint.exists() {
            model = Model::from_checkpoint(model.shape, &fs::read(&checkpoint)?)
                .with_context(|| format!("cannot resume from {}", checkpoint.display()))?;
        } else {
            model = stage.run(model);
            fs::write(checkpoint, model.to_checkpoint()?)?;
        }
    }
    Ok(model)
}

impl<T> Stage<T> {
    /// Returns a running mean of the model, which is steadier. The mean plays the games too.
    fn run<const UNITS: usize>(&self, mut model: Model<UNITS>) -> Model<UNITS>
    where
        T: Teacher<UNITS>,
    {
        /// How far each step moves the mean towards the model.
        const MEAN_PACE: f32 = 0.01;
        assert!(self.seeds.start > LAST_UNSEEN_SEED, "{} would train on seeds kept for measuring", self.name);
        let (mut mean, mut adam) = (model.clone(), Adam::new(model.shape, T::GROUP_PACE));
        let (mut memory, mut random) = (VecDeque::new(), SplitMix64::new(self.seeds.start));
        let (mut replays_due, mut wins) = (0, 0);
        for (round, first) in (1..).zip(self.seeds.clone().step_by(GAMES_PER_ROUND as usize)) {
            let done = (first - self.seeds.start) as f32 / (self.seeds.end - self.seeds.start) as f32;
            let rate = self.rates[0] + done * (self.rates[1] - self.rates[0]);
            let network = Network::new(&mean.shape, &mean.weights(1));
            let seeds = first..self.seeds.end.min(first + GAMES_PER_ROUND);
            let learn = || {
                while replays_due >= self.batch {
                    replays_due -= self.batch;
                    for _ in 0..self.batch {
                        model.add_gradient(
                            &self.teacher,
                            &memory[random.below(memory.len())],
                            &mut adam.gradient,
                        );
                    }
                    adam.descend(&mut model.rows, rate);
                    mean.approach(&model, MEAN_PACE);
                }
            };
            let play = || seeds.into_par_iter().map(|seed| self.teacher.practise(&network, seed)).collect();
            let ((), games): ((), Vec<Practice>) = rayon::join(learn, play);

            for Practice { won, lessons } in games {
                wins += usize::from(won);
                // A memory that is nearly empty would be learnt by heart.
                if memory.len() >= self.memory / 4 {
                    replays_due += self.replays * lessons.len();
                }
                memory.extend(lessons);
            }
            memory.drain(..memory.len().saturating_sub(self.memory));
            if round % ROUNDS_PER_REPORT == 0 {
                let share =
                    std::mem::take(&mut wins) as f32 / (ROUNDS_PER_REPORT as f32 * GAMES_PER_ROUND as f32);
                println!("{}: {:.0}% done, winning {:.1}%", self.name, 100.0 * done, 100.0 * share);
            }
        }
        mean
    }
}
