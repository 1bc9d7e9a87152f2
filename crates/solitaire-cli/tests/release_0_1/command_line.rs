//! The `solitaire` command: its flags, JSON fields and exit statuses.

use crate::{TWO_DRAWS, link};
use serde_json::{Value, json};
use std::io::Write;
use std::process::{Command, Stdio};

/// The exit status and the lines of standard output.
fn run(arguments: &str, input: &str) -> (i32, Vec<String>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_solitaire"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap().lines().map(Into::into).collect(),
    )
}

fn objects(arguments: &str, input: &str, status: i32) -> Vec<Value> {
    let (actual, lines) = run(arguments, input);
    assert_eq!(actual, status, "{arguments}");
    lines.iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn assert_holds(object: &Value, expected: Value) {
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(object.get(name), Some(value), "{name} in {object}");
    }
}

fn assert_each(object: &Value, names: &str, is_right: fn(&Value) -> bool) {
    for name in names.split(' ') {
        assert!(is_right(&object[name]), "{name} in {object}");
    }
}

#[test]
fn show() {
    let shown = objects("show --json", &format!("\u{feff}{TWO_DRAWS}\r\n\r\nseed=x\n1\n"), 1);
    assert_eq!(shown.len(), 3);
    assert_holds(
        &shown[0],
        json!({ "link": TWO_DRAWS, "status": "playing", "waste": "9H QH", "founded": 0 }),
    );
    assert_eq!(shown[0]["tableau"][8], "6D 3C AH QD");
    assert!(shown[0]["stock"].as_str().unwrap().starts_with("QD KC 5D "));
    let mut legal: Vec<String> = serde_json::from_value(shown[0]["legal"].clone()).unwrap();
    legal.sort();
    assert_eq!(legal, ["d", "t1-t2", "t4-t7", "t9-t5", "w-t5"]);
    assert_each(&shown[1], "error", Value::is_string);
    assert_eq!(shown[2]["link"], "game=maria&seed=1");
}

#[test]
fn solve() {
    let limits = "--seconds 600 --positions 5000000 --memory 160 --jobs 2";
    let solved = objects(&format!("solve --json {limits} seed=2 game=robie&seed=7"), "", 0);
    assert_eq!(solved[0]["verdict"], "winnable");
    assert!(link(&format!("seed=2&moves={}", solved[0]["moves"].as_str().unwrap())).position().is_won());
    assert_each(&solved[0], "seconds", Value::is_number);
    assert_each(&solved[0], "positions peak_bytes", Value::is_u64);
    assert_holds(&solved[1], json!({ "verdict": "unwinnable", "moves": "" }));
    assert_each(&solved[1], "fewest_redeals", Value::is_u64);
    let stopped = objects("solve --json --positions 1 seed=1", "", 0);
    assert_holds(&stopped[0], json!({ "verdict": "unknown", "moves": "" }));
}

#[test]
fn hint() {
    let hint = &objects("hint --json seed=42", "", 0)[0];
    assert!(!link(&format!("seed=42&moves={}", hint["moves"].as_str().unwrap())).moves().is_empty());
    assert_each(hint, "reason", Value::is_string);
    assert_eq!(hint["dead_end"], false);
}

#[test]
fn survey() {
    let survey = "survey --game robie --redeals unlimited --seeds 1-3";
    let lines =
        objects(&format!("{survey} --seconds 600 --positions 1000 --memory 16 --jobs 2 --json"), "", 0);
    let [first, _, _, summary] = &lines[..] else { panic!("{lines:?}") };
    assert_holds(first, json!({ "seed": 1, "verdict": "winnable", "hints_won": true, "hints_founded": 52 }));
    assert_each(first, "length positions fewest_redeals hints", Value::is_u64);
    assert_each(first, "seconds", Value::is_number);
    assert_holds(summary, json!({ "game": "robie", "redeals": "unlimited", "seeds": "1-3", "deals": 3 }));
    assert_holds(summary, json!({ "winnable": 3, "unwinnable": 0, "unknown": 0, "winnable_share": 1.0 }));
    assert_holds(summary, json!({ "hints_won": 3, "hints_share": 1.0 }));
    assert_each(summary, "median_length hint_mean_ms hint_p95_ms", Value::is_number);
    assert_each(summary, "winnable_interval hints_interval", |ends| ends[0].is_number() && ends[1] == 1.0);

    assert_eq!(objects(&format!("{survey} --no-solver --json"), "", 0)[0].get("verdict"), None);
    assert_eq!(objects(&format!("{survey} --no-hints --json"), "", 0)[0].get("hints_won"), None);
    let (status, rows) = run(&format!("{survey} --csv"), "");
    assert_eq!((status, rows.len()), (0, 4));
    let header = "seed,verdict,length,seconds,positions,fewest_redeals,hints_won,hints_founded,hints";
    assert!(rows[0].starts_with(header) && rows[1].starts_with("1,winnable,"), "{rows:?}");
}

#[test]
fn output_for_people_and_exit_statuses() {
    let commands = [
        "--help",
        "--version",
        "show 1",
        "solve game=robie&seed=7",
        "hint 1",
        "survey --game robie --seeds 1",
    ];
    let completions =
        ["bash", "elvish", "fish", "powershell", "zsh"].map(|shell| format!("completions {shell}"));
    for arguments in commands.into_iter().chain(completions.iter().map(String::as_str)) {
        let (status, lines) = run(arguments, "");
        assert!(status == 0 && !lines.is_empty(), "{arguments}");
    }
    assert_eq!(run("show seed=x", ""), (1, Vec::new()));
    assert_eq!(run("solve --seconds 0 1", ""), (2, Vec::new()));
}
