//! `.pos` of RenLib and Yixin-Board: a count of moves, then 15 × row + column for each.

use super::{Options, ReadError, Scoresheet, notation};
use crate::{Gomoku, Rules};
use alloc::boxed::Box;
use grid_formats::{File, Items};

const SIDE: u8 = 15;

pub(super) fn games<'a>(file: &File, options: &Options) -> Items<'a, Gomoku> {
    Box::new(core::iter::once(game(file.source().bytes(), options).map(Into::into)))
}

fn game(bytes: &[u8], options: &Options) -> Result<Scoresheet, ReadError> {
    let rules =
        options.over(Options::default().with_size(Rules::RENJU.size())).map_err(ReadError::new)?;
    grid_formats::replay(rules.into(), Some(options), |mut history| {
        for (number, point) in bytes.iter().enumerate().skip(1) {
            let played =
                notation::play_at(&mut history, (point % SIDE).into(), (point / SIDE).into());
            played.map_err(|cause| ReadError::new(cause).at_move(number))?;
        }
        Ok(history.into())
    })
}
