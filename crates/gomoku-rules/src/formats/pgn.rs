//! What PlayOK and c-gomoku-cli mean by PGN.

use super::{Options, ReadError};
use crate::{Gomoku, Point};
use alloc::{string::String, vec::Vec};
use grid_core::text::{self, ParseError};
use grid_formats::pgn::{self, Record};
use grid_formats::{File, Items};

pub(super) fn games<'a>(file: File<'a>, options: &Options) -> Items<'a, Gomoku> {
    pgn::games(file, options, |record| {
        let is_playok = record.get("GameType").is_some_and(|game| game.starts_with("61,"))
            || record.get("Site").is_some_and(|site| site.eq_ignore_ascii_case("playok"))
            || chooses_a_color(record.moves.iter().map(|piece| &*piece.1));
        if is_playok {
            return playok(record);
        }
        c_gomoku_cli(record);
        Ok(())
    })
}

/// People paste PlayOK's moves without their tags.
pub(super) fn is_untagged_playok(file: &File) -> bool {
    chooses_a_color(file.lines().take(16).map(|(_, line)| line))
}

fn is_choice(word: &str) -> bool {
    ["black", "white", "swap"].contains(&word)
}

/// Whether numbered moves begin as PlayOK's do: a colour after three stones, or after five and a dash.
fn chooses_a_color<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let lines = lines.skip_while(|line| !line.starts_with("1."));
    let words: Vec<String> =
        lines.flat_map(str::split_whitespace).take(11).map(text::normalize).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let is_point = |word: &str| word.parse::<Point>().is_ok();
    match words[..] {
        ["1.", first, _, "2.", _, _, "3.", _, "--", "4.", choice] if is_choice(choice) => {
            is_point(first)
        }
        ["1.", first, _, "2.", _, choice, ref rest @ ..] => {
            is_point(first)
                && is_choice(choice)
                && rest.first().is_none_or(|next| !next.starts_with(char::is_alphabetic))
        }
        _ => false,
    }
}

/// The game is exactly five with Swap2, and its names and result are those of the seats, which
/// become colours here. The choice of colour is no move, nor is the `--` that fills an idle turn.
fn playok(record: &mut Record) -> Result<(), ReadError> {
    let (mut stones, mut swapped) = (0, None);
    for (line, moves) in &mut record.moves {
        let mut kept = Vec::new();
        for word in text::normalize(moves).split_whitespace() {
            // The second seat chooses after three stones, and the first after five.
            match (word, stones, swapped) {
                ("--", ..) => {}
                (_, 3, None) if is_choice(word) => swapped = Some(word != "white"),
                (_, 5, None) if is_choice(word) => swapped = Some(word != "black"),
                (_, ..=5, _) if is_choice(word) && swapped.is_none() => {
                    let error =
                        ParseError::new(word, "a choice of colour after three stones or five");
                    return Err(ReadError::new(error).on_line(*line));
                }
                _ => {
                    stones += usize::from(
                        word.rsplit('.').next().is_some_and(|point| point.parse::<Point>().is_ok()),
                    );
                    kept.push(String::from(if swapped == Some(true) {
                        reversed(word)
                    } else {
                        word
                    }));
                }
            }
        }
        // The numbers count the seats' turns, and no longer fit the stones.
        kept.retain(|word| {
            word.strip_suffix('.').is_none_or(|number| number.parse::<u16>().is_err())
        });
        *moves = kept.join(" ").into();
    }
    for tag in record.tags.iter_mut().filter(|_| swapped == Some(true)) {
        match tag.name {
            "Black" => tag.name = "White",
            "White" => tag.name = "Black",
            "BlackElo" => tag.name = "WhiteElo",
            "WhiteElo" => tag.name = "BlackElo",
            "Result" => tag.value = reversed(&tag.value).into(),
            _ => {}
        }
    }
    if let Some(size) =
        record.get("GameType").and_then(|game| game.split(',').nth(1)).map(String::from)
    {
        record.set("Size", &size);
    }
    if record.get("Rules").is_none() {
        record.set("Rules", "standard");
    }
    Ok(())
}

fn reversed(result: &str) -> &str {
    match result {
        "1-0" => "0-1",
        "0-1" => "1-0",
        _ => result,
    }
}

/// Its `1-0` is a win for white, as in chess, and `Termination` says so. It writes no moves, or
/// else a few of chess, for the sake of rating programs.
fn c_gomoku_cli(record: &mut Record) {
    let Some(reason) = record.get("Termination").filter(|_| record.get("PlyCount").is_some())
    else {
        return;
    };
    let winner = match reason {
        _ if reason.starts_with("Black win by") => "B",
        _ if reason.starts_with("White win by") || reason.starts_with("Black play forbidden") => {
            "W"
        }
        _ if reason.starts_with("Draw by") || reason == "Unterminated" => "",
        _ => return,
    };
    let how = if reason.ends_with("time forfeit") { "+T" } else { "+" };
    if !winner.is_empty() {
        record.set("Result", &[winner, how].concat());
    }
    for (_, moves) in &mut record.moves {
        let rest = if moves.starts_with("1. d4 Nf6") {
            ""
        } else {
            moves.trim_end_matches("1-0").trim_end_matches("0-1")
        };
        *moves = String::from(rest).into();
    }
}
