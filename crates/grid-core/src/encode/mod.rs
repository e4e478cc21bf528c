//! Games as arrays, for learning pipelines.

mod planes;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[allow(unsafe_code)]
mod sse2;

pub use planes::Planes;
pub(crate) use planes::{spread, spread_bitboards};

use crate::{Game, GameView, Player, Size, Symmetry};

/// A game whose views and actions can be written as numbers.
///
/// Action `row * width + column` acts on that cell, with row 0 on top as the board is drawn.
/// Actions on no cell, such as a pass, follow. An observation is planes × rows × columns.
///
/// ```
/// use reversi_rules::{Encode, Game, Player, Reversi};
///
/// let view = Reversi::default().view(Player::First);
/// let encoding = Reversi::encoding(&view);
/// let (mut planes, mut mask) = (vec![0.0; encoding.observation_len()], [false; 65]);
/// Reversi::observe(&view, &mut planes)?;
/// Reversi::legal_mask(&view, &mut mask)?;
/// assert!(mask[19] && Reversi::action_at(&view, 19) == Some("d3".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Encode: Game {
    /// The shape of the arrays. It depends on the rules alone.
    fn encoding(view: &Self::View) -> Encoding;

    /// The action's index, or `None` if it is off the board.
    ///
    /// ```
    /// # use reversi_rules::{Action, Encode, Game, Player, Reversi};
    /// let view = Reversi::default().view(Player::First);
    /// assert_eq!(Reversi::action_index(&view, Action::Pass), Some(64));
    /// ```
    fn action_index(view: &Self::View, action: Self::Action) -> Option<usize>;

    /// The action with an index, legal or not.
    ///
    /// ```
    /// # use reversi_rules::{Encode, Game, Player, Reversi};
    /// let view = Reversi::default().view(Player::First);
    /// assert_eq!(Reversi::action_at(&view, 1), "b1".parse().ok());
    /// ```
    fn action_at(view: &Self::View, index: usize) -> Option<Self::Action>;

    /// Marks what the view shows on planes that start as zeros. Callers use [`observe`](Self::observe).
    fn mark(view: &Self::View, planes: &mut Planes<'_>);

    /// As [`mark`](Self::mark), for a seat that is not to move. A game whose planes are from the side to
    /// move, whoever views it, marks them here from that seat's side.
    fn mark_for(view: &Self::View, _seat: Player, planes: &mut Planes<'_>) {
        Self::mark(view, planes);
    }

    /// Writes the observation into a buffer of [`Encoding::observation_len`] numbers.
    ///
    /// ```
    /// # use reversi_rules::{Encode, Game, Player, Reversi};
    /// let view = Reversi::default().view(Player::First);
    /// let mut planes = vec![0.0; Reversi::encoding(&view).observation_len()];
    /// Reversi::observe(&view, &mut planes)?;
    /// assert_eq!(planes[..64].iter().sum::<f32>(), 2.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the buffer has another length.
    fn observe(view: &Self::View, buffer: &mut [f32]) -> Result<(), EncodeError> {
        let encoding = Self::encoding(view);
        expect_length(buffer.len(), encoding.observation_len())?;
        buffer.fill(0.0);
        Self::mark(view, &mut Planes::of_floats(encoding.size, buffer));
        Ok(())
    }

    /// Writes which actions are legal into a buffer of [`Encoding::actions`] flags.
    ///
    /// ```
    /// # use reversi_rules::{Encode, Game, Player, Reversi};
    /// let mut mask = [false; 65];
    /// Reversi::legal_mask(&Reversi::default().view(Player::First), &mut mask)?;
    /// assert_eq!(mask.iter().filter(|&&legal| legal).count(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the buffer has another length.
    fn legal_mask(view: &Self::View, mask: &mut [bool]) -> Result<(), EncodeError> {
        expect_length(mask.len(), Self::encoding(view).actions())?;
        mask.fill(false);
        for index in view.legal_actions().filter_map(|action| Self::action_index(view, action)) {
            mask[index] = true;
        }
        Ok(())
    }
}

/// Why an array was not written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EncodeError {
    /// A buffer is too short or too long.
    #[error("the buffer has room for {found} values, not {expected}")]
    Length {
        /// Its length.
        found: usize,
        /// The length that it must have.
        expected: usize,
    },
    /// The rules are not the same under this symmetry.
    #[error("{0:?} is not a symmetry of these rules")]
    Symmetry(Symmetry),
}

fn expect_length(found: usize, expected: usize) -> Result<(), EncodeError> {
    if found == expected { Ok(()) } else { Err(EncodeError::Length { found, expected }) }
}

/// The shape of a game's arrays, and the symmetries that map them.
///
/// ```
/// use grid_core::{Encoding, Size, Symmetry};
///
/// let othello = Encoding::new(Size::of::<8, 8>(), 3, 1);
/// assert_eq!((othello.actions(), othello.shape()), (65, [3, 8, 8]));
/// assert_eq!(othello.map_action(Symmetry::FlipColumns, 0), Some(7));
/// assert_eq!(othello.map_action(Symmetry::FlipColumns, 64), Some(64));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding {
    size: Size,
    /// The grid of the actions that a symmetry moves.
    pub(crate) targets: Size,
    planes: u8,
    other_actions: u8,
    symmetries: [bool; 8],
}

