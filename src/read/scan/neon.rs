//! The scanner's steps in NEON, which every 64-bit ARM processor has.
//!
//! `unsafe` is needed to name its instructions.
#![allow(unsafe_code)]

use std::arch::aarch64::*;

use super::block::ByteBlock;
use super::steps::ScanSteps;

#[derive(Clone, Copy, Debug)]
pub struct Neon;

impl ScanSteps for Neon {
    #[inline(always)]
    fn digits(self, block: &ByteBlock) -> u64 {
        // SAFETY: NEON is part of the architecture.
        mask(block, |bytes| unsafe { vcltq_u8(vsubq_u8(bytes, vdupq_n_u8(b'0')), vdupq_n_u8(10)) })
    }

    #[inline(always)]
    fn find(self, block: &ByteBlock, wanted: u8, ignored: u8) -> u64 {
        // SAFETY: NEON is part of the architecture.
        mask(block, |bytes| unsafe {
            vceqq_u8(vorrq_u8(bytes, vdupq_n_u8(ignored)), vdupq_n_u8(wanted))
        })
    }
}

/// The bytes that pass the `test`.
#[inline(always)]
fn mask(block: &ByteBlock, test: impl Fn(uint8x16_t) -> uint8x16_t) -> u64 {
    // SAFETY: NEON is part of the architecture, and the load reads just the block.
    unsafe {
        // Byte k goes to vector k mod 4, so four shifts interleave the results into one mask.
        let uint8x16x4_t(a, b, c, d) = vld4q_u8(block.as_ptr());
        let (low, high) = (vsriq_n_u8::<1>(test(b), test(a)), vsriq_n_u8::<1>(test(d), test(c)));
        let fours = vsriq_n_u8::<2>(high, low);
        let doubled = vreinterpretq_u16_u8(vsriq_n_u8::<4>(fours, fours));
        vget_lane_u64::<0>(vreinterpret_u64_u8(vshrn_n_u16::<4>(doubled)))
    }
}
