//! The makers of the tables and lists.

pub mod beginner;
pub mod deals;
pub mod habits;
pub mod line;
pub mod puzzles;
pub mod robie_scores;