impl Encoding {
    /// So many planes, and so many actions besides the cells. Every symmetry of the board holds.
    pub fn new(size: Size, planes: u8, other_actions: u8) -> Self {
        Self {
            size,
            targets: size,
            planes,
            other_actions,
            symmetries: Symmetry::ALL.map(|symmetry| symmetry.size(size) == size),
        }
    }

    /// Keeps only the symmetries under which the rules stay the same.
    ///
    /// ```
    /// # use grid_core::{Encoding, Size};
    /// let encoding = Encoding::new(Size::of::<8, 8>(), 3, 1);
    /// let turns = encoding.with_symmetries(|symmetry| !symmetry.is_reflection());
    /// assert_eq!(turns.symmetries().count(), 4);
    /// ```
    #[must_use]
    pub fn with_symmetries(mut self, holds: impl Fn(Symmetry) -> bool) -> Self {
        Symmetry::ALL
            .into_iter()
            .for_each(|symmetry| self.symmetries[symmetry as usize] &= holds(symmetry));
        self
    }

    /// Has an action for each column instead of each cell, as where discs drop. The only symmetry
    /// left is the one that flips the columns.
    ///
    /// ```
    /// # use grid_core::{Encoding, Size};
    /// assert_eq!(Encoding::new(Size::of::<7, 6>(), 2, 0).with_column_actions().actions(), 7);
    /// ```
    #[must_use]
    pub fn with_column_actions(self) -> Self {
        let targets = Size::new(self.size.width().into(), 1).unwrap_or(self.size);
        Self { targets, ..self }.with_symmetries(|symmetry| {
            matches!(symmetry, Symmetry::Identity | Symmetry::FlipColumns)
        })
    }

    /// The number of action indices.
    #[inline]
    pub fn actions(&self) -> usize {
        self.targets.area() + usize::from(self.other_actions)
    }

    /// The size of each plane.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The planes, rows and columns of an observation.
    #[inline]
    pub fn shape(&self) -> [usize; 3] {
        [self.planes, self.size.height(), self.size.width()].map(usize::from)
    }

    /// The number of values in an observation.
    #[inline]
    pub fn observation_len(&self) -> usize {
        self.shape().iter().product()
    }

    /// The symmetries of the rules, the identity first.
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry> + use<> {
        let holds = self.symmetries;
        Symmetry::ALL.into_iter().filter(move |&symmetry| holds[symmetry as usize])
    }

    /// Where an action index goes, or `None` if there is no such index or symmetry.
    pub fn map_action(&self, symmetry: Symmetry, index: usize) -> Option<usize> {
        (self.symmetries[symmetry as usize] && index < self.actions())
            .then(|| image(symmetry, self.targets, index))
    }

    /// Maps an array with a value for each action, such as a mask or a policy.
    ///
    /// ```
    /// # use grid_core::{Encoding, Size, Symmetry};
    /// let (encoding, mut policy) = (Encoding::new(Size::of::<2, 1>(), 1, 1), [0; 3]);
    /// encoding.map_actions(Symmetry::FlipColumns, &[70, 20, 10], &mut policy)?;
    /// assert_eq!(policy, [20, 70, 10]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When a slice has another length, or the rules lack the symmetry.
    pub fn map_actions<T: Copy>(
        &self,
        symmetry: Symmetry,
        from: &[T],
        to: &mut [T],
    ) -> Result<(), EncodeError> {
        self.map(symmetry, from, to, self.actions(), self.actions(), self.targets)
    }

    /// Maps an observation.
    ///
    /// ```
    /// # use grid_core::{Encoding, Size, Symmetry};
    /// let (encoding, mut planes) = (Encoding::new(Size::of::<2, 1>(), 1, 1), [0.0; 2]);
    /// encoding.map_observation(Symmetry::FlipColumns, &[1.0, 0.0], &mut planes)?;
    /// assert_eq!(planes, [0.0, 1.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When a slice has another length, or the rules lack the symmetry.
    pub fn map_observation(
        &self,
        symmetry: Symmetry,
        from: &[f32],
        to: &mut [f32],
    ) -> Result<(), EncodeError> {
        self.map(symmetry, from, to, self.observation_len(), self.size.area(), self.size)
    }

    fn map<T: Copy>(
        &self,
        symmetry: Symmetry,
        from: &[T],
        to: &mut [T],
        length: usize,
        period: usize,
        grid: Size,
    ) -> Result<(), EncodeError> {
        expect_length(from.len(), length)?;
        expect_length(to.len(), length)?;
        if !self.symmetries[symmetry as usize] {
            return Err(EncodeError::Symmetry(symmetry));
        }
        for index in 0..period {
            let image = image(symmetry, grid, index);
            (0..length).step_by(period).for_each(|start| to[start + image] = from[start + index]);
        }
        Ok(())
    }
}

/// Where a symmetry of a grid takes an index. One past the cells stays.
fn image(symmetry: Symmetry, grid: Size, index: usize) -> usize {
    grid.cell(index).and_then(|cell| grid.index(symmetry.apply(cell, grid)?)).unwrap_or(index)
}
