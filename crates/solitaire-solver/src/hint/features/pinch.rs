//! In suit, the *pinch*: the moment in playing out the waste that takes the most columns, were the stock gone.
//!
//! While a card is in the waste, higher cards of its suit must lie in the columns. A column that is left
//! undug holds several of them for the price of one, so the pinch can be far milder than the waste alone
//! suggests. It is a quick estimate, and proves nothing.

use super::View;
use super::families::{PINCH, PINCH_DEPTH, PINCH_DIGGING};
use crate::board::cards::{Face, Tally, bit, lower_in_suit};
use crate::board::ladders::Ladders;
use crate::board::{Board, Cover, Layout};
use solitaire_core::Building;

/// For each card of the waste, top first, the columns that it takes to play it when all have been dug.
#[derive(Clone, Copy)]
pub struct Strains([u8; 104]);

impl Default for Strains {
    fn default() -> Strains {
        Strains([0; 104])
    }
}

/// The playing of one card of the waste.
#[derive(Clone, Copy)]
struct Turn {
    depth: usize,
    card: Face,
    /// The card and those beneath it.
    waste: Tally,
}

impl View<'_> {
    /// The strains of the board's waste, which holds these cards.
    pub(super) fn strains(&self, waste: Tally) -> Strains {
        let mut strains = Strains::default();
        self.turns(waste).for_each(|turn| strains.0[turn.depth] = Undug::default().load(turn) as u8);
        strains
    }

    /// Tells the facts, which depend on the talon and on which runs are covered.
    pub(super) fn pinch_facts(&self, waste: Tally, strains: &Strains, mut tell: impl FnMut(usize)) {
        let View { layout, board, unseen } = self;
        let Pinch { load, relief, depth, plan } = self.pinch(waste, strains);
        let to_uncover = layout.covered_runs(board.cover()) - layout.covered_runs(plan.depths);
        let slack = (layout.columns + 3).saturating_sub(load);
        tell(PINCH.fact([slack, relief, unseen.phase]));
        tell(PINCH_DEPTH.fact([slack, depth.div_ceil(2), plan.undug.columns]));
        tell(PINCH_DIGGING.fact([slack, to_uncover / 2, unseen.phase / 2]));
    }

    fn pinch(&self, waste: Tally, strains: &Strains) -> Pinch {
        let (strains, mut pinch) = (&strains.0[..self.board.talon.waste_len()], Pinch::default());
        let Some(&worst) = strains.iter().max() else { return pinch };
        // Once the worst turn has been eased, most others need no look.
        let first =
            self.turns(waste).find(|turn| strains[turn.depth] == worst).expect("a turn has that strain");
        for turn in [first].into_iter().chain(self.turns(waste).filter(|turn| turn.depth != first.depth)) {
            let strain = usize::from(strains[turn.depth]);
            if strain > pinch.load {
                let load = pinch.plan.ease(self.layout, self.board, turn, pinch.load).min(strain);
                if load > pinch.load {
                    (pinch.load, pinch.relief, pinch.depth) = (load, usize::from(worst) - load, turn.depth);
                }
            }
        }
        pinch
    }

    fn turns(&self, mut left: Tally) -> impl Iterator<Item = Turn> {
        self.board.talon.waste(self.layout).enumerate().map(move |(depth, card)| {
            let waste = left;
            left.remove(bit(card));
            Turn { depth, card, waste }
        })
    }
}

#[derive(Default)]
struct Pinch {
    /// The columns that it takes, and how many more it would if all were dug.
    load: usize,
    relief: usize,
    /// How many cards of the waste are played before it.
    depth: usize,
    plan: Digging,
}

/// How far each column is to be dug. At first, all the way.
#[derive(Default)]
struct Digging {
    depths: Cover,
    undug: Undug,
}

