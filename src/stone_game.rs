//! The nine Stone Games, one call each, named by their numerals.
//!
//! Alice moves first and both play perfectly. Rows may hold any [`Integer`] type and be of any
//! length, even empty. Answers are exact for zeros, negative values and the extremes of each type.
//!
//! ```
//! use predict_the_winner::{Player, stone_game};
//!
//! assert_eq!(stone_game::ii(&[2, 7, 9, 4, 4])?, 10);
//! assert_eq!(stone_game::iii(&[1, 2, 3, 7]), Some(Player::Second));
//! assert!(!stone_game::iv(7)?);
//! # Ok::<(), predict_the_winner::Error>(())
//! ```

use crate::model::ending::leader;
use crate::model::progress::QUIETLY;
use crate::solvers::{stone_game_ii, stone_game_iii, stone_game_iv, stone_game_ix};
use crate::solvers::{stone_game_v, stone_game_vi, stone_game_vii, stone_game_viii};
use crate::{Error, Integer, Player, Score};

/// Stone Game (877): whether Alice scores more than Bob. A move takes either end.
///
/// The answer is always `true` on an even number of piles with an odd total, which is all that
/// LeetCode tests. Other rows get their real answer. [`solve`](crate::solve) also gives the scores,
/// and has the same time, memory and panics.
///
/// ```
/// use predict_the_winner::stone_game;
///
/// assert!(stone_game::i(&[5, 3, 4, 5]));
/// assert!(!stone_game::i(&[4, 4])); // A tie is not a win.
/// ```
pub fn i<T: Integer>(piles: &[T]) -> bool {
    crate::solve(piles).margin() > 0
}

/// Stone Game II (1140): Alice's score. A move takes the first X piles for any X from 1 to
/// 2M, and then sets M to max(M, X). M starts at 1.
///
/// It takes O(n²) time, and a table of n²/8 sums.
///
/// # Errors
///
/// [`Error::OverLimit`], at once, if the table would need over 2 GB. That is about 63,000 piles
/// whose sums fit in 32 bits, 44,000 in 64 bits, or 31,000 of any values. [`Error::OutOfMemory`] if
/// the system refuses the memory.
///
/// ```
/// assert_eq!(predict_the_winner::stone_game::ii(&[1, 2, 3, 4, 5, 100]), Ok(104));
/// ```
pub fn ii<T: Integer>(piles: &[T]) -> Result<Score, Error> {
    stone_game_ii::alice_total(piles, QUIETLY)
}

/// Stone Game III (1406): who scores more, or `None` for a tie. A move takes the first one,
/// two or three stones.
///
/// It takes linear time and no memory.
///
/// ```
/// use predict_the_winner::{Player, stone_game};
///
/// assert_eq!(stone_game::iii(&[1, 2, 3, -9]), Some(Player::First));
/// assert_eq!(stone_game::iii(&[-1, -2, -3]), None);
/// ```
pub fn iii<T: Integer>(stones: &[T]) -> Option<Player> {
    leader(stone_game_iii::margin(stones))
}

/// Stone Game IV (1510): whether Alice wins. A move takes a square number of stones from a
/// pile of `n`, and a player who cannot move loses.
///
/// It takes n/8 bytes and O(n√n) bit operations, done hundreds at a time. A win is usually found
/// much sooner.
///
/// # Errors
///
/// [`Error::Unplayable`] if `n` is negative, [`Error::OverLimit`] if it is above 10⁹, and
/// [`Error::OutOfMemory`] if the system refuses the memory.
///
/// ```
/// use predict_the_winner::stone_game;
///
/// assert_eq!(stone_game::iv(4), Ok(true));
/// assert_eq!(stone_game::iv(99_919), Ok(false));
/// ```
pub fn iv<T: Integer>(n: T) -> Result<bool, Error> {
    stone_game_iv::alice_wins(n.score(), QUIETLY)
}

/// Stone Game V (1563): Alice's best score. She cuts the row in two, then keeps and scores the part
/// with the smaller sum. If the sums are equal, she chooses. She repeats until one stone is left.
///
/// It takes little more than linear time on most rows. Small stones among a few huge ones need a
/// table, of O(n²) time and n²/2 sums.
///
/// # Errors
///
/// [`Error::Unplayable`] if a stone is negative. [`Error::OverLimit`] if 10⁷ steps of search do not
/// settle the row and its table would pass 2 GB, which never happens up to 15,000 stones.
/// [`Error::OutOfMemory`] if the
/// system refuses the memory.
///
/// ```
/// assert_eq!(predict_the_winner::stone_game::v(&[6, 2, 3, 4, 5, 5]), Ok(18));
/// ```
pub fn v<T: Integer>(stones: &[T]) -> Result<Score, Error> {
    stone_game_v::best_score(stones, QUIETLY)
}

/// Stone Game VI (1686): who scores more, or `None` for a tie. A move takes any stone, and
/// each player has their own value for it.
///
/// It takes linear time on values from 0 to 1,023. Otherwise it sorts, in 16 bytes a stone.
///
/// # Errors
///
/// [`Error::Unplayable`] if the rows differ in length, and [`Error::OutOfMemory`] if the system
/// refuses the memory.
///
/// ```
/// use predict_the_winner::{Player, stone_game};
///
/// assert_eq!(stone_game::vi(&[1, 3], &[2, 1]), Ok(Some(Player::First)));
/// assert_eq!(stone_game::vi(&[1, 2], &[3, 1]), Ok(None));
/// assert!(stone_game::vi(&[1, 2], &[3]).is_err());
/// ```
pub fn vi<T: Integer>(alice_values: &[T], bob_values: &[T]) -> Result<Option<Player>, Error> {
    stone_game_vi::margin(alice_values, bob_values).map(leader)
}

/// Stone Game VII (1690): Alice's score minus Bob's. A move removes either end and scores the
/// sum of what remains.
///
/// It has the same time, memory and panics as [`solve`](crate::solve).
///
/// ```
/// assert_eq!(predict_the_winner::stone_game::vii(&[5, 3, 1, 4, 2]), 6);
/// ```
pub fn vii<T: Integer>(stones: &[T]) -> Score {
    stone_game_vii::margin(stones).unwrap_or_else(|error| panic!("{error}"))
}

/// Stone Game VIII (1872): Alice's score minus Bob's. A move merges the first two or more
/// stones into one and scores its value.
///
/// It takes linear time and no memory.
///
/// ```
/// assert_eq!(predict_the_winner::stone_game::viii(&[-1, 2, -3, 4, -5]), 5);
/// ```
pub fn viii<T: Integer>(stones: &[T]) -> Score {
    stone_game_viii::margin(stones)
}

/// Stone Game IX (2029): whether Alice wins. A move takes any stone. You lose if you make the sum
/// of the taken stones a multiple of 3. If the stones run out first, Bob wins.
///
/// It takes linear time and no memory.
///
/// ```
/// use predict_the_winner::stone_game;
///
/// assert!(stone_game::ix(&[2, 1]));
/// assert!(!stone_game::ix(&[5, 1, 2, 4, 3]));
/// ```
pub fn ix<T: Integer>(stones: &[T]) -> bool {
    stone_game_ix::alice_wins(stones)
}
