use crate::{Run, command, links_of, run, text, utf_16, vectors};
use serde_json::Value;
use solitaire_core::{Link, MAX_LINK_BYTES};

#[test]
fn show_matches_every_position_vector() {
    let vectors = vectors("positions");
    let run = run("show --json", links_of(&vectors));
    assert_eq!((run.status, run.json().len()), (0, vectors.len()));
    for (shown, vector) in run.json().iter().zip(&vectors) {
        for field in ["status", "tableau", "stock", "waste", "founded"] {
            assert_eq!(shown[field], vector[field], "{field} of {}", vector["link"]);
        }
        let [shown, expected] = [shown, vector].map(|object| {
            let mut moves: Vec<String> =
                object["legal"].as_array().unwrap().iter().map(Value::to_string).collect();
            moves.sort();
            moves
        });
        assert_eq!(shown, expected);
    }
}

#[test]
fn every_link_vector_opens_or_is_refused() {
    for vector in vectors("links") {
        let shown = Run::of(command("show --json --").arg(text(&vector, "link")), b"");
        if let Some(same) = vector["same_as"].as_str() {
            let (shown, expected) = (shown.json().remove(0), run("show --json", same).json().remove(0));
            for field in ["status", "tableau", "stock", "waste", "founded", "legal"] {
                assert_eq!(shown[field], expected[field], "{field} of {vector}");
            }
        } else {
            let cause = text(&vector, "link").parse::<Link>().unwrap_err().to_string();
            assert_eq!((shown.status, text(&shown.json()[0], "error")), (1, &cause[..]), "{vector}");
        }
    }
}

#[test]
fn a_bad_line_costs_only_itself() {
    let too_long = format!("seed=3&{}\n", "x".repeat(3 * MAX_LINK_BYTES));
    let input = [&b"seed=1\r\n\r\n  \n\xff\xfe\n"[..], too_long.as_bytes(), b"seed=x\nseed=2"].concat();
    for subcommand in ["show", "hint", "solve --positions 10 --jobs 3"] {
        let run = run(&format!("{subcommand} --json"), &input);
        let lines = run.json();
        assert_eq!((run.status, lines.len()), (1, 5), "{subcommand}");
        assert!(lines[0].get("error").is_none() && lines[4].get("error").is_none());
        for (line, cause) in lines[1..4].iter().zip(["UTF-8", "too long", "seed"]) {
            assert!(text(line, "error").contains(cause), "{line}");
        }
    }
}

#[test]
fn each_line_is_a_link_in_any_encoding_and_with_any_ending() {
    let lines = "1\n234\n\n«Streets #5»\n";
    let big_endian = utf_16(lines).chunks(2).flat_map(|unit| [unit[1], unit[0]]).collect();
    for input in [
        utf_16(lines),
        big_endian,
        lines.replace('\n', "\r").into(),
        lines.replace('\n', "\n\u{feff}").into(),
    ] {
        let shown = run("show --json", input).json();
        let links: Vec<_> = shown.iter().map(|line| text(line, "link")).collect();
        assert_eq!(links, ["game=maria&seed=1", "game=maria&seed=234", "game=streets&seed=5"]);
    }
    assert_eq!(Run::of(command("show").arg("1\n234"), b"").status, 1);
}

#[test]
fn the_longest_link_is_read_whole() {
    let padded = |bytes: usize| format!("{}seed=1\r\n", " ".repeat(bytes - "seed=1".len()));
    let lines =
        run("show --json", format!("\u{feff}{}{}seed=2", padded(MAX_LINK_BYTES), padded(MAX_LINK_BYTES + 1)))
            .json();
    assert_eq!(lines[0]["link"], "game=maria&seed=1");
    assert!(text(&lines[1], "error").contains("too long"));
    assert_eq!(lines[2]["link"], "game=maria&seed=2");
}

#[test]
fn people_get_errors_on_standard_error() {
    let run = run("hint game=robie&seed=0 game=\u{1b}[31m&seed=1", "");
    assert_eq!((run.status, &run.out[..]), (1, "d: nothing can be played yet\nplan  d  (wins about 0%)\n"));
    assert!(
        run.err.starts_with("solitaire: link 2: unknown game") && !run.err.contains('\u{1b}'),
        "{}",
        run.err
    );
}

#[test]
fn hints_are_legal_and_a_finished_game_has_none() {
    let vectors = vectors("positions");
    let hints = run("hint --json", links_of(&vectors)).json();
    assert_eq!(hints.len(), vectors.len());
    for (hint, vector) in hints.iter().zip(&vectors) {
        let moves = text(hint, "moves");
        assert!(!text(hint, "reason").is_empty());
        if vector["status"] != "playing" {
            assert_eq!(moves, "");
        } else if !moves.is_empty() {
            let first = moves.split('.').next().unwrap();
            assert!(vector["legal"].as_array().unwrap().contains(&first.into()), "{hint} for {vector}");
        }
    }
}
