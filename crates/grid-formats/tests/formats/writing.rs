//! What is written reads back as the same game, less what the writer names.

use crate::named::reading;
use gomoku_rules::{Gomoku, Opening, Passing, Penalty};
use grid_core::{Cell, Ending, Game, Generator, History, Markup, NodeId, Player, Tree};
use grid_formats::{Format, LeftOut, Notation, WriteError, Written};
use reversi_rules::Reversi;
use std::fmt::Debug;

fn write<G: Notation>(tree: &Tree<G>, format: Format) -> Result<Written, WriteError> {
    grid_formats::write(tree, format, &Default::default())
}

fn text<G: Notation>(file: &str, format: Format) -> (String, Vec<LeftOut>) {
    let written = write(&reading::<G>(file).into_tree(), format).unwrap();
    (String::from_utf8(written.bytes).unwrap(), written.left_out)
}

/// A game that may stop short or end early, and may have names, notes and a variation.
fn any_tree<G: Notation>(setup: G::Setup, generator: &mut Generator) -> Tree<G> {
    let mut history = History::<G>::new(setup).ok().unwrap();
    grid_core::playout(&mut history, generator);
    if generator.below(2) == 0 {
        history.seek(generator.below(12) as usize);
    }
    let endings = [
        Ending::Resign(Player::First),
        Ending::Timeout(Player::Second),
        Ending::AgreedDraw,
        Ending::Abort,
    ];
    let _ = endings.get(generator.below(6) as usize).map(|&ending| history.end(ending));
    let mut tree = Tree::from(history);
    let mut some = |text: &str| (generator.below(3) == 0).then(|| text.to_owned());
    (tree.info.black, tree.info.white, tree.info.event, tree.info.date) =
        (some("Zoë 7,7"), some("[李]"), some("Cup"), some("2024-05-01"));
    let (comment, label, variation) = (some("Two\nlines"), some("A"), some(""));
    let notes = tree.notes_mut(tree.current()).unwrap();
    notes.comment = comment.unwrap_or_default();
    label.into_iter().for_each(|label| notes.mark(Cell::default(), Markup::Label(label.into())));
    if variation.is_some() && tree.current() != NodeId::ROOT {
        tree.go_to(NodeId::ROOT).unwrap();
        tree.play(generator.pick(tree.game().legal_actions()).unwrap()).ok().unwrap();
    }
    tree
}

/// Gives how many files there were.
fn reads_back<G: Notation<Action: Debug>>(tree: &Tree<G>) -> usize {
    let formats = grid_formats::formats_for(tree);
    for &format in G::FORMATS {
        let written = write(tree, format);
        assert_eq!(written.is_ok(), formats.contains(&format));
        let Ok(Written { bytes, left_out, .. }) = written else {
            assert!(
                matches!(format, Format::Psq | Format::Lib),
                "{format} of {}",
                grid_formats::sgf::write_tree(tree)
            );
            continue;
        };
        let file = String::from_utf8_lossy(&bytes);
        assert_eq!(
            grid_formats::games::<G>((&bytes).into(), &Default::default()).count(),
            1,
            "{file}"
        );
        let again = reading::<G>(&bytes).into_tree();
        let (ours, theirs) = (tree.main_line(), again.main_line());
        assert!(
            ours.game().diagram() == theirs.game().diagram()
                && ours.game().to_move() == theirs.game().to_move(),
            "{file}"
        );
        let holds = |is_same: bool, part: &[LeftOut]| {
            assert!(
                is_same || part.iter().any(|part| left_out.contains(part)),
                "{part:?} in {file}"
            );
        };
        if format == Format::Position {
            holds(ours.actions() == theirs.actions(), &[LeftOut::Moves]);
        } else {
            assert_eq!(ours.actions(), theirs.actions(), "{file}");
            assert!(
                ours.setup() == theirs.setup()
                    || left_out.iter().any(|part| matches!(part, LeftOut::Rules(_))),
                "{file}"
            );
            assert!(
                ours.ending().is_some() || ours.status().outcome() == theirs.status().outcome(),
                "{file}"
            );
            holds(ours.ending() == theirs.ending(), &[LeftOut::Ending, LeftOut::Result]);
            holds(tree.nodes().count() == again.nodes().count(), &[LeftOut::Variations]);
        }
        holds(
            (&tree.info.black, &tree.info.white) == (&again.info.black, &again.info.white),
            &[LeftOut::Players],
        );
        holds(tree.info.event.is_none() || again.info.event.is_some(), &[LeftOut::Event]);
        holds(tree.info.date == again.info.date, &[LeftOut::Date]);
        let comments = |tree: &Tree<G>| {
            tree.nodes().map(|node| &*tree.notes(node).comment).collect::<String>()
        };
        holds(comments(tree) == comments(&again), &[LeftOut::Comments]);
        let marks =
            |tree: &Tree<G>| tree.nodes().map(|node| tree.notes(node).marks().len()).sum::<usize>();
        holds(marks(tree) == marks(&again), &[LeftOut::Marks]);
        assert!(format != Format::Sgf || left_out.is_empty());
    }
    formats.len()
}

