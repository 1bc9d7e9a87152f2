//! The moves that are made for the player: safe cards, and the finish.

use crate::{Card, Move, Position, Rank, Refusal, Target};

/// Whether playing a card to its foundation can never cost the game.
///
/// A card left on the table is of use only as a base for a card one rank lower. Once every
/// foundation of every such card has reached that rank, none of them is left. Both foundations of
/// the card's own suit must be as high too, or else its twin might need the place first.
pub fn is_safe(position: &Position, card: Card) -> bool {
    let Some(lower) = Rank::new(card.rank.number() - 1) else { return true };
    position.foundations().iter().enumerate().all(|(index, foundation)| {
        let suit = position.foundation_suit(index);
        let matters = suit == card.suit || position.game().building.allows(Card { suit, rank: lower }, card);
        !matters || foundation.len() >= usize::from(lower.number())
    })
}

/// The moves that win the game, if the stock is gone and playing cards up is all it takes.
pub fn finish(position: &Position) -> Option<Vec<Move>> {
    if !position.stock().is_empty() {
        return None;
    }
    let mut position = position.clone();
    let moves = play_up(&mut position, |_, _| true);
    position.is_won().then_some(moves)
}

/// The player's moves, then the safe cards if `autoplay` is on, then the finish if it is due.
pub fn with_follow_up(
    position: &Position,
    mut moves: Vec<Move>,
    autoplay: bool,
) -> Result<Vec<Move>, Refusal> {
    let mut position = position.clone();
    for &step in &moves {
        position.play(step)?;
    }
    if autoplay {
        moves.extend(play_up(&mut position, is_safe));
    }
    moves.extend(finish(&position).unwrap_or_default());
    Ok(moves)
}

/// Plays the wanted cards up until none is left, lowest first so that the foundations rise evenly.
fn play_up(position: &mut Position, wanted: fn(&Position, Card) -> bool) -> Vec<Move> {
    let mut moves = Vec::new();
    loop {
        let next = position
            .origins()
            .filter_map(|from| Some((from, position.top(from)?)))
            .filter(|&(_, card)| position.foundation_for(card).is_some() && wanted(position, card))
            .min_by_key(|(_, card)| card.rank);
        match next.and_then(|(from, _)| position.play(Move::Play(from, Target::Foundation)).ok()) {
            Some(played) => moves.push(played.step),
            None => return moves,
        }
    }
}
