//! All that one viewer needs to draw a match and take a turn, with no rules on the client.
//!
//! Cells and actions are text in the game's own notation, and can be sent back as they are.

mod board;
mod event;
mod look;
mod svg;

pub use board::{Board, Mark, Naming, Piece, Preview};
pub use event::{Event, Shot};
pub use look::{Hue, Look, Surface};
pub use svg::Drawing;

use crate::{
    AnyReason, AnyRules, Color, Millis, Offer, Outcome, Player, Status, TimeControl, Viewer,
};
use alloc::string::{String, ToString};
use alloc::{collections::BTreeMap, format, vec::Vec};
use core::fmt;
use serde::{Deserialize, Serialize};

/// A match as one viewer knows it. It holds no secret of another seat until the game is over.
///
/// `Display` draws the boards side by side.
///
/// ```
/// use grid_games::{AnyRules, Match, Player, snapshot::Mark};
///
/// let snapshot = Match::new(AnyRules::new("reversi")?, 1)?.snapshot(Player::First);
/// assert_eq!(snapshot.legal, ["d3", "c4", "f5", "e6"]);
/// assert_eq!(snapshot.boards[0].marks[3][3], Mark::White);
/// # Ok::<(), grid_games::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Snapshot {
    /// The game's name.
    pub game: String,
    /// Every option with its value.
    pub rules: BTreeMap<String, String>,
    /// How the boards look.
    pub look: Look,
    /// Whose snapshot it is.
    pub viewer: Viewer,
    /// 1, and one more for each rematch.
    pub round: u32,
    /// How far the match has come.
    pub phase: Phase,
    /// The seat that acts next, while the game is played.
    pub turn: Option<Player>,
    /// What is due from that seat, or from the viewer while placing.
    pub decision: Option<Decision>,
    /// How the game ended.
    pub result: Option<GameResult>,
    /// The first seat and the second.
    pub seats: [Seat; 2],
    /// One board, or a sheet for each seat that hides. The viewer acts on the last.
    pub boards: Vec<Board>,
    /// The viewer's actions, or none unless it is their turn. One that is the label of a column or a
    /// row stands for all of its cells.
    pub legal: Vec<String>,
    /// In reversi, how many discs each move of the side to move flips.
    pub flips: BTreeMap<String, u32>,
    /// The points that are forbidden to the side to move.
    pub forbidden: Vec<String>,
    /// The fifth moves on offer in a gomoku opening.
    pub offered: Vec<String>,
    /// Each winning line.
    pub lines: Vec<Line>,
    /// A picture of the plane that is hidden, pointing up, as rows of marks.
    pub shape: Vec<Vec<Mark>>,
    /// The number of cells in each piece that the viewer has still to place, longest first.
    pub to_place: Vec<u32>,
    /// The clocks' rule, if there are any.
    pub clock: Option<TimeControl>,
    /// The offer that waits for an answer.
    pub offer: Option<OpenOffer>,
    /// Every action so far, in order. The last is the last move.
    pub events: Vec<Event>,
}

/// How far a match has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// The players hide their pieces.
    Placing,
    /// They take turns.
    Playing,
    /// There is a result.
    Over,
}

/// One seat at the table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Seat {
    /// The player's name.
    pub name: Option<String>,
    /// The colour that it plays, once no swap can change that.
    pub color: Option<Color>,
    /// Whether it has finished placing.
    pub ready: bool,
    /// Its discs in reversi, or the pieces that it has brought down.
    pub score: Option<u32>,
    /// The time on its clock when the match was last told the time.
    pub time_left: Option<Millis>,
    /// Whether its clock runs.
    pub clock_runs: bool,
}

/// What is due.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Decision {
    /// What kind of thing.
    pub kind: DecisionKind,
    /// The colour of the disc or stone to place.
    pub color: Option<Color>,
    /// How many are due in a row, this one included: pieces, a salvo's calls, or fifth moves.
    pub left: u32,
    /// A prompt in English.
    pub text: String,
}

