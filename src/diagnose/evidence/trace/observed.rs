//! What an instrumented copy can report.

use std::fmt;

/// A value, as a runtime spells it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Observed {
    Number(i64),
    Bool(bool),
    /// `None`, `null` or `undefined`.
    Nothing,
    Text(String),
    List(Vec<Observed>),
    /// An infinity, a fraction, or `?` for what the runtime could not spell.
    Other(String),
}

impl Observed {
    pub fn parse(text: &str) -> Self {
        if let Some(words) = text.strip_prefix('"') {
            return Self::Text(words.replace(char::is_control, " "));
        }
        if let Some(items) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            let mut depth = 0;
            let items = items.split_terminator(|letter| {
                depth += i32::from(letter == '[') - i32::from(letter == ']');
                letter == ',' && depth == 0
            });
            return Self::List(items.map(Self::parse).collect());
        }
        let whole =
            text.split_once('.').filter(|(_, fraction)| fraction.bytes().all(|b| b == b'0'));
        match (text, whole.map_or(text, |(whole, _)| whole).parse()) {
            (_, Ok(number)) => Self::Number(number),
            ("true" | "false", _) => Self::Bool(text == "true"),
            ("null", _) => Self::Nothing,
            _ => Self::Other(text.to_owned()),
        }
    }

    /// A truth value counts as 0 or 1.
    pub fn number(&self) -> Option<i64> {
        match *self {
            Self::Number(number) => Some(number),
            Self::Bool(truth) => Some(truth.into()),
            _ => None,
        }
    }

    pub fn is_opaque(&self) -> bool {
        matches!(self, Self::Other(text) if text == "?")
    }

    pub fn is_nan(&self) -> bool {
        matches!(self, Self::Other(text) if text.eq_ignore_ascii_case("nan"))
    }

    /// Whether it is one value, and not a row or an object.
    pub fn is_single(&self) -> bool {
        !matches!(self, Self::List(_)) && !self.is_opaque()
    }

    /// Whether tables commonly start with it in every cell.
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Number(0 | -1) | Self::Bool(false) | Self::Nothing)
    }
}

impl fmt::Display for Observed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Bool(truth) => write!(f, "{truth}"),
            Self::Nothing => f.write_str("nothing"),
            Self::Text(text) => write!(f, "\"{text}\""),
            Self::List(items) => write!(f, "({})", listed(items)),
            Self::Other(text) => f.write_str(text),
        }
    }
}

pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
