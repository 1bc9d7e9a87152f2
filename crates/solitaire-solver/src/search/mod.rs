//! The search for a win, or for a proof that there is none.

use crate::board::{Board, Layout, Step};
use solitaire_core::{Move, Position};
use std::collections::{BinaryHeap, HashSet};

/// A memory cap under which a whole wasm instance stays below 256 MB.
pub const DEFAULT_MEMORY_BYTES: usize = 160 << 20;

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
pub struct Search {
    position: Position,
    layout: Layout,
    nodes: Vec<(Board, usize, Step)>,
    queues: Vec<BinaryHeap<(i32, usize)>>,
    seen: HashSet<u64>,
    searched: u64,
    memory_bytes: usize,
}

impl Search {
    /// Prepares a search that will hold at most `memory_bytes`.
    pub fn new(position: &Position, memory_bytes: usize) -> Search {
        let (layout, board) = Layout::new(position);
        let mut queues = vec![BinaryHeap::new(); layout.talon.len() + 1];
        queues[0].push((0, 0));
        let nodes = vec![(board, 0, Step::Draw)];
        Search {
            position: position.clone(),
            layout,
            nodes,
            queues,
            seen: HashSet::new(),
            searched: 0,
            memory_bytes,
        }
    }

    /// Searches about `positions` more positions. `None` means that there is more to do.
    pub fn advance(&mut self, positions: u64) -> Option<Verdict> {
        let end = self.searched.saturating_add(positions);
        while self.searched < end {
            if self.position.game().columns == 0 || self.peak_bytes() > self.memory_bytes {
                return Some(Verdict::Unknown);
            }
            let best: Vec<_> = self.queues.iter_mut().filter_map(BinaryHeap::pop).collect();
            if best.is_empty() {
                return Some(Verdict::Unwinnable);
            }
            for (_, at) in best {
                if self.nodes[at].0.is_won() {
                    return Some(self.line_to(at).map_or(Verdict::Unknown, Verdict::Winnable));
                }
                self.expand(at);
            }
        }
        None
    }

    /// How many positions have been searched so far.
    pub fn positions_searched(&self) -> u64 {
        self.searched
    }

    /// The most memory that the search has held.
    pub fn peak_bytes(&self) -> usize {
        self.nodes.capacity() * 200
    }

    fn expand(&mut self, at: usize) {
        let (board, layout) = (self.nodes[at].0, &self.layout);
        let mut steps = Vec::from_iter(board.talon.stock(layout).first().map(|_| Step::Draw));
        board.steps(layout, |step| steps.push(step));
        for step in steps {
            let next = board.after(layout, step);
            self.searched += 1;
            if self.seen.insert(next.key(layout)) {
                let up = next.foundations.once.count_ones() + next.foundations.twice.count_ones();
                let used =
                    next.columns(layout).iter().map(|c| i32::from(!c.is_empty()) + i32::from(c.under() != 0));
                let score = up as i32 - 2 * next.talon.waste(layout).count() as i32 - 3 * used.sum::<i32>();
                self.queues[next.talon.drawn()].push((score, self.nodes.len()));
                self.nodes.push((next, at, step));
            }
        }
    }

    fn line_to(&self, mut at: usize) -> Option<Vec<Move>> {
        let mut chosen = Vec::new();
        while at != 0 {
            chosen.push(self.nodes[at].2);
            at = self.nodes[at].1;
        }
        let (mut board, mut steps) = (self.nodes[0].0, Vec::new());
        for &step in chosen.iter().rev() {
            steps.push(step);
            board.play(&self.layout, step);
            board.play_safe_cards(&self.layout, |safe| steps.push(safe));
        }
        let (mut position, mut line) = (self.position.clone(), Vec::new());
        steps.iter().try_for_each(|step| step.play_on(&mut position, &mut line)).ok()?;
        position.is_won().then_some(line)
    }
}

/// Searches up to about `positions` positions in one go.
pub fn solve(position: &Position, positions: u64, memory_bytes: usize) -> Verdict {
    Search::new(position, memory_bytes).advance(positions).unwrap_or(Verdict::Unknown)
}
