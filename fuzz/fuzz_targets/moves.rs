//! Any text is refused, or is a move that reads back as itself and is played exactly when it is legal.

#![no_main]

use libfuzzer_sys::fuzz_target;
use solitaire_core::{Deal, GAMES, Move, Pile};

fuzz_target!(|text: &str| {
    let mut positions: Vec<_> = GAMES.iter().map(|game| Deal::from_seed(game, 1).start()).collect();
    for word in text.split('.') {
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
        for position in &mut positions {
            let is_legal = position.legal_moves().contains(&step);
            match position.play(step) {
                Ok(_) => assert!(is_legal),
                Err(refusal) => assert!(!is_legal && !refusal.to_string().is_empty()),
            }
        }
    }
});
