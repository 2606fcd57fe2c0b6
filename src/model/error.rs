//! Why a game could not be solved.

/// Why a game could not be solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game is not defined on this input. The text says why.
    #[error("{0}")]
    Unplayable(String),
    /// The answer would take more work or memory than the game's stated limit. The text names it.
    #[error("{0}")]
    OverLimit(String),
    /// The system refused the memory that the answer needs.
    #[error("this input does not fit in memory")]
    OutOfMemory,
}

impl From<std::collections::TryReserveError> for Error {
    fn from(_: std::collections::TryReserveError) -> Self {
        Self::OutOfMemory
    }
}
