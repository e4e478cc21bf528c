//! What was played in a pile of games.

mod build;
mod filter;
mod key;

pub use build::BookBuilder;
pub(crate) use build::Booked;
pub use filter::BookFilter;
pub use key::BookKey;

use crate::error::Fault;
use crate::{AnyAction, AnyGame, AnyRules, AnySetup, Game, Generator, History, Match};
use crate::{Refusal, Seed, Tree};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{cmp::Reverse, iter::repeat_n};
use serde::{Deserialize, Serialize};

/// The games that a move names.
const EXAMPLES: usize = 3;

/// What was played in a pile of games, by position. Positions are the same under any symmetry or
/// order of moves. A move of a variation counts as played, with no result.
///
/// ```
/// use grid_games::{AnyRules, Book, BookFilter, Match, files::{self, Expected}};
///
/// let games: Result<Vec<_>, _> = files::read("f5d6c3\nf5f6\nd3c5f6\n", Expected::Any).collect();
/// let book = Book::new(&games?, BookFilter::default())?;
/// let mut game = Match::new(AnyRules::new("reversi")?, 1)?;
/// game.play("f5")?;
/// let most_played = &book.explore(&game)?.moves[0];
/// assert_eq!((most_played.action.as_str(), most_played.games), ("d6", 2));
/// # Ok::<(), grid_games::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Book {
    rules: Option<AnyRules>,
    games: Vec<BookGame>,
    /// In order of position, reply and game.
    played: Vec<Played>,
}

/// One move of one game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Played {
    position: u64,
    /// The position that it led to.
    reply: u32,
    /// Its number, on the board as that game had it.
    action: u32,
    game: u32,
    score: Score,
}

/// How a game ended for the side that made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Score {
    Win,
    Draw,
    Loss,
    Unknown,
}

/// What a [`Book`] has on a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Explored {
    /// The name of the opening so far, in a game that has such names.
    pub opening: Option<String>,
    /// The most played first. Moves that a symmetry makes equal are one.
    pub moves: Vec<BookMove>,
}

/// A move of a book. Its results are those of the side that made it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BookMove {
    /// The move.
    #[serde(rename = "move")]
    pub action: String,
    /// The games that have it, with or without a result.
    pub games: usize,
    /// Those that were won.
    pub wins: usize,
    /// Those that were drawn.
    pub draws: usize,
    /// Those that were lost.
    pub losses: usize,
    /// The name of the opening after it.
    pub opening: Option<String>,
    /// The first three of its games.
    pub examples: Vec<BookGame>,
}

/// A game of a book. Its text is a stranger's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BookGame {
    /// Its place among the games that were given, from 0.
    pub index: usize,
    /// Who had black.
    pub black: Option<String>,
    /// Who had white.
    pub white: Option<String>,
    /// The tournament or other occasion.
    pub event: Option<String>,
    /// The date, as it was given.
    pub date: Option<String>,
}

impl Book {
    /// The book of the trees that pass a filter. [`BookBuilder`] takes them one at a time.
    ///
    /// # Errors
    /// When they are of a hidden game or of several games, or the filter has a colour and no player.
    pub fn new<'a>(
        trees: impl IntoIterator<Item = &'a Tree>,
        filter: BookFilter,
    ) -> Result<Self, Refusal> {
        let mut builder = BookBuilder::new(filter)?;
        trees.into_iter().try_for_each(|tree| builder.add(tree))?;
        Ok(builder.finish())
    }

    /// The rules of the first tree that it was given.
    ///
    /// # Errors
    /// When it was given none.
    pub fn rules(&self) -> Result<&AnyRules, Refusal> {
        self.rules.as_ref().ok_or_else(|| Refusal::malformed("the book has no games"))
    }

    /// The number of its games.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// Each move that is legal here and was played, with its games.
    fn replies(&self, game: &AnyGame) -> Vec<(AnyAction, &[Played])> {
        let is_own = self.rules.as_ref().is_some_and(|rules| rules.name() == game.name());
        let Some(key) = game.book_key().filter(|_| is_own) else { return Vec::new() };
        let start = self.played.partition_point(|one| one.position < key.hash);
        let here = &self.played[start..];
        let here = &here[..here.partition_point(|one| one.position == key.hash)];
        if here.is_empty() {
            return Vec::new();
        }
        let reply = |action| {
            let mut after = game.clone();
            after.play(action).ok().and(after.book_key()).map(|key| (action, key.reply()))
        };
        let legal: Vec<_> = game.legal_actions().filter_map(reply).collect();
        let named = |games: &'_ [Played]| {
            let equals = legal.iter().filter(|(_, reply)| *reply == games[0].reply);
            equals.map(|&(action, _)| action).min_by_key(|own| own.number() != games[0].action)
        };
        let groups = here.chunk_by(|one, next| one.reply == next.reply);
        let mut replies: Vec<_> = groups.filter_map(|games| Some((named(games)?, games))).collect();
        replies.sort_by_key(|(action, games)| (Reverse(games.len()), action.number()));
        replies
    }

    /// What was played where a match stands.
    ///
    /// # Errors
    /// When the game has not begun.
    pub fn explore(&self, game: &Match) -> Result<Explored, Refusal> {
        let history = game.history()?;
        let own = history.setup().0.reviewed();
        let mut moves = Vec::new();
        for (action, games) in self.replies(history.game()) {
            let mut after = history.clone();
            after.play(action)?;
            let count = |score| games.iter().filter(|one| one.score == score).count();
            let examples = games.iter().take(EXAMPLES);
            moves.push(BookMove {
                action: action.to_string(),
                games: games.len(),
                wins: count(Score::Win),
                draws: count(Score::Draw),
                losses: count(Score::Loss),
                opening: own.opening(&after)?,
                examples: examples.map(|one| self.games[one.game as usize].clone()).collect(),
            });
        }
        Ok(Explored { opening: own.opening(history)?, moves })
    }

    /// A move of the book, each as often as it was played, or `None` where the book ends.
    pub fn choose(&self, game: &AnyGame, generator: &mut Generator) -> Option<AnyAction> {
        let replies = self.replies(game);
        let games: usize = replies.iter().map(|(_, games)| games.len()).sum();
        // Where the book ends, the generator is left as it is.
        let lot = (games > 0).then(|| generator.pick(0..games))??;
        let mut each_game =
            replies.into_iter().flat_map(|(action, games)| repeat_n(action, games.len()));
        each_game.nth(lot)
    }

    /// A match that has followed the book to the end of one of its lines, short of the end of the game.
    ///
    /// # Errors
    /// When the book has no first move under these rules.
    pub fn random_line(&self, rules: AnyRules, seed: impl Into<Seed>) -> Result<Match, Refusal> {
        let generator = &mut Generator::new(seed);
        let mut history = History::<AnyGame>::start(&AnySetup::usual(&rules)?)?;
        // In a game whose positions repeat, a line could go round for ever.
        for _ in 0..self.played.len() {
            let chosen = self.choose(history.game(), generator);
            let Some(action) = chosen.filter(|&action| history.game().goes_on_after(action)) else {
                break;
            };
            history.play(action)?;
        }
        if history.actions().is_empty() {
            return Err(Fault::NoLine.into());
        }
        Match::after_opening(&history, &rules, generator)
    }
}
