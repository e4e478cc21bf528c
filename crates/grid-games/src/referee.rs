//! The referee's protocol: the [calls](crate::calls), with each reply addressed to who may see it.

use crate::calls::{Call, Caller};
use crate::json::{field, from_typed};
use crate::{AnyEngine, Games, Generator, Match, Millis, Passes, Player, Refusal, Request, Seed};
use crate::{Settings, Status, TimeControl, Viewer, from_json};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// A referee of a set of games, for programs in other languages. It takes one request in JSON, and
/// returns the reply in JSON on one line.
///
/// The seed gives the seeds that requests leave out, so **it must be hard to guess**. The clock times
/// hints and bots. A match's own clocks are told the time by requests.
///
/// ```
/// use grid_games::{Games, referee};
///
/// let origin = std::time::Instant::now();
/// let mut answer = referee(Games::default(), 1, move || origin.elapsed().into());
/// assert_eq!(answer(r#"{"type":"new","game":"gomoku"}"#), r#"{"to":"all","status":{"turn":"first"}}"#);
/// ```
pub fn referee(
    games: Games,
    seed: impl Into<Seed>,
    clock: impl Fn() -> Millis + Sync,
) -> impl FnMut(&str) -> String {
    let (fresh, generator) = (Generator::new(seed), Generator::new(0));
    let mut referee = Referee { games, game: None, engine: AnyEngine::default(), fresh, generator };
    move |line| {
        let request = line.parse::<Value>().map_err(Refusal::malformed);
        // An error may quote the request, so it goes back to the seat that made it.
        let asker = request.as_ref().ok().and_then(|request| field::<Viewer>(request, "seat").ok());
        let reply = request.and_then(|request| referee.answer(request, &|| Some(clock())));
        let reply = reply.unwrap_or_else(|refusal| match asker {
            Some(seat) => Reply::to(seat, json!(refusal)),
            None => Reply::to("host", json!(refusal)),
        });
        serde_json::to_string(&reply).unwrap_or_default()
    }
}

struct Referee {
    games: Games,
    game: Option<Match>,
    engine: AnyEngine,
    /// The source of seeds that are left out.
    fresh: Generator,
    /// The source of the bot's choices.
    generator: Generator,
}

#[derive(Serialize)]
struct Reply {
    to: String,
    #[serde(flatten)]
    fields: Value,
}

impl Reply {
    fn to(reader: impl ToString, fields: Value) -> Self {
        Self { to: reader.to_string(), fields }
    }

    fn status(game: &Match) -> Self {
        Self::to("all", json!({"status": game.status_json()}))
    }
}

/// The requests that need no match.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
enum Opening {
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
}

impl Referee {
    fn open(&mut self, request: Opening) -> Result<Reply, Refusal> {
        let (game, generator) = match request {
            Opening::Catalogue {} => {
                return Ok(Reply::to("all", json!({"games": self.games.catalogue()})));
            }
            Opening::New { game, rules, seed, first, clock, passes } => {
                let seed = seed.unwrap_or_else(|| self.fresh.seed());
                let settings = Settings { first, clock, passes: passes.unwrap_or(Passes::Manual) };
                let rules = self.games.rules(&game)?.with_json(&rules)?;
                (Match::with_settings(rules, seed, settings)?, Match::bot_generator(seed))
            }
            Opening::Load { stored } => (
                self.games.load_match(&stored, self.fresh.seed())?,
                Generator::new(self.fresh.seed()),
            ),
        };
        self.generator = generator;
        Ok(Reply::status(self.game.insert(game)))
    }

