//! Gomoku as arrays.

use crate::opening::Stage;
use crate::{Action, Decision, Gomoku, Opening, Penalty, Point, PointSet, View};
use grid_core::batch::{Mask, Observe};
use grid_core::{Color, Encode, Encoding, Game, Planes, Player, Size};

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
        mark_game(view, forbidden(view).as_ref(), planes);
    }

    fn mark_for(view: &View, seat: Player, planes: &mut Planes<'_>) {
        Self::mark(view, planes);
        mark_stones(view, view.color_of(seat), planes);
    }
}

impl Observe for Gomoku {
    const SHARES: &[usize] = &[6, 9, 10];

    fn write(&self, planes: &mut Planes<'_>, mask: &mut Mask<'_>) {
        let (rules, board, forbidden) = (self.rules(), &self.position().board, forbidden(self));
        mark_game(self, forbidden.as_ref(), planes);
        if self.stage.is_some() || self.status().is_over() {
            return mask_one_by_one(self, mask);
        }
        // As `legal_actions` does, but without finding the forbidden points a second time.
        let is_stuck = forbidden.is_some_and(|points| points == self.position().empty());
        let refused = forbidden.as_ref().filter(|_| rules.penalty() == Penalty::Refused);
        let rows = match refused {
            Some(points) => Drawn::new(|row| board.empty(row) & !points.words()[row]),
            None => Drawn::new(|row| board.empty(row)),
        };
        mask.set_rows(rows.of(rules.size()));
        mask.set_others((is_stuck || self.may_pass_freely()).into());
    }
}

#[inline]
fn forbidden(game: &Gomoku) -> Option<PointSet> {
    let may_have_any = game.rules().variant().restricts(game.position().to_move());
    may_have_any.then(|| game.forbidden()).filter(|points| !points.is_empty())
}

#[cold]
fn mask_one_by_one(game: &Gomoku, mask: &mut Mask<'_>) {
    let (mut points, mut others) = (PointSet::new(), 0);
    for action in game.legal_actions() {
        match action {
            Action::Place(point) => points.insert(point),
            _ => others |= other_index(&Action::OTHERS, action).map_or(0, |index| 1 << index),
        }
    }
    mask.set_rows(Drawn::new(|row| points.words()[row]).of(game.rules().size()));
    mask.set_others(others);
}

fn other_index(others: &[Action], action: Action) -> Option<usize> {
    others.iter().position(|&other| other == action)
}

/// The rows of the largest board from the top. Turning them all over takes a few vector
/// instructions, and less time than a loop over a board's own.
struct Drawn([u32; Self::ROWS]);

impl Drawn {
    const ROWS: usize = Size::MAX_SIDE as usize;

    /// From rows that count from the bottom.
    #[inline(always)]
    fn new(row: impl Fn(usize) -> u32) -> Self {
        let mut rows = [0; Self::ROWS];
        for index in 0..Self::ROWS {
            rows[Self::ROWS - 1 - index] = row(index);
        }
        Self(rows)
    }

    #[inline(always)]
    fn of(&self, size: Size) -> &[u32] {
        &self.0[Self::ROWS - usize::from(size.height())..]
    }
}

#[inline(always)]
fn mark_stones(game: &Gomoku, own: Color, planes: &mut Planes<'_>) {
    let (board, size) = (&game.position().board, game.position().size());
    planes.set_rows(0, Drawn::new(|row| board.stones(own, row)).of(size));
    planes.set_rows(1, Drawn::new(|row| board.stones(own.other(), row)).of(size));
}

fn mark_game(game: &Gomoku, forbidden: Option<&PointSet>, planes: &mut Planes<'_>) {
    let position = game.position();
    let (board, size, mover) = (&position.board, position.size(), position.to_move());
    mark_stones(game, mover, planes);
    planes.set_rows(2, Drawn::new(|row| board.empty(row)).of(size));
    match forbidden {
        Some(points) => planes.set_rows(3, Drawn::new(|row| points.words()[row]).of(size)),
        None => planes.fill_flag(3, false),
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
    planes.set_rows(7, Drawn::new(|row| offered.words()[row]).of(game.rules().size()));
    planes.fill_flag(8, game.status().turn() == Some(game.player_of(Color::Black)));
    let fifth_moves = match game.decision() {
        Some(Decision::Offer { left }) => left,
        _ => game.declared().unwrap_or(0),
    };
    planes.fill(9, f32::from(fifth_moves) / 12.0);
    planes.fill(10, game.stage.as_ref().map_or(0, Stage::steps_left) as f32 / 11.0);
}
