//! What `INFO` and the flags have set, and the limits that follow for one reply.

use super::input::first_word;
use crate::limits::LimitFlags;
use anyhow::{Context, Result, bail};
use gomoku_rules::Variant;
use std::time::Duration;

/// The milliseconds of each turn that are left to the pipes and the system's scheduler, beside a
/// sixteenth of the turn.
const TURN_RESERVE: i64 = 12;
/// The milliseconds of a match that are kept for the moves which are then played at once.
const MATCH_RESERVE: i64 = 300;
/// A move takes one part in so many of the rest.
const MOVES_TO_GO: i64 = 20;
/// What `time_left` says of a match without a clock.
const NO_CLOCK: i64 = i32::MAX as i64;
/// The bytes that the program takes beside its tables.
const PROGRAM_BYTES: u64 = 8 << 20;

/// Times are in milliseconds.
#[derive(Default)]
pub struct Settings {
    /// Whether the manager has shown that it speaks the Yixin dialect.
    pub is_yixin: bool,
    preset: Variant,
    flags: LimitFlags,
    rule: Option<i64>,
    turn: Option<i64>,
    /// 0 is no limit.
    whole_match: Option<i64>,
    left: Option<i64>,
    /// What the engine has taken since the manager last told the time.
    spent: i64,
    depth: Option<u64>,
    nodes: Option<u64>,
    threads: Option<u64>,
    process_bytes: Option<u64>,
    table_kilobytes: Option<u64>,
}

impl Settings {
    pub fn new(preset: Variant, flags: LimitFlags) -> Self {
        Self { preset, flags, ..Self::default() }
    }

    pub fn set(&mut self, argument: &str) -> Result<()> {
        let (key, value) = first_word(argument);
        let number = || value.parse::<i64>().ok().with_context(|| format!("cannot read {value:?}"));
        // Managers lift a limit with 0 or -1.
        let limit = || number().map(|number| u64::try_from(number).ok().filter(|&most| most > 0));
        match key {
            "TIMEOUT_TURN" => self.turn = Some(number()?),
            "TIMEOUT_MATCH" => {
                (self.whole_match, self.left, self.spent) = (Some(number()?), None, 0)
            }
            "TIME_LEFT" => (self.left, self.spent) = (Some(number()?), 0),
            "MAX_DEPTH" => self.depth = limit()?,
            "MAX_NODE" => self.nodes = limit()?,
            "THREAD_NUM" => self.threads = limit()?,
            "MAX_MEMORY" => self.process_bytes = limit()?,
            "HASH_SIZE" => self.table_kilobytes = limit()?,
            "RULE" => {
                self.rule = Some(number().and_then(|rule| variant(rule, true).and(Ok(rule)))?)
            }
            _ => {}
        }
        Ok(())
    }

    pub fn variant(&self) -> Result<Variant> {
        self.rule.map_or(Ok(self.preset), |rule| variant(rule, self.is_yixin))
    }

    /// The tighter of the flags and the manager's limits.
    pub fn limits(&self) -> LimitFlags {
        let depth = self.depth.map(|depth| depth.try_into().unwrap_or(u32::MAX));
        LimitFlags {
            depth: least(self.flags.depth, depth),
            nodes: least(self.flags.nodes, self.nodes),
            time: least(self.flags.time, self.time()),
            threads: least(self.flags.threads, self.threads.map(|threads| threads.min(256) as u16)),
        }
    }

    /// The bytes for tables. A table that grows needs room for its old self too.
    pub fn memory(&self) -> Option<usize> {
        let spare = self.process_bytes.map(|bytes| bytes.saturating_sub(PROGRAM_BYTES) / 2);
        let asked = self.table_kilobytes.map(|kilobytes| kilobytes.saturating_mul(1024));
        least(spare, asked).map(|bytes| bytes.try_into().unwrap_or(usize::MAX))
    }

    /// Keeps the match's clock, for a manager that does not send `time_left` before each move.
    pub fn spend(&mut self, time: Duration) {
        self.spent += time.as_millis() as i64 + 1;
    }

    /// Winds that clock up for a new game.
    pub fn restart(&mut self) {
        self.spent = 0;
    }

    fn clock(&self) -> Option<i64> {
        let left = self.left.or(self.whole_match);
        left.filter(|&left| left != NO_CLOCK && self.whole_match != Some(0))
    }

    fn time(&self) -> Option<u64> {
        let turn = self.turn.map(|turn| (turn - turn / 16).saturating_sub(TURN_RESERVE));
        let share =
            self.clock().map(|left| left.saturating_sub(self.spent + MATCH_RESERVE) / MOVES_TO_GO);
        least(turn, share).map(|time| time.try_into().unwrap_or(0))
    }
}

/// Gomocup's rule is a set of bits, where 2 is a continuous game, which is not played here. The
/// dialect counts its rules, and its 5 and 6 are freestyle after a swap that the board handles.
fn variant(rule: i64, is_yixin: bool) -> Result<Variant> {
    Ok(match rule {
        5 | 6 if is_yixin => Variant::Freestyle,
        0 => Variant::Freestyle,
        1 => Variant::Standard,
        2 if !is_yixin => bail!("rule 2, the continuous game, is not supported"),
        2 | 4 | 5 => Variant::Renju,
        8 => Variant::CaroOverline,
        9 => Variant::Caro,
        _ => bail!("rule {rule} is not supported"),
    })
}

fn least<T: Ord>(one: Option<T>, other: Option<T>) -> Option<T> {
    one.into_iter().chain(other).min()
}
