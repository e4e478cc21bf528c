//! The server for this build's games.

use clap::Parser;

fn main() -> anyhow::Result<()> {
    tracing_subscriber::fmt().with_writer(std::io::stderr).with_target(false).init();
    grid_server::run(grid_games::Games::default(), grid_server::Options::parse())
}
