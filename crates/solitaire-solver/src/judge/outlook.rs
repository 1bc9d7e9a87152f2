//! What the stock has in store, worked out once for each number of cards drawn.
//!
//! A *chain* is a series of stock cards that could each be played on the last as they are drawn. A
//! card counts for less the further off it is.

use crate::board::Layout;
use crate::board::cards::{Tally, bit, children, each, parents};

/// How many grades there are of waiting, and of a chain's worth.
pub const WAITS: usize = 7;
pub const CHAINS: usize = 8;
const NEVER: u8 = WAITS as u8 - 1;
/// What the next card is worth to a chain, and the part of its worth that a chain loses by each draw.
const LINK: u16 = 1000;
const FADING: u16 = 16;

/// The stock at one moment. Each table gives a grade for each face.
#[derive(Clone, Debug)]
pub struct Outlook {
    /// The whole stock, what lies beyond the next 6 cards, and what lies beyond the next 18.
    pub beyond: [Tally; 3],
    pub until_drawn: [u8; 64],
    pub until_parent: [u8; 64],
    /// The chain that goes up to a foundation, starting with the face.
    pub chain_up: [u8; 64],
    /// The chain that is built on the face from its first child, and from its second.
    pub chain_down: [[u8; 64]; 2],
}

/// Grades the number of cards that come first, finely when they are few.
fn wait(cards: u16) -> u8 {
    [1, 2, 4, 8, 18, 128].iter().map(|&limit| u8::from(cards >= limit)).sum()
}

fn chain(worth: u16) -> u8 {
    [1, 200, 450, 750, 1100, 1500, 2100].iter().map(|&limit| u8::from(worth >= limit)).sum()
}

impl Outlook {
    /// One outlook for each number of cards drawn. Each follows from the next, so they are made from the last.
    pub fn all(layout: &Layout) -> Vec<Outlook> {
        let never = [NEVER; 64];
        let last = Outlook {
            beyond: Default::default(),
            until_drawn: never,
            until_parent: never,
            chain_up: [0; 64],
            chain_down: [[0; 64]; 2],
        };
        let mut outlooks = vec![last; layout.talon.len() + 1];
        let [mut until_drawn, mut until_parent] = [[128; 64]; 2];
        let [mut up, mut first, mut second] = [[0; 64]; 3];
        for (drawn, &face) in layout.talon.iter().enumerate().rev() {
            until_drawn.iter_mut().chain(&mut until_parent).for_each(|cards| *cards += 1);
            up.iter_mut().chain(&mut first).chain(&mut second).for_each(|worth| *worth -= *worth / FADING);
            let at = usize::from(face);
            until_drawn[at] = 0;
            each(children(layout.building, bit(face))).for_each(|child| until_parent[usize::from(child)] = 0);
            up[at] = LINK + up[at + 4];
            for parent in each(parents(layout.building, bit(face))).map(usize::from) {
                (first[parent], second[parent]) = (LINK + first[at], first[parent]);
            }
            let beyond =
                [0, 6, 18].map(|skipped| layout.talon.iter().skip(drawn + skipped).copied().collect());
            outlooks[drawn] = Outlook {
                beyond,
                until_drawn: until_drawn.map(wait),
                until_parent: until_parent.map(wait),
                chain_up: up.map(chain),
                chain_down: [first.map(chain), second.map(chain)],
            };
        }
        outlooks
    }
}
