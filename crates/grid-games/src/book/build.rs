//! From trees to a book.

use super::{Book, BookFilter, BookGame, BookKey, Played, Score};
use crate::any::erased::Own;
use crate::error::Fault;
use crate::{AnyGame, AnyRules, Color, Game, Host, NodeId, Outcome, Player, Refusal, Tree};
use alloc::vec::Vec;
use grid_core::HeaderError;

/// A [`Book`] that is still taking games, so that they need not all be in memory at once.
#[derive(Clone, Debug)]
pub struct BookBuilder {
    book: Book,
    filter: BookFilter,
    given: usize,
}

impl BookBuilder {
    /// An empty book that takes the games that pass a filter.
    ///
    /// # Errors
    /// When the filter has a colour and no player.
    pub fn new(filter: BookFilter) -> Result<Self, Refusal> {
        if filter.color.is_some() && filter.player.is_none() {
            return Err(Refusal::malformed("a colour needs the player who had it"));
        }
        let book = Book { rules: None, games: Vec::new(), played: Vec::new() };
        Ok(Self { book, filter, given: 0 })
    }

    /// Adds a game with its variations.
    ///
    /// # Errors
    /// When its kind has no books, or the book is of another kind. The book is then as it was.
    pub fn add(&mut self, tree: &Tree) -> Result<(), Refusal> {
        let Book { rules, games, played } = &mut self.book;
        match rules.as_ref().map(AnyRules::name) {
            Some(expected) if expected != tree.own.game() => {
                return Err(HeaderError::Game { found: tree.own.game().into(), expected }.into());
            }
            Some(_) => {}
            None => {
                let start = AnyGame::start(&tree.own.setup())?;
                start.book_key().ok_or(Fault::NoBook(start.name()))?;
                *rules = Some(tree.rules());
            }
        }
        if self.filter.takes(tree.own.info()) {
            tree.own.booked().add_moves(games.len() as u32, played);
            let grid_core::Info { black, white, event, date, .. } = tree.own.info().clone();
            games.push(BookGame { index: self.given, black, white, event, date });
        }
        self.given += 1;
        Ok(())
    }

    /// Counts a game that could not be read, so that the others keep their places in the file.
    pub fn skip(&mut self) {
        self.given += 1;
    }

    /// The book.
    pub fn finish(self) -> Book {
        let mut book = self.book;
        book.played.sort_unstable_by_key(|one| (one.position, one.reply, one.game, one.score));
        // A tree that makes a move in two of its lines is still one game.
        book.played.dedup_by_key(|one| (one.position, one.reply, one.game));
        book.played.shrink_to_fit();
        book
    }
}

/// A tree in its game's own types, which is walked without a box for each position.
pub(crate) trait Booked {
    fn add_moves(&self, game: u32, played: &mut Vec<Played>);
}

impl<G: Host> Booked for Own<G, grid_core::Tree<G>> {
    fn add_moves(&self, game: u32, played: &mut Vec<Played>) {
        let tree = &self.0;
        let end = AnyGame::from(tree.main_line().game().clone());
        let (outcome, colors) =
            (end.status().outcome(), end.picture().seats.map(|seat| seat.color));
        let score = |color: Option<Color>, seat: Option<Player>| match outcome {
            Some(Outcome::Win(winner)) => match color.zip(colors[winner.index()]) {
                Some((mover, winner)) if mover == winner => Score::Win,
                None if seat == Some(winner) => Score::Win,
                _ => Score::Loss,
            },
            Some(Outcome::Draw) => Score::Draw,
            _ => Score::Unknown,
        };
        let start = tree.trunk().game().and_then(G::book_key);
        // Each node hands its children its key, and the one of them that is on the main line.
        tree.walk(
            (start, Some(NodeId::ROOT)),
            |node, before, (key, main): (Option<BookKey>, _)| {
                let is_main = main == Some(node);
                let main = tree.children(node).next().filter(|_| is_main);
                let (Some(before), Some(action)) = (before, tree.action(node)) else {
                    return (key, main);
                };
                let mut after = before.clone();
                let next = after.play(action).ok().and_then(|_| after.book_key());
                played.extend(key.zip(next).map(|(key, next)| Played {
                    position: key.hash,
                    reply: next.reply(),
                    action: G::number(action),
                    game,
                    score: if is_main {
                        score(key.mover, before.status().turn())
                    } else {
                        Score::Unknown
                    },
                }));
                (next, main)
            },
        );
    }
}
