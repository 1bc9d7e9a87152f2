//! The makers of the tables and lists.

mod beginner;
pub mod deals;
pub mod habits;
mod line;
pub mod puzzles;
pub mod robie_scores;
