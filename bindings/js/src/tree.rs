//! Files and game trees.

use crate::matches::RawMatch;
use crate::{Reply, read, seed, value, write, write_rules};
use grid_games::files::{self, Charset, Expected, Source, WriteOptions, Written};
use grid_games::{NodeId, Refusal, Tree};
use wasm_bindgen::prelude::*;

/// A tree or a refusal for each game of some files, which `bytes` holds end to end. `files` has the
/// length and the charset of each.
#[wasm_bindgen]
pub fn read_games(
    mut bytes: &[u8],
    files: &str,
    game: &str,
    rules: &str,
    split: &str,
) -> Reply<Vec<JsValue>> {
    let expected = Expected::from_json(read::<Option<String>>(game)?.as_deref(), &value(rules)?)?;
    let mut sources = Vec::new();
    for (length, label) in read::<Vec<(usize, Option<String>)>>(files)? {
        let source =
            Source::new(bytes.split_off(..length).unwrap_or_default()).with_split(read(split)?);
        sources.push(charset(label)?.into_iter().fold(source, Source::with_charset));
    }
    let item = |tree: Reply<Tree>| tree.map_or_else(Into::into, |tree| RawTree(tree).into());
    let trees = files::read_all(sources, expected).inspect(|_| grow_ahead());
    Ok(trees.map(|tree| item(tree.map_err(Into::into))).collect())
}

/// The allocator grows the memory a page at a time, and each time the engine collects all its garbage,
/// which takes longer with every tree. So once the memory has grown, it grows by a quarter more.
fn grow_ahead() {
    #[cfg(target_arch = "wasm32")]
    {
        use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
        static PAGES: AtomicUsize = AtomicUsize::new(0);
        let pages = core::arch::wasm32::memory_size::<0>;
        if pages() > PAGES.load(Relaxed) {
            let mut room = Vec::<u8>::new();
            _ = room.try_reserve_exact(pages() / 4 * 65_536);
            std::hint::black_box(room);
            PAGES.store(pages(), Relaxed);
        }
    }
}

fn charset(label: Option<String>) -> Reply<Option<Charset>> {
    Ok(label.map(|label| label.parse()).transpose().map_err(Refusal::malformed)?)
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct RawTree(pub(crate) Tree);

fn node(id: &str) -> Reply<NodeId> {
    Ok(read::<u32>(id)?.into())
}

#[wasm_bindgen]
impl RawTree {
    pub fn from_match(raw: &RawMatch) -> Reply<Self> {
        Ok(Self(Tree::from_match(&raw.game)?))
    }

    pub fn load(stored: &str) -> Reply<Self> {
        Ok(Self(Tree::load(&value(stored)?)?))
    }

    pub fn rules(&self) -> Reply {
        write_rules(&self.0.rules())
    }

    pub fn info(&self) -> Reply {
        write(&self.0.info())
    }

    pub fn remarks(&self) -> Reply {
        write(&self.0.remarks())
    }

    pub fn current(&self) -> u32 {
        self.0.current().into()
    }

    pub fn node(&self, id: &str) -> Reply {
        write(&self.0.node(node(id)?)?)
    }

    pub fn line(&self) -> Reply {
        write(&self.0.line())
    }

    pub fn go_to(&mut self, id: &str) -> Reply<()> {
        Ok(self.0.go_to(node(id)?)?)
    }

    pub fn play(&mut self, action: &str) -> Reply<u32> {
        Ok(self.0.play(&read::<String>(action)?)?.into())
    }

    pub fn promote(&mut self, id: &str) -> Reply<()> {
        Ok(self.0.promote(node(id)?)?)
    }

    pub fn delete(&mut self, id: &str) -> Reply<()> {
        Ok(self.0.delete(node(id)?)?)
    }

    pub fn set_comment(&mut self, id: &str, comment: &str) -> Reply<()> {
        Ok(self.0.set_comment(node(id)?, &read::<String>(comment)?)?)
    }

    pub fn snapshot(&self, viewer: &str) -> Reply {
        write(&self.0.snapshot(read(viewer)?)?)
    }

    pub fn draw(&self) -> Reply {
        Ok(self.0.draw()?)
    }

    pub fn annotate(&mut self, review: &str) -> Reply<()> {
        Ok(self.0.annotate(&read(review)?)?)
    }

    pub fn to_match(&self, from: &str) -> Reply<RawMatch> {
        let seed = seed(from)?;
        Ok(RawMatch::with(self.0.to_match(seed)?, seed))
    }

    pub fn formats(&self) -> Reply {
        write(&self.0.formats())
    }

    pub fn write(&self, format: &str, label: &str) -> Reply<Vec<u8>> {
        Ok(self.written(format, label)?.bytes)
    }

    pub fn left_out(&self, format: &str, label: &str) -> Reply {
        write(&self.written(format, label)?.left_out)
    }

    fn written(&self, format: &str, label: &str) -> Reply<Written> {
        let options = charset(read(label)?)?
            .into_iter()
            .fold(WriteOptions::default(), WriteOptions::with_charset);
        Ok(self.0.write_with(read(format)?, &options)?)
    }

    pub fn store(&self) -> Reply {
        write(&self.0.store())
    }
}
