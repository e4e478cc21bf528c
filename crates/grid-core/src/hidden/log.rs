//! A list that only grows, and is cloned in constant time however long it is.
//!
//! Where repeats are wasted a chart has no greatest length, and a walk through a game clones it at
//! each step.

use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::hash::{Hash, Hasher};
use core::{fmt, iter::successors, mem, ops::Deref, panic::AssertUnwindSafe};
use once_cell::race::OnceBox;
use smallvec::SmallVec;

/// More than a standard sheet has cells, so that a standard game allocates nothing.
const CHUNK: usize = 128;

/// The latest items lie inline. The earlier ones are in a persistent list of full chunks, which
/// clones share, and are copied into one slice only when that is asked for.
pub(super) struct Log<T> {
    earlier: Option<Boxed<T>>,
    latest: SmallVec<[T; CHUNK]>,
}

struct Chunk<T> {
    before: Option<Arc<Chunk<T>>>,
    items: Vec<T>,
}

/// A loop, since the recursive drop of a long list would overflow the stack.
impl<T> Drop for Chunk<T> {
    fn drop(&mut self) {
        while let Some(mut chunk) = self.before.take().and_then(Arc::into_inner) {
            self.before = chunk.before.take();
        }
    }
}

struct Earlier<T> {
    last: Arc<Chunk<T>>,
    /// Every item of the log, once a slice was asked for. Clones start without it.
    joined: OnceBox<Vec<T>>,
    /// What `joined` held when the log next grew. It is kept up to date from then on.
    whole: Vec<T>,
}

impl<T> Earlier<T> {
    fn boxed(last: Arc<Chunk<T>>) -> Boxed<T> {
        AssertUnwindSafe(Box::new(Self { last, joined: OnceBox::new(), whole: Vec::new() }))
    }
}

/// A panic cannot leave any of it half-changed.
type Boxed<T> = AssertUnwindSafe<Box<Earlier<T>>>;

impl<T: Copy> Log<T> {
    pub fn new() -> Self {
        Self { earlier: None, latest: SmallVec::new() }
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        if self.earlier.is_some() || self.latest.len() == CHUNK {
            self.prepare_long_push(item);
        }
        self.latest.push(item);
    }

    #[cold]
    fn prepare_long_push(&mut self, item: T) {
        if self.latest.len() == CHUNK {
            let before = self.earlier.as_ref().map(|earlier| Arc::clone(&earlier.last));
            let last = Arc::new(Chunk { before, items: mem::take(&mut self.latest).into_vec() });
            match &mut self.earlier {
                Some(earlier) => earlier.last = last,
                None => self.earlier = Some(Earlier::boxed(last)),
            }
        }
        if let Some(earlier) = &mut self.earlier {
            if let Some(joined) = mem::take(&mut earlier.joined).get() {
                earlier.whole.clone_from(joined);
            }
            if !earlier.whole.is_empty() {
                earlier.whole.push(item);
            }
        }
    }
}

impl<T: Copy> Clone for Log<T> {
    #[inline]
    fn clone(&self) -> Self {
        let earlier =
            self.earlier.as_ref().map(|earlier| Earlier::boxed(Arc::clone(&earlier.last)));
        Self { earlier, latest: SmallVec::from_slice(&self.latest) }
    }
}

impl<T: Copy> Deref for Log<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match &self.earlier {
            None => &self.latest,
            Some(earlier) if !earlier.whole.is_empty() => &earlier.whole,
            Some(earlier) => earlier.joined.get_or_init(|| {
                let chunks = successors(Some(&*earlier.last), |chunk| chunk.before.as_deref());
                let mut parts = alloc::vec![&self.latest[..]];
                parts.extend(chunks.map(|chunk| &chunk.items[..]));
                parts.reverse();
                Box::new(parts.concat())
            }),
        }
    }
}

impl<T: Copy + PartialEq> PartialEq for Log<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Copy + Eq> Eq for Log<T> {}

impl<T: Copy + Hash> Hash for Log<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (**self).hash(hasher);
    }
}

impl<T: Copy + fmt::Debug> fmt::Debug for Log<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
