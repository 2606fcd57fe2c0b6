//! One scan over whole blocks of text, and the numbers that it finds.

use std::ops::Range;

use super::block::{BLOCK, STRIPE};
use super::digits::DigitWords;
use super::masks::{Findings, Framing, Masks, Spacing};
use super::steps::{ScanSteps, Stripe, batch};
use crate::model::stream::Batch;

/// Text that has been scanned. Its buffers are used again and again.
#[derive(Default)]
pub struct Scan {
    /// Its length only ever grows, so that it is zeroed once.
    values: Vec<i64>,
    /// How many of the values come before each line feed, where lines are rows.
    line_ends: Vec<u32>,
    words: Option<Box<DigitWords>>,
}

impl Scan {
    /// The `count` numbers of a stretch within a row.
    pub fn within(&self, count: usize) -> &[i64] {
        &self.values[1..=count]
    }

    /// The rows of a stretch of lines.
    pub fn lines(&self) -> Batch<'_> {
        Batch::new(&self.values, &self.line_ends)
    }
}

/// A scan in progress.
pub struct Pass<'a> {
    text: &'a [u8],
    /// The whole blocks that are still to be scanned.
    rest: Range<usize>,
    masks: Masks,
    found: Findings,
    scan: &'a mut Scan,
    count: usize,
}

impl<'a> Pass<'a> {
    pub fn new(text: &'a [u8], rest: Range<usize>, framing: Framing, scan: &'a mut Scan) -> Self {
        scan.line_ends.clear();
        let masks = Masks::new(&text[rest.clone()], framing);
        Self { text, rest, masks, found: Findings::default(), scan, count: 0 }
    }

    /// How many numbers were found, and how they are spaced.
    pub fn finish(&self) -> Option<(usize, Spacing)> {
        Some((self.count, self.masks.spacing(&self.found)?))
    }

    /// Scans at the narrowest width that holds the numbers.
    #[inline(always)]
    pub fn run(&mut self, steps: impl ScanSteps) -> Option<()> {
        self.run_at::<1>(steps)?;
        self.run_at::<2>(steps)?;
        self.run_at::<3>(steps)?;
        self.rest.is_empty().then_some(())
    }

    /// Scans until the end, or until a stripe has a number too long for `WIDTH` words.
    #[inline(always)]
    fn run_at<const WIDTH: usize>(&mut self, steps: impl ScanSteps) -> Option<()> {
        let words = &mut **self.scan.words.get_or_insert_with(|| Box::new(DigitWords::new()));
        let mut numbers = 0;
        while !self.rest.is_empty() {
            let end = self.rest.end.min(self.rest.start + STRIPE);
            let stripe = &self.text[self.rest.start - BLOCK..end];
            let blocks = stripe[BLOCK..].as_chunks().0;
            let found = self.masks.classify(steps, blocks, self.found);
            self.masks.spacing(&found)?;

            // Every second byte may end a number. The block before the stripe makes room for junk.
            let room = self.count + stripe.len() / 2;
            if self.scan.values.len() < room {
                self.scan.values.resize(room, 0);
            }
            let values = &mut self.scan.values[self.count..room];
            let stripe = Stripe { text: stripe, ends: &self.masks.ends };
            let usual = (numbers * BLOCK + STRIPE / 2) / STRIPE;
            let is_crowded = (batch(WIDTH, false)..batch(WIDTH, true)).contains(&usual);
            let read = match (found.has_minus(), is_crowded) {
                (false, false) => steps.read::<WIDTH, false, false>(stripe, words, values),
                (false, true) => steps.read::<WIDTH, false, true>(stripe, words, values),
                (true, false) => steps.read::<WIDTH, true, false>(stripe, words, values),
                (true, true) => steps.read::<WIDTH, true, true>(stripe, words, values),
            };
            let Some(read) = read else { break };
            numbers = read;
            let before = u32::try_from(self.count).ok()?;
            self.masks.list_lines(blocks.len(), before, &found, &mut self.scan.line_ends);
            self.masks.advance(blocks.len());
            (self.found, self.count, self.rest.start) = (found, self.count + numbers, end);
        }
        Some(())
    }
}