impl Digging {
    /// Gives each column in order its best depth for a turn, until the load is low `enough`. Returns the load.
    #[inline(never)]
    fn ease(&mut self, layout: &Layout, board: &Board, turn: Turn, enough: usize) -> usize {
        let mut least = self.undug.load(turn);
        for (column, depth) in board.columns(layout).iter().zip(&mut self.depths) {
            if least <= enough {
                break;
            }
            let (before, others) = (*depth, self.undug.without(Undug::column(layout, *depth)));
            for under in layout.depths(column.under()).filter(|&under| under != before) {
                let undug = others.with(Undug::column(layout, under));
                let load = undug.load(turn);
                if load < least {
                    (least, *depth, self.undug) = (load, under, undug);
                }
            }
        }
        least
    }
}

/// Some columns that still cover cards, and the [lids](Layout::lid) that lie on those.
#[derive(Clone, Copy, Default)]
struct Undug {
    columns: usize,
    covered: Tally,
    lids: Tally,
}

impl Undug {
    fn column(layout: &Layout, under: u8) -> Undug {
        let lids = (under != 0).then(|| layout.lid(under)).into_iter().collect();
        Undug { columns: usize::from(under != 0), covered: layout.covered(under).0, lids }
    }

    fn with(self, more: Undug) -> Undug {
        let (covered, lids) = (self.covered.with(more.covered), self.lids.with(more.lids));
        Undug { columns: self.columns + more.columns, covered, lids }
    }

    fn without(self, part: Undug) -> Undug {
        let (covered, lids) = (self.covered.without(part.covered), self.lids.without(part.lids));
        Undug { columns: self.columns - part.columns, covered, lids }
    }

    /// The columns that a turn takes, these among them, if every card that can has gone up.
    #[inline(always)]
    fn load(self, Turn { card, waste, .. }: Turn) -> usize {
        let (held, lower) = (waste.with(self.covered).with(self.lids), lower_in_suit(card));
        // With one foundation held back, the other has taken the card's twin, unless that is held too.
        let stays_down = (lower & held.twice != 0) | (lower & held.once != 0) & (held.twice & bit(card) == 0);
        let played = Tally { once: u64::from(stays_down) << card, twice: 0 };
        let stranded = held.stranding();
        let [cards, bases] =
            [played, self.lids].map(|more| Ladders::of(Building::InSuit, stranded.with(more)));
        self.columns + cards.runs_on(&bases)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hint::features::Unseen;
    use solitaire_core::{Deal, Game, Position};

    /// The pinch's load, relief and undug columns, when all other cards are in the stock.
    fn pinch(waste: &str, column: &str) -> [usize; 3] {
        let start = Deal::from_seed(Game::find("forty-thieves").unwrap(), 1).start();
        let mut piles = start.to_piles();
        piles.columns.iter_mut().for_each(|column| piles.stock.append(column));
        let mut take = |names: &str| {
            Vec::from_iter(names.split_whitespace().map(|name| {
                piles.stock.remove(piles.stock.iter().position(|card| card.to_string() == name).unwrap())
            }))
        };
        (piles.waste, piles.columns[0]) = (take(waste), take(column));
        let (layout, board) =
            Layout::new(&Position::from_piles(start.game(), start.redeals_left(), &piles).unwrap());
        let view = View { layout: &layout, board: &board, unseen: &Unseen::default() };
        let waste = board.talon.waste(&layout).collect();
        let Pinch { load, relief, plan, .. } = view.pinch(waste, &view.strains(waste));
        [load, relief, plan.undug.columns]
    }

    #[test]
    fn a_low_card_in_the_waste_keeps_a_run_down() {
        assert_eq!(pinch("", ""), [0, 0, 0]);
        assert_eq!(pinch("2S", ""), [1, 0, 0]);
        assert_eq!(pinch("2S 2S 2H", ""), [3, 0, 0]);
    }

    #[test]
    fn an_undug_column_holds_cards_that_would_each_take_one() {
        assert_eq!(pinch("QS QH QD", ""), [3, 0, 0]);
        assert_eq!(pinch("QS QH QD", "KS KH KD"), [1, 2, 1]);
        // Low cards that stay covered would hold their own suits back.
        assert_eq!(pinch("QS QH QD", "2C 2H KD"), [3, 0, 0]);
    }
}
