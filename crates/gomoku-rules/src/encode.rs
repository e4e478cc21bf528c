//! Gomoku as arrays.

use crate::opening::Stage;
use crate::{Action, Decision, Gomoku, Opening, Point, PointSet, View};
use grid_core::{Color, Encode, Encoding, Game, Planes};

/// The actions that follow the points.
fn other_actions(view: &View) -> &'static [Action] {
    if view.rules().opening() == Opening::Free { &[Action::Pass] } else { &Action::OTHERS }
}

/// The actions are the points as they are drawn, from the top left, and then the pass: 226 on
/// 15×15. Under an opening rule `take-black`, `take-white`, `add-two`, `offer-ten` and `declare-1`
/// to `declare-12` follow.
///
/// | Plane | Holds |
/// |---|---|
/// | 0, 1, 2 | the stones of the side to move, the other side's, and the empty points |
/// | 3 | the forbidden points |
/// | 4 | ones if the next stone is black |
/// | 5 | ones if the last move was a pass |
/// | 6 | the share of the move limit that is used, if there is one |
/// | 7 | under an opening rule, as are the rest: the offered points |
/// | 8 | ones if the player who decides holds black |
/// | 9 | the fifth moves still to offer, or else the declared number, over 12 |
/// | 10 | the steps of the opening that are left, over 11 |
///
/// ```
/// use gomoku_rules::{Action, Encode, Game, Gomoku, Viewer};
///
/// let mut game = Gomoku::default();
/// game.play("a15".parse()?)?;
/// let view = game.view(Viewer::Spectator);
/// let (mut planes, mut mask) = ([0.0; 7 * 225], [false; 226]);
/// Gomoku::observe(&view, &mut planes)?;
/// Gomoku::legal_mask(&view, &mut mask)?;
/// assert!(!mask[0] && planes[225] == 1.0);
/// assert_eq!(Gomoku::action_at(&view, 225), Some(Action::Pass));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Encode for Gomoku {
    fn encoding(view: &View) -> Encoding {
        let planes = if view.rules().opening() == Opening::Free { 7 } else { 11 };
        Encoding::new(view.rules().size(), planes, other_actions(view).len() as u8)
    }

    fn action_index(view: &View, action: Action) -> Option<usize> {
        let size = view.rules().size();
        match action {
            Action::Place(point) => size.index(point.to_cell(size)?),
            _ => Some(size.area() + other_actions(view).iter().position(|&other| other == action)?),
        }
    }

    fn action_at(view: &View, index: usize) -> Option<Action> {
        let size = view.rules().size();
        match size.cell(index) {
            Some(cell) => Point::from_cell(cell, size).map(Action::Place),
            None => other_actions(view).get(index - size.area()).copied(),
        }
    }

    fn mark(view: &View, planes: &mut Planes<'_>) {
        let (position, mover) = (view.position(), view.position().to_move());
        let mut mark = |plane, points: PointSet| {
            let cells = points.into_iter().filter_map(|point| point.to_cell(position.size()));
            cells.for_each(|cell| planes.set(plane, cell, 1.0));
        };
        mark(0, position.stones(mover));
        mark(1, position.stones(mover.other()));
        mark(2, position.empty());
        mark(3, view.forbidden());
        mark(7, view.offered());

        planes.fill(4, (mover == Color::Black).into());
        planes.fill(5, (view.passes_in_a_row > 0).into());
        if let Some(limit) = view.rules().move_limit() {
            planes.fill(6, (view.move_count() as f32 / f32::from(limit.max(1))).min(1.0));
        }
        planes.fill(8, (view.status().turn() == Some(view.player_of(Color::Black))).into());
        let fifth_moves = match view.decision() {
            Some(Decision::Offer { left }) => left,
            _ => view.declared().unwrap_or(0),
        };
        planes.fill(9, f32::from(fifth_moves) / 12.0);
        planes.fill(10, view.stage.as_ref().map_or(0, Stage::steps_left) as f32 / 11.0);
    }
}
