//! The file of a network's weights.
//!
//! It is these values in [postcard](https://postcard.jamesmunns.com/wire-format)'s encoding, where a
//! small number takes one byte: [`MAGIC`], the number of units, a digest of the [`Shape`], a digest of
//! the rest, the step, and the list of weights. That list goes unit by unit, since the weights of one
//! unit are of like size, and so compress better.

use super::Shape;
use crate::board::mix;
use std::fmt;

/// The last byte is the format's version.
const MAGIC: [u8; 4] = *b"SNW2";

type Header = ([u8; 4], usize, u64, u64);

/// A network's weights, as they are stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights<const UNITS: usize> {
    /// The facts' weights count in steps of this size. Coarser steps compress better.
    pub step: i16,
    /// A row for each fact, then a row for each head.
    pub rows: Vec<[i16; UNITS]>,
}

/// Why a file of weights was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeightsError {
    NotWeights,
    OtherShape,
    Damaged,
}

impl fmt::Display for WeightsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            WeightsError::NotWeights => "this is not a file of weights",
            WeightsError::OtherShape => "the weights were trained for other facts or another width",
            WeightsError::Damaged => "the weights are damaged or cut short",
        })
    }
}

impl std::error::Error for WeightsError {}

impl<const UNITS: usize> Weights<UNITS> {
    pub fn from_bytes(shape: &Shape, bytes: &[u8]) -> Result<Self, WeightsError> {
        let Ok(((MAGIC, units, shape_digest, body_digest), body)) =
            postcard::take_from_bytes::<Header>(bytes)
        else {
            return Err(WeightsError::NotWeights);
        };
        if (units, shape_digest) != (UNITS, digest_of_shape(shape)) {
            return Err(WeightsError::OtherShape);
        }
        let (step, weights): (i16, Vec<i16>) =
            postcard::from_bytes(body).map_err(|_| WeightsError::Damaged)?;
        if body_digest != digest_of_bytes(body) || weights.len() != shape.rows() * UNITS {
            return Err(WeightsError::Damaged);
        }
        let count = shape.rows();
        let rows = (0..count).map(|row| std::array::from_fn(|unit| weights[unit * count + row]));
        Ok(Weights { step, rows: rows.collect() })
    }

    #[cfg(any(test, feature = "training"))]
    pub fn to_bytes(&self, shape: &Shape) -> Vec<u8> {
        let by_unit = Vec::from_iter((0..UNITS).flat_map(|unit| self.rows.iter().map(move |row| row[unit])));
        let body = postcard::to_allocvec(&(self.step, by_unit)).expect("numbers encode");
        let header: Header = (MAGIC, UNITS, digest_of_shape(shape), digest_of_bytes(&body));
        [postcard::to_allocvec(&header).expect("numbers encode"), body].concat()
    }
}

fn digest_of_shape(shape: &Shape) -> u64 {
    let sizes = shape.families.iter().flat_map(|sizes| sizes.iter().chain(&[0]));
    digest(sizes.chain([&shape.heads]).map(|&size| size as u64))
}

fn digest_of_bytes(bytes: &[u8]) -> u64 {
    digest(bytes.iter().map(|&byte| byte.into()))
}

fn digest(words: impl Iterator<Item = u64>) -> u64 {
    words.fold(1, |digest, word| mix(digest ^ word))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::network::Network;

    const SHAPE: Shape = Shape { families: &[&[1, 2]], heads: 1 };

    fn file() -> Vec<u8> {
        Weights { step: 4, rows: vec![[-128, 64], [0, -192], [512, 1024]] }.to_bytes(&SHAPE)
    }

    #[test]
    fn a_stored_network_scores_with_a_linear_and_a_rectified_unit() {
        let (network, mut sums) = (Network::<2>::from_bytes(&SHAPE, &file()).unwrap(), Default::default());
        let scores = [0, 0, 1].map(|fact| {
            network.add(&mut sums, fact);
            network.score(&sums, 0)
        });
        assert_eq!(scores, [0, 0, -512]);
    }

    #[test]
    fn weights_for_another_network_are_refused() {
        let as_many_facts = Shape { families: &[&[2, 1]], ..SHAPE };
        assert_eq!(Weights::<2>::from_bytes(&as_many_facts, &file()), Err(WeightsError::OtherShape));
        assert_eq!(Weights::<3>::from_bytes(&SHAPE, &file()), Err(WeightsError::OtherShape));
        assert_eq!(Weights::<2>::from_bytes(&SHAPE, &[0; 64]), Err(WeightsError::NotWeights));
    }

    #[test]
    fn a_cut_or_changed_file_is_refused() {
        for at in 0..file().len() {
            let mut changed = file();
            changed[at] ^= 2;
            assert!(Weights::<2>::from_bytes(&SHAPE, &changed).is_err(), "changed at {at}");
            assert!(Weights::<2>::from_bytes(&SHAPE, &file()[..at]).is_err(), "cut at {at}");
        }
    }
}
