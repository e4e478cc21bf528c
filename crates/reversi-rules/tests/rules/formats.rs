use crate::{any_rules, cases, played, random_game, sized};
use proptest::prelude::*;
use reversi_rules::formats::{self, Finish, Scoresheet, Verdict, ggf, move_list, obf, sgf, wthor};
use reversi_rules::{Action, Color, Ending, Game, Goal, Player, Position, Rules};

const BOARD: &str =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";

fn read_one(bytes: impl AsRef<[u8]>) -> Scoresheet {
    let mut games = formats::read(bytes.as_ref(), Rules::OTHELLO);
    assert_eq!(games.len(), 1, "{games:?}");
    games.remove(0).unwrap()
}

/// Each game's moves, or its error.
fn summary(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let games = formats::read(bytes.as_ref(), Rules::OTHELLO).into_iter();
    games
        .map(|game| {
            game.map_or_else(|error| error.to_string(), |sheet| move_list::write(&sheet.history))
        })
        .collect()
}

#[test]
fn an_sgf_comment_that_looks_like_another_format_is_a_comment() {
    for comment in ["\n[Event \"Final\"\\]\n", "(;GM[Othello\\]BO[8"] {
        assert_eq!(summary(format!("(;GM[2]C[{comment}];B[f5])")), ["f5"]);
    }
}

fn wthor_file(claimed: u32, games: &[&[u8]]) -> Vec<u8> {
    let mut file = [&[20, 26, 1, 1], &claimed.to_le_bytes(), &[0, 0, 0xe4, 7], &[8, 0, 24, 0]]
        .map(|part| *part)
        .concat();
    for moves in games {
        let mut record = [&[1, 0, 0, 0, 1, 0, 40, 38], *moves].concat();
        record.resize(68, 0);
        file.extend(record);
    }
    file
}

#[test]
fn pasted_transcripts_read_as_clean_ones() {
    let utf16: Vec<u8> = "\u{feff}f5d6c3\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(summary(utf16), ["f5d6c3"]);
    for text in [
        "F5D6C3",
        "\u{feff}f5 d6 c3\r\n\r\n",
        " f5, d6;c3 ",
        "1. f5 d6\n2. c3",
        "1.f5 2.d6 3.c3",
        "Ｆ５，Ｄ６　Ｃ３",
        "# A note\nf5d6c3",
    ] {
        assert_eq!(summary(text), ["f5d6c3"], "{text:?}");
    }
}

#[test]
fn a_pass_may_be_left_out_or_spelled_four_ways() {
    for pass in ["", "pa", "PS", " pass ", "@@@@"] {
        assert_eq!(
            played(&format!("d3c3b3b2f5a3a1c1{pass}e3")).actions()[8..],
            [Action::Pass, "e3".parse().unwrap()]
        );
    }
}

#[test]
fn six_by_six_is_read_under_both_namings() {
    let read = |text| move_list::parse(text, sized(Rules::OTHELLO, 6)).unwrap();
    assert_eq!(read("e4c5b2"), read("f5d6c3"));
}

#[test]
fn a_bad_transcript_names_its_place_and_spares_the_rest() {
    assert_eq!(
        summary("f5\n\n1. f5 d6\n2. a1\nf5 zz\nd3c3b3d2e1d6d7e3f4a1\nd3"),
        [
            "f5",
            "game 2, line 4, move 3, `a1`: a1 flips nothing",
            "game 3, line 5, move 2: `zz` is not a move such as f5 or pass",
            "game 4, line 6, move 10, `a1`: the game is over",
            "d3"
        ]
    );
}

#[test]
fn an_impossible_board_string_names_its_fault() {
    let fault = |text: &str| text.parse::<Position>().unwrap_err().to_string();
    assert!(fault("---- -OX- -XO- --- X").ends_with("not 16 marks in all"));
    assert_eq!(fault("---- -OX- -XQ- ---- X"), "cell 11 is `q`, not X, O or -");
    assert_eq!(fault("---- -OX- -XO- ---- -"), "the side to move is X or O, not `-`");
    assert_eq!(
        summary("f5\n---- -OX- -XQ- ---- X;b1"),
        ["f5", "game 2, line 2: cell 11 is `q`, not X, O or -"]
    );
}

