//! Writing an observation, as floats or as bytes.

use crate::{Cell, Size};

/// The planes of an observation while [`Encode::mark`](crate::Encode::mark) or
/// [`Observe::write`](crate::batch::Observe::write) writes them.
/// Marks outside the planes or the board are dropped.
///
/// A plane holds flags or shares. A flag is 0 or 1 in floats and in bytes alike. A share is from
/// 0 to 1 in floats, and in bytes the nearest number of 255ths.
///
/// ```
/// use grid_core::{Planes, Size};
///
/// let mut bytes = [9; 8];
/// let mut planes = Planes::of_bytes(Size::of::<2, 2>(), &mut bytes);
/// planes.set_rows(0, &[0b01, 0b11]);
/// planes.fill(1, 0.2);
/// assert_eq!(bytes, [1, 0, 1, 1, 51, 51, 51, 51]);
/// ```
#[derive(Debug)]
pub struct Planes<'a> {
    size: Size,
    buffer: Buffer<'a>,
}

#[derive(Debug)]
enum Buffer<'a> {
    Bytes(&'a mut [u8]),
    Floats(&'a mut [f32]),
}

/// Evaluates `$work` on one plane's values, whichever their type, if there is such a plane.
macro_rules! on_plane {
    ($planes:ident[$plane:expr], |$values:ident| $work:expr) => {{
        let area = $planes.size.area();
        let range = $plane.saturating_mul(area)..$plane.saturating_add(1).saturating_mul(area);
        match &mut $planes.buffer {
            Buffer::Bytes(all) if range.end <= all.len() => {
                let $values = &mut all[range];
                $work
            }
            Buffer::Floats(all) if range.end <= all.len() => {
                let $values = &mut all[range];
                $work
            }
            _ => {}
        }
    }};
}

impl<'a> Planes<'a> {
    /// Planes of a board, one after another in a buffer of bytes.
    #[inline]
    pub fn of_bytes(size: Size, buffer: &'a mut [u8]) -> Self {
        Self { size, buffer: Buffer::Bytes(buffer) }
    }

    /// The same in a buffer of floats.
    #[inline]
    pub fn of_floats(size: Size, buffer: &'a mut [f32]) -> Self {
        Self { size, buffer: Buffer::Floats(buffer) }
    }
}

impl Planes<'_> {
    /// Gives one cell of a plane a value, which in bytes is a share.
    #[inline]
    pub fn set(&mut self, plane: usize, cell: Cell, value: f32) {
        if let Some(index) = self.size.index(cell) {
            on_plane!(self[plane], |values| values[index] = Share::from_share(value));
        }
    }

    /// Writes a whole plane of shares, given those that are not 0. A cell keeps its last.
    #[inline(always)]
    pub fn set_only(&mut self, plane: usize, shares: impl Iterator<Item = (Cell, f32)>) {
        let size = self.size;
        on_plane!(self[plane], |values| {
            values.fill(Default::default());
            for (cell, share) in shares {
                if let Some(index) = size.index(cell) {
                    values[index] = Share::from_share(share);
                }
            }
        });
    }

    /// Gives a whole plane a value, which in bytes is a share.
    #[inline]
    pub fn fill(&mut self, plane: usize, value: f32) {
        on_plane!(self[plane], |values| values.fill(Share::from_share(value)));
    }

    /// Turns a plane's shares of 1 into flags, which differ from them in bytes.
    pub(crate) fn make_flags(&mut self, plane: usize) {
        if let Buffer::Bytes(all) = &mut self.buffer {
            let values = all.chunks_mut(self.size.area()).nth(plane).unwrap_or_default();
            values.iter_mut().for_each(|value| *value = u8::from(*value > 0));
        }
    }

    /// Gives a whole plane a flag.
    #[inline]
    pub fn fill_flag(&mut self, plane: usize, flag: bool) {
        on_plane!(self[plane], |values| values.fill(flag.into()));
    }

    /// Writes a whole plane of flags from a word for each row, with the left column in bit 0.
    /// With too few words the plane is left as it is.
    #[inline(always)]
    pub fn set_rows(&mut self, plane: usize, rows: &[u32]) {
        let size = self.size;
        on_plane!(self[plane], |values| spread(size, rows, values));
    }

    /// Writes the first planes of an 8×8 board as flags, from a bitboard each. Bit `8 * row + column`
    /// is a cell. On another board, or with too few planes, it writes nothing.
    ///
    /// ```
    /// # use grid_core::{Planes, Size};
    /// let mut bytes = [9; 128];
    /// Planes::of_bytes(Size::of::<8, 8>(), &mut bytes).set_bitboards([1, 1 << 63]);
    /// assert_eq!((bytes[0], bytes[127], bytes.iter().sum()), (1, 1, 2u8));
    /// ```
    #[inline(always)]
    pub fn set_bitboards<const N: usize>(&mut self, bitboards: [u64; N]) {
        match &mut self.buffer {
            Buffer::Bytes(all) => spread_bitboards(self.size, bitboards, all),
            Buffer::Floats(all) => spread_bitboards(self.size, bitboards, all),
        }
    }
}

