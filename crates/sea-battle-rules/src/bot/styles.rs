//! How the bots hide, with the shares that `tools/hiding-trainer` finds, and what they expect of others.

use alloc::vec;
use grid_core::hidden::{Hiding, Style};

/// For ships that keep their distance, from the Russian rules. The singles lean a fifth further into open
/// water than the trainer's. That costs a shooter who works inwards more, and one who knows it less.
pub(super) fn apart() -> Hiding {
    let longer = vec![
        (Style::new(-6.0, 6.0), 0.21),
        (Style::new(-3.0, 6.0), 0.04),
        (Style::new(0.0, 6.0), 0.41),
        (Style::new(4.0, 6.0), 0.33),
        (Style::new(0.0, 1.0), 0.01),
    ];
    let shortest = vec![
        (Style::new(0.0, 0.0), 0.26),
        (Style::new(0.0, -0.12), 0.45),
        (Style::new(0.0, -0.24), 0.29),
    ];
    Hiding { uniform: 0.0, longer, shortest }
}

/// People also keep off the border, or line it. A shooter that cannot read those signs does worse
/// against the first than one that shoots at random.
pub(super) fn expected_apart() -> Hiding {
    let mut expected = apart().doubted(0.35);
    expected.longer.extend([(Style::new(-4.0, 0.0), 0.4), (Style::new(4.0, 0.0), 0.05)]);
    expected.shortest.extend([(Style::new(-3.0, 0.0), 0.55), (Style::new(3.0, 0.0), 0.1)]);
    expected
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

/// Hiding gains little where ships may touch, so there is little to be wary of.
pub(super) fn expected_touching() -> Hiding {
    touching().doubted(0.9)
}
