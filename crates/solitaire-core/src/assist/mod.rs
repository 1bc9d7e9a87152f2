//! Conveniences that stand for plain moves: carrying a run, tapping a card, and autoplay.
//! None of them changes what is legal, and none looks at a hidden card.

mod autoplay;
mod carry;
mod tap;

pub use autoplay::{finish, is_safe, with_follow_up};
pub use carry::{carry, movable_cards};
pub use tap::{best_move, stock_move};
