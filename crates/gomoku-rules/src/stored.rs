//! Rules, positions and games as stored data. Reading checks what the constructors check.

use crate::reach::Reach;
use crate::{
    Action, Decision, Event, Gomoku, Opening, Passing, Penalty, Point, PointSet, Position, Reason,
    Rules, Variant,
};
use alloc::vec::Vec;
use grid_core::{Color, Diagram, Game, Player, Size, Status};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct StoredRules {
    variant: Variant,
    size: Size,
    #[serde(default)]
    opening: Opening,
    #[serde(default)]
    penalty: Penalty,
    #[serde(default)]
    passing: Passing,
    move_limit: Option<u16>,
    /// Five is left out of text, so that readers which know no other length still open it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    length: Option<u8>,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredRules {
            variant: self.variant(),
            size: self.size(),
            opening: self.opening(),
            penalty: self.penalty(),
            passing: self.passing(),
            move_limit: self.move_limit(),
            length: Some(self.length())
                .filter(|&length| length != 5 || !serializer.is_human_readable()),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredRules::deserialize(deserializer)?;
        Self::from(stored.variant)
            .with_penalty(stored.penalty)
            .with_passing(stored.passing)
            .with_move_limit(stored.move_limit)
            .with_size(stored.size)
            .and_then(|rules| rules.with_length(stored.length.unwrap_or(5)))
            .and_then(|rules| rules.with_opening(stored.opening))
            .map_err(Error::custom)
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.diagram().serialize_position(self.to_move(), serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (diagram, to_move) = Diagram::deserialize_position(deserializer)?;
        Self::from_diagram(&diagram, to_move).map_err(Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Event")]
pub(crate) struct StoredEvent {
    player: Player,
    action: Action,
    stone: Option<Color>,
    swapped: bool,
    winning_line: PointSet,
}

impl From<Event> for StoredEvent {
    fn from(event: Event) -> Self {
        let Event { player, action, stone, swapped, .. } = event;
        Self { player, action, stone, swapped, winning_line: event.winning_line() }
    }
}

impl TryFrom<StoredEvent> for Event {
    type Error = &'static str;

    fn try_from(stored: StoredEvent) -> Result<Self, Self::Error> {
        let StoredEvent { player, action, stone, swapped, winning_line } = stored;
        let event = Self { player, action, stone, swapped, reach: Reach::of(winning_line, action) };
        let is_whole = event.winning_line() == winning_line;
        is_whole.then_some(event).ok_or("the winning line does not run through the stone")
    }
}

/// The status, the decision and the offers follow from the rest. They are here for clients in
/// other languages.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Gomoku", deny_unknown_fields)]
struct StoredGame {
    rules: Rules,
    position: Position,
    black: Player,
    /// The actions so far, while the opening lasts.
    opening: Option<Vec<Action>>,
    last_stone: Option<Point>,
    passes: u16,
    passes_in_a_row: u8,
    status: Status<Reason>,
    decision: Option<Decision>,
    offered: PointSet,
}

impl StoredGame {
    fn new(game: &Gomoku) -> Self {
        Self {
            rules: *game.rules(),
            position: game.position().clone(),
            black: game.player_of(Color::Black),
            opening: game.stage.as_ref().map(|stage| stage.taken().collect()),
            last_stone: game.last_stone(),
            passes: game.passes,
            passes_in_a_row: game.passes_in_a_row,
            status: game.status(),
            decision: game.decision(),
            offered: game.offered(),
        }
    }

    /// Plays the opening, or else the last stone and the passes after it, once more. The rules
    /// then give the stage and the result, which must be the stored ones.
    fn replay(&self) -> Option<Gomoku> {
        let (mut game, actions) = match &self.opening {
            Some(actions) => (Gomoku::new(self.rules), actions.clone()),
            None => self.before_the_last_stone()?,
        };
        actions.into_iter().try_for_each(|action| game.play(action).map(drop)).ok()?;
        if let Status::Over { reason: Reason::Early(ending), .. } = self.status {
            game.end(ending).ok()?;
        }
        (Self::new(&game) == *self).then_some(game)
    }

    fn before_the_last_stone(&self) -> Option<(Gomoku, Vec<Action>)> {
        let (mut position, stones) = (self.position.clone(), self.position.stone_count());
        let passes = self.passes.checked_sub(self.passes_in_a_row.into())?;
        if stones < self.rules.opening().stones() || usize::from(passes) > stones {
            return None;
        }
        (0..self.passes_in_a_row).for_each(|_| position.pass());
        if let Some(stone) = self.last_stone {
            position.undo(stone)?;
        }
        crate::setup::check_start(&self.rules, &position).ok()?;
        let last_passes = core::iter::repeat_n(Action::Pass, self.passes_in_a_row.into());
        let actions = self.last_stone.map(Action::Place).into_iter().chain(last_passes).collect();
        Some((Gomoku::resume(self.rules, position, self.black, passes), actions))
    }
}

impl Serialize for Gomoku {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredGame::new(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Gomoku {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let game = StoredGame::deserialize(deserializer)?.replay();
        game.ok_or_else(|| Error::custom("the stored game does not follow from its rules"))
    }
}
