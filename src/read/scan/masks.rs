//! Checks a stripe's syntax from bit masks, in which bit k stands for byte k of a block.

use super::block::{BLOCK, ByteBlock, STRIPE};
use super::steps::ScanSteps;

/// One mask for each block of a stripe, after one for the block before the stripe.
type Plane = [u64; 1 + STRIPE / BLOCK];

/// The kinds of byte that only some text has, the commonest first.
const KINDS: usize = 6;
const LINE_FEED: usize = 1;

/// What a line is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    /// Only more of one row.
    None,
    /// A row, such as `1 5 2`.
    Bare,
    /// A row in brackets, such as `[1,5,2]`.
    Array,
}

/// What the plain reader must know about a stretch in order to skip it.
#[derive(Clone, Copy, Debug)]
pub struct Spacing {
    pub newlines: u64,
    /// Every number is followed at once by the end of its line.
    pub one_a_line: bool,
    /// Every gap is one comma. Otherwise none is, not even the gap after the stretch.
    pub lone_commas: bool,
}

/// Where each kind of byte is in a stripe.
pub struct Masks {
    delimiter: Option<u8>,
    framing: Framing,
    digits: Plane,
    /// They differ in one bit, so one search finds both, and `digits` tells them apart.
    zeros_and_spaces: Plane,
    /// The bytes of each block that come just after a number.
    pub ends: [u64; STRIPE / BLOCK],
    planes: [Plane; KINDS],
    /// Most text has few of the kinds, so each is looked for only once it has been met.
    sought: [bool; KINDS],
}

/// What has been seen in the stripes so far. Each mask is the union over their blocks.
#[derive(Clone, Copy, Default)]
pub struct Findings {
    malformed: u64,
    /// A delimiter that follows no number, or a number that no delimiter follows.
    undelimited: u64,
    /// A delimiter with a number straight after it.
    tight: u64,
    blank: u64,
    minus: u64,
    /// A number that its line does not end at.
    mid_line: u64,
    newlines: u64,
}

impl Masks {
    /// Masks for `text`, which begins a line if it has any framing.
    pub fn new(text: &[u8], framing: Framing) -> Self {
        let first_gap = text.iter().take(STRIPE).find(|byte| b",;\t ".contains(byte));
        let delimiter = first_gap.copied().filter(|&gap| gap != b' ');
        let mut masks = Self {
            delimiter,
            framing,
            digits: [0; _],
            zeros_and_spaces: [0; _],
            ends: [0; _],
            planes: [[0; _]; _],
            sought: [false; _],
        };
        masks.planes[LINE_FEED][0] = u64::from(framing != Framing::None) << (BLOCK - 1);
        masks
    }

    /// Records a stripe, and adds it to what was `found` before it.
    #[inline(always)]
    pub fn classify(
        &mut self,
        steps: impl ScanSteps,
        stripe: &[ByteBlock],
        found: Findings,
    ) -> Findings {
        let always = self.digits[1..].iter_mut().zip(&mut self.zeros_and_spaces[1..]);
        for ((digits, zeros_and_spaces), block) in always.zip(stripe) {
            *digits = steps.digits(block);
            *zeros_and_spaces = steps.find(block, b'0', b'0' ^ b' ');
        }
        loop {
            for (kind, byte) in self.bytes().into_iter().enumerate() {
                let Some(byte) = byte.filter(|_| self.sought[kind]) else { continue };
                for (mask, block) in self.planes[kind][1..].iter_mut().zip(stripe) {
                    *mask = steps.find(block, byte, 0);
                }
            }
            let met = self.sought.iter().rposition(|&sought| sought).map_or(0, |last| last + 1);
            let more = match (met, self.framing != Framing::None) {
                (0, false) => self.check::<0, false>(stripe.len(), found),
                (1, false) => self.check::<1, false>(stripe.len(), found),
                (..=3, false) => self.check::<3, false>(stripe.len(), found),
                (..=3, true) => self.check::<3, true>(stripe.len(), found),
                (_, false) => self.check::<KINDS, false>(stripe.len(), found),
                (_, true) => self.check::<KINDS, true>(stripe.len(), found),
            };
            if more.malformed == 0 || !self.seek_more(stripe.as_flattened()) {
                return more;
            }
        }
    }

    /// The byte of each kind, if this text may have it.
    #[inline(always)]
    fn bytes(&self) -> [Option<u8>; KINDS] {
        let [open, close] = b"[]".map(|byte| (self.framing == Framing::Array).then_some(byte));
        [Some(b'-'), Some(b'\n'), self.delimiter, Some(b'\r'), open, close]
    }

    /// Begins to look for every kind that is in `text`, and tells whether any is new.
    #[cold]
    fn seek_more(&mut self, text: &[u8]) -> bool {
        let (before, bytes) = (self.sought, self.bytes());
        for (sought, byte) in self.sought.iter_mut().zip(bytes) {
            *sought |= byte.is_some_and(|byte| memchr::memchr(byte, text).is_some());
        }
        self.sought != before
    }

