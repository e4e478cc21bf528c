//! Results for people or for scripts, and the files that they come from.

use crate::{cli::Files, convert::Target};
use anyhow::{Result, anyhow, ensure};
use grid_core::{Budget, Outcome, Player, text};
use grid_formats::Source;
use grid_games::files::Format;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Value, json};
use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::{fs, ops::ControlFlow, path::Path};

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

    pub(crate) fn is_json(&self) -> bool {
        self.json
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.failed
    }

    /// Prints a result. Pass any part of `text` that came from a file through [`text::printable`].
    pub fn report(&self, json: Value, text: impl Display) -> io::Result<()> {
        match self.json {
            true => writeln!(io::stdout(), "{}", escaped(&json.to_string())),
            false => writeln!(io::stdout(), "{text}"),
        }
    }

    /// Reports a bad item, which makes the exit status 1.
    pub fn fail(&mut self, error: impl Display) -> io::Result<()> {
        self.failed = true;
        complain("error", &error);
        if self.json { self.report(json!({"error": error.to_string()}), "") } else { Ok(()) }
    }

    /// Hands `read` the bytes of each file, and the output for it. `-` is standard input.
    pub fn each_file(
        &mut self,
        files: &Files,
        mut read: impl FnMut(Vec<u8>, &mut FileOutput) -> io::Result<()>,
    ) -> Result<()> {
        for path in &files.paths {
            let mut output = FileOutput { output: self, path, is_empty: true };
            match read_file(path) {
                Ok(bytes) => read(bytes, &mut output)?,
                Err(error) => output.item(Err(error))?,
            }
            if output.is_empty {
                output.item(Err(anyhow!("there is nothing in it to read")))?;
            }
        }
        Ok(())
    }
}

/// The bytes of a file, or of standard input for `-`, unless they are more than the readers take.
pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>> {
    let fits = |length: u64| {
        ensure!(length <= Source::LIMIT as u64, "it is larger than {} MB", Source::LIMIT >> 20);
        Ok(())
    };
    let input: Box<dyn Read> = match path.as_os_str() == "-" {
        true => Box::new(io::stdin()),
        false => fits(fs::metadata(path)?.len()).and(Ok(Box::new(fs::File::open(path)?)))?,
    };
    let mut bytes = Vec::new();
    input.take(Source::LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    fits(bytes.len() as u64).map(|()| bytes)
}

/// The output for one file, whose name it puts before each complaint.
#[derive(Debug)]
pub struct FileOutput<'a> {
    output: &'a mut Output,
    path: &'a Path,
    is_empty: bool,
}

impl FileOutput<'_> {
    /// Prints a result, or reports a bad item in its place.
    pub fn item(&mut self, item: Result<Report>) -> io::Result<()> {
        self.is_empty = false;
        match item {
            Ok(Report { json, text }) => self.output.report(json, text),
            Err(error) => self.output.fail(format!("{}: {error}", self.path.display())),
        }
    }

    /// Notes that the file had something in it, which has no result of its own.
    pub fn mark_as_read(&mut self) {
        self.is_empty = false;
    }

    /// Says something on standard error, and leaves the exit status alone.
    pub fn warn(&self, message: impl Display) {
        complain("warning", format!("{}: {message}", self.path.display()));
    }

    /// Prints a file that was written. Under `--json` it is the key `text`, unless it is JSON itself.
    ///
    /// A pipe often ends at a terminal too, so control codes leave only as JSON's escapes.
    pub(crate) fn file(&mut self, bytes: &[u8], target: Target) -> io::Result<()> {
        self.is_empty = false;
        let (mut out, text) = (io::stdout(), String::from_utf8_lossy(bytes));
        let is_a_code = |c: char| c.is_control() && !matches!(c, '\n' | '\r' | '\t');
        match target {
            Target::Games(Format::Lib) => out.write_all(bytes).and_then(|()| out.flush()),
            Target::Games(Format::Json) => writeln!(out, "{}", escaped(text.trim_end())),
            _ if self.output.json => self.output.report(json!({"text": text}), ""),
            _ if out.is_terminal() => {
                text.lines().try_for_each(|line| writeln!(out, "{}", text::printable(line)))
            }
            _ => {
                if text.contains(is_a_code) {
                    self.warn("control codes in its text are left out; --to json keeps them");
                }
                write!(out, "{}", text.replace(is_a_code, ""))
            }
        }
    }
}

/// Writes one line to standard error. Messages quote files, so none is trusted.
pub fn complain(kind: &str, message: impl Display) {
    let line = format!("{kind}: {}\n", text::printable(&message.to_string()));
    let _ = io::stderr().write_all(line.as_bytes());
}

/// A line of JSON, with an escape for each character that could steer a terminal.
fn escaped(line: &str) -> String {
    let mut escaped = String::with_capacity(line.len());
    for (raw, shown) in line.chars().zip(text::printable(line).chars()) {
        match raw == shown {
            true => escaped.push(raw),
            false => escaped += &format!("\\u{:04x}", u32::from(raw)),
        }
    }
    escaped
}

/// The lines of standard input as they arrive, in whatever encoding.
pub fn input_lines() -> impl Iterator<Item = io::Result<String>> {
    io::stdin().lock().split(b'\n').map(|line| Ok(grid_formats::decode(&line?).into_owned()))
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

/// Who won and why, in lower case.
pub fn result_sentence<S: Display>(
    outcome: Outcome,
    why: &str,
    side: impl Fn(Player) -> S,
) -> String {
    match outcome {
        Outcome::Win(seat) => format!("{} wins ({why})", side(seat)),
        Outcome::Draw => format!("a draw ({why})"),
        Outcome::Void => format!("no result ({why})"),
    }
}
