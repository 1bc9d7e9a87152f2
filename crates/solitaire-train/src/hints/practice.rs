//! Self-play for the hints' network, with temporal-difference targets.

use crate::learn::{Example, Lesson, Practice, Teacher};
use solitaire_core::{Deal, Game, SplitMix64};
use solitaire_solver::internals::board::{Board, Layout, Step};
use solitaire_solver::internals::hint::evaluator::UNITS;
use solitaire_solver::internals::hint::features::{Unseen, View};
use solitaire_solver::internals::hint::quick::{QuickPlayer, progress};
use solitaire_solver::internals::hint::walk::{Stop, is_open, outcome};
use solitaire_solver::internals::network::{Network, SCORE_SCALE, chance_of_score};

/// How far a board's target trusts the rest of the game over the next board's value.
const LAMBDA: f32 = 0.75;
/// A game whose score is this far from even has little left to teach, so most are cut short there.
const DECIDED: i32 = 7 * SCORE_SCALE / 2;
const PLAYED_OUT_EVERY: usize = 5;

#[derive(Clone, Copy)]
pub struct SelfPlay {
    /// The ids of the games, which take turns.
    pub games: &'static [&'static str],
    /// The boards visited before each draw, and once nothing is hidden.
    pub visits: usize,
    pub ending_visits: usize,
    /// What a lost game is worth if it came very close. It gives hopeless games a direction.
    pub consolation: f32,
}

/// Where a draw led: the best board to draw from next, if cards are still hidden, and its worth.
struct Reply {
    chosen: Option<Stop>,
    value: f32,
}

impl SelfPlay {
    fn reply(&self, player: &mut QuickPlayer, layout: &Layout, board: &Board) -> Reply {
        if is_open(layout, board) {
            let won = player.wins_ending(layout, board, self.ending_visits);
            let closeness = (progress(layout, &player.walk.best().board) + 52).max(0) as f32 / 260.0;
            return Reply { chosen: None, value: if won { 1.0 } else { self.consolation * closeness } };
        }
        let chosen = player.choose(layout, board, self.visits);
        Reply { chosen: Some(chosen), value: chance_of_score(chosen.score) as f32 }
    }
}

impl Teacher<UNITS> for SelfPlay {
    /// A choice rests on small differences between boards. So beside each chosen board, a rival
    /// is given the same next card and the same luck after it, which leaves only the difference.
    fn practise(&self, network: &Network<UNITS>, seed: u64) -> Practice {
        let game = Game::find(self.games[(seed % self.games.len() as u64) as usize]).expect("a game's id");
        let (layout, mut start) = Layout::new(&Deal::from_seed(game, seed).start());
        start.play_safe_cards(&layout, |_| ());
        let (mut player, mut random) = (QuickPlayer::new(network), SplitMix64::new(!seed));
        let is_played_out = random.below(PLAYED_OUT_EVERY) == 0;

        let (mut now, mut turns) = (self.reply(&mut player, &layout, &start), Vec::new());
        while let Some(chosen) = now.chosen.filter(|chosen| is_played_out || chosen.score.abs() < DECIDED) {
            let rival = rival(&layout, player.walk.stops(), &chosen.board, &mut random).map(|rival| {
                (rival, self.reply(&mut player, &layout, &rival.after(&layout, Step::Draw)).value)
            });
            turns.push((chosen.board, now.value, rival));
            now = self.reply(&mut player, &layout, &chosen.board.after(&layout, Step::Draw));
        }

        let (mut next_value, mut luck) = (now.value, 0.0);
        let lessons = turns.into_iter().rev().map(|(chosen, value, rival)| {
            let unseen = Unseen::of(&layout, &chosen);
            let examples =
                [(chosen, next_value)].into_iter().chain(rival).map(|(board, next_value)| Example {
                    facts: View { layout: &layout, board: &board, unseen: &unseen }.facts(),
                    head: unseen.phase,
                    target: next_value + luck,
                });
            let lesson = Lesson::new(examples.collect());
            (next_value, luck) = (value, LAMBDA * (next_value + luck - value));
            lesson
        });
        Practice { won: now.value > 0.5, lessons: lessons.collect() }
    }
}

/// One of the better boards that differ from the chosen one for good. Most moves can wait, but a
/// draw buries the waste, so a board that plays more or less of the waste is preferred.
fn rival(layout: &Layout, stops: &[Stop], chosen: &Board, random: &mut SplitMix64) -> Option<Board> {
    let preference = random.below(2 * SCORE_SCALE as usize) as i32;
    let chosen_outcome = outcome(layout, chosen);
    let others = stops.iter().filter(|stop| outcome(layout, &stop.board) != chosen_outcome);
    let appeal = |stop: &&Stop| {
        let noise = random.below(SCORE_SCALE as usize / 2) as i32;
        stop.merit + noise + if stop.board.talon == chosen.talon { 0 } else { preference }
    };
    others.max_by_key(appeal).map(|stop| stop.board)
}
