//! Playing by lines of text.

use super::{Command, Session, words};
use crate::output::{Output, input_lines};
use anyhow::Result;
use grid_core::text::{self, printable};
use grid_games::Viewer;
use serde_json::json;

pub(super) fn play(session: &mut Session, output: &Output) -> Result<()> {
    let rules = session.game.rules().clone();
    let undo = if rules.info().hides.is_some() { "" } else { "undo, redo, " };
    let keys = format!("Type a coordinate, or current, hint, {undo}save, help, giveup or exit.");
    let say = |news: &str| {
        let text: Vec<_> = news.lines().map(printable).collect();
        output.report(json!({"message": news}), text.join("\n"))
    };
    let shape = words::shape(&session.shown);
    say(&[vec![format!("{}. {keys}", words::title(&rules))], shape.clone()].concat().join("\n"))?;

    let mut lines = input_lines()
        .filter(|line| line.as_ref().map_or(true, |line| text::lines(line).next().is_some()));
    let mut last_shown = None;
    loop {
        while session.bot_to_move().is_some() {
            let action = session.search()?(&|| false)?;
            say(&session.act(&action)?)?;
            last_shown = None;
        }
        if last_shown.replace(session.shown.clone()).as_ref() != Some(&session.shown) {
            show(session, output)?;
        }
        if session.game.is_over() {
            return Ok(());
        }
        let Some(line) = lines.next().transpose()? else { return Ok(()) };
        let news = match Command::parse(&line) {
            Command::Exit => return Ok(()),
            Command::Current => {
                last_shown = None;
                continue;
            }
            Command::Act(typed) => {
                session.look.read(&typed).and_then(|action| session.act(&action))
            }
            Command::Hint => session.search()?(&|| false).map(|action| session.hint(&action)),
            Command::Undo => session.undo(),
            Command::Redo => session.redo(),
            Command::Save => session.save(),
            Command::GiveUp => session.give_up(),
            Command::Help | Command::Heat => {
                Ok([rules.explain(), shape.clone(), vec![keys.clone()]].concat().join("\n"))
            }
        };
        match news.map_err(|error| format!("{error:#}")) {
            Ok(news) => say(&news)?,
            // A refusal costs nothing, so it does not change the exit status either.
            Err(cause) => output
                .report(json!({"error": cause}), format!("Refused: {}.", printable(&cause)))?,
        }
    }
}

fn show(session: &Session, output: &Output) -> Result<()> {
    let (shown, status) = (&session.shown, session.status());
    let mut text = format!("\n{}\n", session.look.picture(shown));
    if let [Some(first), Some(second)] =
        shown.seats.each_ref().map(|seat| seat.color.zip(seat.score))
    {
        let hue = |color| shown.look.hue(color);
        text += &format!("{} {}, {} {}\n", hue(first.0), first.1, hue(second.0), second.1);
    }
    let listed = [
        ("Moves", shown.flips.keys().cloned().collect()),
        ("Forbidden", shown.forbidden.clone()),
        ("On offer", shown.offered.clone()),
    ];
    for (what, cells) in listed.iter().filter(|(_, cells)| !cells.is_empty()) {
        text += &format!("{what}: {}\n", cells.join(" "));
    }
    text += &status;
    let choices = words::choices(
        &session.game.snapshot(shown.turn.map_or(Viewer::Spectator, Viewer::Player)),
    );
    if !choices.is_empty() {
        text += &format!(" You can type {}.", choices.join(", "));
    }
    let view = session.game.view(session.viewer())?.to_json();
    Ok(output.report(
        json!({"view": view, "status": session.game.status_json(), "message": status}),
        text,
    )?)
}
