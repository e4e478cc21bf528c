//! Reversi.

use super::{Kind, Ruled, Start, sentences};
use crate::catalogue::{GameInfo, choice, option};
use crate::snapshot::{Board, Decision, DecisionKind, Event, Naming, texts};
use crate::{Color, Generator, Player, Refusal, Snapshot};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use reversi_rules::{Centre, Reversi, Rules, Score, Setup, View};

pub(crate) const INFO: GameInfo = GameInfo {
    name: "reversi",
    title: "Reversi",
    description: "Flank the other colour's discs to turn them over.",
    hides: None,
    solo: None,
    presets: &[
        choice("othello", "The usual game: black begins, and more discs wins."),
        choice("white-first", "Othello in which white begins."),
        choice("anti", "Othello in which fewer discs wins."),
    ],
    options: &[
        option(
            "size",
            "The board.",
            &[
                choice("4x4", "16 squares."),
                choice("6x6", "36 squares."),
                choice("8x8", "64 squares, as usual."),
                choice("10x10", "100 squares."),
            ],
        ),
        option(
            "centre",
            "How the first four discs stand.",
            &[
                choice("crossed", "Each colour on a diagonal."),
                choice("parallel", "Each colour on a row."),
            ],
        ),
        option(
            "first",
            "The colour that begins.",
            &[choice("black", "Black begins."), choice("white", "White begins.")],
        ),
        option(
            "goal",
            "What wins.",
            &[
                choice("most", "When neither side can move, the one with more discs wins."),
                choice("fewest", "When neither side can move, the one with fewer discs wins."),
            ],
        ),
    ],
};

impl Ruled for Rules {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn frame(&self, snapshot: &mut Snapshot) {
        snapshot
            .boards
            .iter_mut()
            .for_each(|board| board.label(self.size(), Naming::ColumnRow, |row| row + 1));
    }

    fn explain(&self, _: bool) -> Vec<String> {
        let turns = [
            "Place a disc so that it and another of yours flank a straight run of the other colour. Every such run turns over.",
            "A player who has no such move passes.",
        ];
        [texts(turns), sentences(&INFO, &[("goal", self.goal().name(), true)])].concat()
    }
}

impl Kind for Reversi {
    type Rules = Rules;
    #[cfg(feature = "bot")]
    type Engine = reversi_rules::Engine;

    /// A setup has its first position and no rules, so these are the nearest that could lead to it.
    fn rules_of(setup: &Setup) -> Rules {
        let is_white = setup.start.to_move() == Color::White;
        let rules =
            if is_white { Rules::WHITE_FIRST } else { Rules::OTHELLO }.with_goal(setup.goal);
        let rules = rules.with_size(setup.start.size()).unwrap_or(rules);
        let parallel = rules.with_centre(Centre::Parallel);
        if parallel.start() == setup.start { parallel } else { rules }
    }

    fn rules_in(view: &View) -> Rules {
        Rules::OTHELLO.with_size(view.position().size()).unwrap_or_default()
    }

    fn random_setup(
        rules: &Rules,
        moves: usize,
        generator: &mut Generator,
    ) -> Result<Setup, Refusal> {
        Ok(Setup::random_opening(*rules, moves, generator))
    }

    fn setup(rules: &Rules, parts: &Start) -> Result<Setup, Refusal> {
        let setup = Setup::new(rules.goal(), parts.position()?.unwrap_or(rules.start()));
        if setup.start.size() != rules.size() {
            return Err(Refusal::malformed("the first position is not of the rules' size"));
        }
        Ok(setup)
    }

    fn parts(setup: &Setup) -> Start {
        Start::at(Some(&setup.start).filter(|&start| *start != Self::rules_of(setup).start()))
    }

    fn event(event: &reversi_rules::Event) -> Event {
        let (square, flipped) = (event.action().square(), texts(event.flipped()));
        let text = square.map_or("has no move and passes".into(), |square| {
            format!("plays {square} and flips {}", flipped.len())
        });
        let color = square.map(|_| event.color());
        Event { color, flipped, ..Event::new(event.player(), event.action(), text) }
    }

    fn draw(view: &View, snapshot: &mut Snapshot) {
        let position = view.position();
        let mark = |cell: crate::Cell| position.get(cell.into()).into();
        snapshot.boards = vec![Board::new(position.size(), mark)];
        let colors = [Player::First, Player::Second].map(|seat| view.color_of(seat));
        let by_seat =
            |score: Score| colors.map(|color| [score.black, score.white][color as usize].into());
        for ((seat, color), discs) in
            snapshot.seats.iter_mut().zip(colors).zip(by_seat(position.disc_count()))
        {
            (seat.color, seat.score) = (Some(color), Some(discs));
        }
        if let Some(result) = &mut snapshot.result {
            result.score = position.is_over().then(|| by_seat(position.tournament_score()));
            return;
        }
        let (color, moves) = (position.to_move(), position.moves().iter());
        snapshot.flips.extend(moves.map(|at| (at.to_string(), position.flips(at).len() as u32)));
        let due = Decision::new(DecisionKind::Move, 1, format_args!("place a {color} disc"));
        snapshot.decision = Some(Decision { color: Some(color), ..due });
    }
}
