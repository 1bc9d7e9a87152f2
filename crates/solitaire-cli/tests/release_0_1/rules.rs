//! `solitaire-core`. Matches with no wildcard and struct literals pin the types that cannot grow.

use crate::{TWO_DRAWS, implements, link};
use solitaire_core::{
    Building, Card, Colour, Deal, DealError, DealtCard, GAMES, Game, History, Link, LinkError,
    MAX_LINK_BYTES, MAX_LINK_MOVES, Move, NotationError, Opening, Origin, Pile, Piles, Played, Position,
    Rank, Redeals, Refusal, RestoreError, Source, SplitMix64, Status, Suit, Target, assist, write_moves,
};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

fn card(text: &str) -> Card {
    Card::from_text(text).unwrap()
}

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(card).collect()
}

fn moves(text: &str) -> Vec<Move> {
    text.split('.').map(|step| step.parse().unwrap()).collect()
}

fn faces(pile: &[DealtCard]) -> Vec<Card> {
    pile.iter().map(|&DealtCard { id: _, face }| face).collect()
}

/// Maria with only the jacks, queens and kings of clubs and diamonds left, in these columns.
fn ending(columns: &[&str]) -> Position {
    let piles = Piles {
        columns: columns.iter().map(|column| cards(column)).collect(),
        stock: Vec::new(),
        waste: Vec::new(),
        foundations: vec![10, 13, 10, 13, 13, 13, 13, 13],
    };
    Position::from_piles(Game::maria(), Redeals::NONE, &piles).unwrap()
}

