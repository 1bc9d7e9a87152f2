//! The search for a win, and for a proof that there is none. `docs/solver.md` explains both.

mod beam;
mod frontier;
mod shorten;
#[cfg(test)]
mod tests;
mod wins;

use crate::board::{Board, Layout, Step};
use crate::proof::Proofs;
use crate::robie;
use beam::Outcome;
use solitaire_core::{Move, Position, assist};
use wins::Passes;

/// A memory cap under which a whole wasm instance stays below 256 MB.
pub const DEFAULT_MEMORY_BYTES: usize = 160 << 20;

/// Room for all but the tables: the position, its layout and the line.
const UNCOUNTED_BYTES: usize = 64 << 10;

/// The proofs wait until the beam has met this many positions, which is enough for most wins.
const HEAD_START: u64 = 20_000;

/// What is known about a position, with every card in view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win. They have been replayed through the rules.
    Winnable(Vec<Move>),
    /// It is proved that no moves win.
    Unwinnable,
    /// The search ran out of positions or memory.
    Unknown,
}

/// A search that runs in slices. Drop it to cancel it.
///
/// Its course depends only on the position and the memory cap: not on the slices or the machine.
///
/// ```
/// use solitaire_core::{Deal, Game};
/// use solitaire_solver::{DEFAULT_MEMORY_BYTES, Search, Verdict};
///
/// let mut search = Search::new(&Deal::from_seed(Game::maria(), 2).start(), DEFAULT_MEMORY_BYTES);
/// let verdict = loop {
///     // Between slices, look at the clock or at a cancel button.
///     if let Some(verdict) = search.advance(20_000) {
///         break verdict;
///     }
/// };
/// assert!(matches!(verdict, Verdict::Winnable(_)));
/// ```
pub struct Search {
    state: State,
    effort: Effort,
}

enum State {
    Running(Box<Hunt>),
    Done(Verdict),
}

#[derive(Default)]
struct Effort {
    /// The positions met in the search for a win, and in the search for a proof.
    on_wins: u64,
    on_proofs: u64,
    peak_bytes: usize,
}

impl Search {
    /// Prepares a search that will hold at most `memory_bytes`, or about 300 KB if that is more.
    pub fn new(position: &Position, memory_bytes: usize) -> Search {
        let state = match position.game().columns {
            0 => State::Done(robie::solve(position)),
            _ => State::Running(Box::new(Hunt::new(position, memory_bytes))),
        };
        Search { state, effort: Effort::default() }
    }

    /// Searches about `positions` more positions. `None` means that there is more to do, and
    /// [`Verdict::Unknown`] that nothing more can be done within the memory cap.
    pub fn advance(&mut self, positions: u64) -> Option<Verdict> {
        let end = self.positions_searched().saturating_add(positions);
        loop {
            let is_slice_over = self.positions_searched() >= end;
            match &mut self.state {
                State::Done(verdict) => return Some(verdict.clone()),
                State::Running(_) if is_slice_over => return None,
                State::Running(hunt) => {
                    if let Some(verdict) = hunt.advance(&mut self.effort) {
                        self.state = State::Done(verdict);
                    }
                }
            }
        }
    }

    /// How many positions have been searched so far.
    pub fn positions_searched(&self) -> u64 {
        self.effort.on_wins + self.effort.on_proofs
    }

    /// The most memory that the search's tables have held.
    pub fn peak_bytes(&self) -> usize {
        self.effort.peak_bytes
    }
}

/// Searches up to about `positions` positions in one go.
///
/// ```
/// use solitaire_core::{Deal, Game};
/// use solitaire_solver::{DEFAULT_MEMORY_BYTES, Verdict, solve};
///
/// let mut position = Deal::from_seed(Game::maria(), 2).start();
/// let Verdict::Winnable(line) = solve(&position, 1_000_000, DEFAULT_MEMORY_BYTES) else { panic!() };
/// for step in line {
///     position.play(step)?;
/// }
/// assert!(position.is_won());
/// # Ok::<(), solitaire_core::Refusal>(())
/// ```
pub fn solve(position: &Position, positions: u64, memory_bytes: usize) -> Verdict {
    Search::new(position, memory_bytes).advance(positions).unwrap_or(Verdict::Unknown)
}

