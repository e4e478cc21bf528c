//! How the bots hide. The shares are what `tools/hiding-trainer` finds on the standard sheet.

use alloc::vec;
use grid_core::hidden::{Hiding, Style};

pub(super) fn hiding() -> Hiding {
    let longer = vec![
        (Style::new(0.0, 0.0), 0.20),
        (Style::new(0.0, -0.15), 0.18),
        (Style::new(0.0, -0.3), 0.14),
        (Style::new(0.0, -0.6), 0.02),
        (Style::new(0.0, -1.0), 0.04),
        (Style::new(-4.0, 0.0), 0.21),
        (Style::new(-4.0, -0.3), 0.06),
        (Style::new(-8.0, 0.3), 0.04),
        (Style::new(4.0, -0.3), 0.03),
        (Style::new(0.0, 0.3), 0.09),
    ];
    Hiding { uniform: 0.0, longer, shortest: vec![] }
}