    fn answer(&mut self, mut request: Value, clock: crate::calls::Clock) -> Result<Reply, Refusal> {
        let kind: String = field(&request, "type")?;
        if matches!(&*kind, "catalogue" | "new" | "load") {
            return self.open(from_typed(&request)?);
        }
        let game = self.game.as_mut().ok_or(Refusal::new("no-game", "there is no game yet"))?;
        // Only the bot keeps its tables, so that a hint does not depend on what was asked before.
        let engine = if kind == "bot" { &mut self.engine } else { &mut AnyEngine::default() };
        let caller = &mut Caller::new(engine, &mut self.generator, clock);
        let seat = field::<Viewer>(&request, "seat");
        let mut call = |request: Value| -> Result<Value, Refusal> {
            game.call(as_call(request)?, caller)?.parse().map_err(Refusal::malformed)
        };
        Ok(match &*kind {
            "store" => Reply::to("host", json!({"stored": call(request)?})),
            "record" | "review" | "solve" | "vcf" | "vct" | "threats" => {
                Reply::to("host", json!({kind: call(request)?}))
            }
            "snapshot" | "preview" | "heat" => Reply::to(seat?, json!({kind: call(request)?})),
            "hint" => Reply::to(seat?, call(request)?),
            "view" => {
                let (seat, view) = (seat?, call(request)?);
                let (legal, status) = (game.snapshot(seat).legal, game.status_json());
                Reply::to(seat, json!({"view": view, "legal": legal, "status": status}))
            }
            "end" | "tick" | "pause-clocks" | "resume-clocks" | "undo" => {
                call(request).map(|_| Reply::status(game))?
            }
            "bot" => {
                let seat = field(&request, "seat")?;
                request["type"] = "bot-request".into();
                let due: Option<Request> = from_json(&call(request.clone())?)?;
                let due =
                    due.ok_or(Refusal::new("nothing-due", "nothing is due from that seat"))?;
                let mut reply = put(game, seat, due)?;
                if request["level"] == "expert" && game.is_untrained(caller.engine) {
                    reply.fields["untrained"] = true.into();
                }
                reply
            }
            _ => {
                let seat = field(&request, "seat");
                request.as_object_mut().and_then(|fields| fields.remove("seat"));
                let request = Request::from_json(&request)?;
                put(game, seat?, request)?
            }
        })
    }
}

/// The protocol has a search's limits beside its other fields.
fn as_call(mut request: Value) -> Result<Call, Refusal> {
    let limits = ["top", "depth", "nodes", "time"].into_iter();
    let limits = limits.filter_map(|name| request.as_object_mut()?.remove_entry(name));
    let limits: Map<_, _> = limits.collect();
    if !limits.is_empty() {
        request["limits"] = limits.into();
    }
    Call::from_json(&request)
}

/// Puts a seat's request to the match.
fn put(game: &mut Match, seat: Player, request: Request) -> Result<Reply, Refusal> {
    let was_placing =
        game.status().is_none() && !matches!(request, Request::Name { .. } | Request::Resign {});
    let events: Vec<_> = game.request(seat, request)?.iter().map(|event| event.to_json()).collect();
    let status = game.status_json();
    Ok(match &events[..] {
        [event] => Reply::to("all", json!({"event": event, "status": status})),
        [event, passes @ ..] => {
            Reply::to("all", json!({"event": event, "passes": passes, "status": status}))
        }
        [] if was_placing => {
            let own = game.snapshot(seat).boards.into_iter().take(1).flat_map(|sheet| sheet.pieces);
            let pieces: Vec<_> = own.map(|piece| piece.name).collect();
            Reply::to(seat, json!({"layout": pieces, "status": status}))
        }
        [] => {
            let shown = game.snapshot(seat);
            Reply::to("all", json!({"offer": shown.offer, "round": shown.round, "status": status}))
        }
    })
}

impl Match {
    /// The referee's `status`: whose turn it is, how the game ended, or which seats are still placing.
    pub fn status_json(&self) -> Value {
        match self.status() {
            Some(Status::Turn(seat)) => json!({"turn": seat}),
            Some(Status::Over { outcome, reason }) => {
                json!({"over": {"outcome": outcome, "reason": reason.to_json()}})
            }
            None => {
                let waited_for = Player::ALL.iter().filter(|&&seat| self.waits_for(seat));
                json!({"placing": waited_for.collect::<Vec<_>>()})
            }
        }
    }
}
