//! Layouts as people and programs write them.

mod common;

use proptest::prelude::*;
use solitaire_core::LayoutGame::{Any, Exactly, Likely};
use solitaire_core::{
    Game, LayoutError, LayoutFormat, Link, LinkError, Opening, Position, Redeals, is_layout, read_layout,
    write_layout,
};

const FORMATS: [LayoutFormat; 2] = [LayoutFormat::Text, LayoutFormat::Solvitaire];

fn position(link: &str) -> Position {
    link.parse::<Link>().unwrap().position().clone()
}

fn game(id: &str) -> &'static Game {
    Game::find(id).unwrap()
}

fn refusal(layout: &str) -> String {
    read_layout(layout, Any).expect_err(layout).to_string()
}

/// A deal's columns and its stock's cards, as text.
fn parts(link: &str) -> (Vec<String>, Vec<String>) {
    let piles = position(link).to_piles();
    let words = |cards: &Vec<_>| cards.iter().map(ToString::to_string).collect::<Vec<_>>();
    (piles.columns.iter().map(|column| words(column).join(" ")).collect(), words(&piles.stock))
}

fn wrapped(cards: &[String], width: usize) -> String {
    cards.chunks(width).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_vectors_open_or_name_their_cause() {
    let mut causes = [
        "the 8 of diamonds (8D) is there 3 times, on lines 1, 2, 3; the 9 of diamonds (9D) is missing",
        "the stock is missing",
        "8 columns, where Maria has 9",
    ]
    .into_iter();
    for case in common::vectors("layouts") {
        let (layout, game) = (case["text"].as_str().unwrap(), game(case["game"].as_str().unwrap()));
        let found = [Exactly(game), Likely(game)].map(|game| read_layout(layout, game));
        match case["same_as"].as_str() {
            Some(link) => {
                found.iter().for_each(|deal| assert_eq!(deal.as_ref().unwrap().start(), position(link)))
            }
            None => {
                let cause = causes.next().unwrap();
                for message in found.map(|found| found.unwrap_err().to_string()) {
                    assert!(message.contains(cause), "{message} lacks {cause}");
                }
            }
        }
    }
    assert_eq!(causes.next(), None);
}

#[test]
fn other_spellings_give_the_same_deal() {
    let (rows, cards) = parts("seed=42");
    let (columns, stock) = (rows.join("\n"), cards.join(" "));
    let plain = format!("{columns}\nStock: {stock}\n");
    let labelled = |label: fn(usize) -> String| {
        let mut rows: Vec<_> = (1..).zip(&rows).map(|(number, row)| label(number) + row).collect();
        rows.push(format!("Stock: {stock}"));
        rows
    };
    let json = write_layout(&position("seed=42"), LayoutFormat::Solvitaire);
    let mut layouts = vec![
        plain.to_lowercase(),
        plain.replace('\n', "\r"),
        plain.replace('\n', "\u{b}"),
        format!("Redeals: none\nTime: 5s\n{plain}Stuck: 3C 4H?\nI wish it had 2 redeals"),
        format!("Stock:\n{}\n\n{columns}", wrapped(&cards, 4)),
        format!("Stock: {}\n\n{columns}", wrapped(&cards, 4)),
        plain.replace('\n', "  \r\n\r\n"),
        plain.replace('\n', "\n> "),
        plain.replace(' ', "\t"),
        plain.replace(' ', "\u{a0}"),
        plain.replace(' ', ""),
        plain.replace(' ', " - "),
        plain.replace(' ', "\";\"").replace('\n', "\";;\n\""),
        plain.replace(' ', " | ").replace('\n', " |\n| ").replace('T', "10"),
        plain.replace('H', " ♥\u{fe0f}").replace('D', "♢"),
        plain.replace("Stock: ", "STOCK,"),
        plain.replace("Stock: ", "**Talon** (68 cards, next first):\n\n"),
        format!(
            "\u{feff}As dealt on 25/12 at 10:32\nCard 1,Card 2,Card 3,Card 4\n```\n{plain}```\nIs the 9H any use?"
        ),
        format!("Foundations: H-0 C-0 D-0 S-0\nWaste: --\nTableau:\n{plain}"),
        format!("Stock:\n{}\n\nColumns\n{columns}", wrapped(&cards, 10)),
        labelled(|number| format!("{number}. ")).join("\n"),
        labelled(|number| format!("{},", number - 1)).join("\n"),
        labelled(|number| format!("Column {number}: ")).join("\n"),
        labelled(|number| format!("Spalte {number}: ")).join("\n"),
        labelled(|_| ": ".into()).join("\n"),
        labelled(|number| format!("t{number}   ")).into_iter().rev().collect::<Vec<_>>().join("\n"),
        json.replace(['\n', ' '], "").replace("tableaupiles", "Tableau Piles"),
        json.to_lowercase().replace('\n', "\r\n"),
        json.replace("[\"", "[“").replace("\"]", "”]"),
        json.replace("H\"", "\\u2665\"").replace("\"stock", "\"waste\": [], \"seed\": 7, \"stock"),
        format!("\u{feff}Here it is:\n```json\n{json}```\nThanks"),
    ];
    for width in [1, 4, 13, 16, 25] {
        layouts.push(format!("{columns}\nStock: {}", wrapped(&cards, width)));
    }
    for width in [1, 10, 13, 25] {
        layouts.push(format!("Stock: {}\n{columns}", wrapped(&cards, width)));
    }
    for layout in layouts {
        assert_eq!(read_layout(&layout, Any).map(|deal| deal.start()), Ok(position("seed=42")), "{layout}");
        assert!(is_layout(&layout), "{layout}");
    }
}

#[test]
fn redeals_are_read_or_refused_however_they_are_written() {
    let stock = parts("game=robie&seed=7").1.join(" ");
    let redeals =
        |title: &str| read_layout(&format!("{title}\nStock: {stock}"), Any).map(|deal| deal.redeals());
    for title in [
        "5 redeals",
        "Robie, 5 redeals",
        "Redeal: 5",
        "Redeals allowed: 5",
        "Re-deals: 5",
        "Redeals = 5",
        "Redeals,5,,,",
        "Redeals: 5 (house rule)",
        "Robie 7, redeals: 5",
        "https://example.org/#game=robie&seed=7&redeals=5",
    ] {
        assert_eq!(redeals(title), Ok(Redeals::Limited(5)), "{title}");
    }
    for title in ["Robie", "Redeals: none", "Robie with no redeals"] {
        assert_eq!(redeals(title), Ok(Redeals::NONE), "{title}");
    }
    for title in ["five redeals", "6 passes", "5 redonnes", "Redeals:", "5 redeals or 6 redeals"] {
        assert!(matches!(redeals(title), Err(LayoutError::UnclearRedeals(1))), "{title}");
    }
}

#[test]
fn a_fault_names_its_line_and_its_card() {
    let [text, json] = FORMATS.map(|format| write_layout(&position("seed=42"), format));
    for (layout, cause) in [
        (text.replace("8D TS 2D", "8D 1S 2D"), "line 3: “1S” is not a card"),
        (text.replace("Stock: 9H", "Stock: 9X"), "line 11: “9X” is not a card"),
        (text.replace("8D TS 2D", "8D 2D"), "line 3 needs 4 cards, not 3; the 10 of spades (TS) is missing"),
        (
            text.replace("Stock: 9H", "Stock: 9H 9H"),
            "68 cards, not 69; the 9 of hearts (9H) is there 3 times, on line 11",
        ),
        (text.replace("Game: Maria", "Redeals: 2"), "line 1: Maria has no redeals"),
        (text.replace("Game: Maria", "Redeals: 13"), "line 1: redeals must be"),
        (text.replace("Game: Maria", "Redeals: lots"), "line 1: the number of redeals is unclear"),
        (text.replace(" 3C\n8D", "\n3C 8D"), "the pile on line 2 needs 4 cards, not 3"),
        (text.repeat(2), "columns, where"),
        (json.replace("\"8D\", \"10S\"", "\"8D\", \"1S\""), "line 4: “1S” is not a card"),
        (json.replace("\"8D\", \"10S\"", "\"8D\", 7"), "line 4: “7” is not a card"),
        (json.replace("\"8D\", \"10S\"", "\"8D\", \"9D\""), "(9D) is there 3 times, on lines 3, 4, 13"),
        (
            format!("Title\n{}", json.replace("\"8D\", \"10S\"", "\"8D\" \"10S\"")),
            "line 5: the JSON is broken",
        ),
        (json.replace("stock", "talent"), "the stock is missing"),
        ("hello".into(), "there are no cards"),
        (" ".repeat(600_000), "too long"),
    ] {
        assert!(refusal(&layout).contains(cause), "{} lacks {cause}", refusal(&layout));
    }
}

#[test]
fn games_of_one_shape_are_never_guessed_between() {
    let [streets, thieves] = ["streets", "forty-thieves"].map(game);
    let (columns, stock) = parts("game=streets&seed=5");
    let layout = format!("Stock: {}\n{}", stock.join(" "), columns.join("\n"));
    let game_of =
        |title: &str, wanted| read_layout(&format!("{title}\n{layout}"), wanted).map(|deal| deal.game());
    for wanted in [Any, Likely(Game::maria())] {
        assert_eq!(game_of("Maria's deal", wanted), Err(LayoutError::UnclearGame(vec![thieves, streets])));
    }
    assert_eq!(game_of("", Likely(streets)), Ok(streets));
    assert_eq!(game_of("My Forty Thieves deal", Likely(streets)), Ok(thieves));
    assert_eq!(game_of("Game: Forty Thieves", Exactly(streets)), Ok(streets));
    for other in [Game::maria(), game("robie-two-deck")] {
        assert!(game_of("", Exactly(other)).is_err());
    }

    let spaced = layout.replace('\n', "\n\n").replacen("\n\n", "\n", 1);
    assert_eq!(read_layout(&spaced, Any), Err(LayoutError::UnclearGame(vec![thieves, streets])));

    // The last four cards of this stock could be a tenth column.
    let (columns, stock) = parts("seed=42");
    let layout = format!("Stock: {}\n{}", wrapped(&stock, 16), columns.join("\n"));
    assert_eq!(
        read_layout(&layout, Likely(streets)),
        Err(LayoutError::UnclearGame(vec![Game::maria(), thieves, streets]))
    );
    assert_eq!(read_layout(&layout, Exactly(Game::maria())).unwrap().start(), position("seed=42"));
}

proptest! {
    #![proptest_config(common::seeded(96))]

    #[test]
    fn a_fresh_deal_reads_back(deal in common::deals()) {
        let [text, json] = FORMATS.map(|format| write_layout(&deal.start(), format));
        prop_assert_eq!(read_layout(&text, Any).map(|deal| deal.start()), Ok(deal.start()));
        for layout in [&text, &json, &format!("Deal 5\n{text}")] {
            prop_assert_eq!(layout.parse::<Opening>(), Err(LinkError::NotALink));
        }
        // The JSON has no place for the game or its redeals.
        prop_assert_eq!(read_layout(&json, Likely(deal.game())).map(|deal| deal.cards()), Ok(deal.cards()));
    }
}
