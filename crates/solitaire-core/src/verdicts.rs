//! What searches have found out, kept so that a position on the same way needs none.

use crate::{Link, Move, Position};
use std::collections::VecDeque;

const REMEMBERED: usize = 12;

/// The latest wins that were found, and the latest positions that were proved lost.
#[derive(Clone, Debug, Default)]
pub struct Verdicts {
    wins: VecDeque<Link>,
    losses: VecDeque<Link>,
}

impl Verdicts {
    /// Remembers a link to a won game.
    pub fn add_win(&mut self, link: Link) {
        self.wins.push_front(link);
        self.wins.truncate(REMEMBERED);
    }

    /// Remembers that a link's position is proved lost.
    pub fn add_loss(&mut self, link: Link) {
        self.losses.push_front(link);
        self.losses.truncate(REMEMBERED);
    }

    /// The rest of a known win, if a link's position is on its way.
    pub fn win_from(&self, link: &Link) -> Option<Vec<Move>> {
        of_same_deal(&self.wins, link).find_map(|win| win.win_from(link.position()))
    }

    /// Whether a link's moves pass through a position that is proved lost, however that was reached.
    pub fn is_lost(&self, link: &Link) -> bool {
        of_same_deal(&self.losses, link).any(|lost| {
            let lost = arrangement(lost.position());
            let mut along = link.deal().start();
            arrangement(&along) == lost
                || link.moves().iter().any(|&step| along.play(step).is_ok() && arrangement(&along) == lost)
        })
    }
}

/// As the deals are written, since one with an unknown stock also holds the cards that have come.
fn of_same_deal<'a>(known: &'a VecDeque<Link>, link: &Link) -> impl Iterator<Item = &'a Link> + use<'a> {
    let deal = link.deal().to_string();
    known.iter().filter(move |other| other.deal().to_string() == deal)
}

/// The same whichever twin lies where.
fn arrangement(position: &Position) -> impl PartialEq + use<> {
    (position.to_piles(), position.redeals_left())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(text: &str) -> Link {
        text.parse().unwrap()
    }

    #[test]
    fn a_loss_holds_for_all_that_follows_it_by_any_order_of_moves() {
        let mut verdicts = Verdicts::default();
        verdicts.add_loss(link("seed=1&moves=t2-f.d"));
        let is_lost = |text| verdicts.is_lost(&link(text));
        assert!(is_lost("seed=1&moves=t2-f.d") && is_lost("seed=1&moves=d.t2-f.d"));
        assert!(!is_lost("seed=1&moves=t2-f") && !is_lost("seed=1&moves=d.d") && !is_lost("seed=2&moves=d"));
    }

    #[test]
    fn a_win_is_known_along_its_way_but_not_before_the_cards_have_come() {
        let last_three = |moves| link(&format!("game=robie&cards=xKCKDKHTSxxz&moves={moves}"));
        let mut verdicts = Verdicts::default();
        verdicts.add_win(last_three("JS.QS.d"));
        assert_eq!(verdicts.win_from(&last_three("JS.QS")), Some(vec![Move::Draw]));
        assert_eq!(verdicts.win_from(&last_three("JS")), None);
        assert!(!verdicts.is_lost(&last_three("JS.QS.d")));
    }

    #[test]
    fn the_oldest_are_forgotten() {
        let deal = |seed| link(&format!("seed={seed}"));
        let mut verdicts = Verdicts::default();
        (0..=REMEMBERED).for_each(|seed| verdicts.add_loss(deal(seed)));
        assert!(!verdicts.is_lost(&deal(0)) && verdicts.is_lost(&deal(1)));
    }
}
