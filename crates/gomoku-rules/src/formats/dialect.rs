//! What gomoku tells the shared readers.

use super::{Cause, Options, book, psq, renlib, sgf, yixin};
use crate::{
    Action, Gomoku, Passing, Penalty, PlayError, Point, Position, Rules, Setup, SetupError, Variant,
};
use grid_core::{Cell, Color, Coordinate, Diagram, History, Player, Size, text};
use grid_formats::{Header, Items, Kind, Notation, Source, TextError};

impl Notation for Gomoku {
    type Options = Options;
    type Position = Position;
    type Cause = Cause;

    const PASS: Action = Action::Pass;
    const WORDS: &[&str] = &Action::WORDS;
    const ROW_ONE_ON_TOP: bool = false;
    const SCORED: bool = false;

    fn find<'a>(source: Source<'a>, options: &Options) -> Items<'a, Self> {
        match Kind::of(&source) {
            Kind::Sgf => sgf::games(source, options),
            Kind::Psq => psq::games(source, *options),
            Kind::RenLib => renlib::games(&source, options),
            #[cfg(feature = "xml")]
            Kind::RenjuNet => super::renjunet::games(source, *options),
            #[cfg(not(feature = "xml"))]
            Kind::RenjuNet => {
                Kind::Other("a RenjuNet database, without the `xml` feature").refuse()
            }
            Kind::Text if psq::is_rec(&source) => psq::games(source, *options),
            Kind::Text if yixin::recognize(&source) => yixin::games(&source, options),
            Kind::Text if book::recognize(&source) => book::games(source, *options),
            Kind::Text => grid_formats::scan(source, options),
            other => other.refuse(),
        }
    }

    fn setup(options: &Options, stated: &Header) -> Result<Setup, Cause> {
        let named = stated.rules.as_deref().filter(|_| options.rules.is_none()).map(variant);
        let rules = named.transpose()?.map(|variant| Rules::default().with_variant(variant));
        let size = stated.board.as_ref().map(Diagram::size).or(stated.size);
        begin(options.over(Options { rules, size, ..Options::default() })?, stated)
    }

    fn refused_setup(error: SetupError) -> Cause {
        error.into()
    }

    /// A pass or a forbidden move shows that the game had the RIF's rules.
    fn relaxed(options: &Options, setup: &Setup, cause: Option<&Cause>) -> Option<Setup> {
        let (passing, penalty) = match cause {
            _ if options.rules.is_some() => return None,
            None => (true, true),
            Some(Cause::Play(PlayError::CannotPass)) => (true, false),
            Some(Cause::Play(PlayError::Forbidden { .. })) => (false, true),
            Some(_) => return None,
        };
        let rules = if passing { setup.rules.with_passing(Passing::Allowed) } else { setup.rules };
        let rules = if penalty { rules.with_penalty(Penalty::Loses) } else { rules };
        Some(Setup { rules, start: setup.start.clone() })
    }

    /// `h8 h9 / i8 i9 / black`, or the same with tabs, and then a `;` before any moves.
    fn written_position<'a>(
        line: &'a str,
        options: &Options,
    ) -> Option<(Result<Header, Cause>, &'a str)> {
        let is_color = |part: &str| part.parse::<Color>().is_ok();
        let tabbed = !line.contains('/') && line.split('\t').nth(2).is_some_and(is_color);
        let (position, rest) = match line.rfind('/') {
            _ if tabbed => (line.split('\t').take(3).collect::<alloc::vec::Vec<_>>().join("/"), ""),
            None => return None,
            Some(slash) => {
                let (position, rest) =
                    line.split_at(line[slash..].find(';').map_or(line.len(), |at| slash + at));
                (position.into(), rest)
            }
        };
        let mut parts = position.split('/').map(str::trim);
        let (black, white, side) = (parts.next()?, parts.next()?, parts.next().unwrap_or_default());
        let points = |part: &str| {
            let words = text::moves(part, &[]);
            (words.iter().filter(|word| word.parse::<Point>().is_ok()).count(), words.len())
        };
        let ((black, words), (white, more)) = (points(black), points(white));
        let is_stones = black + white > 0
            && 2 * (black + white) >= words + more
            && !position.contains([':', '.']);
        if !(is_stones && points(side).0 == 0
            || is_color(side) && !position.contains(':')
            || position.trim() == "/")
        {
            return None;
        }
        let stated = || {
            let position = Position::parse(&position, options.over(Options::default())?.size())?;
            let mut stated = Header::default();
            stated.board = Some(position.diagram());
            stated.to_move = (!side.is_empty()).then_some(position.to_move());
            Ok(stated)
        };
        Some((stated(), rest))
    }

    fn side_by_count(_: &Options, black: usize, white: usize) -> Color {
        if black > white { Color::White } else { Color::Black }
    }

    fn named(label: Cell) -> Action {
        Point::from_indices(label).into()
    }

    fn label(action: Action) -> Option<Cell> {
        action.point().map(Point::indices)
    }

    fn first_position(setup: &Setup) -> Position {
        setup.start.clone().unwrap_or_else(|| setup.rules.start())
    }

    fn current_position(&self) -> Position {
        self.position().clone()
    }

    fn diagram(&self) -> Diagram {
        self.position().diagram()
    }

    fn size(&self) -> Size {
        self.rules().size()
    }

    fn to_move(&self) -> Color {
        self.position().to_move()
    }

    fn seat(&self, color: Color) -> Player {
        self.player_of(color)
    }
}

