//! Games that start from a position: their layouts, their links, and a stock whose order is unknown.

mod common;

use proptest::prelude::*;
use solitaire_core::LayoutGame::{Any, Exactly};
use solitaire_core::{
    Card, Deal, Draft, ExportError, Game, History, LayoutFormat, Link, LinkError, Pile, Position, Redeals,
    Refusal, Slip, Suit, Turn, read_layout, write_layout,
};

fn sample(index: usize) -> String {
    common::vectors("midgame")[index]["text"].as_str().unwrap().into()
}

/// Forty Thieves, half played.
fn thieves() -> String {
    sample(2)
}

fn without_stock(layout: &str) -> String {
    layout.lines().filter(|line| !line.starts_with("Stock")).flat_map(|line| [line, "\n"]).collect()
}

fn unknown_thieves() -> Deal {
    read_layout(&without_stock(&thieves()), Any).unwrap()
}

fn unlabelled(layout: &str) -> String {
    write_layout(&read_layout(layout, Any).unwrap().start(), LayoutFormat::Text)
}

fn card(text: &str) -> Card {
    Card::from_text(text).unwrap()
}

fn came(text: &str) -> [Turn; 1] {
    [Turn::Came(card(text))]
}

fn waste_top(position: &Position) -> String {
    position.waste().last().unwrap().face.to_string()
}

#[test]
fn the_vectors_give_their_positions() {
    for case in common::vectors("midgame") {
        let text = |name: &str| case[name].as_str().unwrap();
        let link: Link = read_layout(text("text"), Any).unwrap().to_string().parse().unwrap();
        let (position, mut stock) = (link.position(), common::cards(text("stock")));
        let mut piles = position.to_piles();
        assert_eq!(position.is_stock_unknown(), case["stock_unknown"] == true);
        if position.is_stock_unknown() {
            stock.sort();
            piles.stock.sort();
        }
        let columns = case["tableau"].as_array().unwrap().iter();
        assert_eq!(
            piles.columns,
            Vec::from_iter(columns.map(|cards| common::cards(cards.as_str().unwrap())))
        );
        assert_eq!((piles.stock, piles.waste), (stock, common::cards(text("waste"))));
        assert_eq!((position.game().id, &position.founded().into()), (text("game"), &case["founded"]));
    }
}

#[test]
fn other_spellings_give_the_same_position() {
    for plain in [thieves(), without_stock(&thieves())] {
        let (deal, bare) = (read_layout(&plain, Any).unwrap(), unlabelled(&plain));
        let ranks = |ranks: [&str; 4]| {
            let pairs = ["A", "J", "Q", "K"].into_iter().zip(ranks);
            let pairs = pairs.flat_map(|pair| ["C", "D", "H", "S"].map(|suit| (pair, suit)));
            pairs.fold(plain.clone(), |text, ((ours, theirs), suit)| {
                text.replace(&format!(" {ours}{suit}"), &format!(" {theirs}{suit}"))
            })
        };
        let reversed: Vec<_> = plain.lines().rev().collect();
        for layout in [
            plain.to_lowercase(),
            plain.replace(": ", ",").replace(' ', ",").replace("Forty,", "Forty "),
            plain.replace(" 9S QC", "\n9S QC").replace(" JS AS", "\nJS AS"),
            plain.replace("2C 2C 2H AH", "AC 2C AC 2C AH 2H AH"),
            plain.replace("2C 2C 2H AH", "AH -- 2C 2H 2C --"),
            format!("My game\n---\n{plain}\n-- \nSent from my phone"),
            reversed.join("\n"),
            bare.replace('\n', "\r\n\r\n"),
            bare.replace('\n', "\n> "),
            bare.replace("\n4D AS", "\n\n4D AS"),
            bare.replace("Stock: unknown", "Stock: 24 cards"),
            ranks(["A", "V", "D", "R"]),
            ranks(["1", "V", "D", "R"]),
            ranks(["A", "B", "D", "K"]),
            ranks(["1", "11", "12", "13"]),
        ] {
            assert_eq!(read_layout(&layout, Any).as_ref(), Ok(&deal), "{layout}");
        }
    }
}

