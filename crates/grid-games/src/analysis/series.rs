//! Bots against each other, in any game.

use crate::{Analyst, AnyEngine, AnyGame, Game, Generator, Level, Limits, Player, Refusal};
use serde::Serialize;

/// A bot's games against a rival, which it plays from each seat in turn. A level of `None` moves at random.
///
/// ```
/// use grid_games::{AnyGame, AnyRules, Generator, Level, Limits, Series};
///
/// let (rules, generator) = (AnyRules::new("reversi")?, &mut Generator::new(1));
/// let mut series = Series::new(Some(Level::Medium), None);
/// for _ in 0..4 {
///     let start = AnyGame::new(&rules, generator)?;
///     series.play(start, generator, |_| Limits::unlimited())?;
/// }
/// assert_eq!((series.games, series.wins), (4, 4));
/// # Ok::<(), grid_games::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Series {
    #[serde(skip)]
    levels: [Option<Level>; 2],
    /// The games so far.
    pub games: u64,
    /// Those that the bot won.
    pub wins: u64,
    /// Those that nobody won.
    pub draws: u64,
    /// Those that its rival won.
    pub losses: u64,
}

impl Series {
    /// No games yet.
    pub const fn new(bot: Option<Level>, rival: Option<Level>) -> Self {
        Self { levels: [bot, rival], games: 0, wins: 0, draws: 0, losses: 0 }
    }

    /// Plays a game to its end and counts it. Each side has an engine of its own, and `limits` is
    /// asked before each search, with the level of the side that searches.
    ///
    /// # Errors
    /// When an engine's move is refused.
    pub fn play<'a>(
        &mut self,
        mut game: AnyGame,
        generator: &mut Generator,
        mut limits: impl FnMut(Level) -> Limits<'a>,
    ) -> Result<AnyGame, Refusal> {
        let seat = Player::ALL[(self.games % 2) as usize];
        let mut engines: [AnyEngine; 2] = Default::default();
        while let Some(mover) = game.status().turn() {
            let side = usize::from(mover != seat);
            let action = match self.levels[side] {
                Some(level) => {
                    engines[side].choose(&game.view(mover), level, generator, &mut limits(level))
                }
                None => generator.pick(game.legal_actions()),
            };
            game.play(action.ok_or_else(|| Refusal::malformed("a bot has no move"))?)?;
        }
        self.games += 1;
        *match game.status().winner() {
            Some(winner) if winner == seat => &mut self.wins,
            Some(_) => &mut self.losses,
            None => &mut self.draws,
        } += 1;
        Ok(game)
    }
}
