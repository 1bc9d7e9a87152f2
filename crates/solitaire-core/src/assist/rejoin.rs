//! Finds the way from a position back onto a line that is known to win.

use crate::{Link, Move, Played, Position};

impl Link {
    /// The moves that win from `position`, if this link is a won game that passes through it.
    /// The position may have put cards up sooner than the link did, as autoplay does.
    pub fn win_from(&self, position: &Position) -> Option<Vec<Move>> {
        let mut along = self.deal().start();
        let mut joins = Vec::new();
        let mut line = Vec::new();
        for &step in self.moves() {
            if along.stock().len() == position.stock().len() && !position.is_stock_unknown() {
                joins.push(line.len());
            }
            line.push(along.play(step).ok()?);
        }
        joins.iter().rev().find_map(|&join| replay_to_win(position, &line[join..]))
    }
}

fn replay_to_win(start: &Position, line: &[Played]) -> Option<Vec<Move>> {
    let already_up =
        |played: &Played| start.foundations().iter().flatten().any(|&up| Some(up) == played.card);
    let mut position = start.clone();
    let mut moves = Vec::new();
    for played in line.iter().filter(|played| played.step == Move::Draw || !already_up(played)) {
        // The very same card must move, or the next position could not be found on the line.
        moves.push(position.play(played.step).ok().filter(|again| again.card == played.card)?.step);
    }
    position.is_won().then_some(moves)
}
