//! The rules: drop a disc down a column, and make four in a row.

use core::{convert::Infallible, fmt, str::FromStr};
use grid_games::grid_core::{self, CellSet, Direction, OpenView, Sample, TurnError, text};
use grid_games::{Cell, Ending, Game, Generator, Outcome, Player, Size, Status, Viewer};
use serde::{Deserialize, Serialize};

/// What can be chosen before a game. It is also all of its setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The columns and the rows.
    pub size: Size,
}

impl Default for Rules {
    fn default() -> Self {
        Self { size: Size::of::<7, 6>() }
    }
}

/// A column, counted from 0 and written from `a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column(pub u8);

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", char::from(b'a'.saturating_add(self.0)))
    }
}

impl FromStr for Column {
    type Err = text::ParseError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match text::normalize(name).as_bytes() {
            &[letter @ b'a'..=b'z'] => Ok(Self(letter - b'a')),
            _ => Err(text::ParseError::new(name, "a column")),
        }
    }
}

grid_core::serde_as_text!(Column);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dropped {
    pub player: Player,
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Four,
    FullBoard,
    Early(Ending),
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum DropError {
    #[error(transparent)]
    Turn(#[from] TurnError),
    #[error("column {0} has no room")]
    NoRoom(Column),
}

/// A game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ConnectFour {
    pub(crate) size: Size,
    /// By seat.
    pub(crate) discs: [CellSet; 2],
    pub(crate) last: Option<Cell>,
    status: Status<Reason>,
}

impl ConnectFour {
    fn landing(&self, column: Column) -> Result<Cell, DropError> {
        self.status.require_turn()?;
        let cells = (0..self.size.height()).rev().filter_map(|row| Cell::new(row, column.0));
        let mut free = cells.filter(|&cell| self.discs.iter().all(|own| !own.contains(cell)));
        free.find(|&cell| self.size.contains(cell)).ok_or(DropError::NoRoom(column))
    }

    /// The runs of four or more through the last disc.
    pub(crate) fn fours(&self) -> impl Iterator<Item = Vec<Cell>> {
        let runs = Direction::AXES.into_iter().filter_map(|axis| {
            let last = self.last?;
            let own = self.discs.iter().find(|own| own.contains(last))?;
            let run = |from, way| self.size.ray(from, way).take_while(|&cell| own.contains(cell));
            let end = run(last, axis.opposite()).last().unwrap_or(last);
            Some([end].into_iter().chain(run(end, axis)).collect())
        });
        runs.filter(|run: &Vec<Cell>| run.len() >= 4)
    }
}

impl Game for ConnectFour {
    const NAME: &'static str = "connect-four";
    type Setup = Rules;
    type Action = Column;
    type Event = Dropped;
    type Reason = Reason;
    type View = OpenView<Self>;
    type SetupError = Infallible;
    type Error = DropError;

    fn start(&Rules { size }: &Rules) -> Result<Self, Infallible> {
        Ok(Self {
            size,
            discs: Default::default(),
            last: None,
            status: Status::Turn(Player::First),
        })
    }

    fn status(&self) -> Status<Reason> {
        self.status
    }

    fn legal_actions(&self) -> impl ExactSizeIterator<Item = Column> + use<> {
        let columns = (0..self.size.width()).map(Column);
        columns.filter(|&column| self.check(column).is_ok()).collect::<Vec<_>>().into_iter()
    }

    fn check(&self, column: Column) -> Result<(), DropError> {
        self.landing(column).map(drop)
    }

    fn play(&mut self, column: Column) -> Result<Dropped, DropError> {
        let (player, cell) = (self.status.require_turn()?, self.landing(column)?);
        self.discs[player.index()].insert(cell);
        self.last = Some(cell);
        self.status = if self.fours().next().is_some() {
            Status::Over { outcome: Outcome::Win(player), reason: Reason::Four }
        } else if self.discs[0] | self.discs[1] == CellSet::full(self.size) {
            Status::Over { outcome: Outcome::Draw, reason: Reason::FullBoard }
        } else {
            Status::Turn(player.other())
        };
        Ok(Dropped { player, cell })
    }

    fn end(&mut self, ending: Ending) -> Result<(), DropError> {
        self.status.require_turn()?;
        self.status = Status::Over { outcome: ending.outcome(), reason: Reason::Early(ending) };
        Ok(())
    }

    fn view(&self, _: impl Into<Viewer>) -> Self::View {
        OpenView::new(self)
    }
}

impl Sample for ConnectFour {
    type SampleError = Infallible;

    fn samples(
        view: &Self::View,
        _: &mut Generator,
    ) -> Result<impl Iterator<Item = Self> + use<>, Infallible> {
        Ok(view.samples())
    }
}
