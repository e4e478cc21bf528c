//! Any game behind one interface of JSON values.

use anyhow::{Result, anyhow, bail};
use examples::{games::hidden::Hidden, play::Playable};
use grid_core::hidden::{Duel, DuelSetup, Layout};
use grid_core::{Ending, Game, GameView, Generator, History, Player, Viewer, text::ParseError};
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json};
use std::str::FromStr;

/// A game that has begun, or that waits for its layouts.
pub trait Table {
    fn status(&self) -> Value;
    fn game(&mut self) -> Result<&mut dyn Running>;
    /// Returns the layout, and the duel once both are in.
    fn layout(
        &mut self,
        seat: Player,
        pieces: Option<Value>,
    ) -> Result<(Value, Option<Box<dyn Table>>)>;
}

pub trait Running {
    fn act(&mut self, seat: Player, action: Value) -> Result<Value>;
    fn end(&mut self, ending: Ending) -> Result<()>;
    /// The view, and the actions that the viewer may take now.
    fn view(&self, viewer: Viewer) -> (Value, Value);
    fn record(&self) -> Value;
}

/// The default preset, one by its name, or stored rules.
pub fn rules_of<R: Default + FromStr<Err = ParseError> + DeserializeOwned>(
    rules: Option<Value>,
) -> Result<R> {
    Ok(match rules {
        None => R::default(),
        Some(Value::String(name)) => name.parse()?,
        Some(stored) => from_value(stored)?,
    })
}

pub fn playing<G: Playable>(setup: &G::Setup) -> Result<Box<dyn Table>> {
    Ok(Box::new(Playing(History::<G>::start(setup).map_err(|error| anyhow!("{error}"))?)))
}

struct Playing<G: Game>(History<G>);

impl<G: Playable> Table for Playing<G> {
    fn status(&self) -> Value {
        json!(self.0.status())
    }

    fn game(&mut self) -> Result<&mut dyn Running> {
        Ok(self)
    }

    fn layout(&mut self, _: Player, _: Option<Value>) -> Result<(Value, Option<Box<dyn Table>>)> {
        bail!("the game has begun, and takes no layout")
    }
}

impl<G: Playable> Running for Playing<G> {
    fn act(&mut self, seat: Player, action: Value) -> Result<Value> {
        Ok(json!(self.0.play_as(seat, from_value(action)?).map_err(|error| anyhow!("{error}"))?))
    }

    fn end(&mut self, ending: Ending) -> Result<()> {
        self.0.end(ending).map_err(|error| anyhow!("{error}"))
    }

    fn view(&self, viewer: Viewer) -> (Value, Value) {
        let view = self.0.view(viewer);
        let is_due = view.status().turn().map(Viewer::Player) == Some(viewer);
        (json!(view), json!(view.legal_actions().filter(|_| is_due).collect::<Vec<_>>()))
    }

    fn record(&self) -> Value {
        json!(self.0)
    }
}

pub struct Placing<R: Hidden> {
    rules: R,
    first: Player,
    /// One for each seat, so that a random layout does not depend on who asks first.
    generators: [Generator; 2],
    layouts: [Option<Layout<R>>; 2],
}

impl<R: Hidden> Placing<R> {
    pub fn new(rules: R, first: Option<Player>, mut generator: Generator) -> Self {
        let generators = [(); 2].map(|()| Generator::new(generator.seed()));
        Self { rules, first: first.unwrap_or(Player::First), generators, layouts: [None, None] }
    }
}

impl<R: Hidden> Table for Placing<R> {
    fn status(&self) -> Value {
        let waiting: Vec<_> =
            Player::ALL.iter().filter(|seat| self.layouts[seat.index()].is_none()).collect();
        json!({"placing": waiting})
    }

    fn game(&mut self) -> Result<&mut dyn Running> {
        bail!("the game begins when both layouts are in")
    }

    fn layout(
        &mut self,
        seat: Player,
        pieces: Option<Value>,
    ) -> Result<(Value, Option<Box<dyn Table>>)> {
        let layout = match pieces {
            Some(pieces) => Layout::new(&self.rules, from_value::<Vec<R::Piece>>(pieces)?)?,
            None => Layout::random(&self.rules, &mut self.generators[seat.index()])?,
        };
        let pieces = json!(self.layouts[seat.index()].insert(layout).pieces());
        let [Some(first), Some(second)] = self.layouts.clone() else { return Ok((pieces, None)) };
        Ok((pieces, Some(playing::<Duel<R>>(&DuelSetup::new([first, second], self.first))?)))
    }
}
