//! Any text is refused with a short message, or is a link that prints and reads back as itself.

#![no_main]

use libfuzzer_sys::fuzz_target;
use solitaire_core::{Link, LinkError, Opening, link_field};

fuzz_target!(|text: &str| {
    link_field(text, "lang");
    if let Some(link) = Link::from_plain(text) {
        assert_eq!(text.parse(), Ok(link), "the two readers must agree");
    }
    match text.parse() {
        Ok(Opening::Link(link)) => check(&link),
        Ok(Opening::Game(..)) => assert_eq!(text.parse::<Link>(), Err(LinkError::NoDeal)),
        Err(error) => {
            let message = error.to_string();
            assert!((1..400).contains(&message.chars().count()), "a message must fit on a screen: {message}");
            assert!(!message.contains(char::is_control), "a message goes to terminals: {message:?}");
            if let LinkError::BadMove { good_part, .. } = error {
                check(&good_part);
            }
        }
    }
});

fn check(link: &Link) {
    assert_eq!(link.to_string().parse().as_ref(), Ok(link));
    assert_eq!(link.to_short().expect("a link that was read can be shared").parse().as_ref(), Ok(link));
    let mut replay = link.deal().start();
    for &step in link.moves() {
        replay.play(step).expect("a link's moves are legal");
    }
    assert_eq!(&replay, link.position());
}