#[test]
fn rows_are_read_wherever_the_stock_is() {
    let rows = sample(10);
    let dealt = read_layout(&rows, Any).unwrap();
    let (table, stock) = rows.split_at(rows.find("Stock").unwrap());
    assert_eq!(
        read_layout(&format!("{stock}{}", table.replace("Game: Forty Thieves\n", "")), Exactly(dealt.game()))
            .as_ref(),
        Ok(&dealt)
    );
    assert_eq!(Draft::of(&read_layout(table, Any).unwrap().start()), Draft::of(&dealt.start()));
    assert!(!dealt.is_position());
}

#[test]
fn a_refusal_names_its_cause_and_marks_its_place() {
    let (whole, open) = (thieves(), without_stock(&thieves()));
    let deck: Vec<_> = Card::deck().map(|card| card.to_string()).collect();
    let free_cell: Vec<_> = deck.chunks(7).map(|column| column.join(" ")).collect();
    let turned = |word: &str| Card::from_text(word).map_or(word.into(), |_| word.chars().rev().collect());
    let suit_first: Vec<String> = sample(9).replace('\n', " \n").split(' ').map(turned).collect();
    for (layout, cause, marked) in [
        (open.replace("4D AS 3C", "4D XX 3C"), "line 5: “XX” is not a card", "XX"),
        (open.replace("4D AS 3C", "4D DS 3C"), "line 5: “DS” is not a card", "DS"),
        (open.replace("4D AS 3C 8H", "four cards"), "line 5: “four” is not a card", "four"),
        (open.replace("4D AS 3C", "4D qc 3C"), "(QC) is there 3 times, on lines 3, 5", "QC QC qc"),
        (whole.replace("4D AS 3C", "4D 3C"), "the ace of spades (AS) is missing", ""),
        (
            open.replace("JH TH", "TH JH"),
            "line 9: no deal or move of Forty Thieves puts the jack of hearts",
            "JH",
        ),
        (open.replace("t8: QH 7C 4H QD\n", ""), "9 columns, where Forty Thieves has 10", ""),
        (open.replace("t8:", "t7:"), "line 11: the columns are numbered", "t7: QH 7C 4H QD"),
        (
            open.replace("2H AH", "2H AH 4H"),
            "line 2: these cards make no foundations",
            "Foundations: 2C 2C 2H AH 4H",
        ),
        (format!("{open}Up: 7S"), "line 14: the columns are numbered", "Up: 7S"),
        (format!("{open}Stock: 23"), "given as 23, but the cards not listed come to 24", "Stock: 23"),
        (format!("{open}Stock:"), "the stock is missing", ""),
        (sample(9).replace(" 3C", ""), "at least 36 cards face up, not 35", ""),
        (sample(10).replace("6H 5S", "5S"), "line 3 needs 10 cards, not 9", "5S 9C TS 8C JS QH AD 2S 3D"),
        (sample(11).replace("B♠ 5♣", "V♠ 5♣"), "line 6: “V♠” is not a card", "V♠"),
        (suit_first.join(" "), "line 2: “ST” has its suit first", "ST"),
        (free_cell.join("\n"), "FreeCell", ""),
        (format!("Foundations: H-0 C-7\nFreecells:\n{}", free_cell[1..].join("\n")), "FreeCell", ""),
        ("<!DOCTYPE html>\n<style>p { color: #123 }</style>".into(), "web page", ""),
    ] {
        let fault = read_layout(&layout, Any).expect_err(&layout);
        assert!(fault.to_string().contains(cause), "{fault} lacks {cause}");
        let marks: Vec<_> = fault.faults(&layout).into_iter().map(|range| &layout[range]).collect();
        assert_eq!(marks.join(" "), marked, "{fault}");
    }
}

#[test]
fn a_web_page_is_no_deal_unless_it_holds_a_link() {
    for body in ["<p style=\"color:#123\">Deal 5</p>", "<script>let seed = random();</script>"] {
        assert_eq!(format!("<!doctype html>\n{body}").parse::<Link>(), Err(LinkError::WebPage));
    }
    assert_eq!("<html><a href=\"/#seed=42\">".parse::<Link>(), "seed=42".parse());
}

#[test]
fn solvitaire_is_not_given_what_it_would_misread() {
    let check = |layout: &str| LayoutFormat::Solvitaire.check(&read_layout(layout, Any).unwrap().start());
    assert_eq!(check(&thieves()), Err(ExportError::TwoFoundations(Suit::Clubs)));
    assert_eq!(check(&sample(5)), Err(ExportError::UnknownStock));
    assert_eq!(check(&sample(4)), Ok(()));
}

