//! The `review` command: each move of a game beside the best one, with a graph.

use crate::limits::LimitFlags;
use crate::output::{Report, progress};
use reversi_rules::{Action, Color, Engine, History, Reversi, ReviewedMove, opening_name};
use serde_json::json;
use std::fmt::Write;

/// For each move, unless a limit is given.
const NODES: u64 = 1_000_000;
/// The graph's columns on each side of its axis, and the discs in each.
const HALF_WIDTH: usize = 16;
const COLUMN_DISCS: f64 = 2.0;

/// Reviews the discs that a game placed. Forced passes are left out.
///
/// ```
/// use examples::{limits::LimitFlags, review};
/// use reversi_rules::{Rules, formats::transcript};
///
/// let game = transcript::parse("d3c3b3d2e1d6d7e3f4", Rules::OTHELLO)?;
/// let report = review::reversi(&game, LimitFlags { depth: Some(2), ..Default::default() });
/// let blunder = &report.json["moves"][7];
/// assert!(blunder["move"] == "e3" && blunder["value"] == -64.0 && blunder["loss"].as_f64() > Some(30.0));
/// assert!(report.text.starts_with("Opening: Diagonal") && report.text.contains("|################"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn reversi(game: &History<Reversi>, flags: LimitFlags) -> Report {
    let flags = if flags == LimitFlags::default() {
        LimitFlags { nodes: Some(NODES), ..flags }
    } else {
        flags
    };
    let bar = progress(Some(game.actions().len() as u64), "moves");
    let review = Engine::default().review(game, || {
        bar.inc(1);
        flags.start()
    });
    let movers = game.steps().map(|(before, _)| before.position().to_move());
    let moves: Vec<_> =
        movers.zip(review).filter(|(_, step)| step.played.action != Action::Pass).collect();
    let entry = |(color, step): &(Color, ReviewedMove<Action>)| {
        json!({
            "move": step.played.action,
            "best": step.best.action,
            "value": step.played.value.number(),
            "loss": step.loss(),
            "exact": step.played.exact,
            "color": color,
        })
    };
    let opening = opening_name(game);
    Report {
        json: json!({"moves": moves.iter().map(entry).collect::<Vec<_>>(), "opening": opening}),
        text: opening.map(|name| format!("Opening: {name}\n")).unwrap_or_default() + &table(&moves),
    }
}

fn table(moves: &[(Color, ReviewedMove<Action>)]) -> String {
    let mut text =
        format!("    side  move  value  best  loss  {:>HALF_WIDTH$}|black leads\n", "white leads");
    for ((color, step), number) in moves.iter().zip(1..) {
        let ReviewedMove { played, best, .. } = step;
        let better = match best.action == played.action {
            true => String::new(),
            false => format!("{:<4} {:>5.1}", best.action, step.loss()),
        };
        let (color_name, mark) = (color.to_string(), if played.exact { '=' } else { ' ' });
        let graph = bar(played.value.number() * if *color == Color::Black { 1.0 } else { -1.0 });
        let (action, value) = (played.action, played.value);
        _ = writeln!(
            text,
            "{number:>3} {color_name} {action:<4} {value:>6}{mark} {better:<10}  {graph}"
        );
    }
    let lost = |side| {
        let own = moves.iter().filter(|(color, _)| *color == side);
        own.fold(0.0, |sum, (_, step)| sum + step.loss())
    };
    let [black, white] = [Color::Black, Color::White].map(lost);
    text + &format!(
        "Discs lost: black {black:.1}, white {white:.1}. A value is the mover's, and = marks an exact one.\n"
    )
}

/// Black's lead as a bar to the right of an axis, or white's to the left.
fn bar(lead: f64) -> String {
    let bar = "#".repeat(((lead.abs() / COLUMN_DISCS).round() as usize).min(HALF_WIDTH));
    let (left, right) = if lead < 0.0 { (bar.as_str(), "") } else { ("", bar.as_str()) };
    format!("{left:>HALF_WIDTH$}|{right}")
}
