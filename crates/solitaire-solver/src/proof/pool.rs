//! An easier game with far fewer positions. What cannot be won in it cannot be won at all.
//!
//! It pools the cards of all the runs, and forgets which lies on which. It counts them by
//! [kind](crate::board::ladders): those on top, those built on a base, and those at the bottom of a
//! column. Only a *lid*, the head of a run that covers other cards, is known exactly. A card is
//! taken to be free whenever some card of its kind is on top.
//!
//! Each real board has one image here, and each real move either leaves the image as it is or is
//! among its successors. So a real win has an image that wins.

use super::jam::Piles;
use super::walk::State;
use crate::board::cards::{Column, Face, Faces, Tally, alike, bit, each};
use crate::board::ladders::{Kind, Ladders, kind};
use crate::board::{Board, Cover, Foundations, Layout, Talon, mix};

/// How much easier the game is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Easing {
    /// The runs are pooled, and a run of any length can also move to or from a column of its own.
    ///
    /// Such moves can be taken back, so the boards that they connect are one position. It is kept
    /// with each run joined to a base if there is one, and any card can be freed by parking what
    /// lies on it in an empty column. Every other move from any of those boards is offered.
    WholeRuns,
    /// The runs are pooled, and no more.
    SingleCards,
}

/// Where a pooled card lies.
#[derive(Clone, Copy)]
enum Seat {
    /// On a parent in the pool.
    Built,
    /// At the bottom of a column.
    Grounded,
    /// On the covered cards of this column.
    Lid(usize),
}

/// A position of the easier game.
#[derive(Clone, Copy, Debug)]
pub struct Pool {
    easing: Easing,
    foundations: Foundations,
    talon: Talon,
    /// The cards of the runs, but for the lids.
    faces: Tally,
    tops: Ladders,
    built: Ladders,
    grounded: Ladders,
    /// For each column, its [`Column::under`].
    under: Cover,
    spaces: u8,
}

impl Pool {
    pub fn new(layout: &Layout, board: &Board, easing: Easing) -> Pool {
        let (faces, [tops, built, grounded], under) = Default::default();
        let (foundations, talon, spaces) = (board.foundations, board.talon, layout.columns as u8);
        let mut pool = Pool { easing, foundations, talon, faces, tops, built, grounded, under, spaces };
        for (at, &column) in board.columns(layout).iter().enumerate().filter(|(_, column)| !column.is_empty())
        {
            pool.spaces -= 1;
            pool.absorb(layout, at, column);
        }
        pool.settle(layout);
        pool
    }

    /// The different places in which a card of this kind lies, but for lids.
    fn seats_of(&self, kind: Kind) -> impl Iterator<Item = Seat> + use<> {
        let seats = [(self.built.get(kind), Seat::Built), (self.grounded.get(kind), Seat::Grounded)];
        seats.into_iter().filter(|&(count, _)| count > 0).map(|(_, seat)| seat)
    }

    /// Makes the moves that need no choice.
    ///
    /// A real win may as well play every safe card at once, so its image does. The waste's top card
    /// is known exactly. A pooled card is sure to be free only if its whole kind is safe: whatever
    /// lies on it is then safe too, and all of them go, so the order does not matter.
    fn settle(&mut self, layout: &Layout) {
        loop {
            let safe = self.foundations.safe(layout.building);
            let sure = safe & !alike(layout.building, !safe & !self.foundations.twice);
            if self.talon.top(layout).is_some_and(|face| safe & bit(face) != 0) {
                self.play_waste_up(layout);
            } else if let Some((face, seat)) = self.lowest_among(layout, sure) {
                self.play_up(layout, face, seat);
            } else {
                break;
            }
        }
        if self.easing == Easing::WholeRuns {
            for kind in each_kind(&self.grounded) {
                while self.grounded.get(kind) > 0 && self.tops.get(kind + 1) > 0 {
                    self.reseat(layout, kind, Seat::Grounded, Seat::Built);
                }
            }
        }
    }

    /// The lowest of these faces that is in a run, and one place where it may be.
    fn lowest_among(&self, layout: &Layout, faces: Faces) -> Option<(Face, Seat)> {
        let lids = self.under.map(|under| layout.lid(under));
        let in_runs = lids.iter().fold(self.faces.once, |in_runs, &lid| in_runs | bit(lid));
        let face = each(faces & in_runs).next()?;
        let as_lid = lids.iter().position(|&lid| lid == face).map(Seat::Lid);
        Some((face, as_lid.or_else(|| self.seats_of(kind(layout.building, face)).next())?))
    }

    fn play_waste_up(&mut self, layout: &Layout) {
        if let Some(face) = self.talon.pop(layout) {
            self.foundations.add(face);
        }
    }

    fn play_up(&mut self, layout: &Layout, face: Face, seat: Seat) {
        let kind = kind(layout.building, face);
        if self.tops.get(kind) == 0 {
            // Only with whole runs: what lies on the card is parked first.
            self.reseat(layout, kind - 1, Seat::Built, Seat::Grounded);
        }
        if !matches!(seat, Seat::Lid(_)) {
            self.faces.remove(bit(face));
        }
        self.foundations.add(face);
        self.tops.remove(kind);
        self.leave(layout, kind, seat);
    }

