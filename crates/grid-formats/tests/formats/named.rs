//! The formats that have a grammar of their own: PGN, tables and JSON, and the games' own.

use crate::pastes::check;
use gomoku_rules::{Gomoku, Variant};
use grid_core::{Color, Explain, Finish, Info};
use grid_formats::{Kind, Notation, Reading, Source};
use reversi_rules::Reversi;

pub(crate) fn reading<G: Notation>(bytes: impl AsRef<[u8]>) -> Reading<G> {
    let mut games = grid_formats::games::<G>((&bytes).into(), &Default::default());
    games.next().unwrap().unwrap_or_else(|error| panic!("{error}"))
}

fn names(info: &Info) -> [&str; 2] {
    [&info.black, &info.white].map(|name| name.as_deref().unwrap_or_default())
}

#[test]
fn a_format_is_named_by_what_comes_first() {
    for (text, kind) in [
        ("Club night\n[Black \"(;B[aa])\"]", Kind::Pgn),
        ("(;C[\n[Black \"Ada\"\\]\n])", Kind::Sgf),
        ("(;PB[Ada,moves\nBo,h8];B[hh])", Kind::Sgf),
        ("(;C[\n{\"moves\": 1}];B[hh])", Kind::Sgf),
        ("Games of May\n\nid;moves\n1;h8h9", Kind::Csv),
        ("My moves, enjoy\nh8 h9", Kind::Text),
        ("[\n {\"a\": 1}]", Kind::Json),
        ("{[C5][a][b];B(H,8)}", Kind::C5),
        ("\x03pab", Kind::Pos),
        ("\nf5d6c3e7b4", Kind::Text),
    ] {
        assert_eq!(Kind::of(&Source::new(text)), kind, "{text:?}");
    }
}

#[test]
fn playok_names_the_seats_and_we_name_the_colors() {
    let tags = "[Black \"one\"]\n[White \"two\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n";
    for (moves, stones, black, winner) in [
        ("1. h8 h9 2. i8 white 3. -- i9", 4, "one", Color::Black),
        ("1. h8 h9 2. i8 black 3. i9", 4, "two", Color::White),
        ("1. h8 h9 2. i8 i9 3. j8 -- 4. black j9", 6, "one", Color::Black),
        ("1. h8 h9 2. i8 i9 3. j8 -- 4. white --\n5. j9", 6, "two", Color::White),
    ] {
        let read = reading::<Gomoku>(format!("{tags}\n{moves} 1-0"));
        let (info, game) = (&read.sheet.info, read.sheet.history.game());
        assert_eq!(
            (game.move_count(), names(info)[0], info.result.unwrap().winner),
            (stones, black, Some(winner))
        );
        assert_eq!(
            (game.rules().variant(), &read.remarks[..]),
            (Variant::Standard, &[][..]),
            "{moves}"
        );
        assert_eq!(
            reading::<Gomoku>(format!("My game:\n{moves} 1-0")).sheet.history,
            read.sheet.history
        );
    }
    check::<Reversi>(&[(&format!("{tags}1. f5 d6"), "…this is not a game of reversi")]);
}

#[test]
fn c_gomoku_clis_termination_names_the_winner() {
    let game = |result, reason, moves| {
        format!(
            "[Result \"{result}\"]\n[Termination \"{reason}\"]\n[PlyCount \"9\"]\n\n{moves} {result}"
        )
    };
    check::<Gomoku>(&[
        (&game("1-0", "White win by five connection", ""), "=W"),
        (&game("1-0", "Black play forbidden move - overline", ""), "=W"),
        (&game("0-1", "Black win by time forfeit", "1. d4 Nf6 2. c4 e6"), "=B"),
        (&game("1/2-1/2", "Draw by adjudication", ""), "=draw"),
    ]);
}

#[test]
fn pgn_keeps_its_comments_and_tags_and_tells_of_variations() {
    let pgn = "[Site \"Oslo\"]\n{Before} 1. f5 {two\nlines} d6 (1... f6 (1... f4)) ; the end\n2. c3 * {Last}";
    let read = reading::<Reversi>(pgn);
    assert_eq!(
        read.remarks.iter().map(|remark| remark.code()).collect::<Vec<_>>(),
        ["passed-over"]
    );
    let sgf = grid_formats::sgf::write_tree(&read.into_tree());
    assert!(sgf.ends_with("C[Before]PC[Oslo]\n;B[fe]C[two\nlines];W[df]C[(1... f6 (1... f4))\nthe end];B[cc]C[Last])\n"), "{sgf}");
    check::<Reversi>(&[
        (
            "[Event \"a\"]\nf5 {open\n[Event \"b\"]\nf5 d6",
            "game 1, line 2: the `}` of a comment is missing | f5d6",
        ),
        ("[Result \"1-0\"]\n1. f5 d6 0-1", "f5d6=B !PassedOver"),
        (
            &format!("[Event \"a\"]\nf5 {{{}}} d6", " x".repeat(1 << 16)),
            "…line 2: the line is too long",
        ),
        ("[Event \"a\"]\n1. f5 d6 0-1\n1. f5 f6\n1. f5 f4", "f5d6=W | f5f6 | f5f4"),
    ]);
}

