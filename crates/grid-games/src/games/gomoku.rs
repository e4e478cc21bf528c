//! Gomoku and its variants.

use crate::batch::{Batched, Batches};
use crate::catalogue::{COLORS, GameInfo, choice, option};
use crate::files::Files;
use crate::snapshot::{Board, Decision, DecisionKind, Event, Line, Look, Surface, texts};
#[cfg(feature = "bot")]
use crate::{Analyst, AnyEngine, BookKey, Budget, History, Limits};
use crate::{Color, Generator, Host, Player, Refusal, Size, Snapshot, Start};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use gomoku_rules::{Action, Decision as Due, Gomoku, Opening, ParseError, Passing, Penalty};
use gomoku_rules::{Point, Rules, Setup, View};

const INFO: GameInfo = GameInfo {
    look: Look { on_points: true, ..Look::on(Surface::Wood) },
    presets: &[
        choice("freestyle", "Five or more in a row wins, on 15x15."),
        choice("red-black", "Freestyle on 10x10, by custom in red and black."),
        choice("standard", "Exactly five wins; six or more does nothing."),
        choice("renju", "Black may not make a double three, a double four or six."),
        choice("caro", "Exactly five wins, unless both ends are blocked."),
        choice("omok", "Exactly five wins, and nobody may make a double three."),
    ],
    options: &[
        option(
            "variant",
            "What wins and what is forbidden.",
            &[
                choice("freestyle", "Five or more in a row wins."),
                choice("standard", "Exactly five in a row wins. A longer run does nothing."),
                choice(
                    "renju",
                    "Five in a row wins, and for white more does too. Black may not make two open threes, two fours, or six in a row, unless the stone makes five.",
                ),
                choice(
                    "caro",
                    "Exactly five in a row wins, unless the other colour blocks both ends.",
                ),
                choice(
                    "caro-overline",
                    "Five in a row wins unless the other colour blocks both ends. Six or more always wins.",
                ),
                choice(
                    "omok",
                    "Exactly five in a row wins. Nobody may make two open threes with one stone.",
                ),
            ],
        ),
        option("size", "The board, 5 to 26 points a side, such as 15 or 15x20.", &[]),
        option(
            "length",
            "How many in a row win, from 3 up. Any but 5 needs freestyle or standard.",
            &[],
        )
        .unless_stored("5"),
        option(
            "opening",
            "The rule that evens out the first move.",
            &[
                choice("free", "No opening rule."),
                choice("pro", "Move 1 is at the centre, and move 3 outside the central 5x5."),
                choice("long-pro", "Move 1 is at the centre, and move 3 outside the central 7x7."),
                choice(
                    "swap-first",
                    "One player places a black stone, and the other picks a colour.",
                ),
                choice("swap", "One player places three stones, and the other picks a colour."),
                choice(
                    "swap2",
                    "One player places three stones. The other picks a colour, or adds two stones and lets the first pick.",
                ),
                choice(
                    "rif",
                    "After three stones the other player may swap. Black offers two fifth moves, and white keeps one.",
                ),
                choice(
                    "yamaguchi",
                    "Like rif, but the opener says how many fifth moves black will offer.",
                ),
                choice(
                    "soosyrv-8",
                    "Like rif, but move 4 comes with the number of fifth moves, up to 8, and another chance to swap.",
                ),
                choice(
                    "taraguchi-10",
                    "A swap is possible after each of the first five stones, or black offers ten fifth moves.",
                ),
            ],
        ),
        option(
            "penalty",
            "What comes of a forbidden move.",
            &[
                choice("refused", "A forbidden move is refused."),
                choice("loses", "A forbidden move loses the game."),
            ],
        ),
        option(
            "passing",
            "When a player may pass.",
            &[
                choice("forced", "Only a player who has no legal point passes."),
                choice("allowed", "After the opening a player may pass. Two passes in a row draw."),
                choice(
                    "anytime",
                    "A player may pass even in the first three moves. Two passes in a row draw.",
                ),
            ],
        ),
        option("move_limit", "The number of moves that draws the game, or none.", &[]),
        option(
            COLORS,
            "How the stones are shown.",
            &[
                choice("black-white", "Black begins, against white."),
                choice("red-black", "Red begins, against black."),
            ],
        ),
    ],
    ..GameInfo::new("gomoku", "Gomoku", "Make five in a row.")
};

impl Host for Gomoku {
    const INFO: GameInfo = INFO;
    const FILES: Option<Files<Self>> = Some(Files::NOTATION);
    const BATCHES: Option<Batches<Self>> = Some(Batches::new());
    type Rules = Rules;

    fn preset(name: &str) -> Result<Rules, ParseError> {
        name.parse()
    }

    fn size(rules: &Rules) -> Size {
        rules.size()
    }

    fn explain(rules: &Rules) -> Vec<String> {
        let options = [
            ("variant", rules.variant().name(), true),
            ("opening", rules.opening().name(), rules.opening() != Opening::Free),
            ("penalty", rules.penalty().name(), rules.penalty() != Penalty::Refused),
            ("passing", rules.passing().name(), rules.passing() != Passing::Forced),
        ];
        let turns =
            "Take turns to place a stone on an empty point. A row runs across, down or diagonally.";
        let mut lines = [texts([turns]), INFO.sentences(&options)].concat();
        if rules.length() != 5 {
            let (five, length) = (["Five", "five"], rules.length().to_string());
            lines[1] = five.iter().fold(lines[1].clone(), |line, word| line.replace(word, &length));
        }
        lines.extend(
            rules.move_limit().map(|moves| format!("The game is drawn after {moves} moves.")),
        );
        lines
    }

