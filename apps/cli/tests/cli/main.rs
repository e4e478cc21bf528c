//! The programs, run as users run them.

mod club;
mod commands;
mod common;
mod formats;
mod gtp;
mod lines;
mod nboard;
mod pbrain;
mod referee;
mod saving;
mod screens;
#[cfg(target_os = "linux")]
mod terminal;

/// Every cell of a 10×10 sheet, one a line.
fn every_cell() -> String {
    ('a'..='j').flat_map(|row| (1..=10).map(move |column| format!("{row}{column}\n"))).collect()
}
