//! Checks the gentle deals with a player who has no part in choosing them.
//!
//! It shares no code with those who do. It plays by the core's rules alone, with no autoplay.

use super::{GRADES, Grades, read};
use crate::column_game;
use anyhow::Result;
use rayon::prelude::*;
use solitaire_core::{Deal, Game, Move, Origin, Position, SplitMix64, Target};

/// How often in a hundred the player overlooks each move, while it still has a card to draw.
const OVERLOOKS: usize = 12;

#[derive(clap::Args)]
pub struct Options {
    /// The game whose deals are played
    #[arg(long, default_value = "maria", value_parser = column_game)]
    game: &'static Game,
    /// How many times each deal is played
    #[arg(long, default_value_t = 4)]
    tries: u64,
}

pub fn run(&Options { game, tries }: &Options) -> Result<()> {
    let Grades { gentle, easy, .. } = read(game, GRADES)?;
    for (grade, list) in [("gentle", gentle), ("easy", easy)] {
        println!("{grade}: {:.1}% won", 100.0 * share_won(game, &list.seeds, tries));
    }
    Ok(())
}

fn share_won(game: &'static Game, seeds: &[u64], tries: u64) -> f64 {
    let won = seeds.par_iter().map(|&seed| {
        let mut random = SplitMix64::new(!seed);
        (0..tries).filter(|_| wins(Deal::from_seed(game, seed).start(), &mut random)).count()
    });
    won.sum::<usize>() as f64 / (seeds.len() as u64 * tries) as f64
}

/// Plays up if it can, or else any card that fits on another, or else fills a column, or else draws.
fn wins(mut position: Position, random: &mut SplitMix64) -> bool {
    loop {
        let mut moves = position.legal_moves();
        moves.retain(|&step| {
            step == Move::Draw || position.stock().is_empty() || random.below(100) >= OVERLOOKS
        });
        random.shuffle(&mut moves);
        let plain = moves.into_iter().filter_map(|step| Some((appeal(&position, step)?, step)));
        let Some((_, step)) = plain.max_by_key(|&(appeal, _)| appeal) else { return position.is_won() };
        position.play(step).expect("the move is legal");
    }
}

/// `None` for a move that only shuffles: of a built card, or of a whole column to an empty one.
fn appeal(position: &Position, step: Move) -> Option<u8> {
    let Move::Play(origin, target) = step else { return Some(0) };
    let Target::Column(to) = target else { return Some(3) };
    let fills = position.columns()[to].is_empty();
    let shuffles = match origin {
        Origin::Waste => false,
        Origin::Column(from) => match position.columns()[from][..] {
            [.., base, card] => position.game().building.allows(card.face, base.face),
            _ => fills,
        },
    };
    (!shuffles).then_some(if fills { 1 } else { 2 })
}

#[test]
fn it_wins_gentle_deals_far_more_often_than_easy_ones() {
    let Grades { gentle, easy, .. } = read(Game::maria(), GRADES).unwrap();
    let [gentle, easy] = [gentle, easy].map(|list| share_won(Game::maria(), &list.seeds[..200], 1));
    assert!(gentle > 0.15 && easy < 0.01, "{gentle} against {easy}");
}