#[test]
fn obf_takes_other_marks_comments_and_bare_scores() {
    let problems = obf::read(b"% Two problems\n.... .w*. .Bo. .... b; +12;\n\n---- X\n-----OX--XO----- X; b1:-10; A2:-8 % note");
    assert_eq!(
        problems[0].as_ref().map(|problem| (problem.position, problem.score)),
        Ok((sized(Rules::OTHELLO, 4).start(), Some(12)))
    );
    assert_eq!(problems[1].as_ref().unwrap_err().line, Some(4));
    assert_eq!(
        problems[2].as_ref().map(|problem| (problem.score, problem.moves.len())),
        Ok((Some(-8), 2))
    );
}

#[test]
fn a_broken_wthor_file_keeps_its_good_games() {
    let file = wthor_file(3, &[&[56, 64], &[56, 11], &[34]]);
    assert_eq!(summary(&file), ["f5d6", "game 2, move 2: a1 flips nothing", "d3"]);
    assert_eq!(
        summary(&file[..100]),
        ["f5d6", "the header claims 3 records, but the file ends at byte 100, after 1"]
    );
    assert_eq!(summary(&file[..7]), ["the file ends at byte 7, inside its 16-byte header"]);
    assert_eq!(
        summary(wthor_file(4_000_000_000, &[&[56]])),
        ["f5", "the header claims 4000000000 records, but the file ends at byte 84, after 1"]
    );
    assert_eq!(
        summary(wthor_file(0, &[&[56]])),
        ["f5", "the header claims 0 records, but 68 more bytes follow them"]
    );
    assert_eq!(
        summary(wthor_file(1, &[&[56, 0, 64]])),
        ["game 1, move 2: the byte 0 is not a move here"]
    );
}

#[test]
fn wthor_names_are_latin_1() {
    let mut file = vec![20, 26, 1, 1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0];
    file.extend(
        [*b"???\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0", *b"Caf\xe9\0junk\0\0\0\0\0\0\0\0\0\0\0"]
            .concat(),
    );
    let players = wthor::read_players(&file).unwrap();
    let info = wthor::read(&wthor_file(1, &[&[56]])).remove(0).unwrap().named(&players, &[]).info;
    assert_eq!(
        (info.black.as_deref(), info.white.as_deref(), info.event),
        (Some("???"), Some("Café"), None)
    );
    assert!(summary(&file)[0].contains("a WTHOR file of names without its file of games"));
    let (games, names) = (wthor_file(1, &[&[56]]), formats::Source::new(&file));
    let mut games = formats::games(formats::Source::new(&games).with_names(&names), Rules::OTHELLO);
    assert!(
        names.is_name_list() && games.next().unwrap().unwrap().sheet.info.white.unwrap() == "Café"
    );
    assert!(wthor::read_tournaments(&file).is_err());
}

#[test]
fn a_ggf_record_that_ends_in_a_pass_leaves_the_other_side_to_move() {
    let sheet = read_one(format!(
        "(;GM[Othello]{BOARD}B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1//2.5]B[PA];)"
    ));
    assert_eq!(sheet.history.game().position().to_move(), Color::White);
}

#[test]
fn ggf_keeps_players_date_goal_and_result() {
    let text =
        [b"1 (;GM[Othello]DT[2001]PB[caf\xe9]PW[b]TY[8a]RE[-12.5:r]", BOARD.as_bytes(), b"B[f5];)"]
            .concat();
    let Scoresheet { info, history, .. } = read_one(text);
    assert_eq!([info.black, info.white, info.date].map(Option::unwrap), ["café", "b", "2001"]);
    assert_eq!(
        info.result,
        Some(Verdict::new(Some(Color::White), Some(12.5), Finish::Resignation))
    );
    assert_eq!(
        (history.setup().goal, history.ending()),
        (Goal::Fewest, Some(Ending::Resign(Player::First)))
    );
}

#[test]
fn a_bad_ggf_record_spares_the_rest() {
    let games = summary(format!(
        "(;GM[Othello]{BOARD}B[f\n(;{BOARD}W[f5];)\n(;GM[Othello]BO[88 -];)\n(;{BOARD}B[d3];)"
    ));
    assert!(
        games[0].starts_with("game 1, line 1") && games[0].ends_with("the closing `;)` is missing")
    );
    assert_eq!(
        games[1..],
        [
            "game 2, line 2, move 1, `f5`: it is not white's turn",
            "game 3, line 3: a board is 1 to 26 cells a side, not 88",
            "d3"
        ]
    );
}

