//! Every scanner, chunk border and thread count, held to the plain reader.

use std::ops::Range;

use proptest::prelude::*;
use proptest::sample::select;

use super::scan::{Scan, Scanner, Stretch};
use super::transcript::{Logged, transcript};
use super::*;
use crate::model::input::Input;
use crate::solvers::ends::tests::seeded;

/// Gaps that the scanner accepts, and whether each needs brackets to make one row.
const GAPS: [(&str, bool); 11] = [
    (" ", false),
    ("\n", false),
    ("\r\n", false),
    (",", false),
    (", ", false),
    ("\t", false),
    (";", false),
    ("   ", false),
    ("\n\n  ", false),
    (",\n    ", true),
    (" \n", true),
];

/// The gaps of rows that are a line each, and what stands before and after those.
const LINE_GAPS: [&str; 5] = [" ", ",", ", ", "\t", ";"];
const FRAMES: [[&str; 2]; 4] = [["", "\n"], ["", "\r\n"], ["[", "]\n"], ["[", "]\r\n"]];

const ODDITIES: [&str; 51] = [
    "][1:",
    " [3]int{",
    "{k: ",
    "\n1. ",
    "\nCase 2\n",
    "\n ",
    "\nk = 3\n",
    "\nsome text\n",
    "\nInput:\n",
    "\n100,200\n",
    " * 2",
    "-",
    "--",
    "+",
    "0",
    "000",
    ",000",
    ",500",
    " 1,500 ",
    " 2,500, ",
    ".5",
    ".0",
    "e2",
    "x",
    ",",
    ",,",
    ";",
    "\t\t",
    " ",
    "\n",
    "\r",
    "\n7 8\n",
    "[",
    "]",
    "],[",
    "\n[",
    "}",
    "{\"a\":",
    "\"",
    "#",
    " # ",
    "\u{a0}",
    "−",
    "\0",
    " n = ",
    "\nvec![",
    " = []int{",
    "\nnew int[]{",
    "\nv = [] ",
    "\nOutput: ",
    "99999999999999999999",
];

/// Values of up to one length, so that each width of the scanner gets whole stripes to itself.
fn values(len: Range<usize>) -> impl Strategy<Value = Vec<i64>> {
    let largest = select(vec![
        9,
        999,
        9_999_999,
        99_999_999,
        1_000_000_000,
        10_i64.pow(15),
        10_i64.pow(16),
        i64::MAX,
    ]);
    (largest, any::<bool>()).prop_flat_map(move |(largest, signed)| {
        let least = if signed { -largest } else { 0 };
        prop::collection::vec(
            prop_oneof![20 => least..=largest, 1 => select(vec![least, 0, largest])],
            len.clone(),
        )
    })
}

fn written(values: &[i64], gap: &str, in_brackets: bool) -> String {
    let numbers = values.iter().map(i64::to_string).collect::<Vec<_>>().join(gap);
    if in_brackets { format!("[{numbers}]\n") } else { numbers }
}

/// Rows of mixed styles, as text.
fn runs(len: Range<usize>, count: Range<usize>) -> impl Strategy<Value = Vec<String>> {
    let run = (values(len), select(&GAPS[..]), any::<bool>());
    prop::collection::vec(
        run.prop_map(|(values, (gap, _), in_brackets)| written(&values, gap, in_brackets)),
        count,
    )
}

/// Lines of one style, each a short row or empty.
fn lines() -> impl Strategy<Value = String> {
    let lens = prop::collection::vec(prop_oneof![0..4_usize, 0..40_usize], 5..120);
    let style = (select(&LINE_GAPS[..]), select(&FRAMES[..]));
    (values(40..41), lens, style).prop_map(|(values, lens, (gap, frame))| {
        lens.into_iter().map(|len| framed(&values[40 - len..], gap, frame)).collect()
    })
}

fn framed(row: &[i64], gap: &str, [open, close]: [&str; 2]) -> String {
    if row.is_empty() { "\n".into() } else { [open, &written(row, gap, false), close].concat() }
}

fn one_row(text: &str, scanner: Option<Scanner>, chunk_len: usize) -> Vec<i64> {
    let options = ReadOptions { layout: Some(Layout::One), scanner, ..ReadOptions::default() };
    match &transcript(ByteSource::Stream(Box::new(text.as_bytes())), &options, chunk_len)[..] {
        [Logged::Input(_, Input::Row(row))] => row.clone(),
        events => panic!("{events:?}"),
    }
}

