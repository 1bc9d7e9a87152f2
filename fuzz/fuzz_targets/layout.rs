//! Any text is refused with a short message, or is a deal that is written and read back as itself.

#![no_main]

use libfuzzer_sys::fuzz_target;
use solitaire_core::{GAMES, LayoutFormat, LayoutGame, read_layout, write_layout};

fuzz_target!(|text: &str| {
    let game = &GAMES[text.len() % GAMES.len()];
    for wanted in [LayoutGame::Likely(game), LayoutGame::Exactly(game)] {
        match read_layout(text, wanted) {
            Ok(deal) => {
                let [text, json] = [LayoutFormat::Text, LayoutFormat::Solvitaire]
                    .map(|format| write_layout(&deal.start(), format));
                assert_eq!(read_layout(&text, LayoutGame::Any).map(|deal| deal.start()), Ok(deal.start()));
                assert_eq!(
                    read_layout(&json, LayoutGame::Exactly(deal.game())).map(|deal| deal.cards()),
                    Ok(deal.cards())
                );
            }
            Err(error) => {
                let message = error.to_string();
                assert!(
                    (1..700).contains(&message.chars().count()),
                    "a message must fit on a screen: {message}"
                );
                assert!(!message.contains(char::is_control), "a message goes to terminals: {message:?}");
            }
        }
    }
});
