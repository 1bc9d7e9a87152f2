//! A game's actions in about four bits a move.
//!
//! A move is its place among the legal moves, in as few bits as their number allows, and then a bit that says
//! whether it ends its action. The place after the last legal move begins a restart, or else a jump: how many
//! moves it keeps, whether it plays any, and those. A draw from a stock in an unknown order names its card too.

use serde::{Deserialize, Serialize};
use solitaire_core::{Deal, Game, History, MAX_LINK_MOVES, Move, Position, Turn};

const KEPT_BITS: u32 = 20;
/// A card is its place in one new deck.
const CARD_BITS: u32 = 6;

#[derive(Serialize, Deserialize)]
pub struct PackedActions {
    count: usize,
    bytes: Vec<u8>,
}

fn width(legal: &[Move]) -> u32 {
    usize::BITS - legal.len().leading_zeros()
}

pub fn pack(deal: &Deal, actions: &str) -> Option<PackedActions> {
    let mut history = History::restore(deal.clone(), actions, 0).ok()?;
    let mut bits = Writer(Vec::new());
    for _ in 0..history.action_count() {
        let position = history.position().clone();
        let moves: Vec<_> = history.redo()?.iter().map(Turn::from).collect();
        if !moves.is_empty() {
            bits.moves(position, &moves)?;
            continue;
        }
        let legal = position.legal_moves();
        let is_jump = history.cursor() > *history.current_try().start();
        bits.put(legal.len(), width(&legal));
        bits.put(is_jump.into(), 1);
        if is_jump {
            let line: Vec<_> = history.turns().collect();
            history.undo();
            let kept = history.turns().zip(&line).take_while(|(before, after)| before == *after).count();
            history.redo();
            bits.put(kept, KEPT_BITS);
            bits.put((kept < line.len()).into(), 1);
            bits.moves(history.link().after(kept).position().clone(), &line[kept..])?;
        }
    }
    let bytes = bits.0.chunks(8).map(|byte| byte.iter().rev().fold(0, |sum, bit| sum << 1 | bit)).collect();
    Some(PackedActions { count: history.action_count(), bytes })
}

pub fn unpack(deal: Deal, PackedActions { count, bytes }: &PackedActions) -> Option<String> {
    let mut bits = Reader { bytes, at: 0 };
    let mut history = History::new(deal);
    for _ in 0..Some(*count).filter(|&count| count <= MAX_LINK_MOVES)? {
        let (legal, start) = (history.position().legal_moves(), bits.at);
        if bits.take(width(&legal))? != legal.len() {
            bits.at = start;
            history.play_turns(&bits.moves(history.position().clone())?).ok()?;
        } else if bits.take(1)? == 0 {
            history.restart();
        } else {
            let kept = bits.take(KEPT_BITS)?;
            let position = history.link().after(kept).position().clone();
            let played = if bits.take(1)? == 1 { bits.moves(position)? } else { Vec::new() };
            history.jump_turns(&history.turns().take(kept).chain(played).collect::<Vec<_>>()).ok()?;
        }
    }
    Some(history.write_actions())
}

/// A byte for each bit.
struct Writer(Vec<u8>);

impl Writer {
    fn put(&mut self, value: usize, width: u32) {
        self.0.extend((0..width).map(|bit| (value >> bit & 1) as u8));
    }

    fn moves(&mut self, mut position: Position, turns: &[Turn]) -> Option<()> {
        for (index, &turn) in turns.iter().enumerate() {
            let legal = position.legal_moves();
            let step = position.play_turn(turn).ok()?.step;
            self.put(legal.iter().position(|&each| each == step)?, width(&legal));
            if let Turn::Came(card) = turn {
                self.put(Game::robie().cards().iter().position(|&each| each == card)?, CARD_BITS);
            }
            self.put((index + 1 == turns.len()).into(), 1);
        }
        Some(())
    }
}

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Reader<'_> {
    fn take(&mut self, width: u32) -> Option<usize> {
        let mut value = 0;
        for bit in 0..width {
            value |= usize::from(self.bytes.get(self.at / 8)? >> (self.at % 8) & 1) << bit;
            self.at += 1;
        }
        Some(value)
    }

    fn moves(&mut self, mut position: Position) -> Option<Vec<Turn>> {
        let mut moves = Vec::new();
        loop {
            let legal = position.legal_moves();
            let step = *legal.get(self.take(width(&legal))?)?;
            let turn = match Turn::from(&position.clone().play(step).ok()?) {
                Turn::Came(_) => Turn::Came(*Game::robie().cards().get(self.take(CARD_BITS)?)?),
                plain => plain,
            };
            position.play_turn(turn).ok()?;
            moves.push(turn);
            if self.take(1)? == 1 {
                return Some(moves);
            }
        }
    }
}
