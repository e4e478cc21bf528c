//! The time and memory in which a book of 100,000 games is built from text, and how soon it answers.
//!
//! Random games share few positions, which is the worst case. The peak memory is Linux's figure.

use grid_games::files::{self, Expected};
use grid_games::{AnyGame, AnyRules, BookBuilder, Game, Generator, Match};
use std::{env, fs, hint::black_box, time::Instant};

const GAMES: usize = 100_000;
const MOVES: usize = 60;
const ASKED: usize = 200;

fn random_line(rules: &AnyRules, generator: &mut Generator) -> String {
    let mut game = AnyGame::new(rules, generator).unwrap();
    let next = |_| {
        let action = generator.pick(game.legal_actions())?;
        game.play(action).ok().map(|_| format!("{action} "))
    };
    (0..MOVES).map_while(next).collect::<String>() + "\n"
}

fn main() {
    // `cargo test --benches` runs this too, without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    for name in ["reversi", "gomoku"] {
        let (rules, generator) = (AnyRules::new(name).unwrap(), &mut Generator::new(1));
        let text: String = (0..GAMES).map(|_| random_line(&rules, generator)).collect();
        let (begun, mut builder) = (Instant::now(), BookBuilder::new(Default::default()).unwrap());
        let source = files::Source::from(&*text).with_split(files::Split::Lines);
        files::read(source, Expected::Rules(rules.clone()))
            .for_each(|tree| builder.add(&tree.unwrap()).unwrap());
        let (book, built) = (builder.finish(), begun.elapsed());
        assert_eq!(book.games(), GAMES);
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim();
        println!("{name}: read and built in {built:.2?}, with a peak of {peak}");

        let mut game = Match::new(rules, 0).unwrap();
        for (number, action) in
            text.split(' ').take(30).enumerate().filter(|(_, action)| *action != "pass")
        {
            if [0, 1, 2, 4, 10, 29].contains(&number) {
                let begun = Instant::now();
                (0..ASKED).for_each(|_| _ = black_box(book.explore(&game).unwrap()));
                println!(
                    "  after {number} moves it answers in {:.0?}",
                    begun.elapsed() / ASKED as u32
                );
            }
            game.play(action).unwrap();
        }
    }
}