/// The two searches of a game with columns, taking turns.
struct Hunt {
    position: Position,
    layout: Layout,
    /// The position's board, before any safe card is played.
    board: Board,
    passes: Passes,
    proofs: Proofs,
    /// How many positions each proof gets for every eight that the beam does.
    proof_pace: u64,
    memory_bytes: usize,
    proof_bytes: usize,
}

impl Hunt {
    fn new(position: &Position, memory_bytes: usize) -> Hunt {
        let memory_bytes = memory_bytes.saturating_sub(UNCOUNTED_BYTES);
        let (layout, board) = Layout::new(position);
        let mut start = board;
        start.play_safe_cards(&layout, |_| ());
        // The more of the stock is left, the less likely a proof is to finish.
        let (proof_pace, proof_bytes) = match position.stock().len() {
            0..20 => (10, memory_bytes / 2),
            20..36 => (7, memory_bytes / 2),
            36..56 => (2, memory_bytes / 4),
            _ => (1, memory_bytes / 8),
        };
        let (passes, proofs) =
            (Passes::new(&layout, &start, memory_bytes - proof_bytes), Proofs::new(&layout, &start));
        Hunt {
            position: position.clone(),
            layout,
            board,
            passes,
            proofs,
            proof_pace,
            memory_bytes,
            proof_bytes,
        }
    }

    fn advance(&mut self, effort: &mut Effort) -> Option<Verdict> {
        let is_proofs_turn = match (self.passes.are_abandoned(), self.proofs.walks()) {
            (true, 0) => return Some(Verdict::Unknown),
            (true, _) => true,
            (false, walks) => {
                8 * effort.on_proofs < walks * self.proof_pace * effort.on_wins.saturating_sub(HEAD_START)
            }
        };
        let verdict = if is_proofs_turn {
            let bytes = match self.passes.are_abandoned() {
                true => self.memory_bytes.saturating_sub(self.passes.bytes()),
                false => self.proof_bytes,
            };
            self.proofs.advance(&self.layout, bytes, &mut effort.on_proofs).then_some(Verdict::Unwinnable)
        } else {
            match self.passes.advance(&self.layout, &mut effort.on_wins) {
                Some(Outcome::Won(steps)) => {
                    Some(self.line(&steps).map_or(Verdict::Unknown, Verdict::Winnable))
                }
                Some(Outcome::Exhausted) => Some(Verdict::Unwinnable),
                Some(Outcome::TooNarrow) | None => None,
            }
        };
        effort.peak_bytes = effort.peak_bytes.max(self.passes.bytes() + self.proofs.bytes());
        verdict
    }

    /// The moves for the beam's steps, shortened, if the core agrees that they win.
    fn line(&self, chosen: &[Step]) -> Option<Vec<Move>> {
        let (mut board, mut steps) = (self.board, Vec::new());
        board.play_safe_cards(&self.layout, |safe| steps.push(safe));
        for &step in chosen {
            steps.push(step);
            board.play(&self.layout, step);
            board.play_safe_cards(&self.layout, |safe| steps.push(safe));
        }
        let (mut position, mut line) = (self.position.clone(), Vec::new());
        steps.iter().try_for_each(|step| step.play_on(&mut position, &mut line)).ok()?;
        line.extend(assist::finish(&position)?);

        let (mut position, line) = (self.position.clone(), shorten::shorten(&self.position, &line));
        line.iter().try_for_each(|&step| position.play(step).map(drop)).ok()?;
        position.is_won().then_some(line)
    }
}
