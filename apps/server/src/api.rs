//! The calls.

use crate::gate::{self, Caller};
use crate::secret::{self, Digest};
use crate::table::{Holder, Table};
use crate::{Server, fault::Fault, live, room::Ask};
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Extension, FromRequest, Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{Json, Router, middleware};
use grid_games::{Budget, Games, Generator, Level, Match, Player, Refusal, Request};
use grid_games::{Settings, TimeControl};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::{sync::Arc, time::Duration};
use tower_http::{services::ServeDir, timeout::RequestBodyTimeoutLayer};

/// The most bytes in a message.
pub(crate) const MESSAGE: usize = 64 << 10;
/// The hexadecimal digits of a room's id. Whoever knows it can watch.
pub(crate) const ID_LENGTH: usize = 16;

type Shared = State<Arc<Server>>;

pub(crate) fn routes(server: Arc<Server>) -> Router {
    if !server.options.page.is_dir() {
        tracing::warn!("there is no page in {}: see --page", server.options.page.display());
    }
    Router::new()
        .route("/api/games", get(games))
        .route("/api/rooms", post(open))
        .route("/api/rooms/{room}", get(look))
        .route("/api/rooms/{room}/join", post(join))
        .route("/api/rooms/{room}/requests", post(request))
        .route("/api/rooms/{room}/live", get(live::watch))
        .route("/api/{*other}", any(async || Fault::NoCall))
        .method_not_allowed_fallback(async || Fault::NoCall)
        .fallback_service(ServeDir::new(&server.options.page))
        .layer(DefaultBodyLimit::max(MESSAGE))
        .layer(RequestBodyTimeoutLayer::new(Duration::from_secs(30)))
        .layer(middleware::from_fn_with_state(server.clone(), gate::guard))
        .with_state(server)
}

/// A body in JSON, whatever type it claims.
struct Body<T>(T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Fault;

    async fn from_request(request: axum::extract::Request, state: &S) -> Result<Self, Fault> {
        let bytes =
            Bytes::from_request(request, state).await.map_err(|cause| match cause.status() {
                StatusCode::PAYLOAD_TOO_LARGE => Fault::TooLarge,
                _ => Refusal::malformed(cause).into(),
            })?;
        let value = serde_json::from_slice(&bytes).map_err(Refusal::malformed)?;
        Ok(Self(grid_games::from_json(&value)?))
    }
}

/// The caller's token. A browser's WebSocket can send no header but its protocols.
pub(crate) fn token(headers: &HeaderMap) -> Result<Option<Digest>, Fault> {
    if let Some(given) = headers.get(header::AUTHORIZATION) {
        let parts = given.to_str().ok().and_then(|given| given.split_once(' '));
        let bearer = parts.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        return Ok(Some(Digest::of(bearer.ok_or(Fault::BadToken)?.1.trim())));
    }
    let lists = headers.get_all(header::SEC_WEBSOCKET_PROTOCOL).iter();
    let mut protocols = lists.flat_map(|list| list.to_str().unwrap_or_default().split(','));
    Ok(protocols.find_map(|protocol| protocol.trim().strip_prefix("bearer.")).map(Digest::of))
}

fn key(headers: &HeaderMap) -> Option<Digest> {
    headers.get("idempotency-key").map(Digest::of)
}

async fn ask(
    server: Shared,
    room: &str,
    token: Option<Digest>,
    ask: Ask,
) -> Result<Response, Fault> {
    let answer = server.door(room).ask(&server, token, ask).await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], Bytes::from(answer)).into_response())
}

async fn games(server: Shared) -> Json<Value> {
    Json(json!({"games": server.games.catalogue()}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Opening {
    game: String,
    #[serde(default)]
    rules: Value,
    clock: Option<TimeControl>,
    name: Option<String>,
    bot: Option<Level>,
    seat: Option<Player>,
}

impl Opening {
    fn seat(&self) -> Player {
        self.seat.unwrap_or(Player::First)
    }

    fn to_match(&self, games: &Games, budget: &mut Budget) -> Result<Match, Fault> {
        let rules = games.rules(&self.game)?.with_json(&self.rules)?;
        if rules.is_solo() && (self.bot.is_some() || self.seat() == Player::Second) {
            return Err(Refusal::malformed("a solo game has one seat, and no bot").into());
        }
        // Rules that have no layout, or none that is cheap, are refused before anyone is invited.
        rules.random_layout_within(&[], &mut Generator::new(secret::seed()?), budget)?;
        let settings = Settings::default().with_clock(self.clock);
        let mut game = Match::with_settings(rules, secret::seed()?, settings)?;
        if let Some(name) = self.name.clone() {
            game.request(self.seat(), Request::Name { name })?;
        }
        Ok(game)
    }
}

async fn open(
    server: Shared,
    Extension(caller): Extension<Caller>,
    Body(opening): Body<Opening>,
) -> Result<Json<Value>, Fault> {
    server.gate.admit_opening(caller)?;
    let (games, seat, bot) = (server.games.clone(), opening.seat(), opening.bot);
    let game = server.workers.deal(move |budget| opening.to_match(&games, budget)).await?;
    let room = server.options.prefix.clone() + &secret::fresh()?[..ID_LENGTH];
    let token = secret::fresh()?;
    let mut answer = json!({"room": room, "seat": seat, "token": token});
    let other = match bot {
        Some(level) => Holder::Bot(level),
        None if game.rules().is_solo() => Holder::Nobody,
        None => {
            let invitation = secret::fresh()?;
            answer["invitation"] = invitation.as_str().into();
            Holder::Invited(Digest::of(invitation))
        }
    };
    let mut holders = [Holder::person(&token, None), other];
    holders.rotate_left(seat.index());
    let (name, state) = (game.rules().name(), Table::new(game, holders).stored()?);
    if !server.store.add(room.clone(), state, server.options.limits.rooms).await? {
        return Err(Fault::Unavailable);
    }
    tracing::info!(room, game = name, "opened");
    if bot.is_some() {
        // A room in memory lets its bot begin.
        server.door(&room);
    }
    Ok(Json(answer))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Joining {
    invitation: String,
    name: Option<String>,
}

async fn join(
    server: Shared,
    Path(room): Path<String>,
    headers: HeaderMap,
    Body(Joining { invitation, name }): Body<Joining>,
) -> Result<Response, Fault> {
    let join = Ask::Join { invitation: Digest::of(invitation), name, key: key(&headers) };
    ask(server, &room, None, join).await
}

async fn look(server: Shared, room: Path<String>, headers: HeaderMap) -> Result<Response, Fault> {
    ask(server, &room, token(&headers)?, Ask::Look).await
}

async fn request(
    server: Shared,
    Path(room): Path<String>,
    headers: HeaderMap,
    Body(request): Body<Value>,
) -> Result<Response, Fault> {
    let request = Ask::Request { request: Request::from_json(&request)?, key: key(&headers) };
    ask(server, &room, token(&headers)?, request).await
}
