//! Holds every fast way of reading to the plain one. The tests and the fuzz target share this.

use std::ops::ControlFlow;

use super::collector::{Case, Keep, ReadEvent};
use super::fault::{Note, Place};
use super::inputs::Inputs;
use super::options::ReadOptions;
use super::scan::Scanner;
use super::source::ByteSource;
use crate::games::{CATALOGUE, find};
use crate::model::input::Input;

/// Something that the listener was told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Logged {
    Input(Place, Input),
    Rejected(String),
    Note(Note),
    Failed(String),
}

/// Everything that reading `source` tells a listener.
pub fn transcript(source: ByteSource<'_>, options: &ReadOptions, chunk_len: usize) -> Vec<Logged> {
    let game = options.game.and_then(|game| find(game.slug)).unwrap_or(&CATALOGUE[0]);
    let (mut inputs, mut log) = (Inputs::new(game, Keep::Row { longest: u64::MAX }), Vec::new());
    inputs.chunk_len = chunk_len;
    let result = inputs.read(source, options, &mut |event| {
        match event {
            ReadEvent::Case(place, Case::Whole(input)) => log.push(Logged::Input(place, input)),
            ReadEvent::Case(_, Case::Bad(fault)) => log.push(Logged::Rejected(fault.to_string())),
            ReadEvent::Note(note) => log.push(Logged::Note(note)),
            _ => {}
        }
        ControlFlow::Continue(())
    });
    log.extend(result.err().map(|error| Logged::Failed(error.to_string())));
    log
}

/// Reads `text` plainly in one piece, then with each scanner in chunks of `chunk_len`.
///
/// # Panics
///
/// If any row, note or error differs.
pub fn assert_paths_agree(text: &[u8], options: &ReadOptions, chunk_len: usize) {
    let read =
        |options, chunk_len| transcript(ByteSource::Stream(Box::new(text)), &options, chunk_len);
    let plain =
        read(ReadOptions { threads: 1, scanner: None, ..options.clone() }, 4 * text.len() + 1);
    for scanner in Scanner::available() {
        let fast = read(ReadOptions { scanner: Some(scanner), ..options.clone() }, chunk_len);
        assert!(
            fast == plain,
            "{scanner:?} in chunks of {chunk_len} gave\n{fast:?}\nand not\n{plain:?}\non {}",
            text.escape_ascii()
        );
    }
}
