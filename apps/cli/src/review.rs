//! The `review` command: each move of a game beside the best one, with a graph.

use crate::output::{Output, Report, progress};
use crate::replay::{Input, Recorded, each_reading};
use crate::{cli::usage, convert::Target, convert::write_each, limits::LimitFlags};
use anyhow::Result;
use grid_formats::Reading;
use grid_games::{AnyEngine, Color, Hint, Match, Player, ReviewedAction, Unit, Viewer};
use grid_games::{Losses, Tree, files::Format, snapshot::Look};
use serde_json::json;
use std::fmt::Write;

/// The graph's columns on each side of its axis.
const HALF_WIDTH: usize = 16;

/// A move, and the colour that its player ends up with: in an opening they may place either.
type Row = (Color, ReviewedAction);

// Each program has its own words for it in `--help`.
#[derive(Debug, clap::Args)]
pub(crate) struct Review {
    #[command(flatten)]
    input: Input,
    /// Leave out the first so many moves, such as the 8 of an XOT opening
    #[arg(long, default_value_t = 0, value_name = "N")]
    from: usize,
    /// Write each game with its values, better lines and mistakes, as sgf or json
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
}

impl Review {
    /// Reviews the main line of each game of each file, on so many nodes a search unless a limit is given.
    pub(crate) fn run<G: Recorded>(
        &self,
        options: &G::Options,
        limits: LimitFlags,
        nodes: u64,
        output: &mut Output,
    ) -> Result<()> {
        let limits = limits.or_every_core().or_nodes(nodes);
        match self.to {
            None => each_reading::<G>(&self.input, options, limits, output, |reading, limits| {
                report(&Tree::from(Reading::new(reading.sheet)).to_match(0)?, self.from, limits)
            }),
            Some(format @ (Format::Sgf | Format::Json)) => {
                write_each::<G>(&self.input, options, output, Target::Games(format), |mut tree| {
                    tree.annotate(&search(&tree.to_match(0)?, self.from, limits)?)?;
                    let file = tree.write_with(format, &Default::default())?;
                    Ok((file.bytes, file.left_out))
                })
            }
            Some(_) => Err(usage("a review is written as sgf or json")),
        }
    }
}

fn search(game: &Match, from: usize, limits: LimitFlags) -> Result<grid_games::Review> {
    let bar = progress(None, "searches");
    let review = game.review(&mut AnyEngine::default(), &mut || {
        bar.inc(1);
        limits.start()
    });
    Ok(review?.after(from))
}

/// Reviews a game but for its first moves, on these limits for each search.
pub(crate) fn report(game: &Match, from: usize, limits: LimitFlags) -> Result<Report> {
    let review = search(game, from, limits)?;
    let snapshot = game.snapshot(Viewer::Spectator);
    let look = snapshot.look;
    let rows: Vec<_> =
        review.moves.into_iter().map(|step| (snapshot.color_of(step.seat), step)).collect();
    let mut losses = review.losses;
    if snapshot.color_of(Player::First) == Color::White {
        losses.reverse();
    }
    let opening = review.opening.as_ref().map(|name| format!("Opening: {name}\n"));
    let summary = match rows.iter().any(|(_, step)| step.played.unit == Unit::Discs) {
        true => totals("Discs lost", losses, look),
        false => totals("Score lost", losses, look) + &faults(&rows, look),
    };
    Ok(Report {
        json: json!({
            "moves": rows.iter().map(entry).collect::<Vec<_>>(),
            "opening": review.opening,
            "losses": {"black": losses[0], "white": losses[1]},
        }),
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
        "mistake": step.mistake,
        "number": step.number,
    })
}

fn totals(heading: &str, [black, white]: [Losses; 2], look: Look) -> String {
    let both =
        |of_black, of_white| format!("{} {of_black:.1}, {} {of_white:.1}", look.black, look.white);
    format!(
        "{heading}: {}. In the endgame: {}.\n",
        both(black.game, white.game),
        both(black.endgame, white.endgame)
    )
}

/// The forced wins that were missed or allowed.
fn faults(rows: &[Row], look: Look) -> String {
    let mut text = String::new();
    for (color, step) in rows {
        let (ReviewedAction { number, played, best, .. }, color) = (step, look.hue(*color));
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
    for row @ (color, step @ ReviewedAction { number, .. }) in rows {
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
