//! The start menu.

use super::{Button, Device, Input, Page};
use crate::cli::{Flags, Opponent};
use crate::play::Program;
use anyhow::Result;
use clap::ValueEnum;
use grid_core::{Level, Player};
use ratatui::crossterm::event::KeyCode;

struct Row {
    label: &'static str,
    options: Vec<String>,
    chosen: usize,
}

impl Row {
    fn new<T: PartialEq>(
        label: &'static str,
        values: &[T],
        current: Option<T>,
        name: impl Fn(&T) -> String,
    ) -> Self {
        let chosen = values.iter().position(|value| Some(value) == current.as_ref()).unwrap_or(0);
        Self { label, options: values.iter().map(name).collect(), chosen }
    }

    fn buttons(&self, has_focus: bool) -> Vec<Button> {
        let label = Button {
            label: format!("{} {:9}", if has_focus { '>' } else { ' ' }, self.label),
            input: Input::Idle,
            selected: false,
        };
        let option = |(index, name): (usize, &String)| Button {
            selected: index == self.chosen,
            ..Button::text(name, name)
        };
        [label].into_iter().chain(self.options.iter().enumerate().map(option)).collect()
    }
}

/// Fills in the flags as the player chooses. Returns false if they leave instead.
pub(crate) fn menu<P: Program>(device: &mut dyn Device, flags: &mut Flags) -> Result<bool> {
    let presets = P::presets();
    let opponent_name = |opponent: &Opponent| {
        opponent.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
    };
    let mut rows = [
        Row::new("Rules", &presets, flags.rules.as_deref(), ToString::to_string),
        Row::new("Opponent", P::OPPONENTS, flags.opponent, opponent_name),
        Row::new("Level", Level::ALL, flags.level.or(Some(Level::Medium)), Level::to_string),
        Row::new("You play", Player::ALL, flags.side, Player::to_string),
    ];
    let mut focus = 0;
    loop {
        // The level and the side matter only against a bot.
        let shown = if P::OPPONENTS[rows[1].chosen] == Opponent::Bot { 4 } else { 2 };
        focus = focus.min(shown - 1);
        let mut choices: Vec<_> = rows
            .iter()
            .enumerate()
            .take(shown)
            .map(|(index, row)| row.buttons(index == focus))
            .collect();
        choices.resize(rows.len(), Vec::new());
        let buttons = vec![
            Button::key("Enter start", KeyCode::Enter),
            Button::key("Esc leave", KeyCode::Esc),
        ];
        let prompt = "Choose with the arrow keys or the mouse.".into();
        let page = Page { title: P::TITLE.into(), choices, prompt, buttons, ..Page::default() };
        let (chosen, count) = (rows[focus].chosen, rows[focus].options.len());
        match device.exchange(&page)? {
            Input::Key(KeyCode::Up | KeyCode::BackTab) => focus = (focus + shown - 1) % shown,
            Input::Key(KeyCode::Down | KeyCode::Tab) => focus = (focus + 1) % shown,
            Input::Key(KeyCode::Left) => rows[focus].chosen = (chosen + count - 1) % count,
            Input::Key(KeyCode::Right | KeyCode::Char(' ')) => {
                rows[focus].chosen = (chosen + 1) % count
            }
            Input::Text(name) => {
                for (index, row) in rows.iter_mut().enumerate() {
                    if let Some(chosen) = row.options.iter().position(|option| *option == name) {
                        (focus, row.chosen) = (index, chosen);
                    }
                }
            }
            Input::Key(KeyCode::Enter) => break,
            Input::Key(KeyCode::Esc) | Input::Quit => return Ok(false),
            _ => {}
        }
    }
    flags.rules = Some(presets[rows[0].chosen].into());
    flags.opponent = Some(P::OPPONENTS[rows[1].chosen]);
    (flags.level, flags.side) =
        (Some(Level::ALL[rows[2].chosen]), Some(Player::ALL[rows[3].chosen]));
    Ok(true)
}
