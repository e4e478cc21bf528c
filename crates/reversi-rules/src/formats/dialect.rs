//! What reversi tells the shared readers.

use super::{Cause, ggf, sgf, wthor};
use crate::{Action, Goal, Position, Reversi, Rules, Setup, SetupError, Square};
use alloc::{boxed::Box, string::String};
use core::{convert::Infallible, iter};
use grid_core::{Cell, Color, Diagram, Player, Size, text};
use grid_formats::{Found, Header, Items, Kind, Notation, Source, TextError};

impl Notation for Reversi {
    type Options = Rules;
    type Position = Position;
    type Cause = Cause;

    const PASS: Action = Action::Pass;
    const WORDS: &[&str] = &Action::PASS_WORDS;
    const ROW_ONE_ON_TOP: bool = true;
    const SCORED: bool = true;

    fn find<'a>(source: Source<'a>, rules: &Rules) -> Items<'a, Self> {
        match Kind::of(&source) {
            Kind::Text => grid_formats::scan(source, rules),
            Kind::Sgf => sgf::games(source, *rules),
            Kind::Ggf => ggf::games(source),
            Kind::Wthor => {
                Box::new(wthor::games(source).map(|game| game.map(|game| Found::from(game.sheet))))
            }
            other => other.refuse(),
        }
    }

    fn setup(rules: &Rules, stated: &Header) -> Result<Setup, Cause> {
        let rules = stated.size.map_or(Ok(*rules), |size| rules.with_size(size))?;
        let goal = stated.rules.as_deref().map_or(Ok(rules.goal()), goal)?;
        let start = rules.start();
        let to_move = stated.to_move.unwrap_or(start.to_move());
        let start = match &stated.board {
            Some(board) => Position::from_diagram(board, to_move)?,
            None if to_move == start.to_move() => start,
            None => Position::from_diagram(&start.diagram(), to_move)?,
        };
        Ok(Setup::new(goal, start))
    }

    fn refused_setup(error: Infallible) -> Cause {
        match error {}
    }

    fn written_position<'a>(line: &'a str, _: &Rules) -> Option<(Result<Header, Cause>, &'a str)> {
        let rows = line.split(' ').next()?;
        let is_fen = rows.contains(['p', 'P'])
            && rows.matches('/').count() >= 3
            && rows.bytes().all(|byte| byte.is_ascii_digit() || b"pP/".contains(&byte));
        let stated = |position: Position| {
            let mut stated = Header::default();
            (stated.board, stated.to_move) = (Some(position.diagram()), Some(position.to_move()));
            stated
        };
        is_fen.then(|| (fen(line).map(stated).map_err(Cause::from), ""))
    }

    fn side_by_count(rules: &Rules, black: usize, white: usize) -> Color {
        let first = rules.start().to_move();
        if (black + white).is_multiple_of(2) { first } else { first.other() }
    }

    fn named(label: Cell) -> Action {
        Square::from(label).into()
    }

    fn label(action: Action) -> Option<Cell> {
        action.square().map(Cell::from)
    }

    /// A small board may be named as the middle of an 8×8 one. From the usual start, no first move
    /// is legal under both namings.
    fn label_offset(&self, first: Cell) -> i8 {
        let start = self.position();
        let border = (8 - start.size().width() as i8).max(0) / 2;
        let is_legal = |border: i8| {
            first.offset(-border, -border).is_some_and(|cell| start.moves().contains(cell.into()))
        };
        let is_usual = (start.own | start.opp).len() == 4;
        if is_usual && !is_legal(0) && is_legal(border) { border } else { 0 }
    }

    fn first_position(setup: &Setup) -> Position {
        setup.start
    }

    fn current_position(&self) -> Position {
        *self.position()
    }

    fn diagram(&self) -> Diagram {
        self.position().diagram()
    }

    fn size(&self) -> Size {
        self.position().size()
    }

    fn to_move(&self) -> Color {
        self.position().to_move()
    }

    fn seat(&self, color: Color) -> Player {
        self.player_of(color)
    }

    /// The discs on the board, or those with the empty squares given to the winner.
    fn margins(&self) -> Option<[u32; 2]> {
        let scores = [self.position().disc_count(), self.position().tournament_score()];
        Some(scores.map(|score| score.black.abs_diff(score.white).into()))
    }
}

fn goal(rules: &str) -> Result<Goal, Cause> {
    let name: String = text::normalize(rules).chars().filter(char::is_ascii_alphabetic).collect();
    match name.trim_end_matches("rules").trim_end_matches("othello").trim_end_matches("reversi") {
        "" if !name.is_empty() => Ok(Goal::Most),
        "whitefirst" | "standard" | "normal" | "japanese" | "wof" | "xot" => Ok(Goal::Most),
        "anti" | "reverse" | "reversed" | "misere" => Ok(Goal::Fewest),
        _ => Err(TextError::UnknownRules("name othello or anti in the file").into()),
    }
}

/// Edax's FEN: the last row comes first, `p` is black, `P` white and a digit a run of empty squares.
fn fen(value: &str) -> Result<Position, SetupError> {
    let mut fields = value.split_whitespace();
    let rows = fields.next().unwrap_or_default().rsplit('/');
    let marks = rows.flat_map(str::chars).flat_map(|mark| match mark {
        'p' => iter::repeat_n('X', 1),
        'P' => iter::repeat_n('O', 1),
        _ => iter::repeat_n('-', mark.to_digit(10).unwrap_or(0) as usize),
    });
    marks.chain(fields.next().unwrap_or_default().chars()).collect::<String>().parse()
}
