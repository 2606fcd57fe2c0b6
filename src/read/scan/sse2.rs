//! The scanner's steps in SSE2, which every x86-64 processor has.
//!
//! `unsafe` is needed to name its instructions.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::block::ByteBlock;
use super::steps::ScanSteps;

#[derive(Clone, Copy, Debug)]
pub struct Sse2;

impl ScanSteps for Sse2 {
    #[inline(always)]
    fn digits(self, block: &ByteBlock) -> u64 {
        // SAFETY: SSE2 is part of the architecture.
        mask(block, |bytes| unsafe {
            _mm_cmpeq_epi8(_mm_min_epu8(_mm_max_epu8(bytes, splat(b'0')), splat(b'9')), bytes)
        })
    }

    #[inline(always)]
    fn find(self, block: &ByteBlock, wanted: u8, ignored: u8) -> u64 {
        // SAFETY: SSE2 is part of the architecture.
        mask(block, |bytes| unsafe {
            _mm_cmpeq_epi8(_mm_or_si128(bytes, splat(ignored)), splat(wanted))
        })
    }
}

/// The bytes that pass the `test`.
#[inline(always)]
fn mask(block: &ByteBlock, test: impl Fn(__m128i) -> __m128i) -> u64 {
    // SAFETY: SSE2 is part of the architecture, and any 64 bytes make four vectors.
    unsafe {
        transmute::<ByteBlock, [__m128i; 4]>(*block).into_iter().rev().fold(0, |mask, bytes| {
            mask << 16 | u64::from(_mm_movemask_epi8(test(bytes)).cast_unsigned())
        })
    }
}

#[inline(always)]
fn splat(byte: u8) -> __m128i {
    // SAFETY: any 16 bytes make a vector.
    unsafe { transmute([byte; 16]) }
}
