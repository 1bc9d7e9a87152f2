//! The memory cap, held against what is really allocated. The count is global, so this test has a
//! process to itself.

use solitaire_core::{Deal, Game};
use solitaire_solver::{Search, Verdict};
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: each call is passed on to the system's allocator as it came.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(HELD.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_search_gives_up_rather_than_pass_its_cap() {
    let position = Deal::from_seed(Game::maria(), 72).start();
    // The first search loads the network, which all searches share.
    drop(Search::new(&position, 0));
    for cap in [1 << 20, 3 << 20, 5 << 20] {
        let before = HELD.load(Relaxed);
        PEAK.store(before, Relaxed);
        let mut search = Search::new(&position, cap);
        assert_eq!(search.advance(u64::MAX), Some(Verdict::Unknown));
        let peak = PEAK.load(Relaxed) - before;
        assert!(peak > cap / 2 && peak <= cap, "{peak} of {cap}");
        assert!(search.peak_bytes().abs_diff(peak) < peak / 4, "{} for {peak}", search.peak_bytes());
    }
}
