//! A quick player who sees the stock, and whose games say what each board turned out to be worth.
//!
//! The solver matters most where this player would nearly always lose, and a loss alone says nothing
//! of how near it came. So when it is stuck it is given one more column, for most of its prize.

use super::table::{Met, Table, Turn};
use crate::learn::{Example, Lesson, Practice, Teacher};
use solitaire_core::{Deal, Game, SplitMix64};
use solitaire_solver::internals::board::{Board, Layout, MAX_COLUMNS, Step};
use solitaire_solver::internals::judge::UNITS;
use solitaire_solver::internals::network::{Network, chance};

/// Half of the games begin with up to this many careless turns, to reach the positions that people do.
const MOST_CARELESS_TURNS: usize = 24;
/// How much of the prize is left after each extra column.
const KEPT_PERCENT: f32 = 30.0;
/// What a game that is lost even so is worth if nearly all cards went up.
const CONSOLATION: f32 = 0.15;
/// How far a board's target trusts the rest of the game over the next board's value.
const LAMBDA: f32 = 0.7;
/// One turn in this many also looks one turn on from a board that was passed over, whose value would
/// otherwise never be corrected.
const RIVAL_EVERY: usize = 3;
/// How much more an error in the difference between two rivals counts than one in their mean.
const CONTRAST: f32 = 4.0;

/// Plays the games with these ids, picking one for each seed.
pub struct QuickPlayer(pub &'static [&'static str]);

impl Teacher<UNITS> for QuickPlayer {
    const GROUP_PACE: f32 = 0.05;

    fn practise(&self, network: &Network<UNITS>, seed: u64) -> Practice {
        let mut random = SplitMix64::new(seed);
        let game = Game::find(self.0[random.below(self.0.len())]).expect("a course names real games");
        let (layout, mut board) = Layout::new(&Deal::from_seed(game, seed).start());
        board.play_safe_cards(&layout, |_| ());
        for _ in 0..random.below(2) * random.below(MOST_CARELESS_TURNS + 1) {
            board = careless_turn(&layout, board, &mut random);
        }
        play(Table::new(network, layout), board, &mut random)
    }

    /// Cross-entropy hardly sees an error between two small chances, so poor boards are given more weight.
    fn blame(&self, rivals: &[Example], outputs: &mut [f32]) {
        let weight = 0.5 / (chance(outputs[0]) as f32 + 0.02).sqrt();
        outputs
            .iter_mut()
            .zip(rivals)
            .for_each(|(output, rival)| *output = chance(*output) as f32 - rival.target);
        let mean = outputs.iter().sum::<f32>() / outputs.len() as f32;
        outputs.iter_mut().for_each(|error| *error = weight * (mean + CONTRAST * (*error - mean)));
    }
}

/// Plays whatever comes to hand, and draws.
fn careless_turn(layout: &Layout, mut board: Board, random: &mut SplitMix64) -> Board {
    loop {
        let mut steps = vec![Step::Draw];
        board.steps(layout, |step| steps.extend((!board.is_idle(step)).then_some(step)));
        let step = steps[random.below(steps.len())];
        board = board.after(layout, step);
        if step == Step::Draw {
            return board;
        }
    }
}

/// One turn of a game.
struct Choice {
    /// The chosen board, and perhaps a rival, whose target so far is its value one turn on.
    examples: Vec<Example>,
    /// The chosen board's value, and how much of the prize was kept since the last choice.
    value: f32,
    kept: f32,
}

fn play(mut table: Table, mut board: Board, random: &mut SplitMix64) -> Practice {
    let (columns, mut choices, mut kept) = (table.columns(), Vec::new(), 1.0);
    let prize = loop {
        match table.turn(&board) {
            Turn::Won => break 1.0,
            Turn::Stuck(_) if table.columns() == MAX_COLUMNS => break consolation(&board),
            Turn::Stuck(drawn) => {
                table.set_columns(table.columns() + 1);
                (board, kept) = (drawn, kept * (KEPT_PERCENT / 100.0));
            }
            Turn::Chose(chosen, met) => {
                let mut examples = vec![table.example(&chosen.board, 0.0)];
                if random.below(RIVAL_EVERY) == 0
                    && let Some(rival) = pick_rival(&chosen, &met, random)
                {
                    let value = value_one_turn_on(&mut table, &rival.board);
                    examples.push(table.example(&rival.board, value));
                }
                choices.push(Choice { examples, value: chosen.value(), kept });
                (board, kept) = (chosen.board, 1.0);
            }
        }
    };
    Practice { won: prize == 1.0 && table.columns() == columns, lessons: lessons(choices, kept * prize) }
}

/// Works back from the prize. A rival is given the same luck as the chosen board, which leaves only
/// the difference between them.
fn lessons(choices: Vec<Choice>, prize: f32) -> Vec<Lesson> {
    let (mut next_value, mut luck) = (prize, 0.0);
    let lesson = |Choice { mut examples, value, kept }| {
        examples[0].target = next_value;
        examples.iter_mut().for_each(|example| example.target += luck);
        (next_value, luck) = (kept * value, kept * LAMBDA * (examples[0].target - value));
        Lesson::new(examples)
    };
    choices.into_iter().rev().map(lesson).collect()
}

/// A board that was passed over: any, or the best that is more than a rearrangement of the chosen one.
fn pick_rival<'a>(chosen: &Met, met: &'a [Met], random: &mut SplitMix64) -> Option<&'a Met> {
    match random.below(2) {
        0 => Some(&met[random.below(met.len())]).filter(|rival| rival.key != chosen.key),
        _ => met.iter().filter(|rival| rival.niche != chosen.niche).max_by_key(|rival| rival.score),
    }
}

fn value_one_turn_on(table: &mut Table, board: &Board) -> f32 {
    let columns = table.columns();
    match table.turn(board).value() {
        Some(value) => value,
        None if columns == MAX_COLUMNS => consolation(board),
        None => {
            table.set_columns(columns + 1);
            let value = table.turn(board).value().unwrap_or(0.0);
            table.set_columns(columns);
            value * KEPT_PERCENT / 100.0
        }
    }
}

fn consolation(board: &Board) -> f32 {
    CONSOLATION * (board.foundations.once.count_ones() + board.foundations.twice.count_ones()) as f32 / 104.0
}
