//! The usual solution to Stone Game V, which `tests/games.rs` uses too.

/// Stone Game V: the quadratic table, with a moving balance point and running maxima.
pub fn v(stones: &[i32]) -> i64 {
    let n = stones.len();
    // The most that sum + score comes to, over the intervals within i..=j that share its left end
    // (for the current i) or its right end.
    let (mut left, mut right) = (vec![0; n], vec![0; n * n]);
    let mut score = 0;
    for i in (0..n).rev() {
        let (mut sum, mut cut, mut before_cut) = (i64::from(stones[i]), i, 0);
        (left[i], right[i * n + i]) = (sum, sum);
        for j in i + 1..n {
            sum += i64::from(stones[j]);
            while 2 * (before_cut + i64::from(stones[cut])) <= sum {
                before_cut += i64::from(stones[cut]);
                cut += 1;
            }
            let first_right = if 2 * before_cut == sum { cut } else { cut + 1 };
            score = if cut > i { left[cut - 1] } else { 0 };
            if first_right <= j {
                score = score.max(right[first_right * n + j]);
            }
            left[j] = left[j - 1].max(sum + score);
            right[i * n + j] = right[(i + 1) * n + j].max(sum + score);
        }
    }
    score
}