    fn rules_of(setup: &Setup) -> Rules {
        setup.rules
    }

    fn random_setup(
        rules: &Rules,
        moves: usize,
        generator: &mut Generator,
    ) -> Result<Option<Setup>, Refusal> {
        Ok(Some(Setup::random_opening(*rules, moves, generator)))
    }

    fn setup(rules: &Rules, start: &Start) -> Result<Setup, Refusal> {
        let mut setup = Setup::from(*rules);
        setup.start = start.position()?;
        Ok(setup)
    }

    fn start_of(setup: &Setup) -> Start {
        Start::at(setup.start.as_deref())
    }

    #[inline]
    fn number(action: Action) -> u32 {
        u32::from_le_bytes(match action {
            Action::Place(at) => [0, at.row(), at.column(), 0],
            Action::Pass => [1, 0, 0, 0],
            Action::Choose(color) => [2, color as u8, 0, 0],
            Action::AddTwo => [3, 0, 0, 0],
            Action::OfferTen => [4, 0, 0, 0],
            Action::Declare(offers) => [5, offers, 0, 0],
            _ => [u8::MAX; 4],
        })
    }

    #[inline]
    fn action(number: u32) -> Option<Action> {
        Some(match number.to_le_bytes() {
            [0, row, column, _] => Action::Place(Point::new(row, column)?),
            [1, ..] => Action::Pass,
            [2, color, ..] => Action::Choose(*Color::ALL.get(usize::from(color))?),
            [3, ..] => Action::AddTwo,
            [4, ..] => Action::OfferTen,
            [5, offers, ..] => Action::Declare(offers),
            _ => return None,
        })
    }

    fn event(event: &gomoku_rules::Event) -> Event {
        let (color, swapped) = (event.stone().map(|(_, color)| color), event.swapped());
        let text = match event.action() {
            Action::Place(point) if color.is_some() => format!("plays {point}"),
            Action::Place(point) => format!("offers {point}"),
            Action::Choose(color) if swapped => format!("swaps to {color}"),
            Action::Choose(color) => format!("keeps {color}"),
            Action::Pass => "passes".into(),
            Action::Declare(number) => format!("declares {number}"),
            other => format!("chooses {other}"),
        };
        Event { color, swapped, ..Event::new(event.player(), event.action(), text) }
    }

    fn draw(view: &View, snapshot: &mut Snapshot) {
        let size = view.rules().size();
        let mark =
            |cell| Point::from_cell(cell, size).and_then(|at| view.position().get(at)).into();
        let board = Board::new(size, mark).counting_up();
        snapshot.boards = vec![Board { last: view.last_stone().map(|at| at.to_string()), ..board }];
        for (&player, seat) in Player::ALL.iter().zip(&mut snapshot.seats) {
            seat.color = view.colors_are_settled().then(|| view.color_of(player));
        }
        (snapshot.forbidden, snapshot.offered) = (texts(view.forbidden()), texts(view.offered()));
        snapshot.lines =
            view.winning_lines().flat_map(|line| Line::through(line.stones())).collect();
        snapshot.decision = view.decision().map(|due| {
            let (kind, color, left) = match due {
                Due::Move(color) => (DecisionKind::Move, Some(color), 1),
                Due::Place { color, .. } => (DecisionKind::OpeningStone, Some(color), 1),
                Due::Offer { left } => (DecisionKind::OfferFifth, None, left),
                Due::Keep => (DecisionKind::KeepFifth, None, 1),
                _ => (DecisionKind::Choose, None, 1),
            };
            Decision::new(kind, left.into(), due).with_color(color)
        });
    }

    #[cfg(feature = "bot")]
    fn engine(engines: &mut AnyEngine) -> &mut impl Analyst<View = View, Action = Action> {
        engines.get::<gomoku_rules::Engine>()
    }

    #[cfg(feature = "bot")]
    fn even_moves(
        rules: &Rules,
        moves: usize,
        engines: &mut AnyEngine,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Vec<Action>, Refusal> {
        let engine = engines.get::<gomoku_rules::Engine>();
        Ok(engine
            .even_moves(*rules, moves, generator, budget)?
            .into_iter()
            .map(Action::Place)
            .collect())
    }

    #[cfg(feature = "bot")]
    fn book_key(&self) -> Option<BookKey> {
        let (position, size) = (self.position(), self.rules().size());
        let kinds = [position.stones(Color::Black), position.stones(Color::White), self.offered()];
        let pieces = kinds.into_iter().zip(0..).flat_map(|(points, kind)| {
            points.iter().filter_map(move |at| Some((at.to_cell(size)?, kind)))
        });
        // Games under different opening rules meet wherever a stone is due.
        let (mover, due) = match self.decision() {
            None | Some(Due::Move(_) | Due::Place { .. }) => (Some(position.to_move()), 0),
            Some(Due::Declare { .. }) => (None, 1),
            Some(Due::Keep) => (None, 2),
            Some(Due::Offer { left }) => (None, 10 + left),
            Some(_) => (None, 3),
        };
        Some(BookKey::new(size, pieces, mover, due))
    }

    #[cfg(feature = "bot")]
    fn review<'a>(
        game: &History<Self>,
        engines: &mut AnyEngine,
        limits: &mut dyn FnMut() -> Limits<'a>,
    ) -> Option<Vec<grid_core::ReviewedMove<Action>>> {
        Some(engines.get::<gomoku_rules::Engine>().review(game, limits))
    }
}

impl Batched for Gomoku {
    fn has_rules_of(&self, other: &Self) -> bool {
        self.rules() == other.rules()
    }
}
