//! One model of a file, whatever its language.
//!
//! A language's query gives each node its [`Tag`]s, and names the children that have a [`Role`].
//! That is done once, when the file is parsed. After that a node's tags, parent, line and function
//! are each one look-up, and its descendants are a slice.

mod build;
mod captures;
mod expression;
mod functions;
mod node;

pub use build::{NodeQuery, Tree};
pub use captures::{Role, Tag};
pub use expression::{Expression, NamedCall, Usage};
pub use functions::{Function, Functions};
pub use node::Node;
