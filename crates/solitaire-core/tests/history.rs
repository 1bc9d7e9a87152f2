//! Actions, undo, and saved games.

use solitaire_core::{Deal, Game, History, Move};

fn deal() -> Deal {
    Deal::from_seed(Game::maria(), 1)
}

#[test]
fn a_refused_action_changes_nothing_and_keeps_the_redo_tail() {
    let mut history = History::restore(deal(), "t2-f.t5-f d", 1).unwrap();
    let before = history.clone();
    assert!(history.play(&[Move::Draw, Move::Redeal]).is_err());
    assert_eq!(history, before);
}

#[test]
fn a_new_action_replaces_the_redo_tail() {
    let mut history = History::restore(deal(), "t2-f.t5-f d d", 1).unwrap();
    history.play(&["t6-t7".parse().unwrap()]).unwrap();
    assert_eq!(history.write_actions(), "t2-f.t5-f t6-t7");
    assert_eq!(history.redo(), None);
}

#[test]
fn a_damaged_save_names_its_fault() {
    let fault = |actions, cursor| History::restore(deal(), actions, cursor).unwrap_err().to_string();
    assert_eq!(fault("d t2-", 0), "saved action 2 cannot be read: it is cut short");
    assert_eq!(fault("w-f", 0), "saved action 1 is illegal: the waste is empty");
    assert_eq!(fault("d", 2), "the saved cursor is past the last action");
}

#[test]
fn one_undo_takes_a_restart_back_even_after_new_moves() {
    let mut history = History::restore(deal(), "t2-f.t5-f d", 2).unwrap();
    let before = history.link();
    history.restart();
    assert_eq!(history.position(), &deal().start());
    history.play(&[Move::Draw]).unwrap();
    assert_eq!(history.link().to_string(), "game=maria&seed=1&moves=d");
    assert_eq!((history.restarts(), history.current_try()), (1, 3..=4));
    history.seek(2);
    assert_eq!(history.link(), before);
    assert_eq!((history.restarts(), history.current_try()), (0, 0..=2));
    assert_eq!(history.write_actions(), "t2-f.t5-f d restart d");
    assert_eq!(History::restore(deal(), &history.write_actions(), 2), Ok(history));
}

#[test]
fn one_undo_takes_a_jump_back_and_the_line_that_it_left_is_kept() {
    let moves = |text: &str| text.split('.').map(|step| step.parse().unwrap()).collect::<Vec<Move>>();
    let mut history = History::restore(deal(), "t2-f.t5-f d", 2).unwrap();
    let before = history.link();
    history.jump(&moves("t2-f.d.w-f")).unwrap();
    history.jump(&moves("t2-f.d.w-f")).unwrap();
    assert_eq!(history.link(), "seed=1&moves=t2-f.d.w-f".parse().unwrap());
    history.jump(&[]).unwrap();
    history.jump(&moves("d.d")).unwrap();
    assert_eq!(history.write_actions(), "t2-f.t5-f d back2.d.w-f back3 d.d");
    assert_eq!(history.line_ends().collect::<Vec<_>>(), [2, 3, 5]);
    assert_eq!((history.restarts(), history.current_try()), (0, 0..=5));

    let whole = history.clone();
    assert!(history.jump(&moves("t2-f.w-f")).is_err());
    assert_eq!(history, whole);
    assert_eq!(History::restore(deal(), &history.write_actions(), 5), Ok(whole));
    history.seek(2);
    assert_eq!(history.link(), before);
}

#[test]
fn a_saved_jump_that_goes_nowhere_or_too_far_is_refused() {
    for actions in ["d back2", "d back0.d", "d back", "d restart back1", "d back1."] {
        assert!(History::restore(deal(), actions, 0).is_err(), "{actions}");
    }
}
