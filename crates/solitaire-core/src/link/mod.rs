//! Links: the one text that names a deal or a position. `docs/maintainers/formats.md` gives the rules.
//!
//! `opening` reads pasted text in these steps:
//!
//! 1. `clean` undoes what mail and chat apps did to it.
//! 2. `tokens` splits it, once, into fields and `words`. `ends` says where a value stops.
//! 3. `message` sorts the fields into links. If there are none, `names` reads the words as a deal's name.
//! 4. `strays` refuses words that seem meant as a field.
//! 5. `values` reads each field.

mod canonical;
pub(crate) mod clean;
mod compact;
mod ends;
mod error;
mod message;
mod names;
mod opening;
mod plain;
mod strays;
pub(crate) mod text;
mod tokens;
pub(crate) mod values;
pub(crate) mod words;

pub use canonical::{Link, MAX_LINK_BYTES, MAX_LINK_MOVES};
pub use error::LinkError;
pub use opening::{Opening, link_field};
