//! Placing a fleet as most programs and people do.

use crate::{Budget, Builder, Coord, DrawError, Generator, Layout, Rules, Ship, Size, Stop};
use alloc::vec::Vec;
use grid_core::{Cell, Direction};

/// Backing out of dead ends can take longer than any wait, and proves slowly that nothing fits.
const MOST_TRIES: u32 = 200_000;

/// Draws a fleet ship by ship from the largest, under the default budget.
///
/// Each ship gets a random bow and one of four directions, reversed if it would run off the sheet.
/// That is **biased**, unlike [`Layout::random`], but fills sheets too crowded for a uniform draw.
/// After 200,000 tries it gives way to the uniform draw, which can tell that no layout exists.
///
/// ```
/// use sea_battle_rules::{Generator, Rules, largest_first};
///
/// let layout = largest_first(&Rules::RUSSIAN, &mut Generator::new(1))?;
/// assert_eq!(layout.pieces().len(), 10);
/// # Ok::<(), sea_battle_rules::DrawError>(())
/// ```
///
/// # Errors
/// When the rules have no layout, or the budget ends first.
pub fn largest_first(rules: &Rules, generator: &mut Generator) -> Result<Layout, DrawError> {
    largest_first_within(rules, generator, &mut Budget::default())
}

/// Like [`largest_first`]. The budget decides whether the draw ends, never what it draws.
///
/// # Errors
/// When the rules have no layout, or the budget ends first.
pub fn largest_first_within(
    rules: &Rules,
    generator: &mut Generator,
    budget: &mut Budget,
) -> Result<Layout, DrawError> {
    let mut tries = MOST_TRIES;
    match place_rest(&mut Builder::new(rules), &mut tries, generator, budget)? {
        Some(layout) => Ok(layout),
        None => Layout::random_within(rules, generator, budget),
    }
}

fn place_rest(
    builder: &mut Builder,
    tries: &mut u32,
    generator: &mut Generator,
    budget: &mut Budget,
) -> Result<Option<Layout>, Stop> {
    let Some(length) = builder.remaining().next() else { return Ok(builder.finish().ok()) };
    let size = builder.rules().size();
    let mut untried: Vec<(Cell, Direction)> =
        size.cells().flat_map(|bow| Direction::SIDES.map(|way| (bow, way))).collect();
    while *tries > 0 && !untried.is_empty() {
        *tries -= 1;
        budget.spend(8)?;
        let (bow, way) = untried.swap_remove(generator.below(untried.len() as u32) as usize);
        let ship = ship(size, bow, way, length).or_else(|| ship(size, bow, way.opposite(), length));
        if ship.is_some_and(|ship| builder.place(ship).is_ok()) {
            if let Some(layout) = place_rest(builder, tries, generator, budget)? {
                return Ok(Some(layout));
            }
            builder.remove(bow.into());
        }
    }
    Ok(None)
}

fn ship(size: Size, bow: Cell, way: Direction, length: usize) -> Option<Ship> {
    let stern = core::iter::once(bow).chain(size.ray(bow, way)).nth(length - 1)?;
    Ship::between(Coord::from(bow), stern.into())
}
