//! Each way of deciding a game, against a search that prunes nothing and knows only the core.

use super::beam::{Beam, Context, Outcome};
use super::shorten::shorten;
use super::{DEFAULT_MEMORY_BYTES, Verdict, solve};
use crate::board::{Board, Layout};
use crate::judge::{Judge, trained};
use crate::proof::{Easing, Ending, Jams, Pool, State, Walk};
use solitaire_core::{Card, Deal, Game, Move, Piles, Position, Rank, Redeals, SplitMix64, Suit};
use std::collections::HashSet;

const JAM_BYTES: usize = 64 << 10;

/// Up to 14 cards in one to three columns, the waste and the stock. The rest are up.
fn small_game(game: &'static Game, random: &mut SplitMix64) -> Position {
    let mut piles = Piles { foundations: vec![13; 8], ..Piles::default() };
    piles.columns = vec![Vec::new(); 1 + random.below(3)];
    // Taking from fewer foundations reaches lower ranks.
    let sources = Vec::from_iter((0..2 + random.below(12)).map(|_| random.below(8)));
    let mut cards = Vec::new();
    for _ in 0..8 + random.below(7) {
        let source = sources[random.below(sources.len())];
        if let Some(rank) = Rank::new(piles.foundations[source]) {
            piles.foundations[source] -= 1;
            cards.push(Card { suit: Suit::ALL[source / 2], rank });
        }
    }
    random.shuffle(&mut cards);
    for card in cards {
        match random.below(piles.columns.len() + 2) {
            0 => piles.stock.push(card),
            1 => piles.waste.push(card),
            column => piles.columns[column - 2].push(card),
        }
    }
    Position::from_piles(game, Redeals::NONE, &piles).unwrap()
}

/// A win, found by trying every legal move. It wanders.
fn plain_search(position: &Position, seen: &mut HashSet<Vec<Vec<Card>>>) -> Option<Vec<Move>> {
    let Piles { mut columns, stock, waste, .. } = position.to_piles();
    columns.extend([stock, waste]);
    if position.is_won() || !seen.insert(columns) {
        return position.is_won().then(Vec::new);
    }
    position.legal_moves().into_iter().find_map(|step| {
        let mut next = position.clone();
        next.play(step).unwrap();
        Some([vec![step], plain_search(&next, seen)?].concat())
    })
}

fn wins(position: &Position, line: &[Move]) -> bool {
    let mut position = position.clone();
    line.iter().all(|&step| position.play(step).is_ok()) && position.is_won()
}

fn start(position: &Position) -> (Layout, Board) {
    let (layout, mut board) = Layout::new(position);
    board.play_safe_cards(&layout, |_| ());
    (layout, board)
}

fn is_lost(layout: &Layout, jams: &mut Jams, start: impl State, mut spare: usize) -> bool {
    let mut walk = Walk::new(start);
    std::iter::repeat_with(|| walk.advance(layout, jams, &mut spare, &mut 0)).flatten().next()
        == Some(Ending::Lost)
}

fn pass(layout: &Layout, board: &Board, width: usize) -> Outcome {
    let (mut judge, mut jams) = (Judge::new(trained(layout.building), layout), Jams::new(layout, JAM_BYTES));
    let mut context = Context { layout, judge: &mut judge, jams: Some(&mut jams), searched: &mut 0 };
    let mut beam = Beam::new(&mut context, board, width, 0);
    std::iter::repeat_with(|| beam.advance(&mut context)).flatten().next().unwrap()
}

