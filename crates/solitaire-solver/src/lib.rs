//! A solver and fair hints for Maria, Robie and four related solitaires.

#[allow(dead_code)]
mod board;
mod search;

pub use search::{DEFAULT_MEMORY_BYTES, Search, Verdict, solve};
