//! The reader's options by the names of their flags, and its messages in those names.

use std::io::ErrorKind;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::read::{Fault, Layout, Note, OptionHint, ReadError, Setting};

impl ValueEnum for Layout {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::One, Self::Lines, Self::Counted, Self::Cases]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = layout(*self);
        Some(PossibleValue::new(name).help(help))
    }
}

/// A layout's name, and what it means.
fn layout(layout: Layout) -> (&'static str, &'static str) {
    match layout {
        Layout::One => ("one", "All the numbers are one row"),
        Layout::Lines => ("lines", "Each line, or each array, is a row"),
        Layout::Counted => ("counted", "First n, then one row of n numbers"),
        Layout::Cases => ("cases", "First the number of cases, then n and n numbers for each case"),
    }
}

pub fn describe_fault(origin: &str, fault: &Fault) -> String {
    let Fault { place, cause, help, hints } = fault;
    let help = game_flags(fault).unwrap_or_else(|| format!("{help}{}", offer("; or pass", hints)));
    format!("{origin}: {place}: {cause}\n  help: {help}")
}

/// The flags that settle a fault, if it is that the input names another game.
pub fn game_flags(Fault { hints, .. }: &Fault) -> Option<String> {
    matches!(hints.first()?.setting, Setting::Game(_)).then(|| offer("pass", hints))
}

pub fn describe_note(origin: &str, note: &Note) -> String {
    format!("{origin}: {note}{}", offer("; pass", &note.hints))
}

pub fn describe_error(origin: &str, error: &ReadError) -> String {
    match error {
        ReadError::Fault(fault) => describe_fault(origin, fault),
        ReadError::Io(error) if error.kind() == ErrorKind::NotFound => format!(
            "{origin}: no such file, and it is not a number\n  \
             help: check the path, or give numbers such as 1 5 2"
        ),
        ReadError::Refused(refusal) if **refusal == crate::Error::OutOfMemory => {
            format!("{origin}: {error}\n  help: free some memory, or use a machine with more")
        }
        _ => format!("{origin}: {error}"),
    }
}

fn offer(opening: &str, hints: &[OptionHint]) -> String {
    let word = |(index, OptionHint { setting, effect }): (usize, &OptionHint)| {
        let link = if index == 0 { opening } else { ", or" };
        match *setting {
            Setting::Layout(wanted) => format!("{link} --layout {} {effect}", layout(wanted).0),
            Setting::Column => format!("{link} --column {effect}"),
            Setting::Game(slug) => format!("{link} --game {slug} {effect}"),
        }
    };
    hints.iter().enumerate().map(word).collect()
}
