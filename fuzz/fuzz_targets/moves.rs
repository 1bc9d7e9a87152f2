//! Any text is refused, or is a move that reads back as itself and is played exactly when it is legal.

#![no_main]

use libfuzzer_sys::fuzz_target;
use solitaire_core::{Deal, GAMES, Move, Pile};

fuzz_target!(|text: &str| {
    let mut position = Deal::from_seed(&GAMES[text.len() % GAMES.len()], 1).start();
    // Listing the legal moves is slow beside parsing, so many short inputs beat a few long ones.
    for word in text.split('.').take(8) {
        if let Ok(pile) = word.parse::<Pile>() {
            assert_eq!(pile.to_string().parse(), Ok(pile));
        }
        let step = match word.parse::<Move>() {
            Ok(step) => step,
            Err(error) => {
                assert!(!error.to_string().is_empty());
                continue;
            }
        };
        assert_eq!(step.to_string().parse(), Ok(step));
        let is_legal = position.legal_moves().contains(&step);
        match position.play(step) {
            Ok(_) => assert!(is_legal),
            Err(refusal) => assert!(!is_legal && !refusal.to_string().is_empty()),
        }
    }
});
