//! The flags.

use axum::http::Uri;
use clap::{Args, Parser};
use std::{num::NonZeroU32, path::PathBuf};

/// Play a friend by link.
#[derive(Clone, Debug, Parser)]
#[command(name = "grid-server", version, args_override_self = true)]
#[non_exhaustive]
pub struct Options {
    /// Where to listen. 0.0.0.0:8080 lets other devices in
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:8080")]
    pub listen: String,
    /// The SQLite file of the rooms, which is made if it is missing
    #[arg(long, value_name = "FILE", default_value = "rooms.sqlite")]
    pub data: PathBuf,
    /// The folder of the built page
    #[arg(long, value_name = "DIR", default_value = "examples/web/dist")]
    pub page: PathBuf,
    /// The address at which players find the page, if a proxy stands in front
    #[arg(long, value_parser = whole_url)]
    pub url: Option<Uri>,
    /// Take a caller's address from the end of X-Forwarded-For
    #[arg(long)]
    pub behind_proxy: bool,
    /// Letters or digits that begin each room's id, by which a proxy finds its server
    #[arg(long, default_value = "", hide_default_value = true, value_parser = prefix)]
    pub prefix: String,
    /// Add the rooms in a file of the lobby, and print a link for each seat
    #[arg(long, value_name = "FILE")]
    pub import: Option<PathBuf>,
    /// What a visitor may cost.
    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
}

/// What a visitor may cost.
#[derive(Clone, Copy, Debug, Args)]
#[non_exhaustive]
pub struct Limits {
    /// Requests a second from one address. Six seconds' worth may come at once
    #[arg(long, value_name = "N", default_value = "100")]
    pub rate: NonZeroU32,
    /// Rooms that one address may open in an hour
    #[arg(long, value_name = "N", default_value = "250")]
    pub openings: NonZeroU32,
    /// Open connections from one address
    #[arg(long, value_name = "N", default_value_t = 256)]
    pub connections: usize,
    /// Rooms in all
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    pub rooms: u32,
    /// Spectators in a room
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub spectators: usize,
    /// Nodes that drawing a layout may cost
    #[arg(long, value_name = "N", default_value_t = 10_000_000)]
    pub work: u64,
    /// Actions after which a game is called off
    #[arg(long, value_name = "N", default_value_t = 1500)]
    pub actions: usize,
    /// How long a room is kept after its last change, not counting time while the server is down
    #[arg(long, value_name = "SECONDS", default_value = "1209600")]
    pub idle: NonZeroU32,
    /// Bots that think at once [default: half of the cores]
    #[arg(long, value_name = "N")]
    pub bots: Option<NonZeroU32>,
    /// The longest that a bot thinks
    #[arg(long, value_name = "MS", default_value_t = 300)]
    pub bot_time: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self::parse_from([""])
    }
}

fn whole_url(text: &str) -> Result<Uri, &'static str> {
    let url = text.parse().ok().filter(|url: &Uri| url.scheme().is_some());
    url.ok_or("expected an address such as https://games.example.org")
}

fn prefix(text: &str) -> Result<String, &'static str> {
    let is_plain = text.chars().all(|letter| letter.is_ascii_alphanumeric());
    is_plain.then(|| text.into()).ok_or("expected letters and digits")
}
