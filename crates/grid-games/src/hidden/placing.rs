//! A seat's requests, put to its builder.

use super::HiddenRules;
use crate::snapshot::{Preview, texts};
use crate::{Budget, Generator, Refusal, Request};
use alloc::string::String;
use grid_core::hidden::{self, Builder, Coord, Oriented, PlaceError, Pose};

pub(super) fn builder<R: Oriented>(rules: &R, pieces: &[String]) -> Result<Builder<R>, Refusal> {
    let mut builder = Builder::new(rules);
    for piece in pieces {
        builder.place(piece.parse()?)?;
    }
    Ok(builder)
}

pub(super) fn arrange<R: HiddenRules>(
    mut sheet: Builder<R>,
    request: &Request,
    generator: &mut Generator,
    budget: &mut Budget,
) -> Result<Builder<R>, Refusal> {
    let rules = *sheet.rules();
    match request {
        Request::Place { .. } => sheet.place(held(&sheet, request)?.piece?)?,
        Request::Move { from, to, turns } => {
            let (from, pose) = moved(&sheet, from, to, *turns)?;
            sheet.move_piece(from, pose.anchor, pose.orientation)?;
        }
        Request::Turn { cell } => _ = sheet.turn_piece(cell.parse()?)?,
        Request::Remove { cell } => {
            let at = cell.parse()?;
            sheet.remove(at).ok_or(PlaceError::NoPiece(at))?;
        }
        Request::Sheet { pieces } => sheet = builder(&rules, pieces)?,
        Request::Fill {} => sheet = Builder::from(&sheet.complete_within(generator, budget)?),
        #[cfg(feature = "bot")]
        Request::Hide { .. } => {
            sheet = Builder::from(&rules.hiding().complete(&sheet, generator, budget)?);
        }
        Request::Layout { pieces: None } => {
            sheet = Builder::from(&hidden::Layout::random_within(&rules, generator, budget)?);
        }
        Request::Layout { pieces: Some(pieces) } => {
            sheet = Builder::from(&builder(&rules, pieces)?.finish()?);
        }
        _ => _ = sheet.finish()?,
    }
    Ok(sheet)
}

fn turned<R: Oriented>(rules: &R, mut pose: Pose<R>, turns: u32) -> Pose<R> {
    // Every piece is as it was after four turns.
    (0..turns % 4).for_each(|_| pose = pose.turned(rules));
    pose
}

/// The cell of the piece to move, and its new pose.
fn moved<R: Oriented>(
    sheet: &Builder<R>,
    from: &str,
    to: &str,
    turns: u32,
) -> Result<(Coord, Pose<R>), Refusal> {
    let (rules, from) = (sheet.rules(), from.parse()?);
    let pose = rules.pose(sheet.get(from).ok_or(PlaceError::NoPiece(from))?);
    Ok((from, turned(rules, Pose { anchor: to.parse()?, ..pose }, turns)))
}

/// The piece that a request holds over the sheet.
fn held<R: Oriented>(sheet: &Builder<R>, request: &Request) -> Result<hidden::Preview<R>, Refusal> {
    let rules = sheet.rules();
    match request {
        Request::Place { cell, turns, length } => {
            let usual = || sheet.remaining().chain(rules.lengths()).next().unwrap_or(1);
            let length = length.map_or_else(usual, |length| length as usize);
            let pose = Pose::new(length, cell.parse()?, rules.orientations(length)[0]);
            Ok(sheet.preview(turned(rules, pose, *turns)))
        }
        Request::Move { from, to, turns } => {
            let (from, pose) = moved(sheet, from, to, *turns)?;
            Ok(sheet.preview_move(from, pose.anchor, pose.orientation)?)
        }
        _ => Err(Refusal::malformed("only a request to place or to move has a preview")),
    }
}

pub(super) fn preview<R: Oriented>(
    sheet: &Builder<R>,
    request: &Request,
) -> Result<Preview, Refusal> {
    let held = held(sheet, request)?;
    Ok(Preview {
        cells: texts(held.cells),
        in_the_way: texts(held.in_the_way()),
        off_board: held
            .off_board
            .iter()
            .map(|&(row, column)| [row.into(), column.into()])
            .collect(),
        refusal: held.piece.err().map(Into::into),
    })
}
