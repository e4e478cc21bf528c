//! All that a [`Match`] can do, as calls that are answered in JSON. The referee and the packages for
//! other languages are faces of this one layer, so they have the same defaults and the same answers.
//!
//! ```
//! use grid_games::calls::{Call, Caller};
//! use grid_games::{AnyEngine, AnyRules, Generator, Match, Millis, serde_json::json};
//!
//! let (engine, generator) = (&mut AnyEngine::default(), &mut Generator::new(1));
//! let caller = &mut Caller::new(engine, generator, &|| Some(Millis(0)));
//! let mut game = Match::new(AnyRules::new("reversi")?, 1)?;
//! game.call(Call::from_json(&json!({"type": "play", "action": "f5"}))?, caller)?;
//! assert_eq!(game.call(Call::LegalActions {}, caller)?, r#"["f4","d6","f6"]"#);
//! # Ok::<(), grid_games::Refusal>(())
//! ```

use crate::snapshot::{Event, texts};
use crate::{Allowance, AnyEngine, AnyEvent, Budget, Ending, Generator, Level, Limits, Match};
use crate::{Millis, Player, Refusal, Request, Viewer};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A method of [`Match`] with its arguments. In JSON, `type` names it.
///
/// A seat that is left out is the one to move, and a viewer that is left out is a spectator. With no
/// limit, a hint or an expert's move takes [`Allowance::HINT_TIME`], and each search of a review
/// [`Allowance::REVIEW_TIME`].
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the method of its name")]
#[rustfmt::skip]
pub enum Call {
    Play { action: String },
    Request { seat: Player, request: Request },
    Undo { seat: Option<Player> },
    End { ending: Ending },
    Tick { now: Millis },
    PauseClocks {},
    ResumeClocks { now: Millis },

