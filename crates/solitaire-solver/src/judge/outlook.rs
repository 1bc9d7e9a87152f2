//! What the stock has in store, worked out once for each number of cards drawn.

use crate::board::Layout;
use crate::board::cards::{Face, Tally, bit, children, each, parents};

/// How many grades of waiting there are: see [`wait`].
pub const WAITS: usize = 7;
const NEVER: u8 = WAITS as u8 - 1;

/// The stock at one moment. Each table gives a grade of waiting for each face.
#[derive(Clone, Debug)]
pub struct Outlook {
    /// The whole stock, what lies beyond the next 6 cards, and what lies beyond the next 18.
    pub beyond: [Tally; 3],
    pub until_drawn: [u8; 64],
    pub until_parent: [u8; 64],
    /// Until the first card that builds on the face, and until the second.
    pub until_child: [[u8; 64]; 2],
}

/// Grades the number of cards that come first, finely when they are few.
fn wait(cards: usize) -> u8 {
    [1, 2, 4, 8, 18].iter().filter(|&&limit| cards >= limit).count() as u8
}

impl Outlook {
    /// One outlook for each number of cards drawn.
    pub fn all(layout: &Layout) -> Vec<Outlook> {
        (0..=layout.talon.len()).map(|drawn| Outlook::new(layout, &layout.talon[drawn..])).collect()
    }

    fn new(layout: &Layout, stock: &[Face]) -> Outlook {
        let tally = |skipped| {
            let mut tally = Tally::default();
            stock.iter().skip(skipped).for_each(|&face| tally.add(bit(face)));
            tally
        };
        let never = [NEVER; 64];
        let mut outlook = Outlook {
            beyond: [0, 6, 18].map(tally),
            until_drawn: never,
            until_parent: never,
            until_child: [never; 2],
        };
        for (place, &face) in stock.iter().enumerate().rev() {
            let wait = wait(place);
            outlook.until_drawn[usize::from(face)] = wait;
            for child in each(children(layout.building, bit(face))) {
                outlook.until_parent[usize::from(child)] = wait;
            }
            for parent in each(parents(layout.building, bit(face))).map(usize::from) {
                outlook.until_child[1][parent] = outlook.until_child[0][parent];
                outlook.until_child[0][parent] = wait;
            }
        }
        outlook
    }
}
