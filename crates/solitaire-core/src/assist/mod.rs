//! Conveniences that stand for plain moves: carrying a run, tapping a card, and autoplay; and
//! for looking over the table.
//! None of them changes what is legal, and none depends on the order of the stock.

mod autoplay;
mod carry;
mod find;
mod rejoin;
mod tap;

pub use autoplay::{finish, is_safe, with_follow_up};
pub use carry::{carry, liftable_cards, movable_cards};
pub use find::{Kin, kin, still_in_stock};
pub use tap::{best_move, stock_move};
