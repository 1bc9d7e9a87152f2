//! Reads links from arguments and from lines of input.

use solitaire_core::{Link, LinkError, MAX_LINK_BYTES};
use std::io::{self, BufRead, Read};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Reads a link, or says why it is bad.
pub fn parse(bytes: &[u8]) -> Result<Link, String> {
    if bytes.len() > MAX_LINK_BYTES {
        return Err(LinkError::TooLong.to_string());
    }
    let text = str::from_utf8(bytes).map_err(|_| "the link is not UTF-8 text")?;
    text.parse().map_err(|error: LinkError| error.to_string())
}

/// The lines that are not blank. One that is too long for a link is cut, but stays too long.
pub fn lines(mut reader: impl BufRead) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let blank = |line: &Vec<u8>| {
        line.len() <= MAX_LINK_BYTES && str::from_utf8(line).is_ok_and(|text| text.trim().is_empty())
    };
    std::iter::from_fn(move || read_line(&mut reader).transpose())
        .filter(move |line| !line.as_ref().is_ok_and(blank))
}

fn read_line(reader: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    const MOST_KEPT: usize = BYTE_ORDER_MARK.len() + MAX_LINK_BYTES + "\r\n".len();
    let mut line = Vec::new();
    if reader.by_ref().take(MOST_KEPT as u64).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() == MOST_KEPT {
        reader.skip_until(b'\n')?;
    }
    line.pop_if(|last| *last == b'\r');
    Ok(Some(line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&line).to_vec()))
}
