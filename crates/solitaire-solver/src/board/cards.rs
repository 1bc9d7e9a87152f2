//! Faces as small numbers, sets of faces as bits, and a column in one word.

use solitaire_core::{Building, Card};

/// A face: the rank times four, plus two bits of suit, of which the lower is the colour.
pub type Face = u8;
/// A set of faces: bit `n` stands for face `n`.
pub type Faces = u64;

pub const ACES: Faces = 0xf0;
pub const DECK: Faces = 0x00ff_ffff_ffff_fff0;
const CLUBS: Faces = 0x0011_1111_1111_1110;
const BLACK: Faces = CLUBS | CLUBS << 2;
/// Clubs and diamonds: one suit of each colour.
const MINOR: Faces = CLUBS | CLUBS << 1;

pub fn face_of(card: Card) -> Face {
    card.rank.number() << 2 | [0, 1, 3, 2][card.suit as usize]
}

pub const fn rank(face: Face) -> usize {
    (face >> 2) as usize
}

pub const fn bit(face: Face) -> Faces {
    1 << (face & 63)
}

/// The faces of the same suit and a lower rank.
pub const fn lower_in_suit(face: Face) -> Faces {
    CLUBS << (face & 3) & (bit(face) - 1)
}

/// The members of a set, lowest first.
pub fn each(mut faces: Faces) -> impl Iterator<Item = Face> {
    std::iter::from_fn(move || {
        let face = (faces != 0).then(|| faces.trailing_zeros() as Face)?;
        faces &= faces - 1;
        Some(face)
    })
}

/// Each face changed for the one of the same rank and colour.
pub const fn other_suit(faces: Faces) -> Faces {
    (faces & MINOR) << 2 | (faces >> 2 & MINOR)
}

/// The faces of the same rank and the other colour.
pub const fn other_colour(faces: Faces) -> Faces {
    let swapped = (faces & BLACK) << 1 | (faces >> 1 & BLACK);
    swapped | other_suit(swapped)
}

/// The faces that may be put on any of `bases`.
pub const fn children(building: Building, bases: Faces) -> Faces {
    match building {
        Building::AlternatingColours => other_colour(bases) >> 4 & DECK,
        Building::InSuit => bases >> 4 & DECK,
    }
}

/// The faces that any of `faces` may be put on.
pub const fn parents(building: Building, faces: Faces) -> Faces {
    match building {
        Building::AlternatingColours => other_colour(faces) << 4 & DECK,
        Building::InSuit => faces << 4 & DECK,
    }
}

/// The faces that build just as any of `faces` do, themselves included.
pub const fn alike(building: Building, faces: Faces) -> Faces {
    match building {
        Building::AlternatingColours => faces | other_suit(faces),
        Building::InSuit => faces,
    }
}

/// Some cards: the faces that are among them at least once, and those that are there twice.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub once: Faces,
    pub twice: Faces,
}

impl Tally {
    pub fn add(&mut self, faces: Faces) {
        self.twice |= self.once & faces;
        self.once |= faces;
    }

    pub fn remove(&mut self, faces: Faces) {
        self.once &= !faces | self.twice;
        self.twice &= !faces;
    }

    pub fn with(self, other: Tally) -> Tally {
        Tally { once: self.once | other.once, twice: self.twice | other.twice | self.once & other.once }
    }

    /// These cards, less a copy for each of the others.
    pub fn without(self, other: Tally) -> Tally {
        Tally { once: self.once & !other.once | self.twice & !other.twice, twice: self.twice & !other.once }
    }

    /// The rest of the two decks.
    pub fn rest(self) -> Tally {
        Tally { once: DECK & !self.twice, twice: DECK & !self.once }
    }

    /// Those of the other cards that cannot go up until some of these have.
    #[inline(always)]
    pub fn stranding(self) -> Tally {
        let (one, both) = (higher_in_suit(self.once), higher_in_suit(self.twice));
        Tally { once: one & !self.once | both & !self.twice, twice: both & !self.once }
    }

    /// The faces that cannot go up before one of these cards has, when `up` have gone up once.
    pub fn holds_back(self, up: Faces) -> Faces {
        higher_in_suit(self.twice) | higher_in_suit(self.once) & up
    }
}

impl FromIterator<Face> for Tally {
    fn from_iter<I: IntoIterator<Item = Face>>(cards: I) -> Tally {
        let mut tally = Tally::default();
        cards.into_iter().for_each(|card| tally.add(bit(card)));
        tally
    }
}

/// The faces that are above any of `faces` in the same suit.
pub fn higher_in_suit(faces: Faces) -> Faces {
    [4, 8, 16, 32].iter().fold(faces << 4, |higher, shift| higher | higher << shift) & DECK
}

/// The built run at the top of a column, and the name of what lies under it.
///
/// A run has one card of each rank, so its set of faces gives its order too. The cards under it
/// have not moved since the search began, and the [`Layout`](super::Layout) lists them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Column(pub(super) u64);

impl Column {
    pub const EMPTY: Column = Column(0);

    pub const fn new(run: Faces, under: u8) -> Column {
        Column(run | (under as u64) << 56)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn run(self) -> Faces {
        self.0 & DECK
    }

    /// What to give [`Layout::uncovered`](super::Layout::uncovered). 0 if the run is all there is.
    pub const fn under(self) -> u8 {
        (self.0 >> 56) as u8
    }

    /// The card that can be played. The column must not be empty.
    pub const fn top(self) -> Face {
        self.0.trailing_zeros() as Face
    }

    /// The top card as a set, which is empty if the column is.
    pub const fn top_bit(self) -> Faces {
        self.0 & self.0.wrapping_neg()
    }

    /// The run's highest card. The column must not be empty.
    pub const fn head(self) -> Face {
        (self.run() | 1).ilog2() as Face
    }

    /// The top `count` cards of the run.
    pub const fn top_cards(self, count: u8) -> Faces {
        self.run() & ((1 << (4 * (rank(self.top()) + count as usize))) - 1)
    }

    /// How many cards there are from `face`, a card of the run, to the top.
    pub const fn cards_from(self, face: Face) -> usize {
        rank(face) + 1 - rank(self.top())
    }
}
