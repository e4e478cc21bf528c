//! Any of the four games for programs in other languages: one JSON request a line, and one reply
//! to each. `docs/referee.md` describes the messages.

mod table;

use anyhow::{Context, Result, bail};
use clap::Parser;
use examples::{cli, output::input_lines};
use grid_core::{Ending, Generator, Player, Seed, Viewer};
use serde::Deserialize;
use serde_json::{Value, json};
use std::process::ExitCode;
use table::{Placing, Table, playing, rules_of};

/// A referee on standard input and output, in JSON lines.
#[derive(Parser)]
struct Cli {}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase", deny_unknown_fields)]
enum Request {
    New { game: String, rules: Option<Value>, seed: Option<Seed>, first: Option<Player> },
    Layout { seat: Player, pieces: Option<Value> },
    Action { seat: Player, action: Value },
    End { ending: Ending },
    View { seat: Viewer },
    Record {},
}

fn main() -> ExitCode {
    Cli::parse();
    cli::run(true, |output| {
        let mut table = None;
        for line in input_lines() {
            let line = line?;
            if line.trim().is_empty() {
                continue;
            }
            let request: serde_json::Result<Value> = serde_json::from_str(&line);
            // An error may quote the request, so it goes back to the seat that made it.
            let asker = request
                .as_ref()
                .ok()
                .and_then(|request| Viewer::deserialize(&request["seat"]).ok());
            let reply = request
                .and_then(Request::deserialize)
                .map_err(Into::into)
                .and_then(|request| answer(&mut table, request));
            let refusal = |error| json!({"to": asker.map_or("host".into(), |seat| seat.to_string()), "error": format!("{error}")});
            output.report(reply.unwrap_or_else(refusal), "")?;
        }
        Ok(())
    })
}

fn answer(table: &mut Option<Box<dyn Table>>, request: Request) -> Result<Value> {
    if let Request::New { game, rules, seed, first } = request {
        let generator = Generator::new(seed.map_or_else(cli::fresh_seed, Ok)?);
        return Ok(
            json!({"to": "all", "status": table.insert(new(&game, rules, first, generator)?).status()}),
        );
    }
    let table = table.as_mut().context("there is no game yet")?;
    Ok(match request {
        Request::Layout { seat, pieces } => {
            let (layout, started) = table.layout(seat, pieces)?;
            started.into_iter().for_each(|duel| *table = duel);
            json!({"to": seat, "layout": layout, "status": table.status()})
        }
        Request::Action { seat, action } => {
            json!({"to": "all", "event": table.game()?.act(seat, action)?, "status": table.status()})
        }
        Request::End { ending } => {
            table.game()?.end(ending)?;
            json!({"to": "all", "status": table.status()})
        }
        Request::View { seat } => {
            let (view, legal) = table.game()?.view(seat);
            json!({"to": seat, "view": view, "legal": legal, "status": table.status()})
        }
        Request::Record {} | Request::New { .. } => {
            json!({"to": "host", "record": table.game()?.record()})
        }
    })
}

fn new(
    game: &str,
    rules: Option<Value>,
    first: Option<Player>,
    generator: Generator,
) -> Result<Box<dyn Table>> {
    match game {
        "reversi" | "gomoku" if first == Some(Player::Second) => {
            bail!("in {game} the first seat begins")
        }
        "reversi" => {
            playing::<reversi_rules::Reversi>(&rules_of::<reversi_rules::Rules>(rules)?.into())
        }
        "gomoku" => {
            playing::<gomoku_rules::Gomoku>(&rules_of::<gomoku_rules::Rules>(rules)?.into())
        }
        "planes" => {
            Ok(Box::new(Placing::<plane_rules::Rules>::new(rules_of(rules)?, first, generator)))
        }
        "sea-battle" => Ok(Box::new(Placing::<sea_battle_rules::Rules>::new(
            rules_of(rules)?,
            first,
            generator,
        ))),
        _ => bail!("`{game}` is not a game (reversi, gomoku, planes, sea-battle)"),
    }
}
