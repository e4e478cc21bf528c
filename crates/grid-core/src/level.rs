//! The strength of a computer player.

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// For a beginner to beat.
    Easy,
    /// A fair game for most people.
    Medium,
    /// The best that the bot can do while a person waits.
    Hard,
    /// Spends whatever limits it is given.
    Expert,
}

crate::named!(Level, "a level": Easy => "easy", Medium => "medium", Hard => "hard", Expert => "expert");
