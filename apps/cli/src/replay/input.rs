//! The games and positions of a command's files, one at a time.

use super::Recorded;
use crate::cli::Files;
use crate::output::{FileOutput, Output, Report, read_file};
use anyhow::{Result, anyhow};
use grid_core::{HeaderError, Refusal};
use grid_formats::{Charset, Found, PositionReading, Reading, Remark, Source, Split};
use grid_games::files::{self, is_stored};
use grid_games::{Match, Tree};
use serde_json::Value;
use std::io;

// A doc comment here would replace the command's own in `--help`.
#[allow(missing_docs)]
#[derive(Debug, clap::Args)]
pub struct Input {
    #[command(flatten)]
    pub files: Files,
    /// Where games end in bare moves: auto, lines (a game a line) or never (one game)
    #[arg(long, default_value = "auto", value_name = "HOW")]
    split: Split,
    /// The encoding of files that are not UTF-8, such as gbk or shift_jis
    #[arg(long)]
    pub charset: Option<Charset>,
}

impl Input {
    fn source<'a>(&self, bytes: &'a [u8]) -> Source<'a> {
        let source = Source::new(bytes).with_split(self.split);
        self.charset.into_iter().fold(source, Source::with_charset)
    }

    /// WTHOR's lists of players and tournaments, which serve the other files wherever they are named.
    fn name_lists(&self) -> Vec<Vec<u8>> {
        let paths = &self.files.paths;
        let files = paths.iter().filter(|path| paths.len() > 1 && path.is_file());
        files
            .filter_map(|path| read_file(path).ok())
            .filter(|bytes| Source::new(bytes).is_name_list())
            .collect()
    }

    /// Hands `each` every game of every file.
    pub(crate) fn each<G: Recorded>(
        &self,
        options: &G::Options,
        output: &mut Output,
        mut each: impl FnMut(Result<Reading<G>>, usize, &mut FileOutput) -> io::Result<()>,
    ) -> Result<()> {
        let lists = self.name_lists();
        output.each_file(&self.files, |bytes, output| {
            if lists.contains(&bytes) && lists.len() < self.files.paths.len() {
                output.mark_as_read();
                return Ok(());
            }
            let source = lists
                .iter()
                .fold(self.source(&bytes), |source, list| source.with_names(&list.into()));
            let games: Box<dyn Iterator<Item = _>> = match is_stored(&source) {
                true => Box::new(records(&bytes, stored)),
                false => Box::new(grid_formats::games(source, options).map(|game| Ok(game?))),
            };
            games.zip(1..).try_for_each(|(game, number)| each(game, number, output))
        })
    }
}

/// Loads a record, a tree or a whole match.
fn stored<G: Recorded>(stored: &Value) -> Result<Reading<G>> {
    let tree = Tree::load(stored)?;
    let other_game = || HeaderError::Game { found: tree.rules().name().into(), expected: G::NAME };
    Ok(tree.get::<G>().ok_or_else(other_game)?.clone().into())
}

/// What `read` makes of each JSON record in a file, one at a time.
pub fn records<T>(
    bytes: &[u8],
    read: impl Fn(&Value) -> Result<T>,
) -> impl Iterator<Item = Result<T>> {
    let games = files::stored(bytes.into(), move |record| read(record).map_err(Refusal::malformed));
    games.map(|game| Ok(game?))
}

/// A remark, with the flag that settles it.
pub(crate) fn advice(remark: &Remark) -> String {
    match remark {
        Remark::Ambiguous { .. } => format!("{remark}; choose with --split lines or --split never"),
        _ => remark.to_string(),
    }
}

/// Reports an answer. Remarks go to standard error, and into its `notes`.
fn remarked(
    item: &str,
    remarks: &[Remark],
    mut answer: Result<Report>,
    output: &mut FileOutput,
) -> io::Result<()> {
    let notes: Vec<_> = remarks.iter().map(advice).collect();
    notes.iter().for_each(|note| output.warn(format_args!("{item}: {note}")));
    if let (Ok(report), false) = (&mut answer, notes.is_empty()) {
        report.json["notes"] = notes.into();
    }
    output.item(answer)
}

/// Answers each game of each file, given with its tree.
pub fn each_reading<G: Recorded>(
    input: &Input,
    options: &G::Options,
    output: &mut Output,
    mut answer: impl FnMut(Reading<G>) -> Result<Report>,
) -> Result<()> {
    input.each::<G>(options, output, |game, number, output| match game {
        Ok(mut reading) => {
            let (item, remarks) = (format!("game {number}"), std::mem::take(&mut reading.remarks));
            let answer = answer(reading).map_err(|error| anyhow!("{item}: {error}"));
            remarked(&item, &remarks, answer, output)
        }
        Err(error) => output.item(Err(error)),
    })
}

/// Answers the main line of each game of each file.
pub fn each_game<G: Recorded>(
    input: &Input,
    options: &G::Options,
    output: &mut Output,
    mut answer: impl FnMut(&Match) -> Result<Report>,
) -> Result<()> {
    each_reading::<G>(input, options, output, |reading| {
        let main_line = Tree::from(Reading::new(reading.sheet));
        answer(&main_line.to_match(0)?)
    })
}

/// Answers each position of each file. A game stands for the position at its end.
pub fn each_position<G: Recorded>(
    input: &Input,
    options: &G::Options,
    output: &mut Output,
    mut answer: impl FnMut(&PositionReading<G>) -> Result<Report>,
) -> Result<()> {
    output.each_file(&input.files, |bytes, output| {
        let at_end = |record: &Value| Ok(PositionReading::from(Found::Game(stored::<G>(record)?)));
        let positions: Box<dyn Iterator<Item = _>> = match is_stored(&Source::new(&bytes)) {
            true => Box::new(records(&bytes, at_end)),
            false => Box::new(
                grid_formats::positions(input.source(&bytes), options).map(|found| Ok(found?)),
            ),
        };
        positions.zip(1..).try_for_each(|(found, number): (_, usize)| match found {
            Ok(found) => {
                let item = format!("position {number}");
                let answer = answer(&found).map_err(|error| anyhow!("{item}: {error}"));
                remarked(&item, &found.remarks, answer, output)
            }
            Err(error) => output.item(Err(error)),
        })
    })
}