/// A kind of decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DecisionKind {
    /// Hide the pieces, and say when ready.
    Arrange,
    /// An ordinary move.
    Move,
    /// A shot.
    Shoot,
    /// A stone of an opening, which need not be of the player's colour.
    OpeningStone,
    /// One of the legal actions, none of which is on a cell.
    Choose,
    /// A fifth move to offer.
    OfferFifth,
    /// One of the offered fifth moves, to stand.
    KeepFifth,
}

impl Decision {
    /// A decision that is due so many times in a row, with its prompt.
    pub fn new(kind: DecisionKind, left: usize, text: impl ToString) -> Self {
        Self { kind, color: None, left: left as u32, text: text.to_string() }
    }

    /// Says which colour is to be placed.
    #[must_use]
    pub fn with_color(self, color: impl Into<Option<Color>>) -> Self {
        Self { color: color.into(), ..self }
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GameResult {
    /// Who won.
    pub outcome: Outcome,
    /// Why, as a code such as `five`, `all-down` or `timeout`.
    pub reason: String,
    /// Why, in English.
    pub text: String,
    /// Reversi's tournament score by seat, in which empty squares go to the winner.
    pub score: Option<[u32; 2]>,
    /// What a win in solo planes has earned.
    pub rank: Option<String>,
}

impl GameResult {
    fn new(outcome: Outcome, reason: AnyReason) -> Self {
        let (code, text) = (reason.code().into(), reason.to_string());
        Self { outcome, reason: code, text, score: None, rank: None }
    }
}

/// A winning line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Line {
    /// Its two ends.
    pub ends: [String; 2],
    /// Its cells, from one end to the other.
    pub cells: Vec<String>,
}

impl Line {
    /// The line through some cells, from one end to the other. `None` if there are none.
    pub fn through(cells: impl IntoIterator<Item: ToString>) -> Option<Self> {
        let cells = texts(cells);
        Some(Self { ends: [cells.first()?.clone(), cells.last()?.clone()], cells })
    }
}

/// An offer that waits for an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct OpenOffer {
    /// Who made it.
    pub by: Player,
    /// What is offered.
    pub offer: Offer,
}

impl Snapshot {
    /// The colour that a seat has. Where seats have none, the first is taken for black.
    pub fn color_of(&self, seat: Player) -> Color {
        self.seats[seat.index()].color.unwrap_or(Color::ALL[seat.index()])
    }

    /// What a snapshot has from the rules alone.
    pub(crate) fn blank(rules: &AnyRules, viewer: Viewer) -> Self {
        let (game, look) = (rules.name().into(), rules.look());
        Self { game, rules: rules.options(), look, viewer, ..Self::empty() }
    }

    pub(crate) fn empty() -> Self {
        Self {
            game: String::new(),
            rules: BTreeMap::new(),
            look: Look::on(Surface::Plain),
            viewer: Viewer::Spectator,
            round: 1,
            phase: Phase::Placing,
            turn: None,
            decision: None,
            result: None,
            seats: Default::default(),
            boards: Vec::new(),
            legal: Vec::new(),
            flips: BTreeMap::new(),
            forbidden: Vec::new(),
            offered: Vec::new(),
            lines: Vec::new(),
            shape: Vec::new(),
            to_place: Vec::new(),
            clock: None,
            offer: None,
            events: Vec::new(),
        }
    }

    /// Says whose turn it is, or how the game ended.
    pub(crate) fn stand(&mut self, status: Status<AnyReason>) {
        match status {
            Status::Turn(seat) => (self.phase, self.turn) = (Phase::Playing, Some(seat)),
            Status::Over { outcome, reason } => {
                (self.phase, self.result) = (Phase::Over, Some(GameResult::new(outcome, reason)));
            }
        }
    }
}

impl fmt::Display for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines: Vec<String> = Vec::new();
        for board in &self.boards {
            let picture = format!("{board}");
            let indent = lines.iter().map(|line| line.chars().count() + 4).max().unwrap_or(0);
            lines.resize(lines.len().max(picture.lines().count()), String::new());
            for (line, part) in lines.iter_mut().zip(picture.lines()) {
                *line = format!("{line:indent$}{part}");
            }
        }
        f.write_str(&lines.join("\n"))
    }
}

/// Each item as its text.
pub(crate) fn texts(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
