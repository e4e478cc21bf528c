//! A game's command line, made from its entry in the catalogue.

use crate::cli::{Flags, usage};
use crate::output::Output;
use crate::play::Table;
use anyhow::Result;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use clap::{error::ErrorKind, parser::ValueSource};
use grid_games::AnyRules;
use grid_games::catalogue::{Choice, GameInfo, OptionInfo};

/// The flags that leave the start menu to choose the game.
const BESIDE_THE_MENU: [&str; 7] = ["save", "plain", "json", "depth", "nodes", "time", "threads"];

/// The flags that only some commands heed. Every command takes the others.
const HEEDED: [(&[&str], &[&str]); 6] = [
    (&["opponent", "side", "save", "load", "plain", "book", "well_hidden"], &["play"]),
    (&["random_opening", "even", "openings"], &["play", "selfplay"]),
    (&["seed", "level"], &["play", "selfplay", "advise"]),
    (&["depth"], &["play", "selfplay", "advise", "analyze", "review", "perft"]),
    (
        &["nodes", "time"],
        &["play", "selfplay", "advise", "analyze", "review", "solve", "vcf", "vct"],
    ),
    (
        &["threads"],
        &["play", "selfplay", "advise", "analyze", "review", "solve", "vcf", "vct", "forbidden"],
    ),
];

/// A game's commands, and the flags that are not options in the catalogue.
pub(super) trait Program {
    /// Applies its own flags.
    fn adjust(&self, _table: &mut Table) -> Result<()> {
        Ok(())
    }

    fn run(&self, table: Table, flags: &Flags, output: &mut Output) -> Result<()>;
}

/// A [`Program`] before its arguments are read.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    augment: fn(Command) -> Command,
    parse: fn(&ArgMatches) -> Result<Box<dyn Program>, clap::Error>,
}

/// A [`Program`] with its arguments.
pub(super) struct Invocation {
    info: &'static GameInfo,
    pub(super) program: Box<dyn Program>,
    pub(super) flags: Flags,
    has_a_menu: bool,
}

impl Entry {
    pub(super) const fn of<P: Program + Args + 'static>() -> Self {
        Self {
            augment: P::augment_args,
            parse: |matches| Ok(Box::new(P::from_arg_matches(matches)?)),
        }
    }

    fn own_command(self, info: &GameInfo) -> Command {
        (self.augment)(Flags::augment_args(Command::new(info.name)))
    }

    /// The catalogue's options, but for those that the program reads in a way of its own.
    fn options(self, info: &GameInfo) -> impl Iterator<Item = &'static OptionInfo> {
        let own = self.own_command(info);
        let is_own = move |name| own.get_arguments().any(|arg| arg.get_id() == name);
        info.options.iter().filter(move |option| !is_own(option.name))
    }

    pub(super) fn command(self, info: &GameInfo) -> Command {
        let flag = |option: &OptionInfo| {
            let help = format!("{}{}", option.description, listed(option.values));
            let flag = Arg::new(option.name).long(option.name.replace('_', "-"));
            flag.global(true).value_name("VALUE").help(help).help_heading("Rules")
        };
        self.own_command(info)
            .about(format!("{}. {}", info.title, info.description))
            .mut_arg("rules", |rules| rules.help(format!("The preset{}", listed(info.presets))))
            .args(self.options(info).map(flag))
    }

    pub(super) fn invocation(
        self,
        info: &'static GameInfo,
        matches: &ArgMatches,
    ) -> Result<Invocation, clap::Error> {
        let given =
            |option: &OptionInfo| Some((option.name, matches.get_one(option.name).cloned()?));
        let options = self.options(info).filter_map(given).collect();
        let mut command = self.command(info);
        let is_given = |arg: &&Arg| {
            matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine)
        };
        let flags: Vec<_> = command.get_arguments().filter(is_given).cloned().collect();
        let name = matches.subcommand_name().unwrap_or("play");
        let is_ignored = |arg: &&Arg| {
            HEEDED
                .iter()
                .any(|(flags, by)| flags.contains(&arg.get_id().as_str()) && !by.contains(&name))
        };
        if let Some(flag) = flags.iter().find(is_ignored).and_then(Arg::get_long) {
            return Err(command
                .error(ErrorKind::ArgumentConflict, format!("{name} has no use for --{flag}")));
        }
        Ok(Invocation {
            info,
            program: (self.parse)(matches)?,
            flags: Flags { options, ..Flags::from_arg_matches(matches)? },
            has_a_menu: flags.iter().all(|arg| BESIDE_THE_MENU.contains(&arg.get_id().as_str())),
        })
    }
}

fn listed(choices: &[Choice]) -> String {
    let names: Vec<_> = choices.iter().map(|choice| choice.name).collect();
    if names.is_empty() { String::new() } else { format!(" [{}]", names.join(", ")) }
}

impl Invocation {
    /// The game that the flags ask for.
    pub(super) fn table(&self) -> Result<Table> {
        let Self { info, flags, .. } = self;
        let preset = match &flags.rules {
            Some(preset) => AnyRules::preset(info.name, preset),
            None => AnyRules::new(info.name),
        };
        let rules = preset.and_then(|preset| preset.with_options(&flags.options));
        let mut table = Table::new(rules.map_err(usage)?, flags, self.has_a_menu);
        self.program.adjust(&mut table)?;
        table.opponent = flags.opponent.unwrap_or(table.opponent);
        Ok(table)
    }
}
