//! Each move of a game beside the best one, with the forced wins that were missed or allowed.
//!
//! `Engine::review` gives each action of a game beside the best one, and `gomoku review FILE`
//! prints that with a graph. The engine values every position, and the VCT solver tries each for a
//! win within ten attacks, on at most two million nodes. The limits hold for each search, and an
//! action takes two to four.
//!
//! - `missed_win`: The mover had a forced win, and some reply to the move leaves none. The win
//!   is `best.line`.
//! - `allowed_win`: The opponent has a forced win after it, and would have none after the best
//!   move. The win is `played.line`, after its first move.
//!
//! A slower win is not a missed one, and a move in a lost position allows nothing. "None" means
//! that none was found within the limits, so a quiet move that keeps a very long win can be marked
//! as a miss. A win that the engine saw but did not prove counts too, and is not `exact`.

use crate::{Action, Engine, Gomoku, Reason, VctSolver};
use alloc::vec::Vec;
use grid_core::{
    Analyst, Game, History, Limits, Meter, RankedMove, ReviewedMove, Status, Stop, Value, Viewer,
};

/// The most that the solver spends on one question. It has no depth to end at, as the engine has.
const SOLVER_NODES: u64 = 2_000_000;

type Ranked = RankedMove<Action>;

impl Engine {
    /// Reviews each action of a game, opening decisions included. `limits` is called for each
    /// search, two to four times an action.
    ///
    /// Beside the engine, a [`VctSolver`] looks at every position for a win within ten attacks, on
    /// at most two million nodes. A move [missed a win](ReviewedMove::missed_win) if there was one,
    /// and some reply to the move leaves none. It [allowed one](ReviewedMove::allowed_win) if the
    /// opponent then has one, and after some other move would not. A win that the engine saw but
    /// did not prove counts too, and is not `exact`.
    ///
    /// ```
    /// use gomoku_rules::{Engine, Limits, Rules, formats::move_list};
    ///
    /// let game = move_list::parse("h8 h9 i8 i9 j8 a1 a15", &Rules::RENJU.into())?;
    /// let review = Engine::default().review(&game, || Limits::new(2_000));
    /// assert!(review[5].allowed_win() && review[6].missed_win());
    /// assert_eq!(review[6].best.value.to_string(), "win in 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review<'a>(
        &mut self,
        game: &History<Gomoku>,
        mut limits: impl FnMut() -> Limits<'a>,
    ) -> Vec<ReviewedMove<Action>> {
        let reviewer = Reviewer { engine: self, solver: VctSolver::default(), limits: &mut limits };
        let mut review = reviewer.backwards(&game.steps().collect::<Vec<_>>());
        // A win that was proved and kept leaves the next move lost, whatever its own searches saw.
        for index in 1..review.len() {
            let Ranked { value: Value::WinIn(moves @ 2..), exact, .. } = review[index - 1].played
            else {
                continue;
            };
            let ReviewedMove { played, best, .. } = &mut review[index];
            if !matches!(best.value, Value::LossIn(_)) {
                if !matches!(played.value, Value::LossIn(_)) {
                    (played.value, played.exact) = (Value::LossIn(moves - 1), exact);
                }
                *best = played.clone();
            }
        }
        review
    }
}

struct Reviewer<'a, 'l> {
    engine: &'a mut Engine,
    solver: VctSolver,
    limits: &'a mut dyn FnMut() -> Limits<'l>,
}

impl Reviewer<'_, '_> {
    /// A move is worth what the best reply leaves, and each search gains from the later ones.
    fn backwards(mut self, steps: &[(Gomoku, Action)]) -> Vec<ReviewedMove<Action>> {
        let mut wins: Vec<_> = steps.iter().rev().map(|(before, _)| self.win(before)).collect();
        wins.reverse();
        let mut review: Vec<ReviewedMove<Action>> = Vec::new();
        for (index, (before, action)) in steps.iter().enumerate().rev() {
            let played = match review.last() {
                Some(next) => led_to(before, *action, Some(&next.best)),
                None => self.weigh(before, *action),
            };
            let mut best = self.best(before, wins[index].take()).unwrap_or_else(|| played.clone());
            let was_losing = index > 0 && wins[index - 1].is_some();
            if matches!(best.value, Value::Score(_)) && (was_losing || is_loss(&played)) {
                best = self.defence(before, best, &played, was_losing);
            }
            let is_proved =
                best.exact && (best.value.number() > played.value.number() || !played.exact);
            review.push(match best.action == played.action {
                true if is_proved => ReviewedMove::new(best.clone(), best),
                false if best.value.number() > played.value.number() => {
                    ReviewedMove::new(played, best)
                }
                _ => ReviewedMove::new(played.clone(), played),
            });
        }
        review.reverse();
        review
    }

    fn win(&mut self, game: &Gomoku) -> Option<Ranked> {
        let solve = |meter: &mut Meter| solve(&mut self.solver, game, meter);
        (self.limits)().share(SOLVER_NODES, solve).ok()?
    }

