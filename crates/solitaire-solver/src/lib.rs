//! A solver and fair hints for Maria, Robie and four related solitaires.

mod board;
mod dead_end;
mod hint;
mod judge;
mod keys;
mod proof;
pub mod robie;
mod search;

pub use dead_end::is_dead_end;
#[cfg(feature = "fit")]
#[doc(hidden)]
pub use hint::fit;
pub use hint::{Hint, fair_win_rate, hint};
#[cfg(feature = "fit")]
#[doc(hidden)]
pub use judge::fit::fit_solver;
pub use search::{DEFAULT_MEMORY_BYTES, Search, Verdict, solve};
