//! The scanner's steps in AVX2.
//!
//! `unsafe` is needed to run instructions that only some processors have. An [`Avx2`] exists only
//! where they were detected.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::block::{BLOCK, ByteBlock, GROUP, Window};
use super::digits::DigitWords;
use super::pass::Pass;
use super::steps::{Portable, ScanSteps, Stripe, batch};

/// Proof that this processor has the features that [`Avx2::run`] is compiled for.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let detected = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("movbe")
            && is_x86_feature_detected!("popcnt");
        detected.then_some(Self(()))
    }

    pub(super) fn run(self, pass: &mut Pass<'_>) -> Option<()> {
        #[target_feature(enable = "avx2,bmi1,movbe,popcnt")]
        fn run(steps: Avx2, pass: &mut Pass<'_>) -> Option<()> {
            pass.run(steps)
        }
        // SAFETY: the features were detected.
        unsafe { run(self, pass) }
    }

    /// The bytes that pass the `test`.
    #[inline(always)]
    fn mask(self, block: &ByteBlock, test: impl Fn(__m256i) -> __m256i) -> u64 {
        // SAFETY: the features were detected, and any 64 bytes make two vectors.
        let (low, high) = unsafe {
            let [low, high] = transmute::<ByteBlock, [__m256i; 2]>(*block);
            (_mm256_movemask_epi8(test(low)), _mm256_movemask_epi8(test(high)))
        };
        u64::from(low.cast_unsigned()) | u64::from(high.cast_unsigned()) << 32
    }
}

impl ScanSteps for Avx2 {
    #[inline(always)]
    fn digits(self, block: &ByteBlock) -> u64 {
        self.mask(
            block,
            // SAFETY: the features were detected.
            #[inline(always)]
            |bytes| unsafe {
                // This makes the digits the ten highest signed bytes.
                let raised = _mm256_add_epi8(bytes, _mm256_set1_epi8(i8::MAX - b'9'.cast_signed()));
                _mm256_cmpgt_epi8(raised, _mm256_set1_epi8(i8::MAX - 10))
            },
        )
    }

    #[inline(always)]
    fn find(self, block: &ByteBlock, wanted: u8, ignored: u8) -> u64 {
        self.mask(
            block,
            // SAFETY: the features were detected.
            #[inline(always)]
            |bytes| unsafe {
                _mm256_cmpeq_epi8(_mm256_or_si256(bytes, splat(ignored)), splat(wanted))
            },
        )
    }

    #[inline(always)]
    fn read<const WIDTH: usize, const SIGNED: bool, const CROWDED: bool>(
        self,
        stripe: Stripe<'_>,
        words: &mut DigitWords,
        values: &mut [i64],
    ) -> Option<usize> {
        if WIDTH > 2 {
            return Portable.read::<WIDTH, SIGNED, CROWDED>(stripe, words, values);
        }
        // SAFETY: the features were detected.
        apart(|| unsafe { read::<WIDTH, SIGNED, CROWDED>(stripe, words, values) })
    }
}

/// Keeps a loop out of its caller, so that it has every register to itself.
#[inline(never)]
fn apart<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// [`ScanSteps::read`] for up to two words. Gathering is work for the scalar units and converting for
/// the vector units, so one loop does both.
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn read<const WIDTH: usize, const SIGNED: bool, const CROWDED: bool>(
    stripe: Stripe<'_>,
    words: &mut DigitWords,
    values: &mut [i64],
) -> Option<usize> {
    /// One load of several stores is slow until they have all reached the cache.
    const LAG: usize = 4 * GROUP;
    let tails = words.planes.as_flattened_mut().as_chunks_mut::<WIDTH>().0;
    let mut groups = values.as_chunks_mut().0.iter_mut();
    let (mut gathered, mut converted, mut masks) = (0, 0, _mm256_setzero_si256());
    for (window, ends) in stripe.windows() {
        if converted + LAG <= gathered {
            *groups.next()? =
                convert::<WIDTH, SIGNED>(tails[converted..].first_chunk()?, &mut masks);
            converted += GROUP;
        }
        gather(window, ends, tails, gathered, batch(WIDTH, CROWDED));
        gathered += ends.count_ones() as usize;
    }
    tails[gathered..][..GROUP].fill([u64::from_ne_bytes([b' '; 8]); WIDTH]);
    let rest = tails[converted..gathered.next_multiple_of(GROUP)].as_chunks().0;
    for (group, tails) in groups.zip(rest) {
        *group = convert::<WIDTH, SIGNED>(tails, &mut masks);
    }
    // A number runs on if the first byte that was kept of it is a digit.
    let runs_on = _mm256_movemask_pd(_mm256_castsi256_pd(masks)) & [0b1111, 0b1010][WIDTH - 1];
    (runs_on == 0).then_some(gathered)
}

/// [`ScanSteps::gather`], but each number's bytes stay together and in the order of the text, so that
/// one move copies them.
#[inline(always)]
fn gather<const WIDTH: usize>(
    window: &Window,
    mut ends: u64,
    tails: &mut [[u64; WIDTH]],
    mut index: usize,
    batch: usize,
) {
    loop {
        for tail in &mut tails[index..index + batch] {
            let bytes =
                &window.as_flattened()[BLOCK - 8 * WIDTH + ends.trailing_zeros() as usize..];
            *tail = std::array::from_fn(|word| u64::from_ne_bytes(bytes.as_chunks().0[word]));
            ends &= ends.wrapping_sub(1);
        }
        if ends == 0 {
            return;
        }
        index += batch;
    }
}

