//! The screen on which a game is played.

use super::thinking::Thinking;
use super::{Button, Cursor, Device, Frame, Input, Next, Page, hand_over, pause};
use crate::play::{ActionOf, Command, Face, Scene, Session};
use anyhow::{Context, Result};
use grid_core::{Cell, Encode, Game, Level, Player, Size};
use ratatui::crossterm::event::KeyCode;

/// The keys that stand for typed commands.
const KEYS: [(char, &str); 6] =
    [('!', "hint"), ('%', "heat"), ('<', "undo"), ('>', "redo"), ('$', "save"), ('?', "help")];

const HELP: [&str; 9] = [
    "Arrows, then Enter   play the cell in [ ]; the last move is in ( )",
    "Mouse                click on a cell or a button",
    "A coordinate, Enter  play that cell",
    "!                    a hint",
    "%                    the odds of each cell, 0 to 9 (planes and sea battle)",
    "< and >              undo and redo (reversi and gomoku)",
    "$ or Ctrl-S          save, now and after each move; resume with --load",
    "giveup, Enter        give up",
    "Esc                  leave",
];

struct Screen<'a, F: Face> {
    session: &'a mut Session<F>,
    /// Whose view is shown.
    seat: Player,
    scene: Scene,
    size: Size,
    cursor: Cursor,
    /// Which of the actions on no cell Enter takes, when there are no others.
    choice: usize,
    news: Vec<String>,
    heat: bool,
    thinking: Option<Thinking<ActionOf<F>>>,
}

pub(crate) fn play<F: Face>(session: &mut Session<F>, device: &mut dyn Device) -> Result<Next> {
    let [_, rows, columns] = F::Game::encoding(&session.shared_view()).shape();
    let (size, turn) = (Size::new(columns, rows)?, session.history.status().turn());
    let seat = session.lone_person().or(turn).unwrap_or(Player::First);
    let (scene, cursor, news) = (Scene::default(), Cursor::new(size), Vec::new());
    let mut screen =
        Screen { session, seat, scene, size, cursor, choice: 0, news, heat: false, thinking: None };
    screen.refresh();
    if turn.is_some()
        && F::HAS_SECRETS
        && !F::is_solo(&screen.session.shared_view())
        && screen.session.lone_person().is_none()
        && !screen.hand_over(device)?
    {
        return Ok(Next::Leave);
    }
    loop {
        if let Some(next) = screen.step(device)? {
            return Ok(next);
        }
    }
}