    /// Checks a stripe that has only the first `MET` kinds, and finds where its numbers end.
    #[inline(always)]
    fn check<const MET: usize, const FRAMED: bool>(
        &mut self,
        blocks: usize,
        mut found: Findings,
    ) -> Findings {
        let planes: [&Plane; KINDS] =
            std::array::from_fn(|kind| if kind < MET { &self.planes[kind] } else { &[0; _] });
        let [minuses, line_feeds, delimiters, returns, ..] = planes;
        let framed = if FRAMED { u64::MAX } else { 0 };
        for block in 0..blocks.min(STRIPE / BLOCK) {
            let [minus, line_feed, delimiter, carriage_return, open, close] =
                planes.map(|plane| plane[1 + block]);
            let digit = self.digits[1 + block];
            let ends = after(&self.digits, block, 1) & !digit;
            self.ends[block] = ends;
            let space = self.zeros_and_spaces[1 + block] & !digit;
            let after_first_digit = after(&self.digits, block, 1) & !after(&self.digits, block, 2);
            let (numeric, line_end) = (digit | minus, line_feed | carriage_return);
            found.malformed |= !(numeric | delimiter | space | line_end | open | close)
                | after(&self.digits, block, 1) & minus
                | after(minuses, block, 1) & !digit
                | after(&self.zeros_and_spaces, block, 1) & after_first_digit & digit
                | after(returns, block, 1) & !line_feed
                | after(line_feeds, block, 1) & space & framed;
            found.undelimited |= delimiter ^ ends & !(close | line_end & framed);
            found.tight |= after(delimiters, block, 1) & numeric;
            found.blank |= space | line_end & !framed;
            found.minus |= minus;
            found.mid_line |= ends & !line_end;
        }
        if self.sought[LINE_FEED] {
            let newlines = line_feeds[1..=blocks].iter().map(|mask| u64::from(mask.count_ones()));
            found.newlines += newlines.sum::<u64>();
        }
        if FRAMED && self.framing == Framing::Array {
            found.malformed |= self.misplaced_brackets(blocks);
        }
        found
    }

    /// Where a line is neither empty nor one array.
    #[inline(always)]
    fn misplaced_brackets(&self, blocks: usize) -> u64 {
        let [_, line_feeds, _, returns, opens, closes] = &self.planes;
        let mut misplaced = 0;
        for block in 0..blocks.min(STRIPE / BLOCK) {
            let [minus, line_feed, _, carriage_return, open, close] =
                self.planes.each_ref().map(|plane| plane[1 + block]);
            let (line_start, line_end) = (after(line_feeds, block, 1), line_feed | carriage_return);
            misplaced |= open ^ line_start & !line_end
                | after(opens, block, 1) & !(self.digits[1 + block] | minus)
                | close & !self.ends[block]
                | after(closes, block, 1) ^ line_end & !(line_start | after(returns, block, 1));
        }
        misplaced
    }

    /// Appends how many numbers come before each line feed of a stripe, if lines are rows.
    #[inline(always)]
    pub fn list_lines(
        &self,
        blocks: usize,
        mut numbers: u32,
        found: &Findings,
        list: &mut Vec<u32>,
    ) {
        if self.framing == Framing::None {
            return;
        }
        let mut listed = list.len();
        list.resize(found.newlines as usize + 1, 0);
        let room = &mut list[..];
        for (&ends, &(mut line_feeds)) in self.ends.iter().zip(&self.planes[LINE_FEED][1..=blocks])
        {
            // No branch could guess which blocks have one, so every block writes one.
            loop {
                let later = line_feeds.wrapping_sub(1);
                room[listed] = numbers + (ends & (line_feeds ^ later)).count_ones();
                listed += usize::from(line_feeds != 0);
                line_feeds &= later;
                if line_feeds == 0 {
                    break;
                }
            }
            numbers += ends.count_ones();
        }
        list.truncate(listed);
    }

    /// Moves on from a stripe of this many blocks to the next.
    #[inline(always)]
    pub fn advance(&mut self, blocks: usize) {
        let always = [&mut self.digits, &mut self.zeros_and_spaces];
        always.into_iter().chain(&mut self.planes).for_each(|plane| plane[0] = plane[blocks]);
    }

    /// The spacing of text with these findings, if it is acceptable.
    #[inline(always)]
    pub fn spacing(&self, found: &Findings) -> Option<Spacing> {
        let lone_commas = self.delimiter == Some(b',') && found.tight != 0;
        let acceptable = found.malformed == 0
            && (self.delimiter.is_none() || found.undelimited == 0)
            // Commas with and without a space could be "2,500, 7,250".
            && !(lone_commas && found.blank != 0);
        acceptable.then_some(Spacing {
            newlines: found.newlines,
            one_a_line: found.mid_line == 0,
            lone_commas,
        })
    }
}

impl Findings {
    pub fn has_minus(&self) -> bool {
        self.minus != 0
    }
}

/// The bytes of a block that come `distance` after one that is in `plane`.
#[inline(always)]
fn after(plane: &Plane, block: usize, distance: usize) -> u64 {
    plane[1 + block] << distance | plane[block] >> (BLOCK - distance)
}
