//! Text on its way to JavaScript.

use crate::Reply;
use grid_games::Refusal;
use serde::Serialize;
use std::{fmt, io};

/// It grows a byte at a time. A copy of a slice leaves WebAssembly for the engine, which costs more
/// than the few bytes that most writes have.
#[derive(Debug)]
pub struct Text {
    room: Vec<u8>,
    used: usize,
}

impl Default for Text {
    fn default() -> Self {
        Self { room: vec![0; 4096], used: 0 }
    }
}

impl Text {
    #[inline(always)]
    pub fn push(&mut self, byte: u8) {
        match self.room.get_mut(self.used) {
            Some(place) => *place = byte,
            None => self.grow(byte),
        }
        self.used += 1;
    }

    #[cold]
    fn grow(&mut self, byte: u8) {
        self.room.resize(2 * self.used, byte);
    }

    /// Writes each word with a space after it.
    pub fn words(&mut self, words: impl IntoIterator<Item: fmt::Display>) {
        for word in words {
            _ = fmt::write(self, format_args!("{word}"));
            self.push(b' ');
        }
    }

    /// Adds a value in JSON.
    pub fn json(&mut self, value: &impl Serialize) -> Reply<()> {
        Ok(serde_json::to_writer(self, value).map_err(Refusal::malformed)?)
    }

    #[inline(never)]
    fn extend(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.push(byte);
        }
    }
}

impl From<Text> for String {
    fn from(mut text: Text) -> Self {
        text.room.truncate(text.used);
        Self::from_utf8(text.room).unwrap_or_default()
    }
}

impl fmt::Write for Text {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.extend(text.as_bytes());
        Ok(())
    }
}

impl io::Write for Text {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.extend(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
