//! Predict the Winner: the command against a plain solver and `wc -l`, and the library in memory.

use std::hint::black_box;
use std::io::{BufWriter, Read, Write};
use std::process::Command;

use crate::measure::{self, SPACED, random_row, ratio, row_file, shown};

const LEN: usize = 30_000_000;
const BLOCK: usize = 1 << 16;
const BILLION: i64 = 1_000_000_000;

pub fn run() {
    whole_process();
    against_reading();
    growth();
    library();
}

/// The baseline: fusion behind a buffered reader, with no validation and 64-bit sums.
pub fn baseline() {
    let (mut input, mut text) = (std::io::stdin().lock(), Vec::with_capacity(2 * BLOCK));
    let mut residue: Vec<i64> = Vec::new();
    while (&mut input).take(BLOCK as u64).read_to_end(&mut text).unwrap() > 0 {
        // The last number may go on in the next block.
        let whole = text.iter().rposition(u8::is_ascii_whitespace).map_or(0, |last| last + 1);
        let mut rest = &text[..whole];
        while let [first, later @ ..] = rest {
            if !(b'-'..=b'9').contains(first) {
                rest = later;
                continue;
            }
            // A branch on the sign would be mispredicted half of the time.
            let (is_negative, mut magnitude) = (*first == b'-', 0);
            rest = &rest[usize::from(is_negative)..];
            while let [byte, later @ ..] = rest {
                rest = later;
                if !byte.is_ascii_digit() {
                    break;
                }
                magnitude = magnitude * 10 + i64::from(byte - b'0');
            }
            fuse(&mut residue, magnitude * (1 - 2 * i64::from(is_negative)));
        }
        text.drain(..whole);
    }
    let (mut margin, mut sign, mut rest) = (0, 1, &residue[..]);
    while let (Some(left), Some(right)) = (rest.first(), rest.last()) {
        margin += sign * left.max(right);
        rest = if left >= right { &rest[1..] } else { &rest[..rest.len() - 1] };
        sign = -sign;
    }
    println!("{margin}");
}

#[inline(always)]
fn fuse(residue: &mut Vec<i64>, mut next: i64) {
    while let [.., left, top] = residue[..]
        && top >= next
        && top >= left
    {
        next += left - top;
        residue.truncate(residue.len() - 2);
    }
    residue.push(next);
}

fn solver(threads: &str) -> Command {
    measure::ptw(&["solve", "--json", "--layout", "one", "--threads", threads])
}

fn whole_process() {
    let random = || random_row(LEN, 0, 10_000_000);
    let signed = || random_row(LEN, -BILLION, BILLION);
    let sorted = || {
        let mut row = random_row(LEN, 0, 1 << 40);
        row.sort_unstable();
        row.iter().zip(0..).map(|(value, index)| (value >> 16) + index).collect()
    };
    let by_index = |value: fn(i64) -> i64| move || (0..LEN as i64).map(value).collect();
    type MakeRow<'a> = &'a dyn Fn() -> Vec<i64>;
    let rows: [(&str, MakeRow<'_>, [&str; 3]); 8] = [
        ("Random, 0 to 10⁷", &random, SPACED),
        ("Random, ±10⁹", &signed, SPACED),
        ("Random, 0 to 10⁷, a column", &random, ["", "\n", ""]),
        ("Random, ±10⁹, `[1, 5, 2]`", &signed, ["[", ", ", "]"]),
        ("Sorted", &sorted, SPACED),
        ("Valley", &by_index(|index| (2 * index - LEN as i64).abs()), SPACED),
        ("Equal", &by_index(|_| 1_234_567), SPACED),
        ("Zigzag", &by_index(|index| index % 2 * 9_000_000 + index % 1_000), SPACED),
    ];

    let columns = ["Row", "Baseline", "`wc -l`", "One thread", "Two threads", "Peak memory"];
    measure::table("`ptw solve` on 3·10⁷ numbers", &columns);
    for (name, make, punctuation) in rows {
        let file = row_file(&make(), punctuation);
        let is_spaced = !punctuation[1].contains(',');
        let baseline = if is_spaced { measure::baseline() } else { measure::own_baseline() };
        let [plain, counted, one, two] =
            measure::run([baseline, count_lines(), solver("1"), solver("2")], file.path());
        let margin = format!("\"margin\":{},", plain.output.trim());
        assert!(one.output.contains(&margin) && two.output == one.output, "{name}: answers differ");
        let against_plain = |time| format!("{} ({})", shown(time), ratio(plain.time, time));
        measure::row(&[
            name.into(),
            shown(plain.time),
            against_plain(counted.time),
            against_plain(one.time),
            against_plain(two.time),
            measure::peak_memory(&solver("2"), file.path()),
        ]);
    }
}

/// The cost of solving as a multiple of the cost of reading alone, with each scanner.
fn against_reading() {
    let inputs = [
        ("3·10⁷ numbers, 0 to 10⁷", row_file(&random_row(LEN, 0, 10_000_000), SPACED), "one"),
        ("3·10⁷ numbers, ±10⁹", row_file(&random_row(LEN, -BILLION, BILLION), SPACED), "one"),
        ("10⁶ rows of 20", short_rows(["", " ", ""]), "lines"),
        ("10⁶ rows of 20, `[1,5,2]`", short_rows(["[", ",", "]"]), "lines"),
    ];
    let columns = ["Input", "Scanner", "`wc -l`", "One thread", "Two threads", "Peak memory"];
    measure::table("`ptw solve --json` as a multiple of `wc -l`", &columns);
    for (name, file, layout) in inputs {
        for scanner in ["avx512", "avx2", "sse2", "neon"] {
            let solver = |threads| {
                let mut ptw = measure::ptw(&["solve", "--json", "--layout", layout]);
                ptw.args(["--threads", threads]).env("PTW_SCANNER", scanner);
                ptw
            };
            if !solver("1").arg("1").output().unwrap().status.success() {
                continue;
            }
            let [counted, one, two] =
                measure::run_unheard([count_lines(), solver("1"), solver("2")], file.path());
            measure::row(&[
                name.into(),
                scanner.into(),
                shown(counted),
                ratio(one, counted),
                ratio(two, counted),
                measure::peak_memory(&solver("2"), file.path()),
            ]);
        }
    }
}

fn short_rows([open, separator, close]: [&str; 3]) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut out = BufWriter::new(file.as_file());
    for row in random_row(20_000_000, 0, 10_000_000).chunks(20) {
        let numbers: Vec<String> = row.iter().map(i64::to_string).collect();
        writeln!(out, "{open}{}{close}", numbers.join(separator)).unwrap();
    }
    out.into_inner().unwrap().sync_all().unwrap();
    file
}