/// The harness hides what a passing test prints, so this writes past it.
#[test]
fn each_scanner_of_this_architecture_is_tested_or_said_to_be_skipped() {
    for (name, _) in Scanner::all().filter(|(_, scanner)| scanner.is_none()) {
        let notice = format!("skipped: the {name} scanner, which this processor lacks\n");
        std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
        assert!(name == "avx512" || std::env::var_os("CI").is_none(), "CI must test {name}");
    }
    let has = |wanted| Scanner::all().any(|(name, scanner)| name == wanted && scanner.is_some());
    assert_eq!(has("neon"), cfg!(target_arch = "aarch64"));
    assert_eq!(has("sse2"), cfg!(target_arch = "x86_64"));
}

#[test]
fn every_usual_form_takes_the_fast_path() {
    let mut scan = Scan::default();
    for scanner in Scanner::available() {
        for step in [1, -37, 1_000_003, -9_999_999_999, 9_000_000_000_000_000] {
            let values: Vec<i64> = (0..1_000).map(|index| index * step).collect();
            let is_most = |found: &[i64]| {
                found.len() > 900 && values.windows(found.len()).any(|run| run == found)
            };
            for (gap, _) in GAPS {
                let stretch =
                    scanner.scan_within(written(&values, gap, true).as_bytes(), &mut scan);
                assert!(
                    matches!(stretch, Some(Stretch::Within { count, .. }) if is_most(scan.within(count))),
                    "{scanner:?} on {gap:?} with {step}"
                );
            }
            for (gap, frame) in
                LINE_GAPS.into_iter().flat_map(|gap| FRAMES.map(|frame| (gap, frame)))
            {
                let text: String = values.chunks(10).map(|row| framed(row, gap, frame)).collect();
                assert!(
                    scanner.scan_lines(text.as_bytes(), &mut scan).is_some()
                        && is_most(scan.lines().values())
                        && scan.lines().rows().all(|row| row.len() == 10),
                    "{scanner:?} on {gap:?} in {frame:?} with {step}"
                );
            }
        }
    }
}

#[test]
fn every_chunk_border_gives_the_same_rows_and_errors() {
    let text = "\u{feff}# é\r\nnums = [1, −5,\r\n+2]\r\n1，5\u{a0}2 \"7\"\r1,000\n3 4.5\n{\"a\": [6e2]}\n[1,2";
    for chunk_len in 1..=text.len() {
        assert_paths_agree(text.as_bytes(), &ReadOptions::default(), chunk_len);
    }
    let long =
        written(&(0..150).map(|index| (index - 40) * 7_919).collect::<Vec<_>>(), "\r\n", false)
            + "x";
    for chunk_len in 130..long.len() {
        assert_paths_agree(long.as_bytes(), &ReadOptions::default(), chunk_len);
    }
}

/// A line longer than any token is parsed before its end has been read.
#[test]
fn a_very_long_line_reads_the_same_at_every_chunk_length() {
    for unit in ["{\"é\": \"7, 8 [\", \"a\": [1, 5]} ", "[3]int{２，5} ", "x[1] 7 ", "é, 5 "] {
        for start in ["", "# ", "\"", "[1, x, "] {
            let text = format!("[1]\n{start}{}\r\n[2]", unit.repeat(70_000 / unit.len()));
            for chunk_len in [1_001, 4_096] {
                assert_paths_agree(text.as_bytes(), &ReadOptions::default(), chunk_len);
            }
        }
    }
}

/// The first numbers of a text may be counts or indices, which are added to and compared.
#[test]
fn no_number_overflows_where_it_could_be_a_count_or_an_index() {
    let limits = [i64::MIN.into(), i64::MAX.into(), u32::MAX.into(), u64::MAX.into(), i128::MAX];
    let texts =
        ["N 1\nN 2", "N\n1 2", "1\nN\n2", "N. 1\nN. 2", "v\nN\nN\nN\n1", "   v\nN  1\nN  2"];
    let layouts = [Layout::One, Layout::Lines, Layout::Counted, Layout::Cases].map(Some);
    for text in limits.iter().flat_map(|n| texts.map(|text| text.replace('N', &n.to_string()))) {
        for layout in layouts.into_iter().chain([None]) {
            assert_paths_agree(
                text.as_bytes(),
                &ReadOptions { layout, ..ReadOptions::default() },
                7,
            );
        }
    }
}