/// [`DigitWords::convert`] for one group. The compiler's own version is slow here, because AVX2 cannot
/// multiply 64-bit lanes.
#[inline]
#[target_feature(enable = "avx2")]
fn convert<const WIDTH: usize, const SIGNED: bool>(
    tails: &[[u64; WIDTH]; GROUP],
    masks: &mut __m256i,
) -> [i64; GROUP] {
    let mut vector = |at: usize| digits::<WIDTH>(tails.as_flattened().as_chunks().0[at], masks);
    let (a, b) = (vector(0), vector(1));
    let both = if WIDTH == 2 {
        [sixteens::<SIGNED>(a, b), sixteens::<SIGNED>(vector(2), vector(3))]
    } else {
        let (eights, zero) = (eights(a.fours, b.fours), _mm256_setzero_si256());
        [
            signed::<SIGNED>(_mm256_unpacklo_epi32(eights, zero), a.minus),
            signed::<SIGNED>(_mm256_unpackhi_epi32(eights, zero), b.minus),
        ]
    };
    // SAFETY: the sizes are equal, and any vector makes integers.
    unsafe { transmute::<[__m256i; 2], [i64; GROUP]>(both) }
}

/// Four words of numbers, with the units lowest.
#[derive(Clone, Copy)]
struct Digits {
    /// The value of each four digits.
    fours: __m256i,
    /// A 1 in the byte before a number's digits, if that is a minus sign.
    minus: __m256i,
}

/// Reads the numbers that end every `WIDTH` words, and adds the bytes of their digits to `masks`.
#[inline]
#[target_feature(enable = "avx2")]
fn digits<const WIDTH: usize>(words: [u64; 4], masks: &mut __m256i) -> Digits {
    let backwards: [u8; 32] = std::array::from_fn(|at| ((at ^ (8 * WIDTH - 1)) % 16) as u8);
    // SAFETY: the sizes are equal, and any integers make a vector.
    let (words, backwards) = unsafe {
        (transmute::<[u64; 4], __m256i>(words), transmute::<[u8; 32], __m256i>(backwards))
    };
    let bytes = _mm256_shuffle_epi8(words, backwards);
    let text = _mm256_xor_si256(bytes, splat(b'0'));
    let others = _mm256_cmpgt_epi8(text, _mm256_set1_epi8(9));
    // Subtracting 1 sets the digits' bytes, and clears one bit of the byte that ends them. A second
    // word is borrowed from if the first is all digits.
    let mut borrow = _mm256_set1_epi8(-1);
    if WIDTH == 2 {
        borrow =
            _mm256_alignr_epi8::<8>(_mm256_cmpeq_epi64(others, _mm256_setzero_si256()), borrow);
    }
    let borrowed = _mm256_add_epi64(others, borrow);
    let mask = _mm256_andnot_si256(others, borrowed);
    *masks = _mm256_or_si256(*masks, mask);
    let pairs = _mm256_maddubs_epi16(_mm256_and_si256(text, mask), _mm256_set1_epi16(10 << 8 | 1));
    let minuses = _mm256_cmpeq_epi8(bytes, splat(b'-'));
    Digits {
        fours: _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1)),
        minus: _mm256_andnot_si256(borrowed, minuses),
    }
}

/// The value of each word, in 32 bits. Each half holds two of `a`, and then two of `b`.
#[inline]
#[target_feature(enable = "avx2")]
fn eights(a: __m256i, b: __m256i) -> __m256i {
    _mm256_madd_epi16(_mm256_packus_epi32(a, b), _mm256_set1_epi32(10_000 << 16 | 1))
}

/// The values of four numbers of two words.
#[inline]
#[target_feature(enable = "avx2")]
fn sixteens<const SIGNED: bool>(a: Digits, b: Digits) -> __m256i {
    let eights = eights(a.fours, b.fours);
    let high = _mm256_mul_epu32(_mm256_srli_epi64::<32>(eights), _mm256_set1_epi64x(100_000_000));
    let magnitudes =
        _mm256_add_epi64(high, _mm256_and_si256(eights, _mm256_set1_epi64x(u32::MAX.into())));
    let values = signed::<SIGNED>(magnitudes, _mm256_packs_epi32(a.minus, b.minus));
    _mm256_permute4x64_epi64::<0b11_01_10_00>(values)
}

#[inline]
#[target_feature(enable = "avx2")]
fn signed<const SIGNED: bool>(magnitudes: __m256i, minus: __m256i) -> __m256i {
    if !SIGNED {
        return magnitudes;
    }
    let negative = _mm256_cmpgt_epi64(minus, _mm256_setzero_si256());
    _mm256_sub_epi64(_mm256_xor_si256(magnitudes, negative), negative)
}

#[inline]
#[target_feature(enable = "avx2")]
fn splat(byte: u8) -> __m256i {
    _mm256_set1_epi8(byte.cast_signed())
}
