//! Finds the puzzles in one game of self-play, and rates them.

use super::search::{Outcome, decide, short_win};
use crate::data::beginner::{Beginner, Points};
use crate::data::line::{CARDS, Line, cards_up, opening, play_out};
use serde::Serialize;
use solitaire_core::{Deal, Game, SplitMix64, assist, write_moves};
use solitaire_solver::internals::board::{Board, Layout, Step};
use std::collections::BTreeSet;

/// Short enough for a coffee.
pub const MOST_CARDS: usize = 64;
const MOST_MOVES: usize = 110;
/// A puzzle starts up to this many obvious steps before its trap, so the first move is not always it.
const LONGEST_LEAD_IN: u64 = 2;
/// How many times a player who looks three steps ahead tries each puzzle.
const TRIES: u64 = 10;
/// The random play that looks for positions that are slow to decide.
const WALKS: usize = 30;
const STEPS_A_WALK: usize = 20;

/// The player whose first losing step is the trap.
const HASTY: Beginner = Beginner { sight: 1, ..Beginner::USUAL };
/// Obvious play: each of these must lose. The last puts up every card that it can.
const OBVIOUS: [Beginner; 3] =
    [HASTY, Beginner::USUAL, Beginner { points: Points { card_up: 1000, ..Points::USUAL }, ..HASTY }];

/// An entry of the file.
#[derive(Serialize)]
pub struct Puzzle {
    link: String,
    solution: String,
    cards: usize,
    trap: Trap,
}

#[derive(Serialize)]
struct Trap {
    moves: String,
}

pub struct Candidate {
    game: &'static Game,
    pub seed: u64,
    pub difficulty: usize,
    /// The steps from the deal to the puzzle.
    approach: Vec<Step>,
    solution: Line,
    /// Obvious steps, of which the last loses.
    trap: Vec<Step>,
}

/// If the beginner gives up with at most `most_cards` left, in an ending that could have been won: the
/// first and the last puzzle on the way to that win.
pub fn candidates(game: &'static Game, seed: u64, most_cards: usize) -> Vec<Candidate> {
    let (layout, start) = opening(&Deal::from_seed(game, seed));
    let lost = Beginner::USUAL.play(&layout, start);
    let drawn_out = lost.boards.partition_point(|board| !board.talon.stock(&layout).is_empty());
    if lost.is_won() || cards_left(&lost.end()) > most_cards {
        return Vec::new();
    }
    let Some(win) = short_win(&layout, lost.boards[drawn_out]) else { return Vec::new() };
    let mut found = (0..win.steps.len()).filter_map(|played| {
        let approach = [&lost.steps[..drawn_out], &win.steps[..played]].concat();
        Candidate::near(game, seed, &layout, approach, win.boards[played])
    });
    found.next().into_iter().chain(found.next_back()).collect()
}

impl Candidate {
    /// The puzzle that starts shortly before hasty play from a winnable board goes wrong.
    fn near(
        game: &'static Game,
        seed: u64,
        layout: &Layout,
        mut approach: Vec<Step>,
        board: Board,
    ) -> Option<Candidate> {
        let hasty = HASTY.play(layout, board);
        if hasty.is_won() {
            return None;
        }
        let lost = hasty.boards.partition_point(|&board| matches!(decide(layout, board), Outcome::Won(_)));
        let slip = lost.checked_sub(1)?;
        let is_one_move = hasty.steps.get(slip)?.moves_to_columns() <= 1;
        let first = slip.saturating_sub((seed % (LONGEST_LEAD_IN + 1)) as usize);
        let start = hasty.boards[first];
        if !is_one_move
            || cards_left(&start) > MOST_CARDS
            || OBVIOUS.iter().any(|player| player.play(layout, start).is_won())
            || !matches!(decide(layout, hasty.boards[lost]), Outcome::Lost)
        {
            return None;
        }
        let solution = short_win(layout, start)?;
        approach.extend(&hasty.steps[..first]);
        let difficulty = difficulty(layout, &solution);
        Some(Candidate {
            game,
            seed,
            difficulty,
            approach,
            solution,
            trap: hasty.steps[first..lost].to_vec(),
        })
    }

    /// The entry, unless the puzzle is too long, slow to decide, or would start with autoplay.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let deal = Deal::from_seed(self.game, self.seed);
        let mut position = deal.start();
        let approach = play_out(&mut position, &self.approach);
        let solution = play_out(&mut position.clone(), &self.solution.steps);
        let (&slip, lead_in) = self.trap.split_last()?;
        let mut trapped = position.clone();
        let mut trap = play_out(&mut trapped, lead_in);
        slip.play_on(&mut trapped, &mut trap).ok()?;
        let is_at_rest = assist::with_follow_up(&position, Vec::new(), true).ok()?.is_empty();
        (is_at_rest && solution.len() <= MOST_MOVES && self.is_quick_to_decide()).then(|| Puzzle {
            link: format!("{deal}&moves={}", write_moves(&approach)),
            solution: write_moves(&solution),
            cards: cards_left(&self.solution.boards[0]),
            trap: Trap { moves: write_moves(&trap) },
        })
    }

    /// Whether the search decides every board of some random walks, which set out from along the solution.
    fn is_quick_to_decide(&self) -> bool {
        let (layout, _) = opening(&Deal::from_seed(self.game, self.seed));
        let mut random = SplitMix64::new(self.seed);
        self.solution.boards.iter().cycle().take(WALKS).all(|&(mut board)| {
            for _ in 0..STEPS_A_WALK {
                let mut steps = Vec::new();
                board.steps(&layout, |step| steps.push(step));
                random.shuffle(&mut steps);
                let Some(&step) = steps.first() else { break };
                board = board.after(&layout, step);
                match decide(&layout, board) {
                    Outcome::Won(_) => (),
                    // All that can follow has just been met.
                    Outcome::Lost => break,
                    Outcome::Unknown => return false,
                }
            }
            true
        })
    }
}

fn cards_left(board: &Board) -> usize {
    CARDS - cards_up(board)
}

/// Grows with the cards, the solution's steps, its pitfalls, and the tries that a keener player loses.
fn difficulty(layout: &Layout, solution: &Line) -> usize {
    let start = solution.boards[0];
    let pitfalls = BTreeSet::from_iter(solution.boards.iter().filter_map(|&board| {
        let hasty = HASTY.play(layout, board);
        let &step = hasty.steps.first().filter(|_| !hasty.is_won())?;
        matches!(decide(layout, hasty.boards[1]), Outcome::Lost).then_some(step)
    }));
    let keen = |attempt| Beginner { sight: 3, attempt: Some(attempt), ..Beginner::USUAL };
    let losses = (0..TRIES).filter(|&attempt| !keen(attempt).play(layout, start).is_won()).count();
    2 * cards_left(&start) + solution.steps.len() + 5 * pitfalls.len() + 2 * losses
}
