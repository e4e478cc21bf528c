//! The `review` command: each move of a game beside the best one, with a graph.

use crate::limits::LimitFlags;
use crate::output::{Report, progress};
use gomoku_rules::Gomoku;
use grid_core::{Color, Game, History, ReviewedMove, Value};
use reversi_rules::{Reversi, opening_name};
use serde::Serialize;
use serde_json::json;
use std::fmt::{Display, Write};

/// For each search, unless a limit is given.
const REVERSI_NODES: u64 = 1_000_000;
const GOMOKU_NODES: u64 = 100_000;
/// The graph's columns on each side of its axis, and the discs or the score in each.
const HALF_WIDTH: usize = 16;
const COLUMN_DISCS: f64 = 2.0;
const COLUMN_SCORE: f64 = 60.0;

/// A move and its mover's colour.
type Row<A> = (Color, ReviewedMove<A>);

/// Reviews the discs that a game placed. Forced passes are left out.
///
/// ```
/// use grid_cli::{limits::LimitFlags, review};
/// use reversi_rules::{Rules, formats::move_list};
///
/// let game = move_list::parse("d3c3b3d2e1d6d7e3f4", Rules::OTHELLO)?;
/// let report = review::reversi(&game, LimitFlags { depth: Some(2), ..Default::default() });
/// let blunder = &report.json["moves"][7];
/// assert!(blunder["move"] == "e3" && blunder["value"] == -64.0 && blunder["loss"].as_f64() > Some(30.0));
/// assert!(report.text.starts_with("Opening: Diagonal") && report.text.contains("|################"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn reversi(game: &History<Reversi>, flags: LimitFlags) -> Report {
    let bar = progress(Some(game.actions().len() as u64), "moves");
    let review = reversi_rules::Engine::default().review(game, || {
        bar.inc(1);
        or_nodes(flags, REVERSI_NODES).start()
    });
    let movers = game.steps().map(|(before, _)| before.position().to_move());
    let is_disc = |(_, step): &Row<_>| step.played.action != reversi_rules::Action::Pass;
    let rows: Vec<_> = movers.zip(review).filter(is_disc).collect();
    let [black, white] = [Color::Black, Color::White].map(|side| {
        let own = rows.iter().filter(|(color, _)| *color == side);
        own.fold(0.0, |sum, (_, step)| sum + step.loss())
    });
    let opening = opening_name(game);
    let mut text = opening.map(|name| format!("Opening: {name}\n")).unwrap_or_default();
    _ = writeln!(text, "{}Discs lost: black {black:.1}, white {white:.1}.", table(&rows));
    let moves: Vec<_> = rows.iter().map(entry).collect();
    Report { json: json!({"moves": moves, "opening": opening}), text }
}

/// Reviews each action of a game, and lists the forced wins that were missed or allowed.
pub fn gomoku(game: &History<Gomoku>, flags: LimitFlags) -> Report {
    let bar = progress(None, "searches");
    let review = gomoku_rules::Engine::default().review(game, || {
        bar.inc(1);
        or_nodes(flags, GOMOKU_NODES).start()
    });
    // In an opening a player may place either colour, so a row has the side that it ends up with.
    let seats = game.steps().filter_map(|(before, _)| before.status().turn());
    let rows: Vec<_> = seats.map(|seat| game.game().color_of(seat)).zip(review).collect();
    let (mut moves, mut faults) = (Vec::new(), String::new());
    for (row @ (color, step), number) in rows.iter().zip(1..) {
        let ReviewedMove { played, best, .. } = step;
        let mut entry = entry(row);
        entry["missed_win"] = step.missed_win().into();
        entry["allowed_win"] = step.allowed_win().into();
        moves.push(entry);
        let missed = step.missed_win().then(|| ("missed", best, &best.line[..]));
        let allowed = step.allowed_win().then(|| ("allowed", played, &played.line[1..]));
        for (fault, ranked, line) in missed.into_iter().chain(allowed) {
            let line: Vec<_> = line.iter().map(ToString::to_string).collect();
            let win = match ranked.value {
                Value::WinIn(moves @ 1..) | Value::LossIn(moves @ 1..) => {
                    format!("in {moves}: {}", line.join(" "))
                }
                _ => "by being forbidden".into(),
            };
            let (action, doubt) = (played.action, if ranked.exact { "" } else { "probably " });
            _ = writeln!(faults, "{number}. {color}'s {action} {doubt}{fault} a win {win}");
        }
    }
    if faults.is_empty() {
        faults = "No forced win was found to be missed or allowed.\n".into();
    }
    Report { json: json!({"moves": moves}), text: table(&rows) + &faults }
}

fn or_nodes(flags: LimitFlags, nodes: u64) -> LimitFlags {
    if flags == LimitFlags::default() { LimitFlags { nodes: Some(nodes), ..flags } } else { flags }
}

fn entry<A: Serialize>((color, step): &Row<A>) -> serde_json::Value {
    json!({
        "move": step.played.action,
        "best": step.best.action,
        "value": step.played.value.number(),
        "loss": step.loss(),
        "exact": step.played.exact,
        "color": color,
        "line": step.played.line,
        "best_line": step.best.line,
    })
}

fn table<A: Display + PartialEq>(rows: &[Row<A>]) -> String {
    let names = rows.iter().flat_map(|(_, step)| [&step.played.action, &step.best.action]);
    let width = names.map(|action| action.to_string().len()).fold(4, usize::max);
    let mut text = format!(
        "    side  {:width$} {:>10}  {:width$} {:>7} {:>HALF_WIDTH$}|black leads\n",
        "move", "value", "best", "loss", "white leads"
    );
    for ((color, step), number) in rows.iter().zip(1..) {
        let ReviewedMove { played, best, .. } = step;
        let loss = match (played.value, best.value) {
            _ if best.action == played.action => String::new(),
            (Value::Discs(_), _) => format!("{:.1}", step.loss()),
            _ if step.missed_win() => "missed".into(),
            _ if step.allowed_win() => "allowed".into(),
            _ => format!("{:.0}", step.loss()),
        };
        let better = if loss.is_empty() { String::new() } else { best.action.to_string() };
        let (action, value) = (played.action.to_string(), played.value);
        let (mark, graph) = (if played.exact { '=' } else { ' ' }, bar(value, *color));
        _ = writeln!(
            text,
            "{number:>3} {color} {action:width$} {value:>10}{mark} {better:width$} {loss:>7} {graph}"
        );
    }
    text + "A value is the mover's, and = marks an exact one.\n"
}

/// Black's lead as a bar to the right of an axis, or white's to the left.
fn bar(value: Value, mover: Color) -> String {
    let column = if matches!(value, Value::Discs(_)) { COLUMN_DISCS } else { COLUMN_SCORE };
    let lead = value.number() * if mover == Color::Black { 1.0 } else { -1.0 };
    let bar = "#".repeat(((lead.abs() / column).round() as usize).min(HALF_WIDTH));
    let (left, right) = if lead < 0.0 { (bar.as_str(), "") } else { ("", bar.as_str()) };
    format!("{left:>HALF_WIDTH$}|{right}")
}