/// The setup under some rules, with the stones and the side that a text states.
pub(super) fn begin(rules: Rules, stated: &Header) -> Result<Setup, Cause> {
    let to_move = stated.to_move.unwrap_or(Color::Black);
    Ok(match &stated.board {
        Some(board) => Setup::new(rules, Position::from_diagram(board, to_move)?),
        None if to_move == Color::Black => rules.into(),
        None => Setup::new(rules, rules.start().with_to_move(to_move)),
    })
}

/// The variant that a rule's name or its number in the Gomocup protocol means. An opening rule
/// stands for the game that is played with it.
pub(super) fn variant(name: &str) -> Result<Variant, Cause> {
    let name = text::normalize(name);
    let numbered = match name.as_str() {
        "0" => Some(Variant::Freestyle),
        "1" => Some(Variant::Standard),
        "4" => Some(Variant::Renju),
        "8" => Some(Variant::CaroOverline),
        "9" => Some(Variant::Caro),
        _ => name.parse().ok(),
    };
    // The words of a name, from the one that says least about the game to the one that says most.
    const WORDS: [(Option<Variant>, &[&str]); 7] = [
        (
            None,
            &[
                "rule",
                "rules",
                "opening",
                "international",
                "classic",
                "central",
                "long",
                "style",
                "in",
                "a",
                "row",
                "n",
            ],
        ),
        (Some(Variant::Freestyle), &["gomoku", "five", "gobang", "五子棋"]),
        (Some(Variant::Standard), &["standard", "exact", "swap", "pro"]),
        (
            Some(Variant::Renju),
            &[
                "renju",
                "rif",
                "yamaguchi",
                "soosyrv",
                "soosorv",
                "taraguchi",
                "tarannikov",
                "sakata",
                "连珠",
                "連珠",
                "有禁",
                "有禁手",
            ],
        ),
        (Some(Variant::Freestyle), &["freestyle", "free", "无禁", "无禁手"]),
        (Some(Variant::Caro), &["caro"]),
        (Some(Variant::Omok), &["omok"]),
    ];
    let mut words = name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let rank = |word| WORDS.iter().position(|(_, known)| known.contains(&word));
    let worded =
        words.try_fold(0, |most, word| Some(rank(word)?.max(most))).and_then(|rank| WORDS[rank].0);
    // "Free renju" is Renju with no opening rule.
    let worded =
        worded.map(|variant| if name.contains("renju") { Variant::Renju } else { variant });
    numbered.or(worded).ok_or(TextError::UnknownRules("give the rules to read the game by").into())
}

/// Plays on the point so far from the left and from the top, counted from 0.
pub(super) fn play_at(history: &mut History<Gomoku>, x: i64, y: i64) -> Result<(), Cause> {
    let point =
        |size: Size| Point::from_cell(Cell::new(y.try_into().ok()?, x.try_into().ok()?)?, size);
    let point = point(history.game().rules().size()).ok_or(Cause::OffBoard)?;
    grid_formats::play(history, None, point.into())
}
