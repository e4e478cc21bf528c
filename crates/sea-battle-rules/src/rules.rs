//! Presets and options.

use crate::{Answer, Coord, Fleet, Orientation, Pose, Repeats, Ship, Touching, Turns};
use core::{iter::successors, str::FromStr};
use grid_core::hidden::{Oriented, Ruleset};
use grid_core::text::{self, ParseError};
use grid_core::{CellSet, Size};

/// What a sinking tells. Where ships may not share a side, the shooter sees the cells anyway.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sinking {
    /// The ship's length.
    Length,
    /// Its cells too.
    Cells,
}

grid_core::named!(Sinking, "what a sinking tells": Length => "length", Cells => "cells");

/// A preset with its options. The names in [`Rules::PRESETS`] parse.
///
/// Making rules is cheap. Whether the fleet fits is found when a layout is drawn or counted.
///
/// ```
/// use sea_battle_rules::{Count, Layout, Rules, Touching};
///
/// let rules = Rules::RUSSIAN.with_size("4".parse()?).with_fleet("3,2".parse()?);
/// assert_eq!(Layout::count(&rules)?, Count::Exact(104));
/// assert_eq!(Layout::count(&rules.with_touching(Touching::Allowed))?, Count::Exact(264));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Rules {
    size: Size,
    fleet: Fleet,
    touching: Touching,
    turns: Turns,
    sinking: Sinking,
    repeats: Repeats,
}

impl Rules {
    /// Ships of 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 on 10×10, which may not touch. A hit earns
    /// another shot. This is the default.
    pub const RUSSIAN: Self = Self {
        size: Size::of::<10, 10>(),
        fleet: Fleet::of(&[4, 3, 3, 2, 2, 2, 1, 1, 1, 1]),
        touching: Touching::Forbidden,
        turns: Turns::AgainAfterHit,
        sinking: Sinking::Length,
        repeats: Repeats::Refused,
    };
    /// The Russian game with ships of 4, 1, 1, 1 and 1.
    pub const BEGINNER: Self = Self::RUSSIAN.with_fleet(Fleet::of(&[4, 1, 1, 1, 1]));
    /// Ships of 5, 4, 3, 3 and 2 on 10×10, which may touch. Players take one shot each.
    pub const AMERICAN: Self = Self::RUSSIAN
        .with_fleet(Fleet::of(&[5, 4, 3, 3, 2]))
        .with_touching(Touching::Allowed)
        .with_turns(Turns::Alternate);
    /// The American game with a shot for each of the shooter's ships afloat.
    pub const SALVO: Self = Self::AMERICAN.with_turns(Turns::Salvo);
    /// The presets and their names.
    pub const PRESETS: &[(&str, Self)] = &[
        ("russian", Self::RUSSIAN),
        ("beginner", Self::BEGINNER),
        ("american", Self::AMERICAN),
        ("salvo", Self::SALVO),
    ];

    /// Plays on another sheet.
    ///
    /// ```
    /// # use sea_battle_rules::Rules;
    /// assert_eq!(Rules::RUSSIAN.with_size("12x8".parse()?).size().width(), 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// Sets the ships that each side hides.
    ///
    /// ```
    /// # use sea_battle_rules::Rules;
    /// assert!(Rules::RUSSIAN.with_fleet("2,4".parse()?).fleet().lengths().eq([4, 2]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_fleet(self, fleet: Fleet) -> Self {
        Self { fleet, ..self }
    }

    /// Sets how near two ships may lie.
    ///
    /// ```
    /// # use sea_battle_rules::{Builder, Rules, Touching};
    /// let rules = Rules::BEGINNER.with_touching(Touching::Corners);
    /// let mut builder = Builder::new(&rules);
    /// builder.place("A1".parse()?)?;
    /// assert!(builder.check("B2".parse()?).is_ok() && builder.check("A2".parse()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_touching(self, touching: Touching) -> Self {
        Self { touching, ..self }
    }

    /// Sets who shoots next.
    ///
    /// ```
    /// # use sea_battle_rules::{Rules, Turns};
    /// assert_eq!(Rules::AMERICAN.with_turns(Turns::Salvo), Rules::SALVO);
    /// ```
    #[must_use]
    pub const fn with_turns(self, turns: Turns) -> Self {
        Self { turns, ..self }
    }

    /// Sets what a sinking tells.
    #[must_use]
    pub const fn with_sinking(self, sinking: Sinking) -> Self {
        Self { sinking, ..self }
    }

    /// Sets what becomes of a second shot at a cell. A wasted one is answered as a repeat.
    #[must_use]
    pub const fn with_repeats(self, repeats: Repeats) -> Self {
        Self { repeats, ..self }
    }

    /// The size of the sheet.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The ships that each side hides.
    pub const fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// How near two ships may lie.
    pub const fn touching(&self) -> Touching {
        self.touching
    }

    /// Who shoots next.
    pub const fn turns(&self) -> Turns {
        self.turns
    }

    /// What becomes of a second shot at a cell.
    pub const fn repeats(&self) -> Repeats {
        self.repeats
    }

    /// What a sinking tells.
    pub const fn sinking(&self) -> Sinking {
        self.sinking
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::RUSSIAN
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        text::lookup(name, "a sea battle preset", Self::PRESETS)
    }
}

