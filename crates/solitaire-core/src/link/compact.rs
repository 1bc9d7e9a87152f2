//! The compact spelling of moves. Shared links depend on it, so it must never change.
//!
//! It is a `z`, each move's place among the legal moves, another `z`, and a checksum of all that and
//! of the deal. `docs/maintainers/formats.md` gives it in full.

use super::{Link, LinkError, MAX_LINK_MOVES};
use crate::{Deal, Turn};

/// No plain move starts with it, so a reader that knows only those refuses the link.
pub(super) const FENCE: char = 'z';
/// The digit `y`, which adds itself to the next one.
const CARRY: usize = 34;
const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
pub(super) const CHECK_DIGITS: usize = 4;
/// The largest prime of four such digits. Being prime, it catches any one changed character.
const CHECK_MODULUS: usize = 1_679_609;

impl Link {
    /// The text to share, with about one character a move. There is none if the link has too many
    /// moves to be read back, as a [`History`](crate::History)'s may.
    ///
    /// ```
    /// # use solitaire_core::Link;
    /// let link: Link = "game=maria&seed=42&moves=d.d.t1-t2".parse()?;
    /// let short = link.to_short().unwrap();
    /// assert_eq!(short, "game=maria&seed=42&moves=z002zsen4");
    /// assert_eq!(short.parse(), Ok(link));
    /// # Ok::<(), solitaire_core::LinkError>(())
    /// ```
    pub fn to_short(&self) -> Option<String> {
        match self.moves().len() {
            0 => Some(self.deal().to_string()),
            // The compact spelling has no place for the cards that came.
            1..=MAX_LINK_MOVES if self.deal().start().is_stock_unknown() => Some(self.to_string()),
            1..=MAX_LINK_MOVES => Some(format!("{}&moves={}", self.deal(), write(self))),
            _ => None,
        }
    }
}

fn write(link: &Link) -> String {
    let mut code = String::from(FENCE);
    let mut position = link.deal().start();
    for &step in link.moves() {
        let place = position.legal_moves().iter().take_while(|&&legal| legal != step).count();
        code.extend(std::iter::repeat_n(char::from(DIGITS[CARRY]), place / CARRY));
        code.push(DIGITS[place % CARRY].into());
        let played = position.play(step);
        debug_assert!(played.is_ok(), "a link's moves are legal");
    }
    code.push(FENCE);
    code.extend(checksum(link.deal(), code.as_bytes()).map(char::from));
    code
}

/// Plays a code, which is in lower case with no gaps, from the start of a deal.
pub(super) fn read(deal: Deal, code: &str) -> Result<Link, LinkError> {
    let (fenced, given) = code.as_bytes().split_last_chunk().ok_or(LinkError::DamagedMoves)?;
    let [b'z', digits @ .., b'z'] = fenced else { return Err(LinkError::DamagedMoves) };
    if *given != checksum(&deal, fenced) {
        return Err(LinkError::DamagedMoves);
    }
    let (mut link, mut place) = (Link::from(deal), 0);
    for digit in digits {
        let digit = DIGITS[..=CARRY].iter().position(|known| known == digit);
        place += digit.ok_or(LinkError::DamagedMoves)?;
        if digit != Some(CARRY) {
            let step = link.position().legal_moves().get(std::mem::take(&mut place)).copied();
            step.and_then(|step| link.play(Turn::Move(step)).ok()).ok_or(LinkError::DamagedMoves)?;
        }
        if link.moves().len() > MAX_LINK_MOVES {
            return Err(LinkError::TooManyMoves);
        }
    }
    if place == 0 { Ok(link) } else { Err(LinkError::DamagedMoves) }
}

fn checksum(deal: &Deal, fenced: &[u8]) -> [u8; CHECK_DIGITS] {
    let mut sum = 0;
    for &byte in deal.to_string().as_bytes().iter().chain(fenced) {
        sum = (sum * 256 + usize::from(byte)) % CHECK_MODULUS;
    }
    [36 * 36 * 36, 36 * 36, 36, 1].map(|unit| DIGITS[sum / unit % 36])
}
