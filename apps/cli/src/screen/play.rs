//! The screen on which a game is played.

use super::dialogs::{ask, hand_over, help};
use super::{Button, Cursor, Device, Frame, Input, Next, Page, scene, thinking::Thinking};
use crate::play::{Command, Session, words};
use anyhow::{Result, ensure};
use grid_games::{Budget, Cell, Heat, Player, Snapshot};
use ratatui::crossterm::event::KeyCode::{self, Char, Down, Enter, Esc, Left, Right, Up};

/// The keys that stand for typed commands.
const KEYS: [(char, &str); 6] =
    [('!', "hint"), ('%', "heat"), ('<', "undo"), ('>', "redo"), ('$', "save"), ('?', "help")];

const HELP: [&str; 9] = [
    "Arrows, then Enter   play the cell in [ ]; the last move is in ( )",
    "Mouse                click on a cell or a button",
    "A coordinate, Enter  play that cell",
    "!                    a hint",
    "%                    the odds of each cell, 0 to 9, where pieces are hidden",
    "< and >              undo and redo, where nothing is hidden",
    "$ or Ctrl-S          save, now and after each move; resume with --load",
    "giveup, Enter        give up",
    "Esc                  leave",
];

/// Few enough for the heat map to appear at once. Where they are too few, it is an estimate.
const HEAT_NODES: u64 = 10_000_000;

struct Screen<'a> {
    session: &'a mut Session,
    /// Whose snapshot is shown.
    seat: Player,
    snapshot: Snapshot,
    cursor: Cursor,
    /// Which of the actions on no cell Enter takes, when there are no others.
    choice: usize,
    /// What there is to tell besides the last turns.
    notice: Option<String>,
    wants_heat: bool,
    heat: Option<Heat>,
    thinking: Option<Thinking>,
}

pub(crate) fn play(session: &mut Session, device: &mut dyn Device) -> Result<Next> {
    let seat = session.lone_person().or(session.shown.turn).unwrap_or(Player::First);
    let (snapshot, cursor) =
        (session.game.snapshot(seat), Cursor::new(session.game.rules().size()));
    let mut screen = Screen {
        session,
        seat,
        snapshot,
        cursor,
        choice: 0,
        notice: None,
        wants_heat: false,
        heat: None,
        thinking: None,
    };
    if screen.snapshot.turn.is_some() && screen.has_secrets() && !screen.hand_over(device)? {
        return Ok(Next::Leave);
    }
    loop {
        if let Some(next) = screen.step(device)? {
            return Ok(next);
        }
    }
}

