use crate::run;

const ROBIE: &str = "survey --game robie --redeals 5";

#[test]
fn the_summary_adds_up_the_deals() {
    let mut deals = run(&format!("{ROBIE} --seeds 1-200 --jobs 3 --json"), "").json();
    let summary = deals.pop().unwrap();
    assert!(deals.iter().map(|deal| deal["seed"].as_u64().unwrap()).eq(1..=200));
    let won = deals.iter().filter(|deal| deal["verdict"] == "winnable").count();
    assert!((70..125).contains(&won), "{won}");
    for (field, count) in
        [("deals", 200), ("winnable", won), ("unwinnable", 200 - won), ("unknown", 0), ("hints_won", won)]
    {
        assert_eq!(summary[field], count, "{field}");
    }
    assert_eq!(summary["winnable_share"], won as f64 / 200.0);
    assert_eq!(summary["winnable_interval"], summary["hints_interval"]);
    assert!(run(&format!("{ROBIE} --seeds 1-200"), "").out.contains(&format!("winnable      {won}: ")));
}

#[test]
fn unknown_deals_count_against_both_ends() {
    let summary = run("survey --seeds 1-10 --positions 1 --no-hints --json", "").json().pop().unwrap();
    assert_eq!(summary["unknown"], 10);
    let [low, high] = [0, 1].map(|end| summary["winnable_interval"][end].as_f64().unwrap());
    assert!(low < 1e-9 && high > 1.0 - 1e-9);
    assert!(summary.get("hints_won").is_none());
}

#[test]
fn a_study_can_be_split_by_seeds() {
    let rows = |seeds: &str| {
        let run = run(&format!("{ROBIE} --no-solver --csv --seeds {seeds}"), "");
        assert!(run.err.contains("won by hints") && !run.err.contains("winnable"));
        let (header, rows) = run.out.split_once('\n').unwrap();
        assert!(header.starts_with("seed,verdict,"));
        assert!(rows.lines().all(|row| row.split(',').count() == header.split(',').count()));
        rows.to_owned()
    };
    assert_eq!(rows("1-9"), rows("1-8") + &rows("9"));
    assert_eq!(rows(&format!("{}-{}", u64::MAX - 1, u64::MAX)).lines().count(), 2);
}

#[cfg(unix)]
#[test]
fn an_interrupted_survey_sums_up_the_deals_that_it_printed() {
    use std::io::{BufRead, BufReader};

    let mut child = crate::command(&format!("{ROBIE} --seeds 5-{} --json", u64::MAX)).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first = lines.next().unwrap();
    assert!(
        std::process::Command::new("kill")
            .args(["-INT", &child.id().to_string()])
            .status()
            .unwrap()
            .success()
    );
    let mut deals = crate::json_lines(&lines.fold(first, |text, line| text + "\n" + &line));
    let summary = deals.pop().unwrap();
    assert_eq!(summary["seeds"], format!("5-{}", 4 + deals.len()));
    assert_eq!(summary["winnable"], deals.iter().filter(|deal| deal["verdict"] == "winnable").count());
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
