//! What a player can ask for, by a word, a key or a click.

use super::{ActionOf, Face};
use anyhow::Result;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command<A> {
    Act(A),
    Current,
    Hint,
    Heat,
    Undo,
    Redo,
    Save,
    GiveUp,
    Help,
    Exit,
}

impl<A> Command<A> {
    pub(crate) fn parse<F: Face<Game: grid_core::Game<Action = A>>>(
        face: &F,
        text: &str,
    ) -> Result<Command<ActionOf<F>>> {
        Ok(match grid_core::text::normalize(text).as_str() {
            "current" => Command::Current,
            "hint" => Command::Hint,
            "heat" => Command::Heat,
            "undo" => Command::Undo,
            "redo" => Command::Redo,
            "save" => Command::Save,
            "giveup" | "give up" | "resign" => Command::GiveUp,
            "help" | "?" => Command::Help,
            "exit" | "quit" => Command::Exit,
            _ => Command::Act(face.parse(text)?),
        })
    }
}
