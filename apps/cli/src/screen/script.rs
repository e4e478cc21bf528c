//! A terminal in memory with a scripted player, for the tests and for the manual's pictures.

use super::{Device, Input, Page, Targets, interpret};
use anyhow::{Context, Result};
use grid_core::Cell;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::{Terminal, backend::TestBackend, buffer::Buffer};
use std::collections::VecDeque;

/// One thing that the scripted player does, once the screen is ready for it.
#[derive(Clone, Debug)]
pub enum Step {
    /// Presses a key.
    Key(KeyCode),
    /// Presses a key with others held down.
    Chord(KeyModifiers, char),
    /// Clicks on a cell of the last board.
    Cell(Cell),
    /// Clicks where the screen has this text.
    Click(&'static str),
}

impl Step {
    /// The keys that type a text, in which a space stands for Enter.
    pub fn typing(text: &str) -> Vec<Self> {
        text.chars()
            .map(|c| Self::Key(if c == ' ' { KeyCode::Enter } else { KeyCode::Char(c) }))
            .collect()
    }
}

/// Plays its steps, then leaves.
#[derive(Debug)]
pub struct Script {
    terminal: Terminal<TestBackend>,
    steps: VecDeque<Step>,
    color: bool,
    /// Every screen that differed from the one before it.
    pub frames: Vec<Buffer>,
}

impl Script {
    /// A window of so many columns and rows, with or without colours.
    pub fn new((columns, rows): (u16, u16), color: bool, steps: Vec<Step>) -> Self {
        let Ok(terminal) = Terminal::new(TestBackend::new(columns, rows));
        Self { terminal, steps: steps.into(), color, frames: Vec::new() }
    }

    /// The text of a screen.
    pub fn text(frame: &Buffer) -> String {
        let rows = frame.content.chunks(frame.area.width.max(1).into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).chain(["\n"]).collect::<String>())
            .collect()
    }

    fn event(&self, step: &Step, targets: &Targets) -> Option<Event> {
        let (column, row) = match step {
            Step::Key(key) => return Some(Event::Key((*key).into())),
            &Step::Chord(held, key) => {
                return Some(Event::Key(KeyEvent::new(KeyCode::Char(key), held)));
            }
            Step::Cell(cell) => targets
                .iter()
                .find(|target| target.1 == Input::Click(*cell))?
                .0
                .as_position()
                .into(),
            Step::Click(label) => {
                let text = Self::text(self.frames.last()?);
                text.lines().zip(0..).find_map(|(line, row)| {
                    Some((line.split_once(label)?.0.chars().count() as u16, row))
                })?
            }
        };
        Some(Event::Mouse(MouseEvent {
            kind: MouseEventKind::Down(MouseButton::Left),
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }))
    }
}

impl Device for Script {
    fn exchange(&mut self, page: &Page) -> Result<Input> {
        let mut targets = Vec::new();
        let frame = self
            .terminal
            .draw(|frame| targets = page.draw(frame.buffer_mut(), self.color))?
            .buffer
            .clone();
        if self.frames.last() != Some(&frame) {
            self.frames.push(frame);
        }
        if page.busy {
            std::thread::sleep(std::time::Duration::from_millis(1));
            return Ok(Input::Idle);
        }
        let Some(step) = self.steps.pop_front() else { return Ok(Input::Quit) };
        let event = self
            .event(&step, &targets)
            .with_context(|| format!("the screen has no place for {step:?}"))?;
        Ok(interpret(&event, &targets))
    }
}
