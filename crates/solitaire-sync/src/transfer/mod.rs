//! The link that carries a player's game and progress to another device.
//!
//! It is `continue=`, then base 32 of a format number, the packed transfer and a CRC-32, and then a `0`. Capitals
//! and digits take least room in a QR code, and the `0`, which is no digit of base 32, shows where the link ends.

mod actions;
mod packed;
mod sets;

use crate::descent::Version;
use data_encoding::BASE32_NOPAD;
use packed::Packed;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const FIELD: &str = "continue=";
const FORMAT: u8 = 1;
const END: char = '0';
const CHECK: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// With a site's address before them, this many bytes make a QR code of at most 77 modules a side.
const ROOM: usize = 400;

#[derive(Serialize, Deserialize, Tsify)]
pub struct Transfer {
    game: Carried,
    dailies: Vec<DaysWon>,
    milestones: Vec<String>,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct DaysWon {
    game: String,
    /// The days since 1970 whose daily deal was won, each with its win if there is room for that.
    days: Vec<(u32, Option<Win>)>,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Carried {
    deal: String,
    kind: String,
    actions: String,
    cursor: usize,
    tries: Vec<Try>,
    version: Version,
    /// The clock, and all that has been spent on the deal.
    tally: Try,
    win: Option<Win>,
    /// Any other fields of the save, as JSON.
    rest: String,
}

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Try {
    seconds: f64,
    hints: u32,
    undos: u32,
    played_out: bool,
    helped: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    retries: Option<u32>,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Win {
    tally: Try,
    at: f64,
    moves: u32,
    generation: u32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Written {
    link: String,
    /// How many days travel as won, with no time or moves.
    bare_days: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Reading {
    Transfer(Box<Transfer>),
    Fault(Fault),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Fault {
    Damaged,
    Newer,
}

pub fn write(transfer: &Transfer) -> Option<Written> {
    let mut packed = Packed::pack(transfer)?;
    let bare_days = transfer.dailies.iter().map(|won| won.days.len()).sum::<usize>() - packed.shrink_to(ROOM);
    let mut bytes = postcard::to_extend(&packed, vec![FORMAT]).ok()?;
    bytes.extend(CHECK.checksum(&bytes).to_le_bytes());
    Some(Written { link: format!("{FIELD}{}{END}", BASE32_NOPAD.encode(&bytes)), bare_days })
}

pub fn read(text: &str) -> Reading {
    let transfer = match checked_bytes(text).as_deref() {
        Some([FORMAT, rest @ ..]) => postcard::from_bytes(rest).ok().as_ref().and_then(Packed::unpack),
        Some([format, ..]) if *format > FORMAT => return Reading::Fault(Fault::Newer),
        _ => None,
    };
    transfer.map_or(Reading::Fault(Fault::Damaged), |transfer| Reading::Transfer(transfer.into()))
}

/// Mail and chat may wrap a link, quote it, encode it or change its case.
fn checked_bytes(text: &str) -> Option<Vec<u8>> {
    let text = percent_encoding::percent_decode_str(text).decode_utf8_lossy().to_ascii_uppercase();
    let (_, rest) = text.rsplit_once(&FIELD.to_ascii_uppercase())?;
    let digits: Vec<u8> = rest.split(END).next()?.bytes().filter(u8::is_ascii_alphanumeric).collect();
    let bytes = BASE32_NOPAD.decode(&digits).ok()?;
    let (body, check) = bytes.split_last_chunk()?;
    (CHECK.checksum(body) == u32::from_le_bytes(*check)).then(|| body.to_vec())
}
