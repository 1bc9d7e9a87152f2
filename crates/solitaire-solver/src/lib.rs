//! A solver and fair hints for Maria, Robie and four related solitaires.

#[allow(dead_code)]
mod board;
mod dead_end;
mod hint;
pub mod robie;
mod search;

pub use dead_end::is_dead_end;
#[cfg(feature = "fit")]
#[doc(hidden)]
pub use hint::fit;
pub use hint::{Hint, fair_win_rate, hint};
pub use search::{DEFAULT_MEMORY_BYTES, Search, Verdict, solve};
