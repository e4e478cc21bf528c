//! What gomoku tells the shared readers and writers.

use super::{Cause, Format, Options, Scoresheet, Tree, WriteError, WriteOptions};
use super::{book, c5, move_list, pgn, pos, psq, renjunet, renlib, rule_names, yixin};
use crate::{
    Action, Decision, Gomoku, Opening, Passing, Penalty, PlayError, Point, Position, Rules, Setup,
};
use alloc::string::{String, ToString};
use alloc::{vec, vec::Vec};
use grid_core::{Cell, Color, Coordinate, Diagram, History, Player, Size, text};
use grid_formats::{File, Header, Items, Kind, Notation};

impl Notation for Gomoku {
    type Options = Options;
    type Position = Position;

    const SGF_GAMES: &[&str] = &["4", "1", "5"];
    const ROW_ONE_ON_TOP: bool = false;
    const PASS: Option<Action> = Some(Action::Pass);
    const WORDS: &[&str] = &Action::WORDS;
    const OPTIONS: &[(&str, &str)] = &[
        ("penalty", "XF"),
        ("passing", "XP"),
        ("opening", "XO"),
        ("move-limit", "XL"),
        ("length", "XK"),
    ];
    const FORMATS: &[Format] =
        &[Format::Sgf, Format::Moves, Format::Position, Format::Psq, Format::Lib];

    fn read<'a>(file: File<'a>, options: &Options) -> Items<'a, Self> {
        match file.kind() {
            Kind::Psq => psq::games(file, *options),
            Kind::C5 => c5::games(file, *options),
            Kind::Pos => pos::games(&file, options),
            Kind::RenLib => renlib::games(file.source(), options),
            Kind::RenjuNet => renjunet::games(&file, *options),
            Kind::Pgn => pgn::games(file, options),
            Kind::Text if psq::is_rec(&file) => psq::games(file, *options),
            Kind::Text if pgn::is_untagged_playok(&file) => pgn::games(file, options),
            Kind::Text if yixin::recognize(&file) => yixin::games(&file, options),
            Kind::Text if book::recognize(&file) => book::games(file, *options),
            _ => file.read(options),
        }
    }

    fn write(tree: &Tree, format: Format, options: &WriteOptions) -> Result<Vec<u8>, WriteError> {
        match format {
            Format::Psq => psq::write(&Scoresheet::from(tree)).map(Into::into),
            Format::Lib => renlib::write(tree, options),
            _ => Err(WriteError::NoSuchFormat(format)),
        }
    }

    fn move_list(history: &History<Self>) -> String {
        move_list::write(history)
    }

    fn setup(options: &Options, header: &Header) -> Result<Setup, Cause> {
        let named =
            header.rules.as_deref().filter(|_| options.rules.is_none()).map(rule_names::variant);
        let mut stated = Rules::from(named.transpose()?.or(options.usual).unwrap_or_default())
            .with_penalty(header.option("penalty")?.unwrap_or_default())
            .with_passing(header.option("passing")?.unwrap_or_default())
            .with_move_limit(header.option("move-limit")?);
        let size = header.board.as_ref().map(Diagram::size).or(header.size);
        if let Some(length) = header.option("length")?.filter(|_| options.rules.is_none()) {
            stated = stated.with_size(size.unwrap_or(stated.size()))?.with_length(length)?;
        }
        let rules =
            options.over(Options { size, opening: header.option("opening")?, ..stated.into() })?;
        let to_move = header.to_move.unwrap_or(Color::Black);
        Ok(match &header.board {
            Some(board) => Setup::new(rules, Position::from_diagram(board, to_move)?),
            None if to_move == Color::Black => rules.into(),
            None => Setup::new(rules, rules.start().with_to_move(to_move)),
        })
    }

    fn header(Setup { rules, start }: &Setup) -> Header {
        let mut header = Header::default();
        (header.size, header.rules) = (Some(rules.size()), Some(rules.variant().to_string()));
        header.options = vec![
            ("penalty", rules.penalty().to_string()),
            ("passing", rules.passing().to_string()),
        ];
        header.options.extend(
            (rules.opening() != Opening::Free).then(|| ("opening", rules.opening().to_string())),
        );
        header.options.extend(rules.move_limit().map(|limit| ("move-limit", limit.to_string())));
        header
            .options
            .extend((rules.length() != 5).then(|| ("length", rules.length().to_string())));
        (header.board, header.to_move) =
            start.as_ref().map(|start| (start.diagram(), start.to_move())).unzip();
        header
    }

    /// A pass or a forbidden move shows that the game had the RIF's rules.
    fn relaxed(options: &Options, setup: &Setup, cause: Option<&PlayError>) -> Option<Setup> {
        let (passing, penalty) = match cause {
            _ if options.rules.is_some() => return None,
            None => (true, true),
            Some(PlayError::CannotPass) => (true, false),
            Some(PlayError::Forbidden { .. }) => (false, true),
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
            _ if tabbed => (line.split('\t').take(3).collect::<Vec<_>>().join("/"), ""),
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

    fn named(label: Cell) -> Action {
        Point::from_indices(label).into()
    }

    fn label(action: Action) -> Option<Cell> {
        action.point().map(Point::indices)
    }

    fn first_position(setup: &Setup) -> Position {
        setup.start.as_deref().cloned().unwrap_or_else(|| setup.rules.start())
    }

    /// An opening rule begins only on the empty board.
    fn resumed(&self) -> Setup {
        let rules = self.rules().with_opening(Opening::Free).unwrap_or(*self.rules());
        Setup::new(rules, self.position().clone())
    }

    fn places_a_piece(&self) -> bool {
        !matches!(self.decision(), Some(Decision::Offer { .. }))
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

/// Plays on the point so far from the left and from the top, counted from 0.
pub(super) fn play_at(history: &mut History<Gomoku>, x: i64, y: i64) -> Result<(), Cause> {
    let point =
        |size: Size| Point::from_cell(Cell::new(y.try_into().ok()?, x.try_into().ok()?)?, size);
    let point = point(history.game().rules().size()).ok_or(Cause::OffBoard)?;
    grid_formats::play(history, None, point.into())
}
