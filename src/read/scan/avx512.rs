//! The scanner's steps in AVX-512.
//!
//! `unsafe` is needed to run instructions that only some processors have. An [`Avx512`] exists only
//! where they were detected, which is what makes each block below sound.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::block::{BLOCK, ByteBlock, Window};
use super::digits::DigitWords;
use super::pass::Pass;
use super::steps::ScanSteps;

/// Proof that this processor has the features that [`Avx512::run`] is compiled for.
#[derive(Clone, Copy, Debug)]
pub struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let detected = is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        detected.then_some(Self(()))
    }

    pub(super) fn run(self, pass: &mut Pass<'_>) -> Option<()> {
        #[target_feature(enable = "avx512dq,avx512vl,avx512vbmi,avx512vbmi2,bmi1,popcnt")]
        fn run(steps: Avx512, pass: &mut Pass<'_>) -> Option<()> {
            pass.run(steps)
        }
        // SAFETY: the features were detected.
        unsafe { run(self, pass) }
    }

    #[inline(always)]
    fn load(self, bytes: &ByteBlock) -> __m512i {
        // SAFETY: the features were detected, and it reads just the array, at any alignment.
        unsafe { _mm512_loadu_si512(bytes.as_ptr().cast()) }
    }

    #[inline(always)]
    fn splat(self, byte: u8) -> __m512i {
        self.load(&[byte; BLOCK])
    }

    /// Gathers the words of eight numbers, from the `first` of those whose ends are listed.
    #[inline(always)]
    fn gather_eight<const WIDTH: usize>(
        self,
        window: &Window,
        ends: __m512i,
        first: usize,
        words: &mut DigitWords,
        index: usize,
    ) {
        const WORD_OF_BYTE: [u8; BLOCK] = counting(0, 8, BLOCK);
        const STEPS_BACK: [u8; BLOCK] = counting(1, 1, 8);
        let (before, block) = (self.load(&window[0]), self.load(&window[1]));
        // SAFETY: the features were detected, and any vector makes eight integers.
        unsafe {
            let numbers = _mm512_add_epi8(self.load(&WORD_OF_BYTE), self.splat(first as u8));
            let mut sources =
                _mm512_sub_epi8(_mm512_permutexvar_epi8(numbers, ends), self.load(&STEPS_BACK));
            for plane in &mut words.planes[..WIDTH] {
                let gathered: [u64; 8] =
                    transmute(_mm512_permutex2var_epi8(before, sources, block));
                plane[index + first..][..8].copy_from_slice(&gathered);
                sources = _mm512_sub_epi8(sources, self.splat(8));
            }
        }
    }
}

impl ScanSteps for Avx512 {
    #[inline(always)]
    fn digits(self, block: &ByteBlock) -> u64 {
        // SAFETY: the features were detected.
        unsafe {
            let values = _mm512_sub_epi8(self.load(block), self.splat(b'0'));
            _mm512_cmplt_epu8_mask(values, self.splat(10))
        }
    }

    #[inline(always)]
    fn find(self, block: &ByteBlock, wanted: u8, ignored: u8) -> u64 {
        // SAFETY: the features were detected.
        unsafe {
            let bytes = _mm512_or_si512(self.load(block), self.splat(ignored));
            _mm512_cmpeq_epi8_mask(bytes, self.splat(wanted))
        }
    }

    #[inline(always)]
    fn gather<const WIDTH: usize>(
        self,
        window: &Window,
        ends: u64,
        words: &mut DigitWords,
        index: usize,
        _batch: usize,
    ) {
        const PLACES: [u8; BLOCK] = counting(BLOCK, 1, BLOCK);
        // SAFETY: the features were detected.
        let places = unsafe { _mm512_maskz_compress_epi8(ends, self.load(&PLACES)) };
        // Short numbers often come more than eight to a block, and a branch on that is a bad guess.
        let usual = if WIDTH == 1 { 2 } else { 1 };
        for eight in 0..usual {
            self.gather_eight::<WIDTH>(window, places, 8 * eight, words, index);
        }
        if ends.count_ones() as usize > 8 * usual {
            for eight in usual..BLOCK / 16 {
                self.gather_eight::<WIDTH>(window, places, 8 * eight, words, index);
            }
        }
    }
}

/// Bytes that count up from `start`, once in every `hold` bytes, and begin again after `period`.
const fn counting(start: usize, hold: usize, period: usize) -> [u8; BLOCK] {
    let (mut bytes, mut index) = ([0; BLOCK], 0);
    while index < BLOCK {
        bytes[index] = (start + index % period / hold) as u8;
        index += 1;
    }
    bytes
}
