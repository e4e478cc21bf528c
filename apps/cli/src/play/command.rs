//! What a player can ask for, by a word, a key or a click.

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    /// An action as it was typed.
    Act(String),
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

impl Command {
    pub(crate) fn parse(text: &str) -> Self {
        match grid_core::text::normalize(text).as_str() {
            "current" => Self::Current,
            "hint" => Self::Hint,
            "heat" => Self::Heat,
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "save" => Self::Save,
            "giveup" | "give up" | "resign" => Self::GiveUp,
            "help" | "rules" | "?" => Self::Help,
            "exit" | "quit" => Self::Exit,
            _ => Self::Act(text.trim().into()),
        }
    }
}
