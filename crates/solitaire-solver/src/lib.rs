//! A solver and fair hints for Maria, Robie and four related solitaires.

#[doc(hidden)]
mod board;
mod dead_end;
mod hint;
#[doc(hidden)]
mod judge;
mod keys;
#[doc(hidden)]
#[cfg_attr(not(feature = "training"), allow(unused_imports))]
mod network;
mod proof;
mod review;
pub mod robie;
mod search;

pub use dead_end::is_dead_end;
pub use hint::{Advice, Goal, Hint, Mark, Plan, PlanStep, Purpose, Steps, advise, fair_win_rate, hint};
pub use review::{
    Blockage, Change, CoachGame, Conclusion, Fortune, Habit, Hindsight, HindsightSearch, Mistake, MoveKind,
    Retry, RetryVerdict, Review, Reviewer, Slip, blockage, judge_retry, review,
};
pub use search::{DEFAULT_MEMORY_BYTES, Search, Share, Verdict, solve};

/// What the crate `solitaire-train` needs. No part of the stable API.
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod internals {
    pub use crate::hint::quick::quick_win;
    pub mod board {
        pub use crate::board::*;
    }
    pub mod judge {
        pub use crate::judge::*;
    }
    pub mod hint {
        pub use crate::hint::{calibration, evaluator, features, hint_with, planner, quick, walk};
    }
    pub mod network {
        pub use crate::network::*;
    }
}
