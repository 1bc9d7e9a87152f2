//! Agreement with answers from a separate implementation of the rules.

mod common;

use common::vectors;
use solitaire_core::{Card, Link, Status, assist};

fn joined(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_position_agrees() {
    let cases = vectors("positions");
    assert_eq!(cases.len(), 102);
    for case in cases {
        let link: Link = case["link"].as_str().unwrap().parse().unwrap();
        let (position, piles) = (link.position(), link.position().to_piles());
        let mut legal: Vec<_> = position.legal_moves().iter().map(ToString::to_string).collect();
        legal.sort();
        let mut expected = case.clone();
        expected["legal"].as_array_mut().unwrap().sort_by_key(ToString::to_string);
        let actual = serde_json::json!({
            "link": case["link"],
            "status": position.status().to_string(),
            "tableau": piles.columns.iter().map(|column| joined(column)).collect::<Vec<_>>(),
            "stock": joined(&piles.stock),
            "waste": joined(&piles.waste),
            "founded": position.founded(),
            "legal": legal,
        });
        assert_eq!(actual, expected);
    }
}

fn known_wins() -> Vec<Link> {
    let link = |case: &serde_json::Value| {
        Some(format!("{}&moves={}", case["link"].as_str()?, case["win"].as_str()?).parse().unwrap())
    };
    vectors("maria-200").iter().filter_map(link).collect()
}

#[test]
fn every_known_line_wins() {
    let wins = known_wins();
    assert_eq!(wins.len(), 171);
    assert!(wins.iter().all(|link| link.position().status() == Status::Won));
}

#[test]
fn a_line_can_be_followed_to_the_end_with_autoplay_on() {
    for win in known_wins().iter().take(10) {
        let mut position = win.deal().start();
        for _ in 0..win.moves().len() {
            if !position.is_won() {
                let rest = win.win_from(&position).expect("still on the line");
                for step in assist::with_follow_up(&position, vec![rest[0]], true).unwrap() {
                    position.play(step).unwrap();
                }
            }
        }
        assert!(position.is_won());
    }
}

#[test]
fn a_position_off_the_line_is_not_called_winnable() {
    let strayed: Link = format!("game=maria&seed=2&moves={}", ["d"; 68].join(".")).parse().unwrap();
    assert_eq!(known_wins()[0].win_from(strayed.position()), None);
}
