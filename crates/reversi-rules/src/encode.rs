//! Reversi as arrays.

use crate::{Action, Position, Reversi, SquareSet, View};
use grid_core::batch::{Mask, Observe};
use grid_core::{Encode, Encoding, Game, Planes, Player, Size};

/// The actions are the squares row by row and then the pass: 65 on 8×8. The three planes are the
/// discs of the side to move, the other side's discs and the empty squares.
///
/// ```
/// use reversi_rules::{Action, Encode, Game, Reversi, Viewer};
///
/// let view = Reversi::default().view(Viewer::Spectator);
/// let (mut planes, mut mask) = ([0.0; 3 * 64], [false; 65]);
/// Reversi::observe(&view, &mut planes)?;
/// Reversi::legal_mask(&view, &mut mask)?;
/// assert!(mask[19] && planes[28] == 1.0); // d3 is legal, and e4 is the mover's.
/// assert_eq!(Reversi::action_at(&view, 64), Some(Action::Pass));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Encode for Reversi {
    fn encoding(view: &View) -> Encoding {
        Encoding::new(view.position().size(), 3, 1)
    }

    fn action_index(view: &View, action: Action) -> Option<usize> {
        let size = view.position().size();
        action.square().map_or(Some(size.area()), |square| size.index(square.into()))
    }

    fn action_at(view: &View, index: usize) -> Option<Action> {
        let size = view.position().size();
        size.cell(index)
            .map(|cell| Action::Place(cell.into()))
            .or((index == size.area()).then_some(Action::Pass))
    }

    fn mark(view: &View, planes: &mut Planes<'_>) {
        mark_position(view.position(), planes);
    }

    fn mark_for(view: &View, seat: Player, planes: &mut Planes<'_>) {
        Self::mark(view, planes);
        for (plane, seat) in [seat, seat.other()].into_iter().enumerate() {
            planes.set_rows(plane, &rows(view.position().discs(view.color_of(seat))));
        }
    }
}

impl Observe for Reversi {
    #[inline(always)]
    fn write(&self, planes: &mut Planes<'_>, mask: &mut Mask<'_>) {
        let position = self.position();
        if position.size() == Size::of::<8, 8>() {
            let [own, opp] = position.bitboards();
            planes.set_bitboards([own, opp, !(own | opp)]);
            mask.set_bitboard(self.placements().bits());
        } else {
            write_any_size(self, planes, mask);
        }
        mask.set_others(self.forced_pass().is_some().into());
    }
}

#[inline(never)]
fn write_any_size(game: &Reversi, planes: &mut Planes<'_>, mask: &mut Mask<'_>) {
    mark_position(game.position(), planes);
    mask.set_rows(&rows(game.placements()));
}

fn mark_position(position: &Position, planes: &mut Planes<'_>) {
    planes.set_rows(0, &rows(position.own()));
    planes.set_rows(1, &rows(position.opp()));
    planes.set_rows(2, &rows(position.empty()));
}

fn rows(squares: SquareSet) -> [u32; 10] {
    core::array::from_fn(|row| squares.row(row as u32) as u32)
}
