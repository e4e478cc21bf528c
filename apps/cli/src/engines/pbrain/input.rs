//! The manager's commands, read on a thread of their own so that one can stop a search.

use crate::output::input_lines;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

/// An `END` this close behind a command is part of a script, and waits for the command's answer.
const SCRIPTED: Duration = Duration::from_millis(50);

/// A command in upper case.
pub struct Command {
    pub name: String,
    pub argument: String,
    /// The lines before its `DONE`, if it takes any.
    pub block: Vec<String>,
    /// When its clock began: at its first line, or once the command before it was answered.
    pub begun: Instant,
    arrived: Instant,
    stopped: Arc<OnceLock<()>>,
    ended: Arc<OnceLock<Instant>>,
}

impl Command {
    /// Whether the manager has since sent `YXSTOP`, or has given up waiting and sent `END`.
    pub fn is_interrupted(&self) -> bool {
        self.stopped.get().is_some()
            || self.ended.get().is_some_and(|&ended| ended > self.arrived + SCRIPTED)
    }
}

/// The commands up to `END` or the end of the input.
pub struct Input(Receiver<Command>);

impl Input {
    pub fn listen() -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || read(|command| sender.send(command).ok()));
        Self(receiver)
    }
}

impl Iterator for Input {
    type Item = Command;

    fn next(&mut self) -> Option<Command> {
        let ready = Instant::now();
        self.0.recv().ok().map(|command| Command { begun: command.arrived.max(ready), ..command })
    }
}

fn read(send: impl Fn(Command) -> Option<()>) -> Option<()> {
    let (mut stopped, ended) = (Arc::new(OnceLock::new()), Arc::new(OnceLock::new()));
    let mut lines = input_lines()
        .map_while(Result::ok)
        .map(|line| line.trim().to_uppercase())
        .filter(|line| !line.is_empty());
    let mut next_line = || match lines.next()? {
        line if line == "END" => ended.set(Instant::now()).ok().and(None),
        line => Some(line),
    };
    let mut follows_yixin = false;
    loop {
        let (line, arrived) = (next_line()?, Instant::now());
        let (name, argument) = first_word(&line);
        // Many of the dialect's commands have stones and a `DONE`, which are no commands themselves.
        if follows_yixin
            && (name == "DONE" || name.starts_with(|first: char| !first.is_alphabetic()))
        {
            continue;
        }
        follows_yixin = name.starts_with("YX");
        let mut block = Vec::new();
        match name {
            "YXSTOP" | "STOP" => {
                // Later commands get a fresh flag, so a stop that comes late cuts no search short.
                std::mem::take(&mut stopped).set(()).ok()?;
                continue;
            }
            "BOARD" | "YXBOARD" | "SWAP2BOARD" => {
                while let Some(line) = Some(next_line()?).filter(|line| line != "DONE") {
                    block.push(line);
                }
            }
            _ => {}
        }
        let (name, argument) = (name.into(), argument.into());
        let (stopped, ended) = (stopped.clone(), ended.clone());
        send(Command { name, argument, block, begun: arrived, arrived, stopped, ended })?;
    }
}

pub fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
