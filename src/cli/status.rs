//! The exit statuses.

/// How a command ended. The exit status is the discriminant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    #[cfg_attr(not(unix), allow(dead_code))]
    FaultFound = 1,
    NotDone = 2,
}
