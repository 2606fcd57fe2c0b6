//! A game between the user and a perfect opponent, for a terminal or a page to drive.

mod deal;
mod hints;
mod request;
mod review;
mod session;

pub use deal::Dealer;
pub use hints::{Hint, Hints};
pub use request::{Mistyped, PlayRequest, spelling};
pub use review::{Review, ReviewRow};
pub use session::Session;
