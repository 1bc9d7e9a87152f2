//! The facts about the stock, the waste and the foundations.

use super::families::*;
use super::{Strains, View, blocks, copies, distance, face, has, holding};
use crate::board::cards::{Face, Faces, Tally, bit, children, lower_in_suit, parents, rank};
use crate::board::ladders::Ladders;
use solitaire_core::Building;

const RANK_GROUPS: [usize; 14] = [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3];
const LAYERS: [usize; 13] = [0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6];

/// What the other facts need to know of the waste.
#[derive(Clone, Copy, Default)]
pub struct Waste {
    pub(super) cards: Tally,
    /// The top cards, the topmost first, and then zeros.
    pub(super) top: [Face; 7],
    /// The part, from the bottom up, that has the greatest load.
    pub(super) heaviest: Tally,
}

impl View<'_> {
    /// Tells the facts that depend only on the stock, the waste and the foundations.
    pub fn talon_facts(&self, mut tell: impl FnMut(usize)) -> (Waste, Strains) {
        let View { layout, board, unseen } = self;
        let mut cards = [0; 104];
        let size = cards.iter_mut().zip(board.talon.waste(layout)).map(|(slot, card)| *slot = card).count();
        tell(STOCK_SIZE.fact([unseen.size]));
        tell(WASTE_SIZE.fact([size.div_ceil(2), unseen.phase]));
        for suit in 0..4 {
            let (high, low) = self.heights(suit);
            let to_come =
                [high + 1, high + 2, low + 1, low + 2].map(|rank| copies(unseen.cards, face(rank, suit)));
            tell(SUIT.fact([high, low]));
            tell(SUIT_TO_COME.fact(to_come));
        }
        let (waste, heaviest) = self.facts_from_below(&cards[..size], &mut tell);
        self.facts_from_above(&cards[..size], waste, &mut tell);
        self.supply_facts(waste, tell);
        let strains =
            if layout.building == Building::InSuit { self.strains(waste) } else { Strains::default() };
        (Waste { cards: waste, top: std::array::from_fn(|depth| cards[depth]), heaviest }, strains)
    }

    /// Tells the facts that also depend on which runs are covered.
    pub fn buried_facts(&self, waste: &Waste, strains: &Strains, mut tell: impl FnMut(usize)) {
        let View { layout, board, unseen } = self;
        let covered = board.covered(layout);
        let sets = [waste.heaviest, waste.cards.with(covered), waste.heaviest.with(covered)];
        for (which, buried) in sets.into_iter().enumerate() {
            let [kept_down, others] = [buried.stranding(), buried.rest()].map(|cards| self.ladders(cards));
            tell(BURIED_LOAD.fact([which, kept_down.runs_with(&others), unseen.phase / 2]));
        }
        if layout.building == Building::InSuit {
            self.pinch_facts(waste.cards, strains, &mut tell);
            self.suit_facts(waste, covered, tell);
        }
    }

    /// What each waste card is to those beneath it. Returns the whole waste, and its heaviest part.
    fn facts_from_below(&self, cards: &[Face], mut tell: impl FnMut(usize)) -> (Tally, Tally) {
        let (building, phase) = (self.layout.building, self.unseen.phase / 2);
        let (mut beneath, mut previous): (Tally, Faces) = Default::default();
        let mut peak = (0, beneath);
        for (depth, &card) in cards.iter().enumerate().rev() {
            let (lower, bases) = (lower_in_suit(card), parents(building, bit(card)));
            let relations = [children(building, bit(card)), bases, lower];
            let relation = relations.iter().position(|faces| faces & previous != 0).unwrap_or(3);
            let lower_beneath =
                usize::from(lower & beneath.once != 0) + usize::from(lower & beneath.twice != 0);
            let lost = beneath.with(self.up());
            let bases_left = [bases & !lost.twice != 0, bases & !lost.once != 0, bases & lost.once == 0];
            let bases_left = bases_left.into_iter().map(usize::from).sum();
            tell(WASTE_ORDER.fact([relation, lower_beneath, bases_left, RANK_GROUPS[rank(card)]]));
            previous = bit(card);
            beneath.add(previous);
            let load = self.ladders(beneath.stranding()).runs();
            tell(WASTE_LOAD.fact([load, LAYERS[depth.min(12)] / 2, phase]));
            if load >= peak.0 {
                peak = (load, beneath);
            }
        }
        tell(LOAD.fact([0, peak.0, phase]));
        (beneath, peak.1)
    }

    /// What each waste card is to those above it.
    fn facts_from_above(&self, cards: &[Face], waste: Tally, mut tell: impl FnMut(usize)) {
        let mut above = 0;
        for (depth, &card) in cards.iter().enumerate() {
            let (high, low) = self.heights(card & 3);
            // The twin is up (0), above (1), in a column (2), below (3) or in the stock (4).
            let twin =
                2 + has(waste.twice, card) + 2 * has(self.unseen.cards.once, card) - 2 * has(above, card);
            let twin = twin * usize::from(rank(card) > high);
            let (layer, distance) =
                (LAYERS[depth.min(12)], distance(card, if twin < 2 { low } else { high }));
            tell(WASTE_NEED.fact([twin, distance, layer, blocks(above, card)]));
            let follows = has(children(self.layout.building, above), card);
            tell(WASTE_RANK.fact([
                rank(card) - 1,
                layer.div_ceil(2),
                holding(self.unseen.awaited, card),
                follows,
            ]));
            above |= bit(card);
        }
    }

    /// How well the cards in the columns suit one another, however they lie.
    fn supply_facts(&self, waste: Tally, mut tell: impl FnMut(usize)) {
        let out_of_play = self.up().with(self.unseen.cards);
        let [table, in_view, waste, stock] =
            [out_of_play.with(waste).rest(), out_of_play.rest(), waste, self.unseen.cards]
                .map(|cards| self.ladders(cards));
        tell(LOAD.fact([1, table.runs(), self.unseen.phase / 2]));
        tell(LOAD.fact([2, in_view.runs(), self.unseen.phase / 2]));
        let ladders = if self.layout.building == Building::InSuit { 4 } else { 2 };
        for ladder in 0..ladders {
            for (rank, &group) in RANK_GROUPS.iter().enumerate().skip(2) {
                let kind = 16 * ladder + rank;
                let surplus = (2 + table.get(kind)).saturating_sub(table.get(kind + 1));
                tell(SUPPLY.fact([
                    surplus as usize,
                    waste.get(kind) as usize,
                    stock.get(kind) as usize,
                    group,
                ]));
            }
        }
    }

    fn up(&self) -> Tally {
        self.board.foundations.cards()
    }

    #[inline(always)]
    pub(super) fn ladders(&self, cards: Tally) -> Ladders {
        Ladders::of(self.layout.building, cards)
    }
}
