//! Allocation that fails with an error instead of ending the process.

use crate::Error;

/// Makes room for `more` items. Near the end of memory it grows by an eighth instead of doubling.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    if items.capacity() - items.len() < more { grow(items, more) } else { Ok(()) }
}

#[cold]
fn grow<T>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    /// Small allocations elsewhere abort when they fail, so a large one must leave them this much.
    const HEADROOM: usize = 8 << 20;
    let mut headroom = Vec::<u8>::new();
    if items.len().saturating_add(more).saturating_mul(size_of::<T>()) > HEADROOM / 8 {
        headroom.try_reserve_exact(HEADROOM)?;
    }
    if items.try_reserve(more).is_err() {
        items.try_reserve_exact(more.max(items.len() / 8))?;
    }
    drop(std::hint::black_box(headroom));
    Ok(())
}

/// Whether the system would grant this many more bytes.
#[cfg(feature = "engine")]
pub fn has_room(bytes: usize) -> bool {
    let mut room = Vec::<u8>::new();
    let is_granted = room.try_reserve_exact(bytes).is_ok();
    drop(std::hint::black_box(room));
    is_granted
}

/// [`Vec::push`] that can fail.
#[cfg(feature = "engine")]
#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Error> {
    reserve(items, 1)?;
    items.push(item);
    Ok(())
}

/// [`Vec::extend_from_slice`] that can fail.
pub fn extend<T: Copy>(items: &mut Vec<T>, more: &[T]) -> Result<(), Error> {
    reserve(items, more.len())?;
    items.extend_from_slice(more);
    Ok(())
}

/// `vec![item; len]` that can fail.
pub fn filled<T: Clone>(item: T, len: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items.try_reserve_exact(len)?;
    items.resize(len, item);
    Ok(items)
}

/// The one-call functions treat a lack of memory as `Vec` does: as the end.
pub fn or_panic<T>(result: Result<T, Error>) -> T {
    result.unwrap_or_else(|error| panic!("{error}"))
}
