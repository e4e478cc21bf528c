//! Gomoku as arrays.

use crate::opening::Stage;
use crate::{Action, Decision, Gomoku, Opening, Penalty, Point, PointSet, View};
use grid_core::batch::{Mask, Observe};
use grid_core::{Color, Encode, Encoding, Game, Planes, Size};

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
            _ => Some(size.area() + other_index(other_actions(view), action)?),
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
        mark_game(view, &view.forbidden(), planes);
    }
}

impl Observe for Gomoku {
    const SHARES: &[usize] = &[6, 9, 10];

    fn write(&self, planes: &mut Planes<'_>, mask: &mut Mask<'_>) {
        let (size, forbidden) = (self.rules().size(), self.forbidden());
        mark_game(self, &forbidden, planes);
        let (points, others) = legal(self, forbidden);
        mask.set_rows(&from_the_top(size, |row| points.words()[row]));
        mask.set_others(others);
    }
}

/// The legal points, and a bit for each other action that is legal. It takes the forbidden points
/// as found for the planes, since finding them is most of a step in Renju.
fn legal(game: &Gomoku, forbidden: PointSet) -> (PointSet, u32) {
    if game.stage.is_some() || game.status().is_over() {
        let (mut points, mut others) = (PointSet::new(), 0);
        for action in game.legal_actions() {
            match action {
                Action::Place(point) => points.insert(point),
                _ => others |= other_index(&Action::OTHERS, action).map_or(0, |index| 1 << index),
            }
        }
        return (points, others);
    }
    let empty = game.position().empty();
    let may_pass = game.may_pass_freely() || empty == forbidden;
    let loses = game.rules().penalty() == Penalty::Loses;
    (if loses { empty } else { empty - forbidden }, may_pass.into())
}

fn other_index(others: &[Action], action: Action) -> Option<usize> {
    others.iter().position(|&other| other == action)
}

/// The rows of a board as they are drawn, given those that count from the bottom.
#[inline(always)]
fn from_the_top(size: Size, row: impl Fn(usize) -> u32) -> [u32; Size::MAX_SIDE as usize] {
    let mut rows = [0; Size::MAX_SIDE as usize];
    for (index, word) in rows[..size.height().into()].iter_mut().rev().enumerate() {
        *word = row(index);
    }
    rows
}

fn mark_game(game: &Gomoku, forbidden: &PointSet, planes: &mut Planes<'_>) {
    let position = game.position();
    let (board, size, mover) = (&position.board, position.size(), position.to_move());
    planes.set_rows(0, &from_the_top(size, |row| board.stones(mover, row)));
    planes.set_rows(1, &from_the_top(size, |row| board.stones(mover.other(), row)));
    planes.set_rows(2, &from_the_top(size, |row| board.empty(row)));
    if forbidden.is_empty() {
        planes.fill_flag(3, false);
    } else {
        planes.set_rows(3, &from_the_top(size, |row| forbidden.words()[row]));
    }
    planes.fill_flag(4, mover == Color::Black);
    planes.fill_flag(5, game.passes_in_a_row > 0);
    let used = |limit: u16| (game.move_count() as f32 / f32::from(limit.max(1))).min(1.0);
    planes.fill(6, game.rules().move_limit().map_or(0.0, used));
    if game.rules().opening() != Opening::Free {
        mark_opening(game, planes);
    }
}

fn mark_opening(game: &Gomoku, planes: &mut Planes<'_>) {
    let offered = game.offered();
    planes.set_rows(7, &from_the_top(game.rules().size(), |row| offered.words()[row]));
    planes.fill_flag(8, game.status().turn() == Some(game.player_of(Color::Black)));
    let fifth_moves = match game.decision() {
        Some(Decision::Offer { left }) => left,
        _ => game.declared().unwrap_or(0),
    };
    planes.fill(9, f32::from(fifth_moves) / 12.0);
    planes.fill(10, game.stage.as_ref().map_or(0, Stage::steps_left) as f32 / 11.0);
}
