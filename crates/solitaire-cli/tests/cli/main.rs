//! Runs the `solitaire` binary as a script or a person would.

mod layouts;
mod links;
mod positions;
mod review;
mod solve;
mod survey;
mod terminal;

use serde_json::Value;
use std::io::Write;
use std::process::{Command, Stdio};

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_solitaire"));
    command.args(arguments.split_whitespace()).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(command: &mut Command, input: &[u8]) -> Run {
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: output.status.code().unwrap(), out, err }
    }

    fn json(&self) -> Vec<Value> {
        json_lines(&self.out)
    }
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    Run::of(&mut command(arguments), input.as_ref())
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn vectors(name: &str) -> Vec<Value> {
    json_lines(
        &std::fs::read_to_string(format!("{}/../../vectors/{name}.jsonl", env!("CARGO_MANIFEST_DIR")))
            .unwrap(),
    )
}

fn text<'a>(object: &'a Value, field: &str) -> &'a str {
    object[field].as_str().unwrap_or_else(|| panic!("no {field} in {object}"))
}

/// The vectors' links, one a line.
fn links_of(vectors: &[Value]) -> String {
    vectors.iter().map(|vector| text(vector, "link")).collect::<Vec<_>>().join("\n")
}

/// As Windows PowerShell writes a file.
fn utf_16(text: &str) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect()
}