trait Share {
    fn from_share(share: f32) -> Self;
}

impl Share for f32 {
    #[inline]
    fn from_share(share: f32) -> Self {
        share
    }
}

impl Share for u8 {
    #[inline]
    fn from_share(share: f32) -> Self {
        (share * 255.0 + 0.5) as u8
    }
}

/// A type that flags are written in.
pub(crate) trait Flag: Copy + From<bool> + 'static {
    /// The flags of each byte, lowest bit first.
    const EIGHT: &'static [[Self; 8]; 256];

    /// [`spread_rows`], compiled once and for all callers.
    fn spread(width: usize, rows: &[u32], flags: &mut [Self]);
}

macro_rules! flags {
    ($($Type:ty: $off:literal, $on:literal;)*) => {$(
        impl Flag for $Type {
            const EIGHT: &'static [[Self; 8]; 256] = &{
                let (mut table, mut index) = ([[$off; 8]; 256], 0);
                while index < 256 * 8 {
                    if (index / 8) >> (index % 8) & 1 == 1 {
                        table[index / 8][index % 8] = $on;
                    }
                    index += 1;
                }
                table
            };

            fn spread(width: usize, rows: &[u32], flags: &mut [Self]) {
                // With the usual boards' sizes as constants, their loops unroll and lose their checks.
                match (width, rows.len(), flags.len()) {
                    (10, 10, 100) => spread_rows::<Self, 2>(10, &rows[..10], &mut flags[..100]),
                    (15, 15, 225) => spread_rows::<Self, 2>(15, &rows[..15], &mut flags[..225]),
                    (..=8, ..) => spread_rows::<Self, 1>(width, rows, flags),
                    (9..=16, ..) => spread_rows::<Self, 2>(width, rows, flags),
                    _ => spread_rows::<Self, 4>(width, rows, flags),
                }
            }
        }
    )*};
}

flags! {
    bool: false, true;
    u8: 0, 1;
    f32: 0.0, 1.0;
}

/// Writes each bit of a board's rows as a flag. There are as many flags as the board has cells.
#[inline(always)]
pub(crate) fn spread<T: Flag>(size: Size, rows: &[u32], flags: &mut [T]) {
    if let Some(rows) = rows.get(..size.height().into()) {
        T::spread(size.width().into(), rows, flags);
    }
}

/// Writes each bit of some bitboards as a flag, if the board is 8×8 and there is room.
#[inline(always)]
pub(crate) fn spread_bitboards<T: Flag, const N: usize>(
    size: Size,
    bitboards: [u64; N],
    flags: &mut [T],
) {
    let planes = flags.as_chunks_mut::<8>().0.as_chunks_mut::<8>().0.first_chunk_mut::<N>();
    let Some(planes) = planes.filter(|_| size == Size::of::<8, 8>()) else { return };
    for (plane, bits) in planes.iter_mut().zip(bitboards) {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if size_of::<T>() == 1 {
            let flags = super::sse2::flags(bits);
            for (value, &flag) in plane.as_flattened_mut().iter_mut().zip(flags.as_flattened()) {
                *value = flag.into();
            }
            continue;
        }
        *plane = bits.to_le_bytes().map(|row| T::EIGHT[usize::from(row)]);
    }
}

/// Each row is written as whole bytes' worth, and the next row overwrites the excess. Only the last
/// rows, whose excess would fall outside, need a copy of the exact length.
#[inline(always)]
fn spread_rows<T: Flag, const BYTES: usize>(width: usize, rows: &[u32], flags: &mut [T]) {
    let wide = |row: u32| -> [[T; 8]; BYTES] {
        core::array::from_fn(|byte| T::EIGHT[usize::from(row.to_le_bytes()[byte])])
    };
    for (index, &row) in rows.iter().enumerate() {
        let rest = &mut flags[index * width..];
        match rest.get_mut(..8 * BYTES) {
            Some(room) => room.copy_from_slice(wide(row).as_flattened()),
            None => rest[..width].copy_from_slice(&wide(row).as_flattened()[..width]),
        }
    }
}
