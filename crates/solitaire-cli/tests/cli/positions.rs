use crate::{run, text, vectors};
use serde_json::Value;
use solitaire_core::{
    Deal, GAMES, History, LayoutFormat, LayoutGame, Redeals, SplitMix64, read_layout, write_layout,
};

fn json(command: &str, link: &str) -> Value {
    serde_json::from_str(&run(&format!("{command} --json"), link).out).unwrap()
}

fn import(layout: &str) -> String {
    run("import", layout).out.trim().into()
}

#[test]
fn every_midgame_vector_imports_and_shows() {
    for vector in vectors("midgame") {
        let shown = json("show", &import(text(&vector, "text")));
        for field in ["tableau", "waste", "founded", "stock_unknown"] {
            assert_eq!(shown[field], vector[field], "{}", vector["case"]);
        }
        assert!(vector["stock_unknown"] == true || shown["stock"] == vector["stock"]);
    }
}

#[test]
fn no_verdict_comes_from_an_unknown_stock() {
    // Some orders of these three cards win, and some lose.
    let start = import("Game: Robie\nFoundations: KC KD KH TS");
    let solved = json("solve", &start);
    assert_eq!((&solved["verdict"], &solved["fewest_redeals"]), (&"unknown".into(), &Value::Null));
    assert_eq!(json("solve", &format!("{start}&moves=KS.QS"))["verdict"], "winnable");

    let lost = format!("{start}&moves=QS.KS.JS");
    assert_eq!(json("solve", &lost)["verdict"], "unwinnable");
    let review = json("review --hindsight", &lost);
    assert_eq!((&review["last_winnable"], &review["first_lost"]), (&Value::Null, &2.into()));
}

#[test]
fn solvitaire_is_refused_what_it_would_misread() {
    let link = import(text(&vectors("midgame")[0], "text"));
    let refused = run(&format!("export --as solvitaire {link}"), "");
    assert_eq!((refused.status, refused.out.as_str()), (1, ""));
    assert!(refused.err.contains("both foundations of diamonds"), "{}", refused.err);
}

#[test]
fn a_position_without_its_stock_line_gets_the_same_hint() {
    let mut random = SplitMix64::new(1);
    for game in GAMES.iter().cycle().take(3 * GAMES.len()) {
        let deal = Deal::from_seed(game, random.next_u64());
        let mut history = History::new(deal.clone().with_redeals(Redeals::Limited(4)).unwrap_or(deal));
        for _ in 0..1 + random.below(90) {
            let legal = history.position().legal_moves();
            let Some(&step) = legal.get(random.below(legal.len())) else { break };
            history.play(&[step]).unwrap();
        }
        let whole = write_layout(history.position(), LayoutFormat::Text);
        let open = read_layout(&whole[..whole.find("Stock:").unwrap()], LayoutGame::Any).unwrap();
        let [ours, theirs] = [history.position(), &open.start()].map(solitaire_solver::advise);
        assert_eq!((ours.hint, ours.chance), (theirs.hint, theirs.chance), "{whole}");
    }
}
