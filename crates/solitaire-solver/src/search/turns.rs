//! The search for a win and the search for a proof, taking turns.

use super::beam::{Context, Outcome};
use super::polish::Polish;
use super::shorten::shorten;
use super::wins::Passes;
use super::{Share, Verdict};
use crate::board::{Board, Layout, Step};
use crate::judge::{Judge, trained};
use crate::proof::{Jams, Proofs};
use solitaire_core::{Building, Move, Position, assist};

/// Room for all but the tables: the position, its layout and the line.
const UNCOUNTED_BYTES: usize = 64 << 10;
/// The proofs, and the look for jams, wait until the beam has met this many positions, which is enough for most wins.
const HEAD_START: u64 = 20_000;

/// What a search has spent.
#[derive(Default)]
pub struct Effort {
    /// The positions met in the search for a win, and in the search for a proof.
    pub on_wins: u64,
    pub on_proofs: u64,
    pub peak_bytes: usize,
}

/// A search of a game with columns.
pub struct Turns {
    position: Position,
    layout: Layout,
    /// The position's board once its safe cards are up, and the steps that put them there.
    start: Board,
    opening: Vec<Step>,
    judge: Judge<'static>,
    work: Work,
}

enum Work {
    Deciding(Box<Deciding>),
    Polishing(Box<Polish>),
}

struct Deciding {
    passes: Passes,
    proofs: Proofs,
    /// Made once the head start is over.
    jams: Option<Jams>,
    /// How many positions each proof gets for every 32 that the beam does.
    proof_pace: u64,
    /// The memory for both, and the part of it that is kept for the proofs.
    memory_bytes: usize,
    proof_bytes: usize,
}

impl Turns {
    pub fn new(position: &Position, memory_bytes: usize, share: Share) -> Turns {
        let ((layout, mut start), mut opening) = (Layout::new(position), Vec::new());
        start.play_safe_cards(&layout, |safe| opening.push(safe));
        let judge = Judge::new(trained(layout.building), &layout);
        let memory_bytes = memory_bytes.saturating_sub(UNCOUNTED_BYTES + judge.bytes());
        // The more of the stock is left, the less likely a proof is to finish.
        let (proof_pace, proof_bytes) = match position.stock().len() {
            0..16 => (36, memory_bytes / 2),
            16..28 => (24, memory_bytes / 2),
            28..40 => (8, memory_bytes / 4),
            // In suit there are few moves, so even a deal can be proved lost.
            _ if layout.building == Building::InSuit => (8, memory_bytes / 4),
            40..56 => (2, memory_bytes / 8),
            _ => (1, memory_bytes / 8),
        };
        // A share has fewer of the walks, so it can give each more.
        let proof_pace = proof_pace * u64::from(share.count()).min(Proofs::WALKS);
        let passes = Passes::new(&layout, &start, memory_bytes - proof_bytes, share);
        let proofs = Proofs::new(&layout, &start, |walk| share.has_job(walk));
        let work = match start.stage(&layout) {
            0 => Work::Polishing(Box::new(Polish::new(&start, Vec::new()))),
            _ => Work::Deciding(Box::new(Deciding {
                passes,
                proofs,
                jams: None,
                proof_pace,
                memory_bytes,
                proof_bytes,
            })),
        };
        Turns { position: position.clone(), layout, start, opening, judge, work }
    }

    pub fn has_won(&self) -> bool {
        matches!(self.work, Work::Polishing(_))
    }

    pub fn verdict_so_far(&self) -> Verdict {
        match &self.work {
            Work::Deciding(_) => Verdict::Unknown,
            Work::Polishing(polish) => self.line(polish.steps()).map_or(Verdict::Unknown, Verdict::Winnable),
        }
    }

    /// Does a little work, and gives the verdict if there is no more to do.
    pub fn advance(&mut self, effort: &mut Effort) -> Option<Verdict> {
        let (on_wins, judge_bytes) = (effort.on_wins, self.judge.bytes());
        let mut context = Context {
            layout: &self.layout,
            judge: &mut self.judge,
            jams: None,
            searched: &mut effort.on_wins,
        };
        let deciding = match &mut self.work {
            Work::Polishing(polish) => return polish.advance(&mut context).then(|| self.verdict_so_far()),
            Work::Deciding(deciding) => deciding,
        };
        let Deciding { passes, proofs, jams, proof_pace, memory_bytes, proof_bytes } = &mut **deciding;
        let held = judge_bytes + passes.bytes() + proofs.bytes() + jams.as_ref().map_or(0, Jams::bytes);
        effort.peak_bytes = effort.peak_bytes.max(held);
        if on_wins > HEAD_START || passes.are_over() {
            let jams = jams.get_or_insert_with(|| Jams::new(&self.layout, *proof_bytes / 4));
            let are_proofs_behind =
                32 * effort.on_proofs < proofs.walks() * *proof_pace * on_wins.saturating_sub(HEAD_START);
            if proofs.walks() > 0 && (are_proofs_behind || passes.are_over()) {
                let bytes = if passes.are_over() { *memory_bytes } else { *proof_bytes };
                let is_lost = proofs.advance(&self.layout, jams, bytes, &mut effort.on_proofs);
                return is_lost.then_some(Verdict::Unwinnable);
            }
            // In alternating colours, too few of the beam's boards are jammed to repay the looking.
            context.jams = (self.layout.building == Building::InSuit).then_some(jams);
        }
        if passes.are_over() {
            return Some(Verdict::Unknown);
        }
        match passes.advance(&mut context)? {
            Outcome::Won(steps) => self.work = Work::Polishing(Box::new(Polish::new(&self.start, steps))),
            Outcome::Exhausted => return Some(Verdict::Unwinnable),
            Outcome::TooNarrow => (),
        }
        None
    }

    /// The moves for a beam's steps, shortened, if the core agrees that they win.
    fn line(&self, chosen: &[Step]) -> Option<Vec<Move>> {
        let (mut board, mut steps) = (self.start, self.opening.clone());
        for &step in chosen {
            steps.push(step);
            board.play(&self.layout, step);
            board.play_safe_cards(&self.layout, |safe| steps.push(safe));
        }
        let (mut position, mut line) = (self.position.clone(), Vec::new());
        steps.iter().try_for_each(|step| step.play_on(&mut position, &mut line)).ok()?;
        line.extend(assist::finish(&position)?);

        let (mut position, line) = (self.position.clone(), shorten(&self.position, &line));
        line.iter().try_for_each(|&step| position.play(step).map(drop)).ok()?;
        position.is_won().then_some(line)
    }
}
