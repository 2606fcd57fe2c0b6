//! The units that text is scanned in.

pub const BLOCK: usize = 64;
/// The text of one stripe and its words fit in the first-level cache.
pub const STRIPE: usize = 64 * BLOCK;
/// Numbers are converted this many at a time.
pub const GROUP: usize = 8;

pub type ByteBlock = [u8; BLOCK];
/// A block, after the one before it, where its first number may begin.
pub type Window = [ByteBlock; 2];