impl Screen<'_> {
    /// Whether two people at the keyboard must not see each other's sheets.
    fn has_secrets(&self) -> bool {
        self.snapshot.boards.len() > 1 && self.session.lone_person().is_none()
    }

    fn step(&mut self, device: &mut dyn Device) -> Result<Option<Next>> {
        self.think()?;
        let turn = self.snapshot.turn;
        if let Some(next) =
            turn.filter(|&turn| turn != self.seat && self.session.lone_person().is_none())
        {
            // The shooter reads the answer before the sheets are hidden.
            let page = self.page();
            self.seat = next;
            if self.has_secrets()
                && !(self.pause(device, page, "Your turn is over.", "Enter hand over")?
                    && self.hand_over(device)?)
            {
                return Ok(Some(Next::Leave));
            }
            self.refresh();
        }
        let (input, choices) = (device.exchange(&self.page())?, self.only_choices());
        let command = match (input, self.cursor.typed.is_empty()) {
            (Input::Quit, _) => return Ok(Some(Next::Leave)),
            (Input::Key(Enter), true) if turn.is_none() => {
                return Ok(self.may_leave(device, self.page())?.then_some(Next::Again));
            }
            (Input::Key(Enter), true) if !choices.is_empty() => {
                Command::Act(choices[self.choice].clone())
            }
            (Input::Key(key @ (Left | Right | Up | Down)), _) if !choices.is_empty() => {
                let step = if matches!(key, Left | Up) { choices.len() - 1 } else { 1 };
                self.choice = (self.choice + step) % choices.len();
                return Ok(None);
            }
            (input, _) => match self.command(input) {
                Some(command) => command,
                None => return Ok(None),
            },
        };
        let confirm = [("Enter give up", Enter), ("Esc play on", Esc)];
        match command {
            Command::Exit => {
                return Ok(self.may_leave(device, self.page())?.then_some(Next::Leave));
            }
            Command::Help => {
                return Ok((!help(device, &self.session.game, &HELP)?).then_some(Next::Leave));
            }
            Command::GiveUp
                if turn.is_some()
                    && ask(device, self.page(), "Give up?", &confirm)? != Some(Enter) => {}
            command => {
                self.notice =
                    self.obey(command).unwrap_or_else(|error| Some(format!("Refused: {error:#}.")))
            }
        }
        Ok(None)
    }

    /// Asks first if leaving would lose the game.
    fn may_leave(&mut self, device: &mut dyn Device, mut page: Page) -> Result<bool> {
        let answers =
            [("$ save and leave", Char('$')), ("Enter leave it unsaved", Enter), ("Esc stay", Esc)];
        while self.session.is_unsaved {
            match ask(device, page.clone(), "This game is not saved.", &answers)? {
                Some(Char('$')) => {
                    page.news = self
                        .session
                        .save()
                        .err()
                        .map(|error| format!("{error:#}."))
                        .into_iter()
                        .collect()
                }
                answer => return Ok(answer != Some(Esc)),
            }
        }
        Ok(true)
    }

    /// Shows a page until Enter. Returns false if the player leaves instead.
    fn pause(
        &mut self,
        device: &mut dyn Device,
        page: Page,
        prompt: &str,
        enter: &str,
    ) -> Result<bool> {
        loop {
            match ask(device, page.clone(), prompt, &[(enter, Enter), ("Esc leave", Esc)])? {
                Some(Enter) => return Ok(true),
                Some(_) if !self.may_leave(device, page.clone())? => {}
                _ => return Ok(false),
            }
        }
    }

    fn hand_over(&mut self, device: &mut dyn Device) -> Result<bool> {
        self.pause(
            device,
            hand_over(&self.session.game, &self.session.name(self.seat)),
            "",
            "Enter ready",
        )
    }

    fn command(&mut self, input: Input) -> Option<Command> {
        Some(match self.cursor.filter(input) {
            Input::Click(cell) => Command::Act(self.session.look.say(&self.action_at(cell)?)),
            Input::Key(Esc) => Command::Exit,
            Input::Key(Char(pressed)) => {
                Command::parse(KEYS.iter().find(|(key, _)| *key == pressed)?.1)
            }
            Input::Text(text) => Command::parse(&text),
            _ => return None,
        })
    }

    /// A legal action that is the label of a column or a row stands for all of its cells.
    fn action_at(&self, cell: Cell) -> Option<String> {
        let board = self.snapshot.boards.last()?;
        let labels = [
            board.columns.get(usize::from(cell.column()))?,
            board.rows.get(usize::from(cell.row()))?,
        ];
        let whole = labels.into_iter().find(|label| self.snapshot.legal.contains(label));
        whole.cloned().or_else(|| board.name(cell))
    }

    /// Returns what there is to tell.
    fn obey(&mut self, command: Command) -> Result<Option<String>> {
        let waits = matches!(command, Command::Act(_) | Command::Hint)
            && self.session.bot_to_move().is_some();
        ensure!(!waits, "it is the bot's turn");
        let notice = match command {
            Command::Act(typed) => return self.act(&self.session.look.read(&typed)?),
            Command::Hint => {
                self.thinking = Some(Thinking::start(0, self.session.search()?));
                return Ok(None);
            }
            Command::Save => return self.session.save().map(Some),
            Command::Heat => {
                self.wants_heat = !self.wants_heat;
                self.session.mark_as_helped();
                None
            }
            Command::Undo => Some(self.session.undo()?),
            Command::Redo => Some(self.session.redo()?),
            Command::GiveUp => Some(self.session.give_up()?),
            Command::Current | Command::Help | Command::Exit => None,
        };
        self.refresh();
        Ok(notice)
    }

    /// The last turns tell of the action, so only a save that failed is left to tell.
    fn act(&mut self, action: &str) -> Result<Option<String>> {
        let is_by_a_person = self.session.bot_to_move().is_none();
        let news = self.session.act(action)?;
        self.refresh();
        let own = self.snapshot.events.iter().rfind(|event| event.seat == self.seat);
        if let Some(action) = own.filter(|_| is_by_a_person).map(|event| event.action.clone()) {
            self.point_at(&action);
        }
        Ok(news.find(Session::NOT_SAVED).map(|start| news[start..].into()))
    }

    /// Starts the bot when it is due, and takes its move or a hint when that is ready.
    fn think(&mut self) -> Result<()> {
        if let Some(action) = self.thinking.as_mut().and_then(Thinking::poll).transpose()? {
            self.thinking = None;
            self.notice = if self.session.bot_to_move().is_some() {
                self.act(&action)?
            } else {
                self.point_at(&action);
                Some(self.session.hint(&action))
            };
        }
        if self.session.bot_to_move().is_some() && self.thinking.is_none() {
            self.thinking = Some(Thinking::start(10, self.session.search()?));
        }
        Ok(())
    }

    /// Redraws the game, and drops any search of the state before.
    fn refresh(&mut self) {
        let game = &self.session.game;
        let heat = (self.wants_heat && !game.is_over())
            .then(|| game.heat(self.seat, &mut Budget::new(HEAT_NODES)).ok());
        (self.snapshot, self.heat) = (game.snapshot(self.seat), heat.flatten());
        (self.thinking, self.choice) = (None, 0);
    }

    fn point_at(&mut self, action: &str) {
        self.cursor.cell = self.snapshot.boards[0].find(action).unwrap_or(self.cursor.cell);
    }

    /// The person's legal actions, if none of them is on a cell.
    fn only_choices(&self) -> Vec<String> {
        Some(words::choices(&self.snapshot))
            .filter(|words| *words == self.snapshot.legal)
            .unwrap_or_default()
    }

    fn page(&self) -> Page {
        let (session, rules) = (&*self.session, self.session.game.rules());
        let (over, selecting) = (session.game.is_over(), !self.only_choices().is_empty());
        let mut boards =
            scene::boards(&self.snapshot, rules.size(), &session.look, self.heat.as_ref());
        if let Some(board) = boards.last_mut().filter(|_| !over && !selecting) {
            board.frames.push((Frame::Cursor, self.cursor.cell));
        }
        let choice = |(index, word): (usize, &String)| Button {
            selected: selecting && index == self.choice,
            ..Button::text(word, word)
        };
        let choices: Vec<_> =
            words::choices(&self.snapshot).iter().enumerate().map(choice).collect();

        let unused: &[&str] =
            if rules.info().hides.is_some() { &["undo", "redo"] } else { &["heat"] };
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
        let you = session.lone_person().map(|seat| format!(". You are {}", session.side(seat)));
        Page {
            title: words::title(rules) + &you.unwrap_or_default(),
            boards,
            notes: scene::notes(&self.snapshot, rules.size(), self.heat.as_ref()),
            choices: [choices].into_iter().filter(|row| !row.is_empty()).collect(),
            news: session.last_turns().into_iter().chain(self.notice.clone()).collect(),
            prompt: format!(
                "{}{}{}",
                session.status(),
                if busy { " Thinking..." } else { "" },
                self.cursor.echo()
            ),
            buttons,
            busy,
        }
    }
}
