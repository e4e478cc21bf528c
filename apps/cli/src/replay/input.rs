//! The games and positions of a command's files, one at a time.

use super::Recorded;
use crate::cli::Files;
use crate::output::{FileOutput, Output, Report, read_file};
use crate::{limits::LimitFlags, spread::spread};
use anyhow::{Result, anyhow};
use grid_core::{HeaderError, Refusal};
use grid_formats::{Charset, Found, PositionReading, Reading, Remark, Source, Split};
use grid_games::Tree;
use grid_games::files::{self, is_stored};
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
        self.each_file::<G>(options, output, |games, output| {
            games.zip(1..).try_for_each(|(game, number)| each(game, number, output))
        })
    }

    fn each_file<G: Recorded>(
        &self,
        options: &G::Options,
        output: &mut Output,
        mut each: impl FnMut(Items<Reading<G>>, &mut FileOutput) -> io::Result<()>,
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
            let games: Items<_> = match is_stored(&source) {
                true => Box::new(records(&bytes, stored)),
                false => Box::new(grid_formats::games(source, options).map(|game| Ok(game?))),
            };
            each(games, output)
        })
    }
}

type Items<'a, T> = Box<dyn Iterator<Item = Result<T>> + 'a>;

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

/// Reports the answer to each item of a file. Its remarks go to standard error, and into its `notes`.
fn answer_each<T: Send>(
    (kind, items): (&str, Items<T>),
    remarks: fn(&T) -> &[Remark],
    limits: LimitFlags,
    answer: &(impl Fn(T, LimitFlags) -> Result<Report> + Sync),
    output: &mut FileOutput,
) -> io::Result<()> {
    let noted = |item: Result<T>, limits| {
        item.map(|item| {
            (remarks(&item).iter().map(advice).collect::<Vec<_>>(), answer(item, limits))
        })
    };
    spread(items, limits, &noted).zip(1_usize..).try_for_each(|(answered, number)| {
        let answer = answered.and_then(|(notes, answer)| {
            notes.iter().for_each(|note| output.warn(format_args!("{kind} {number}: {note}")));
            let mut report = answer.map_err(|error| anyhow!("{kind} {number}: {error}"))?;
            if !notes.is_empty() {
                report.json["notes"] = notes.into();
            }
            Ok(report)
        });
        output.item(answer)
    })
}

/// Answers each game of each file, given with its tree and its share of the threads.
pub fn each_reading<G: Recorded>(
    input: &Input,
    options: &G::Options,
    limits: LimitFlags,
    output: &mut Output,
    answer: impl Fn(Reading<G>, LimitFlags) -> Result<Report> + Sync,
) -> Result<()> {
    input.each_file::<G>(options, output, |games, output| {
        answer_each(("game", games), |game| &game.remarks, limits, &answer, output)
    })
}

/// Answers each position of each file, given with its share of the threads. A game stands for the
/// position at its end.
pub fn each_position<G: Recorded<Position: Send>>(
    input: &Input,
    options: &G::Options,
    limits: LimitFlags,
    output: &mut Output,
    answer: impl Fn(PositionReading<G>, LimitFlags) -> Result<Report> + Sync,
) -> Result<()> {
    output.each_file(&input.files, |bytes, output| {
        let at_end = |record: &Value| Ok(PositionReading::from(Found::Game(stored::<G>(record)?)));
        let positions: Items<_> = match is_stored(&Source::new(&bytes)) {
            true => Box::new(records(&bytes, at_end)),
            false => Box::new(
                grid_formats::positions(input.source(&bytes), options).map(|found| Ok(found?)),
            ),
        };
        answer_each(("position", positions), |found| &found.remarks, limits, &answer, output)
    })
}
