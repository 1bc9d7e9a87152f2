//! What holds in every position of every game.

mod common;

use common::deals;
use proptest::prelude::*;
use solitaire_core::{
    Building, Card, Deal, DealtCard, History, Link, Move, Origin, Position, Redeals, Target, assist,
};

fn choices() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..1000usize, 0..250)
}

fn play_any(history: &mut History, choice: usize) {
    let legal = history.position().legal_moves();
    if let Some(&step) = legal.get(choice % legal.len().max(1)) {
        let moves = assist::with_follow_up(history.position(), vec![step], choice > 500).unwrap();
        history.play(&moves).unwrap();
    }
}

fn for_each_position(deal: Deal, choices: Vec<usize>, check: impl Fn(&Position)) {
    let mut history = History::new(deal);
    for choice in choices {
        play_any(&mut history, choice);
        check(history.position());
    }
}

/// The rules as `docs/players/rules.md` words them, sharing no check with the crate.
fn rules_allow(position: &Position, step: Move) -> bool {
    let top = |pile: &[DealtCard]| pile.last().map(|card| card.face);
    let red = |card: Card| "DH".contains(card.suit.letter());
    let (from, to) = match step {
        Move::Draw => return !position.stock().is_empty(),
        Move::Redeal => {
            let turnable = position.stock().is_empty() && !position.waste().is_empty();
            return turnable && position.redeals_left() != Redeals::NONE;
        }
        Move::Play(from, to) => (from, to),
    };
    let Some(card) = top(position.cards(from.into())) else { return false };
    let Target::Column(column) = to else {
        let is_below = |base: Card| base.suit == card.suit && base.rank.number() + 1 == card.rank.number();
        return card.rank.number() == 1
            || position.foundations().iter().filter_map(|pile| top(pile)).any(is_below);
    };
    let suits = |base: Card| match position.game().building {
        Building::InSuit => base.suit == card.suit,
        Building::AlternatingColours => red(base) != red(card),
    };
    let takes = |base: Card| suits(base) && base.rank.number() == card.rank.number() + 1;
    position.columns().get(column).is_some_and(|pile| top(pile).is_none_or(takes))
}

proptest! {
    #![proptest_config(common::seeded(96))]

    #[test]
    fn no_card_is_lost_or_doubled(deal in deals(), choices in choices()) {
        let dealt: Vec<_> = (0..).zip(deal.cards()).collect();
        for_each_position(deal, choices, |position| {
            let cards = position.piles().flat_map(|pile| position.cards(pile));
            let mut cards: Vec<_> = cards.map(|card| (card.id, card.face)).collect();
            cards.sort();
            assert_eq!(cards, dealt);
        });
    }

    #[test]
    fn a_move_is_listed_and_accepted_exactly_when_the_rules_allow_it(deal in deals(), choices in choices()) {
        let mut conceivable = vec![Move::Draw, Move::Redeal];
        for from in (0..13).map(Origin::Column).chain([Origin::Waste]) {
            let targets = (0..13).map(Target::Column).chain([Target::Foundation]);
            conceivable.extend(targets.map(|to| Move::Play(from, to)));
        }
        for_each_position(deal, choices, |position| {
            let legal = position.legal_moves();
            let mut next = position.clone();
            for &step in &conceivable {
                assert_eq!(legal.contains(&step), rules_allow(position, step), "{step}");
                assert_eq!(next.play(step).is_ok(), legal.contains(&step), "{step}");
                assert_eq!(next != *position, legal.contains(&step), "{step}");
                if legal.contains(&step) {
                    next = position.clone();
                }
            }
        });
    }

    #[test]
    fn play_undo_and_redo_equal_a_fresh_replay(deal in deals(), choices in choices()) {
        let mut history = History::new(deal.clone());
        for choice in choices {
            match choice % 11 {
                0 | 1 => drop(history.undo()),
                2 => drop(history.redo()),
                _ => play_any(&mut history, choice),
            }
            let mut fresh = deal.start();
            prop_assert!(history.moves().all(|step| fresh.play(step).is_ok()));
            prop_assert_eq!(&fresh, history.position());
        }
        prop_assert_eq!(History::restore(deal, &history.write_actions(), history.cursor()), Ok(history));
    }

    #[test]
    fn links_round_trip(deal in deals(), choices in choices()) {
        let mut history = History::new(deal);
        choices.into_iter().for_each(|choice| play_any(&mut history, choice));
        prop_assert_eq!(history.link().to_string().parse::<Link>(), Ok(history.link()));
    }
}