impl<F: Face> Screen<'_, F> {
    fn step(&mut self, device: &mut dyn Device) -> Result<Option<Next>> {
        self.think()?;
        let turn = self.session.history.status().turn();
        if let Some(next) =
            turn.filter(|&turn| turn != self.seat && self.session.lone_person().is_none())
        {
            // The shooter reads the answer before the sheets are hidden.
            let page = self.asking("Your turn is over.", "Enter hand over", "Esc leave");
            self.seat = next;
            if F::HAS_SECRETS && !(pause(device, &page)? && self.hand_over(device)?) {
                return Ok(Some(Next::Leave));
            }
            self.refresh();
        }
        let input = device.exchange(&self.page())?;
        let choices = self.only_choices();
        let command = match (input, self.cursor.typed.is_empty()) {
            (Input::Key(KeyCode::Enter), true) if turn.is_none() => return Ok(Some(Next::Again)),
            (Input::Key(KeyCode::Enter), true) if !choices.is_empty() => {
                Some(Ok(Command::Act(choices[self.choice])))
            }
            (
                Input::Key(key @ (KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down)),
                _,
            ) if !choices.is_empty() => {
                let step =
                    if matches!(key, KeyCode::Left | KeyCode::Up) { choices.len() - 1 } else { 1 };
                self.choice = (self.choice + step) % choices.len();
                None
            }
            (input, _) => self.command(input),
        };
        match command {
            Some(Ok(Command::Exit)) => return Ok(Some(Next::Leave)),
            Some(Ok(Command::Help)) => _ = pause(device, &self.help())?,
            Some(Ok(Command::GiveUp))
                if turn.is_some()
                    && !pause(
                        device,
                        &self.asking("Give up?", "Enter give up", "Esc play on"),
                    )? => {}
            Some(command) => {
                let news = command
                    .and_then(|command| self.obey(command))
                    .unwrap_or_else(|error| format!("Refused: {error:#}."));
                self.news.extend((!news.is_empty()).then_some(news));
            }
            None => {}
        }
        Ok(None)
    }

    fn hand_over(&self, device: &mut dyn Device) -> Result<bool> {
        hand_over(device, &self.session.face.title(), &self.session.name(self.seat))
    }

    fn command(&mut self, input: Input) -> Option<Result<Command<ActionOf<F>>>> {
        let text = match self.cursor.filter(input) {
            Input::Click(cell) => {
                return self.action_at(cell).map(|action| Ok(Command::Act(action)));
            }
            Input::Key(KeyCode::Esc) | Input::Quit => return Some(Ok(Command::Exit)),
            Input::Key(KeyCode::Char(pressed)) => {
                KEYS.iter().find(|(key, _)| *key == pressed)?.1.into()
            }
            Input::Text(text) => text,
            _ => return None,
        };
        Some(Command::parse(&self.session.face, &text))
    }

    fn obey(&mut self, command: Command<ActionOf<F>>) -> Result<String> {
        let news = match command {
            Command::Act(_) | Command::Hint if self.session.bot_to_move().is_some() => {
                anyhow::bail!("it is the bot's turn")
            }
            Command::Act(action) => {
                self.point_at(action);
                self.session.act(action)?
            }
            Command::Hint => {
                self.session.history.status().turn().context("the game is over")?;
                self.thinking = Some(Thinking::start(0, self.session.search(Level::Hard)));
                return Ok(String::new());
            }
            Command::Heat => {
                self.heat = !self.heat;
                self.session.mark_as_helped();
                String::new()
            }
            Command::Undo => self.session.undo()?,
            Command::Redo => self.session.redo()?,
            Command::GiveUp => self.session.give_up()?,
            Command::Save => return self.session.save(),
            Command::Current | Command::Help | Command::Exit => String::new(),
        };
        self.refresh();
        Ok(news)
    }

    /// Starts the bot when it is due, and takes its move or a hint when that is ready.
    fn think(&mut self) -> Result<()> {
        if let Some(action) = self.thinking.as_mut().map(Thinking::poll).transpose()?.flatten() {
            let news = if self.session.bot_to_move().is_some() {
                self.session.act(action)?
            } else {
                self.point_at(action);
                self.session.hint(action)
            };
            self.news.push(news);
            self.refresh();
        }
        if let Some(level) = self.session.bot_to_move().filter(|_| self.thinking.is_none()) {
            self.thinking = Some(Thinking::start(10, self.session.search(level)));
        }
        Ok(())
    }

    /// Redraws the game, and drops any search of the state before.
    fn refresh(&mut self) {
        let history = &self.session.history;
        let last =
            history.actions().iter().rev().copied().find(|&action| self.cell_of(action).is_some());
        self.scene = self.session.face.scene(&history.view(self.seat), last, self.heat);
        (self.thinking, self.choice) = (None, 0);
    }

    fn action_at(&self, cell: Cell) -> Option<ActionOf<F>> {
        F::Game::action_at(&self.session.shared_view(), self.size.index(cell)?)
    }

    fn cell_of(&self, action: ActionOf<F>) -> Option<Cell> {
        self.size.cell(F::Game::action_index(&self.session.shared_view(), action)?)
    }

    fn point_at(&mut self, action: ActionOf<F>) {
        self.cursor.cell = self.cell_of(action).unwrap_or(self.cursor.cell);
    }

    /// The person's legal actions, if none of them is on a cell.
    fn only_choices(&self) -> Vec<ActionOf<F>> {
        let choices = self.session.choices();
        let only = choices.len() == self.session.history.legal_actions().len()
            && self.session.bot_to_move().is_none();
        if only { choices } else { Vec::new() }
    }

    fn page(&self) -> Page {
        let (session, Scene { mut boards, notes }) = (&*self.session, self.scene.clone());
        let (over, selecting) =
            (session.history.status().is_over(), !self.only_choices().is_empty());
        if let Some(board) = boards.last_mut().filter(|_| !over && !selecting) {
            board.frames.push((Frame::Cursor, self.cursor.cell));
        }
        let choice = |(index, action)| {
            let text = session.face.show(action);
            Button { selected: selecting && index == self.choice, ..Button::text(&text, &text) }
        };
        let choices: Vec<_> = session
            .choices()
            .into_iter()
            .filter(|_| session.bot_to_move().is_none())
            .enumerate()
            .map(choice)
            .collect();

        let unused: &[&str] = if F::HAS_SECRETS { &["undo", "redo"] } else { &["heat"] };
        let keys = KEYS.iter().filter(|(_, word)| {
            !(unused.contains(word) || over && matches!(*word, "hint" | "heat" | "redo"))
        });
        let mut buttons: Vec<_> =
            keys.map(|(key, word)| Button::text(&format!("{key} {word}"), word)).collect();
        buttons.push(if over {
            Button::key("Enter another game", KeyCode::Enter)
        } else {
            Button::text("giveup", "giveup")
        });
        buttons.push(Button::text("Esc leave", "exit"));

        let busy = self.thinking.is_some();
        let you = session.lone_person().map(|player| {
            format!(". You are {}", session.face.side(&session.shared_view(), player))
        });
        let typed = self.cursor.echo();
        Page {
            title: session.face.title() + &you.unwrap_or_default(),
            boards,
            notes,
            choices: [choices].into_iter().filter(|row| !row.is_empty()).collect(),
            news: self.news[self.news.len().saturating_sub(2)..].to_vec(),
            prompt: format!(
                "{}{}{typed}",
                session.status(),
                if busy { " Thinking..." } else { "" }
            ),
            buttons,
            busy,
        }
    }

    /// The game with a question that Enter or Esc answers.
    fn asking(&self, prompt: &str, enter: &str, escape: &str) -> Page {
        let buttons = vec![Button::key(enter, KeyCode::Enter), Button::key(escape, KeyCode::Esc)];
        Page { prompt: prompt.into(), buttons, busy: false, ..self.page() }
    }

    fn help(&self) -> Page {
        let buttons = vec![Button::key("Enter back", KeyCode::Enter)];
        Page {
            title: "Keys".into(),
            notes: HELP.map(String::from).into(),
            buttons,
            ..Page::default()
        }
    }
}
