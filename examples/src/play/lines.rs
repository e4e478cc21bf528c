//! Playing by lines of text.

use super::{Command, Face, Session};
use crate::output::{Output, input_lines};
use anyhow::{Context, Result};
use grid_core::{Budget, Game, Level, text};
use serde_json::json;

pub(super) fn play<F: Face>(session: &mut Session<F>, output: &Output) -> Result<()> {
    let undo = if F::HAS_SECRETS { "" } else { "undo, redo, " };
    let help = format!("Type a coordinate, or current, hint, {undo}save, giveup or exit.");
    let say = |news: &str| output.report(json!({"message": news}), news);
    say(&format!("{}. {help}", session.face.title()))?;

    let mut lines = input_lines()
        .filter(|line| line.as_ref().map_or(true, |line| text::lines(line).next().is_some()));
    let mut changed = true;
    loop {
        while let Some(level) = session.bot_to_move() {
            let action =
                session.search(level)(&mut Budget::unlimited()).context("the bot has no move")?;
            say(&session.act(action)?)?;
        }
        if changed {
            show(session, output)?;
        }
        if session.history.status().is_over() {
            return Ok(());
        }
        let Some(line) = lines.next().transpose()? else { return Ok(()) };
        let (command, before) = (Command::parse(&session.face, &line), session.history.record());
        let news = match command {
            Ok(Command::Exit) => return Ok(()),
            Ok(Command::Current) => {
                changed = true;
                continue;
            }
            Ok(Command::Act(action)) => session.act(action),
            Ok(Command::Hint) => session.search(Level::Hard)(&mut Budget::unlimited())
                .context("there is no move")
                .map(|it| session.hint(it)),
            Ok(Command::Undo) => session.undo(),
            Ok(Command::Redo) => session.redo(),
            Ok(Command::Save) => session.save(),
            Ok(Command::GiveUp) => session.give_up(),
            Ok(Command::Help | Command::Heat) => Ok(help.clone()),
            Err(error) => Err(error),
        };
        changed = before.actions != session.history.actions()
            || before.ending != session.history.ending();
        match news {
            Ok(news) => say(&news)?,
            // A refusal costs nothing, so it does not change the exit status either.
            Err(error) => output
                .report(json!({"error": format!("{error:#}")}), format!("Refused: {error:#}."))?,
        }
    }
}

fn show<F: Face>(session: &Session<F>, output: &Output) -> Result<()> {
    let view = session.shared_view();
    let choices: Vec<String> =
        session.choices().into_iter().map(|action| session.face.show(action)).collect();
    let choices = if choices.is_empty() {
        String::new()
    } else {
        format!(" You can type {}.", choices.join(", "))
    };
    let json =
        json!({"view": view, "status": session.history.status(), "message": session.status()});
    Ok(output.report(
        json,
        format!("\n{}\n{}{choices}", session.face.picture(&view), session.status()),
    )?)
}