fn count_lines() -> Command {
    let mut command = Command::new("wc");
    command.arg("-l");
    command
}

fn growth() {
    measure::table(
        "Ten times the input, on one thread",
        &["Numbers", "Time", "Growth", "Peak memory"],
    );
    let mut previous = None;
    for (name, len) in [("10⁶", 1_000_000), ("10⁷", 10_000_000), ("10⁸", 100_000_000)] {
        let file = row_file(&random_row(len, 0, 10_000_000), SPACED);
        let time = measure::run([solver("1")], file.path())[0].time;
        let growth =
            previous.replace(time).map_or_else(String::new, |previous| ratio(time, previous));
        measure::row(&[
            name.into(),
            shown(time),
            growth,
            measure::peak_memory(&solver("1"), file.path()),
        ]);
    }
}

fn library() {
    measure::table("The library", &["Row", "`solve`", "Compared with", "Its time", "Ratio"]);
    let wide = random_row(LEN, 0, 10_000_000);
    let narrow: Vec<i32> = wide.iter().map(|&value| value as i32).collect();
    against_sum("3·10⁷ random `i64`", &wide);
    against_sum("3·10⁷ random `i32`", &narrow);

    // Many rows, so that the processor cannot learn the branches of one.
    let rows = || wide.chunks(5_000).take(100);
    let solve = |row| predict_the_winner::solve(black_box(row)).margin();
    let fast = measure::time(|| rows().map(solve).sum::<i128>()) / 100;
    let table = measure::time(|| rows().take(10).map(one_row_table).sum::<i64>()) / 10;
    assert_eq!(solve(&wide[..5_000]), one_row_table(&wide[..5_000]).into());
    let speed = format!("{} as fast", ratio(table, fast));
    measure::row(&[
        "5,000 random `i64`".into(),
        shown(fast),
        "the one-row table".into(),
        shown(table),
        speed,
    ]);
}

fn against_sum<T: predict_the_winner::Integer + Into<i64>>(name: &str, row: &[T]) {
    let sum = measure::time(|| black_box(row).iter().map(|&value| value.into()).sum::<i64>());
    let solve = measure::time(|| predict_the_winner::solve(black_box(row)));
    measure::row(&[
        name.into(),
        shown(solve),
        "its sum".into(),
        shown(sum),
        format!("{} as long", ratio(solve, sum)),
    ]);
}

/// The usual accepted solution: the interval table, keeping one length at a time.
fn one_row_table(row: &[i64]) -> i64 {
    let mut dp = black_box(row).to_vec();
    for length in 2..=row.len() {
        let count = row.len() - length + 1;
        let (lefts, rights, dp) = (&row[..count], &row[length - 1..], &mut dp[..=count]);
        for i in 0..count {
            dp[i] = (lefts[i] - dp[i + 1]).max(rights[i] - dp[i]);
        }
    }
    dp[0]
}
