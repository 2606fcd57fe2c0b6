//! What there is to show, as plain serialisable values. `explain --json`, the saved page and the
//! app all render these, and none of them knows a particular game.
//!
//! A number that can pass 2⁵³ is text in every view that a browser reads, since `JSON.parse` would
//! round it. `web/views.ts` is generated from these types.

mod app;
mod code;
mod game;
mod lesson;
mod mistake;
mod page;
mod play;
mod problem;
mod record;
mod table;
#[cfg(test)]
mod tests;

pub use app::respond;
#[cfg(all(test, feature = "diagnose"))]
pub use app::{Reply, Request};
pub use page::{Commands, PageView};
pub use record::Record;
