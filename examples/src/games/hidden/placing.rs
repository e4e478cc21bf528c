//! The screen on which pieces are placed by hand.

use super::{Hidden, sheet};
use crate::screen::{Button, Cursor, Device, Frame, Glyph, Input, Page};
use anyhow::{Context, Result, anyhow};
use grid_core::Generator;
use grid_core::hidden::{Builder, Coord, Layout, PlaceError};
use ratatui::crossterm::event::KeyCode;
use sea_battle_rules::Labels;

struct Placing<R: Hidden> {
    builder: Builder<R>,
    labels: Labels,
    cursor: Cursor,
    rotation: usize,
    news: Vec<String>,
}

/// Returns `None` if the player leaves.
pub(super) fn place<R: Hidden>(
    device: &mut dyn Device,
    rules: &R,
    labels: Labels,
    generator: &mut Generator,
) -> Result<Option<Layout<R>>> {
    let mut screen = Placing {
        builder: Builder::new(rules),
        labels,
        cursor: Cursor::new(rules.size()),
        rotation: 0,
        news: Vec::new(),
    };
    loop {
        let input = device.exchange(&screen.page())?;
        if let (Input::Key(KeyCode::Enter), Ok(layout)) = (&input, screen.builder.finish()) {
            return Ok(Some(layout));
        }
        let done = match screen.cursor.filter(input) {
            Input::Key(KeyCode::Esc) | Input::Quit => return Ok(None),
            Input::Click(_) => screen.place_or_lift(),
            Input::Text(text) => {
                labels.parse(&text).map_err(Into::into).and_then(|at| screen.aim(at))
            }
            Input::Key(KeyCode::Char('*')) => screen.complete(generator),
            Input::Key(KeyCode::Backspace | KeyCode::Delete) => screen.lift(),
            Input::Key(KeyCode::Tab) | Input::Turn => {
                screen.rotation += 1;
                Ok(())
            }
            _ => continue,
        };
        screen.news = done.err().map(|error| format!("Refused: {error}.")).into_iter().collect();
    }
}

impl<R: Hidden> Placing<R> {
    fn at(&self) -> Coord {
        self.cursor.cell.into()
    }

    /// The next piece, held at the cursor.
    fn held(&self) -> Option<R::Piece> {
        let turns: Vec<_> =
            self.builder.rules().pieces_at(self.builder.remaining().next()?, self.at()).collect();
        turns.get(self.rotation.checked_rem(turns.len())?).copied()
    }

    fn aim(&mut self, at: Coord) -> Result<()> {
        anyhow::ensure!(self.builder.rules().size().contains(at.into()), PlaceError::OffBoard);
        self.cursor.cell = at.into();
        self.place_or_lift()
    }

    fn place_or_lift(&mut self) -> Result<()> {
        if self.builder.remove(self.at()).is_some() {
            return Ok(());
        }
        let piece = self.held().context("there is nothing to place there")?;
        self.builder.place(piece).map_err(|error| match error {
            PlaceError::Overlaps(at) | PlaceError::Touches(at) => {
                anyhow!(error.to_string().replace(&at.to_string(), &self.labels.show(at)))
            }
            _ => error.into(),
        })
    }

    /// Lifts the piece under the cursor, or else any.
    fn lift(&mut self) -> Result<()> {
        let any = self
            .builder
            .pieces()
            .last()
            .and_then(|&piece| self.builder.rules().cells(piece).next());
        self.builder
            .remove(self.at())
            .or_else(|| self.builder.remove(any?))
            .map(drop)
            .context("nothing is placed yet")
    }

    /// Fills in the rest, or deals afresh if all are placed.
    fn complete(&mut self, generator: &mut Generator) -> Result<()> {
        let start = if self.builder.finish().is_ok() {
            Builder::new(self.builder.rules())
        } else {
            self.builder.clone()
        };
        self.builder = Builder::from(&start.complete(generator)?);
        Ok(())
    }

    fn page(&self) -> Page {
        let rules = self.builder.rules();
        let held = self.held().filter(|_| self.builder.get(self.at()).is_none());
        let preview = held.map(|piece| match self.builder.check(piece) {
            Ok(()) => (piece, Glyph::new('□', 22).on(157)),
            Err(_) => (piece, Glyph::new('!', 124).on(217)),
        });
        let glyph = |at| {
            let preview =
                preview.filter(|(piece, _)| rules.covers(*piece, at)).map(|(_, glyph)| glyph);
            preview
                .or_else(|| sheet::piece(rules, self.builder.pieces(), at))
                .unwrap_or(Glyph::EMPTY)
        };
        let mut board = sheet::board("", rules.size(), self.labels, glyph);
        board.frames.push((Frame::Cursor, self.cursor.cell));

        let left = self.builder.remaining().count();
        let notes = [
            "Point with the arrows or the mouse. Enter or a click puts a piece down, or lifts it again.",
            "",
            "□ fits, and ! does not.",
        ];
        let buttons = [
            if left == 0 { ("Enter start", KeyCode::Enter) } else { ("Tab rotate", KeyCode::Tab) },
            ("Backspace lift", KeyCode::Backspace),
            (if left == 0 { "* deal again" } else { "* the rest at random" }, KeyCode::Char('*')),
            ("Esc leave", KeyCode::Esc),
        ];
        Page {
            title: format!("{}: place your {}", R::TITLE, R::PIECES),
            boards: vec![board],
            notes: notes.map(String::from).into(),
            news: self.news.clone(),
            prompt: if left == 0 { "All are placed.".into() } else { format!("{left} to place.") }
                + &self.cursor.echo(),
            buttons: buttons.map(|(label, key)| Button::key(label, key)).into(),
            ..Page::default()
        }
    }
}
