//! Results for people or for scripts, and the files that they come from.

use crate::cli::Files;
use anyhow::Result;
use grid_core::{Budget, text};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Value, json};
use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::{fs, ops::ControlFlow};

/// One result in both of its forms.
#[derive(Debug)]
pub struct Report {
    /// For `--json`.
    pub json: Value,
    /// For people.
    pub text: String,
}

/// Standard output, and whether anything has failed.
#[derive(Debug)]
pub struct Output {
    json: bool,
    failed: bool,
}

impl Output {
    pub(crate) fn new(json: bool) -> Self {
        Self { json, failed: false }
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.failed
    }

    /// Prints a result. Pass any part of `text` that came from a file through [`text::printable`].
    pub fn report(&self, json: Value, text: impl Display) -> io::Result<()> {
        match self.json {
            true => writeln!(io::stdout(), "{}", json_line(&json)),
            false => writeln!(io::stdout(), "{text}"),
        }
    }

    /// Reports a bad item, which makes the exit status 1.
    pub fn fail(&mut self, error: impl Display) -> io::Result<()> {
        self.failed = true;
        complain("error", &error);
        if self.json { self.report(json!({"error": error.to_string()}), "") } else { Ok(()) }
    }

    /// Reports each item that `items` finds in each file. `-` is standard input.
    pub fn each_item<I>(&mut self, files: &Files, mut items: impl FnMut(Vec<u8>) -> I) -> Result<()>
    where
        I: IntoIterator<Item = Result<Report>>,
    {
        for path in &files.paths {
            let mut input = Vec::new();
            let bytes = if path.as_os_str() == "-" {
                io::stdin().read_to_end(&mut input).map(|_| input)
            } else {
                fs::read(path)
            };
            let (items, unreadable) = match bytes {
                Ok(bytes) => (Some(items(bytes)), None),
                Err(error) => (None, Some(Err(error.into()))),
            };
            let mut items = items.into_iter().flatten().chain(unreadable).peekable();
            if items.peek().is_none() {
                complain("warning", format!("{}: there is nothing in it to read", path.display()));
            }
            for item in items {
                match item {
                    Ok(Report { json, text }) => self.report(json, text)?,
                    Err(error) => self.fail(format!("{}: {error}", path.display()))?,
                }
            }
        }
        Ok(())
    }

    /// Answers each line of each file that is not blank or a comment.
    pub fn each_line(
        &mut self,
        files: &Files,
        answer: impl Fn(&str) -> Result<Report>,
    ) -> Result<()> {
        let answer = |(number, line): (usize, String)| {
            answer(&line).map_err(|error| anyhow::anyhow!("line {number}: {error}"))
        };
        self.each_item(files, |bytes| {
            let lines: Vec<_> = text::lines(&text::decode(&bytes))
                .map(|line| (line.number, line.text.into()))
                .collect();
            lines.into_iter().map(answer)
        })
    }
}

/// Writes one line to standard error. Messages quote files, so none is trusted.
pub fn complain(kind: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{kind}: {}", text::printable(&message.to_string()));
}

/// A value as one line of JSON, with an escape for each character that could steer a terminal.
pub fn json_line(value: &Value) -> String {
    let line = value.to_string();
    let mut escaped = String::with_capacity(line.len());
    for (raw, shown) in line.chars().zip(text::printable(&line).chars()) {
        match raw == shown {
            true => escaped.push(raw),
            false => escaped += &format!("\\u{:04x}", u32::from(raw)),
        }
    }
    escaped
}

/// The lines of standard input as they arrive, in whatever encoding.
pub fn input_lines() -> impl Iterator<Item = io::Result<String>> {
    io::stdin().lock().split(b'\n').map(|line| Ok(text::decode(&line?).into_owned()))
}

/// Whether `NO_COLOR` leaves colours on.
pub fn color_is_allowed() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Whether text on standard output may be coloured.
pub fn prints_color() -> bool {
    color_is_allowed() && io::stdout().is_terminal()
}

/// A progress bar on standard error, if that is a terminal. It goes when it is dropped.
pub fn progress(length: Option<u64>, unit: &str) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (
            ProgressBar::new(length),
            format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left"),
        ),
        None => {
            (ProgressBar::new_spinner(), format!("{{spinner}} {{human_pos}} {unit} in {{elapsed}}"))
        }
    };
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

/// A budget that shows the nodes spent once they are many.
pub fn watched(budget: Budget<'static>) -> Budget<'static> {
    const STEP: u64 = 5_000_000;
    let (mut bar, mut next) = (None, STEP);
    budget.with_hook(move |nodes| {
        if nodes >= next {
            bar.get_or_insert_with(|| progress(None, "nodes")).set_position(nodes);
            next = nodes + STEP;
        }
        ControlFlow::Continue(())
    })
}
