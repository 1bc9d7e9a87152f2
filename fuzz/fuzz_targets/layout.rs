//! Any text is refused with a short message and places inside it, or is a deal or a position that is
//! written and read back as itself.

#![no_main]

use libfuzzer_sys::fuzz_target;
use solitaire_core::{Deal, GAMES, LayoutFormat, LayoutGame, Link, read_layout, write_layout};

fn check_reads_back(deal: &Deal) {
    let start = deal.start();
    assert_eq!(deal.to_string().parse(), Ok(Link::from(deal.clone())));
    let text = write_layout(&start, LayoutFormat::Text);
    let again = read_layout(&text, LayoutGame::Any).expect("an export is read").start();
    assert_eq!(write_layout(&again, LayoutFormat::Text), text);
    if LayoutFormat::Solvitaire.check(&start).is_ok() {
        let json = write_layout(&start, LayoutFormat::Solvitaire);
        let again = read_layout(&json, LayoutGame::Exactly(deal.game()));
        assert_eq!(again.map(|deal| deal.start().to_piles()), Ok(start.to_piles()));
    }
}

fuzz_target!(|text: &str| {
    let game = &GAMES[text.len() % GAMES.len()];
    for wanted in [LayoutGame::Likely(game), LayoutGame::Exactly(game)] {
        match read_layout(text, wanted) {
            Ok(deal) => check_reads_back(&deal),
            Err(error) => {
                let message = error.to_string();
                assert!(
                    (1..700).contains(&message.chars().count()),
                    "a message must fit on a screen: {message}"
                );
                assert!(!message.contains(char::is_control), "a message goes to terminals: {message:?}");
                let faults = error.faults(text);
                assert!(faults.iter().all(|fault| text.get(fault.clone()).is_some()));
                assert!(faults.windows(2).all(|pair| pair[0].end <= pair[1].start));
            }
        }
    }
});
