//! A position as someone enters it, a card at a time. Every card that is not entered is in the stock.

use crate::{Card, Deal, Game, Pile, Position, Rank, Redeals, start};

/// The face-up cards of a position. They never include more copies of a card than the game has.
///
/// ```
/// use solitaire_core::{Card, Draft, Game, Pile, Redeals, Slip};
///
/// let card = |text| Card::from_text(text).unwrap();
/// let mut draft = Draft::new(Game::robie(), Redeals::NONE);
/// draft.insert(Pile::Foundation(0), 0, card("2H"))?;
/// draft.insert(Pile::Waste, 0, card("KS"))?;
/// assert_eq!(draft.insert(Pile::Waste, 1, card("AH")), Err(Slip::NoneLeft(card("AH"))));
/// assert_eq!(draft.deal().to_string(), "game=robie&cards=x2HxKSxz");
/// # Ok::<(), Slip>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    game: &'static Game,
    redeals: Redeals,
    /// The foundations' top cards, the waste, then each column.
    piles: Vec<Vec<Card>>,
}

/// Why a card cannot be entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Slip {
    /// Every copy of this card is on the table already. On a foundation, it may be one beneath the top card.
    #[error("every {} is on the table already", .0.name())]
    NoneLeft(Card),
    /// Every foundation of this card's suit has a top card already.
    #[error("every foundation of {} is started already", .0.suit.name())]
    NoFoundationLeft(Card),
    /// The game has no such pile, or the pile no such place. The stock takes no cards.
    #[error("there is no such place")]
    NoSuchPlace,
}

const FOUNDATIONS: usize = 0;
const WASTE: usize = 1;
const FIRST_COLUMN: usize = 2;

impl Draft {
    /// A bare table. A game that offers no redeals gets none.
    pub fn new(game: &'static Game, redeals: Redeals) -> Draft {
        let redeals = Deal::from_seed(game, 0).with_redeals(redeals).map_or(Redeals::NONE, |_| redeals);
        Draft { game, redeals, piles: vec![Vec::new(); FIRST_COLUMN + game.columns] }
    }

    /// What a player can see of a position.
    pub fn of(position: &Position) -> Draft {
        let mut draft = Draft::new(position.game(), position.redeals_left());
        let tops = position.foundations().iter().filter_map(|pile| pile.last());
        let piles = position.to_piles();
        draft.piles[FOUNDATIONS] = tops.map(|card| card.face).collect();
        draft.piles[WASTE] = piles.waste;
        draft.piles[FIRST_COLUMN..].iter_mut().zip(piles.columns).for_each(|(own, cards)| *own = cards);
        draft
    }

    /// The same cards in another game, as far as it has their piles and copies.
    pub fn in_game(&self, game: &'static Game, redeals: Redeals) -> Draft {
        let mut draft = Draft::new(game, redeals);
        for pile in self.piles() {
            for &card in self.cards(pile) {
                let _ = draft.insert(pile, draft.cards(pile).len(), card);
            }
        }
        draft
    }

    /// The piles that take cards. The first stands for all the foundations.
    pub fn piles(&self) -> impl Iterator<Item = Pile> + use<> {
        [Pile::Foundation(0), Pile::Waste].into_iter().chain((0..self.game.columns).map(Pile::Column))
    }

    /// A pile's cards, bottom first. For any foundation, they are the top cards of all.
    pub fn cards(&self, pile: Pile) -> &[Card] {
        self.index(pile).map_or(&[], |index| &self.piles[index])
    }

    /// Puts a card into a pile, above its first `at` cards. On a foundation, it brings the cards beneath it.
    pub fn insert(&mut self, pile: Pile, at: usize, card: Card) -> Result<(), Slip> {
        let index = self.index(pile).filter(|&index| at <= self.piles[index].len());
        let index = index.ok_or(Slip::NoSuchPlace)?;
        let started = self.piles[FOUNDATIONS].iter().filter(|top| top.suit == card.suit).count();
        if index == FOUNDATIONS && started == self.game.decks {
            return Err(Slip::NoFoundationLeft(card));
        }
        let needed = if index == FOUNDATIONS { up_to(card).collect() } else { vec![card] };
        if let Some(&card) = needed.iter().rfind(|&&card| self.copies_left(card) == 0) {
            return Err(Slip::NoneLeft(card));
        }
        self.piles[index].insert(at, card);
        Ok(())
    }

    /// Puts the card above a pile's first `at` cards back in the stock.
    pub fn remove(&mut self, pile: Pile, at: usize) -> Result<Card, Slip> {
        let index = self.index(pile).filter(|&index| at < self.piles[index].len());
        Ok(self.piles[index.ok_or(Slip::NoSuchPlace)?].remove(at))
    }

    /// How many copies of a card are not entered yet.
    pub fn copies_left(&self, card: Card) -> usize {
        let founded = self.piles[FOUNDATIONS].iter().flat_map(|&top| up_to(top));
        let entered = founded.chain(self.piles[WASTE..].iter().flatten().copied());
        self.game.decks - entered.filter(|&other| other == card).count()
    }

    /// How many cards are not entered, and so are in the stock.
    pub fn stock(&self) -> usize {
        Card::deck().map(|card| self.copies_left(card)).sum()
    }

    /// How many more cards must be entered, since the stock is never larger than it was dealt.
    pub fn shortfall(&self) -> usize {
        self.stock().saturating_sub(self.game.stock_size())
    }

    /// Each card that no deal or move could have put where it lies, as its column and the count of cards
    /// beneath it. Above the rows that were dealt, every card builds on the one before.
    pub fn unbuilt(&self) -> impl Iterator<Item = (usize, usize)> {
        self.piles[FIRST_COLUMN..].iter().enumerate().flat_map(move |(column, cards)| {
            let played = self.game.rows.max(1)..cards.len();
            played
                .filter(move |&at| !self.game.building.allows(cards[at], cards[at - 1]))
                .map(move |at| (column, at))
        })
    }

    /// The game that starts here, with the stock's order unknown.
    pub fn deal(&self) -> Deal {
        self.deal_with_stock(&[]).expect("a draft holds only its game's cards")
    }

    /// The game that starts here with this stock, next card first, unless that is not the cards that are left.
    pub(crate) fn deal_with_stock(&self, stock: &[Card]) -> Option<Deal> {
        // Sorted, so that a position has one link.
        let listed = &self.piles[FOUNDATIONS];
        let tops: Vec<Card> =
            Card::deck().flat_map(|face| listed.iter().copied().filter(move |&top| top == face)).collect();
        let piles = [&tops[..]].into_iter().chain(self.piles[WASTE..].iter().map(Vec::as_slice));
        let deal = Deal::from_text(self.game, &start::write(piles.chain([stock])))?;
        deal.with_redeals(self.redeals).ok()
    }

    fn index(&self, pile: Pile) -> Option<usize> {
        match pile {
            Pile::Stock => None,
            Pile::Foundation(_) => Some(FOUNDATIONS),
            Pile::Waste => Some(WASTE),
            Pile::Column(column) => (column < self.game.columns).then(|| FIRST_COLUMN + column),
        }
    }
}

/// The cards of a foundation with this top card.
pub(crate) fn up_to(top: Card) -> impl Iterator<Item = Card> {
    Rank::all().take(top.rank.number().into()).map(move |rank| Card { rank, ..top })
}
