//! The screen on which pieces are placed by hand.

use super::dialogs::{ask, hand_over, help};
use super::{Button, Cursor, Device, Frame, Glyph, Input, Page, scene};
use crate::play::{Look, capitalized, words};
use anyhow::{Context, Result};
use grid_games::{Generator, Match, Player, Request, Snapshot};
use ratatui::crossterm::event::KeyCode::{self, Backspace, Char, Delete, Enter, Esc, Tab};

const KEYS: [&str; 7] = [
    "Arrows or the mouse  point at a cell",
    "Enter or a click     put a piece down, or lift it again",
    "A coordinate, Enter  the same at that cell",
    "Tab or right button  rotate the piece in your hand",
    "Backspace            lift a piece",
    "*                    place the rest at random",
    "#                    hide the rest well, as the hard bot does",
];

struct Placing<'a> {
    duel: &'a mut Match,
    seat: Player,
    look: &'a Look,
    cursor: Cursor,
    turns: u32,
    news: Vec<String>,
}

/// Lets a seat place until it is ready. Returns false if the player leaves.
pub(crate) fn place(
    device: &mut dyn Device,
    duel: &mut Match,
    seat: Player,
    hands_over: bool,
    look: &Look,
    generator: &mut Generator,
) -> Result<bool> {
    let mut has_work = hands_over && seat == Player::Second;
    let leaves = |device: &mut dyn Device, page, has_work: bool| {
        let answers = [("Enter leave", Enter), ("Esc go on", Esc)];
        anyhow::Ok(
            !has_work
                || ask(device, page, "Leave, and lose what is placed?", &answers)? != Some(Esc),
        )
    };
    let blank = hand_over(duel, &capitalized(seat.name()));
    let mut is_away = hands_over;
    while is_away {
        match ask(device, blank.clone(), "", &[("Enter ready", Enter), ("Esc leave", Esc)])? {
            Some(Enter) => is_away = false,
            Some(_) if !leaves(device, blank.clone(), has_work)? => {}
            _ => return Ok(false),
        }
    }
    let cursor = Cursor::new(duel.rules().size());
    let mut screen = Placing { duel, seat, look, cursor, turns: 0, news: Vec::new() };
    while screen.duel.waits_for(seat) && screen.duel.status().is_none() {
        let sheet = screen.duel.snapshot(seat);
        has_work |= !sheet.boards[0].pieces.is_empty();
        let input = device.exchange(&screen.page(&sheet))?;
        let is_done = input == Input::Key(Enter)
            && sheet.to_place.is_empty()
            && screen.cursor.typed.is_empty();
        let request = match screen.cursor.filter(input) {
            _ if is_done => Ok(Request::Ready {}),
            Input::Quit => return Ok(false),
            Input::Key(Esc) if leaves(device, screen.page(&sheet), has_work)? => return Ok(false),
            Input::Key(Char('?')) if !help(device, screen.duel, &KEYS)? => return Ok(false),
            Input::Text(word) if word == "help" && !help(device, screen.duel, &KEYS)? => {
                return Ok(false);
            }
            Input::Text(word) if word == "help" => continue,
            Input::Click(_) => Ok(screen.place_or_lift(&sheet)),
            Input::Text(typed) => screen.aim(&sheet, &typed).map(|()| screen.place_or_lift(&sheet)),
            Input::Key(Char('*')) => screen.deal(&sheet, generator),
            Input::Key(Char('#')) => screen.hide(&sheet),
            Input::Key(Backspace | Delete) => screen.lift(&sheet),
            Input::Key(Tab) | Input::Turn => {
                screen.turns += 1;
                continue;
            }
            _ => continue,
        };
        let done = request.and_then(|request| Ok(screen.duel.request(seat, request).map(drop)?));
        screen.news = done
            .err()
            .map(|error| format!("Refused: {}.", look.say(&error.to_string())))
            .into_iter()
            .collect();
    }
    Ok(true)
}

impl Placing<'_> {
    fn aim(&mut self, sheet: &Snapshot, typed: &str) -> Result<()> {
        let at: grid_core::hidden::Coord = self.look.read(typed)?.parse()?;
        self.cursor.cell =
            sheet.boards[0].find(&at.to_string()).context(format!("{at} is off the board"))?;
        Ok(())
    }

    fn place_or_lift(&self, sheet: &Snapshot) -> Request {
        let (board, at) = (&sheet.boards[0], self.cursor.cell);
        let cell = board.name(at).unwrap_or_default();
        match board.piece_at(at) {
            Some(_) => Request::Remove { cell },
            None => Request::Place { cell, turns: self.turns, length: None },
        }
    }

    /// Lifts the piece under the cursor, or else the last.
    fn lift(&self, sheet: &Snapshot) -> Result<Request> {
        let piece = sheet.boards[0].piece_at(self.cursor.cell).or(sheet.boards[0].pieces.last());
        Ok(Request::Remove { cell: piece.context("nothing is placed yet")?.cells[0].clone() })
    }

    /// Fills in the rest, or deals afresh if all are placed.
    fn deal(&self, sheet: &Snapshot, generator: &mut Generator) -> Result<Request> {
        let kept = sheet.boards[0].pieces.iter().filter(|_| !sheet.to_place.is_empty());
        let kept: Vec<_> = kept.map(|piece| piece.name.clone()).collect();
        Ok(Request::Sheet { pieces: self.duel.rules().random_layout(&kept, generator)? })
    }

    /// Hides the rest well, or all afresh if all are placed.
    fn hide(&mut self, sheet: &Snapshot) -> Result<Request> {
        if sheet.to_place.is_empty() {
            self.duel.request(self.seat, Request::Sheet { pieces: Vec::new() })?;
        }
        Ok(Request::Hide { ready: false })
    }

    fn page(&self, sheet: &Snapshot) -> Page {
        let (rules, left) = (self.duel.rules(), sheet.to_place.len());
        let mut boards = scene::boards(sheet, rules.size(), self.look, None);
        if let (Ok(held), 1..) = (self.duel.preview(self.seat, &self.place_or_lift(sheet)), left) {
            let glyph = if held.refusal.is_none() {
                Glyph::new('□', 22).on(157)
            } else {
                Glyph::new('!', 124).on(217)
            };
            let cells = held
                .cells
                .iter()
                .filter_map(|name| rules.size().index(sheet.boards[0].find(name)?));
            cells.for_each(|index| boards[0].glyphs[index] = glyph);
        }
        boards[0].frames.push((Frame::Cursor, self.cursor.cell));

        let notes = [
            "Enter or a click puts a piece down, or lifts it again.",
            "□ fits, and ! does not.",
            "",
        ];
        let buttons: [(&str, KeyCode); 6] = [
            if left == 0 { ("Enter start", Enter) } else { ("Tab rotate", Tab) },
            ("Backspace lift", Backspace),
            ("* random", Char('*')),
            ("# hide well", Char('#')),
            ("? help", Char('?')),
            ("Esc leave", Esc),
        ];
        Page {
            title: format!(
                "{}: place your {}",
                rules.info().title,
                rules.info().hides.unwrap_or_default()
            ),
            boards,
            notes: notes.map(String::from).into_iter().chain(words::shape(sheet)).collect(),
            news: self.news.clone(),
            prompt: if left == 0 { "All are placed.".into() } else { format!("{left} to place.") }
                + &self.cursor.echo(),
            buttons: buttons.map(|(label, key)| Button::key(label, key)).into(),
            ..Page::default()
        }
    }
}
