//! Where a game stopped being winnable, with every card in view.
//!
//! Every position before a winnable one is winnable, and every one after a lost one is lost. So
//! two bounds say it all, and halving finds them.

use crate::{Mark, Search, Verdict};
use solitaire_core::{History, Link, Move};

/// How many fruitless searches are made before settling for what is known.
const MOST_UNDECIDED: usize = 5;

/// What the solver knows of a game. Places are counted in moves played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hindsight {
    /// The last place from which a win is known.
    pub last_winnable: Option<usize>,
    /// That win, replayed through the rules.
    pub win: Vec<Move>,
    /// The first place that is proved lost. If it follows `last_winnable` at once, that move lost the game.
    pub first_lost: Option<usize>,
}

/// What [`Hindsight`] comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// The game can be won from where it stands.
    StillWinnable,
    /// The deal is proved lost.
    NeverWinnable,
    /// This move, which is number `first_lost`, is proved to have lost the game.
    LosingMove(Mark),
    /// A win is known at `last_winnable`, but the next move is not proved to lose.
    LastWin,
    /// No win is known from any place.
    NoWinFound,
}

/// A search for [`Hindsight`] that runs in slices.
///
/// ```
/// use solitaire_solver::{DEFAULT_MEMORY_BYTES, HindsightSearch};
///
/// let link = "game=robie&seed=7&moves=d.d".parse()?;
/// let mut search = HindsightSearch::new(&link, 1_000_000, DEFAULT_MEMORY_BYTES);
/// while !search.is_done() {
///     search.advance(20_000);
/// }
/// assert_eq!(search.hindsight().first_lost, Some(0));
/// # Ok::<(), solitaire_core::LinkError>(())
/// ```
pub struct HindsightSearch {
    link: Link,
    game: History,
    positions_each: u64,
    memory_bytes: usize,
    hindsight: Hindsight,
    undecided: Vec<usize>,
    /// The first place at which the order of the stock is known. None before it can be decided.
    first_known: usize,
    /// The search from the place that `game` is at, until all is done.
    search: Option<Search>,
}

impl HindsightSearch {
    /// Prepares to search up to `positions_each` positions from each of a dozen or so places.
    pub fn new(link: &Link, positions_each: u64, memory_bytes: usize) -> HindsightSearch {
        let mut position = link.deal().start();
        let unknown = |&&step: &&Move| position.is_stock_unknown() && position.play(step).is_ok();
        HindsightSearch {
            first_known: link.moves().iter().take_while(unknown).count(),
            link: link.clone(),
            game: History::from_link(link),
            positions_each,
            memory_bytes,
            hindsight: Hindsight::default(),
            undecided: Vec::new(),
            search: Some(Search::new(link.position(), memory_bytes)),
        }
    }

    /// Searches about `positions` more positions, or until one more place is settled.
    pub fn advance(&mut self, positions: u64) {
        let Some(search) = &mut self.search else { return };
        let left = self.positions_each.saturating_sub(search.positions_searched());
        let place = self.game.cursor();
        if search.advance(positions.min(left)).is_none() && search.positions_searched() < self.positions_each
        {
            return;
        }
        match search.verdict_so_far() {
            Verdict::Unknown => self.undecided.push(place),
            Verdict::Unwinnable => self.hindsight.first_lost = Some(place),
            Verdict::Winnable(win) => (self.hindsight.last_winnable, self.hindsight.win) = (Some(place), win),
        }
        // Dropped first, so that two searches never hold memory at once.
        self.search = None;
        if let Some(place) = self.next_place() {
            self.game.seek(place);
            self.search = Some(Search::new(self.game.position(), self.memory_bytes));
        }
    }

    /// Whether advancing would change nothing.
    pub fn is_done(&self) -> bool {
        self.search.is_none()
    }

    /// What is known so far.
    pub fn hindsight(&self) -> &Hindsight {
        &self.hindsight
    }

    /// What that comes to.
    pub fn conclusion(&self) -> Conclusion {
        match (self.hindsight.last_winnable, self.hindsight.first_lost) {
            (Some(won), _) if won == self.game.action_count() => Conclusion::StillWinnable,
            (_, Some(0)) => Conclusion::NeverWinnable,
            (None, _) => Conclusion::NoWinFound,
            (Some(won), Some(lost)) if lost == won + 1 => {
                Conclusion::LosingMove(Mark::of(self.link.after(won).position(), self.link.moves()[won]))
            }
            _ => Conclusion::LastWin,
        }
    }

    /// The middle of the wider gap between a bound and the undecided places.
    fn next_place(&self) -> Option<usize> {
        let low = self.hindsight.last_winnable.map_or(self.first_known, |place| place + 1);
        let high = self.hindsight.first_lost.unwrap_or(self.game.action_count() + 1);
        let undecided = self.undecided.iter().copied().filter(|place| (low..high).contains(place));
        let after_wins = low..undecided.clone().min().unwrap_or(high);
        let before_losses = undecided.max().map_or(low, |place| place + 1)..high;
        let gap = if after_wins.len() >= before_losses.len() { after_wins } else { before_losses };
        (!gap.is_empty() && self.undecided.len() < MOST_UNDECIDED).then(|| gap.start.midpoint(gap.end - 1))
    }
}
