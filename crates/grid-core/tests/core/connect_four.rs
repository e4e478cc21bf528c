//! A fifth game, with faults that can be switched on to show that the laws catch them.

use grid_core::*;
use serde::{Deserialize, Serialize};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

pub const SIZE: Size = Size::of::<7, 6>();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Fault {
    RefusalChangesTheTurn,
    ListsFullColumns,
    EndsTwice,
    ViewIsStale,
    HidesAColumn,
    StartsByAClock,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ConnectFour {
    discs: [CellSet; 2],
    status: Status<Option<Ending>>,
    fault: Option<Fault>,
    begun: u32,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum DropError {
    #[error(transparent)]
    Turn(#[from] TurnError),
    #[error("column {0} has no room")]
    NoRoom(u8),
}

impl ConnectFour {
    fn landing(&self, column: u8) -> Result<Cell, DropError> {
        self.status.require_turn()?;
        let free = CellSet::full(SIZE) - self.discs[0] - self.discs[1];
        free.iter().filter(|cell| cell.column() == column).last().ok_or(DropError::NoRoom(column))
    }
}

impl Game for ConnectFour {
    const NAME: &'static str = "connect-four";
    type Setup = Option<Fault>;
    type Action = u8;
    type Event = u8;
    type Reason = Option<Ending>;
    type View = OpenView<Self>;
    type SetupError = std::convert::Infallible;
    type Error = DropError;

    fn start(&fault: &Option<Fault>) -> Result<Self, Self::SetupError> {
        static CLOCK: AtomicU32 = AtomicU32::new(0);
        let begun =
            if fault == Some(Fault::StartsByAClock) { CLOCK.fetch_add(1, Relaxed) } else { 0 };
        Ok(Self { discs: Default::default(), status: Status::Turn(Player::First), fault, begun })
    }

    fn status(&self) -> Status<Self::Reason> {
        self.status
    }

    fn legal_actions(&self) -> impl ExactSizeIterator<Item = u8> + use<> {
        let careless = self.fault == Some(Fault::ListsFullColumns) && !self.status.is_over();
        (0..7)
            .filter(|&column| careless || self.check(column).is_ok())
            .collect::<Vec<_>>()
            .into_iter()
    }

    fn check(&self, column: u8) -> Result<(), DropError> {
        self.landing(column).map(drop)
    }

    fn play(&mut self, column: u8) -> Result<u8, DropError> {
        let player = self.status.require_turn()?;
        if self.fault == Some(Fault::RefusalChangesTheTurn) {
            self.status = Status::Turn(player.other());
        }
        let cell = self.landing(column)?;
        let own = &mut self.discs[player.index()];
        own.insert(cell);
        let run = |way| SIZE.ray(cell, way).take_while(|&next| own.contains(next)).count();
        self.status =
            if Direction::AXES.into_iter().any(|axis| run(axis) + run(axis.opposite()) >= 3) {
                Status::Over { outcome: Outcome::Win(player), reason: None }
            } else if self.discs[0] | self.discs[1] == CellSet::full(SIZE) {
                Status::Over { outcome: Outcome::Draw, reason: None }
            } else {
                Status::Turn(player.other())
            };
        Ok(cell.row())
    }

    fn end(&mut self, ending: Ending) -> Result<(), DropError> {
        if self.fault != Some(Fault::EndsTwice) {
            self.status.require_turn()?;
        }
        self.status = Status::Over { outcome: ending.outcome(), reason: Some(ending) };
        Ok(())
    }

    fn view(&self, _: impl Into<Viewer>) -> Self::View {
        let Ok(start) = Self::start(&self.fault);
        OpenView::new(if self.fault == Some(Fault::ViewIsStale) { &start } else { self })
    }
}

impl Encode for ConnectFour {
    fn encoding(_: &Self::View) -> Encoding {
        Encoding::new(SIZE, 2, 0).with_column_actions()
    }

    fn action_index(_: &Self::View, column: u8) -> Option<usize> {
        (column < 7).then_some(column.into())
    }

    fn action_at(_: &Self::View, index: usize) -> Option<u8> {
        (index < 7).then_some(index as u8)
    }

    fn mark(view: &Self::View, planes: &mut Planes<'_>) {
        for (plane, discs) in view.discs.iter().enumerate() {
            let seen = |cell: &Cell| view.fault != Some(Fault::HidesAColumn) || cell.column() > 0;
            discs.iter().filter(seen).for_each(|cell| planes.set(plane, cell, 1.0));
        }
    }
}

impl batch::Observe for ConnectFour {}

impl Sample for ConnectFour {
    type SampleError = std::convert::Infallible;

    fn samples(
        view: &Self::View,
        _: &mut Generator,
    ) -> Result<impl Iterator<Item = Self> + use<>, Self::SampleError> {
        Ok(view.samples())
    }
}

/// The game after discs are dropped in these columns.
pub fn after(columns: &[u8]) -> ConnectFour {
    let Ok(mut game) = ConnectFour::start(&None);
    columns.iter().for_each(|&column| _ = game.play(column).unwrap());
    game
}

#[test]
fn a_mask_of_columns_is_written_with_the_planes() {
    use batch::{Mask, Observe};
    let game = after(&[1; 6]);
    let encoding = ConnectFour::encoding(&game.view(Player::First));
    let (mut planes, mut legal) = ([9; 2 * 42], [false; 7]);
    game.write(&mut Planes::of_bytes(SIZE, &mut planes), &mut Mask::new(&encoding, &mut legal));
    assert_eq!(legal, [true, false, true, true, true, true, true]);
    let set: Vec<_> = (0..planes.len()).filter(|&index| planes[index] > 0).collect();
    assert_eq!(set, [8, 22, 36, 42 + 1, 42 + 15, 42 + 29]);
    assert_eq!(planes.iter().max(), Some(&1));

    Mask::new(&encoding, &mut legal).set_rows(&[0b0100110]);
    assert_eq!(legal, [false, true, true, false, false, true, false]);
}
