//! Reads a game's inputs from any number of sources.

use super::collector::{Collector, Keep, OnEvent, Pairing};
use super::fault::{Fault, Result};
use super::options::ReadOptions;
use super::preamble::{self, Body};
use super::source::{ByteSource, Text};
use super::{names, table, text};
use crate::game::AnyGame;

/// Long enough to hide what each chunk costs, and short enough to stay in a core's own cache.
const CHUNK_LEN: usize = 256 << 10;

/// Reads a game's inputs from one source after another. A pair of rows may span two.
pub struct Inputs {
    game: &'static AnyGame,
    keep: Keep,
    pairing: Pairing,
    pub(super) chunk_len: usize,
}

impl Inputs {
    /// Takes this game's inputs, one after another.
    pub fn new(game: &'static AnyGame, keep: Keep) -> Self {
        Self { game, keep, pairing: Pairing::Empty, chunk_len: CHUNK_LEN }
    }

    /// Tells the `listener` all that is in `source`, in order.
    pub fn read(
        &mut self,
        mut source: ByteSource<'_>,
        options: &ReadOptions,
        listener: &mut OnEvent<'_>,
    ) -> Result<()> {
        let mut collector = Collector::new(self.game, self.keep, &mut self.pairing, listener);
        let text = Text::open(&mut source, |head| preamble::is_settled(head, options))?;
        match options.game.and_then(|game| names::other_game(&text.head, game)) {
            Some(Fault { place, cause, .. }) if options.is_game_chosen => {
                collector
                    .note(format!("{place}: {cause}; using the game that you chose").into())?;
            }
            Some(fault) => return Err(fault.into()),
            None => {}
        }
        let preamble = preamble::study(&text.head, text.is_all_in_head, options)?;
        preamble.notes.into_iter().try_for_each(|note| collector.note(note))?;
        let start = preamble.end;
        match preamble.body {
            Body::Table(format) => table::read(text, start, &format, options, collector),
            Body::Text(format) => {
                text::read(text, start, format, options, self.chunk_len, collector)
            }
        }
    }

    /// Forgets any row that awaits its partner, because a source could not be read.
    pub fn start_again(&mut self) {
        self.pairing = Pairing::Empty;
    }

    /// There are no more sources.
    pub fn finish(self) -> Result<(), Fault> {
        let Pairing::First(start, _) = self.pairing else { return Ok(()) };
        let cause =
            format!("{} takes two rows, but the second row is missing", self.game.info.title);
        Err(Fault::new(start.place, cause, "give Alice's values and then Bob's, as in [1,3] [2,1]"))
    }
}