#[test]
fn random_games_of_every_preset_read_back_from_every_format_that_takes_them() {
    let (generator, mut files, mut games) = (&mut Generator::new(1), 0, 0);
    for round in 0..40 {
        for &(_, rules) in reversi_rules::Rules::PRESETS {
            let rules = rules
                .with_size(generator.pick(["4", "6", "8", "10"]).unwrap().parse().unwrap())
                .unwrap();
            let setup = reversi_rules::Setup::random_opening(rules, round % 2 * 3, generator);
            assert_eq!(reads_back(&any_tree::<Reversi>(setup, generator)), Reversi::FORMATS.len());
        }
        for &(_, rules) in gomoku_rules::Rules::PRESETS {
            let changed = match round % 8 {
                0 => rules.with_size("19".parse().unwrap()),
                1 => rules.with_size("5x7".parse().unwrap()),
                2 => rules.with_opening(*generator.pick(Opening::ALL).unwrap()),
                3 => Ok(rules.with_passing(Passing::Anytime).with_penalty(Penalty::Loses)),
                4 => Ok(rules.with_move_limit(Some(9))),
                5 => rules.with_length(4 + generator.below(2) as u8 * 2),
                _ => Ok(rules),
            };
            let setup = gomoku_rules::Setup::random_opening(
                changed.unwrap_or(rules),
                usize::from(round % 7 == 0) * 3,
                generator,
            );
            (files, games) = (files + reads_back(&any_tree::<Gomoku>(setup, generator)), games + 1);
        }
    }
    assert!(files > 3 * games + games / 2, "PSQ and RenLib take only {} files", files - 3 * games);
}

#[test]
fn a_line_states_its_rules_only_where_it_would_be_another_game() {
    let line = |sgf, format| text::<Gomoku>(sgf, format);
    assert_eq!(
        line("(;RU[renju];B[hh])", Format::Moves),
        ("h8\n".into(), vec![LeftOut::Rules(vec!["rules=renju".into()])])
    );
    assert_eq!(
        line("(;RU[renju]SZ[19];B[jj])", Format::Moves),
        ("rules=renju size=19x19; j10\n".into(), vec![])
    );
    let won = "a1 a2 b1 b2 c1 c2 d1 d2 e1";
    assert_eq!(
        line(won, Format::Position),
        ("a1 b1 c1 d1 / a2 b2 c2 d2 / black; e1\n".into(), vec![LeftOut::Moves])
    );
    crate::pastes::check::<Gomoku>(&[(
        "size=19x19; s19\nh8 h9\nrules=caro; i8 i9\ns19 h9",
        "s19 | h8h9 | i8i9 | game 4, line 4, move 1, `s19`: s19 is off the board",
    )]);
}

#[test]
fn a_format_that_would_change_the_winner_is_not_offered() {
    let tree = reading::<Gomoku>("f8 a1 g8 a3 h6 a5 h7 o15 h8").into_tree();
    assert_eq!(write(&tree, Format::Lib), Err(WriteError::Rules(Format::Lib)));
    assert_eq!(
        grid_formats::formats_for(&tree),
        [Format::Sgf, Format::Moves, Format::Position, Format::Psq]
    );
}

#[test]
fn ggf_and_psq_keep_their_ratings_clocks_and_times_even_through_sgf() {
    let ggf = "(;GM[Othello]PB[Ada]RB[2196.37]RW[1720]TY[s4r4]TI[05:00//02:00]RE[-2.000:t]BO[4 ---- -O*- -*O- ---- *]B[a2//7.50]W[a1/-3.00/0.01]CO[Good];)\n";
    let psq = "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,9,1153\r\n7,7,20\r\nhomo-Ada\r\nhomo-?\r\n-1\r\n2,Renju\r\n";
    assert_eq!(
        text::<Reversi>(&text::<Reversi>(ggf, Format::Sgf).0, Format::Ggf),
        (ggf.into(), vec![])
    );
    assert_eq!(
        text::<Gomoku>(&text::<Gomoku>(psq, Format::Sgf).0, Format::Psq),
        (psq.into(), vec![])
    );
}

#[test]
fn ggf_holds_any_ending_in_keys_that_nboard_knows() {
    for (sgf, written) in [
        ("RE[W+R]", "RE[-64.000:r]"),
        ("RE[Draw]", "RE[+0.000]CO[ended: agreement]"),
        ("XV[1]", "RE[?]CO[ended: abort]"),
    ] {
        let (ggf, left_out) = text::<Reversi>(&format!("(;GM[2]{sgf};B[f5])"), Format::Ggf);
        assert!(ggf.contains(written) && left_out.is_empty(), "{ggf} {left_out:?}");
    }
}

#[test]
fn a_win_by_nothing_is_no_draw_in_ggf() {
    let (ggf, _) = text::<Reversi>("f5 B+0", Format::Ggf);
    let (small, _) = text::<Reversi>("(;GM[2]RE[B+R]XM[0];B[f5])", Format::Ggf);
    assert!([ggf, small].iter().all(|ggf| ggf.contains("RE[+64.000")));
}

#[test]
fn an_empty_reversi_board_stays_empty() {
    let tree = reading::<Reversi>("---------------- X").into_tree();
    assert_eq!(reads_back(&tree), Reversi::FORMATS.len());
}