impl Ruleset for Rules {
    const SOLO: &'static str = "sea-battle-solo";
    const DUEL: &'static str = "sea-battle";
    type Piece = Ship;
    type Answer = Answer;
    const MISS: Answer = Answer::Miss;
    const HIT: Answer = Answer::Hit;
    const REPEAT: Option<Answer> = Some(Answer::Repeat);

    #[inline]
    fn down(length: usize) -> Answer {
        Answer::Sunk(length.try_into().ok())
    }

    #[inline]
    fn told_length(answer: Answer) -> Option<usize> {
        if let Answer::Sunk(length) = answer { length.map(usize::from) } else { None }
    }

    #[inline]
    fn size(&self) -> Size {
        self.size
    }

    #[inline]
    fn lengths(&self) -> impl Iterator<Item = usize> {
        self.fleet.lengths()
    }

    #[inline]
    fn pieces_at(&self, length: usize, bow: Coord) -> impl Iterator<Item = Ship> {
        let ways = &Orientation::ALL[..length.min(2)];
        ways.iter().filter_map(move |&way| Ship::new(bow, length, way))
    }

    #[inline]
    fn length(&self, ship: Ship) -> usize {
        ship.length()
    }

    #[inline]
    fn cells(&self, ship: Ship) -> impl Iterator<Item = Coord> {
        ship.cells()
    }

    #[inline]
    fn covers(&self, ship: Ship, at: Coord) -> bool {
        ship.covers(at)
    }

    #[inline]
    fn head(&self, _: Ship) -> Option<Coord> {
        None
    }

    #[inline]
    fn touching(&self) -> Touching {
        self.touching
    }

    #[inline]
    fn turns(&self) -> Turns {
        self.turns
    }

    #[inline]
    fn repeats(&self) -> Repeats {
        self.repeats
    }

    #[inline]
    fn shows_pieces(&self) -> bool {
        self.sinking == Sinking::Cells || self.touching != Touching::Allowed
    }

    /// A ship is straight, so a deck at the corner of a hit would be another ship's.
    fn water_around_hit(&self, at: Coord) -> CellSet<Coord> {
        let corners =
            [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(down, right)| at.offset(down, right));
        corners.into_iter().flatten().filter(|_| self.touching == Touching::Forbidden).collect()
    }

    /// Where ships share no side, a sunk ship is the whole line of hits through its last deck.
    fn evident_piece(&self, at: Coord, hits: &CellSet<Coord>) -> Option<Ship> {
        if self.touching == Touching::Allowed {
            return None;
        }
        let end = |down, right| {
            let next = |deck: &Coord| deck.offset(down, right).filter(|&next| hits.contains(next));
            successors(Some(at), next).last()
        };
        let across = Ship::between(end(0, -1)?, end(0, 1)?)?;
        if across.length() > 1 { Some(across) } else { Ship::between(end(-1, 0)?, end(1, 0)?) }
    }
}

impl Oriented for Rules {
    type Orientation = Orientation;

    fn orientations(&self, length: usize) -> &'static [Orientation] {
        &Orientation::ALL[..length.clamp(1, 2)]
    }

    fn outline(&self, length: usize, orientation: Orientation) -> impl Iterator<Item = (i8, i8)> {
        let down = i8::from(orientation == Orientation::Down);
        (0..i8::MAX).take(length).map(move |deck| (deck * down, deck * (1 - down)))
    }

    fn piece(&self, pose: Pose) -> Option<Ship> {
        Ship::new(pose.anchor, pose.length, pose.orientation)
    }

    fn pose(&self, ship: Ship) -> Pose {
        Pose::new(ship.length(), ship.bow(), ship.orientation())
    }
}

#[cfg(feature = "peers")]
impl grid_core::hidden::peers::Terms for Rules {
    fn terms(&self) -> alloc::string::String {
        let Self { size, fleet, touching, turns, sinking, repeats } = self;
        alloc::format!(
            "sea-battle size={size} fleet={fleet} touching={touching} turns={turns} \
             sinking={sinking} repeats={repeats}"
        )
    }
}