#[test]
fn a_total_and_long_counted_lines_are_refused_on_every_path() {
    let values: Vec<i64> = (0..20_000).map(|index| index * index % 100_003).collect();
    let (column, line) = (written(&values, "\n", false), written(&values, " ", false));
    let (sum, blank_lines) = (values.iter().sum::<i64>(), "\n".repeat(500));
    for (text, fault) in [
        (format!("v\n{column}\n{sum}{blank_lines}"), Some("line 20002, column 1: ")),
        (format!("v\n{column}\n{}", sum + 1), None),
        (format!("20000 {line}\n{}", "3 1 5 2\n".repeat(500)), Some("line 1, column 1: ")),
        (format!("20000 {line}\n{}", "4 1 5 2\n".repeat(500)), None),
    ] {
        let options = ReadOptions { threads: 3, ..ReadOptions::default() };
        let events = transcript(ByteSource::Stream(Box::new(text.as_bytes())), &options, 4_000);
        match (events.last().unwrap(), fault) {
            (Logged::Failed(found), Some(place)) => assert!(found.starts_with(place), "{found}"),
            (last, _) => assert!(matches!(last, Logged::Input(..)) && fault.is_none()),
        }
        for chunk_len in [777, 4_000, 1 << 18] {
            assert_paths_agree(text.as_bytes(), &options, chunk_len);
        }
    }
}

#[test]
fn every_thread_count_reads_a_file_as_one_does() {
    let values: Vec<i64> = (0..60_000).map(|index| index * index % 100_003 - 50_000).collect();
    let good = written(&values, "\n", false);
    let bad = format!("{good}\noops\n{good}\nagain");
    for text in [format!("\u{feff}{good}"), good, bad] {
        let read_at = |space: &mut [u8], offset: u64| {
            std::io::Read::read(&mut text.as_bytes().get(offset as usize..).unwrap_or(&[]), space)
        };
        let read = |threads, scanner, chunk_len| {
            let options = ReadOptions { threads, scanner, ..ReadOptions::default() };
            transcript(ByteSource::Placed(Box::new(read_at)), &options, chunk_len)
        };
        let plain = read(1, None, 1 << 22);
        assert!(
            matches!(&plain[..], [Logged::Input(_, Input::Row(row))] if *row == values)
                != text.ends_with("again")
        );
        for threads in (1..=16).chain([256]) {
            assert!(
                read(threads, Scanner::available().next(), 1_000 + threads) == plain,
                "{threads} threads"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn clean_text_gives_back_its_values(
        values in values(10..900),
        (gap, in_brackets) in select(&GAPS[..]),
        chunk_len in 200..9_000_usize,
    ) {
        let text = written(&values, gap, in_brackets);
        for scanner in Scanner::available().map(Some).chain([None]) {
            prop_assert_eq!(&one_row(&text, scanner, chunk_len), &values);
        }
    }

    #[test]
    fn lines_with_damaged_ends_read_the_same_on_every_path(
        text in lines(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), select(&b"[],; \t\n\r-05x"[..]), any::<bool>()), 1..4),
        chunk_len in 200..1_500_usize,
    ) {
        let mut text = text.into_bytes();
        for (at, byte, inserts) in edits {
            // The borders of lines have the most rules.
            let at = at.index(text.len());
            let border = memchr::memrchr(b'\n', &text[..at]).unwrap_or(at);
            let at = (border + at % 4).saturating_sub(2).min(text.len() - 1);
            text.splice(at..at + usize::from(!inserts), [byte]);
        }
        assert_paths_agree(&text, &ReadOptions::default(), chunk_len);
    }

    #[test]
    fn damaged_text_reads_the_same_on_every_path(
        runs in prop_oneof![runs(10..700, 1..4), runs(1..6, 1..40), prop::collection::vec(lines(), 1..3)],
        damage in prop::collection::vec((any::<prop::sample::Index>(), select(&ODDITIES[..])), 0..3),
        layout in select(vec![None, None, Some(Layout::One), Some(Layout::Lines), Some(Layout::Counted), Some(Layout::Cases)]),
        chunk_len in prop_oneof![150..1_500_usize, 1_500..9_000_usize],
        threads in 1..4_usize,
    ) {
        let mut text = runs.join("\n").into_bytes();
        for (at, oddity) in damage {
            let at = at.index(text.len());
            text.splice(at..at, oddity.bytes());
        }
        assert_paths_agree(&text, &ReadOptions { layout, threads, ..ReadOptions::default() }, chunk_len);
    }
}
