//! What each game's hider may choose from, and whom it plays.

use grid_core::hidden::Style;

pub struct Plan {
    pub longer: &'static [Style],
    pub shortest: &'static [Style],
    /// The shooters take turns. Each is the share of uniform layouts that it expects: 1 suspects
    /// nothing, and 0 knows the hider's strategy. `None` is the hard bot as people meet it.
    pub shooters: &'static [Option<f64>],
    /// Whether the shooter that knows is a `Student`, and not a bot.
    pub has_student: bool,
    /// A style that costs this many shots less is chosen `e` times less often.
    pub temperature: f64,
    pub rounds: usize,
    /// The games of a round.
    pub games: usize,
    /// The nodes for a shot.
    pub nodes: u64,
}

pub const RUSSIAN: Plan = Plan {
    longer: &[
        Style::new(-6.0, 6.0),
        Style::new(-3.0, 6.0),
        Style::new(0.0, 6.0),
        Style::new(4.0, 6.0),
        Style::new(0.0, 1.0),
    ],
    shortest: &[Style::new(0.0, 0.0), Style::new(0.0, -0.1), Style::new(0.0, -0.2)],
    shooters: &[Some(1.0), None, Some(0.0), Some(0.0)],
    has_student: false,
    temperature: 0.3,
    rounds: 24,
    games: 480,
    nodes: 5_000_000,
};

pub const AMERICAN: Plan = Plan {
    longer: &[
        Style::new(0.0, 0.0),
        Style::new(1.0, 0.0),
        Style::new(2.0, 0.0),
        Style::new(4.0, 0.0),
        Style::new(0.0, 0.2),
        Style::new(-1.0, 0.4),
        Style::new(0.0, 1.0),
        Style::new(2.0, -0.2),
    ],
    shortest: &[
        Style::new(0.0, 0.0),
        Style::new(1.0, 0.0),
        Style::new(2.0, 0.0),
        Style::new(4.0, 0.0),
        Style::new(0.0, 0.3),
        Style::new(0.0, 0.6),
        Style::new(2.0, -0.3),
    ],
    shooters: &[Some(1.0), Some(0.9), Some(0.0)],
    has_student: false,
    temperature: 0.6,
    rounds: 30,
    games: 240,
    nodes: 5_000_000,
};

/// The nodes suffice for exact odds and not for a search, which would take a hundred times as long.
pub const PLANES: Plan = Plan {
    longer: &[
        Style::new(0.0, 0.0),
        Style::new(0.0, -0.15),
        Style::new(0.0, -0.3),
        Style::new(0.0, -0.6),
        Style::new(0.0, -1.0),
        Style::new(-4.0, 0.0),
        Style::new(-4.0, -0.3),
        Style::new(-8.0, 0.3),
        Style::new(4.0, -0.3),
        Style::new(0.0, 0.3),
    ],
    shortest: &[Style::new(0.0, 0.0)],
    shooters: &[Some(1.0), Some(0.0), Some(0.0), Some(0.0)],
    has_student: true,
    temperature: 0.15,
    rounds: 30,
    games: 600,
    nodes: 20_000,
};
