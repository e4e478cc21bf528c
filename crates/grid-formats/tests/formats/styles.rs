//! Random games in random mixes of people's habits, whole and with one move damaged.

use gomoku_rules::Gomoku;
use grid_core::{Game, Generator, History};
use grid_formats::{Header, Notation};
use proptest::prelude::*;
use reversi_rules::Reversi;

/// How a text is written.
#[derive(Clone, Debug)]
struct Habits {
    separator: &'static str,
    /// The moves for each number, or 0 for no numbers.
    numbering: usize,
    after_number: &'static str,
    /// The moves on a line.
    wrap: usize,
    capitals: bool,
    heading: &'static str,
    trailer: &'static str,
    line_end: &'static str,
}

fn habits() -> impl Strategy<Value = Habits> {
    use proptest::sample::select;
    let headings = [
        "",
        "Game of the week\n",
        "[Black \"Ada\"]\n[White \"Bo\"]\n\n",
        "Date: 2024-05-01 10:00\nMoves: ",
        "Ada vs Bo\t",
    ];
    let layout = (
        select(&["", " ", ", ", ";", "-", "\t", "   "][..]),
        0..3_usize,
        select(&[". ", ".", ") ", " "][..]),
        select(&[1, 2, 6, 14, 999][..]),
    );
    let around = (
        any::<bool>(),
        select(headings.to_vec()),
        select(&["", "\n", " *", "\n\nSent from my phone"][..]),
        select(&["\n", "\r\n", "\r"][..]),
    );
    (layout, around).prop_map(
        |((separator, numbering, after_number, wrap), (capitals, heading, trailer, line_end))| {
            let separator =
                if numbering > 0 && ["", "-"].contains(&separator) { " " } else { separator };
            Habits {
                separator,
                numbering,
                after_number,
                wrap,
                capitals,
                heading,
                trailer,
                line_end,
            }
        },
    )
}

impl Habits {
    fn style(&self, moves: &[String]) -> String {
        let mut text = String::new();
        for (index, word) in moves.iter().enumerate() {
            text += if index == 0 {
                ""
            } else if index % self.wrap == 0 {
                "\n"
            } else {
                self.separator
            };
            if self.numbering > 0 && index % self.numbering == 0 {
                text += &format!("{}{}", index / self.numbering + 1, self.after_number);
            }
            text += &if self.capitals { word.to_uppercase() } else { word.clone() };
        }
        format!("{}{text}{}\n", self.heading, self.trailer).replace('\n', self.line_end)
    }

    /// Lines of several stones with no numbers are each a legal game of gomoku, and so are read.
    fn suit<G: Notation>(&self, moves: usize) -> bool {
        G::SCORED
            || self.numbering > 0
            || self.wrap == 1
            || self.wrap >= moves
            || moves % self.wrap == 1
    }
}

/// A whole random game, and its moves without the forced passes.
fn random_game<G: Notation>(seed: u64) -> (History<G>, Vec<String>) {
    let setup = G::setup(&Default::default(), &Header::default()).ok().unwrap();
    let mut game = History::<G>::start(&setup).ok().unwrap();
    grid_core::playout(&mut game, &mut Generator::new(seed));
    let moves = game
        .actions()
        .iter()
        .filter(|&&action| Some(action) != G::PASS)
        .map(G::Action::to_string)
        .collect();
    (game, moves)
}

fn read<G: Notation>(text: &str) -> Vec<Result<Vec<G::Action>, String>> {
    let games = grid_formats::games::<G>(text.into(), &Default::default());
    games
        .map(|game| Ok(game.map_err(|error| error.to_string())?.sheet.history.actions().to_vec()))
        .collect()
}

fn come_back<G: Notation>(habits: &Habits, seeds: &[u64]) {
    let games = seeds
        .iter()
        .map(|&seed| random_game::<G>(seed))
        .filter(|(_, moves)| habits.suit::<G>(moves.len()));
    let (expected, texts): (Vec<_>, Vec<_>) =
        games.map(|(game, moves)| (Ok(game.actions().to_vec()), habits.style(&moves))).unzip();
    if texts.is_empty() {
        return;
    }
    let text = texts.join(habits.line_end);
    let found = read::<G>(&text);
    let errors: Vec<_> = found.iter().filter_map(|game| game.as_ref().err()).collect();
    assert!(found == expected, "{} games, {errors:?} from {text:?}", found.len());
}

fn is_never_shorter<G: Notation>(habits: &Habits, seed: u64, place: usize, slip: usize) {
    let (_, mut moves) = random_game::<G>(seed);
    let at = [0, moves.len() - 1].get(place % 6).copied().unwrap_or(place / 6 % moves.len());
    let (letter, number) = moves[at].split_at(1);
    let other = &moves[place / 7 % moves.len()];
    let slips = [
        format!("{letter}{letter}{number}"),
        format!("{number}{letter}"),
        format!("{letter}{number}{number}"),
        format!("{letter}{letter}"),
        format!("{letter}#{number}"),
        letter.into(),
        number.into(),
        other.clone(),
    ];
    moves[at] = slips[slip].clone();
    // A 1 before the moves is a move number, and digits glued to a move spell another move.
    let spells_another = moves[at] == "1" && at % habits.wrap == 0
        || habits.separator.is_empty() && [1, 6].contains(&slip);
    // A stone played twice in unnumbered lines spells a game a line.
    let twice = moves.iter().filter(|word| **word == moves[at]).count() > 1;
    let spells_many =
        !G::SCORED && twice && habits.numbering == 0 && (2..moves.len()).contains(&habits.wrap);
    if spells_another || spells_many || !habits.suit::<G>(moves.len()) {
        return;
    }
    let text = habits.style(&moves);
    let found = read::<G>(&text);
    let spelt = |actions: &Vec<G::Action>| {
        actions
            .iter()
            .filter(|&&action| Some(action) != G::PASS)
            .map(G::Action::to_string)
            .eq(moves.iter().cloned())
    };
    let fair =
        found.iter().any(Result::is_err) || matches!(&found[..], [Ok(actions)] if spelt(actions));
    assert!(fair, "`{}` for move {} gives {} games from {text:?}", moves[at], at + 1, found.len());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 64, ..Default::default() })]

    #[test]
    fn styled_games_come_back(habits in habits(), seeds in prop::collection::vec(any::<u64>(), 1..4)) {
        come_back::<Reversi>(&habits, &seeds);
        come_back::<Gomoku>(&habits, &seeds);
    }

    #[test]
    fn a_damaged_move_gives_an_error_or_the_game_that_it_spells(habits in habits(), seed: u64, place in 0..9999_usize, slip in 0..8_usize) {
        is_never_shorter::<Reversi>(&habits, seed, place, slip);
        is_never_shorter::<Gomoku>(&habits, seed, place, slip);
    }
}