#[test]
fn both_sgf_dialects_give_the_same_game() {
    let quarry = "(;GM[2]SZ[8];B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca];W[ec])";
    let edax = "(;GM[2]AB[e4][d5]AW[d4][e5]PL[B]B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[PA];W[e3];)";
    assert_eq!([summary(quarry), summary(edax)].concat(), ["d3c3b3b2f5a3a1c1e3"; 2]);
    assert_eq!(
        summary("(;GM[4];B[hh])"),
        ["game 1, line 1, `GM[4]`: this is not a game of reversi"]
    );
}

#[test]
fn pgn_skips_comments_numbers_and_results() {
    let text = "[Black \"a\"]\n[Result \"30-34\"]\n1. F5 D6 {two\nlines} 3. C3 30-34\n\n[FEN \"4/1pP1/1Pp1/4 b - - 0 1\"]\n1. b1 *";
    assert_eq!(summary(text), ["f5d6c3", "-----OX--XO----- X;b1"]);
    let info = formats::read(text.as_bytes(), Rules::OTHELLO).remove(0).unwrap().info;
    assert_eq!(
        (info.black.as_deref(), info.result),
        (Some("a"), Some(Verdict::from_black_margin(-4.0, Finish::Played)))
    );
}

#[test]
fn ten_times_the_games_take_ten_times_the_memory() {
    let sheet = Scoresheet::from(random_game(Rules::OTHELLO, 1));
    let line = move_list::write(&sheet.history) + "\n";
    for game in [ggf::write(&sheet), sgf::write(&sheet), format!("[Event \"e\"]\n{line}"), line] {
        let bytes = |games| {
            let file = game.repeat(games);
            allocation_counter::measure(|| {
                assert_eq!(formats::read(file.as_bytes(), Rules::OTHELLO).len(), games)
            })
            .bytes_total
        };
        assert!(bytes(500) < 11 * bytes(50), "{game}");
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn what_is_written_reads_back(rules in any_rules(), seed: u64, undone in 0..6, ending in 0..4usize) {
        let mut sheet = Scoresheet::from(random_game(rules, seed));
        (0..undone).for_each(|_| _ = sheet.history.undo());
        let record = sheet.history.record();
        prop_assert_eq!(move_list::parse(&move_list::write(&sheet.history), Rules::OTHELLO.with_goal(rules.goal())).unwrap().record(), record);

        let endings = [Ending::Resign(Player::First), Ending::Timeout(Player::Second), Ending::AgreedDraw];
        endings.get(ending).into_iter().for_each(|&ending| _ = sheet.history.end(ending));
        (sheet.info.black, sheet.info.date) = (Some("黒 \\ (b)".into()), Some("2020-01-02".into()));
        for write in [ggf::write, sgf::write] {
            let read = read_one(write(&sheet));
            prop_assert_eq!(read.history.record(), sheet.history.record());
            prop_assert_eq!((&read.info.black, &read.info.date), (&sheet.info.black, &sheet.info.date));
            let winner = sheet.history.status().winner().map(|player| sheet.history.game().color_of(player));
            prop_assert_eq!(read.info.result.and_then(|stated| stated.winner), winner);
            prop_assert_eq!(read_one(write(&read)), read);
        }
    }

    #[test]
    fn a_damaged_file_gives_errors_or_games_that_write_back(format in 0..5usize, damage: Vec<(usize, u8)>, length in 0..600usize) {
        let sheet = Scoresheet::from(random_game(sized(Rules::OTHELLO, 4), 1));
        let pgn = "[FEN \"4/1pP1/1Pp1/4 b\"]\n1. b1 {x} a1 1-0".into();
        let texts = [ggf::write(&sheet), sgf::write(&sheet), move_list::write(&sheet.history), pgn];
        let mut file = texts.get(format).map_or(wthor_file(1, &[&[56, 64]]), |text| text.clone().into_bytes());
        for (place, byte) in damage.into_iter().take(3) {
            let place = place % file.len();
            file[place] = byte;
        }
        file.truncate(length);
        let _ = (obf::read(&file), wthor::read_players(&file));
        for sheet in formats::read(&file, Rules::OTHELLO).into_iter().flatten() {
            prop_assert_eq!(read_one(ggf::write(&sheet)).history.record(), sheet.history.record());
        }
    }
}

#[test]
fn no_name_splits_a_ggf_line() {
    let mut sheet = Scoresheet::from(played("f5d6"));
    sheet.info.black = Some("a\r\n1 (;GM[Othello]B[f5];)\u{2028}\x1b".into());
    let text = ggf::write(&sheet);
    assert_eq!((text.lines().count(), text.matches(";)").count()), (1, 1));
    assert_eq!(read_one(text).history, sheet.history);
}
