//! The compact spelling of moves.

mod common;

use proptest::prelude::*;
use solitaire_core::{Deal, GAMES, Game, History, Link, LinkError, MAX_LINK_MOVES, Move, Redeals};

/// These links are in people's messages, so the vectors never change.
#[test]
fn the_spelling_is_frozen() {
    for case in common::vectors("short-links") {
        let [plain, short] = ["link", "short"].map(|field| case[field].as_str().unwrap());
        let link: Link = plain.parse().unwrap();
        assert_eq!(link.to_short().as_deref(), Some(short));
        assert_eq!(short.to_uppercase().parse(), Ok(link));
    }
}

#[test]
fn five_hundred_moves_take_under_nine_hundred_characters() {
    let address = "https://someone.example.org/games/maria-and-robie/#";
    let mut games_measured = 0;
    for game in GAMES {
        // The longest name that a deal can have.
        let deal = Deal::from_cards(game, Deal::from_seed(game, 1).cards()).unwrap();
        let deal = deal.clone().with_redeals(Redeals::Unlimited).unwrap_or(deal);
        for seed in 0..20 {
            let link = common::played_at_random(deal.clone(), 500, seed);
            assert!(address.len() + link.to_short().unwrap().len() < 900, "{link}");
            games_measured += usize::from(link.moves().len() == 500);
        }
    }
    assert!(games_measured >= 20, "{games_measured}");
}

#[test]
fn a_cut_or_changed_link_is_refused() {
    let short = common::played_at_random(Deal::from_seed(Game::maria(), 42), 40, 1).to_short().unwrap();
    let code_start = short.find('z').unwrap();
    let mut damaged = vec![short.replace("seed=42", "seed=43"), short.replace("maria", "streets")];
    for at in code_start + 1..short.len() {
        let (head, tail) = short.split_at(at);
        damaged.extend(["", "…", " try it", "\nlazy days"].map(|after| format!("{head}{after}")));
        damaged.push(format!("{head}{}", &tail[1..]));
        damaged.extend(('0'..='9').chain('a'..='z').map(|other| format!("{head}{other}{}", &tail[1..])));
    }
    for text in damaged.into_iter().filter(|text| *text != short) {
        assert_eq!(text.parse::<Link>(), Err(LinkError::DamagedMoves), "{text}");
    }
}

#[test]
fn no_link_is_offered_that_could_not_be_opened() {
    let longest =
        format!("game=robie-two-deck&seed=1&moves=d.w-t1{}", ".t1-t2.t2-t1".repeat(MAX_LINK_MOVES / 2 - 1));
    let link: Link = longest.parse().unwrap();
    assert_eq!(link.to_short().unwrap().parse().as_ref(), Ok(&link));
    let mut history = History::from_link(&link);
    history.play(&[Move::Draw]).unwrap();
    assert_eq!(history.link().to_short(), None);
}

proptest! {
    #![proptest_config(common::seeded(96))]

    #[test]
    fn the_plain_reader_agrees_wherever_it_accepts(link in common::links(40), at: prop::sample::Index, slip in "[-+&=.#z0-9dS ]{0,2}") {
        for mut text in [link.to_string(), link.to_short().unwrap()] {
            prop_assert_eq!(Link::from_plain(&text), Some(link.clone()));
            let at = at.index(text.len());
            text.replace_range(at..=at, &slip);
            if let Some(plain) = Link::from_plain(&text) {
                prop_assert_eq!(text.parse(), Ok(plain), "{}", text);
            }
        }
    }

    #[test]
    fn every_start_of_a_game_reads_back(link in common::links(300), count in 0..320_usize) {
        let start = link.after(count);
        prop_assert_eq!(start.moves(), &link.moves()[..count.min(link.moves().len())]);
        prop_assert_eq!(start.to_short().unwrap().parse(), Ok(start));
    }
}
