//! How a score ranks among all deals.

use solitaire_core::Redeals;

/// A line for each number of redeals from 0 to 12, which counts the deals that put 0 to 52 cards
/// up. `solitaire-train robie-scores` writes it.
const SCORES: &str = include_str!("scores.txt");

/// Where a score stands among all deals. Each share is from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// The share of deals that put fewer cards up.
    pub fewer: f64,
    /// The share of deals that put exactly as many cards up.
    pub same: f64,
}

/// Ranks a score among the best scores of seeds 1 to 1,000,000 with the same redeals.
///
/// ```
/// use solitaire_core::Redeals;
/// use solitaire_solver::robie::standing;
///
/// assert!(standing(Redeals::NONE, 15).fewer > 0.95);
/// assert_eq!(standing(Redeals::Unlimited, 52).same, 1.0);
/// ```
pub fn standing(redeals: Redeals, cards_up: usize) -> Standing {
    let line = match redeals {
        Redeals::Limited(count) => count.min(Redeals::MOST),
        Redeals::Unlimited => Redeals::MOST,
    };
    let line = SCORES.lines().nth(line.into()).unwrap_or_default();
    let deals: Vec<f64> = line.split(' ').filter_map(|count| count.parse().ok()).collect();
    let total: f64 = deals.iter().sum();
    Standing {
        fewer: deals.iter().take(cards_up).fold(0.0, |sum, count| sum + count) / total,
        same: deals.get(cards_up).map_or(0.0, |count| count / total),
    }
}
