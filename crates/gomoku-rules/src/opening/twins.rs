//! Which fifth moves are the same.

use crate::{Point, Position};
use grid_core::Color;

/// A row and a column on a board without edges.
pub(super) type Place = (i8, i8);

pub(super) fn place(point: Point) -> Place {
    (point.row() as i8, point.column() as i8)
}

/// The images of a place under the eight rotations and reflections about the origin.
pub(super) fn images((a, b): Place) -> [Place; 8] {
    [(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)]
}

/// The fifth moves that give the same five-stone shape as `offer`, which is among them.
///
/// The shape is turned each way and then slid until its white stones lie on the board's. If two of
/// its black stones then lie on the board's too, the third marks a twin.
pub(super) fn twins(position: &Position, offer: Point) -> impl Iterator<Item = Point> + use<> {
    let pair = |color| {
        let mut stones = position.stones(color).into_iter();
        [(); 2].map(|()| place(stones.next().unwrap_or(offer)))
    };
    let (black, white) = (pair(Color::Black), pair(Color::White));
    (0..8).filter_map(move |turn| {
        let turned = |stone| images(stone)[turn];
        // A set iterates in the order of places, so the least white stone is the first.
        let anchor = turned(white[0]).min(turned(white[1]));
        let moved = |stone| {
            let (row, column) = turned(stone);
            (row - anchor.0 + white[0].0, column - anchor.1 + white[0].1)
        };
        let shape = [black[0], black[1], place(offer)].map(moved);
        let fits =
            white.map(moved).contains(&white[1]) && black.iter().all(|stone| shape.contains(stone));
        let (row, column) = shape.into_iter().find(|stone| fits && !black.contains(stone))?;
        Point::new(row.try_into().ok()?, column.try_into().ok()?)
    })
}
