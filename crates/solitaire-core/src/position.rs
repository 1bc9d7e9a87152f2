//! A position, and the rules for moving from one to the next.

use crate::deal::{check_cards, check_redeals};
use crate::{
    Card, DealError, DealtCard, Game, Move, Origin, Pile, Rank, Redeals, Refusal, Suit, Target, Turn,
};
use std::fmt;

/// Whether a game is over. It prints as `playing`, `won` or `lost`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// There is a legal move.
    Playing,
    /// Every card is on the foundations.
    Won,
    /// The game is not won, and no legal move is left.
    Lost,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        })
    }
}

/// A move that was played, with the piles that it took from and added to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The move.
    pub step: Move,
    /// The card that moved. A redeal moves the whole waste, and has none.
    pub card: Option<DealtCard>,
    /// The pile that lost a card.
    pub from: Pile,
    /// The pile that gained it.
    pub to: Pile,
    /// Whether it was a draw from a stock whose order was unknown.
    pub(crate) was_unknown: bool,
}

impl From<&Played> for Turn {
    fn from(played: &Played) -> Turn {
        match played.card {
            Some(card) if played.was_unknown => Turn::Came(card.face),
            _ => Turn::Move(played.step),
        }
    }
}

/// Cards laid out freely, for [`Position::from_piles`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Piles {
    /// Each column, bottom card first.
    pub columns: Vec<Vec<Card>>,
    /// The stock, next card first.
    pub stock: Vec<Card>,
    /// The waste, bottom card first.
    pub waste: Vec<Card>,
    /// How many cards each foundation holds, in the order of [`Position::foundations`].
    pub foundations: Vec<u8>,
}

/// Where every card is. Each pile lists its bottom card first, so the stock is drawn from its end.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    game: &'static Game,
    pub(crate) redeals: Redeals,
    redeals_used: u32,
    /// Whether the game began with a stock whose order was made up.
    pub(crate) has_unknown_stock: bool,
    stock: Vec<DealtCard>,
    waste: Vec<DealtCard>,
    foundations: Vec<Vec<DealtCard>>,
    columns: Vec<Vec<DealtCard>>,
}

impl Position {
    pub(crate) fn empty(game: &'static Game, redeals: Redeals, columns: usize) -> Position {
        Position {
            game,
            redeals,
            redeals_used: 0,
            has_unknown_stock: false,
            stock: Vec::new(),
            waste: Vec::new(),
            foundations: vec![Vec::new(); game.decks * Suit::ALL.len()],
            columns: vec![Vec::new(); columns],
        }
    }

    pub(crate) fn dealt(game: &'static Game, cards: &[Card]) -> Position {
        let mut position = Position::empty(game, Redeals::NONE, game.columns);
        for (index, &face) in cards.iter().enumerate() {
            let card = DealtCard { id: index as u8, face };
            if index < game.columns * game.rows {
                position.columns[index % game.columns].push(card);
            } else {
                position.stock.push(card);
            }
        }
        position.stock.reverse();
        position
    }

    /// A position that need not come from a deal, for study and tests. It must hold exactly the
    /// game's cards. It may have fewer columns than the game, which makes a smaller puzzle.
    pub fn from_piles(game: &'static Game, redeals: Redeals, piles: &Piles) -> Result<Position, DealError> {
        check_redeals(game, redeals)?;
        let mut position = Position::empty(game, redeals, piles.columns.len());
        if piles.columns.len() > game.columns || piles.foundations.len() != position.foundations.len() {
            return Err(DealError::WrongPiles(game));
        }
        let mut faces = Vec::new();
        let mut deal = |face: Card| {
            faces.push(face);
            DealtCard { id: (faces.len() - 1) as u8, face }
        };
        for (index, &height) in piles.foundations.iter().enumerate() {
            let suit = position.foundation_suit(index);
            let ranks = Rank::all().take(height.into());
            position.foundations[index] = ranks.map(|rank| deal(Card { suit, rank })).collect();
        }
        for (column, faces) in position.columns.iter_mut().zip(&piles.columns) {
            column.extend(faces.iter().map(|&face| deal(face)));
        }
        position.waste = piles.waste.iter().map(|&face| deal(face)).collect();
        position.stock = piles.stock.iter().rev().map(|&face| deal(face)).collect();
        check_cards(game, &faces)?;
        Ok(position)
    }

