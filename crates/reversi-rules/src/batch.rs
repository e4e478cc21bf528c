//! Perft, random games and moves in bulk, with the kernel chosen once for all of them.

use crate::kernel::{Kernel, moves_of_each, squares, with_kernel, without_lowest};
use crate::score::final_lead;
use crate::{Action, Backend, Goal, PlayError, Position, Reversi, Setup, Square};
use grid_core::{Budget, Game, Generator, Stop};

/// How a batch of random games came out for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Playouts {
    /// The games won.
    pub wins: u32,
    /// The games drawn.
    pub draws: u32,
    /// The games lost.
    pub losses: u32,
    /// The sum of the margins in tournament score.
    pub margin: i64,
}

impl Playouts {
    #[inline(always)]
    fn add(&mut self, margin: i32) {
        self.wins += u32::from(margin > 0);
        self.draws += u32::from(margin == 0);
        self.losses += u32::from(margin < 0);
        self.margin += i64::from(margin);
    }
}

impl Position {
    /// Counts the lines of play that are `depth` moves long. A pass is a move, and a game that
    /// ends sooner is one line. The last move is counted without being played.
    ///
    /// ```
    /// use reversi_rules::{Budget, Position};
    ///
    /// assert_eq!(Position::default().perft(6, &mut Budget::unlimited()), Ok(8_200));
    /// ```
    ///
    /// # Errors
    /// When the budget ends first.
    pub fn perft(&self, depth: u32, budget: &mut Budget) -> Result<u64, Stop> {
        self.perft_on(Backend::Fastest, depth, budget)
    }

    /// [`Self::perft`] on a chosen backend.
    ///
    /// # Errors
    /// When the budget ends first.
    pub fn perft_on(&self, backend: Backend, depth: u32, budget: &mut Budget) -> Result<u64, Stop> {
        if self.size().width() != 8 || depth < 2 {
            return grid_core::perft(&Reversi::new(Setup::new(Goal::Most, *self)), depth, budget);
        }
        let mut root = Row::EMPTY;
        root.push(self.own().bits(), self.opp().bits());
        with_kernel!(backend, |kernel| perft(kernel, &root, depth, budget))
    }

    /// Plays so many uniformly random games to their end, several times faster than one by one.
    ///
    /// The games are played side by side, so they are not those that [`playout`](crate::playout)
    /// draws from the same seed.
    ///
    /// ```
    /// use reversi_rules::{Generator, Goal, Position};
    ///
    /// let tally = Position::default().playouts(Goal::Most, 1000, &mut Generator::new(1));
    /// assert_eq!(tally.wins + tally.draws + tally.losses, 1000);
    /// ```
    pub fn playouts(&self, goal: Goal, games: u32, generator: &mut Generator) -> Playouts {
        self.playouts_on(Backend::Fastest, goal, games, generator)
    }

    /// [`Self::playouts`] on a chosen backend.
    pub fn playouts_on(
        &self,
        backend: Backend,
        goal: Goal,
        games: u32,
        generator: &mut Generator,
    ) -> Playouts {
        if self.size().width() == 8 {
            return with_kernel!(backend, |kernel| playouts(kernel, self, goal, games, generator));
        }
        let mut tally = Playouts::default();
        for _ in 0..games {
            let mut game = Reversi::new(Setup::new(goal, *self));
            grid_core::playout(&mut game, generator);
            let same_side = game.position().to_move() == self.to_move();
            tally.add(game.position().margin(goal) * if same_side { 1 } else { -1 });
        }
        tally
    }
}

impl Reversi {
    /// Plays an action in each of several games, and finds their next moves side by side.
    ///
    /// ```
    /// use reversi_rules::{Backend, Color, Reversi};
    ///
    /// let mut games = [Reversi::default(), Reversi::default()];
    /// Reversi::play_each(Backend::Fastest, &mut games, &["f5".parse()?, "d3".parse()?])?;
    /// assert_eq!(games[1].position().get("d4".parse()?), Some(Color::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// That of the first game that refuses its action. No game is then changed. Games beyond the
    /// last action stay as they are.
    pub fn play_each(
        backend: Backend,
        games: &mut [Self],
        actions: &[Action],
    ) -> Result<(), PlayError> {
        games.iter().zip(actions).try_for_each(|(game, &action)| game.check(action))?;
        with_kernel!(backend, |kernel| {
            for (games, actions) in games.chunks_mut(LANES).zip(actions.chunks(LANES)) {
                play_lanes(kernel, games, actions);
            }
        });
        Ok(())
    }
}

