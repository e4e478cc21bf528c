//! Pages that ask one thing, or tell one.

use super::{Button, Device, Input, Page};
use crate::play::words;
use anyhow::Result;
use grid_games::{Match, Viewer};
use ratatui::crossterm::event::KeyCode;

/// Shows a page with other buttons until one of their keys is pressed, and returns that key.
/// Ctrl-C or a signal gives `None`.
pub(super) fn ask(
    device: &mut dyn Device,
    page: Page,
    prompt: &str,
    answers: &[(&str, KeyCode)],
) -> Result<Option<KeyCode>> {
    let buttons = answers.iter().map(|&(label, key)| Button::key(label, key)).collect();
    let page = Page { prompt: prompt.into(), buttons, busy: false, ..page };
    loop {
        match device.exchange(&page)? {
            Input::Key(KeyCode::Char(' ')) => return Ok(Some(KeyCode::Enter)),
            Input::Key(key) if answers.iter().any(|answer| answer.1 == key) => {
                return Ok(Some(key));
            }
            Input::Quit => return Ok(None),
            _ => {}
        }
    }
}

/// A page that hides everything until the next player is ready.
pub(super) fn hand_over(game: &Match, name: &str) -> Page {
    let notes =
        vec![format!("{name}: take the keyboard."), "The other player should look away.".into()];
    Page { title: words::title(game.rules()), notes, ..Page::default() }
}

/// Shows the rules and then the keys. Returns false on Ctrl-C or a signal.
pub(super) fn help(device: &mut dyn Device, game: &Match, keys: &[&str]) -> Result<bool> {
    let shape = words::shape(&game.snapshot(Viewer::Spectator)).into_iter().take(9);
    let rules = game.rules().explain().into_iter().chain(shape).collect();
    let pages = [
        (words::title(game.rules()), rules, "Enter the keys"),
        ("Keys".into(), keys.iter().map(|&key| key.into()).collect(), "Enter back"),
    ];
    for (title, notes, next) in pages {
        let answers = [(next, KeyCode::Enter), ("Esc back", KeyCode::Esc)];
        match ask(device, Page { title, notes, ..Page::default() }, "", &answers)? {
            Some(KeyCode::Enter) => {}
            other => return Ok(other.is_some()),
        }
    }
    Ok(true)
}
