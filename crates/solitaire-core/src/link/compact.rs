//! The compact spelling of moves. Shared links depend on it, so it must never change.
//!
//! It is a `z`, each move's place among the legal moves, another `z`, and a check on all that and
//! on the deal. `docs/formats.md` gives it in full.

use super::text::{Text, is_gap, string};
use super::{Link, LinkError, MAX_LINK_MOVES};
use crate::Deal;

/// No plain move starts with it, so a reader that knows only those refuses the link.
pub(super) const FENCE: char = 'z';
/// The digit `y`, which adds itself to the next one.
const CARRY: usize = 34;
const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
const CHECK_DIGITS: usize = 4;
/// The largest prime of four such digits. Being prime, it catches any one changed character.
const CHECK_MODULUS: usize = 1_679_609;

pub(super) fn write(link: &Link) -> String {
    let mut code = vec![FENCE];
    let mut position = link.deal.start();
    for &step in &link.moves {
        let mut place = position.legal_moves().iter().take_while(|&&legal| legal != step).count();
        while place >= CARRY {
            code.push(DIGITS[CARRY].into());
            place -= CARRY;
        }
        code.push(DIGITS[place].into());
        let played = position.play(step);
        debug_assert!(played.is_ok(), "a link's moves are legal");
    }
    code.push(FENCE);
    code.extend(check(&link.deal, &code));
    string(&code)
}

/// Plays a code, which is in lower case with no gaps, from the start of a deal.
pub(super) fn read(deal: Deal, code: &Text) -> Result<Link, LinkError> {
    let (fenced, given) = code.split_at(code.len().saturating_sub(CHECK_DIGITS));
    let [FENCE, digits @ .., FENCE] = fenced else { return Err(LinkError::DamagedMoves) };
    if given != check(&deal, fenced) {
        return Err(LinkError::DamagedMoves);
    }
    let (mut link, mut place) = (Link::from(deal), 0);
    for digit in digits {
        let digit = digit.to_digit(36).map(|digit| digit as usize).filter(|&digit| digit <= CARRY);
        place += digit.ok_or(LinkError::DamagedMoves)?;
        if digit != Some(CARRY) {
            let step = link.position.legal_moves().get(std::mem::take(&mut place)).copied();
            step.and_then(|step| link.play(step).ok()).ok_or(LinkError::DamagedMoves)?;
        }
        if link.moves.len() > MAX_LINK_MOVES {
            return Err(LinkError::TooManyMoves);
        }
    }
    if place == 0 { Ok(link) } else { Err(LinkError::DamagedMoves) }
}

/// The length of the code that the text starts with, however it was wrapped.
pub(super) fn length(text: &Text) -> Option<usize> {
    let is_fence = |c: &char| c.eq_ignore_ascii_case(&FENCE);
    text.first().filter(|first| is_fence(first))?;
    let rest = (1..).zip(text).skip(1).skip_while(|(_, c)| !is_fence(c));
    Some(rest.filter(|(_, c)| !is_gap(**c)).nth(CHECK_DIGITS).map_or(text.len(), |(end, _)| end))
}

fn check(deal: &Deal, fenced: &Text) -> [char; CHECK_DIGITS] {
    let mut sum = 0;
    for c in deal.to_string().chars().chain(fenced.iter().copied()) {
        sum = (sum * 256 + c as usize) % CHECK_MODULUS;
    }
    [36 * 36 * 36, 36 * 36, 36, 1].map(|unit| DIGITS[sum / unit % 36].into())
}
