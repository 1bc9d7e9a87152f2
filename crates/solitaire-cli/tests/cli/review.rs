//! The fields of `review`, and the plan and chance of `hint`.

use crate::{run, text, vectors};
use solitaire_core::Link;

#[test]
fn a_review_accounts_for_every_move() {
    let link = text(&vectors("losses")[3], "link").to_string();
    let moves: Vec<String> = link.parse::<Link>().unwrap().moves().iter().map(ToString::to_string).collect();
    let [review, bad] = &run("review --json", format!("{link}\nseed=x")).json()[..] else { panic!() };
    assert!(text(bad, "error").contains("seed") && review.get("first_lost").is_none());

    let number = |value: &serde_json::Value| value.as_f64().unwrap();
    let chances = review["chances"].as_array().unwrap();
    assert_eq!(chances.len(), moves.len() + 1);
    let explained = number(&chances[0]) + number(&review["luck"]) - number(&review["cost"]);
    assert!((explained - number(&chances[moves.len()])).abs() < 1e-9);

    let slip = &review["slips"][0];
    assert_eq!(
        number(&slip["cost"]),
        -number(&review["changes"][number(&slip["move"]) as usize - 1]["choice"])
    );
    assert!((1.0..90.0).contains(&number(&review["accuracy"])));

    let worst = &review["mistakes"][0];
    let played = number(&worst["move"]) as usize - 1;
    assert_eq!(text(worst, "played"), moves[played]);
    let better = [&moves[..played], &[text(worst, "better").into()]].concat().join(".");
    assert_eq!(run("show", format!("seed=4&moves={better}")).status, 0);
    assert!(run("review", &link).out.contains(&format!("move {}, {}, cost", played + 1, moves[played])));
}

#[test]
fn hindsight_gives_both_bounds_or_null() {
    let links = "game=robie&seed=7&moves=d.d game=robie&seed=7&redeals=unlimited&moves=d.d";
    let bounds = run(&format!("review --json --hindsight {links}"), "").json();
    let bounds = bounds.iter().map(|line| format!("{} {}", line["last_winnable"], line["first_lost"]));
    assert_eq!(bounds.collect::<Vec<_>>(), ["null 0", "2 null"]);
    assert!(run(&format!("review --hindsight {links}"), "").out.contains("could never have been won"));
    assert_eq!(run("review --positions 5 seed=1", "").status, 2);
}

#[test]
fn a_hint_starts_its_plan_which_ends_at_the_draw() {
    let hint = &run("hint --json seed=42", "").json()[0];
    let plan = text(hint, "plan");
    assert!(plan.starts_with(text(hint, "moves")) && plan.find('d') == Some(plan.len() - 1), "{hint}");
    assert!((0.0..=1.0).contains(&hint["chance"].as_f64().unwrap()));
    assert_eq!((&hint["plans"][0]["moves"], &hint["plans"][0]["chance"]), (&hint["plan"], &hint["chance"]));
}
