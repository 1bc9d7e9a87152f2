//! A quick player, whose games say what each board turned out to be worth.

use super::model::chance;
use crate::board::{Board, Layout, Step};
use crate::judge::network::SCORE_SCALE;
use crate::judge::{Judge, progress};
use solitaire_core::SplitMix64;

/// How many boards a turn expands, and how many if it has yet to find a way on.
const EXPANSIONS: usize = 8;
const MOST_EXPANSIONS: usize = 40;
/// How far a board's target trusts the rest of the game over the next board's value.
const LAMBDA: f32 = 0.7;
/// What a lost game is worth if nearly all cards went up. It gives hopeless games a direction.
const CONSOLATION: f32 = 0.3;
/// One turn in this many also looks at a rival of the chosen board.
const RIVAL_EVERY: usize = 3;

struct Met {
    board: Board,
    key: u64,
    niche: u32,
    score: i32,
    /// The score less any crowding, or `None` if the board is not to be expanded.
    priority: Option<i32>,
}

/// One stage of a game: the boards that were looked at, and the best way on with its value.
struct Turn {
    met: Vec<Met>,
    chosen: Option<Board>,
    value: f32,
}

/// Draws if there is a stock, then looks around with a small best-first search.
fn turn(layout: &Layout, judge: &mut Judge, from: &Board) -> Turn {
    let start = if from.talon.stock(layout).is_empty() { *from } else { from.after(layout, Step::Draw) };
    let (stage, can_draw) = (start.stage(layout), !start.talon.stock(layout).is_empty());
    if stage == 0 {
        return Turn { met: Vec::new(), chosen: None, value: 1.0 };
    }
    let mut meet = |met: &mut Vec<Met>, board: Board| {
        let key = board.key(layout);
        if met.iter().all(|other| other.key != key) {
            let niche = board.niche(layout);
            let score = judge.score(layout, &board);
            let crowd = met.iter().filter(|other| other.niche == niche).count() as i32;
            let bonus = if can_draw { 0 } else { progress(layout, &board) };
            let priority = (board.stage(layout) == stage).then_some(score + bonus - crowd * SCORE_SCALE / 4);
            met.push(Met { board, key, niche, score, priority });
        }
    };
    let leads_on = |met: &&Met| can_draw || met.board.stage(layout) < stage;
    let mut met = Vec::with_capacity(64);
    meet(&mut met, start);
    for expanded in 0..MOST_EXPANSIONS {
        let best = met.iter().zip(0..).filter_map(|(met, at)| Some((met.priority?, at))).max();
        let Some((_, at)) = best.filter(|_| expanded < EXPANSIONS || !met.iter().any(|met| leads_on(&met)))
        else {
            break;
        };
        met[at].priority = None;
        let board = met[at].board;
        board.steps(layout, |step| {
            if !board.is_idle(step) {
                meet(&mut met, board.after(layout, step))
            }
        });
    }
    let best = met.iter().filter(leads_on).max_by_key(|met| met.score);
    let up = start.foundations.once.count_ones() + start.foundations.twice.count_ones();
    let value =
        best.map_or(CONSOLATION * up as f32 / 104.0, |met| chance(met.score as f32 / SCORE_SCALE as f32));
    Turn { chosen: best.map(|met| met.board), value, met }
}

/// Plays a game, tells `learn` what some of its boards were worth, and says whether it was won.
pub fn play(
    layout: &Layout,
    judge: &mut Judge,
    start: Board,
    random: &mut SplitMix64,
    mut learn: impl FnMut(&[(Board, f32)]),
) -> bool {
    let (mut now, mut line) = (turn(layout, judge, &start), Vec::new());
    while let Some(chosen) = now.chosen {
        // A board that was passed over is looked at one turn ahead, or its value would never be corrected.
        let rival = now.met[random.below(now.met.len())].board;
        let rival = (rival != chosen && random.below(RIVAL_EVERY) == 0)
            .then(|| (rival, turn(layout, judge, &rival).value));
        line.push((chosen, now.value, rival));
        now = turn(layout, judge, &chosen);
    }
    // A rival is given the same luck as the chosen board, which leaves only the difference.
    let (mut next_value, mut luck) = (now.value, 0.0);
    for &(board, value, rival) in line.iter().rev() {
        let own = (board, next_value + luck);
        match rival {
            Some((rival, its_next_value)) => learn(&[own, (rival, its_next_value + luck)]),
            None => learn(&[own]),
        }
        (next_value, luck) = (value, LAMBDA * (own.1 - value));
    }
    now.value == 1.0
}
