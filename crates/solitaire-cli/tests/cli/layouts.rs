use crate::{run, text, utf_16, vectors};
use solitaire_core::{Draft, Link, Position};

fn position(link: &str) -> Position {
    link.parse::<Link>().unwrap().position().clone()
}

#[test]
fn every_layout_vector_imports_or_is_refused() {
    for vector in vectors("layouts") {
        let imported = run(&format!("import --game {}", text(&vector, "game")), text(&vector, "text"));
        match vector["same_as"].as_str() {
            Some(link) => assert_eq!((imported.status, position(&imported.out)), (0, position(link))),
            None => assert!(imported.status == 1 && imported.out.is_empty() && !imported.err.is_empty()),
        }
    }
}

#[test]
fn what_is_printed_for_a_deal_imports() {
    for link in ["game=limited&seed=42", "game=robie&seed=7"] {
        for command in ["export --as text", "export --as solvitaire", "show"] {
            let printed = run(&format!("{command} {link}"), "").out;
            assert_eq!(position(&run("import", utf_16(&printed)).out), position(link), "{printed}");
            let played = run(&format!("{command} {link}&moves=d"), "").out;
            let [ours, read] =
                [&format!("{link}&moves=d"), &run("import -", &played).out].map(|link| position(link));
            assert_eq!(Draft::of(&read), Draft::of(&ours), "{played}");
        }
    }
}

#[test]
fn a_file_is_read_and_its_faults_are_named() {
    let file = format!("{}/streets.json", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&file, run("export --as solvitaire game=streets&seed=5", "").out).unwrap();
    let import = |arguments: &str, file: &str| crate::Run::of(crate::command(arguments).arg(file), b"");
    assert_eq!(position(&import("import --game streets", &file).out), position("game=streets&seed=5"));
    assert!(import("import", &file).err.contains("Forty Thieves or Streets: choose with --game"));
    assert!(import("import", "no-such-file").err.starts_with("solitaire: no-such-file: "));
    assert_eq!(run("export seed=x", "").status, 1);
}

#[test]
fn export_warns_of_redeals_that_the_format_cannot_hold() {
    let json = run("export --as solvitaire game=robie&seed=7&redeals=5", "");
    assert!(json.err.contains("no place for redeals (5)"), "{}", json.err);
    assert_eq!((json.status, json.out), (0, run("export --as solvitaire game=robie&seed=7", "").out));
    assert_eq!(run("export --as text game=robie&seed=7&redeals=5", "").err, "");
}
