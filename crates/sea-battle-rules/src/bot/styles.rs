//! How the bots hide. The shares are what `tools/hiding-trainer` finds.

use alloc::vec;
use grid_core::hidden::{Hiding, Style};

/// For ships that keep their distance, from the Russian rules.
pub(super) fn apart() -> Hiding {
    let longer = vec![
        (Style::new(-6.0, 6.0), 0.37),
        (Style::new(-4.0, 4.0), 0.21),
        (Style::new(-5.0, 4.0), 0.33),
        (Style::new(0.0, 1.0), 0.08),
        (Style::new(-3.0, 0.0), 0.01),
    ];
    let shortest = vec![
        (Style::new(0.0, 0.0), 0.10),
        (Style::new(0.0, -0.15), 0.81),
        (Style::new(-1.0, 0.0), 0.07),
        (Style::new(-3.0, 0.0), 0.01),
        (Style::new(2.0, 0.0), 0.01),
    ];
    Hiding { uniform: 0.0, longer, shortest }
}

/// For ships that may touch, from the American rules.
pub(super) fn touching() -> Hiding {
    let longer = vec![
        (Style::new(0.0, 0.0), 0.32),
        (Style::new(1.0, 0.0), 0.20),
        (Style::new(2.0, 0.0), 0.16),
        (Style::new(0.0, 0.2), 0.09),
        (Style::new(-1.0, 0.4), 0.09),
        (Style::new(2.0, -0.2), 0.13),
    ];
    let shortest = vec![
        (Style::new(0.0, 0.0), 0.07),
        (Style::new(1.0, 0.0), 0.30),
        (Style::new(2.0, 0.0), 0.08),
        (Style::new(4.0, 0.0), 0.09),
        (Style::new(0.0, 0.3), 0.24),
        (Style::new(0.0, 0.6), 0.10),
        (Style::new(2.0, -0.3), 0.12),
    ];
    Hiding { uniform: 0.0, longer, shortest }
}
