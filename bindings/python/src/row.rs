//! A Python sequence as a slice of integers: a NumPy array in place, and anything else copied.
//!
//! `unsafe` is needed to view an array's memory, and to read a list's items without counting
//! references, which would take longer than solving.
#![allow(unsafe_code)]

use std::borrow::Cow;

use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyTypeError, PyValueError};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::sync::critical_section::with_critical_section;
use pyo3::types::{PyList, PyMapping};

/// The numbers of a row, in the type that they are stored in.
pub enum Row<'a> {
    I8(&'a [i8]),
    I16(&'a [i16]),
    I32(&'a [i32]),
    I64(Cow<'a, [i64]>),
    U8(&'a [u8]),
    U16(&'a [u16]),
    U32(&'a [u32]),
    U64(&'a [u64]),
}

/// Evaluates `$work` with `$slice` bound to the numbers of a row, or of two rows in one type.
macro_rules! with_slice {
    (($a:expr, $b:expr), ($x:ident, $y:ident) => $work:expr) => {
        with_slice!(@pair $a, $b, $x, $y, $work, I8 I16 I32 I64 U8 U16 U32 U64)
    };
    (@pair $a:expr, $b:expr, $x:ident, $y:ident, $work:expr, $($kind:ident)*) => {
        match ($a, $b) {
            $((Row::$kind($x), Row::$kind($y)) => $work,)*
            (a, b) => {
                let ($x, $y) = (&a.widened()?, &b.widened()?);
                $work
            }
        }
    };
    ($row:expr, $slice:ident => $work:expr) => {
        with_slice!(@one $row, $slice, $work, I8 I16 I32 I64 U8 U16 U32 U64)
    };
    (@one $row:expr, $slice:ident, $work:expr, $($kind:ident)*) => {
        match $row {
            $(Row::$kind($slice) => $work,)*
        }
    };
}
pub(crate) use with_slice;

impl<'a> Row<'a> {
    pub fn of(object: &'a Bound<'_, PyAny>) -> PyResult<Self> {
        // A table would otherwise be read as its headings, or refused for a less clear reason.
        if let Some(dimensions) = object.getattr_opt("ndim")?
            && !dimensions.eq(1)?
        {
            let message = format!("a row has one dimension, and this has {dimensions}");
            return Err(PyValueError::new_err(message));
        }
        match Self::in_place(object)? {
            Some(row) => Ok(row),
            None => Ok(Self::I64(copied(object)?.into())),
        }
    }

    /// A copy in 64 bits.
    pub fn widened(&self) -> PyResult<Vec<i64>> {
        let narrow = |(index, value): (usize, i128)| value.try_into().map_err(|_| too_large(index));
        with_slice!(self, row => row.iter().map(|&value| value.into()).enumerate().map(narrow).collect())
    }

    /// The memory of a NumPy array of integers, if they lie side by side as this machine stores them.
    fn in_place(object: &'a Bound<'_, PyAny>) -> PyResult<Option<Self>> {
        // Subclasses may give the memory another meaning, as a masked array does.
        let name = object.get_type().fully_qualified_name()?;
        if name != "numpy.ndarray" && name != "numpy.memmap" {
            return Ok(None);
        }
        // Python's buffer protocol is in its stable interface only from 3.11.
        let interface = object.getattr("__array_interface__")?;
        let (address, _): (usize, bool) = interface.get_item("data")?.extract()?;
        let code: String = interface.get_item("typestr")?.extract()?;
        let own_order = if cfg!(target_endian = "little") { '<' } else { '>' };
        let len = object.len()?;
        if len == 0 || !interface.get_item("strides")?.is_none() {
            return Ok(None);
        }
        // SAFETY: NumPy has `len` items of this type at `address`. The caller's reference keeps the
        // array alive for 'a, and NumPy refuses to resize an array that is referred to.
        Ok(unsafe {
            match code.strip_prefix([own_order, '|']) {
                Some("i1") => view(address, len).map(Self::I8),
                Some("i2") => view(address, len).map(Self::I16),
                Some("i4") => view(address, len).map(Self::I32),
                Some("i8") => view(address, len).map(|row| Self::I64(Cow::Borrowed(row))),
                Some("u1") => view(address, len).map(Self::U8),
                Some("u2") => view(address, len).map(Self::U16),
                Some("u4") => view(address, len).map(Self::U32),
                Some("u8") => view(address, len).map(Self::U64),
                _ => None,
            }
        })
    }
}

/// # Safety
///
/// `len` values of `T` must stay at `address` for `'a`. They need not be aligned.
unsafe fn view<'a, T>(address: usize, len: usize) -> Option<&'a [T]> {
    let start = std::ptr::with_exposed_provenance::<T>(address);
    start.is_aligned().then(|| unsafe { std::slice::from_raw_parts(start, len) })
}

fn copied(object: &Bound<'_, PyAny>) -> PyResult<Vec<i64>> {
    // Sets and dictionaries can be iterated too, but not in an order that means anything.
    if !object.hasattr("__getitem__")? || object.cast::<PyMapping>().is_ok() {
        let name = object.get_type().name()?;
        return Err(PyTypeError::new_err(format!("a row is a sequence of integers, not {name}")));
    }
    let mut row = Vec::new();
    (row.try_reserve_exact(object.len()?))
        .map_err(|_| PyMemoryError::new_err("this input does not fit in memory"))?;
    if let Ok(list) = object.cast_exact::<PyList>() {
        if copy_plain_items(list, &mut row) {
            return Ok(row);
        }
        row.clear();
    }
    for (index, item) in object.try_iter()?.enumerate() {
        row.push(integer(&item?, index)?);
    }
    Ok(row)
}

/// Copies a list's items while each is an `int` that fits, and says whether all were.
fn copy_plain_items(list: &Bound<'_, PyList>, row: &mut Vec<i64>) -> bool {
    let plain_item = |index: usize| {
        let mut overflow = 0;
        // SAFETY: the index is in the list, which keeps the item alive. Nothing can change the list:
        // no Python code runs here, and other threads wait for the GIL or for the lock below.
        let value = unsafe {
            let item = ffi::PyList_GetItem(list.as_ptr(), index as ffi::Py_ssize_t);
            if ffi::PyLong_CheckExact(item) == 0 {
                return None;
            }
            ffi::PyLong_AsLongLongAndOverflow(item, &mut overflow)
        };
        (overflow == 0).then_some(value)
    };
    with_critical_section(list, || {
        row.extend((0..list.len()).map_while(plain_item));
        row.len() == list.len()
    })
}

fn integer(item: &Bound<'_, PyAny>, index: usize) -> PyResult<i64> {
    item.extract().or_else(|error: PyErr| {
        Err(if error.is_instance_of::<PyOverflowError>(item.py()) {
            too_large(index)
        } else if error.is_instance_of::<PyTypeError>(item.py()) {
            let name = item.get_type().name()?;
            PyTypeError::new_err(format!("item {index} of the row is {name}, not an integer"))
        } else {
            error
        })
    })
}

fn too_large(index: usize) -> PyErr {
    PyOverflowError::new_err(format!("item {index} of the row is not a signed 64-bit integer"))
}
