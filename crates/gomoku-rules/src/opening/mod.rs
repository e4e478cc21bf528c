//! Opening rules, each a script of decisions.

mod decision;
mod names;
mod stage;
mod twins;

pub use decision::{Area, Decision};
pub use names::NamedOpening;
pub(crate) use stage::Stage;

use Area::{Anywhere, Inside, Outside};
use grid_core::Color::{self, Black, White};
use grid_core::Size;

/// A rule for the first moves, which takes away black's advantage. It suits any variant.
///
/// The first player begins as black. Stones always alternate in colour, whoever places them, and
/// nobody passes until the opening is over. [`Gomoku::decision`](crate::Gomoku::decision) tells
/// what is due.
///
/// ```
/// use gomoku_rules::{Color, Decision, Game, Gomoku, Opening, Player, Rules};
///
/// let mut game = Gomoku::new(Rules::STANDARD.with_opening(Opening::Swap2)?);
/// for point in ["h8", "h9", "j10"] {
///     game.play_as(Player::First, point.parse()?)?;
/// }
/// assert_eq!(game.decision(), Some(Decision::ChooseOrAddTwo));
/// game.play_as(Player::Second, "take-black".parse()?)?;
/// assert_eq!(game.color_of(Player::First), Color::White);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opening {
    /// No rule.
    #[default]
    Free,
    /// Move 1 is at the centre and move 3 outside the central 5×5. It needs a square board with an
    /// odd side of 9 or more.
    Pro,
    /// As [`Pro`](Self::Pro), with move 3 outside the 7×7.
    LongPro,
    /// The first player places one stone, and the second chooses a colour.
    SwapFirst,
    /// The first player places three stones, and the second chooses a colour.
    Swap,
    /// As [`Swap`](Self::Swap), but the second player may instead add two stones and hand the
    /// choice back.
    Swap2,
    /// The first player places one of the 26 [named openings](NamedOpening), and the second may
    /// swap. After move 4 black offers two fifth moves, and white keeps one. This and the next
    /// three need 15×15.
    Rif,
    /// As [`Rif`](Self::Rif), but before the swap the first player declares how many fifth moves,
    /// from 1 to 12.
    Yamaguchi,
    /// As [`Rif`](Self::Rif), but after move 4 white declares how many fifth moves, from 1 to 8,
    /// and black may swap.
    Soosyrv8,
    /// Moves 1 to 5 go in ever larger central squares, each followed by the right to swap. Instead
    /// of a swap after move 4, black may offer ten fifth moves anywhere.
    Taraguchi10,
}

grid_core::named!(Opening, "an opening rule":
    Free => "free", Pro => "pro", LongPro => "long-pro", SwapFirst => "swap-first", Swap => "swap",
    Swap2 => "swap2", Rif => "rif", Yamaguchi => "yamaguchi", Soosyrv8 => "soosyrv-8",
    Taraguchi10 => "taraguchi-10",
);

/// One line of a script. Its colour is that of the player who decides, as they then stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    Place(Color, Area),
    Choose(Color),
    /// White chooses a colour, or goes on with [`TWO_MORE`].
    ChooseOrAddTwo,
    /// Black chooses a colour, or goes on with [`TEN_FIFTHS`].
    ChooseOrOfferTen,
    /// The largest number that may be declared.
    Declare(Color, u8),
    /// Black offers this many fifth moves, unless a number was declared.
    Offer(u8),
    /// White keeps one.
    Keep,
}

use Step::{Choose, Declare, Keep, Offer, Place};

const BLACK_ANYWHERE: Step = Place(Black, Anywhere);
const WHITE_ANYWHERE: Step = Place(White, Anywhere);
const CENTRE: Step = Place(Black, Inside(1));
const SECOND: Step = Place(Black, Inside(3));
const THIRD: Step = Place(Black, Inside(5));

const TWO_MORE: &[Step] = &[WHITE_ANYWHERE, WHITE_ANYWHERE, Choose(Black), WHITE_ANYWHERE];
const TEN_FIFTHS: &[Step] = &[Offer(10), Keep, WHITE_ANYWHERE];

impl Opening {
    #[rustfmt::skip]
    const fn script(self) -> &'static [Step] {
        match self {
            Self::Free => &[],
            Self::Pro => &[CENTRE, WHITE_ANYWHERE, Place(Black, Outside(5))],
            Self::LongPro => &[CENTRE, WHITE_ANYWHERE, Place(Black, Outside(7))],
            Self::SwapFirst => &[BLACK_ANYWHERE, Choose(White), WHITE_ANYWHERE],
            Self::Swap => &[
                BLACK_ANYWHERE, BLACK_ANYWHERE, BLACK_ANYWHERE, Choose(White), WHITE_ANYWHERE,
            ],
            Self::Swap2 => &[
                BLACK_ANYWHERE, BLACK_ANYWHERE, BLACK_ANYWHERE, Step::ChooseOrAddTwo, WHITE_ANYWHERE,
            ],
            Self::Rif => &[
                CENTRE, SECOND, THIRD, Choose(White),
                WHITE_ANYWHERE,
                Offer(2), Keep, WHITE_ANYWHERE,
            ],
            Self::Yamaguchi => &[
                CENTRE, SECOND, THIRD, Declare(Black, 12), Choose(White),
                WHITE_ANYWHERE,
                Offer(1), Keep, WHITE_ANYWHERE,
            ],
            Self::Soosyrv8 => &[
                CENTRE, SECOND, THIRD, Choose(White),
                WHITE_ANYWHERE, Declare(White, 8), Choose(Black),
                Offer(1), Keep, WHITE_ANYWHERE,
            ],
            Self::Taraguchi10 => &[
                CENTRE, Choose(White),
                Place(White, Inside(3)), Choose(Black),
                Place(Black, Inside(5)), Choose(White),
                Place(White, Inside(7)), Step::ChooseOrOfferTen,
                Place(Black, Inside(9)), Choose(White),
                WHITE_ANYWHERE,
            ],
        }
    }

    /// The fewest stones that stand when the opening is over.
    #[cfg(feature = "serde")]
    pub(crate) fn stones(self) -> usize {
        self.script().iter().filter(|step| matches!(step, Place(..) | Keep)).count()
    }

    /// A swap evens out any game, unless the stones before it could win. The other rules are made
    /// for five.
    pub(crate) fn suits(self, length: u8) -> bool {
        match self {
            Self::Free | Self::SwapFirst | Self::Swap => true,
            Self::Swap2 => length > 3,
            _ => length == 5,
        }
    }

    pub(crate) fn fits(self, size: Size) -> bool {
        match self {
            Self::Free | Self::SwapFirst | Self::Swap | Self::Swap2 => true,
            Self::Pro | Self::LongPro => {
                size.is_square() && size.width() >= 9 && size.width() % 2 == 1
            }
            _ => size == Size::of::<15, 15>(),
        }
    }

    /// The boards that it fits, in words, for an opening that does not fit all.
    pub(crate) fn board(self) -> &'static str {
        match self {
            Self::Pro | Self::LongPro => "a square board with an odd side of 9 or more",
            _ => "a 15x15 board",
        }
    }
}
