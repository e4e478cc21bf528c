//! The preset and its options.

use crate::{Answer, Coord, Heading, Plane, Pose, Repeats, RulesError, Shape};
use core::str::FromStr;
use grid_core::hidden::{MAX_PIECES, Oriented, Ruleset, Touching, Turns};
use grid_core::text::{self, ParseError};
use grid_core::{Size, Symmetry};

/// What a kill shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reveal {
    /// Only that a head is there.
    Nothing,
    /// The whole plane.
    Plane,
}

grid_core::named!(Reveal, "what a kill shows": Nothing => "nothing", Plane => "plane");

/// The preset with its options. The names in [`Rules::PRESETS`] parse.
///
/// Making rules is cheap. Whether the planes fit is found when a layout is drawn or counted.
///
/// ```
/// use plane_rules::{Count, Layout, Rules};
///
/// let rules = Rules::STANDARD.with_size("8".parse()?).with_planes(4)?;
/// assert_eq!(Layout::count(&rules)?, Count::Exact(8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Rules {
    size: Size,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "stored_planes"))]
    planes: usize,
    shape: Shape,
    reveal: Reveal,
    repeats: Repeats,
    equal_turns: bool,
}

fn check_planes(planes: usize) -> Result<usize, RulesError> {
    if (1..=MAX_PIECES).contains(&planes) { Ok(planes) } else { Err(RulesError::Planes(planes)) }
}

#[cfg(feature = "serde")]
fn stored_planes<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    check_planes(serde::Deserialize::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

impl Rules {
    /// Three planes of ten cells on 10×10. This is the default.
    pub const STANDARD: Self = Self {
        size: Size::of::<10, 10>(),
        planes: 3,
        shape: Shape::STANDARD,
        reveal: Reveal::Nothing,
        repeats: Repeats::Refused,
        equal_turns: false,
    };
    /// The presets and their names.
    pub const PRESETS: &[(&str, Self)] = &[("standard", Self::STANDARD)];

    /// Plays on another sheet.
    ///
    /// ```
    /// # use plane_rules::Rules;
    /// assert_eq!(Rules::STANDARD.with_size("12x8".parse()?).size().width(), 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// Hides 1 to 64 planes a side.
    ///
    /// ```
    /// # use plane_rules::Rules;
    /// assert_eq!(Rules::STANDARD.with_planes(2)?.planes(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When there are none, or more than 64.
    pub fn with_planes(self, planes: usize) -> Result<Self, RulesError> {
        Ok(Self { planes: check_planes(planes)?, ..self })
    }

    /// Sets the outline of every plane.
    ///
    /// ```
    /// # use plane_rules::Rules;
    /// assert_eq!(Rules::STANDARD.with_shape(".H./xxx".parse()?).shape().cell_count(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// Sets what a kill shows.
    ///
    /// ```
    /// # use plane_rules::{Chart, CellState, Reveal, Rules};
    /// let chart = Chart::parse(&Rules::STANDARD.with_reveal(Reveal::Plane), "A3=kill:A3-up")?;
    /// assert_eq!(chart.get("B1".parse()?), CellState::Shown);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_reveal(self, reveal: Reveal) -> Self {
        Self { reveal, ..self }
    }

    /// Sets what becomes of a second bomb on a cell. A wasted one is answered again.
    #[must_use]
    pub const fn with_repeats(self, repeats: Repeats) -> Self {
        Self { repeats, ..self }
    }

    /// Sets whether the player who did not begin gets a last shot, to draw with.
    #[must_use]
    pub const fn with_equal_turns(self, equal_turns: bool) -> Self {
        Self { equal_turns, ..self }
    }

    /// The size of the sheet.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The number of planes a side.
    pub const fn planes(&self) -> usize {
        self.planes
    }

    /// The outline of every plane.
    pub const fn shape(&self) -> &Shape {
        &self.shape
    }

    /// What becomes of a second bomb on a cell.
    pub const fn repeats(&self) -> Repeats {
        self.repeats
    }

    /// Whether the player who did not begin gets a last shot.
    pub const fn equal_turns(&self) -> bool {
        self.equal_turns
    }

    /// What a kill shows.
    pub const fn reveal(&self) -> Reveal {
        self.reveal
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        text::lookup(name, "a planes preset", Self::PRESETS)
    }
}