    /// The faces in each pile, as [`Position::from_piles`] takes them.
    pub fn to_piles(&self) -> Piles {
        let faces = |pile: &Vec<DealtCard>| pile.iter().map(|card| card.face).collect();
        Piles {
            columns: self.columns.iter().map(faces).collect(),
            stock: self.stock.iter().rev().map(|card| card.face).collect(),
            waste: faces(&self.waste),
            foundations: self.foundations.iter().map(|pile| pile.len() as u8).collect(),
        }
    }

    /// The game being played.
    pub fn game(&self) -> &'static Game {
        self.game
    }

    /// The stock. Its **last** card is drawn next.
    pub fn stock(&self) -> &[DealtCard] {
        &self.stock
    }

    /// Whether nobody knows the order of the stock. The order here is then made up, so nothing may be
    /// concluded from it. A redeal turns over cards that have all been seen.
    pub fn is_stock_unknown(&self) -> bool {
        self.has_unknown_stock && self.redeals_used == 0 && self.stock.len() > 1
    }

    /// The waste.
    pub fn waste(&self) -> &[DealtCard] {
        &self.waste
    }

    /// The columns, from left to right.
    pub fn columns(&self) -> &[Vec<DealtCard>] {
        &self.columns
    }

    /// The foundations: those of clubs, then diamonds, hearts and spades, one for each deck.
    pub fn foundations(&self) -> &[Vec<DealtCard>] {
        &self.foundations
    }

    /// The suit that the foundation at `index` is built in.
    pub fn foundation_suit(&self, index: usize) -> Suit {
        Suit::ALL[index / self.game.decks % Suit::ALL.len()]
    }

    /// Every pile: the stock, the waste, the foundations, then the columns.
    pub fn piles(&self) -> impl Iterator<Item = Pile> + use<> {
        let foundations = (0..self.foundations.len()).map(Pile::Foundation);
        let columns = (0..self.columns.len()).map(Pile::Column);
        [Pile::Stock, Pile::Waste].into_iter().chain(foundations).chain(columns)
    }

    /// The cards of a pile. A pile that the game lacks has none.
    pub fn cards(&self, pile: Pile) -> &[DealtCard] {
        match pile {
            Pile::Stock => &self.stock,
            Pile::Waste => &self.waste,
            Pile::Foundation(index) => self.foundations.get(index).map_or(&[], Vec::as_slice),
            Pile::Column(index) => self.columns.get(index).map_or(&[], Vec::as_slice),
        }
    }

    /// The piles that cards are played from: the waste, then the columns.
    pub fn origins(&self) -> impl Iterator<Item = Origin> + use<> {
        [Origin::Waste].into_iter().chain((0..self.columns.len()).map(Origin::Column))
    }

    /// The places that cards are played to: the foundations, then the columns.
    pub fn targets(&self) -> impl Iterator<Item = Target> + use<> {
        [Target::Foundation].into_iter().chain((0..self.columns.len()).map(Target::Column))
    }

    /// The face of the card that can be played from a pile.
    pub fn top(&self, origin: Origin) -> Option<Card> {
        self.cards(origin.into()).last().map(|card| card.face)
    }

    /// How many cards are on the foundations.
    pub fn founded(&self) -> usize {
        self.foundations.iter().map(Vec::len).sum()
    }

    /// The redeals that have not been used.
    pub fn redeals_left(&self) -> Redeals {
        match self.redeals {
            Redeals::Limited(count) => Redeals::Limited(count - self.redeals_used as u8),
            Redeals::Unlimited => Redeals::Unlimited,
        }
    }

    /// The first foundation that takes a card.
    pub fn foundation_for(&self, card: Card) -> Option<usize> {
        let first = card.suit as usize * self.game.decks;
        (first..first + self.game.decks)
            .find(|&index| self.foundations[index].len() + 1 == usize::from(card.rank.number()))
    }

    /// Whether every card is on the foundations.
    pub fn is_won(&self) -> bool {
        self.founded() == self.game.card_count()
    }

    /// Playing, won or lost.
    pub fn status(&self) -> Status {
        if self.is_won() {
            Status::Won
        } else if self.legal_moves().is_empty() {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// Every move that [`Position::play`] accepts. Short links count on their order, which is frozen.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = vec![Move::Draw, Move::Redeal];
        for from in self.origins() {
            moves.extend(self.targets().map(|to| Move::Play(from, to)));
        }
        moves.retain(|&step| self.check(step).is_ok());
        moves
    }

    /// What a move would do, or why it is refused. The position does not change.
    pub fn check(&self, step: Move) -> Result<Played, Refusal> {
        let (card, from, to) = match step {
            Move::Draw => {
                let &card = self.stock.last().ok_or(Refusal::StockEmpty)?;
                let foundation = self.foundation_for(card.face).filter(|_| self.game.draw_plays_up);
                (Some(card), Pile::Stock, foundation.map_or(Pile::Waste, Pile::Foundation))
            }
            Move::Redeal if self.redeals_left() == Redeals::NONE => return Err(Refusal::NoRedealsLeft),
            Move::Redeal if !self.stock.is_empty() => return Err(Refusal::StockNotEmpty),
            Move::Redeal if self.waste.is_empty() => return Err(Refusal::Empty(Origin::Waste)),
            Move::Redeal => (None, Pile::Waste, Pile::Stock),
            Move::Play(Origin::Column(column), _) | Move::Play(_, Target::Column(column))
                if column >= self.columns.len() =>
            {
                return Err(Refusal::NoSuchColumn { column, columns: self.columns.len() });
            }
            Move::Play(Origin::Column(from), Target::Column(to)) if from == to => {
                return Err(Refusal::SameColumn);
            }
            Move::Play(from, to) => {
                let &card = self.cards(from.into()).last().ok_or(Refusal::Empty(from))?;
                (Some(card), from.into(), self.landing(card.face, to)?)
            }
        };
        Ok(Played { step, card, from, to, was_unknown: from == Pile::Stock && self.is_stock_unknown() })
    }

    /// The pile that a card would land on, wherever it comes from.
    pub(crate) fn landing(&self, card: Card, target: Target) -> Result<Pile, Refusal> {
        let building = self.game.building;
        match target {
            Target::Foundation => {
                self.foundation_for(card).map(Pile::Foundation).ok_or(Refusal::NoFoundation(card))
            }
            Target::Column(column) if column >= self.columns.len() => {
                Err(Refusal::NoSuchColumn { column, columns: self.columns.len() })
            }
            Target::Column(column) => match self.top(Origin::Column(column)) {
                Some(base) if !building.allows(card, base) => {
                    Err(Refusal::DoesNotBuild { card, base, building })
                }
                _ => Ok(Pile::Column(column)),
            },
        }
    }

    /// Plays a move. A refused move changes nothing.
    pub fn play(&mut self, step: Move) -> Result<Played, Refusal> {
        let played = self.check(step)?;
        self.redo(played);
        Ok(played)
    }

    /// Plays a move, or draws the card that came. A refused turn changes nothing.
    pub fn play_turn(&mut self, turn: Turn) -> Result<Played, Refusal> {
        let face = match turn {
            Turn::Move(step) => return self.play(step),
            Turn::Came(face) => face,
        };
        if self.is_stock_unknown() {
            self.turn_up(self.stock.len(), face);
        }
        match self.stock.last() {
            Some(next) if next.face != face => Err(Refusal::CannotCome(face)),
            _ => self.play(Move::Draw),
        }
    }

    /// Makes a face the last of the stock's first `size` cards, if it is among them. The ids stay in
    /// place, so that they tell nothing.
    pub(crate) fn turn_up(&mut self, size: usize, face: Card) {
        if let Some([under @ .., top]) = self.stock.get_mut(..size)
            && top.face != face
            && let Some(card) = under.iter_mut().find(|card| card.face == face)
        {
            std::mem::swap(&mut card.face, &mut top.face);
        }
    }

    /// Plays again a move that was accepted in this very position.
    pub(crate) fn redo(&mut self, played: Played) {
        // Another line of play may have drawn another card here.
        if let Turn::Came(face) = Turn::from(&played) {
            self.turn_up(self.stock.len(), face);
        }
        self.transfer(played.step, played.from, played.to);
        self.redeals_used += u32::from(played.step == Move::Redeal);
    }

    /// Takes back the move that led to this position.
    pub(crate) fn undo(&mut self, played: Played) {
        self.transfer(played.step, played.to, played.from);
        self.redeals_used -= u32::from(played.step == Move::Redeal);
    }

    /// Moves cards one by one. That reverses their order, as turning the waste over does.
    fn transfer(&mut self, step: Move, from: Pile, to: Pile) {
        while let Some(card) = self.pile_mut(from).pop() {
            self.pile_mut(to).push(card);
            if step != Move::Redeal {
                break;
            }
        }
    }

    pub(crate) fn pile_mut(&mut self, pile: Pile) -> &mut Vec<DealtCard> {
        match pile {
            Pile::Stock => &mut self.stock,
            Pile::Waste => &mut self.waste,
            Pile::Foundation(index) => &mut self.foundations[index],
            Pile::Column(index) => &mut self.columns[index],
        }
    }
}
