//! What reversi tells the shared readers and writers.

use super::{
    Cause, Format, Scoresheet, Tree, WriteError, WriteOptions, egaroucid, ggf, move_list, wthor,
};
use crate::{Action, Goal, Position, Reversi, Rules, Setup, SetupError, Square};
use alloc::{string::String, vec::Vec};
use core::iter;
use grid_core::{Cell, Color, Diagram, Game, History, Player, Size, text};
use grid_formats::{File, Header, Items, Kind, Notation, ReadError, TextError, pgn};

impl Notation for Reversi {
    type Options = Rules;
    type Position = Position;

    const SGF_GAMES: &[&str] = &["2"];
    const ROW_ONE_ON_TOP: bool = true;
    const PASS: Option<Action> = Some(Action::Pass);
    const WORDS: &[&str] = &Action::PASS_WORDS;
    const SCORED: bool = true;
    const FORMATS: &[Format] = &[Format::Sgf, Format::Moves, Format::Position, Format::Ggf];

    fn read<'a>(file: File<'a>, rules: &Rules) -> Items<'a, Self> {
        match file.kind() {
            Kind::Ggf => ggf::games(file),
            Kind::Wthor => wthor::games(file.source()),
            Kind::Json if egaroucid::recognize(&file) => egaroucid::games(&file, rules),
            Kind::Pgn => pgn::games(file, rules, |record| match record.get("GameType") {
                // That is PlayOK's number for gomoku.
                Some(game) if game.starts_with("61,") => {
                    Err(ReadError::new(Cause::OtherGame(Self::NAME)))
                }
                _ => Ok(()),
            }),
            _ => file.read(rules),
        }
    }

    fn write(tree: &Tree, format: Format, _: &WriteOptions) -> Result<Vec<u8>, WriteError> {
        match format {
            Format::Ggf => Ok(ggf::write(&Scoresheet::from(tree)).into()),
            _ => Err(WriteError::NoSuchFormat(format)),
        }
    }

    fn move_list(history: &History<Self>) -> String {
        move_list::write(history)
    }

    fn setup(rules: &Rules, header: &Header) -> Result<Setup, Cause> {
        let rules = header.size.map_or(Ok(*rules), |size| rules.with_size(size))?;
        let goal = header.rules.as_deref().map_or(Ok(rules.goal()), goal)?;
        let start = rules.start();
        let to_move = header.to_move.unwrap_or(start.to_move());
        let start = match &header.board {
            Some(board) => Position::from_diagram(board, to_move)?,
            None if to_move == start.to_move() => start,
            None => Position::from_diagram(&start.diagram(), to_move)?,
        };
        Ok(Setup::new(goal, start))
    }

    fn header(Setup { goal, start }: &Setup) -> Header {
        let mut header = board(start);
        header.size = Some(start.size());
        header.rules = Some(if *goal == Goal::Fewest { "anti" } else { "othello" }.into());
        header
    }

    fn written_position<'a>(line: &'a str, _: &Rules) -> Option<(Result<Header, Cause>, &'a str)> {
        let rows = line.split(' ').next()?;
        let is_fen = rows.contains(['p', 'P'])
            && rows.matches('/').count() >= 3
            && rows.bytes().all(|byte| byte.is_ascii_digit() || b"pP/".contains(&byte));
        is_fen.then(|| (fen(line).map(|position| board(&position)).map_err(Cause::from), ""))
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
        let is_usual = (start.own() | start.opp()).len() == 4;
        if is_usual && !is_legal(0) && is_legal(border) { border } else { 0 }
    }

    fn first_position(setup: &Setup) -> Position {
        setup.start
    }

    fn resumed(&self) -> Setup {
        Setup::new(self.goal(), *self.position())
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

    /// With the empty squares given to the winner, or without them.
    fn margins(&self) -> Option<[u32; 2]> {
        let scores = [self.position().tournament_score(), self.position().disc_count()];
        Some(scores.map(|score| score.black.abs_diff(score.white).into()))
    }
}

fn board(position: &Position) -> Header {
    let mut header = Header::default();
    (header.board, header.to_move) = (Some(position.diagram()), Some(position.to_move()));
    header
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
