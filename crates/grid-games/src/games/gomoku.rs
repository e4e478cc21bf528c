//! Gomoku and its variants.

use super::{Kind, Ruled, Start, sentences};
use crate::catalogue::{GameInfo, choice, option};
use crate::snapshot::{Board, Decision, DecisionKind, Event, Line, Naming, texts};
use crate::{Generator, Player, Refusal, Snapshot};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use gomoku_rules::{
    Action, Decision as Due, Gomoku, Opening, Passing, Penalty, Point, Rules, Setup, View,
};

pub(crate) const INFO: GameInfo = GameInfo {
    name: "gomoku",
    title: "Gomoku",
    description: "Make five in a row.",
    hides: None,
    solo: None,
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
    ],
};

impl Ruled for Rules {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn frame(&self, snapshot: &mut Snapshot) {
        let size = self.size();
        snapshot
            .boards
            .iter_mut()
            .for_each(|board| board.label(size, Naming::ColumnRow, |row| size.height() - row));
    }

    fn explain(&self, _: bool) -> Vec<String> {
        let options = [
            ("variant", self.variant().name(), true),
            ("opening", self.opening().name(), self.opening() != Opening::Free),
            ("penalty", self.penalty().name(), self.penalty() != Penalty::Refused),
            ("passing", self.passing().name(), self.passing() != Passing::Forced),
        ];
        let turns =
            "Take turns to place a stone on an empty point. A row runs across, down or diagonally.";
        let mut lines = [texts([turns]), sentences(&INFO, &options)].concat();
        lines.extend(
            self.move_limit().map(|moves| format!("The game is drawn after {moves} moves.")),
        );
        lines
    }
}

impl Kind for Gomoku {
    type Rules = Rules;
    #[cfg(feature = "bot")]
    type Engine = gomoku_rules::Engine;

    fn rules_of(setup: &Setup) -> Rules {
        setup.rules
    }

    fn rules_in(view: &View) -> Rules {
        *view.rules()
    }

    fn random_setup(
        rules: &Rules,
        moves: usize,
        generator: &mut Generator,
    ) -> Result<Setup, Refusal> {
        Ok(Setup::random_opening(*rules, moves, generator))
    }

    fn setup(rules: &Rules, parts: &Start) -> Result<Setup, Refusal> {
        let mut setup = Setup::from(*rules);
        setup.start = parts.position()?;
        Ok(setup)
    }

    fn parts(setup: &Setup) -> Start {
        Start::at(setup.start.as_ref())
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
        let board = Board::new(size, mark);
        snapshot.boards = vec![Board { last: view.last_stone().map(|at| at.to_string()), ..board }];
        for (&player, seat) in Player::ALL.iter().zip(&mut snapshot.seats) {
            seat.color = view.colors_are_settled().then(|| view.color_of(player));
        }
        (snapshot.forbidden, snapshot.offered) = (texts(view.forbidden()), texts(view.offered()));
        let lines = view.winning_lines();
        snapshot.lines = lines
            .map(|line| Line {
                ends: line.ends().map(|end| end.to_string()),
                cells: texts(line.stones()),
            })
            .collect();
        snapshot.decision = view.decision().map(|due| {
            let (kind, color, left) = match due {
                Due::Move(color) => (DecisionKind::Move, Some(color), 1),
                Due::Place { color, .. } => (DecisionKind::OpeningStone, Some(color), 1),
                Due::Offer { left } => (DecisionKind::OfferFifth, None, left),
                Due::Keep => (DecisionKind::KeepFifth, None, 1),
                _ => (DecisionKind::Choose, None, 1),
            };
            Decision { color, ..Decision::new(kind, left.into(), due) }
        });
    }
}
