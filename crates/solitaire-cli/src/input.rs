//! Reads links, games and files. Input is UTF-8, or UTF-16 with a byte-order mark, as PowerShell writes.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use encoding_rs_io::DecodeReaderBytes;
use solitaire_core::{GAMES, Game, Link, LinkError, MAX_LINK_BYTES};
use std::io::{self, BufReader, Read};

/// Reads a link, or says why it is bad.
pub fn parse(bytes: &[u8]) -> Result<Link, String> {
    if bytes.len() > MAX_LINK_BYTES {
        return Err(LinkError::TooLong.to_string());
    }
    let text = str::from_utf8(bytes).map_err(|_| "the link is not UTF-8 text")?;
    text.parse().map_err(|error: LinkError| error.to_string())
}

/// Reads the value of `--game`.
pub fn game() -> impl TypedValueParser<Value = &'static Game> {
    let ids = PossibleValuesParser::new(GAMES.iter().map(|game| game.id));
    ids.try_map(|id| Game::find(&id).ok_or("no game has this id"))
}

/// All of the input. Longer input is cut a little past `limit` bytes, so the caller still refuses it.
pub fn text(input: impl Read, limit: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(input).take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The lines that are not blank, however they end. A line that is too long for a link is cut just
/// past the limit, so it is still refused.
pub fn lines(input: impl Read) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let mut bytes = BufReader::new(DecodeReaderBytes::new(input)).bytes();
    let next_line = move || {
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            match byte {
                Err(error) => return Some(Err(error)),
                Ok(b'\n' | b'\r') => return Some(Ok(line)),
                Ok(byte) if line.len() <= MAX_LINK_BYTES => line.push(byte),
                Ok(_) => {}
            }
        }
        (!line.is_empty()).then_some(Ok(line))
    };
    std::iter::from_fn(next_line).filter(|line| !line.as_deref().is_ok_and(is_blank))
}

/// Files that are joined together bring their byte-order marks with them.
fn is_blank(line: &[u8]) -> bool {
    let is_space = |c: char| c.is_whitespace() || c == '\u{feff}';
    line.len() <= MAX_LINK_BYTES && str::from_utf8(line).is_ok_and(|text| text.chars().all(is_space))
}
