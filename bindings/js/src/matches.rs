//! Matches.

use crate::search::{allowance, budget, clock, engine, hint_limits};
use crate::text::Text;
use crate::{Reply, host, read, rules, seed, value, write, write_rules};
use grid_games::snapshot::Event;
use grid_games::{
    Allowance, AnyEvent, Game, Generator, Match, Millis, Player, Request, Seed, Settings, Viewer,
};
use grid_games::{Tree, gomoku_rules::VctSolver};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Clone, Debug)]
pub struct RawMatch {
    pub(crate) game: Match,
    /// The source of the bots' choices.
    generator: Generator,
}

impl RawMatch {
    pub(crate) fn with(game: Match, seed: Seed) -> Self {
        Self { game, generator: Match::bot_generator(seed) }
    }

    fn seat_or_mover(&self, seat: &str) -> Reply<Player> {
        Ok(read::<Option<Player>>(seat)?.map_or_else(|| self.game.mover(), Ok)?)
    }
}

fn events(events: &[AnyEvent]) -> Reply {
    write(&events.iter().map(Event::from).collect::<Vec<_>>())
}

#[wasm_bindgen]
impl RawMatch {
    pub fn create(json: &str, from: &str, settings: &str) -> Reply<Self> {
        let (seed, settings) = (seed(from)?, read::<Settings>(settings)?);
        Ok(Self::with(Match::with_settings(rules(json)?, seed, settings)?, seed))
    }

    pub fn random(json: &str, from: &str, moves: &str) -> Reply<Self> {
        let seed = seed(from)?;
        Ok(Self::with(Match::random(rules(json)?, read(moves)?, seed)?, seed))
    }

    pub fn load(stored: &str, from: &str) -> Reply<Self> {
        let seed = seed(from)?;
        Ok(Self::with(Match::load(&value(stored)?, seed)?, seed))
    }

    pub fn copy(&self) -> Self {
        self.clone()
    }

    pub fn generator(&self) -> Reply {
        write(&self.generator)
    }

    pub fn set_generator(&mut self, generator: &str) -> Reply<()> {
        read(generator).map(|generator| self.generator = generator)
    }

    pub fn rules(&self) -> Reply {
        write_rules(self.game.rules())
    }

    pub fn turn(&self) -> Reply {
        write(&self.game.turn())
    }

    pub fn winner(&self) -> Reply {
        write(&self.game.winner())
    }

    pub fn is_over(&self) -> bool {
        self.game.is_over()
    }

    pub fn waits_for(&self, seat: &str) -> Reply<bool> {
        Ok(self.game.waits_for(read(seat)?))
    }

    pub fn seat_of(&self, name: &str) -> Reply {
        write(&self.game.seat_of(&read::<String>(name)?))
    }

    pub fn play(&mut self, action: &str) -> Reply {
        events(self.game.play(&read::<String>(action)?)?)
    }

    pub fn request(&mut self, seat: &str, request: &str) -> Reply {
        events(self.game.request(read(seat)?, Request::from_json(&value(request)?)?)?)
    }

    pub fn preview(&self, seat: &str, request: &str) -> Reply {
        write(&self.game.preview(read(seat)?, &Request::from_json(&value(request)?)?)?)
    }

    pub fn undo(&mut self, seat: &str) -> Reply<()> {
        Ok(self.game.undo(read(seat)?)?)
    }

    pub fn end(&mut self, ending: &str) -> Reply<()> {
        Ok(self.game.end(read(ending)?)?)
    }

    pub fn tick(&mut self, now: &str) -> Reply {
        write(&self.game.tick(read::<Millis>(now)?))
    }

    pub fn legal_actions(&self) -> String {
        let mut text = Text::default();
        text.words(self.game.legal_actions());
        text.into()
    }

    pub fn snapshot(&self, viewer: &str) -> Reply {
        write(&self.game.snapshot(read::<Viewer>(viewer)?))
    }

    /// A line each for the legal actions if they are the viewer's, each board's marks as letters, and the
    /// rest of a brief snapshot. As one JSON value it would take twice as long.
    pub fn brief_snapshot(&self, viewer: &str) -> Reply {
        let viewer: Viewer = read(viewer)?;
        let mut shown = self.game.brief_snapshot(viewer);
        let mut text = Text::default();
        if shown.turn.map(Viewer::Player) == Some(viewer) {
            text.words(self.game.history()?.legal_actions());
        }
        for board in &mut shown.boards {
            text.push(b'\n');
            for row in std::mem::take(&mut board.marks) {
                row.iter().for_each(|&mark| text.push(b'a' + mark as u8));
            }
        }
        text.push(b'\n');
        text.json(&shown).map(|()| text.into())
    }

    /// Those that a brief snapshot leaves out.
    pub fn pieces(&self, viewer: &str, owner: &str) -> Reply {
        let (view, owner) = (self.game.view(read::<Viewer>(viewer)?), read(owner)?);
        write(&view.map(|view| view.pieces(owner)).unwrap_or_default())
    }

    pub fn picture(&self) -> String {
        self.game.snapshot(Viewer::Spectator).to_string()
    }

    pub fn view(&self, viewer: &str) -> Reply {
        write(&self.game.view(read::<Viewer>(viewer)?)?.to_json())
    }

    pub fn record(&self) -> Reply {
        write(&self.game.record()?)
    }

    pub fn store(&self) -> Reply {
        write(&self.game)
    }

    pub fn hint(&self, seat: &str, limits: &str) -> Reply {
        let seat = self.seat_or_mover(seat)?;
        let report = &mut |depth| write(&depth).iter().for_each(|json| host::report(json));
        write(&self.game.hint_with(seat, &mut engine(), &mut hint_limits(limits)?, report)?)
    }

    pub fn heat(&self, seat: &str, limits: &str) -> Reply {
        write(&self.game.heat(self.seat_or_mover(seat)?, &mut budget(limits)?)?)
    }

    pub fn bot_request(&mut self, seat: &str, level: &str, limits: &str) -> Reply {
        let (seat, level) = (read(seat)?, read(level)?);
        let limits = &mut allowance(limits)?.for_level(level).limits(clock);
        write(&self.game.bot_request(seat, level, &mut engine(), &mut self.generator, limits))
    }

    pub fn review(&self, limits: &str) -> Reply {
        let (each, mut searches) = (allowance(limits)?.or_time(Allowance::REVIEW_TIME), 0_u32);
        write(&self.game.review(&mut engine(), &mut || {
            host::report(&searches.to_string());
            searches += 1;
            each.limits(clock)
        })?)
    }

    pub fn solve(&self, limits: &str) -> Reply {
        write(&self.game.solve(&engine(), &mut budget(limits)?)?)
    }

    pub fn vcf(&self, limits: &str) -> Reply {
        write(&self.game.vcf(&mut budget(limits)?)?)
    }

    pub fn vct(&self, attacks: &str, limits: &str) -> Reply {
        write(&self.game.vct(attacking_moves(attacks)?, &mut budget(limits)?)?)
    }

    pub fn vct_proof(&self, attacks: &str, limits: &str) -> Reply {
        let proof = self.game.vct_proof(attacking_moves(attacks)?, &mut budget(limits)?)?;
        write(&proof.as_ref().map(Tree::store))
    }

    pub fn threats(&self, color: &str) -> Reply {
        write(&self.game.threats(read(color)?)?)
    }
}

fn attacking_moves(json: &str) -> Reply<u8> {
    Ok(read::<Option<u8>>(json)?.unwrap_or(VctSolver::ATTACKS))
}
