//! Any save is refused, or is a game that saves as itself and undoes back to its deal.
//!
//! The input is a deal's link, a cursor and the actions, each on a line.

#![no_main]

use libfuzzer_sys::fuzz_target;
use solitaire_core::{Deal, History, Link};

fuzz_target!(|text: &str| {
    let Some((deal, cursor, actions)) = read(text) else { return };
    match History::restore(deal, actions, cursor) {
        Ok(history) => check(history, cursor),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});

fn read(text: &str) -> Option<(Deal, usize, &str)> {
    let mut lines = text.splitn(3, '\n');
    let link: Link = lines.next()?.parse().ok()?;
    Some((link.deal().clone(), lines.next()?.parse().ok()?, lines.next()?))
}

fn check(mut history: History, cursor: usize) {
    assert_eq!(history.cursor(), cursor);
    let restored = History::restore(history.deal().clone(), &history.write_actions(), cursor);
    assert_eq!(restored.as_ref(), Ok(&history));
    for stop in [cursor, usize::MAX, 0] {
        history.seek(stop);
        let replay: Link = history.link().to_string().parse().expect("a history's link opens");
        assert_eq!(replay.position(), history.position());
    }
}
