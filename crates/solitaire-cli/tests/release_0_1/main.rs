//! A program written against release 0.1.0. It uses everything that was public there, and is never
//! edited: if it stops compiling or passing, the change has broken a promise.
//!
//! It pins shapes, rules, seeds and links, but not which hint or line is found, nor any wording.

#![allow(deprecated, clippy::all, reason = "later lints must not force an edit")]

mod command_line;
mod rules;
mod solver;

/// Maria's seed 42 after two draws.
const TWO_DRAWS: &str = "game=maria&seed=42&moves=d.d";

fn link(text: &str) -> solitaire_core::Link {
    text.parse().unwrap()
}

/// Compiles only if each type has the traits.
macro_rules! implements {
    ([$($bounds:tt)+]: $($kind:ty),+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$kind>();)+
    }};
}
use implements;
