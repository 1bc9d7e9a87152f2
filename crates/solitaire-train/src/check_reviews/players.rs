//! The players whose games are reviewed. None looks at the stock's order.

use crate::data::beginner::Beginner;
use crate::data::line::play_out;
use solitaire_core::{Deal, History, Link, Move, Origin, Position, SplitMix64, Target, assist};
use solitaire_solver::CoachGame;
use solitaire_solver::internals::board::Layout;

/// Random play could shuffle cards for ever.
const MOST_RANDOM_MOVES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Player {
    /// Plays each hint's whole plan
    Hints,
    /// Looks two steps ahead by a rule of thumb
    Beginner,
    /// Plays what plainly fits, a card at a time, and overlooks one move in ten
    Casual,
    /// Makes any legal move
    Random,
}

impl Player {
    pub fn play(self, deal: &Deal, seed: u64) -> Link {
        let (mut position, mut random) = (deal.start(), SplitMix64::new(seed));
        let moves = match self {
            Player::Hints => follow_hints(position).moves().to_vec(),
            Player::Beginner => {
                let (layout, mut board) = Layout::new(&position);
                board.play_safe_cards(&layout, |_| ());
                play_out(&mut position, &Beginner::USUAL.play(&layout, board).steps)
            }
            Player::Casual => one_by_one(position, |now| casual_move(now, &mut random)).collect(),
            Player::Random => {
                one_by_one(position, |now| random_move(now, &mut random)).take(MOST_RANDOM_MOVES).collect()
            }
        };
        let mut game = History::new(deal.clone());
        game.play(&moves).expect("the moves are legal");
        game.link()
    }
}

pub fn follow_hints(position: Position) -> CoachGame {
    let mut game = CoachGame::new(position);
    while game.advance() {}
    game
}

fn one_by_one(
    mut position: Position,
    mut choose: impl FnMut(&Position) -> Option<Move>,
) -> impl Iterator<Item = Move> {
    std::iter::from_fn(move || Some(position.play(choose(&position)?).ok()?.step))
}

fn random_move(position: &Position, random: &mut SplitMix64) -> Option<Move> {
    let legal = position.legal_moves();
    legal.get(random.below(legal.len().max(1))).copied()
}

fn casual_move(position: &Position, random: &mut SplitMix64) -> Option<Move> {
    let can_draw = !position.stock().is_empty();
    let noticed = position.legal_moves().into_iter().filter(|_| !can_draw || random.below(10) > 0);
    let plainest =
        noticed.filter_map(|step| Some((plainness(position, step)?, step))).min_by_key(|pair| pair.0);
    plainest.map(|(_, step)| step).or(can_draw.then_some(Move::Draw))
}

/// The lower, the sooner a casual player makes the move. They never shuffle cards that are built.
fn plainness(position: &Position, step: Move) -> Option<u8> {
    let Move::Play(from, to) = step else { return None };
    let Target::Column(column) = to else { return Some(0) };
    match (from, position.columns()[column].is_empty()) {
        (Origin::Waste, false) => Some(2),
        (Origin::Waste, true) => Some(3),
        (_, false) => (assist::movable_cards(position, from) == 1).then_some(1),
        (_, true) => None,
    }
}
