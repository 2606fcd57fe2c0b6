//! What stands between two numbers, and whether it could be a thousands mark instead.

use crate::model::words::grouped;
use crate::read::fault::{Fault, Place};
use crate::read::fault_kind::FaultKind;
use crate::read::number::{NO_BREAK_SPACES, Numeral};

/// A 64-bit number has at most this many groups of digits.
const MOST_GROUPS: u32 = 7;

/// The separators since the last number.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gap {
    len: u64,
    last: char,
    /// Commas and semicolons.
    delimiters: u64,
    tabs: u64,
    /// The last delimiter or tab.
    latest: Place,
    crosses_lines: bool,
}

impl Gap {
    #[inline]
    pub fn add(&mut self, separator: char, place: Place) {
        self.len += 1;
        self.last = separator;
        self.crosses_lines |= separator == '\n';
        match separator {
            ',' | ';' => (self.delimiters, self.latest) = (self.delimiters + 1, place),
            '\t' if self.delimiters == 0 => (self.tabs, self.latest) = (self.tabs + 1, place),
            _ => {}
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn has_delimiter(&self) -> bool {
        self.delimiters > 0
    }

    /// Refuses a gap that holds an empty cell. Tabs before a row or in a list are only layout.
    #[inline]
    pub fn check(&self, is_first: bool, in_list: bool) -> Result<(), Fault> {
        if self.delimiters > u64::from(!is_first) {
            let text = if self.last == ';' { ";;" } else { ",," };
            Err(FaultKind::EmptyCell.at(self.latest, &text[usize::from(is_first)..]))
        } else if self.tabs > 1 && self.delimiters == 0 && !is_first && !in_list {
            Err(FaultKind::EmptyCell.at(self.latest, "\t\t"))
        } else {
            Ok(())
        }
    }

    /// The gap's only character, if that is used as a thousands mark.
    #[inline]
    fn mark(&self) -> Option<char> {
        (self.len == 1 && (self.last == ',' || NO_BREAK_SPACES.contains(&self.last)))
            .then_some(self.last)
    }
}

/// Watches a row for numbers that are joined by marks as the groups of one number would be.
#[derive(Debug, Default)]
pub struct Thousands {
    /// The format says that commas separate, so `1,500` needs no second look.
    trusted: bool,
    /// Some comma in this input could only have been a separator.
    commas_seen_separating: bool,
    run: DigitGroups,
}

/// Numbers with only a mark between each and the next.
#[derive(Clone, Copy, Debug, Default)]
struct DigitGroups {
    start: Place,
    groups: u32,
    mark: char,
    /// What it would be as one number, while it could be one.
    as_one: Option<i128>,
    /// Whether another number stands before it on the line, separated in some other way.
    has_neighbour: bool,
    /// Whether a group is written like 000 or 050, as no number of its own would be.
    is_padded: bool,
}

impl Thousands {
    pub fn new(trusted: bool) -> Self {
        Self { trusted, ..Self::default() }
    }

    /// Takes the first number of a row.
    #[inline]
    pub fn start(&mut self, numeral: Numeral, place: Place) {
        let as_one = (numeral.digits <= 3 && !numeral.leading_zero).then_some(numeral.value.into());
        self.run =
            DigitGroups { start: place, groups: 1, mark: ',', as_one, ..DigitGroups::default() };
    }

    /// Takes a later number.
    #[inline(always)]
    pub fn next(
        &mut self,
        gap: &Gap,
        numeral: Numeral,
        place: Place,
        in_list: bool,
    ) -> Result<(), Fault> {
        let is_group = numeral.digits == 3 && !numeral.signed;
        let Some(mark) = gap.mark() else {
            self.run.has_neighbour |= !gap.crosses_lines;
            self.end(in_list)?;
            if is_group && numeral.value == 0 && gap.len == 1 && gap.last == ' ' {
                return Err(FaultKind::ThousandsSpace.at(place, "000"));
            }
            self.start(numeral, place);
            self.run.has_neighbour = !gap.crosses_lines;
            return Ok(());
        };

        let run = &mut self.run;
        let longer = run.as_one.filter(|_| is_group && run.groups < MOST_GROUPS);
        let is_padded = is_group && numeral.leading_zero;
        if longer.is_none() && (run.is_padded || is_padded) {
            let alone = || fault_kind(mark).at(place, &format!("{mark}{:03}", numeral.value));
            return Err(run.fault().filter(|_| run.is_padded).unwrap_or_else(alone));
        }
        run.as_one = longer.map(|high| high * 1000 + high.signum() * i128::from(numeral.value));
        run.groups = run.groups.saturating_add(1);
        run.mark = mark;
        run.is_padded |= is_padded;
        self.commas_seen_separating |= mark == ',' && run.as_one.is_none();
        Ok(())
    }

    /// Ends the current run.
    #[inline]
    pub fn end(&mut self, in_list: bool) -> Result<(), Fault> {
        let run = &self.run;
        if run.groups < 2 || self.trusted && !run.is_padded {
            return Ok(());
        }
        let marks_separate = in_list || run.mark == ',' && self.commas_seen_separating;
        if run.is_padded || run.has_neighbour || !marks_separate {
            run.fault().map_or(Ok(()), Err)
        } else {
            Ok(())
        }
    }

    pub fn knows_commas_separate(&self) -> bool {
        self.commas_seen_separating
    }

    /// Whether more numbers can pass unwatched, if they have no leading zeros and either all or
    /// none of their gaps are a `lone_comma`.
    pub fn can_skip(&self, lone_comma: bool) -> bool {
        if lone_comma {
            self.run.as_one.is_none() && self.commas_seen_separating
        } else {
            self.run.groups == 1
        }
    }
}

impl DigitGroups {
    #[cold]
    fn fault(&self) -> Option<Fault> {
        let value = self.as_one?;
        let magnitude = value.unsigned_abs();
        let text = format!(
            "{}{},{:03}",
            if value < 0 { "-" } else { "" },
            grouped(u64::try_from(magnitude / 1000).ok()?),
            magnitude % 1000
        );
        Some(fault_kind(self.mark).at(self.start, &text.replace(',', &self.mark.to_string())))
    }
}

fn fault_kind(mark: char) -> FaultKind {
    if mark == ',' { FaultKind::ThousandsComma } else { FaultKind::ThousandsSpace }
}
