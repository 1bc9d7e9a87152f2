//! A transfer as postcard writes it. Links depend on every field and its order, so a change is a new format.

use super::actions::{self, PackedActions};
use super::sets::{Names, Runs};
use super::{Carried, DaysWon, Transfer, Try, Win};
use crate::descent::Version;
use serde::{Deserialize, Serialize};
use solitaire_core::Link;
use std::collections::BTreeMap;

/// This many wins keep their figures, however long the game.
const FEWEST_WINS: usize = 7;
/// More games with daily deals than there will ever be.
const MOST_GAMES: usize = 16;
const MINUTE_MS: f64 = 60_000.0;
const DAY_MINUTES: i64 = 24 * 60;

#[derive(Serialize, Deserialize)]
pub struct Packed {
    game: PackedGame,
    dailies: Vec<PackedDays>,
    milestones: Names,
}

#[derive(Serialize, Deserialize)]
struct PackedDays {
    game: String,
    days: Runs,
    /// The wins of the latest of those days, the latest first.
    wins: Vec<PackedWin>,
}

#[derive(Serialize, Deserialize)]
struct PackedGame {
    deal: String,
    kind: String,
    actions: PackedActions,
    cursor: usize,
    tries: Vec<PackedTry>,
    version: Version,
    tally: PackedTry,
    win: Option<PackedWin>,
    rest: String,
}

#[derive(Serialize, Deserialize)]
struct PackedTry {
    tenths: u32,
    hints: u32,
    undos: u32,
    /// Bit 0 is Play out and bit 1 is help. Above them is one more than the retries, or 0 if they are not known.
    marks: u32,
}

#[derive(Serialize, Deserialize)]
struct PackedWin {
    tally: PackedTry,
    /// From the start of its day.
    minute: i64,
    moves: u32,
    generation: u32,
}

// Times are rounded up, so that the exact win replaces this one if it arrives later in a file.

impl From<&Try> for PackedTry {
    fn from(&Try { seconds, hints, undos, played_out, helped, retries }: &Try) -> PackedTry {
        let tries = retries.map_or(0, |retries| retries.saturating_add(1));
        let marks = tries << 2 | u32::from(helped) << 1 | u32::from(played_out);
        PackedTry { tenths: (seconds * 10.0 - 1e-6).ceil() as u32, hints, undos, marks }
    }
}

impl From<&PackedTry> for Try {
    fn from(&PackedTry { tenths, hints, undos, marks }: &PackedTry) -> Try {
        let (played_out, helped, retries) = (marks & 1 != 0, marks & 2 != 0, (marks >> 2).checked_sub(1));
        Try { seconds: f64::from(tenths) / 10.0, hints, undos, played_out, helped, retries }
    }
}

impl PackedWin {
    fn pack(win: &Win, day: u32) -> PackedWin {
        PackedWin {
            tally: (&win.tally).into(),
            minute: (win.at / MINUTE_MS).ceil() as i64 - i64::from(day) * DAY_MINUTES,
            moves: win.moves,
            generation: win.generation,
        }
    }

    fn unpack(&self, day: u32) -> Win {
        Win {
            tally: (&self.tally).into(),
            at: self.minute.saturating_add(i64::from(day) * DAY_MINUTES) as f64 * MINUTE_MS,
            moves: self.moves,
            generation: self.generation,
        }
    }
}

impl Packed {
    /// Nothing, if the game does not replay.
    pub fn pack(Transfer { game, dailies, milestones }: &Transfer) -> Option<Packed> {
        Some(Packed {
            game: PackedGame::pack(game)?,
            dailies: dailies.iter().filter(|won| !won.days.is_empty()).map(PackedDays::pack).collect(),
            milestones: Names::pack(milestones),
        })
    }

    pub fn unpack(&self) -> Option<Transfer> {
        let dailies = Some(&self.dailies).filter(|dailies| dailies.len() <= MOST_GAMES)?;
        Some(Transfer {
            game: self.game.unpack()?,
            dailies: dailies.iter().map(PackedDays::unpack).collect::<Option<_>>()?,
            milestones: self.milestones.unpack()?,
        })
    }

    /// Drops the figures of the oldest wins, from the game that has most. Returns how many are left.
    pub fn shrink_to(&mut self, bytes: usize) -> usize {
        let mut size = size_of_packed(self);
        let mut left = self.dailies.iter().map(|won| won.wins.len()).sum();
        while size > bytes && left > FEWEST_WINS {
            let most = self.dailies.iter_mut().max_by_key(|won| won.wins.len());
            size -= most.and_then(|won| won.wins.pop()).as_ref().map_or(0, size_of_packed);
            left -= 1;
        }
        left
    }
}

impl PackedDays {
    fn pack(DaysWon { game, days }: &DaysWon) -> PackedDays {
        let days: BTreeMap<_, _> = days.iter().map(|(day, win)| (*day, win)).collect();
        let wins = days.iter().rev().map_while(|(&day, win)| Some(PackedWin::pack(win.as_ref()?, day)));
        PackedDays {
            game: game.clone(),
            days: Runs::pack(&days.keys().copied().collect()),
            wins: wins.collect(),
        }
    }

    fn unpack(&self) -> Option<DaysWon> {
        let mut wins = self.wins.iter();
        let days =
            self.days.unpack()?.into_iter().rev().map(|day| (day, wins.next().map(|win| win.unpack(day))));
        Some(DaysWon { game: self.game.clone(), days: days.collect() })
    }
}

fn size_of_packed(value: &impl Serialize) -> usize {
    postcard::to_allocvec(value).map_or(0, |bytes| bytes.len())
}

impl PackedGame {
    fn pack(game: &Carried) -> Option<PackedGame> {
        Some(PackedGame {
            deal: game.deal.clone(),
            kind: game.kind.clone(),
            actions: actions::pack(Link::from_plain(&game.deal)?.deal(), &game.actions)?,
            cursor: game.cursor,
            tries: game.tries.iter().map(Into::into).collect(),
            version: game.version.clone(),
            tally: (&game.tally).into(),
            win: game.win.as_ref().map(|win| PackedWin::pack(win, 0)),
            rest: game.rest.clone(),
        })
    }

    fn unpack(&self) -> Option<Carried> {
        Some(Carried {
            deal: self.deal.clone(),
            kind: self.kind.clone(),
            actions: actions::unpack(Link::from_plain(&self.deal)?.deal().clone(), &self.actions)?,
            cursor: self.cursor,
            tries: self.tries.iter().map(Into::into).collect(),
            version: self.version.clone(),
            tally: (&self.tally).into(),
            win: self.win.as_ref().map(|win| win.unpack(0)),
            rest: self.rest.clone(),
        })
    }
}
