//! The time and memory in which the programs read large files, at one size and at ten times that.
//!
//! Build them first, with `cargo build --release --examples`. The figures come from GNU `time`.
//! An argument picks the cases whose names contain it.

use gomoku_rules::formats::{self as gomoku, psq, renlib};
use gomoku_rules::{Gomoku, Rules};
use grid_core::{Game, Generator, History, NodeId, playout};
use grid_formats::{Scoresheet, Source};
use reversi_rules::Reversi;
use reversi_rules::formats::{self as reversi, ggf};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

/// A tenth of each case's size.
const GAMES: usize = 10_000;
const JUNK: usize = 2_000_000;
const NODES: usize = 100_000;

/// A hundred random games in a format, over and over.
fn games<G: Game>(
    setup: G::Setup,
    count: usize,
    write: impl Fn(&Scoresheet<G>) -> String,
) -> Vec<u8> {
    let generator = &mut Generator::new(1);
    let game = |_| {
        let mut history = History::<G>::start(&setup).unwrap();
        playout(&mut history, generator);
        // Random gomoku runs to twice the length of people's games.
        history.seek(64);
        write(&history.into())
    };
    (0..100).map(game).collect::<String>().repeat(count / 100).into()
}

/// A library that forks four ways at every move, with a comment on one node in ten.
fn library(nodes: usize) -> Vec<u8> {
    let mut tree = gomoku::Tree::new(Rules::RENJU).unwrap();
    let generator = &mut Generator::new(1);
    let mut pending = vec![(tree.trunk(), nodes)];
    while let Some((branch, size)) = pending.pop() {
        let mut points: Vec<_> = branch.game().unwrap().legal_actions().collect();
        let forks = size.min(4).min(points.len());
        for fork in 0..forks {
            let mut child = branch.clone();
            let point = points.swap_remove(generator.below(points.len() as u32) as usize);
            tree.graft(&mut child, point).unwrap();
            if generator.below(10) == 0 {
                tree.notes_mut(child.node()).unwrap().comment = "Black wins by fours".into();
            }
            pending.push((child, (size + fork) / forks - 1));
        }
    }
    assert!(tree.nodes().filter(|&node| node != NodeId::ROOT).count() > nodes / 100 * 99);
    renlib::write(&tree, &Default::default()).unwrap()
}

fn random_bytes(length: usize) -> Vec<u8> {
    let generator = &mut Generator::new(1);
    (0..length).map(|_| 1 + generator.below(255) as u8).collect()
}

/// The processor seconds and the peak megabytes of `replay --json` on a file.
fn measure(program: &str, bytes: Vec<u8>) -> (f64, f64) {
    let release = env::current_exe().unwrap().ancestors().nth(2).map(Path::to_owned).unwrap();
    let [input, figures] = ["readers.in", "readers.out"].map(|name| release.join(name));
    let program = release.join("examples").join(program);
    assert!(program.exists(), "first run: cargo build --release --examples");
    fs::write(&input, bytes).unwrap();
    let mut time = Command::new("time");
    time.args(["-q", "-f", "%U %S %M", "-o"]).args([&figures, &program]).args(["replay", "--json"]);
    let status = time.arg(&input).stdout(Stdio::null()).stderr(Stdio::null()).status();
    assert!(matches!(status.expect("GNU time is installed").code(), Some(0 | 1)));
    let text = fs::read_to_string(&figures).unwrap();
    [input, figures].iter().for_each(|file| fs::remove_file(file).unwrap());
    let figures: Vec<f64> = text.split_whitespace().map(|figure| figure.parse().unwrap()).collect();
    (figures[0] + figures[1], figures[2] * 1024.0 / 1e6)
}

type Case = (&'static str, &'static str, fn(usize) -> Vec<u8>);

const CASES: [Case; 10] = [
    ("100,000 move lists", "reversi", |times| {
        games::<Reversi>(Default::default(), times * GAMES, |sheet| {
            reversi::move_list::write(&sheet.history) + "\n"
        })
    }),
    ("100,000 GGF games", "reversi", |times| games(Default::default(), times * GAMES, ggf::write)),
    ("100,000 SGF games", "gomoku", |times| {
        games(Rules::RENJU.into(), times * GAMES, gomoku::sgf::write)
    }),
    ("100,000 PSQ games", "gomoku", |times| {
        games::<Gomoku>(Rules::RENJU.into(), times * GAMES, |sheet| psq::write(sheet).unwrap())
    }),
    ("20 MB of junk: `a` on each line", "gomoku", |times| b"a\n".repeat(times * JUNK / 2)),
    ("20 MB of junk: random bytes", "gomoku", |times| random_bytes(times * JUNK)),
    ("20 MB of junk: one line of `a1`", "reversi", |times| b"a1".repeat(times * JUNK / 2)),
    ("20 MB of junk: `(;`", "gomoku", |times| b"(;".repeat(times * JUNK / 2)),
    ("RenLib, a million nodes", "gomoku", |times| library(times * NODES)),
    ("RenLib, a million deep", "gomoku", |times| b"\x78\0".repeat(times * NODES)),
];

fn main() {
    // `cargo test --benches` runs this too, without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let filter =
        env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    println!(
        "| Input | Program | Seconds | Peak MB | Time at ten times the size |\n|---|---|--:|--:|--:|"
    );
    for (name, program, input) in CASES.into_iter().filter(|case| case.0.contains(&filter)) {
        let (seconds, megabytes) = measure(program, input(10));
        // A file past the limit would only be refused, so its case grows from a tenth instead.
        let growth = match 10 * input(10).len() <= Source::LIMIT {
            true => measure(program, input(100)).0 / seconds,
            false => seconds / measure(program, input(1)).0,
        };
        println!("| {name} | {program} | {seconds:.2} | {megabytes:.0} | {growth:.1}× |");
    }
}
