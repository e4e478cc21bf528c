//! Any of the four games for programs in other languages: one JSON request a line, and one reply
//! to each. `docs/referee.md` describes the messages.

use crate::{cli, limits::LimitFlags, output::input_lines, play::status_json};
use grid_games::{AnyEngine, AnyRules, Budget, Ending, Generator, Level, Match, Millis};
use grid_games::{
    Passes, Player, Refusal, Request, Seed, Settings, TimeControl, Viewer, from_json,
};
use serde::Deserialize;
use serde_json::{Value, json};
use std::process::ExitCode;

/// A referee on standard input and output, in JSON lines.
#[derive(clap::Args)]
pub(crate) struct Cli {}

/// The host's requests. Any other is a seat's [`Request`], with `seat` added.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase", deny_unknown_fields)]
enum Host {
    Catalogue {},
    New {
        game: String,
        #[serde(default)]
        rules: Value,
        seed: Option<Seed>,
        first: Option<Player>,
        clock: Option<TimeControl>,
        passes: Option<Passes>,
    },
    Load {
        stored: Value,
    },
    Store {},
    Record {},
    End {
        ending: Ending,
    },
    Tick {
        now: Millis,
    },
    Undo {
        seat: Option<Player>,
    },
    View {
        seat: Viewer,
    },
    Snapshot {
        seat: Viewer,
    },
    Preview {
        seat: Player,
        request: Request,
    },
    Heat {
        seat: Player,
    },
    Hint {
        seat: Player,
        top: Option<usize>,
        depth: Option<u32>,
        nodes: Option<u64>,
        time: Option<u64>,
    },
    Bot {
        seat: Player,
        level: Option<Level>,
        depth: Option<u32>,
        nodes: Option<u64>,
        time: Option<u64>,
    },
    #[serde(other)]
    OfASeat,
}

struct Referee {
    game: Option<Match>,
    engine: AnyEngine,
    /// The source of seeds that are left out.
    fresh: Generator,
    /// The source of the bot's choices.
    generator: Generator,
}

pub(crate) fn main(_: Cli) -> ExitCode {
    cli::run(true, |output| {
        let (fresh, generator) = (Generator::new(cli::fresh_seed()?), Generator::new(0));
        let mut referee = Referee { game: None, engine: AnyEngine::default(), fresh, generator };
        for line in
            input_lines().filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()))
        {
            let request = serde_json::from_str::<Value>(&line?).map_err(Refusal::malformed);
            // An error may quote the request, so it goes back to the seat that made it.
            let asker = request
                .as_ref()
                .ok()
                .and_then(|request| Viewer::deserialize(&request["seat"]).ok());
            let reply =
                request.and_then(|request| referee.answer(request)).unwrap_or_else(|refusal| {
                    to(asker.map_or("host".into(), |seat| seat.to_string()), json!(refusal))
                });
            output.report(reply, "")?;
        }
        Ok(())
    })
}

/// A reply that begins with who may see it.
fn to(reader: impl ToString, fields: Value) -> Value {
    let fields = fields.as_object().cloned().unwrap_or_default();
    [("to".into(), reader.to_string().into())]
        .into_iter()
        .chain(fields)
        .collect::<serde_json::Map<_, _>>()
        .into()
}

impl Referee {
    fn answer(&mut self, mut json: Value) -> Result<Value, Refusal> {
        let request = Host::deserialize(&json).map_err(Refusal::malformed)?;
        match &request {
            Host::Catalogue {} => {
                return Ok(json!({"to": "all", "games": grid_games::catalogue::GAMES}));
            }
            Host::New { game, rules, seed, first, clock, passes } => {
                let seed = seed.unwrap_or_else(|| self.fresh.seed());
                let settings = Settings::default()
                    .with_first(*first)
                    .with_clock(*clock)
                    .with_passes(passes.unwrap_or(Passes::Manual));
                self.game =
                    Some(Match::with_settings(AnyRules::from_json(game, rules)?, seed, settings)?);
                self.generator = Match::bot_generator(seed);
            }
            Host::Load { stored } => {
                self.game = Some(Match::load(stored, self.fresh.seed())?);
                self.generator = Generator::new(self.fresh.seed());
            }
            _ => {}
        }
        let game = self.game.as_mut().ok_or(Refusal::new("no-game", "there is no game yet"))?;
        match request {
            Host::Store {} => return Ok(json!({"to": "host", "stored": game})),
            Host::Record {} => return Ok(json!({"to": "host", "record": game.record()?})),
            Host::View { seat } => {
                let (view, legal) = (game.view(seat)?.to_json(), game.snapshot(seat).legal);
                return Ok(
                    json!({"to": seat, "view": view, "legal": legal, "status": status_json(game)}),
                );
            }
            Host::Snapshot { seat } => {
                return Ok(json!({"to": seat, "snapshot": game.snapshot(seat)}));
            }
            Host::Preview { seat, request } => {
                return Ok(json!({"to": seat, "preview": game.preview(seat, &request)?}));
            }
            Host::Heat { seat } => {
                return Ok(json!({"to": seat, "heat": game.heat(seat, &mut Budget::default())?}));
            }
            Host::Hint { seat, top, depth, nodes, time } => {
                let limits = LimitFlags { depth, nodes, time }.or_a_second().start();
                let limits = &mut limits.with_top(top.unwrap_or(1));
                return Ok(to(seat, json!(game.hint(seat, &mut AnyEngine::default(), limits)?)));
            }
            Host::Bot { seat, level, depth, nodes, time } => {
                let level = level.unwrap_or(Level::Medium);
                let limits = &mut LimitFlags { depth, nodes, time }.for_level(level).start();
                let request =
                    game.bot_request(seat, level, &mut self.engine, &mut self.generator, limits);
                return ask(
                    game,
                    seat,
                    request.ok_or(Refusal::new("nothing-due", "nothing is due from that seat"))?,
                );
            }
            Host::OfASeat => {
                let seat = json.as_object_mut().and_then(|fields| fields.remove("seat"));
                let request = Request::from_json(&json)?;
                return ask(
                    game,
                    from_json(&seat.ok_or(Refusal::malformed("missing field `seat`"))?)?,
                    request,
                );
            }
            Host::End { ending } => game.end(ending)?,
            Host::Tick { now } => _ = game.tick(now),
            Host::Undo { seat } => game.undo(seat)?,
            Host::Catalogue {} | Host::New { .. } | Host::Load { .. } => {}
        }
        Ok(json!({"to": "all", "status": status_json(game)}))
    }
}

/// Puts a seat's request to the match.
fn ask(game: &mut Match, seat: Player, request: Request) -> Result<Value, Refusal> {
    let was_placing =
        game.status().is_none() && !matches!(request, Request::Name { .. } | Request::Resign {});
    let events: Vec<_> = game.request(seat, request)?.iter().map(|event| event.to_json()).collect();
    let (snapshot, status) = (game.snapshot(seat), status_json(game));
    Ok(match &events[..] {
        [event] => json!({"to": "all", "event": event, "status": status}),
        [event, passes @ ..] => {
            json!({"to": "all", "event": event, "passes": passes, "status": status})
        }
        [] if was_placing => {
            let pieces: Vec<_> =
                snapshot.boards[0].pieces.iter().map(|piece| &piece.name).collect();
            json!({"to": seat, "layout": pieces, "status": status})
        }
        [] => {
            json!({"to": "all", "offer": snapshot.offer, "round": snapshot.round, "status": status})
        }
    })
}
