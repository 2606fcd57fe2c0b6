//! A report as text, as a line among many, as JSON, or as a row of a gradebook.

pub mod csv;
pub mod json;
mod next_steps;
mod roll;
pub mod text;
mod trace;

pub use roll::Roll;

use super::args::CheckArgs;
use crate::diagnose::hints::Hint;
use crate::diagnose::view::ReportView;
use crate::model::words::excerpt;

/// Someone else's text, safe to print.
pub fn printable(text: &str) -> String {
    excerpt(text, 1_000)
}

/// The hints that were asked for.
fn hints<'a>(view: &'a ReportView, args: &CheckArgs) -> impl Iterator<Item = &'a Hint> {
    view.hints.iter().take(args.hint.unwrap_or(0).into())
}

/// The names of a report's mistakes.
fn names(view: &ReportView) -> Vec<&'static str> {
    view.mistakes.iter().map(|mistake| mistake.name.name()).collect()
}