    Turn {},
    Winner {},
    IsOver {},
    WaitsFor { seat: Player },
    SeatOf { name: String },
    LegalActions {},
    /// It leaves out the first `since` events.
    Snapshot { seat: Option<Viewer>, #[serde(default)] since: usize },
    /// The boards in text, as a spectator sees them.
    Picture {},
    View { seat: Option<Viewer> },
    Preview { seat: Player, request: Request },
    Record {},
    Store {},
    /// Whether the engine lacks trained weights that it would use now.
    IsUntrained {},

    /// It reports each finished depth.
    Hint { seat: Option<Player>, #[serde(default)] limits: Allowance },
    Heat { seat: Option<Player>, #[serde(default)] limits: Allowance },
    /// The default level is medium.
    BotRequest { seat: Player, level: Option<Level>, #[serde(default)] limits: Allowance },
    /// It leaves out the first `after` moves. Before each search it reports the number that are finished.
    Review { #[serde(default)] after: usize, #[serde(default)] limits: Allowance },
    #[cfg(feature = "reversi")]
    Solve { #[serde(default)] limits: Allowance },
    #[cfg(feature = "gomoku")]
    Vcf { #[serde(default)] limits: Allowance },
    /// The default is 10 attacks.
    #[cfg(feature = "gomoku")]
    Vct { attacks: Option<u8>, #[serde(default)] limits: Allowance },
    /// The answer is a stored tree.
    #[cfg(feature = "gomoku")]
    VctProof { attacks: Option<u8>, #[serde(default)] limits: Allowance },
    #[cfg(feature = "gomoku")]
    Threats { color: crate::Color },
}

impl Call {
    /// Reads a call that came as JSON.
    ///
    /// # Errors
    /// When it is no call, or has a field too many or too few.
    pub fn from_json(call: &Value) -> Result<Self, Refusal> {
        crate::json::from_typed(call)
    }

    /// Whether it is a search that only time limits. Such an answer cannot be repeated anyway, and is
    /// better from an engine that has kept its tables. Give any other call a fresh one.
    pub fn is_timed(&self) -> bool {
        match self {
            Self::Hint { limits, .. }
            | Self::Review { limits, .. }
            | Self::BotRequest { level: Some(Level::Expert), limits, .. } => {
                limits.depth.is_none() && limits.nodes.is_none()
            }
            _ => false,
        }
    }
}

/// The time now, or `None` to stop a search.
pub type Clock<'a> = &'a (dyn Fn() -> Option<Millis> + Sync);

/// What the searches borrow from the program that calls them.
#[non_exhaustive]
pub struct Caller<'a> {
    /// What thinks.
    pub engine: &'a mut AnyEngine,
    /// The source of a bot's choices, as from [`Match::bot_generator`].
    pub generator: &'a mut Generator,
    /// What tells the time.
    pub clock: Clock<'a>,
    /// What is given a search's progress, in JSON.
    pub report: Option<&'a dyn Fn(&str)>,
    /// The most bytes that a call may ask for its tables.
    pub most_memory: usize,
}

impl<'a> Caller<'a> {
    /// A caller that takes no reports, and grants any memory.
    pub fn new(engine: &'a mut AnyEngine, generator: &'a mut Generator, clock: Clock<'a>) -> Self {
        Self { engine, generator, clock, report: None, most_memory: usize::MAX }
    }

    fn granted(&self, asked: Allowance) -> Allowance {
        Allowance { memory: asked.memory.map(|bytes| bytes.min(self.most_memory)), ..asked }
    }

    /// The limits of a search that begins now.
    pub fn limits(&self, asked: Allowance) -> Limits<'a> {
        self.granted(asked).limits(self.clock)
    }

    /// The budget of a solver or a count that begins now.
    pub fn budget(&self, asked: Allowance) -> Budget<'a> {
        self.granted(asked).budget(self.clock)
    }
}

impl fmt::Debug for Caller<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Caller").field("most_memory", &self.most_memory).finish_non_exhaustive()
    }
}

fn json(answer: impl Serialize) -> Result<String, Refusal> {
    serde_json::to_string(&answer).map_err(Refusal::malformed)
}

fn plain(events: &[AnyEvent]) -> Vec<Event> {
    events.iter().map(Event::from).collect()
}

impl Match {
    /// Makes a call, and returns its answer as JSON text.
    ///
    /// # Errors
    /// Those of the method that it names.
    pub fn call(&mut self, call: Call, caller: &mut Caller) -> Result<String, Refusal> {
        match call {
            Call::Play { action } => json(plain(self.play(&action)?)),
            Call::Request { seat, request } => json(plain(self.request(seat, request)?)),
            Call::Undo { seat } => json(self.undo(seat)?),
            Call::End { ending } => json(self.end(ending)?),
            Call::Tick { now } => json(self.tick(now)),
            Call::PauseClocks {} => {
                self.pause_clocks();
                json(())
            }
            Call::ResumeClocks { now } => {
                self.resume_clocks(now);
                json(())
            }
            question => self.ask(question, caller),
        }
    }

    /// As [`call`](Self::call), for one that changes nothing.
    ///
    /// # Errors
    /// Also for a call that would change the match.
    pub fn ask(&self, call: Call, caller: &mut Caller) -> Result<String, Refusal> {
        let or_mover = |seat: Option<Player>| seat.map_or_else(|| self.mover(), Ok);
        let or_spectator = |seat: Option<Viewer>| seat.unwrap_or(Viewer::Spectator);
        let listener = caller.report;
        let report =
            |progress: Result<String, _>| listener.zip(progress.ok()).map(|(to, text)| to(&text));
        #[cfg(feature = "gomoku")]
        let or_usual = |attacks: Option<u8>| attacks.unwrap_or(gomoku_rules::VctSolver::ATTACKS);
        match call {
            Call::Play { .. }
            | Call::Request { .. }
            | Call::Undo { .. }
            | Call::End { .. }
            | Call::Tick { .. }
            | Call::PauseClocks {}
            | Call::ResumeClocks { .. } => {
                Err(Refusal::malformed("that call would change the match"))
            }
            Call::Turn {} => json(self.turn()),
            Call::Winner {} => json(self.winner()),
            Call::IsOver {} => json(self.is_over()),
            Call::WaitsFor { seat } => json(self.waits_for(seat)),
            Call::SeatOf { name } => json(self.seat_of(&name)),
            Call::LegalActions {} => json(texts(self.legal_actions())),
            Call::Snapshot { seat, since } => json(self.snapshot_since(or_spectator(seat), since)),
            Call::Picture {} => json(self.snapshot(Viewer::Spectator).to_string()),
            Call::View { seat } => json(self.view(or_spectator(seat))?.to_json()),
            Call::Preview { seat, request } => json(self.preview(seat, &request)?),
            Call::Record {} => json(self.record()?),
            Call::Store {} => json(self),
            Call::IsUntrained {} => json(self.is_untrained(caller.engine)),
            Call::Hint { seat, limits } => {
                let limits = &mut caller.limits(limits.or_time(Allowance::HINT_TIME));
                let each_depth = &mut |hints| _ = report(json(hints));
                json(self.hint_with(or_mover(seat)?, caller.engine, limits, each_depth)?)
            }
            Call::Heat { seat, limits } => {
                json(self.heat(or_mover(seat)?, &mut caller.budget(limits))?)
            }
            Call::BotRequest { seat, level, limits } => {
                let level = level.unwrap_or(Level::Medium);
                let limits = &mut caller.limits(limits.for_level(level));
                json(self.bot_request(seat, level, caller.engine, caller.generator, limits))
            }
            Call::Review { after, limits } => {
                let each = caller.granted(limits.or_time(Allowance::REVIEW_TIME));
                let (clock, mut searches) = (caller.clock, 0_u32..);
                let review = self.review(caller.engine, &mut || {
                    report(json(searches.next()));
                    each.limits(clock)
                });
                json(review?.after(after))
            }
            #[cfg(feature = "reversi")]
            Call::Solve { limits } => {
                let budget = &mut caller.budget(limits);
                json(self.solve(caller.engine, budget)?)
            }
            #[cfg(feature = "gomoku")]
            Call::Vcf { limits } => json(self.vcf(&mut caller.budget(limits))?),
            #[cfg(feature = "gomoku")]
            Call::Vct { attacks, limits } => {
                json(self.vct(or_usual(attacks), &mut caller.budget(limits))?)
            }
            #[cfg(feature = "gomoku")]
            Call::VctProof { attacks, limits } => {
                json(self.vct_proof(or_usual(attacks), &mut caller.budget(limits))?)
            }
            #[cfg(feature = "gomoku")]
            Call::Threats { color } => json(self.threats(color)?),
        }
    }
}
