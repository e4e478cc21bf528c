//! The start menu, built from the catalogue.

use super::{Button, Device, Input, Page};
use crate::cli::Opponent;
use crate::play::Table;
use anyhow::Result;
use grid_games::{Level, Player, Refusal};
use ratatui::crossterm::event::KeyCode;

struct Row {
    label: &'static str,
    /// Each with what it means.
    options: Vec<(&'static str, &'static str)>,
    chosen: usize,
}

impl Row {
    fn new(
        label: &'static str,
        options: impl IntoIterator<Item = (&'static str, &'static str)>,
        current: &str,
    ) -> Self {
        let options: Vec<_> = options.into_iter().collect();
        Self {
            label,
            chosen: options.iter().position(|(name, _)| *name == current).unwrap_or(0),
            options,
        }
    }

    fn name(&self) -> &'static str {
        self.options[self.chosen].0
    }

    fn buttons(&self, has_focus: bool) -> Vec<Button> {
        let label = format!("{} {:9}", if has_focus { '>' } else { ' ' }, self.label);
        let option = |&(name, _): &(&str, _)| Button {
            selected: name == self.name(),
            ..Button::text(name, name)
        };
        [Button { label, input: Input::Idle, selected: false }]
            .into_iter()
            .chain(self.options.iter().map(option))
            .collect()
    }
}

fn rows(table: &Table) -> Vec<Row> {
    let (info, options) = (table.rules.info(), table.rules.options());
    let described = |choices: &'static [grid_games::catalogue::Choice]| {
        choices.iter().map(|choice| (choice.name, choice.description))
    };
    let plain = table.rules.with_options([("opening", "free")]).unwrap_or(table.rules.clone());
    let mut rows = vec![
        Row::new("Rules", described(info.presets), plain.preset_name().unwrap_or_default()),
        Row::new(
            "Opponent",
            table.opponents().iter().map(|opponent| (opponent.name(), "")),
            table.opponent.name(),
        ),
        Row::new("Level", Level::ALL.iter().map(|level| (level.name(), "")), table.level.name()),
        Row::new("You play", Player::ALL.iter().map(|seat| (seat.name(), "")), table.side.name()),
    ];
    if let Some(rule) = info.options.iter().find(|option| option.name == "opening") {
        rows.push(Row::new("Opening", described(rule.values), &options["opening"]));
    } else if info.hides.is_none() {
        let starts = [("usual", ""), ("random", "The game begins after six random moves.")];
        rows.push(Row::new("Opening", starts, starts[usize::from(table.random_moves.is_some())].0));
    }
    rows
}

fn chosen(rows: &[Row], table: &Table) -> Result<Table, Refusal> {
    let (rules, opening) = (table.rules.with_preset(rows[0].name())?, rows.get(4).map(Row::name));
    let rule = opening.filter(|_| rules.options().contains_key("opening"));
    Ok(Table {
        rules: rules.with_options(rule.map(|name| ("opening", name)))?,
        random_moves: (opening == Some("random")).then_some(6),
        opponent: table.opponents()[rows[1].chosen],
        level: Level::ALL[rows[2].chosen],
        side: Player::ALL[rows[3].chosen],
        ..table.clone()
    })
}

/// Sets the table as the player chooses. Returns false if they leave instead.
pub(crate) fn menu(device: &mut dyn Device, table: &mut Table) -> Result<bool> {
    let (mut rows, info, mut focus) = (rows(table), table.rules.info(), 0);
    loop {
        // The level and the side matter only against a bot.
        let is_shown = |row: &usize| {
            !(2..4).contains(row) || table.opponents()[rows[1].chosen] == Opponent::Bot
        };
        let shown: Vec<usize> = (0..rows.len()).filter(is_shown).collect();
        let place = shown.iter().position(|&row| row == focus).unwrap_or(0);
        let choice = chosen(&rows, table);
        let meanings = rows
            .iter()
            .map(|row| row.options[row.chosen])
            .filter(|(_, meaning)| !meaning.is_empty());
        let page = Page {
            title: format!("{}. {}", info.title, info.description),
            choices: (0..rows.len())
                .map(
                    |row| if is_shown(&row) { rows[row].buttons(row == focus) } else { Vec::new() },
                )
                .collect(),
            news: meanings
                .map(|(name, meaning)| format!("{name}: {meaning}"))
                .chain(choice.as_ref().err().map(|refusal| format!("Refused: {refusal}.")))
                .collect(),
            prompt: "Choose with the arrow keys or the mouse.".into(),
            buttons: vec![
                Button::key("Enter start", KeyCode::Enter),
                Button::key("Esc leave", KeyCode::Esc),
            ],
            ..Page::default()
        };
        let (now, count) = (rows[focus].chosen, rows[focus].options.len());
        match (device.exchange(&page)?, choice) {
            (Input::Key(KeyCode::Up | KeyCode::BackTab), _) => {
                focus = shown[(place + shown.len() - 1) % shown.len()]
            }
            (Input::Key(KeyCode::Down | KeyCode::Tab), _) => {
                focus = shown[(place + 1) % shown.len()]
            }
            (Input::Key(KeyCode::Left), _) => rows[focus].chosen = (now + count - 1) % count,
            (Input::Key(KeyCode::Right | KeyCode::Char(' ')), _) => {
                rows[focus].chosen = (now + 1) % count
            }
            (Input::Text(name), _) => {
                for (index, row) in rows.iter_mut().enumerate() {
                    if let Some(chosen) = row.options.iter().position(|option| option.0 == name) {
                        (focus, row.chosen) = (index, chosen);
                    }
                }
            }
            (Input::Key(KeyCode::Enter), Ok(choice)) => {
                *table = choice;
                return Ok(true);
            }
            (Input::Key(KeyCode::Esc) | Input::Quit, _) => return Ok(false),
            _ => {}
        }
    }
}
