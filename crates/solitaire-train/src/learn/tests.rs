use super::*;
use solitaire_solver::internals::network::{Shape, Sums, chance_of_score};

/// Teaches a rule that no sum of weights can follow: a board is good if its two facts differ.
struct Unlike;

impl Unlike {
    const SHAPE: Shape = Shape { families: &[&[2], &[2]], heads: 1 };
}

impl Teacher<8> for Unlike {
    fn practise(&self, _: &Network<8>, seed: u64) -> Practice {
        let first = (seed % 2) as u16;
        let example =
            |second| Example { facts: vec![first, 2 + second], head: 0, target: f32::from(first != second) };
        Practice { won: true, lessons: vec![Lesson::new(vec![example(0), example(1)])] }
    }
}

fn trained(threads: usize) -> Model<8> {
    let seeds = 2_000_000..2_002_000;
    let stage =
        Stage { name: "", teacher: Unlike, seeds, rates: [0.02, 0.01], memory: 256, batch: 8, replays: 4 };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| stage.run(Model::untrained(Unlike::SHAPE)))
}

#[test]
fn the_stored_network_has_learnt_the_lessons() {
    let bytes = trained(1).weights(4).to_bytes(&Unlike::SHAPE);
    let network = Network::<8>::from_bytes(&Unlike::SHAPE, &bytes).unwrap();
    for (facts, target) in [([0, 2], 0.0), ([0, 3], 1.0), ([1, 2], 1.0), ([1, 3], 0.0)] {
        let mut sums = Sums::default();
        facts.into_iter().for_each(|fact| network.add(&mut sums, fact));
        assert!((chance_of_score(network.score(&sums, 0)) - target).abs() < 0.1, "{facts:?}");
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    assert_eq!(trained(1).rows, trained(3).rows);
}

#[test]
fn a_checkpoint_keeps_every_bit_and_fits_one_shape() {
    let model = trained(1);
    let bytes = model.to_checkpoint().unwrap();
    assert_eq!(Model::from_checkpoint(Unlike::SHAPE, &bytes).unwrap().rows, model.rows);
    assert!(Model::<8>::from_checkpoint(Shape { families: &[&[4]], heads: 1 }, &bytes).is_err());
}
