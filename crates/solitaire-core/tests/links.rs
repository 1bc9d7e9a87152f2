//! Links as people paste and mistype them.

mod common;

use solitaire_core::{Game, Link, LinkError, MAX_LINK_BYTES, Opening, Redeals};

fn open(text: &str) -> Link {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn refusal(text: &str) -> String {
    text.parse::<Link>().expect_err(text).to_string()
}

#[test]
fn the_vectors_open_or_name_their_cause() {
    let mut causes = [
        "unknown game “mariah”: the games are maria, robie, forty-thieves, streets, limited, robie-two-deck",
        "“-1” is not a whole number",
        "too large",
        "“12a4” is not a whole number",
        "“1.5” is not a whole number",
        "seed is empty",
        "two different values for seed",
        "both a seed and cards",
        "Maria has no redeals",
        "from 0 to 12",
        "52 cards, not 51: the 10 of hearts (TH) is missing",
        "the 9 of spades (9S) is there twice",
        "move 2 (“w-t10”) is illegal: there is no column 10",
        "move 1 (“w-f”) is illegal: the waste is empty",
        "move 3 (“t2-”) is cut short",
        "cards never leave a foundation",
        "move 69 (“d”) is illegal: the stock is empty",
        "move 53 (“r”) is illegal: there are no redeals",
        "unknown game “<img src=x onerror=alert(1)>”",
    ]
    .into_iter();
    for case in common::vectors("links") {
        let text = case["link"].as_str().unwrap();
        if let Some(same) = case["same_as"].as_str() {
            assert_eq!(open(text).position(), open(same).position(), "{text}");
        } else {
            let cause = causes.next().unwrap();
            assert!(refusal(text).contains(cause), "{} lacks {cause}", refusal(text));
        }
    }
    assert_eq!(causes.next(), None);
}

#[test]
fn mangled_links_open() {
    for text in [
        "\"game=maria&seed=1234&moves=d.d\"",
        "<https://example.org/#game=maria&seed=1234&moves=d.d>",
        "“game=maria&seed=1234&moves=d.d”!",
        "[this one](https://example.org/#game=maria&seed=1234&moves=d.d).",
        "Look: https://example.org/#moves=d.d&seed=1234 took me 2 hours!",
        "https://example.org/#seed=1234&moves=d.d 😀",
        "Try game=maria&seed=1234&moves=d.d",
        "https://example.org/%23game%3Dmaria%26seed%3D1234%26moves%3Dd.d",
        "game%253Dmaria%2526seed%253D1234%2526moves%253Dd%2520d",
        "https://example.com/url?q=https%3A%2F%2Fexample.org%2F%23seed%3D1234%26moves%3Dd.d&sa=D",
        "game=maria&amp;amp;seed=1234&#38;moves=d+d",
        "\u{feff}game = maria & se\u{200b}ed = 12\u{ad}34\u{a0}& moves = d . d\r\n",
        "\u{202a}seed=1 234&moves=d,d\u{202c}",
        "ｓｅｅｄ＝１２３４＆ｍｏｖｅｓ＝ｄ．ｄ",
        "https://example.org/?seed=1234&moves=d.d#top",
        "https://example.org/?seed=9#seed=1234&moves=d.d?utm_source=chat",
        "seed=1234&seed=01234&moves=d.d.",
        "**seed=1234&moves=d.d**",
    ] {
        assert_eq!(open(text).to_string(), "game=maria&seed=1234&moves=d.d", "{text}");
    }
}

#[test]
fn spaces_and_dashes_inside_moves_are_forgiven() {
    assert_eq!(open("seed=1&moves=t 2 – f t5-\nf d").to_string(), "game=maria&seed=1&moves=t2-f.t5-f.d");
}

#[test]
fn a_game_alone_leaves_the_deal_open() {
    assert_eq!("#game=robie&redeals=5".parse(), Ok(Opening::Game(Game::robie(), Some(Redeals::Limited(5)))));
    assert_eq!("Maria".parse(), Ok(Opening::Game(Game::maria(), None)));
    assert_eq!("game=robie".parse::<Link>(), Err(LinkError::NoDeal));
    assert_eq!("game=maria&moves=d".parse::<Opening>(), Err(LinkError::NoDeal));
}

#[test]
fn doubtful_text_is_refused_rather_than_guessed() {
    for text in ["seed=1,5", "seed=1.234", "seed=1e3", "seed=0x10", "seed=12…", "12a4"] {
        assert!(refusal(text).contains("not a whole number"), "{text}");
    }
    for text in ["", "hello", "https://example.org/42", "192.168.0.1/play/", "utm_seed=4"] {
        assert_eq!(text.parse::<Link>(), Err(LinkError::NotALink), "{text}");
    }
}

#[test]
fn a_link_cut_short_keeps_its_good_part() {
    for text in [
        "seed=1&moves=d.d.t2-",
        "seed=1&moves=d.d.t",
        "seed=1&moves=d.d.w-…",
        "http://a/#seed=1&moves=d.d. t2-",
    ] {
        let Err(LinkError::BadMove { good_part, .. }) = text.parse::<Link>() else { panic!("{text}") };
        assert_eq!(good_part.to_string(), "game=maria&seed=1&moves=d.d");
        assert!(refusal(text).ends_with("is cut short"));
    }
}

#[test]
fn the_limits_hold() {
    assert_eq!(" ".repeat(MAX_LINK_BYTES + 1).parse::<Link>(), Err(LinkError::TooLong));
    assert_eq!(format!("seed=1&moves={}", "d.".repeat(50_001)).parse::<Link>(), Err(LinkError::TooManyMoves));
    let longest = format!("game=robie-two-deck&seed=1&moves=d.w-t1{}", ".t1-t2.t2-t1".repeat(24_999));
    assert_eq!(open(&longest).moves().len(), 50_000);
}

#[test]
fn messages_quote_little_and_no_control_characters() {
    let message = refusal(&format!("game=%1b[31m{}&seed=1", "x".repeat(9000)));
    assert!(message.len() < 200 && !message.contains('\u{1b}'), "{message}");
}