#[inline(always)]
fn play_lanes(kernel: impl Kernel, games: &mut [Reversi], actions: &[Action]) {
    let (mut own, mut opp) = ([0; LANES], [0; LANES]);
    for (lane, (game, action)) in games.iter().zip(actions).enumerate().take(LANES) {
        let [mover, other] = game.position.bitboards();
        let bit = action.square().and_then(Square::bit);
        let (disc, flips) = match bit {
            Some(bit) => (1 << bit, kernel.flips(mover, other, bit)),
            None => (0, 0),
        };
        (own[lane], opp[lane]) = (other ^ flips, mover | disc | flips);
    }
    let moves = moves_of_each(&own, &opp);
    for (lane, (game, &action)) in games.iter_mut().zip(actions).enumerate().take(LANES) {
        if game.position.size().width() <= 8 {
            game.position.hand_over(own[lane] | opp[lane], own[lane] | moves[lane]);
        } else {
            game.position.play_plainly(action);
        }
    }
}

/// Positions of one depth, whose moves are found side by side.
struct Row {
    own: [u64; Self::ROOM],
    opp: [u64; Self::ROOM],
    len: usize,
}

impl Row {
    const ROOM: usize = 64;
    const EMPTY: Self = Self { own: [0; Self::ROOM], opp: [0; Self::ROOM], len: 0 };

    #[inline(always)]
    fn push(&mut self, own: u64, opp: u64) {
        (self.own[self.len % Self::ROOM], self.opp[self.len % Self::ROOM]) = (own, opp);
        self.len += 1;
    }
}

/// `depth` is at least 1.
#[inline(always)]
fn perft(kernel: impl Kernel, row: &Row, depth: u32, budget: &mut Budget) -> Result<u64, Stop> {
    budget.spend(row.len as u64)?;
    let moves = moves_of_each(&row.own, &row.opp);
    let moves = &moves[..row.len];
    if depth == 1 {
        // With no move there is one leaf, whether that is a pass or the end.
        return Ok(moves.iter().map(|moves| u64::from(moves.count_ones().max(1))).sum());
    }
    let (mut leaves, mut next) = (0, Row::EMPTY);
    let mut descend = |next: &mut Row| {
        let leaves = kernel.enter(
            #[inline(always)]
            || perft(kernel, next, depth - 1, budget),
        );
        next.len = 0;
        leaves
    };
    for ((&moves, &own), &opp) in moves.iter().zip(&row.own).zip(&row.opp) {
        if next.len + moves.count_ones().max(1) as usize > Row::ROOM {
            leaves += descend(&mut next)?;
        }
        for square in squares(moves) {
            let flips = kernel.flips(own, opp, square);
            next.push(opp ^ flips, own | flips | 1 << square);
        }
        match moves {
            0 if kernel.moves(opp, own) == 0 => leaves += 1,
            0 => next.push(opp, own),
            _ => {}
        }
    }
    Ok(if next.len == 0 { leaves } else { leaves + descend(&mut next)? })
}

/// One game waits on each of its own steps, so several are interleaved to keep the processor
/// busy. This number is part of what a seed means.
const LANES: usize = 8;

#[inline(always)]
fn playouts(
    kernel: impl Kernel,
    start: &Position,
    goal: Goal,
    games: u32,
    generator: &mut Generator,
) -> Playouts {
    let mut tally = Playouts::default();
    for first in (0..games).step_by(LANES) {
        let lanes = LANES.min((games - first) as usize);
        let (mut own, mut opp) = ([start.own().bits(); LANES], [start.opp().bits(); LANES]);
        // All lanes change sides together, since a lane that cannot move passes.
        let (mut sign, mut idle_rounds) = (1, 0);
        while idle_rounds < 2 {
            let mut moves = moves_of_each(&own, &opp);
            moves[lanes..].fill(0);
            for lane in 0..lanes {
                let rank = generator.below(moves[lane].count_ones());
                let square = without_lowest(moves[lane], rank as usize).trailing_zeros();
                let played = if moves[lane] == 0 { 0 } else { u64::MAX };
                let flips = kernel.flips(own[lane], opp[lane], square) & played;
                (own[lane], opp[lane]) =
                    (opp[lane] ^ flips, own[lane] | flips | 1 << (square % 64) & played);
            }
            idle_rounds = if moves == [0; LANES] { idle_rounds + 1 } else { 0 };
            sign = -sign;
        }
        for lane in 0..lanes {
            tally.add(
                goal.score(sign * final_lead(own[lane].count_ones(), opp[lane].count_ones(), 64)),
            );
        }
    }
    tally
}