#[test]
fn the_spelling_of_a_position_is_frozen() {
    let deal = read_layout("Game: Robie\nRedeals allowed: 2\nFoundations: 2H AC\nWaste: KS 5D", Any).unwrap();
    assert_eq!(deal.to_string(), "game=robie&cards=xAC2HxKS5Dxz&redeals=2");
}

#[test]
fn a_link_to_a_position_is_read_whole_or_refused() {
    let start = unknown_thieves().to_string();
    let text = format!("{start}&moves=7S.JD.AS.w-f.KS.TD");
    let link: Link = text.parse().unwrap();
    assert_eq!((link.to_string(), link.to_short()), (text.clone(), Some(text.clone())));
    assert_eq!(Link::from_plain(&text).as_ref(), Some(&link));
    for pasted in
        [text.to_lowercase(), text.to_uppercase(), format!("Stuck (https://example.org/#{text}), help!")]
    {
        assert_eq!(pasted.parse().as_ref(), Ok(&link), "{pasted}");
    }
    for at in 1..text.len() {
        let wrapped = format!("{}\n{}", &text[..at], &text[at..]);
        assert!(wrapped.parse().map_or(true, |read: Link| read == link), "{wrapped}");
    }
    for end in start.find("=x").unwrap() + 2..start.len() {
        assert_eq!(start[..end].parse::<Link>(), Err(LinkError::DamagedPosition(link.deal().game())));
    }
    assert!(
        format!("{start}&moves=QC").parse::<Link>().unwrap_err().to_string().contains("cannot come next")
    );
}

#[test]
fn each_line_of_play_keeps_the_cards_that_came() {
    let mut history = History::new(unknown_thieves());
    assert_eq!(history.play_turns(&came("QC")), Err(Refusal::CannotCome(card("QC"))));
    history.play_turns(&came("7S")).unwrap();
    history.play_turns(&came("JD")).unwrap();
    history.jump_turns(&came("KS")).unwrap();
    history.restart();
    history.play_turns(&came("TD")).unwrap();
    assert_eq!(history.write_actions(), "7S JD back2.KS restart TD");
    for (cursor, top) in [(1, "7S"), (3, "KS"), (2, "JD"), (5, "TD")] {
        history.seek(cursor);
        let restored = History::restore(unknown_thieves(), &history.write_actions(), cursor).unwrap();
        let replayed = History::from_link(&history.link());
        for position in [history.position(), restored.position(), replayed.position()] {
            assert_eq!(waste_top(position), top);
        }
    }
}

#[test]
fn a_draft_takes_only_cards_that_are_left() {
    let (maria, foundations) = (Game::maria(), Pile::Foundation(0));
    let mut draft = Draft::new(maria, Redeals::Unlimited);
    for (pile, text) in [(foundations, "3H"), (foundations, "AH"), (Pile::Waste, "2H")] {
        draft.insert(pile, 0, card(text)).unwrap();
    }
    assert_eq!(draft.insert(Pile::Column(0), 0, card("2H")), Err(Slip::NoneLeft(card("2H"))));
    assert_eq!(draft.insert(foundations, 0, card("9H")), Err(Slip::NoFoundationLeft(card("9H"))));
    assert_eq!(draft.insert(Pile::Column(9), 0, card("9H")), Err(Slip::NoSuchPlace));
    assert_eq!((draft.stock(), draft.shortfall()), (99, 31));
    assert_eq!(draft.remove(foundations, 0), Ok(card("AH")));
    assert_eq!(draft.insert(foundations, 0, card("4H")), Err(Slip::NoneLeft(card("2H"))));
    assert_eq!(draft.in_game(Game::robie(), Redeals::NONE).deal().to_string(), "game=robie&cards=x3Hxxz");
}

proptest! {
    #![proptest_config(common::seeded(192))]

    #[test]
    fn any_position_reads_back(link in common::links(250)) {
        let position = link.position();
        let text = write_layout(position, LayoutFormat::Text);
        let read = read_layout(&text, Any).unwrap().to_string().parse::<Link>().unwrap().position().clone();
        prop_assert_eq!((read.game(), read.to_piles()), (position.game(), position.to_piles()));
        prop_assert_eq!(read.redeals_left(), position.redeals_left());
        prop_assert!(!read.is_stock_unknown());

        let json = write_layout(position, LayoutFormat::Solvitaire);
        prop_assert_eq!(read_layout(&json, Exactly(position.game())).unwrap().start().to_piles(), position.to_piles());
    }
}
