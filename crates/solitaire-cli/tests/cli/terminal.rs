use crate::{Run, command, run};

#[test]
fn colour_is_for_terminals_that_want_it() {
    let shown = |variables: &[&str]| {
        Run::of(command("show seed=0").envs(variables.iter().map(|name| (name, "1"))), b"").out
    };
    let plain = shown(&[]);
    assert!(plain.contains("t2           9C 4C TD KD\n") && !plain.contains('\u{1b}'), "{plain}");
    assert!(shown(&["CLICOLOR_FORCE"]).contains("\u{1b}[31mTD"));
    assert_eq!(shown(&["CLICOLOR_FORCE", "NO_COLOR"]), plain);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let endless = format!("survey --game robie --seeds 0-{}", u64::MAX);
    let (json, csv) = (format!("{endless} --json"), format!("{endless} --csv"));
    for arguments in
        ["show seed=1", "hint --json seed=1", "solve game=robie&seed=1", "completions zsh", &json, &csv]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::of(command(arguments).stdout(writer), b"");
        assert_eq!((run.status, &run.err[..]), (0, ""), "{arguments}");
    }
}

#[test]
fn bad_flags_are_explained() {
    for (arguments, cause) in [
        ("solve --seconds NaN", "seconds above 0"),
        ("solve --seconds inf", "seconds above 0"),
        ("solve --seconds 0", "seconds above 0"),
        ("solve --seconds -1", "seconds above 0"),
        ("solve --jobs 0", "from 1 to 1024"),
        ("solve --positions 0", "above 0"),
        ("solve --memory 0", "above 0"),
        ("survey --seeds 9-1", "must not be above the last"),
        ("survey --seeds -1", "such as 1-200"),
        ("survey --game klondike", "forty-thieves"),
        ("survey --redeals 1", "Maria has no redeals"),
        ("survey --game robie --redeals 13", "0 to 12"),
        ("survey --no-solver --no-hints", "cannot be used with"),
    ] {
        let run = run(arguments, "");
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}

#[test]
fn help_has_examples_and_completions_know_the_flags() {
    for subcommand in ["", "show", "solve", "hint", "review", "survey", "completions"] {
        assert!(run(&format!("{subcommand} --help"), "").out.contains("Example"), "{subcommand}");
    }
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&format!("completions {shell}"), "").out.contains("no-hints"), "{shell}");
    }
}