    fn reseat(&mut self, layout: &Layout, kind: Kind, from: Seat, to: Seat) {
        self.sit(kind, to);
        self.leave(layout, kind, from);
    }

    fn sit(&mut self, kind: Kind, seat: Seat) {
        if let Seat::Built = seat {
            self.built.add(kind);
            self.tops.remove(kind + 1);
        } else {
            self.grounded.add(kind);
            self.spaces -= 1;
        }
    }

    fn leave(&mut self, layout: &Layout, kind: Kind, seat: Seat) {
        match seat {
            Seat::Built => {
                self.built.remove(kind);
                self.tops.add(kind + 1);
            }
            Seat::Grounded => {
                self.grounded.remove(kind);
                self.spaces += 1;
            }
            Seat::Lid(column) => self.absorb(layout, column, layout.uncovered(self.under[column])),
        }
    }

    /// Adds the run at the top of a column to the pool.
    fn absorb(&mut self, layout: &Layout, at: usize, column: Column) {
        let head = kind(layout.building, column.head());
        self.tops.add(kind(layout.building, column.top()));
        (kind(layout.building, column.top())..head).for_each(|kind| self.built.add(kind));
        self.under[at] = column.under();
        self.faces.add(column.run() & !bit(layout.lid(column.under())));
        if column.under() == 0 {
            self.grounded.add(head);
        }
    }
}

impl State for Pool {
    fn is_as_good_as_won(&self, layout: &Layout) -> bool {
        self.talon.stock(layout).is_empty()
            && self.talon.top(layout).is_none()
            && self.under == Cover::default()
    }

    fn piles(&self) -> Piles {
        Piles { talon: self.talon, foundations: self.foundations, cover: self.under }
    }

    fn key(&self, _: &Layout) -> u64 {
        let piles = self.piles().hash_cover(self.talon.key() ^ self.foundations.key());
        self.grounded.0.iter().fold(piles, |key, word| mix(key ^ word))
    }

    fn successors(&self, layout: &Layout, draws: usize, mut offer: impl FnMut(&Pool)) {
        let mut try_move = |change: &dyn Fn(&mut Pool)| {
            let mut next = *self;
            change(&mut next);
            next.settle(layout);
            offer(&next);
        };
        let whole_runs = self.easing == Easing::WholeRuns;
        let has_base = |kind: Kind| self.tops.get(kind + 1) > 0;
        // How many empty columns are left once a card of this kind is on top, if it can be.
        let spaces_once_free = |kind: Kind| match self.tops.get(kind) {
            0 => self.spaces.checked_sub(1).filter(|_| whole_runs),
            _ => Some(self.spaces),
        };
        // With whole runs, a card put in an empty column would at once join a base that it has.
        let seats_for = |kind: Kind, spaces: u8| {
            let grounded = spaces > 0 && !(whole_runs && has_base(kind));
            [grounded.then_some(Seat::Grounded), has_base(kind).then_some(Seat::Built)].into_iter().flatten()
        };

        if !whole_runs {
            for kind in each_kind(&self.tops) {
                if self.spaces > 0 && self.built.get(kind) > 0 {
                    try_move(&|next| next.reseat(layout, kind, Seat::Built, Seat::Grounded));
                }
                if has_base(kind) && self.grounded.get(kind) > 0 {
                    try_move(&|next| next.reseat(layout, kind, Seat::Grounded, Seat::Built));
                }
            }
        }
        let safe = self.foundations.safe(layout.building);
        for (talon, face) in self.talon.reachable(layout, draws, safe) {
            let kind = kind(layout.building, face);
            for seat in seats_for(kind, self.spaces).filter(|_| safe & bit(face) == 0) {
                try_move(&|next| {
                    next.talon = talon;
                    next.talon.pop(layout);
                    next.faces.add(bit(face));
                    next.tops.add(kind);
                    next.sit(kind, seat);
                });
            }
            if self.foundations.wanted() & bit(face) != 0 {
                try_move(&|next| {
                    next.talon = talon;
                    next.play_waste_up(layout);
                });
            }
        }
        for (column, &under) in self.under.iter().enumerate().filter(|&(_, &under)| under != 0) {
            let lid = layout.lid(under);
            let kind = kind(layout.building, lid);
            let Some(spaces) = spaces_once_free(kind) else { continue };
            for seat in seats_for(kind, spaces) {
                try_move(&|next| {
                    next.faces.add(bit(lid));
                    next.reseat(layout, kind, Seat::Lid(column), seat);
                });
            }
            if self.foundations.wanted() & bit(lid) != 0 {
                try_move(&|next| next.play_up(layout, lid, Seat::Lid(column)));
            }
        }
        for face in each(self.foundations.wanted() & self.faces.once) {
            let kind = kind(layout.building, face);
            if spaces_once_free(kind).is_some() {
                self.seats_of(kind).for_each(|seat| try_move(&|next| next.play_up(layout, face, seat)));
            }
        }
    }
}

/// The kinds that are counted at least once.
fn each_kind(counts: &Ladders) -> impl Iterator<Item = Kind> + use<> {
    let words = counts.0.map(|word| (word | word >> 1 | word >> 2) & 0x1111_1111_1111_1111);
    each(words[0] | words[1] << 1 | words[2] << 2 | words[3] << 3).map(|at| usize::from(at % 4 * 16 + at / 4))
}
