//! Every scanner, at any chunk border, must read what the plain reader does, and none may panic.

#![no_main]

use predict_the_winner::unstable::{CATALOGUE, Layout, ReadOptions, assert_paths_agree};

const LAYOUTS: [Layout; 4] = [Layout::One, Layout::Lines, Layout::Counted, Layout::Cases];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [flags, chunk, split, text @ ..] = data else { return };
    let options = ReadOptions {
        game: Some(&CATALOGUE[usize::from(*chunk) % CATALOGUE.len()].info),
        is_game_chosen: split & 64 != 0,
        layout: (split & 128 != 0).then_some(LAYOUTS[usize::from(flags & 3)]),
        columns: if flags & 12 == 12 { vec!["2".into()] } else { Vec::new() },
        commas_separate: flags & 16 != 0,
        number_member: (flags & 32 != 0).then_some("n"),
        ..ReadOptions::default()
    };
    // The vector scanner needs a few hundred plain bytes, so a short pattern is repeated around the text.
    let (pattern, middle) = text.split_at(text.len().min(usize::from(split % 24)));
    let filler = pattern.repeat(usize::from(flags >> 6) * 15);
    let text = [&filler, middle, &filler].concat();
    assert_paths_agree(&text, &options, 1 + 3 * usize::from(*chunk));
});
