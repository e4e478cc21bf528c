//! A match in sentences.

use super::{Session, capitalized};
use crate::output::result_sentence;
use grid_games::catalogue::Choice;
use grid_games::snapshot::{DecisionKind, Event, Mark};
use grid_games::{AnyRules, Outcome, Player, Snapshot};

/// The game, the preset that is nearest to its rules, and the options that differ from it.
pub(crate) fn title(rules: &AnyRules) -> String {
    let (info, options) = (rules.info(), rules.options());
    let parts = |preset: &Choice| {
        let usual = rules.with_preset(preset.name).ok()?.options();
        let changed = options.iter().filter(|&(name, value)| usual.get(name) != Some(value));
        let changed = changed.map(|(name, value)| format!("{} {value}", name.replace('_', " ")));
        Some([preset.name.into()].into_iter().chain(changed).collect::<Vec<_>>())
    };
    let nearest = info.presets.iter().filter_map(parts).min_by_key(Vec::len);
    format!("{} ({})", info.title, nearest.unwrap_or_default().join(", "))
}

/// The plane that is hidden, in rows of text.
pub(crate) fn shape(snapshot: &Snapshot) -> Vec<String> {
    let row = |marks: &Vec<Mark>| {
        marks
            .iter()
            .flat_map(|mark| [if *mark == Mark::Piece { 'x' } else { mark.symbol() }, ' '])
            .collect()
    };
    let heading = snapshot.shape.first().map(|_| "A plane, with its head at H:".into());
    heading.into_iter().chain(snapshot.shape.iter().map(row)).collect()
}

/// The actions that are on no cell.
pub(crate) fn choices(snapshot: &Snapshot) -> Vec<String> {
    let is_a_word = |action: &&String| snapshot.boards[0].find(action).is_none();
    snapshot.legal.iter().filter(is_a_word).cloned().collect()
}

impl Session {
    /// What a seat is called, in lower case: its colour, once it has one.
    pub(crate) fn side(&self, seat: Player) -> String {
        match self.shown.seats[seat.index()].color {
            Some(color) => self.look.say(color.name()),
            None if self.game.rules().is_solo() => "the shooter".into(),
            None => seat.to_string(),
        }
    }

    /// A seat's name, which says who holds it when a bot plays.
    pub(crate) fn name(&self, seat: Player) -> String {
        let side = capitalized(&self.side(seat));
        match (self.bots[seat.index()], self.lone_person()) {
            (Some(level), _) => format!("{side} ({level} bot)"),
            (None, Some(_)) => format!("{side} (you)"),
            (None, None) => side,
        }
    }

    /// What is due, or the result.
    pub(crate) fn status(&self) -> String {
        let Snapshot { turn, decision, result, events, .. } = &self.shown;
        let (is_solo, shots) =
            (self.game.rules().is_solo(), events.iter().flat_map(|event| &event.shots).count());
        let text = match (turn.zip(decision.as_ref()), result) {
            (Some((seat, due)), _) => match (due.kind, due.left) {
                (DecisionKind::Shoot, 1) if is_solo => format!("shots used: {shots}"),
                (DecisionKind::Shoot, left) if is_solo => {
                    format!("shots used: {shots}, {left} shots to call")
                }
                (DecisionKind::Shoot, left @ 2..) => {
                    format!("{} to move, {left} shots to call", self.side(seat))
                }
                (DecisionKind::Shoot | DecisionKind::Move, _) => {
                    format!("{} to move", self.side(seat))
                }
                _ => format!("{}: {}", self.side(seat), self.look.say(&due.text)),
            },
            (_, Some(result)) => match result.outcome {
                Outcome::Win(Player::First) if is_solo => {
                    let caveat = self.caveat.map(|why| format!(" ({why})")).unwrap_or_default();
                    let rank = result.rank.as_ref().map(|rank| format!(". Rank: {rank}{caveat}"));
                    format!("you win in {shots} shots{}", rank.unwrap_or_default())
                }
                _ if is_solo => format!("given up after {shots} shots"),
                outcome => result_sentence(outcome, &result.text, |seat| self.side(seat)),
            },
            _ => "placing".into(),
        };
        capitalized(&text) + "."
    }

    pub(crate) fn sentence(&self, event: &Event) -> String {
        format!("{} {}.", self.name(event.seat), self.look.say(&event.text))
    }

    /// The last two actions, or in a duel each side's last turn, however many shots it had.
    pub(crate) fn last_turns(&self) -> Vec<String> {
        let is_duel = self.shown.boards.len() > 1;
        let turn = |events: &[Event]| {
            let shots = events.iter().flat_map(|event| &event.shots);
            let answers: Vec<_> =
                shots.map(|shot| format!("{}: {}", shot.cell, shot.answer)).collect();
            match answers.is_empty() {
                true => (!is_duel).then(|| self.sentence(&events[0])),
                false => Some(format!(
                    "{} fires at {}.",
                    self.name(events[0].seat),
                    self.look.say(&answers.join(", "))
                )),
            }
        };
        let turns = self.shown.events.chunk_by(|one, next| is_duel && one.seat == next.seat);
        let mut last: Vec<_> = turns.rev().filter_map(turn).take(2).collect();
        last.reverse();
        last
    }
}