fn agrees_with_plain_search(game: &str) {
    const GAMES: usize = 3000;
    let mut random = SplitMix64::new(1);
    let (mut lost, mut lost_when_eased, mut jammed, mut moves_saved) = (0, 0, 0, 0);
    for _ in 0..GAMES {
        let position = small_game(Game::find(game).unwrap(), &mut random);
        let (win, piles) = (plain_search(&position, &mut HashSet::new()), position.to_piles());
        let (layout, board) = start(&position);
        let jams = &mut Jams::new(&layout, JAM_BYTES);
        lost += usize::from(win.is_none());

        assert_eq!(is_lost(&layout, jams, board, usize::MAX), win.is_none(), "{piles:?}");
        jammed += usize::from(jams.is_jammed(&layout, &board.piles(), &mut 0));
        for easing in [Easing::WholeRuns, Easing::SingleCards] {
            let is_lost = is_lost(&layout, jams, Pool::new(&layout, &board, easing), usize::MAX);
            assert!(!is_lost || win.is_none(), "{easing:?} {piles:?}");
            lost_when_eased += usize::from(is_lost);
        }
        assert!(pass(&layout, &board, 2) != Outcome::Exhausted || win.is_none(), "{piles:?}");
        assert_eq!(pass(&layout, &board, 512) == Outcome::Exhausted, win.is_none(), "{piles:?}");
        match solve(&position, u64::MAX, DEFAULT_MEMORY_BYTES) {
            Verdict::Winnable(line) => assert!(wins(&position, &line), "{piles:?}"),
            verdict => assert!(verdict == Verdict::Unwinnable && win.is_none(), "{piles:?}"),
        }
        if let Some(line) = win {
            let shorter = shorten(&position, &line);
            assert!(wins(&position, &shorter), "{piles:?}");
            moves_saved += line.len().checked_sub(shorter.len()).unwrap();
        }
    }
    assert!((GAMES / 5..GAMES * 4 / 5).contains(&lost), "{lost} games are lost");
    assert!(lost_when_eased > lost, "the easier games prove {lost_when_eased} losses");
    assert!(jammed > lost / 10, "{jammed} games are jammed");
    assert!(moves_saved > GAMES / 10, "shortening saves {moves_saved} moves");
}

#[test]
fn small_games_in_alternating_colours_are_decided_rightly() {
    agrees_with_plain_search("maria");
}

#[test]
fn small_games_in_suit_are_decided_rightly() {
    agrees_with_plain_search("forty-thieves");
}

/// A jam takes little time to look for, so it meets many more wins than the walks do.
#[test]
fn no_position_of_a_winning_line_is_jammed() {
    let mut limited = 0;
    for (game, seed) in ["forty-thieves", "maria"].into_iter().cycle().zip(1..=40) {
        let mut position = Deal::from_seed(Game::find(game).unwrap(), seed).start();
        let Verdict::Winnable(line) = solve(&position, 20_000, DEFAULT_MEMORY_BYTES) else { continue };
        for (at, &step) in line.iter().enumerate() {
            let (layout, board) = Layout::new(&position);
            let draws = line[at..].iter().take_while(|&&step| step == Move::Draw).count();
            let draws_left = Jams::new(&layout, JAM_BYTES).draws_left(&layout, &board.piles(), &mut 0);
            assert!(draws_left >= Some(draws), "{game} {seed} at {at}");
            limited += usize::from(draws_left < Some(position.stock().len()));
            position.play(step).unwrap();
        }
    }
    assert!(limited > 100, "a jam limits the draws of only {limited} positions");
}

/// Small games have few low cards and few columns, so the proofs meet full tables here.
#[test]
fn no_position_of_a_winning_line_is_proved_lost() {
    let mut lines = 0;
    for (game, seed) in ["maria", "forty-thieves", "limited"].into_iter().cycle().zip(1..=18) {
        let mut position = Deal::from_seed(Game::find(game).unwrap(), seed).start();
        let Verdict::Winnable(line) = solve(&position, 100_000, DEFAULT_MEMORY_BYTES) else { continue };
        lines += 1;
        for step in line {
            position.play(step).unwrap();
            let (layout, board) = start(&position);
            let jams = &mut Jams::new(&layout, 8 * JAM_BYTES);
            assert!(!is_lost(&layout, jams, board, 80_000), "{game} {seed}");
            for easing in [Easing::WholeRuns, Easing::SingleCards] {
                assert!(!is_lost(&layout, jams, Pool::new(&layout, &board, easing), 80_000), "{game} {seed}");
            }
        }
    }
    assert!(lines >= 8);
}
