//! What a network learns from.

/// A board's facts, the head that scores it, and the chance that it should be given.
pub struct Example {
    pub facts: Vec<u16>,
    pub head: usize,
    pub target: f32,
}

/// Boards that were rivals in one choice, or a board alone.
pub struct Lesson {
    /// The facts that all the rivals have. Most are, so keeping them apart saves most of the work.
    pub(super) shared: Vec<u16>,
    /// Each with the rest of its facts.
    pub(super) rivals: Vec<Example>,
}

impl Lesson {
    pub fn new(mut rivals: Vec<Example>) -> Lesson {
        let facts =
            rivals.iter().flat_map(|rival| &rival.facts).max().map_or(0, |&last| usize::from(last) + 1);
        let mut shared = rivals.first().map_or(Vec::new(), |first| first.facts.clone());
        for rival in rivals.iter().skip(1) {
            let mut copies = Copies::of(&rival.facts, facts);
            shared.retain(|&fact| copies.take(fact));
        }
        for rival in &mut rivals {
            let mut copies = Copies::of(&shared, facts);
            rival.facts.retain(|&fact| !copies.take(fact));
            rival.facts.shrink_to_fit();
        }
        Lesson { shared, rivals }
    }
}

/// How often each fact comes in a list.
struct Copies(Vec<u8>);

impl Copies {
    fn of(list: &[u16], facts: usize) -> Copies {
        let mut copies = vec![0; facts];
        list.iter().for_each(|&fact| copies[usize::from(fact)] += 1);
        Copies(copies)
    }

    /// Takes a copy of a fact, if one is left.
    fn take(&mut self, fact: u16) -> bool {
        let copies = &mut self.0[usize::from(fact)];
        std::mem::replace(copies, copies.saturating_sub(1)) > 0
    }
}
