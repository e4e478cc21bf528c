//! The `review` command: each move of a game beside the best one, with a graph.

use crate::limits::LimitFlags;
use crate::output::{Output, Report, progress};
use crate::replay::{Input, Recorded, each_reading};
use anyhow::Result;
use grid_formats::Reading;
use grid_games::{AnyEngine, Color, Hint, Match, Player, ReviewedAction, Snapshot, Unit, Viewer};
use grid_games::{Tree, snapshot::Look};
use serde_json::json;
use std::fmt::Write;

/// The graph's columns on each side of its axis.
const HALF_WIDTH: usize = 16;

/// A move, and the colour that its player ends up with: in an opening they may place either.
type Row = (Color, ReviewedAction);

/// Reviews the main line of each game of each file, on so many nodes a search unless a limit is given.
pub(crate) fn run<G: Recorded>(
    input: &Input,
    options: &G::Options,
    (limits, nodes): (LimitFlags, u64),
    output: &mut Output,
) -> Result<()> {
    let limits = limits.or_every_core().or_nodes(nodes);
    each_reading::<G>(input, options, limits, output, |reading, limits| {
        report(&Tree::from(Reading::new(reading.sheet)).to_match(0)?, limits)
    })
}

/// Reviews a game, on these limits for each search.
pub(crate) fn report(game: &Match, limits: LimitFlags) -> Result<Report> {
    let bar = progress(None, "searches");
    let review = game.review(&mut AnyEngine::default(), &mut || {
        bar.inc(1);
        limits.start()
    })?;
    let Snapshot { seats, look, .. } = game.snapshot(Viewer::Spectator);
    let color = |seat: Player| seats[seat.index()].color.unwrap_or(Color::ALL[seat.index()]);
    let rows: Vec<_> = review.moves.into_iter().map(|step| (color(step.seat), step)).collect();
    let in_discs = rows.iter().any(|(_, step)| step.played.unit == Unit::Discs);
    let opening = review.opening.as_ref().map(|name| format!("Opening: {name}\n"));
    let summary = if in_discs { discs_lost(&rows, look) } else { faults(&rows, look) };
    Ok(Report {
        json: json!({"moves": rows.iter().map(entry).collect::<Vec<_>>(), "opening": review.opening}),
        text: opening.unwrap_or_default() + &table(&rows, look) + &summary,
    })
}

fn entry((color, step): &Row) -> serde_json::Value {
    json!({
        "move": step.played.action,
        "best": step.best.action,
        "value": step.played.value,
        "loss": step.loss,
        "exact": step.played.exact,
        "color": color,
        "line": step.played.line,
        "best_line": step.best.line,
        "missed_win": step.missed_win,
        "allowed_win": step.allowed_win,
    })
}

fn discs_lost(rows: &[Row], look: Look) -> String {
    let [black, white] = [Color::Black, Color::White].map(|side| {
        let own = rows.iter().filter(|(color, _)| *color == side);
        own.fold(0.0, |sum, (_, step)| sum + step.loss)
    });
    format!("Discs lost: {} {black:.1}, {} {white:.1}.\n", look.black, look.white)
}

/// The forced wins that were missed or allowed.
fn faults(rows: &[Row], look: Look) -> String {
    let mut text = String::new();
    for ((color, step), number) in rows.iter().zip(1..) {
        let (ReviewedAction { played, best, .. }, color) = (step, look.hue(*color));
        let missed = step.missed_win.then(|| ("missed", best, &best.line[..]));
        let allowed = step.allowed_win.then(|| ("allowed", played, &played.line[1..]));
        for (fault, hint, line) in missed.into_iter().chain(allowed) {
            let (action, doubt) = (&played.action, if hint.exact { "" } else { "probably " });
            let line =
                if line.is_empty() { String::new() } else { format!(": {}", line.join(" ")) };
            _ = writeln!(
                text,
                "{number}. {color}'s {action} {doubt}{fault} a {}{line}",
                hint.text.replace("loss", "win")
            );
        }
    }
    if text.is_empty() { "No forced win was found to be missed or allowed.\n".into() } else { text }
}

fn table(rows: &[Row], look: Look) -> String {
    let names = rows.iter().flat_map(|(_, step)| [&step.played.action, &step.best.action]);
    let width = names.map(String::len).fold(4, usize::max);
    let mut text = format!(
        "    side   {:width$} {:>10}  {:width$} {:>7} {:>HALF_WIDTH$}|{} leads\n",
        "move",
        "value",
        "best",
        "loss",
        format!("{} leads", look.white),
        look.black
    );
    for (row @ (color, step), number) in rows.iter().zip(1..) {
        let Hint { action, text: value, exact, unit, .. } = &step.played;
        let loss = match unit {
            _ if step.best.action == *action => String::new(),
            Unit::Discs => format!("{:.1}", step.loss),
            _ if step.missed_win => "missed".into(),
            _ if step.allowed_win => "allowed".into(),
            _ => format!("{:.0}", step.loss),
        };
        let color = look.hue(*color).name();
        let better = if loss.is_empty() { "" } else { &step.best.action };
        let (mark, graph) = (if *exact { '=' } else { ' ' }, bar(row));
        _ = writeln!(
            text,
            "{number:>3} {color:6} {action:width$} {value:>10}{mark} {better:width$} {loss:>7} {graph}"
        );
    }
    text + "A value is the mover's, and = marks an exact one.\n"
}

/// Black's lead as a bar to the right of an axis, or white's to the left.
fn bar((color, step): &Row) -> String {
    let first_is_black = (step.seat == Player::First) == (*color == Color::Black);
    let lead = if first_is_black { step.lead } else { -step.lead };
    let bar = "#".repeat((lead.abs() * HALF_WIDTH as f64).round() as usize);
    let (left, right) = if lead < 0.0 { (bar.as_str(), "") } else { ("", bar.as_str()) };
    format!("{left:>HALF_WIDTH$}|{right}")
}
