//! Reversi.

use crate::batch::{Batched, Batches};
use crate::catalogue::{GameInfo, choice, option};
use crate::files::Files;
use crate::snapshot::{Board, Decision, DecisionKind, Event, Look, Surface, texts};
#[cfg(feature = "bot")]
use crate::{Analyst, AnyEngine, BookKey, Budget, History, Limits};
use crate::{Color, Generator, Host, Player, Refusal, Size, Snapshot, Start};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
#[cfg(feature = "bot")]
use reversi_rules::Engine;
use reversi_rules::{
    Action, Backend, Centre, ParseError, PlayError, Reversi, Rules, Score, Setup, Square, View,
};

const INFO: GameInfo = GameInfo {
    look: Look::on(Surface::Felt),
    has_weights: true,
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
    ..GameInfo::new("reversi", "Reversi", "Flank the other colour's discs to turn them over.")
};

impl Host for Reversi {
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
        let turns = [
            "Place a disc so that it and another of yours flank a straight run of the other colour. Every such run turns over.",
            "A player who has no such move passes.",
        ];
        [texts(turns), INFO.sentences(&[("goal", rules.goal().name(), true)])].concat()
    }

    /// A setup has its first position and no rules, so these are the nearest that could lead to it.
    fn rules_of(setup: &Setup) -> Rules {
        let is_white = setup.start.to_move() == Color::White;
        let rules =
            if is_white { Rules::WHITE_FIRST } else { Rules::OTHELLO }.with_goal(setup.goal);
        let rules = rules.with_size(setup.start.size()).unwrap_or(rules);
        let parallel = rules.with_centre(Centre::Parallel);
        if parallel.start() == setup.start { parallel } else { rules }
    }

    fn random_setup(
        rules: &Rules,
        moves: usize,
        generator: &mut Generator,
    ) -> Result<Option<Setup>, Refusal> {
        Ok(Some(Setup::random_opening(*rules, moves, generator)))
    }

    fn setup(rules: &Rules, start: &Start) -> Result<Setup, Refusal> {
        let setup = Setup::new(rules.goal(), start.position()?.unwrap_or(rules.start()));
        if setup.start.size() != rules.size() {
            return Err(Refusal::malformed("the first position is not of the rules' size"));
        }
        Ok(setup)
    }

    fn start_of(setup: &Setup) -> Start {
        Start::at(Some(&setup.start).filter(|&start| *start != Self::rules_of(setup).start()))
    }

    #[inline]
    fn number(action: Action) -> u32 {
        action.square().map_or(u32::MAX, |at| u32::from_le_bytes([at.row(), at.column(), 0, 0]))
    }

    #[inline]
    fn action(number: u32) -> Option<Action> {
        let [row, column, ..] = number.to_le_bytes();
        Some(Square::new(row, column).map_or(Action::Pass, Action::Place))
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
        snapshot.decision = Some(due.with_color(color));
    }

    #[cfg(feature = "bot")]
    fn engine(engines: &mut AnyEngine) -> &mut impl Analyst<View = View, Action = Action> {
        engines.get::<Engine>()
    }

    #[cfg(feature = "bot")]
    fn is_untrained(engines: &mut AnyEngine, view: &View) -> bool {
        let is_othello =
            (view.goal(), view.position().size()) == (Rules::OTHELLO.goal(), Rules::OTHELLO.size());
        is_othello && engines.get::<Engine>().weights().is_none()
    }

    #[cfg(feature = "bot")]
    fn even_moves(
        rules: &Rules,
        moves: usize,
        engines: &mut AnyEngine,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Vec<Action>, Refusal> {
        Ok(engines.get::<Engine>().even_moves(*rules, moves, generator, budget)?)
    }

    #[cfg(feature = "bot")]
    fn book_key(&self) -> Option<BookKey> {
        let position = self.position();
        let discs = |color| position.discs(color).iter().map(move |at| (at.into(), color as u8));
        let pieces = discs(Color::Black).chain(discs(Color::White));
        Some(BookKey::new(position.size(), pieces, Some(position.to_move()), self.goal() as u8))
    }

    #[cfg(feature = "bot")]
    fn review<'a>(
        game: &History<Self>,
        engines: &mut AnyEngine,
        limits: &mut dyn FnMut() -> Limits<'a>,
    ) -> Option<Vec<grid_core::ReviewedMove<Action>>> {
        Some(engines.get::<Engine>().review(game, limits))
    }

    #[cfg(feature = "bot")]
    fn opening(game: &History<Self>) -> Option<String> {
        reversi_rules::opening_name(game).map(Into::into)
    }
}

impl Batched for Reversi {
    fn has_rules_of(&self, other: &Self) -> bool {
        (self.goal(), self.position().size()) == (other.goal(), other.position().size())
    }

    fn play_each(games: &mut [Self], actions: &[Action]) -> Result<(), PlayError> {
        Self::play_each(Backend::Fastest, games, actions)
    }
}
