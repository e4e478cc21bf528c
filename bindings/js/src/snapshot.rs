//! A match's snapshot, which a program may ask for after every move. As plain JSON it takes twice as long.

use crate::matches::RawMatch;
use crate::{Reply, read};
use grid_games::Refusal;
use std::{io, mem};
use wasm_bindgen::prelude::*;

/// Text that grows a byte at a time. A copy of a slice leaves WebAssembly for the engine, which costs
/// more than the few bytes that most writes have.
struct Text(Vec<u8>);

impl io::Write for Text {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        bytes.iter().for_each(|&byte| self.0.push(byte));
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[wasm_bindgen]
impl RawMatch {
    /// A letter for each mark of each board, and then the JSON of the rest, without the first events.
    pub fn snapshot(&self, viewer: &str, since: usize) -> Reply {
        let mut shown = self.game.snapshot_since(read(viewer)?, since);
        let mut text = Text(Vec::with_capacity(4096));
        for row in shown.boards.iter_mut().flat_map(|board| mem::take(&mut board.marks)) {
            text.0.extend(row.iter().map(|&mark| b'a' + mark as u8));
        }
        serde_json::to_writer(&mut text, &shown).map_err(Refusal::malformed)?;
        Ok(String::from_utf8(text.0).map_err(Refusal::malformed)?)
    }
}
