use crate::{command, links_of, run, text, vectors};
use solitaire_core::Link;
use std::io::{BufRead, BufReader, Write};

#[test]
fn verdicts_come_in_input_order_and_wins_replay() {
    agrees_with_the_vectors("--jobs 3");
}

#[test]
fn several_threads_give_the_same_verdicts() {
    agrees_with_the_vectors("--threads 2");
}

fn agrees_with_the_vectors(options: &str) {
    let vectors = vectors("verdicts");
    let answers = run(&format!("solve --json {options} --positions 30000"), links_of(&vectors)).json();
    assert_eq!(answers.len(), vectors.len());
    assert!(answers.iter().filter(|answer| answer["verdict"] == "unknown").count() < vectors.len() / 3);
    for (answer, vector) in answers.iter().zip(&vectors) {
        assert!(answer["verdict"] == vector["verdict"] || answer["verdict"] == "unknown", "{vector}");
        assert!(answer["seconds"].is_f64());
        let mut position = text(vector, "link").parse::<Link>().unwrap().position().clone();
        for step in text(answer, "moves").split_terminator('.') {
            position.play(step.parse().unwrap()).unwrap();
        }
        assert_eq!(position.is_won(), answer["verdict"] == "winnable");
    }
}

#[test]
fn each_answer_is_printed_before_the_input_ends() {
    let mut child = command("solve --json --jobs 2").spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(stdout).lines();
    for (redeals, verdict) in [("0", "\"unwinnable\""), ("unlimited", "\"winnable\"")] {
        writeln!(stdin, "game=robie&seed=7&redeals={redeals}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains(verdict));
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn robie_gets_its_fewest_redeals() {
    let fewest = run("solve --json game=robie&seed=7", "").json()[0]["fewest_redeals"].as_u64().unwrap();
    let links = format!("game=robie&seed=7&redeals={} game=robie&seed=7&redeals={fewest}", fewest - 1);
    let answers = run(&format!("solve --json {links}"), "").json();
    assert_eq!([text(&answers[0], "verdict"), text(&answers[1], "verdict")], ["unwinnable", "winnable"]);
    assert!(run("solve game=robie&seed=7", "").out.contains(&format!("needs {fewest} redeals")));
}

#[test]
fn each_limit_ends_a_search() {
    let answer = |limit: &str| run(&format!("solve --json {limit} game=maria&seed=1"), "").json().remove(0);
    assert_eq!(answer("--positions 1")["verdict"], "unknown");
    assert_eq!(answer("--seconds 0.000001")["verdict"], "unknown");
    let peak = |memory: u8| answer(&format!("--memory {memory} --positions 300000"))["peak_bytes"].as_u64();
    assert!(peak(1) <= Some(1 << 20) && peak(100) > Some(1 << 20));
}

#[test]
fn a_budget_of_positions_repeats() {
    let answers = |jobs: usize| {
        let mut answers =
            run(&format!("solve --json --positions 60000 --jobs {jobs} seed=2 seed=3 seed=4"), "").json();
        answers.iter_mut().for_each(|answer| answer["seconds"] = 0.into());
        answers
    };
    assert_eq!(answers(1), answers(3));
}
