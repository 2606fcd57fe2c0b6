//! Cost against size.

use super::{Cost, Sample};

/// Two points tell of growth when one costs this many times as much as the other.
const FACTOR: f64 = 5.0;

/// Seconds against size, less the cost of any call, and never falling: a lucky input proves nothing.
#[derive(Default)]
pub struct Curve {
    points: Vec<(f64, f64)>,
    /// The cost of the cheapest call.
    pub least: f64,
}

impl Curve {
    pub fn of(samples: &[Sample]) -> Self {
        Self::new(samples.iter().map(|sample| (sample.size(), sample.cost)).collect())
    }

    pub fn new(costs: Vec<(u64, Cost)>) -> Self {
        let least = costs.iter().map(|(_, cost)| cost.seconds()).reduce(f64::min).unwrap_or(0.0);
        let mut curve = Self { points: Vec::new(), least };
        for (size, cost) in costs {
            curve.points.push((size as f64, curve.net(cost).max(curve.top())));
        }
        curve
    }

    /// Some of the fixed cost stays, so that its noise is not mistaken for growth.
    fn net(&self, cost: Cost) -> f64 {
        cost.seconds()
            - match cost {
                Cost::Steps(_) => (self.least - Cost::Steps(20).seconds()).max(0.0),
                Cost::Time(_) => 0.7 * self.least,
            }
    }

    pub fn top(&self) -> f64 {
        self.points.last().map_or(0.0, |&(_, cost)| cost)
    }

    /// The first point that is as high as this one.
    fn first_as_high(&self, index: usize) -> usize {
        self.points.partition_point(|&(_, cost)| cost < self.points[index].1)
    }

    /// The last point that is lower by the [`FACTOR`].
    fn below(&self, index: usize) -> Option<usize> {
        let lower = self.points[index].1 / FACTOR;
        Some(self.first_as_high(self.points[..index].iter().rposition(|&(_, it)| it <= lower)?))
    }

    /// The highest point, after two that are each lower by the [`FACTOR`].
    pub fn last_three(&self) -> Option<[usize; 3]> {
        let top = self.first_as_high(self.points.len().checked_sub(1)?);
        let middle = self.below(top)?;
        Some([self.below(middle)?, middle, top])
    }

    /// The power of n by which it has lately grown. It is 0 if it has hardly grown at all.
    pub fn last_power(&self) -> f64 {
        let top = self.points.len() - 1;
        self.below(top).map_or(0.0, |low| power(self.points[low], self.points[top]))
    }

    /// The lower of the powers from the first of three costs to the second, and from that to the third.
    pub fn lower_power(&self, costs: [(u64, Cost); 3]) -> f64 {
        let [a, b, c] = costs.map(|(size, cost)| (size as f64, self.net(cost)));
        if a.1 > 0.0 && b.1 > 0.0 { power(a, b).min(power(b, c)) } else { 0.0 }
    }
}

/// The k for which nᵏ passes through two points.
fn power((size, cost): (f64, f64), (larger, higher): (f64, f64)) -> f64 {
    (higher / cost).ln() / (larger / size).ln()
}

pub fn costs(samples: &[Sample; 3]) -> [(u64, Cost); 3] {
    samples.each_ref().map(|sample| (sample.size(), sample.cost))
}
