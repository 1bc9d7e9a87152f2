//! The solver, in slices or in one call. It sees the order of the stock.

use crate::arguments;
use serde::Serialize;
use solitaire_core::write_moves;
use solitaire_solver::{DEFAULT_MEMORY_BYTES, Search, Share, Verdict};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

/// Positions to search between looks at the clock: a few milliseconds of work.
const POSITIONS_BETWEEN_CLOCK_READINGS: u64 = 4_000;
/// The limit on a search's memory. Running out of wasm's 32-bit memory would crash the module.
const MOST_MEMORY_BYTES: usize = 1 << 30;

/// What a search has found so far.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    #[tsify(type = r#""winnable" | "unwinnable" | "unknown""#)]
    verdict: &'static str,
    /// From the link's position to the win. Empty unless the verdict is "winnable".
    moves: String,
    /// Whether more searching would change nothing. After a win, it may still shorten the moves.
    done: bool,
    /// How many positions have been searched.
    positions: f64,
    /// The most memory that the search has held.
    peak_bytes: usize,
}

/// A search that can be run in slices. Call `free()` to cancel it or when it is done.
#[wasm_bindgen]
pub struct Solver {
    search: Search,
    done: bool,
}

#[wasm_bindgen]
impl Solver {
    /// Prepares to search from a link's position.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue) -> Result<Solver, JsError> {
        Ok(Solver {
            search: Search::new(arguments::link(link)?.position(), DEFAULT_MEMORY_BYTES),
            done: false,
        })
    }

    /// Prepares one of `count` searches of the same position, for as many workers, each within its
    /// own `memoryBytes`. The `index` counts from 0. A win or a loss from any of them is the answer.
    pub fn share(
        #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number", js_name = memoryBytes)] memory_bytes: &JsValue,
    ) -> Result<Solver, JsError> {
        let (index, count) = (arguments::count(index, "index")?, arguments::count(count, "count")?);
        let share = index
            .try_into()
            .ok()
            .zip(count.try_into().ok())
            .and_then(|(index, count)| Share::new(index, count));
        let share =
            share.ok_or_else(|| JsError::new("index must be below count, and count at most 65535"))?;
        let memory_bytes = arguments::count(memory_bytes, "memoryBytes")?.min(MOST_MEMORY_BYTES);
        Ok(Solver {
            search: Search::shared(arguments::link(link)?.position(), memory_bytes, share),
            done: false,
        })
    }

    /// Searches this many more positions. The same total always gives the same result.
    pub fn advance(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] positions: &JsValue,
    ) -> Result<Ts<Solution>, JsError> {
        self.step(arguments::count(positions, "positions")? as u64);
        self.solution()
    }

    /// Searches for about this many more seconds.
    #[wasm_bindgen(js_name = advanceFor)]
    pub fn advance_for(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seconds: &JsValue,
    ) -> Result<Ts<Solution>, JsError> {
        let seconds = seconds.as_f64().filter(|seconds| seconds.is_finite() && *seconds > 0.0);
        let seconds = seconds.ok_or_else(|| JsError::new("seconds must be a number above 0"))?;
        let clock = clock()?;
        let deadline = clock.now() + seconds * 1000.0;
        loop {
            self.step(POSITIONS_BETWEEN_CLOCK_READINGS);
            if self.done || clock.now() >= deadline {
                return self.solution();
            }
        }
    }
}

impl Solver {
    fn step(&mut self, positions: u64) {
        self.done = self.search.advance(positions).is_some();
    }

    fn solution(&self) -> Result<Ts<Solution>, JsError> {
        let (verdict, moves) = match self.search.verdict_so_far() {
            Verdict::Winnable(moves) => ("winnable", write_moves(&moves)),
            Verdict::Unwinnable => ("unwinnable", String::new()),
            Verdict::Unknown => ("unknown", String::new()),
        };
        let solution = Solution {
            verdict,
            moves,
            done: self.done,
            positions: self.search.positions_searched() as f64,
            peak_bytes: self.search.peak_bytes(),
        };
        Ok(solution.into_ts()?)
    }
}

/// Searches from a link's position for at most about this many seconds.
#[wasm_bindgen]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] seconds: &JsValue,
) -> Result<Ts<Solution>, JsError> {
    Solver::new(link)?.advance_for(seconds)
}

/// Taken from the global object, since a worker and Node have no `window`.
fn clock() -> Result<Performance, JsError> {
    let clock =
        js_sys::Reflect::get(&js_sys::global(), &"performance".into()).ok().filter(JsValue::is_object);
    clock.map(JsCast::unchecked_into).ok_or_else(|| JsError::new("this system has no performance clock"))
}
