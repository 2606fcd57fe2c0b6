//! Watches a table for the totals that a spreadsheet adds to its numbers.

use crate::read::fault::{Fault, Note, Place};
use crate::read::fault_kind::FaultKind;
use crate::read::fields::Field;
use crate::read::lines::InputLine;
use crate::read::number::looks_numeric;
use crate::read::total::Column;

const TOTALS: [&str; 7] = ["total", "totals", "grand total", "subtotal", "sum", "合计", "总计"];

#[derive(Default)]
pub struct TotalCheck {
    columns: Vec<Column>,
    /// Whether the latest record had words, which a total below it may lack.
    was_labelled: bool,
    /// Where the latest record is, if each of its numbers is the sum of its column.
    total: Option<Place>,
    /// Why else the latest record may be a total.
    doubt: Option<String>,
}

impl TotalCheck {
    /// Refuses a record that can only be a total. Its numbers are the last in `columns`, and the
    /// first of them is from the field at `index`.
    pub fn add(
        &mut self,
        record: &InputLine<'_>,
        fields: &[Field<'_>],
        index: usize,
        columns: &[Vec<i64>],
    ) -> Result<(), Fault> {
        let first = &fields[0];
        if TOTALS.iter().any(|total| total.eq_ignore_ascii_case(first.text.trim_end_matches(':'))) {
            return Err(FaultKind::TotalRow.at(record.place_of(first.offset), &first.text));
        }
        let is_label = |(at, field): (usize, &Field<'_>)| {
            at != index && !field.text.is_empty() && (at == 0 || !looks_numeric(&field.text))
        };
        let is_labelled = fields.iter().enumerate().any(is_label);
        let lost_label = std::mem::replace(&mut self.was_labelled, is_labelled) && !is_labelled;
        let value = columns[0].last().copied().unwrap_or_default();
        let place = || record.place_of(fields[index].offset);
        self.columns.resize(columns.len(), Column::default());
        if lost_label && self.columns[0].adds_up_to(value) {
            let cause =
                format!("\"{value}\" has no label, and is the total of the numbers above it");
            let help = "remove that line, or give it a label if its number is part of the row";
            return Err(Fault::new(place(), cause, help));
        }
        for (watched, column) in self.columns.iter_mut().zip(columns) {
            watched.add(&column[column.len() - 1..], None);
        }
        self.total = self.columns.iter().all(Column::ends_in_total).then(place);
        self.doubt = lost_label.then(|| {
            let line = record.place().line;
            format!("line {line}: read {value}, which has no label; remove it if it is a total")
        });
        Ok(())
    }

    /// The table has ended. The user may have said that `every_number_counts`.
    pub fn finish(self, every_number_counts: bool) -> Result<Option<Note>, Fault> {
        match self.total {
            Some(place) if !every_number_counts => Err(self.columns[0].fault(place)),
            _ => Ok(self.doubt.map(Note::from)),
        }
    }
}
