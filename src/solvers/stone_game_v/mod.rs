//! Chooses between the search and the table, and refuses a row that is too much for both.
//!
//! Both work on *posts*: the distinct prefix sums. That drops the stones of value 0, which change
//! no score, and leaves the sums strictly increasing.

mod part;
mod search;
mod table;

use std::ops::Range;

use self::part::{Best, Part};
use self::search::search;
use self::table::PartTable;
use crate::model::integer::total;
use crate::model::progress::Progress;
use crate::model::words::{grouped, signed};
use crate::solvers::sum::{Sum, Width, prefix_sums};
use crate::solvers::table_limit;
use crate::{Error, Integer, Score};

/// Alice's best score.
pub fn best_score<T: Integer>(stones: &[T], progress: Progress<'_>) -> Result<Score, Error> {
    Ok(solver(stones)?.best(0..total(stones), progress)?.0)
}

/// The most steps of the search on a row too long for the table. They take under 1 GB.
const MOST_STEPS: usize = 10_000_000;

/// A solver for any interval of one row, whatever the width of its sums.
pub trait IntervalSolver {
    /// The best score on the stones between two prefix sums; and, unless every cut scores 0, the
    /// prefix sums at the ends of the part to keep first.
    fn best(
        &mut self,
        sums: Range<Score>,
        progress: Progress<'_>,
    ) -> Result<(Score, Option<Range<Score>>), Error>;
}

/// A solver for a row with no negative stone.
pub fn solver<T: Integer>(stones: &[T]) -> Result<Box<dyn IntervalSolver>, Error> {
    if let Some(index) = stones.iter().position(|stone| stone.score() < 0) {
        return Err(Error::Unplayable(format!(
            "Stone Game V does not allow negative stones, but the stone at index {index} is {}; \
             the fast methods assume that adding a stone never lowers a sum",
            signed(stones[index].score())
        )));
    }
    if u32::try_from(stones.len()).is_err() {
        let most = grouped(u32::MAX.into());
        return Err(Error::OverLimit(format!("Stone Game V takes at most {most} stones")));
    }
    Ok(match Width::of(stones) {
        Width::I32 => Box::new(Posts::<i32>::new(stones)?),
        Width::I64 => Box::new(Posts::<i64>::new(stones)?),
        Width::I128 => Box::new(Posts::<i128>::new(stones)?),
    })
}

struct Posts<T> {
    posts: Vec<T>,
    /// The last table filled, which serves every part within it.
    table: Option<PartTable<T>>,
    /// The last answer, since a position's value and its best move are often asked in turn.
    last: Option<(Part, Best)>,
}

impl<T: Sum> Posts<T> {
    fn new(stones: &[impl Integer]) -> Result<Self, Error> {
        let mut posts = prefix_sums(stones)?;
        posts.dedup();
        Ok(Self { posts, table: None, last: None })
    }

    fn solve(&mut self, part: Part, progress: Progress<'_>) -> Result<Best, Error> {
        let n = part.len();
        if n < 2 {
            return Ok(Best { score: 0, opening: None });
        }
        if let Some(best) = self.table.as_ref().and_then(|table| table.best(&self.posts, part)) {
            return Ok(best);
        }
        let table_fits = n <= PartTable::<T>::MOST_STONES;
        // A step costs about as much as fifty cells, so a failed search adds a tenth to the table.
        let most_steps = if table_fits { n * n / 1000 } else { MOST_STEPS };
        if let Some(best) = search(&self.posts, part, most_steps, progress)? {
            return Ok(best);
        }
        if !table_fits {
            return Err(Error::OverLimit(format!(
                "this input is over both limits of Stone Game V: the search did not finish in {} \
                 steps, and a table of {} has room for only {} such stones, not {}",
                grouped(MOST_STEPS as u64),
                table_limit(),
                grouped(PartTable::<T>::MOST_STONES as u64),
                grouped(n as u64),
            )));
        }
        // Free the old table before making the new one.
        self.table = None;
        self.table = Some(PartTable::fill(&self.posts, part, progress)?);
        self.solve(part, progress)
    }
}

impl<T: Sum> IntervalSolver for Posts<T> {
    fn best(
        &mut self,
        sums: Range<Score>,
        progress: Progress<'_>,
    ) -> Result<(Score, Option<Range<Score>>), Error> {
        let post = |sum| self.posts.partition_point(|&post| post.into() < sum) as u32;
        let part = Part(post(sums.start), post(sums.end));
        let best = match self.last {
            Some((last, best)) if last == part => best,
            _ => self.solve(part, progress)?,
        };
        self.last = Some((part, best));
        let sum = |post: usize| self.posts[post].into();
        Ok((best.score, best.opening.map(|kept| sum(kept.from())..sum(kept.to()))))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::model::progress::QUIETLY;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1563), failure_persistence: None, ..Config::default() })]

        /// Short rows go straight to the table, so the conformance suite seldom sees the search.
        #[test]
        fn the_search_agrees_with_the_table(
            stones in prop::collection::vec(prop_oneof![8 => 1..=3, 2 => 1..=100, 1 => Just(9_999)], 2..80)
        ) {
            let posts: Vec<i32> = prefix_sums(&stones)?;
            let whole = Part(0, stones.len() as u32);
            let table = PartTable::fill(&posts, whole, QUIETLY)?;
            let score = |part| table.best(&posts, part).unwrap().score;
            let found = search(&posts, whole, usize::MAX, QUIETLY)?.unwrap();
            let kept = found.opening.unwrap();
            prop_assert_eq!(found.score, score(whole));
            prop_assert_eq!(found.score, Score::from(kept.sum(&posts)) + score(kept));
            prop_assert!(2 * kept.sum(&posts) <= whole.sum(&posts));
            prop_assert!(kept.from() == 0 || kept.to() == stones.len());
        }
    }
}
