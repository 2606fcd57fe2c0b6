//! The linear solver, its line and its stream, held to the table and to plain fusion.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::spans::{BLOCK, CHUNK, MAGNITUDE_BITS, survey};
use super::*;
use crate::model::integer::total;
use crate::model::stream::{Piece, Stream};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(486),
        failure_persistence: None,
        ..<_>::default()
    }
}

/// Fusion one value at a time, in 128 bits: the reference where the table would be too large.
fn plain_margin(row: impl IntoIterator<Item = Score>) -> Score {
    let mut stack: Vec<Score> = Vec::new();
    for mut next in row {
        while let [.., left, top] = stack[..]
            && top >= left.max(next)
        {
            next += left - top;
            stack.truncate(stack.len() - 2);
        }
        stack.push(next);
    }
    stack.sort_unstable();
    stack.iter().fold(0, |margin, value| value - margin)
}

fn assert_matches_table(row: &[i64]) {
    let dp = Table::new(row).unwrap();
    let value = |start: usize, end: usize| if start == end { 0 } else { dp[(start, end - 1)] };
    assert_eq!(solve(row).margin(), dp.margin(), "{row:?}");
    assert_eq!(plain_margin(row.iter().map(|&value| value.into())), dp.margin(), "{row:?}");

    let (mut start, mut end, mut scores) = (0, row.len(), [0, 0]);
    if let Some(values) = move_values(row) {
        assert_eq!(values.left, Score::from(row[0]) - value(1, end));
        assert_eq!(values.right, Score::from(row[end - 1]) - value(0, end - 1));
    }
    for turn in line(row) {
        let before = value(start, end);
        match turn.end {
            End::Left => start += 1,
            End::Right => end -= 1,
        }
        assert_eq!(turn.gain - value(start, end), before, "a move on {row:?} gives up points");
        scores[turn.player.index()] += turn.gain;
    }
    assert_eq!((start, scores), (end, solve(row).scores()), "{row:?}");
}

/// Rows of runs, each with its own scale and slope, so that ties, slopes and extremes all meet.
fn rows(most_runs: usize, longest_run: usize) -> impl Strategy<Value = Vec<i64>> {
    let bits = prop::sample::select(vec![0_u32, 1, 2, 8, 24, 48, 49, 50, 51, 52, 53, 54, 62, 64]);
    let run = (bits, -3..=3_i64, any::<bool>(), 0..=longest_run, any::<u64>());
    prop::collection::vec(run, 1..=most_runs).prop_map(|runs| {
        let mut row = Vec::new();
        for (bits, slope, zigzag, length, mut state) in runs {
            row.extend((0..length as i64).map(|index| {
                state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                let noise = if bits == 0 { 0 } else { state as i64 >> (64 - bits) };
                let sign = if zigzag && index % 2 == 1 { -1 } else { 1 };
                noise.saturating_add(sign * slope * index)
            }));
        }
        row
    })
}

fn assert_stream_matches<const SIGN: i64>(row: &[i64], piece_len: usize) {
    let margin = plain_margin(row.iter().map(|&value| Score::from(SIGN) * Score::from(value)));
    let mut stream = EndsStream::<SIGN>::default();
    let shorten = stream.shortener().unwrap();
    let Some((&first, rest)) = row.split_first() else { return };
    for (index, values) in rest.chunks(piece_len).enumerate() {
        let mut short = Vec::new();
        let original_total = shorten(values, &mut short);
        let shortened = Piece { values: &short, original_total };
        stream.feed(if index % 3 == 2 { values.into() } else { shortened }).unwrap();
    }
    stream.prepend(first).unwrap();
    assert_eq!(stream.finish(), (margin, total(row)));
    assert_eq!(stream.finish(), (0, 0));
}

#[test]
fn every_short_row_matches_the_table() {
    for (values, longest) in [(&[-1, 0, 1, 2][..], 8), (&[i64::MIN, -1, 0, i64::MAX][..], 7)] {
        for length in 0..=longest {
            for code in 0..4_usize.pow(length) {
                let row: Vec<_> =
                    (0..length).map(|place| values[code >> (2 * place) & 3]).collect();
                assert_matches_table(&row);
            }
        }
    }
}

#[test]
fn unsigned_values_above_the_signed_range_stay_exact() {
    let rising: Vec<u64> = (0..1_000).map(|index| u64::MAX - 1_000 + index).collect();
    let mixed: Vec<u64> =
        (0..1_001).map(|index| if index == 999 { u64::MAX } else { index % 7 }).collect();
    for row in [&rising[..], &mixed, &[u64::MAX; 301]] {
        assert_eq!(solve(row).margin(), Table::new(row).unwrap().margin());
        assert_eq!(solve(row).scores().iter().sum::<Score>(), total(row));
    }
}

#[test]
fn lengths_around_a_chunk_border_match_plain_fusion() {
    let row: Vec<i64> = (0..2 * CHUNK as i64 + 300).map(|index| index * index % 1_009).collect();
    for length in (CHUNK - 130..CHUNK + 300).chain(2 * CHUNK - 2..row.len()) {
        let row = &row[..length];
        assert_eq!(solve(row).margin(), plain_margin(row.iter().map(|&value| value.into())));
    }
}

#[test]
fn the_largest_values_that_records_accept_do_not_overflow() {
    let largest = (1 << MAGNITUDE_BITS) - 1;
    // One block swings from bound to bound, and one ends at a bound. Even points may sink further.
    let [mut swinging, mut drifting, mut sinking] = [[2 * largest; BLOCK], [0; BLOCK], [0; BLOCK]];
    (swinging[0], drifting[0], sinking[BLOCK - 1]) = (largest, largest, 3 * (largest + 1));
    for block in [swinging, drifting, sinking] {
        let blocks = vec![block; CHUNK / BLOCK];
        assert!(survey::<_, 1>(&blocks).is_some());
        assert_eq!(survey::<_, -1>(&blocks).is_some(), block != sinking);
        assert_stream_matches::<1>(&[&[1], blocks.as_flattened()].concat(), CHUNK);
        assert_stream_matches::<-1>(&[&[1], blocks.as_flattened()].concat(), CHUNK);
    }
    drifting[0] += 1;
    sinking[BLOCK - 1] += 1;
    assert!(survey::<_, 1>(&[drifting]).is_none() && survey::<_, 1>(&[sinking]).is_none());
}

#[test]
fn a_table_past_its_limit_is_refused() {
    assert!(matches!(Table::new(&vec![0; Table::MAX_LEN + 1]), Err(crate::Error::OverLimit(_))));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn random_rows_match_the_table(row in rows(3, 300)) {
        assert_matches_table(&row);
    }

    #[test]
    fn long_rows_match_plain_fusion(row in rows(4, CHUNK), piece_len in 1..2 * CHUNK) {
        assert_stream_matches::<1>(&row, piece_len);
        assert_stream_matches::<-1>(&row, piece_len);
        let narrow: Vec<i32> = row.iter().map(|&value| value as i32).collect();
        let values = || narrow.iter().map(|&value| Score::from(value));
        prop_assert_eq!(solve(&narrow).margin(), plain_margin(values()));
        prop_assert_eq!(negated_margin(&narrow), Ok(plain_margin(values().map(|value| -value))));
    }

    #[test]
    fn rows_cut_into_small_pieces_match_plain_fusion(row in rows(6, 400), piece_len in 1..700_usize) {
        assert_stream_matches::<1>(&row, piece_len);
        assert_stream_matches::<-1>(&row, piece_len);
    }
}
