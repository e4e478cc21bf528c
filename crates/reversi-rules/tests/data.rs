//! Other people's files, which are not in this repository. `GRID_DATA` names their folder.

#[cfg(feature = "bot")]
use reversi_rules::Solver;
use reversi_rules::formats::{self, Scoresheet, ggf, sgf, wthor};
use reversi_rules::{Game, Rules, Score};

fn file(name: &str) -> Vec<u8> {
    let folder = std::env::var("GRID_DATA").expect("GRID_DATA names the data folder");
    std::fs::read(format!("{folder}/reversi/{name}")).unwrap()
}

/// Reads a file, and checks that each game is written and read back the same.
fn games(name: &str) -> Vec<Scoresheet> {
    let sheets: Vec<_> =
        formats::read(&file(name), Rules::OTHELLO).into_iter().map(Result::unwrap).collect();
    for sheet in &sheets {
        for text in [ggf::write(sheet), sgf::write(sheet)] {
            let Scoresheet { info, history, .. } =
                formats::read(text.as_bytes(), Rules::OTHELLO).remove(0).unwrap();
            assert_eq!(history, sheet.history);
            assert_eq!(
                [&info.black, &info.white, &info.date],
                [&sheet.info.black, &sheet.info.white, &sheet.info.date]
            );
            assert_eq!(info.result, sheet.info.result, "{text}");
        }
    }
    sheets
}

#[test]
#[ignore = "needs GRID_DATA"]
fn the_2014_finished_wthor_games_end_on_their_recorded_scores() {
    let years =
        [1977, 1980, 1985, 2020].map(|year| wthor::read(&file(&format!("wthor/WTH_{year}.wtb"))));
    assert_eq!(years.each_ref().map(Vec::len), [12, 160, 954, 896]);
    let finished: Vec<_> = years
        .concat()
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.sheet.history.status().is_over())
        .collect();
    assert_eq!(finished.len(), 2014);
    for game in finished {
        assert_eq!(game.sheet.history.game().position().tournament_score().black, game.black_score);
    }
}

#[test]
#[ignore = "needs GRID_DATA"]
fn pgn_files_hold_the_wthor_games_with_their_names() {
    let players = wthor::read_players(&file("wthor/WTH.JOU")).unwrap();
    let tournaments = wthor::read_tournaments(&file("wthor/WTH.TRN")).unwrap();
    for (name, year) in [("WTH_1977", 1977), ("WTHOR-1977", 1977), ("WTH_1980", 1980)] {
        let (sheets, entries) = (
            games(&format!("pgn/{name}.pgn")),
            wthor::read(&file(&format!("wthor/WTH_{year}.wtb"))),
        );
        assert_eq!(sheets.len(), entries.len());
        for (sheet, entry) in sheets.into_iter().zip(entries) {
            let named = entry.unwrap().named(&players, &tournaments);
            assert_eq!(
                (sheet.history, sheet.info.result, sheet.info.date),
                (named.history, named.info.result, named.info.date)
            );
            if year == 1977 {
                assert_eq!(
                    (sheet.info.black, sheet.info.white),
                    (named.info.black, named.info.white)
                );
                assert!(sheet.info.event.unwrap().starts_with(&named.info.event.unwrap()));
            }
        }
    }
}

#[test]
#[ignore = "needs GRID_DATA"]
fn server_games_replay_to_their_end() {
    for (name, count) in
        [("ggs-synchro-match", 2), ("nboard-test", 1), ("nboard-test2", 3), ("ntest-TestGames", 12)]
    {
        let sheets = games(&format!("ggf/{name}.ggf"));
        assert_eq!(sheets.len(), count);
        assert!(sheets.iter().all(|sheet| sheet.history.game().position().is_over()));
    }
    assert_eq!(
        games("sgf/quarry-game.sgf")[0].history.game().position().disc_count(),
        Score { black: 0, white: 59 }
    );
}

#[test]
#[ignore = "needs GRID_DATA"]
fn edax_files_hold_one_unfinished_game() {
    let expected = formats::move_list::parse("d3c3b3b2f5a3a1c1e3", Rules::OTHELLO).unwrap();
    for format in ["ggf", "sgf", "pgn"] {
        let sheets = games(&format!("{format}/edax-written.{format}"));
        assert_eq!((sheets.len(), &sheets[0].history, sheets[0].info.result), (1, &expected, None));
    }
}

/// Solves the problems with these numbers, and returns the nodes that they took.
#[cfg(feature = "bot")]
fn solve_ffo(numbers: std::ops::RangeInclusive<usize>, prepare: fn(Solver) -> Solver) -> u64 {
    use reversi_rules::{Budget, Goal};

    let problems = ["1-19", "20-39", "40-59"]
        .map(|range| formats::obf::read(&file(&format!("ffo/fforum-{range}.obf"))))
        .concat();
    let budget = &mut Budget::unlimited();
    for number in numbers {
        let problem = problems[number - 1].as_ref().unwrap();
        let mut solver = prepare(Solver::new(64 << 20));
        let solution = solver.solve(&problem.position, Goal::Most, budget).unwrap();
        assert_eq!(Some(solution.margin), problem.score, "problem {number}");
        assert!(
            problem.moves.contains(&(solution.best().unwrap(), solution.margin)),
            "problem {number}"
        );
        if number < 20 {
            let margins = solver.margins(&problem.position, Goal::Most, budget).unwrap();
            assert!(
                problem.moves.iter().all(|listed| margins.contains(listed)),
                "problem {number}"
            );
        }
    }
    budget.spent()
}

#[cfg(feature = "bot")]
#[test]
#[ignore = "needs GRID_DATA"]
fn ffo_1_to_44_get_their_scores_and_40_to_44_take_at_most_350_million_nodes() {
    solve_ffo(1..=39, |plain| plain);
    assert!(solve_ffo(40..=44, |plain| plain) <= 350_000_000);
}

#[cfg(feature = "bot")]
#[test]
#[ignore = "needs GRID_DATA, and takes minutes in a release build"]
fn ffo_45_to_49_get_their_scores() {
    solve_ffo(45..=49, |plain| plain);
}

#[cfg(feature = "weights")]
fn with_weights(solver: Solver) -> Solver {
    solver.with_weights(reversi_rules::Weights::built_in())
}

#[cfg(feature = "weights")]
#[test]
#[ignore = "needs GRID_DATA"]
fn with_weights_ffo_1_to_44_get_their_scores_and_40_to_44_take_at_most_140_million_nodes() {
    solve_ffo(1..=39, with_weights);
    assert!(solve_ffo(40..=44, with_weights) <= 140_000_000);
}

#[test]
#[ignore = "needs GRID_DATA"]
fn our_56_opening_names_are_those_of_a_published_list() {
    let mut agreed = 0;
    for line in String::from_utf8(file("openings/names.txt")).unwrap().lines() {
        let Some((moves, names)) = line.split_once(' ').filter(|_| line.starts_with('F')) else {
            continue;
        };
        let game = formats::move_list::parse(moves, Rules::OTHELLO).unwrap();
        if let Some(name) = game.game().position().opening_name() {
            assert!(names.contains(name), "{line} is not the {name}");
            agreed += 1;
        }
    }
    assert_eq!(agreed, 56);
}
