//! The way into a game, as the hints of `check` give it.
//!
//! The texts use the learner's own names where there are any: `$f` stands for the function, `$i` and
//! `$j` for its indices, and `$row` for the input. Code is written as Python, with `___` for what the
//! learner is to fill in, and is respelled for other languages.

/// How to find a game's method, one step at a time.
pub struct Approach {
    /// What `$f`, `$i` and `$j` are for a learner who has none. A game may have fewer indices.
    pub names: &'static [&'static str],
    /// Asks what describes a position.
    pub position: &'static str,
    /// Answers that, and says what one move does.
    pub step: &'static str,
    /// Says where the game stops.
    pub end: &'static str,
    /// The shape of the code.
    pub shape: &'static str,
    /// For right code that is a power of n too slow: the idea, and the shape of its code.
    pub faster: [&'static str; 2],
    /// What a position is, given its first index, if it is more than the stones that are left.
    pub situation: Option<fn(i64) -> String>,
}

/// What makes most games faster.
pub const PREFIX_SUMS: [&str; 2] = [
    "Each move of a position should need very little work. Summing many $stones is a hidden loop, \
     and so is copying part of the input. Pass indices instead of a copy. Compute the prefix sums \
     once, before the search. Then each sum needs only one subtraction.",
    "# Once, for each k. prefix[k] is the sum of the first k $stones.
prefix[k + 1] = prefix[k] + $row[k]
# The sum of the $stones from a to b is then:
total = prefix[___] - prefix[___]",
];
