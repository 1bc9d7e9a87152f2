//! The makers of the tables and lists.

pub mod deals;
pub mod robie_scores;
