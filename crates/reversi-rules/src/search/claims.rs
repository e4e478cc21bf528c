//! How threads share the work of one search (ABDADA). Each walks the same tree over one table. Once a
//! position's first move is done, a thread puts off any move that another is searching, and by the
//! time that it comes back the answer is in the table.

use super::searcher::Searcher;
use super::table::hash;
use super::tuned::{Node, Tuned};
use crate::{Position, kernel::Kernel};
use grid_core::SharedWord;

/// From so many empty squares, or so much depth, a position's moves are shared out. Below that, a
/// claim would cost more than the double work that it saves.
pub(super) const SHARED_EMPTIES: u32 = 12;
pub(super) const SHARED_DEPTH: u32 = 4;

/// The promise of a move that has been put off, which is not done twice.
const PUT_OFF: i32 = i32::MIN;

/// The hashes of the positions that are being searched. A lost one only costs some double work.
pub(super) type Claims = [SharedWord; 1024];

/// A position's place among the claims, if its moves are shared out at all.
pub(super) struct Claim<'a>(Option<&'a SharedWord>);

impl Drop for Claim<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.inspect(|word| word.set(0));
    }
}

impl<'a> Claim<'a> {
    /// `None` if another thread is searching the position.
    #[inline(always)]
    fn new(claims: &'a Claims, key: [u64; 2]) -> Option<Self> {
        let hash = hash(key);
        let word = &claims[(hash >> 32) as usize % claims.len()];
        (word.get() != hash).then(|| {
            word.set(hash);
            Self(Some(word))
        })
    }
}

impl<'a> Searcher<'a, '_> {
    /// Whether it has threads to share work with, which are not running yet.
    pub(super) fn may_take_threads(&self) -> bool {
        let has_threads = cfg!(feature = "threads") && self.search.meter.threads() > 1;
        has_threads && self.backend.is_some() && self.claims.is_none()
    }

    /// Runs `lead` here, and `help` on any other threads until that returns.
    pub(super) fn helped_by<T>(
        &mut self,
        #[cfg_attr(not(feature = "threads"), expect(unused))] help: impl Fn(&mut Searcher) + Sync,
        lead: impl FnOnce(&mut Searcher) -> T,
    ) -> T {
        #[cfg(feature = "threads")]
        if self.may_take_threads() {
            use super::{general::Search, notes::Notes};
            use grid_core::Meter;

            let claims: &Claims = &core::array::from_fn(|_| Default::default());
            let Self { search: Search { goal, table, evaluator, .. }, backend, .. } = *self;
            let (claims, stack, help) = (Some(claims), Default::default, &help);
            let helper = |mut notes: Notes| {
                move |meter: &mut Meter| {
                    let (search, notes) = (Search { goal, table, meter, evaluator }, &mut notes);
                    help(&mut Searcher { search, backend, claims, notes, stack: stack() });
                }
            };
            let copies = core::iter::repeat_n(self.notes.clone(), self.search.meter.threads() - 1);
            return self.search.meter.helped_by(copies.map(helper), |meter| {
                let (search, notes) = (Search { goal, table, meter, evaluator }, &mut *self.notes);
                lead(&mut Searcher { search, backend, claims, notes, stack: stack() })
            });
        }
        lead(self)
    }

    /// Brings the first move that is not in another thread's hands to the front, and claims it.
    pub(super) fn claim_one<T>(
        &self,
        moves: &mut [T],
        child: impl Fn(&T) -> Position,
    ) -> Option<Claim<'a>> {
        let claims = self.claims?;
        let (index, claim) = moves
            .iter()
            .map(child)
            .enumerate()
            .find_map(|(index, child)| Some((index, Claim::new(claims, child.bitboards())?)))?;
        moves[..=index].rotate_right(1);
        Some(claim)
    }
}

impl<'a, K: Kernel> Tuned<'a, '_, K> {
    /// Takes the most promising child that is not in another thread's hands, and claims it. The first
    /// move of a position is every thread's.
    #[inline(always)]
    pub(super) fn claim_next(&mut self, base: usize, is_shared: bool) -> Option<(Node, Claim<'a>)> {
        let Some(claims) = self.claims.filter(|_| cfg!(feature = "threads") && is_shared) else {
            return Some((self.next_child(base)?, Claim(None)));
        };
        loop {
            let child = self.next_child(base)?;
            let claim = Claim::new(claims, child.key());
            if claim.is_some() || child.promise == PUT_OFF {
                return Some((child, claim.unwrap_or(Claim(None))));
            }
            self.stack.push(Node { promise: PUT_OFF, ..child });
        }
    }
}
