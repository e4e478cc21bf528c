#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![forbid(unsafe_code)]

extern crate alloc;

mod cause;
mod charset;
mod csv;
mod draft;
mod error;
mod file;
mod json;
mod kind;
mod notation;
pub mod pgn;
mod read;
mod reading;
mod remark;
mod replay;
mod scan;
mod scoresheet;
pub mod sgf;
mod source;
mod write;

pub use cause::{Cause, TextError};
pub use charset::{Charset, decode};
pub use error::ReadError;
pub use file::{Cursor, File};
pub use kind::Kind;
pub use notation::{Header, Notation};
pub use read::{Items, Read, games, positions, sheets};
pub use reading::{Found, PositionReading, Reading};
pub use remark::Remark;
pub use replay::{play, replay};
pub use scan::{one_game, parse_result, scan};
pub use scoresheet::Scoresheet;
pub use source::{Source, Split};
pub use write::{Format, LeftOut, WriteError, WriteOptions, Written, formats_for, write};

pub use grid_core;
