//! Arithmetic on sixteen numbers at a time, in vector code and in portable code that gives the same.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;

#[cfg(target_arch = "x86_64")]
use avx2::Avx2;
use core::array::from_fn;
use grid_core::Backend;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(super) struct Lanes(pub(super) [i16; 16]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(super) struct Sums(pub(super) [i32; 8]);

/// The provided methods are the portable code. They wrap round unless they say otherwise.
pub(super) trait Kernel: Copy {
    #[inline(always)]
    fn add(self, one: Lanes, other: Lanes) -> Lanes {
        each(one, other, i16::wrapping_add)
    }

    #[inline(always)]
    fn sub(self, one: Lanes, other: Lanes) -> Lanes {
        each(one, other, i16::wrapping_sub)
    }

    #[inline(always)]
    fn saturating_add(self, one: Lanes, other: Lanes) -> Lanes {
        each(one, other, i16::saturating_add)
    }

    #[inline(always)]
    fn max(self, one: Lanes, other: Lanes) -> Lanes {
        each(one, other, i16::max)
    }

    #[inline(always)]
    fn positive(self, lanes: Lanes) -> Lanes {
        self.max(lanes, Lanes::default())
    }

    /// The product over 2¹⁶, rounded down.
    #[inline(always)]
    fn scale(self, one: Lanes, other: Lanes) -> Lanes {
        each(one, other, |one, other| ((i32::from(one) * i32::from(other)) >> 16) as i16)
    }

    /// Two numbers, eight times over.
    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> Lanes {
        Lanes(from_fn(|lane| pair[lane % 2]))
    }

    /// Adds the products of two neighbouring lanes to each sum.
    #[inline(always)]
    fn dot(self, mut sums: Sums, one: Lanes, other: Lanes) -> Sums {
        let product = |lane: usize| i32::from(one.0[lane]) * i32::from(other.0[lane]);
        for (index, sum) in sums.0.iter_mut().enumerate() {
            *sum = sum.wrapping_add(product(2 * index).wrapping_add(product(2 * index + 1)));
        }
        sums
    }

    /// Calls `work` in a function compiled for this kernel's instructions. The kernel is fast only in
    /// code that is inlined into such a call, so mark all that it calls `#[inline(always)]`.
    #[inline(never)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Kernel for Portable {}

#[inline(always)]
fn each(mut one: Lanes, other: Lanes, combine: impl Fn(i16, i16) -> i16) -> Lanes {
    for lane in 0..16 {
        one.0[lane] = combine(one.0[lane], other.0[lane]);
    }
    one
}

/// The kernel that an engine runs on.
#[derive(Clone, Copy)]
pub(super) enum Chosen {
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    Portable(Portable),
}

impl From<Backend> for Chosen {
    fn from(backend: Backend) -> Self {
        match backend {
            #[cfg(target_arch = "x86_64")]
            Backend::Fastest => Avx2::detect().map_or(Self::Portable(Portable), Self::Avx2),
            _ => Self::Portable(Portable),
        }
    }
}

/// Evaluates `$work` with `$kernel` bound to the chosen kernel. A closure cannot be generic.
macro_rules! with_kernel {
    ($chosen:expr, |$kernel:ident| $work:expr) => {
        match $chosen {
            #[cfg(target_arch = "x86_64")]
            Chosen::Avx2($kernel) => $kernel.enter(
                #[inline(always)]
                || $work,
            ),
            Chosen::Portable($kernel) => $kernel.enter(
                #[inline(always)]
                || $work,
            ),
        }
    };
}
pub(super) use with_kernel;
