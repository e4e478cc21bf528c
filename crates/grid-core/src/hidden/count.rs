//! Numbers of layouts.

use super::packing::Weights;
use alloc::format;
use core::fmt;

/// A number of layouts. Pieces that are alike are not told apart.
///
/// `Display` gives decimal digits either way. For people, `{:#}` rounds an estimate to two digits
/// and says that it is one.
///
/// ```
/// use grid_core::hidden::Count;
///
/// assert_eq!(format!("{:#}", Count::Exact(66_816)), "66816");
/// assert_eq!(format!("{0} {0:#}", Count::Estimate(66_816.0)), "66816 about 67000");
/// assert_eq!(format!("{:#} {:#}", Count::Estimate(7.2), Count::Estimate(9.96)), "about 7 about 10");
/// assert_eq!(format!("{:#}", Count::Estimate(1_849_576_006_772_689.0)), "about 1.8e15");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    /// The true number.
    Exact(u128),
    /// An estimate from samples, where the true number is beyond the budget or 128 bits.
    Estimate(f64),
}

impl Count {
    /// The number, if it is exact.
    pub const fn exact(self) -> Option<u128> {
        match self {
            Self::Exact(count) => Some(count),
            Self::Estimate(_) => None,
        }
    }

    /// The number, exact or not.
    pub const fn to_f64(self) -> f64 {
        match self {
            Self::Exact(count) => count as f64,
            Self::Estimate(count) => count,
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(count) => count.fmt(f),
            Self::Estimate(count) if !f.alternate() => write!(f, "{count:.0}"),
            Self::Estimate(count) => {
                let rounded = format!("{count:.1e}");
                // Reading the number back as a float would bring large tables into every program.
                match rounded.as_bytes() {
                    &[units, b'.', tenths, b'e', power @ b'1'..=b'5'] => {
                        let zeros = &"0000"[..usize::from(power - b'1')];
                        write!(f, "about {}{}{zeros}", char::from(units), char::from(tenths))
                    }
                    _ if *count < 10.0 => write!(f, "about {count:.0}"),
                    _ => write!(f, "about {rounded}"),
                }
            }
        }
    }
}

impl Weights {
    pub(super) fn total(&self) -> Count {
        match self {
            Self::Exact(shares) => Count::Exact(shares.total),
            Self::Estimate { shares, .. } => Count::Estimate(shares.total.max(1.0)),
        }
    }
}
