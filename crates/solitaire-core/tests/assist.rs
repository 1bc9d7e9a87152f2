//! Runs, taps autoplay, and finding cards.

mod common;

use common::{cards, layout};
use solitaire_core::assist::{
    best_move, carry, finish, is_safe, kin, liftable_cards, still_in_stock, with_follow_up,
};
use solitaire_core::{Move, Origin, Pile, Position, Redeals, Refusal, Target, write_moves};

const FIRST: Origin = Origin::Column(0);

#[test]
fn a_run_moves_exactly_when_the_empty_columns_allow() {
    let run = ["QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H", "AS"];
    for (count, empty, base) in (1..=12).flat_map(|c| (0..5).flat_map(move |e| [(c, e, "KS"), (c, e, "")])) {
        let source = format!("2C {}", run[..count].join(" "));
        let mut columns = vec![source.as_str(), base];
        columns.extend(vec![""; empty]);
        let mut position = layout("maria", &columns, [0; 8]);
        let moves = carry(&position, FIRST, count, Target::Column(1));
        assert_eq!(moves.is_ok(), count <= 1 << empty, "{count} cards, {empty} empty");
        if let Ok(moves) = moves {
            assert!(count > empty + 1 || moves.len() == 2 * count - 1);
            assert!(moves.iter().all(|&step| position.play(step).is_ok()));
            let columns = position.to_piles().columns;
            assert_eq!(columns[0], cards("2C"));
            assert_eq!(columns[1], cards(&format!("{base} {}", run[..count].join(" "))));
        }
    }
}

#[test]
fn refusals_explain_themselves() {
    let position = layout("maria", &["2C 9S 8H 7S", "TH", "", "TC"], [0; 8]);
    let reason = |count, to| carry(&position, FIRST, count, to).unwrap_err().to_string();
    assert_eq!(
        reason(3, Target::Column(1)),
        "a run of 3 needs 2 empty columns to pass through, and you have 1"
    );
    assert_eq!(reason(3, Target::Column(3)), "the 10 of clubs takes a red 9, not the 9 of spades");
    assert_eq!(reason(4, Target::Column(2)), "the 2 of clubs is covered");
    assert_eq!(reason(1, Target::Foundation), "no foundation is ready for the 7 of spades");
}

#[test]
fn cards_that_fit_in_turn_go_up_together() {
    let up = |game, column, count| {
        let position = layout(game, &[column, ""], [0; 8]);
        carry(&position, FIRST, count, Target::Foundation).map(|moves| write_moves(&moves))
    };
    for game in ["maria", "forty-thieves"] {
        assert_eq!(up(game, "KD 3H 2H AH", 2).unwrap(), "t1-f.t1-f");
        assert_eq!(up(game, "KD 3H 2H AH", 3).unwrap(), "t1-f.t1-f.t1-f");
        assert_eq!(up(game, "KD 3H 2H AH", 4), Err(Refusal::Covered(cards("KD")[0])));
    }
    assert_eq!(up("maria", "2S AH", 2), Err(Refusal::NoFoundation(cards("2S")[0])));
}

#[test]
fn suited_cards_that_are_no_run_can_only_go_up() {
    let position = layout("maria", &["2H AH", "3S", "", "4H 3H"], [0; 8]);
    assert_eq!(liftable_cards(&position, FIRST), 2);
    assert_eq!(liftable_cards(&position, Origin::Column(3)), 1);
    for column in [1, 2] {
        assert_eq!(carry(&position, FIRST, 2, Target::Column(column)), Err(Refusal::Covered(cards("2H")[0])));
    }
    assert_eq!(write_moves(&best_move(&position, FIRST, 2).unwrap()), "t1-f.t1-f");
}

#[test]
fn kin_are_the_twin_and_every_card_to_go_on() {
    let position = layout("maria", &["3C 9D", "4H 4S 3C", "4D KS"], [2, 0, 0, 0, 0, 0, 0, 0]);
    let of = |column: usize| kin(&position, position.columns()[column][0].id).unwrap();
    assert_eq!(of(0).twin_pile, Some(Pile::Column(1)));
    assert_eq!(of(0).twin, Some(position.columns()[1][2]));
    assert_eq!(of(0).bases.iter().map(|card| card.face).collect::<Vec<_>>(), cards("2C 4H 4D"));
    assert_eq!((of(2).twin_pile, of(2).twin), (Some(Pile::Stock), None));
    assert_eq!(kin(&position, position.stock()[0].id), None);
}

#[test]
fn the_stock_is_listed_whole_whatever_its_order() {
    let position = layout("maria", &["3C 9D", "4H 4S 3C"], [2, 0, 0, 0, 0, 0, 0, 0]);
    let mut piles = position.to_piles();
    piles.stock.reverse();
    let reversed = Position::from_piles(position.game(), Redeals::NONE, &piles).unwrap();
    piles.stock.sort();
    assert_eq!(still_in_stock(&position), piles.stock);
    assert_eq!(still_in_stock(&reversed), piles.stock);
}

#[test]
fn a_tap_follows_the_documented_order() {
    let tap = |columns: &[&str]| {
        best_move(&layout("maria", columns, [1, 0, 0, 0, 0, 0, 0, 0]), FIRST, 1)
            .map(|moves| write_moves(&moves))
    };
    assert_eq!(tap(&["KD 2C", "3H", ""]).unwrap(), "t1-f");
    assert_eq!(tap(&["KD 5C", "", "2D 8H 7S 6H", "6D"]).unwrap(), "t1-t4");
    assert_eq!(tap(&["KD 5C", "", "2D 6D", "2D 7S 6H"]).unwrap(), "t1-t4");
    assert_eq!(tap(&["KD 5C", "", "2D 6D", "2D 6H"]).unwrap(), "t1-t3");
    assert_eq!(tap(&["KD 5C", "9D", "", ""]).unwrap(), "t1-t3");
    assert_eq!(tap(&["5C", ""]), Err(Refusal::NowhereToGo(cards("5C")[0])));
}

#[test]
fn a_card_is_safe_only_when_nothing_could_want_it() {
    let safe = |game, foundations| is_safe(&layout(game, &[], foundations), cards("5C")[0]);
    assert!(safe("maria", [4, 4, 4, 4, 4, 4, 0, 0]));
    assert!(!safe("maria", [4, 3, 4, 4, 4, 4, 4, 4]));
    assert!(!safe("maria", [4, 4, 4, 4, 4, 3, 4, 4]));
    assert!(safe("forty-thieves", [4, 4, 0, 0, 0, 0, 0, 0]));
}

#[test]
fn autoplay_leaves_unsafe_cards_alone() {
    let position = layout("maria", &["KD 2H AH"], [0; 8]);
    let follow = |autoplay| write_moves(&with_follow_up(&position, vec![Move::Draw], autoplay).unwrap());
    assert_eq!(follow(true), "d.w-f.t1-f");
    assert_eq!(follow(false), "d");
}

#[test]
fn the_finish_waits_until_only_playing_up_remains() {
    let foundations = [13, 13, 13, 13, 13, 13, 13, 11];
    assert_eq!(finish(&layout("maria", &["KS QS", ""], foundations)).map(|moves| moves.len()), Some(2));
    assert_eq!(finish(&layout("maria", &["QS KS", ""], foundations)), None);
    assert_eq!(finish(&layout("maria", &["QS", ""], foundations)), None);
}
