//! Why a request has no view.

use std::fmt::Display;

use serde::Serialize;

use crate::Error;
use crate::read::Fault;

/// Why a request has no view.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    cause: String,
    help: Option<String>,
    /// The line and the column in the row's text, from 1, in characters.
    place: Option<(usize, usize)>,
    /// Whether the input is sound, and only too large.
    over_limit: bool,
}

impl Problem {
    pub fn new(cause: impl Display) -> Self {
        Self { cause: cause.to_string(), ..Self::default() }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self { over_limit: !matches!(error, Error::Unplayable(_)), ..Self::new(error) }
    }
}

impl From<Fault> for Problem {
    fn from(Fault { place, cause, help, .. }: Fault) -> Self {
        let place = Some((place.line as usize, place.column as usize));
        Self { cause, help: Some(help), place, over_limit: false }
    }
}
