//! Two processes play sea battle or planes over TCP on loopback, with no referee.
//!
//! ```sh
//! cargo run --example peers -- --port 4000 &
//! cargo run --example peers -- --port 4000 --join
//! ```

use anyhow::{Context, Result, bail};
use clap::Parser;
use grid_core::hidden::peers::{Peer, PeerError, Phase, Terms, Verdict};
use grid_core::hidden::{Engine, Layout, Tactics};
use grid_core::{Analyst, Generator, Level, Limits, Player};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::time::Duration;

/// Two bots play over TCP on loopback, and neither has to trust the other
#[derive(Parser)]
struct Flags {
    /// The port. A host that is given none takes a free one
    #[arg(long, default_value_t = 0)]
    port: u16,
    /// Join the program that is listening on the port
    #[arg(long, requires = "port")]
    join: bool,
    /// `planes`, or a sea battle preset
    #[arg(long, default_value = "russian")]
    rules: String,
}

const PATIENCE: Duration = Duration::from_secs(30);
const LONGEST_MESSAGE: u64 = 1 << 16;

fn main() -> Result<()> {
    let flags = Flags::parse();
    match &*flags.rules {
        "planes" => play(plane_rules::Rules::STANDARD, &flags),
        preset => play(preset.parse::<sea_battle_rules::Rules>()?, &flags),
    }
}

fn connect(flags: &Flags) -> Result<(TcpStream, Player)> {
    let address = (Ipv4Addr::LOCALHOST, flags.port);
    if flags.join {
        return Ok((TcpStream::connect(address)?, Player::Second));
    }
    let listener = TcpListener::bind(address)?;
    println!("Listening on port {}", listener.local_addr()?.port());
    Ok((listener.accept()?.0, Player::First))
}

fn play<R: Terms + Tactics>(rules: R, flags: &Flags) -> Result<()> {
    let (mut stream, seat) = connect(flags)?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    let mut input = BufReader::new(stream.try_clone()?);

    let mut seed = [0; 32];
    getrandom::fill(&mut seed)?;
    let generator = &mut Generator::new(seed);
    let mut peer = Peer::new(Layout::random(&rules, generator)?, seat, generator.seed());
    let mut written = 0;
    loop {
        for message in &peer.sent()[written..] {
            // A broken connection shows as silence when it is next read.
            _ = stream.write_all((serde_json::to_string(message)? + "\n").as_bytes());
            written += 1;
        }
        match peer.verdict() {
            Some(fair @ Verdict::Fair { .. }) => break println!("Verdict: {fair}"),
            Some(foul) => bail!("{foul}"),
            None if peer.phase() == Phase::Calling => call(&mut peer, generator)?,
            None => listen(&mut peer, &mut input)?,
        }
    }
    Ok(())
}

fn call<R: Terms + Tactics>(peer: &mut Peer<R>, generator: &mut Generator) -> Result<()> {
    let (view, limits) = (peer.view().context("no game")?, &mut Limits::unlimited());
    let at = Engine::default().choose(&view, Level::Medium, generator, limits);
    Ok(peer.call(at.context("no shot")?).map(drop)?)
}

/// Takes the next message. A line that is none counts as silence.
fn listen<R: Terms>(peer: &mut Peer<R>, input: &mut impl BufRead) -> Result<()> {
    let mut line = String::new();
    _ = input.take(LONGEST_MESSAGE).read_line(&mut line);
    let Ok(message) = serde_json::from_str(&line) else { return Ok(peer.time_out()?) };
    match peer.receive(&message) {
        Ok(Some(event)) => {
            event.shots().iter().for_each(|shot| println!("{}: {shot}", event.player()))
        }
        Ok(None) => {}
        Err(PeerError::Foul(_)) => peer.protest(&message)?,
        Err(other) => bail!(other),
    }
    Ok(())
}