    /// The engine's move, unless a win is known that it does not match.
    fn best(&mut self, game: &Gomoku, win: Option<Ranked>) -> Option<Ranked> {
        let analysis = self.engine.analyze(&game.view(Viewer::Spectator), &mut (self.limits)());
        let own = analysis.ok()?.moves.into_iter().next().filter(|own| own.exact || win.is_none());
        win.into_iter()
            .chain(own)
            .max_by(|one, other| one.value.number().total_cmp(&other.value.number()))
    }

    /// What an action is worth, by searches of its own.
    fn weigh(&mut self, game: &Gomoku, action: Action) -> Ranked {
        let next = after(game, action);
        let win = self.win(&next);
        led_to(game, action, self.best(&next, win).as_ref())
    }

    /// An action after which the opponent has no win, or else the one that holds out longest.
    fn defence(
        &mut self,
        game: &Gomoku,
        hope: Ranked,
        played: &Ranked,
        was_losing: bool,
    ) -> Ranked {
        if game.stage.is_some() {
            return hope;
        }
        // The engine's move is the likeliest to hold, and then those near the opponent's win.
        let danger = played.line.get(1).and_then(|reply| reply.point());
        let distance =
            |action: Action| action.point().zip(danger).map_or(u8::MAX, |(a, b)| a.distance(b));
        let mut actions: Vec<_> = game.legal_actions().collect();
        actions.retain(|&action| action != played.action || !is_loss(played));
        actions.sort_by_key(|&action| (action != hope.action, distance(action)));
        let mut longest = is_loss(played).then(|| played.clone());
        let open = (self.limits)().share(SOLVER_NODES, |meter| {
            actions.into_iter().find_map(|action| {
                let reply = solve(&mut self.solver, &after(game, action), meter);
                let tried = led_to(game, action, reply.as_ref().ok().and_then(Option::as_ref));
                if !is_loss(&tried) {
                    return Some((action, reply.is_ok()));
                }
                if longest.as_ref().is_none_or(|long| long.value.number() < tried.value.number()) {
                    longest = Some(tried);
                }
                None
            })
        });
        match open {
            None => longest.unwrap_or(hope),
            // With a win before the opponent's move and after this one, nobody is blamed on a doubt.
            Some((_, false)) if was_losing && is_loss(played) => doubted(played.clone()),
            Some((action, _)) if action == hope.action => hope,
            Some((action, _)) => doubted(self.weigh(game, action)),
        }
    }
}

/// The solver's win for the side to move, if the opening is over and the move limit leaves room.
/// It knows only five in a row.
fn solve(solver: &mut VctSolver, game: &Gomoku, meter: &mut Meter) -> Result<Option<Ranked>, Stop> {
    if game.stage.is_some() || game.status().is_over() || game.rules().length() != 5 {
        return Ok(None);
    }
    let left = game
        .rules()
        .move_limit()
        .map_or(usize::MAX, |limit| usize::from(limit) - game.move_count());
    let attacks = ((left - 1) / 2).min(VctSolver::ATTACKS.into()) as u8;
    let win = solver.win(game.position(), game.rules().variant(), attacks, meter)?;
    Ok(win.map(|(line, attacks)| {
        let mut ranked = Ranked::new(line[0].into(), Value::WinIn(u32::from(attacks) + 1));
        (ranked.exact, ranked.line) = (true, line.into_iter().map(Action::Place).collect());
        ranked
    }))
}

/// An action with the value that the best action after it gives, or that the game's end does.
fn led_to(game: &Gomoku, action: Action, next: Option<&Ranked>) -> Ranked {
    let (status, mut ranked) = (after(game, action).status(), Ranked::new(action, Value::Score(0)));
    (ranked.value, ranked.exact) = match (status, next) {
        (Status::Over { reason: Reason::Five | Reason::InARow(_), .. }, _) => {
            (Value::WinIn(1), true)
        }
        (Status::Over { reason: Reason::Forbidden(_), .. }, _) => (Value::LossIn(0), true),
        (_, None) => (Value::Score(0), status.is_over()),
        (_, Some(next)) => {
            ranked.line.extend(&next.line);
            let value = match next.value {
                value if status.turn() == game.status().turn() => value,
                Value::WinIn(moves) => Value::LossIn(moves),
                Value::LossIn(moves) => Value::WinIn(moves + 1),
                value => Value::Score(-value.number() as i32),
            };
            (value, next.exact)
        }
    };
    ranked
}

fn after(game: &Gomoku, action: Action) -> Gomoku {
    let mut next = game.clone();
    let played = next.play(action);
    debug_assert!(played.is_ok(), "only legal actions are reviewed");
    next
}

fn is_loss(ranked: &Ranked) -> bool {
    matches!(ranked.value, Value::LossIn(_))
}

/// A value that is proved for one move, but does not prove that move the best.
fn doubted(mut ranked: Ranked) -> Ranked {
    ranked.exact = false;
    ranked
}
