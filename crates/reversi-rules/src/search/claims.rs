//! How threads share the work of one search (ABDADA). Each walks the same tree over one table. Once a
//! position's first move is done, a thread puts off any move that another is searching, and by the
//! time that it comes back the answer is in the table.

use super::table::hash;
use super::tuned::{Node, Tuned};
use crate::kernel::Kernel;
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
            let hash = hash(child.key());
            let word = &claims[(hash >> 32) as usize % claims.len()];
            if child.promise == PUT_OFF || word.get() != hash {
                word.set(hash);
                return Some((child, Claim(Some(word))));
            }
            self.stack.push(Node { promise: PUT_OFF, ..child });
        }
    }
}