#[test]
fn a_table_has_games_boards_or_a_move_in_each_row() {
    check::<Reversi>(&[
        ("id,moves\r\n1,f5,d6\r\n,\r\nid,moves\r\n2,f5f6\r\nTotal: 2", "f5d6 | f5f6"),
        ("id,moves\n1,f5\nTotal,", "f5"),
        ("moves,transcript\n2,f5d6", "f5d6"),
        ("board,side,score\n-----OX--XXX----,X,+2", "<5 black>"),
        ("board,moves\n-----OX--XXX---- O,d2", "<5 white>d2"),
        ("size,board,moves\n4,-X---XX--XO----- O,b1", "b1"),
        ("game,move\n7,f5\n7,d6\n8,f5\n8,f6", "f5d6 | f5f6"),
        ("winner,moves\n-1,f5d6", "f5d6 !PassedOver"),
        ("moves,note\nf5d6,\"open\nf5f6,", "…line 2: a closing quote is missing"),
        ("moves,note\nf5,d6,c3", "…a row with the header's columns"),
        (
            "note,moves\n\"two\nlines\",f5\n,f5f5",
            "f5 | game 2, line 4, move 2, `f5`: f5 is occupied",
        ),
    ]);
    let family = "👩\u{200d}👧";
    let table = format!("black,white,moves\n\"Doe, \"\"Jo\"\"\",{family},f5");
    assert_eq!(names(&reading::<Reversi>(table).sheet.info), ["Doe, \"Jo\"", family]);
}

#[test]
fn json_is_read_by_its_keys_or_refused_as_json() {
    check::<Gomoku>(&[
        (r#"{"id": "a1", "stones": "H8H9"}"#, "…no key of this JSON holds moves"),
        (
            "{\"moves\": \"h8\"}\n{\"moves\" h9}\n{\"moves\": \"i8\"}",
            "h8 | game 2, line 2: the JSON is broken: expected `:` | i8",
        ),
        (r#"{"moves": [112, 113]}"#, "…`112` is not a move"),
        (r#"{"moves": [{"color": "white", "move": "h8"}]}"#, "<0 white>h8"),
        (r#"{"black": {"name": "Ada"}, "moves": "h8", "winner": "Ada"}"#, "h8=B"),
        (r#"{"rules": "Pente", "games": [{"moves": "h8"}]}"#, "…these rules are not known"),
        (
            r#"{"rows": ["------", "--X---", "------", "--O---", "------", "------"], "to_move": "white"}"#,
            "<2 white>",
        ),
    ]);
    check::<Gomoku>(&[(
        &format!("{{\"moves\":{}{}}}", "[".repeat(9999), "]".repeat(9999)),
        "…the JSON is broken",
    )]);
}

#[test]
fn c5_has_teams_a_result_and_marks() {
    let read = reading::<Gomoku>(
        "{[C5][甲队][乙队][后手胜][2025.04.06 09:30 某地][某杯];B(H,8)MARK[1];W(G,7)}",
    );
    let info = &read.sheet.info;
    assert_eq!(
        (names(info), info.date.as_deref(), info.event.as_deref()),
        (["甲队", "乙队"], Some("2025.04.06 09:30"), Some("某杯"))
    );
    assert!(
        grid_formats::sgf::write_tree(&read.into_tree())
            .ends_with("RE[W+]PC[某地]\n;B[hh]MARK[1];W[gi])\n")
    );
    check::<Gomoku>(&[
        (
            "{[C5];B(H,8);B(G,7)}\n{[C5];B(A,1)}",
            "game 1, line 1, move 2, `b(g,7)`: it is not black's turn | a1",
        ),
        ("{[C5];B(H,8)W(G,7)}", "…is not a move such as B(H,8)"),
        ("{[C5];B(H,8);W(G,7)", "…the closing `}` is missing"),
    ]);
}

#[test]
fn an_engine_that_plays_on_a_stone_forfeits() {
    let read =
        reading::<Gomoku>("Piskvorky 15x15, 11:11, 0\n8,8,5\n9,9,5\n9,9,5\nA\nB\n-1\n2,Renju");
    let result = read.sheet.info.result.unwrap();
    assert_eq!(
        (read.tree_moves(), result.winner, result.finish),
        (2, Some(Color::White), Finish::Forfeit)
    );
}

#[test]
fn a_renjunet_rule_that_names_no_game_goes_by_its_category() {
    for (rule, variant) in [
        ("name='Swap2' category='1'", Variant::Renju),
        ("name='Three stones' category='2'", Variant::Standard),
        ("name='Gomoku - Pro' category='2'", Variant::Standard),
        ("name='Jonsson'", Variant::Renju),
    ] {
        let file = format!(
            "<db><rules><rule id='1' {rule}/></rules><games><game rule='1'><move>h8</move></game></games></db>"
        );
        assert_eq!(
            reading::<Gomoku>(file).sheet.history.game().rules().variant(),
            variant,
            "{rule}"
        );
    }
}

#[test]
fn remarks_and_errors_have_codes_and_values() {
    let remark = reading::<Reversi>("d3c3b3d2e1d6d7e3f4 24-40").remarks[0].refusal();
    assert_eq!(
        (remark.code(), remark.value("winner"), remark.value("margin")),
        ("contradicted", Some("white"), Some("16"))
    );
    let remark = reading::<Gomoku>("(;B[hh](;W[aa])\n(;W[hh]))").remarks[0].refusal();
    assert_eq!(
        (remark.value("cause"), remark.value("line"), &remark.cells()[0][..]),
        (Some("occupied"), Some("2"), "h8")
    );
    let error = grid_formats::games::<Gomoku>("(;B[hh]".into(), &Default::default())
        .next()
        .unwrap()
        .unwrap_err()
        .refusal();
    assert_eq!((error.code(), error.value("reason")), ("malformed", Some("unclosed")));
}