#[test]
fn traits() {
    implements!([Copy + Debug + Eq + Hash]: Colour, Suit, Rank, Card, DealtCard, Building, Redeals, Pile);
    implements!([Copy + Debug + Eq + Hash]: Origin, Target, Move, Status);
    implements!([Ord]: Suit, Rank, Card);
    implements!([Clone + Debug + Eq + Hash]: Source, Deal, Position, &'static Game);
    implements!([Clone + Debug + Eq]: History, Link, Opening, Piles, DealError, LinkError);
    implements!([Copy + Debug + Eq]: Played, Refusal, NotationError, RestoreError);
    implements!([Clone + Debug]: SplitMix64);
    implements!([Default]: Piles);
    implements!([Display]: Card, Redeals, Pile, Move, Status, Deal, Link);
    implements!([Error + Send + Sync + 'static]: DealError, LinkError, NotationError, Refusal, RestoreError);
    implements!([Send + Sync + Unpin + UnwindSafe + RefUnwindSafe]: Game, Deal, Position, History, Link, Opening);
}

#[test]
fn suits_ranks_and_cards() {
    const SUITS: [Suit; 4] = Suit::ALL;
    const CLUBS: (Colour, char, &str) = (SUITS[0].colour(), SUITS[0].letter(), SUITS[0].name());
    assert_eq!(CLUBS, (Colour::Black, 'C', "clubs"));
    for (index, suit) in SUITS.into_iter().enumerate() {
        let (letter, red) = match suit {
            Suit::Clubs => ('C', false),
            Suit::Diamonds => ('D', true),
            Suit::Hearts => ('H', true),
            Suit::Spades => ('S', false),
        };
        assert_eq!((suit as usize, Suit::from_letter(letter)), (index, Some(suit)));
        match suit.colour() {
            Colour::Red => assert!(red),
            Colour::Black => assert!(!red),
        }
    }

    const TEN: Rank = Rank::new(10).unwrap();
    const ABOUT_TEN: (u8, char, &str) = (TEN.number(), TEN.letter(), TEN.name());
    assert_eq!(ABOUT_TEN, (10, 'T', "10"));
    assert_eq!(Rank::all().map(Rank::letter).collect::<String>(), "A23456789TJQK");
    assert_eq!(
        [Rank::from_letter('A'), Rank::new(13), Rank::new(14)],
        [Some(Rank::ACE), Some(Rank::KING), None]
    );

    let ten = Card { suit: Suit::Diamonds, rank: TEN };
    assert_eq!((card("TD"), ten.to_string(), ten.name()), (ten, "TD".into(), "10 of diamonds".into()));
    assert_eq!((Card::deck().count(), Card::deck().nth(22)), (52, Some(ten)));
    assert!(Card::deck().is_sorted());
    assert_eq!(Card::from_text("1X"), None);
}

#[test]
fn the_rule_table() {
    let games: &'static [Game] = GAMES;
    let rows: Vec<(&'static str, &'static str, usize, usize, usize, bool, bool, bool)> = games[..6]
        .iter()
        .map(|game| {
            let &Game { id, name, decks, columns, rows, building, draw_plays_up, offers_redeals, .. } = game;
            let in_suit = match building {
                Building::InSuit => true,
                Building::AlternatingColours => false,
            };
            (id, name, decks, columns, rows, in_suit, draw_plays_up, offers_redeals)
        })
        .collect();
    let expected = [
        ("maria", "Maria", 2, 9, 4, false, false, false),
        ("robie", "Robie", 1, 0, 0, true, true, true),
        ("forty-thieves", "Forty Thieves", 2, 10, 4, true, false, false),
        ("streets", "Streets", 2, 10, 4, false, false, false),
        ("limited", "Limited", 2, 12, 3, true, false, false),
        ("robie-two-deck", "Robie (two decks)", 2, 10, 0, true, false, false),
    ];
    assert_eq!(rows, expected);
    assert_eq!([Game::maria(), Game::robie()], [&games[0], &games[1]]);
    assert_eq!([Game::find("Forty Thieves"), Game::find("no such game")], [Some(&games[2]), None]);
    assert_eq!((Game::maria().card_count(), Game::robie().cards()), (104, Card::deck().collect()));
    assert!(Building::AlternatingColours.allows(card("9D"), card("TS")));
    assert!(!Building::InSuit.allows(card("9D"), card("TS")));

    let written = |redeals: Redeals| match redeals {
        Redeals::Limited(count) => count.to_string(),
        Redeals::Unlimited => "unlimited".into(),
    };
    for redeals in [Redeals::NONE, Redeals::Limited(Redeals::MOST), Redeals::Unlimited] {
        assert_eq!(
            (redeals.to_string(), Redeals::from_text(&written(redeals))),
            (written(redeals), Some(redeals))
        );
    }
    assert_eq!((Redeals::NONE, Redeals::MOST, Redeals::from_text("13")), (Redeals::Limited(0), 12, None));
}

#[test]
fn the_shuffle_and_deals() {
    const FIRST: (u64, usize) = (SplitMix64::new(0).next_u64(), SplitMix64::new(0).below(100));
    assert_eq!(FIRST, (0xE220_A839_7B1D_CDAF, 88));

    let deal = Deal::from_seed(Game::maria(), 1);
    let mut shuffled = Game::maria().cards();
    SplitMix64::new(1).shuffle(&mut shuffled);
    assert_eq!(deal.cards(), shuffled);
    assert_eq!(faces(&deal.start().columns()[0]), cards("8S KC 7H 5D"));
    assert_eq!(deal.start().to_piles().stock[..3], cards("AC 2C JC"));

    let spelled = Deal::from_cards(Game::maria(), shuffled.clone()).unwrap();
    assert_eq!(spelled.start(), deal.start());
    assert_eq!(link(&spelled.to_string()).deal(), &spelled);
    for deal in [&deal, &spelled] {
        match deal.source() {
            Source::Seed(seed) => assert_eq!(*seed, 1),
            Source::Cards(cards) => assert_eq!(*cards, shuffled),
        }
    }

    let robie = Deal::from_seed(Game::robie(), u64::MAX).with_redeals(Redeals::Limited(5)).unwrap();
    assert_eq!((robie.game(), robie.redeals()), (Game::robie(), Redeals::Limited(5)));
    assert_eq!(robie.to_string(), "game=robie&seed=18446744073709551615&redeals=5");
    assert_eq!(robie.with_redeals(Redeals::Limited(13)), Err(DealError::TooManyRedeals));
    assert_eq!(deal.with_redeals(Redeals::Unlimited), Err(DealError::NoRedeals(Game::maria())));

    let mut wrong = Game::robie().cards();
    wrong[0] = card("2C");
    let (missing, surplus) = (cards("AC"), vec![(card("2C"), 2)]);
    let error = DealError::WrongCards { game: Game::robie(), given: 52, missing, surplus };
    assert_eq!(Deal::from_cards(Game::robie(), wrong), Err(error));
    let no_piles = Position::from_piles(Game::maria(), Redeals::NONE, &Piles::default());
    assert_eq!(no_piles, Err(DealError::WrongPiles(Game::maria())));
}

#[test]
fn notation() {
    for (text, pile) in
        [("s", Pile::Stock), ("w", Pile::Waste), ("f2", Pile::Foundation(1)), ("t10", Pile::Column(9))]
    {
        assert_eq!((text.parse(), pile.to_string()), (Ok(pile), text.into()));
        let expected = match pile {
            Pile::Stock => (Err(NotationError::FromStock), Err(NotationError::OntoStock)),
            Pile::Waste => (Ok(Origin::Waste), Err(NotationError::OntoWaste)),
            Pile::Foundation(_) => (Err(NotationError::FromFoundation), Ok(Target::Foundation)),
            Pile::Column(index) => (Ok(Origin::Column(index)), Ok(Target::Column(index))),
        };
        assert_eq!((Origin::try_from(pile), Target::try_from(pile)), expected);
    }
    assert_eq!(Pile::from(Origin::Column(3)), Pile::Column(3));

    let all = "d.r.w-f.w-t3.t2-f.t2-t10";
    for (step, text) in moves(all).into_iter().zip(all.split('.')) {
        let spelled = match step {
            Move::Draw => "d".into(),
            Move::Redeal => "r".into(),
            Move::Play(Origin::Waste, Target::Foundation) => "w-f".into(),
            Move::Play(Origin::Waste, Target::Column(to)) => format!("w-t{}", to + 1),
            Move::Play(Origin::Column(from), Target::Foundation) => format!("t{}-f", from + 1),
            Move::Play(Origin::Column(from), Target::Column(to)) => format!("t{}-t{}", from + 1, to + 1),
        };
        assert_eq!([spelled, step.to_string()], [text; 2]);
    }
    assert_eq!(write_moves(&moves(all)), all);
    assert_eq!(
        ["t2-", "x"].map(str::parse::<Move>),
        [Err(NotationError::CutShort), Err(NotationError::Unreadable)]
    );
}

#[test]
fn positions() {
    let mut position = link(TWO_DRAWS).position().clone();
    assert_eq!((position.game(), position.redeals_left()), (Game::maria(), Redeals::NONE));
    assert_eq!(faces(position.waste()), cards("9H QH"));
    assert_eq!((position.stock().len(), position.stock()[65]), (66, DealtCard { id: 38, face: card("QD") }));
    assert_eq!(faces(position.cards(Pile::Column(0))), cards("9D 5H 9S 3C"));
    assert_eq!((position.columns().len(), position.foundations().len()), (9, 8));
    assert_eq!((position.foundation_suit(2), position.foundation_for(card("AH"))), (Suit::Diamonds, Some(4)));
    assert_eq!(position.top(Origin::Waste), Some(card("QH")));
    assert_eq!((position.founded(), position.is_won()), (0, false));
    let mut legal: Vec<String> = position.legal_moves().iter().map(Move::to_string).collect();
    legal.sort();
    assert_eq!(legal, ["d", "t1-t2", "t4-t7", "t9-t5", "w-t5"]);
    let rebuilt = Position::from_piles(Game::maria(), Redeals::NONE, &position.to_piles()).unwrap();
    assert_eq!(rebuilt.to_piles(), position.to_piles());

    // These three do not borrow the position.
    let (piles, origins, targets) = (position.piles(), position.origins(), position.targets());
    let step = moves("w-t5")[0];
    let checked = position.check(step);
    assert_eq!(position.play(step), checked);
    assert_eq!((piles.count(), origins.count(), targets.count()), (19, 10, 10));
    let Played { step: played, card: moved, from, to, .. } = checked.unwrap();
    assert_eq!((played, moved.unwrap().face, from, to), (step, card("QH"), Pile::Waste, Pile::Column(4)));

    let word = |status: Status| match status {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    };
    let mut won = ending(&["KC QC JC", "KD QD JD"]);
    for step in moves("t1-f.t1-f.t1-f.t2-f.t2-f.t2-f") {
        won.play(step).unwrap();
    }
    let lost = ending(&["JC QC KC", "JD QD KD"]);
    for (position, text) in [(position, "playing"), (won, "won"), (lost, "lost")] {
        assert_eq!((word(position.status()), position.status().to_string()), (text, text.into()));
    }
}

#[test]
fn refusals() {
    let start = Deal::from_seed(Game::maria(), 42).start();
    let refused = |position: &Position, text: &str| position.check(moves(text)[0]).unwrap_err();
    let building = Building::AlternatingColours;
    assert_eq!(refused(&start, "r"), Refusal::NoRedealsLeft);
    assert_eq!(refused(&start, "w-f"), Refusal::Empty(Origin::Waste));
    assert_eq!(refused(&start, "t1-t10"), Refusal::NoSuchColumn { column: 9, columns: 9 });
    assert_eq!(refused(&start, "t1-t1"), Refusal::SameColumn);
    assert_eq!(
        refused(&start, "t1-t3"),
        Refusal::DoesNotBuild { card: card("3C"), base: card("JD"), building }
    );
    assert_eq!(refused(&start, "t1-f"), Refusal::NoFoundation(card("3C")));
    assert_eq!(refused(link("game=robie&seed=7&redeals=1").position(), "r"), Refusal::StockNotEmpty);
    assert_eq!(assist::best_move(&start, Origin::Column(0), 2), Err(Refusal::Covered(card("9S"))));
    assert_eq!(assist::best_move(&start, Origin::Column(4), 1), Err(Refusal::NowhereToGo(card("KC"))));
    assert_eq!(Refusal::from(NotationError::OntoWaste), Refusal::Never(NotationError::OntoWaste));

    let tight = ending(&["KC QD JC", "QC JD KD", ""]);
    assert_eq!(refused(&tight, "d"), Refusal::StockEmpty);
    let too_long = Refusal::RunTooLong { cards: 2, needed: 1, empty: 0 };
    assert_eq!(assist::carry(&tight, Origin::Column(0), 2, Target::Column(2)), Err(too_long));
}

#[test]
fn assistance() {
    let roomy = ending(&["KC QD JC", "QC JD KD", "", ""]);
    assert_eq!(assist::movable_cards(&roomy, Origin::Column(0)), 3);
    assert_eq!(
        assist::carry(&roomy, Origin::Column(0), 2, Target::Column(2)),
        Ok(moves("t1-t4.t1-t3.t4-t3"))
    );
    assert_eq!(assist::best_move(&roomy, Origin::Column(0), 1), Ok(moves("t1-f")));
    assert_eq!(assist::finish(&roomy), None);
    assert_eq!(assist::finish(&ending(&["KC QC JC", "KD QD JD"])).map(|moves| moves.len()), Some(6));

    let start = Deal::from_seed(Game::maria(), 1).start();
    assert!(assist::is_safe(&start, card("AC")) && !assist::is_safe(&start, card("5C")));
    assert_eq!(assist::stock_move(&start), Move::Draw);
    assert_eq!(assist::with_follow_up(&start, vec![Move::Draw], false), Ok(vec![Move::Draw]));
    assert!(assist::with_follow_up(&start, vec![Move::Draw], true).unwrap().contains(&moves("w-f")[0]));
}

#[test]
fn history() {
    let deal = Deal::from_seed(Game::maria(), 1);
    let mut history = History::new(deal.clone());
    let played: Vec<Played> = history.play(&moves("d.w-f")).unwrap();
    let last = history.play(&[Move::Draw]).unwrap();
    assert_eq!(history.play(&moves("d.r")), Err(Refusal::NoRedealsLeft));
    assert_eq!(history.undo(), Some(last.as_slice()));
    assert_eq!((history.deal(), history.cursor(), history.action_count()), (&deal, 1, 2));
    assert_eq!(history.moves().collect::<Vec<Move>>(), moves("d.w-f"));
    assert_eq!(history.link().to_string(), "game=maria&seed=1&moves=d.w-f");
    assert_eq!(history.write_actions(), "d.w-f d");
    assert_eq!(History::restore(deal.clone(), "d.w-f d", 1).as_ref(), Ok(&history));
    assert_eq!(History::from_link(&history.link()).action_count(), 2);
    history.seek(0);
    assert_eq!(history.position(), &deal.start());
    assert_eq!(history.redo(), Some(played.as_slice()));

    let restore = |actions: &str, cursor: usize| History::restore(deal.clone(), actions, cursor).unwrap_err();
    assert_eq!(restore("d t2-", 0), RestoreError::Unreadable(2, NotationError::CutShort));
    assert_eq!(restore("r", 0), RestoreError::Illegal(1, Refusal::NoRedealsLeft));
    assert_eq!(restore("d", 2), RestoreError::CursorPastEnd);
}

#[test]
fn links() {
    let deal = Deal::from_seed(Game::maria(), 42);
    let opened = link("https://example.org/#Game=MARIA&amp;seed=042&moves=D.D");
    assert_eq!(
        (opened.to_string(), opened.deal(), opened.moves()),
        (TWO_DRAWS.into(), &deal, &moves("d.d")[..])
    );
    assert_eq!([link("seed=42"), link("42")], [Link::from(deal.clone()), Link::from(deal.clone())]);
    assert_eq!(opened.win_from(&deal.start()), None::<Vec<Move>>);
    for text in [TWO_DRAWS, "game=robie&redeals=5"] {
        match text.parse().unwrap() {
            Opening::Link(link) => assert_eq!(link, opened),
            Opening::Game(game, redeals) => {
                assert_eq!((game, redeals), (Game::robie(), Some(Redeals::Limited(5))))
            }
        }
    }

    assert_eq!((MAX_LINK_BYTES, MAX_LINK_MOVES), (512 * 1024, 50_000));
    let (text, good_part) = ("r".into(), Box::new(opened));
    for (link, error) in [
        ("x".repeat(MAX_LINK_BYTES + 1).as_str(), LinkError::TooLong),
        (&format!("seed=1&moves={}", "d.".repeat(MAX_LINK_MOVES + 1)), LinkError::TooManyMoves),
        ("hello", LinkError::NotALink),
        ("game=maria", LinkError::NoDeal),
        ("seed=1&cards=AS", LinkError::SeedAndCards),
        ("seed=1&seed=2", LinkError::Conflict("seed")),
        ("game=mariah&seed=1", LinkError::UnknownGame("mariah".into())),
        ("seed=", LinkError::EmptySeed),
        ("seed=12a4", LinkError::BadSeed("12a4".into())),
        ("seed=18446744073709551616", LinkError::SeedTooLarge("18446744073709551616".into())),
        ("game=robie&seed=1&redeals=13", LinkError::BadRedeals("13".into())),
        ("game=robie&cards=AS1X", LinkError::BadCard { number: 2, text: "1X".into() }),
        ("seed=1&redeals=2", LinkError::BadDeal(DealError::NoRedeals(Game::maria()))),
        ("seed=42&moves=d.d.r", LinkError::BadMove { text, cause: Refusal::NoRedealsLeft, good_part }),
    ] {
        assert_eq!(link.parse::<Link>(), Err(error));
    }
    assert_eq!(LinkError::from(DealError::TooManyRedeals), LinkError::BadDeal(DealError::TooManyRedeals));
}
