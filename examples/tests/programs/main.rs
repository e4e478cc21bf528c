//! The example programs, run as users run them.

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod formats;
mod gtp;
mod lines;
mod lobby;
mod nboard;
mod peers;
mod referee;
mod saving;
mod screens;
#[cfg(target_os = "linux")]
mod terminal;

/// Every cell of a 10×10 sheet, one a line.
fn every_cell() -> String {
    ('a'..='j').flat_map(|row| (1..=10).map(move |column| format!("{row}{column}\n"))).collect()
}
