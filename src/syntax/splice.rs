//! Changes to a text.

use std::ops::Range;

/// New text for a span.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Splice {
    /// The bytes that go.
    pub span: Range<usize>,
    /// What takes their place.
    pub text: String,
}

impl Splice {
    /// Puts `text` in the place of `span`.
    pub fn replace(span: Range<usize>, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }

    /// Puts `text` before the byte at `offset`.
    pub fn insert(offset: usize, text: impl Into<String>) -> Self {
        Self::replace(offset..offset, text)
    }
}

/// Text to go around a span.
#[derive(Clone)]
pub struct Wrap {
    pub span: Range<usize>,
    pub before: String,
    pub after: String,
}

/// Whether `inner` lies wholly within `outer`.
pub fn covers(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}
