//! The ranks of the solo game.

use crate::{Chart, Reveal, Rules};
use core::fmt;

/// The most bombs that earn each rank.
const RANKS: [(usize, &str); 25] = [
    (3, "Hacker"),
    (6, "Lucky Man"),
    (7, "General of the Air Force"),
    (8, "General"),
    (9, "Lieutenant General"),
    (11, "Major General"),
    (13, "Brigadier General"),
    (15, "Colonel"),
    (17, "Lieutenant Colonel"),
    (19, "Major"),
    (21, "Captain"),
    (23, "First Lieutenant"),
    (25, "Second Lieutenant"),
    (27, "Chief Master Sergeant of the Air Force"),
    (30, "Command Chief Master Sergeant"),
    (33, "Chief Master Sergeant"),
    (36, "Senior Master Sergeant"),
    (39, "Master Sergeant"),
    (42, "First Sergeant"),
    (45, "Technical Sergeant"),
    (48, "Staff Sergeant"),
    (51, "Senior Airman"),
    (55, "Airman First Class"),
    (59, "Airman"),
    (usize::MAX, "Airman Basic"),
];

/// What a solo win earns, by the bombs used. A better rank compares greater.
///
/// ```
/// use plane_rules::{Chart, Rank, Rules};
///
/// let chart = Chart::parse(&Rules::STANDARD, "A3=kill E5=miss A8=kill G3=kill")?;
/// assert_eq!(Rank::of(&chart).map(Rank::title), Some("Lucky Man"));
/// assert!(Rank::for_bombs(12) > Rank::for_bombs(14));
/// # Ok::<(), plane_rules::ChartError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank {
    ranks_below: u8,
}

impl Rank {
    /// The rank for a chart on which every plane is killed. Wasted repeats count as bombs.
    ///
    /// Ranks belong to the standard sheet, shape and number of planes, with nothing revealed on a
    /// kill. Other rules give `None`.
    pub fn of(chart: &Chart) -> Option<Self> {
        let (rules, standard) = (chart.rules(), Rules::STANDARD);
        let is_ranked = (rules.size(), rules.planes(), rules.shape(), rules.reveal())
            == (standard.size(), standard.planes(), standard.shape(), Reveal::Nothing);
        Self::for_bombs(chart.shots().len()).filter(|_| is_ranked && chart.pieces_left() == 0)
    }

    /// The rank for a win with so many bombs, or `None` for fewer than three.
    ///
    /// ```
    /// # use plane_rules::Rank;
    /// assert_eq!(Rank::for_bombs(8).map(Rank::title), Some("General"));
    /// ```
    pub fn for_bombs(bombs: usize) -> Option<Self> {
        let ranks_below = RANKS.iter().filter(|&&(most, _)| bombs <= most).count() - 1;
        (bombs >= 3).then_some(Self { ranks_below: ranks_below as u8 })
    }

    /// The name of the rank.
    pub const fn title(self) -> &'static str {
        RANKS[RANKS.len() - 1 - self.ranks_below as usize].1
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.title())
    }
}