impl Ruleset for Rules {
    const SOLO: &'static str = "planes-solo";
    const DUEL: &'static str = "planes";
    type Piece = Plane;
    type Answer = Answer;
    const MISS: Answer = Answer::Miss;
    const HIT: Answer = Answer::Hurt;
    const REPEAT: Option<Answer> = None;

    #[inline]
    fn down(_: usize) -> Answer {
        Answer::Kill
    }

    #[inline]
    fn size(&self) -> Size {
        self.size
    }

    fn lengths(&self) -> impl Iterator<Item = usize> {
        core::iter::repeat_n(self.shape.cell_count(), self.planes)
    }

    #[inline]
    fn pieces_at(&self, length: usize, head: Coord) -> impl Iterator<Item = Plane> {
        let headings = if length == self.shape.cell_count() { self.shape.headings() } else { &[] };
        headings.iter().map(move |&heading| Plane::new(head, heading))
    }

    #[inline]
    fn length(&self, _: Plane) -> usize {
        self.shape.cell_count()
    }

    #[inline]
    fn cells(&self, plane: Plane) -> impl Iterator<Item = Coord> {
        let turned = self.outline(self.shape.cell_count(), plane.heading());
        turned.filter_map(move |(down, right)| plane.head().offset(down, right))
    }

    #[inline]
    fn covers(&self, plane: Plane, at: Coord) -> bool {
        let head = plane.head();
        let offset = (at.row() as i8 - head.row() as i8, at.column() as i8 - head.column() as i8);
        self.shape.contains(plane.heading().inverse().turn(offset))
    }

    #[inline]
    fn head(&self, plane: Plane) -> Option<Coord> {
        Some(plane.head())
    }

    #[inline]
    fn touching(&self) -> Touching {
        Touching::Allowed
    }

    #[inline]
    fn turns(&self) -> Turns {
        Turns::Alternate
    }

    #[inline]
    fn repeats(&self) -> Repeats {
        self.repeats
    }

    #[inline]
    fn equal_turns(&self) -> bool {
        self.equal_turns
    }

    #[inline]
    fn shows_pieces(&self) -> bool {
        self.reveal == Reveal::Plane
    }

    fn normal(&self, plane: Plane) -> Plane {
        let headings = self.shape.headings();
        Plane::new(plane.head(), headings[plane.heading() as usize % headings.len()])
    }

    fn is_symmetric(&self, symmetry: Symmetry) -> bool {
        !symmetry.is_reflection() || self.shape.is_own_mirror_image()
    }
}

impl Oriented for Rules {
    type Orientation = Heading;

    fn orientations(&self, _: usize) -> &'static [Heading] {
        self.shape.headings()
    }

    #[inline]
    fn outline(&self, _: usize, heading: Heading) -> impl Iterator<Item = (i8, i8)> {
        self.shape.offsets().map(move |offset| heading.turn(offset))
    }

    fn piece(&self, pose: Pose) -> Option<Plane> {
        (pose.length == self.shape.cell_count()).then(|| Plane::new(pose.anchor, pose.orientation))
    }

    fn pose(&self, plane: Plane) -> Pose {
        Pose::new(self.shape.cell_count(), plane.head(), plane.heading())
    }
}

#[cfg(feature = "peers")]
impl grid_core::hidden::peers::Terms for Rules {
    fn terms(&self) -> alloc::string::String {
        let Self { size, planes, shape, reveal, repeats, equal_turns } = self;
        alloc::format!(
            "planes size={size} planes={planes} shape={shape} reveal={reveal} repeats={repeats} \
             equal-turns={equal_turns}"
        )
    }
}
