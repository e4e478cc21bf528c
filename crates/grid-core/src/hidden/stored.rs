//! Stored data. Everything is read back through the checks that made it.

use super::table::Table;
use super::{Builder, Chart, Coord, Layout, PlayError, Reason, Ruleset, Shot, View};
use crate::macros::serde_support::parse;
use crate::{Player, Status, Viewer};
use alloc::vec::Vec;
use core::{fmt::Display, str::FromStr};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// A piece or an answer as its text, so that only the rules need serde of their own.
pub(super) struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse(deserializer).map(Self)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Shot", deny_unknown_fields, bound = "")]
struct StoredShot<R: Ruleset> {
    at: Coord,
    answer: Text<R::Answer>,
    shown: Option<Text<R::Piece>>,
}

impl<R: Ruleset> Serialize for Shot<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredShot::<R> { at: self.at, answer: Text(self.answer), shown: self.shown.map(Text) }
            .serialize(serializer)
    }
}

impl<'de, R: Ruleset> Deserialize<'de> for Shot<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredShot::<R> { at, answer, shown } = Deserialize::deserialize(deserializer)?;
        Ok(Self { at, answer: answer.0, shown: shown.map(|piece| piece.0) })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Layout", deny_unknown_fields)]
#[serde(bound(serialize = "R: Serialize", deserialize = "R: Deserialize<'de>"))]
struct Sheet<R: Ruleset> {
    rules: R,
    pieces: Vec<Text<R::Piece>>,
}

pub(super) fn texts<T: Copy>(pieces: &[T]) -> Vec<Text<T>> {
    pieces.iter().copied().map(Text).collect()
}

impl<R: Ruleset + Serialize> Serialize for Builder<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Sheet { rules: *self.rules(), pieces: texts(self.pieces()) }.serialize(serializer)
    }
}

impl<'de, R: Ruleset + Deserialize<'de>> Deserialize<'de> for Builder<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Sheet::<R> { rules, pieces } = Deserialize::deserialize(deserializer)?;
        Self::with_pieces(&rules, pieces.into_iter().map(|piece| piece.0)).map_err(Error::custom)
    }
}

impl<R: Ruleset + Serialize> Serialize for Layout<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Builder::from(self).serialize(serializer)
    }
}

impl<'de, R: Ruleset + Deserialize<'de>> Deserialize<'de> for Layout<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Builder::deserialize(deserializer)?.finish().map_err(Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Chart", deny_unknown_fields)]
#[serde(bound(serialize = "R: Serialize", deserialize = "R: Deserialize<'de>"))]
struct StoredChart<R: Ruleset> {
    rules: R,
    shots: Vec<Shot<R>>,
    called: Vec<Coord>,
}

fn chart<R: Ruleset>(
    rules: &R,
    shots: &[Shot<R>],
    called: &[Coord],
) -> Result<Chart<R>, PlayError> {
    let mut chart = Chart::new(rules);
    shots.iter().try_for_each(|&shot| chart.record(shot))?;
    called.iter().try_for_each(|&at| chart.call(at))?;
    Ok(chart)
}

impl<R: Ruleset + Serialize> Serialize for Chart<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (shots, called) = (self.shots().into(), self.called().into());
        StoredChart { rules: *self.rules(), shots, called }.serialize(serializer)
    }
}

impl<'de, R: Ruleset + Deserialize<'de>> Deserialize<'de> for Chart<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredChart::<R> { rules, shots, called } = Deserialize::deserialize(deserializer)?;
        chart(&rules, &shots, &called).map_err(Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "View", deny_unknown_fields)]
#[serde(bound(serialize = "R: Serialize", deserialize = "R: Deserialize<'de>"))]
struct StoredView<R: Ruleset> {
    rules: R,
    viewer: Viewer,
    solo: bool,
    first: Player,
    status: Status<Reason>,
    seats: [Seat<R>; 2],
}

/// What a seat has fired, and what it hides.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
struct Seat<R: Ruleset> {
    shots: Vec<Shot<R>>,
    called: Vec<Coord>,
    layout: Option<Vec<Text<R::Piece>>>,
}

impl<R: Ruleset + Serialize> Serialize for View<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let seats = [Player::First, Player::Second].map(|seat| Seat {
            shots: self.chart(seat).shots().into(),
            called: self.chart(seat).called().into(),
            layout: self.layout(seat).map(|layout| texts(layout.pieces())),
        });
        let Table { first, solo, status, .. } = self.table;
        StoredView { rules: *self.rules(), viewer: self.viewer(), solo, first, status, seats }
            .serialize(serializer)
    }
}

impl<R: Ruleset> StoredView<R> {
    /// Plays the charts through in turn, taking their answers on trust.
    fn replay(&self) -> Option<Table<R>> {
        let first = if self.solo { Player::First } else { self.first };
        let mut table = Table::new(&self.rules, first, self.solo);
        while let Some(shooter) = table.status.turn() {
            let (seat, chart) = (&self.seats[shooter.index()], table.chart(shooter));
            let made = chart.shots().len() + chart.called().len();
            let next = match made.checked_sub(seat.shots.len()) {
                Some(index) => seat.called.get(index).copied(),
                None => Some(seat.shots[made].at),
            };
            let Some(at) = next else { break };
            let told = |_, chart: &Chart<R>, at| {
                seat.shots.get(chart.shots().len()).copied().unwrap_or(Shot::new(at, R::MISS))
            };
            table.play(at, told).ok()?;
        }
        let is_stuck = table
            .status
            .turn()
            .is_some_and(|shooter| table.chart(shooter).fired.len() == self.rules.size().area());
        if let Status::Over { reason: Reason::Early(ending), .. } = self.status {
            table.end(ending).ok()?;
        }
        let is_whole = (self.seats.iter().zip(&table.charts))
            .all(|(seat, chart)| seat.shots == chart.shots() && seat.called == chart.called());
        (is_whole && !is_stuck && (table.first, table.status) == (self.first, self.status))
            .then_some(table)
    }

    fn layout<E: Error>(&self, table: &Table<R>, seat: Player) -> Result<Option<Layout<R>>, E> {
        let hides = !self.solo || seat == Player::Second;
        let is_seen = hides && (self.status.is_over() || self.viewer == Viewer::Player(seat));
        // A game between peers is over before the other side reveals.
        let may_lack = !self.solo && self.viewer == Viewer::Player(seat.other());
        match &self.seats[seat.index()].layout {
            None if !is_seen || may_lack => Ok(None),
            Some(pieces) if is_seen => {
                let pieces = pieces.iter().map(|piece| piece.0);
                let layout = Layout::new(&self.rules, pieces).map_err(E::custom)?;
                layout.audit(table.chart(seat.other())).map_err(E::custom)?;
                Ok(Some(layout))
            }
            _ => Err(E::custom("the view does not hold the layouts that its viewer sees")),
        }
    }
}

impl<'de, R: Ruleset + Deserialize<'de>> Deserialize<'de> for View<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredView::<R>::deserialize(deserializer)?;
        let table = stored
            .replay()
            .ok_or_else(|| Error::custom("no game has these charts and this status"))?;
        let layouts =
            [stored.layout(&table, Player::First)?, stored.layout(&table, Player::Second)?];
        Ok(Self::new(table, stored.viewer, |seat| layouts[seat.index()].clone()))
    }
}
