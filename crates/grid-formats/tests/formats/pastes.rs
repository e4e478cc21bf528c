//! What people paste, and what must come of it.

use gomoku_rules::Gomoku;
use grid_core::{Color, Game};
use grid_formats::{Notation, Source, Split};
use reversi_rules::Reversi;

/// Each game as its start, its moves, its winner and its remarks, or as its error.
fn summary<G: Notation>(source: Source) -> String {
    let games = grid_formats::games::<G>(source, &G::Options::default()).map(|game| {
        let reading = match game {
            Ok(reading) => reading,
            Err(error) => return format!("{error}"),
        };
        let history = &reading.sheet.history;
        let start = G::start(history.setup()).ok().unwrap();
        let pieces = start.diagram().pieces().count();
        let is_usual = pieces == if G::SCORED { 4 } else { 0 } && start.to_move() == Color::Black;
        let mut text =
            if is_usual { String::new() } else { format!("<{pieces} {}>", start.to_move()) };
        text.extend(history.actions().iter().map(G::Action::to_string));
        text += match history.status().winner() {
            Some(seat) if seat == history.game().seat(Color::Black) => "=B",
            Some(_) => "=W",
            None if history.status().is_over() => "=draw",
            None => "",
        };
        let kind = |remark| {
            format!(" !{remark:?}").split(['(', '{']).next().unwrap().trim_end().to_owned()
        };
        text + &reading.remarks.iter().map(kind).collect::<String>()
    });
    games.collect::<Vec<_>>().join(" | ")
}

/// An expectation that begins with `…` is a part of an error, which must be all that is read.
pub(crate) fn check<G: Notation>(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|&(text, expected)| {
        let found = summary::<G>(text.into());
        let holds = match expected.strip_prefix('…') {
            Some(part) => found.contains(part) && !found.contains(" | "),
            None => found == expected,
        };
        (!holds).then(|| format!("{text:?}\n   gives {found}\n     not {expected}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn a_run_of_moves_is_found_in_any_style() {
    let labelled = [
        "f5 > d6 > c3 > d3",
        "F5→D6→C3→D3",
        "F-5 D-6 C-3 D-3",
        "B (F, 5); W (D, 6); B (C, 3); W (D, 3)",
        ";B[fe];W[df];B[cc];W[dc]",
        "```json\n{\"moves\": [{\"m\": \"f5\"}, \"d6\", \"c3\", \"d3\"]}\n```",
        "f5/d6/c3/d3",
        "[\"f5\", \"d6\", \"c3\", \"d3\"]",
        "[\n  \"f5\",\n  \"d6\",\n  \"c3\",\n  \"d3\"\n]",
        "1. f5 1... d6 2. c3 2... d3",
        "1) f5 2) d6 3) c3 4) d3",
        "1. f5! d6?! 2. c3 $1 {a comment\nwith e6 in it} d3",
        "1. f5 (0.5s) d6 (1.2s)\n2. c3 (book) d3 (+2.00)",
        "1. f5 +0.00 0:03\n2. d6 -1.25 0:10\n3. c3 +0.50 1:02\n4. d3 -2.00 0:01",
        "- f5\n- d6\n- c3\n- d3",
        "> f5 d6\n> c3 d3",
        "```\nf5d6c3d3\n```",
        "**Moves:** `f5d6c3d3`",
        "Here is my game f5 d6 c3 d3 what do you think?",
        "https://example.org/v2/board?id=a1&moves=f5d6c3d3#end",
        "Game 12, table B2: f5d6c3d3",
        "Tiger: f5d6c3d3",
        "Side line G5 | f5 d6 c3 d3",
        "Side line G5 - f5d6c3d3",
        "Old line, C4\tf5d6c3d3",
        "f5d6c3d3 Tiger",
        "f5d6c3d3 # c4 is next",
        "| # | Black | White |\n|---|---|---|\n| 1 | f5 | d6 |\n| 2 | c3 | d3 |",
        "<table><tr><td>1</td><td>f5</td><td>d6</td></tr>\n<tr><td>2</td><td>c3</td><td>d3</td></tr></table>",
        "No,Move,Time\n1,f5,12\n2,d6,7\n3,c3,9\n4,d3,30",
        "Black: f5\nWhite: d6\nBlack: c3\nWhite: d3",
        "Move 1: Black plays f5\nMove 2: White plays d6\nMove 3: Black plays c3\nMove 4: White plays d3",
        "Ada plays f5\nBo plays d6\nAda plays c3\nBo plays d3",
        "B[f5]W[d6]B[c3]W[d3]",
        "X f5 O d6 X c3 O d3",
        "●f5 ○d6 ●c3 ○d3",
        "黒f5白d6黒c3白d3",
        "f5\n\nd6\n\nc3\n\nd3",
        "f5d6c\n3d3",
        "1. f5 d6\nA solid reply.\n2. c3 d3",
        "1 f5    4 d3\n2 d6\n3 c3",
        "{\"game\": {\"id\": \"a1\", \"moves\": \"f5d6c3d3\"}}",
        "{\"moves\": [{\"square\": \"f5\", \"t\": 3}, {\"square\": \"d6\"}, {\"square\": \"c3\"}, {\"square\": \"d3\"}]}",
        "[{\"move\": \"f5\"}, {\"move\": \"d6\"}, {\"move\": \"c3\"}, {\"move\": \"d3\"}]",
        "id;black;white;moves\nb2;r2d2;c3po;\"f5 d6 c3 d3\"",
    ];
    check::<Reversi>(&labelled.map(|text| (text, "f5d6c3d3")));
}

#[test]
fn the_rules_and_the_numbers_decide_between_one_game_and_many() {
    check::<Reversi>(&[
        ("f5d6\nf5f6", "f5d6 | f5f6"),
        ("f5d6c3\nd3c4f4", "f5d6c3d3c4f4"),
        ("1. f5d6c3\n2. f5f6e6\n3. f5f4", "f5d6c3 | f5f6e6 | f5f4"),
        ("Game 1\nf5\nd6\nGame 2\nf5\nf6", "f5d6 | f5f6"),
        ("f5\nd6\n\nf5\nf6", "f5d6 | f5f6"),
        ("1\nf5d6\n2\nf5f6", "f5d6 | f5f6"),
        ("f5 f6\ne6 f4", "f5f6 !Ambiguous | e6f4"),
        ("[{\"moves\":\"f5d6\"},{\"moves\":\"f5f6\"}]", "f5d6 | f5f6"),
    ]);
    check::<Gomoku>(&[
        ("h8 h9\ni8 i9\nj8 j9\nk8 g9\nl8", "h8h9i8i9j8j9k8g9l8=B"),
        ("h8 h9 i8\ni9 j8 j9\nk8 g9 l8", "h8h9i8 !Ambiguous | i9j8j9 | k8g9l8"),
        ("h8 h9 i8\ni9 j8 j9\nk8 g9 l8 1-0", "h8h9i8i9j8j9k8g9l8=B"),
        ("h8 h9\nh8 i9\nh8 g9", "h8h9 | h8i9 | h8g9"),
        ("h8\nh9\n\na1\na2", "h8h9a1a2 !Ambiguous"),
        ("h8\nh9\n\na1\nh8", "h8h9 | a1h8"),
        ("1. h8 h9 2. i8 white\n3. -- i9", "h8h9i8i9"),
        ("1. h8 h9 2. i8 swap 3. -- i9", "h8h9i8i9"),
        ("1. h8 h9\n1. a1 a2", "h8h9 | a1a2"),
        ("1. h8 h9\n2. i8 i9\n4. k8 g9", "h8h9i8i9k8g9 !Numbering"),
    ]);
    let split = |split| summary::<Gomoku>(Source::new("h8 h9\ni8 i9\nj8").with_split(split));
    assert_eq!([Split::Lines, Split::Never].map(split), ["h8h9 | i8i9 | j8", "h8h9i8i9j8"]);
}

#[test]
fn a_slip_is_an_error_that_names_its_place() {
    check::<Gomoku>(&[
        ("hh8 h9 i8", "…line 1, move 1: `hh8` is not a move"),
        ("h8 9h i8", "…move 2: `9h` is not"),
        ("h8 9 i8", "…move 2: `9` is not"),
        ("h8 h9 i", "…move 3: `i` is not"),
        ("h8h9ii8i9j8", "…move 3: `ii8i9j8` is not"),
        ("h8\nh9\nh8\ni9\nj8", "…line 3, move 3, `h8`: h8 is occupied"),
        ("h8\nh9\noops\ni9", "…line 3, move 3: `oops`"),
        ("8\nh9\ni8", "…line 1, move 1: `8`"),
        ("1.h8 h9 2.8 i9", "…move 3: `8`"),
        ("1. b h9\n2. i8 i9", "…`b` is not"),
        ("h8 h9 ... i9", "…move 3: `...`"),
        ("h8 h9 i8 black i9 j8", "…`black` is not"),
        ("", "…no game"),
        ("h8 (i9) h9", "…`i9` is not"),
        ("Black h8 Black h9", "…it is not black's turn"),
        ("{\"moves\": [\"h8\", \"h9\"", "…the end of the JSON is missing"),
        ("2. i8 i9 3. j8", "…move number 1 is missing"),
        ("76", "…no game"),
        ("Dear Bo,\nsee you in room B2.", "…no game"),
        ("7,7\n7,8\n8,8", "…where its numbers count from"),
        ("Rules: Pente\nh8 h9", "…line 1, `Pente`: these rules are not known"),
        ("%PDF-1.7", "…this is a PDF document"),
        ("(;GM[Othello]BO[4 ----];)", "…this is a GGF file"),
    ]);
    check::<Reversi>(&[
        ("f5d6c3\nd3a1f4\nf6f3", "…line 2, move 5, `a1`: a1 flips nothing"),
        ("f5d6c3\ndd3c4f4\nf6f3", "…line 2, move 4"),
        (
            "f5d6\nnonsense\nf5f6",
            "f5d6 | game 2, line 2, move 1: `nonsense` is not a move such as f5 or pass | f5f6",
        ),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0", "…this is a PSQ file of gomoku"),
        ("[Event \"x\"]\n1. f5 {open", "…the `}` of a comment is missing"),
        ("(;GM[2]RU[Rolit];B[f5])", "…these rules are not known"),
    ]);
}

#[test]
fn a_stated_result_ends_the_game_or_is_reported() {
    const WON: &str = "h8 h9 i8 i9 j8 j9 k8 g9 l8";
    check::<Gomoku>(&[
        ("h8 h9 i8 0-1", "h8h9i8=W"),
        ("h8 h9 i8 ½-½", "h8h9i8=draw"),
        ("h8 h9 i8 resign", "h8h9i8=B"),
        ("h8 h9 i8 W+T", "h8h9i8=W"),
        ("h8 h9 i8\nWhite wins on time.", "h8h9i8=W"),
        ("h8 h9 i8\n\nBlack resigned", "h8h9i8=W"),
        ("Result: 0-1\nh8 h9 i8", "h8h9i8=W"),
        ("Ada - Bo 1-0\nh8 h9\n\nCy - Di 0-1\nh8 i9", "h8h9=B | h8i9=W"),
        ("h8 h9\n1-0\nh8 i9\n0-1", "h8h9=B | h8i9=W"),
        ("h8 h9 i8\nBo wins", "h8h9i8 !PassedOver"),
        ("Black to play and win\nh8 h9", "h8h9 !PassedOver"),
        ("black,white,winner,moves\nAda,Bo,Bo,h8h9", "h8h9=W"),
        (&format!("{WON} 0-1"), "h8h9i8i9j8j9k8g9l8=B !Contradicted"),
        ("(;GM[4]RE[B+F];B[hh])", "h8=B"),
        ("(;GM[4]RE[B+Draw];B[hh])", "h8=draw"),
        ("(;GM[4]RE[0-1];B[hh])", "h8=W"),
    ]);
    check::<Reversi>(&[
        ("d3c3b3d2e1d6d7e3f4 13-0", "d3c3b3d2e1d6d7e3f4=B"),
        ("d3c3b3d2e1d6d7e3f4 40-24", "d3c3b3d2e1d6d7e3f4=B !Contradicted"),
        ("f5d6c3 33-31", "f5d6c3 !Unfinished"),
        ("d3c3b3b2f5a3a1c1 (pass) e3 0-1", "d3c3b3b2f5a3a1c1passe3=W"),
        ("f5d6c3 0-1", "f5d6c3=W"),
        ("Started 10:30\nf5d6c3", "f5d6c3"),
    ]);
}

#[test]
fn a_board_is_found_in_any_drawing() {
    check::<Reversi>(&[
        ("-----OX--XXX----", "<5 white> !SideInferred"),
        ("----/-OX-/-XXX/---- white", "<5 white>"),
        ("Black to move\n. . . .\n. O X .\n. X X X\n. . . .", "<5 black>"),
        ("  A B C D\n1 - - - - 1\n2 - O * - 2    * to move\n3 - * * * 3\n4 - - - - 4", "<5 black>"),
        (
            "+-+-+-+-+\n|.|.|.|.|\n+-+-+-+-+\n|.|○|●|.|\n+-+-+-+-+\n|.|●|●|●|\n+-+-+-+-+\n|.|.|.|.|\n+-+-+-+-+\nTurn: White",
            "<5 white>",
        ),
        ("🟩🟩🟩🟩\n🟩⚪⚫🟩\n🟩⚫⚫⚫\n🟩🟩🟩🟩", "<5 white> !SideInferred"),
        ("----\n-OX-\n-XXX\n----\nO\nd2", "<5 white>d2"),
        ("| | | | |\n| |O|X| |\n| |X|X|X|\n| | | | |\nO", "<5 white>"),
        ("----\n-OX-\n-XO-\n----\n----\n-OX-\n-XXX\n----\nO", " !SideInferred | <5 white>"),
        ("-----OX--XXX---- O d2", "<5 white>d2"),
        ("-----OX--XO----- X; b1:-10; a2:-10;", ""),
        ("-----OX--XO----- X; b1 -10; a2 -10", " !PassedOver"),
        ("FEN: 4/1pP1/1Pp1/4 b\nb1", "b1"),
        ("end-1;-----OX--XO-----;b; B1:-10.;", ""),
        ("-----OX--XO----- X\nb1: -10\na2: -10", ""),
        ("第二題 黒番\n----\n-OX-\n-XXX\n----", "<5 black>"),
        ("----\n-OX-\n-XX\n----", "…row 3 is not as long"),
        ("----\n-OX-\n-XQX\n----", "…cell 11 is `q`"),
        ("-----OX--XXX--- O", "…a square board"),
        (". 1 . .\n. O X .\n. X O .\n. . . .", "b1"),
        (". 1 3 .\n. O X .\n. X O .\n. . . .", "…move 2 must stand"),
    ]);
    check::<Gomoku>(&[
        ("Black: h8 i8 j8\nWhite: h9 i9", "<5 white> !SideInferred"),
        ("Black pieces: h8, i8\nWhite pieces: h9, i9\nWhite to move", "<4 white>"),
        ("Black stones: h8 i8\nWhite stones:", "<2 white> !SideInferred"),
        ("Black (X): h8 i8\nWhite (O): h9 i9", "<4 black> !SideInferred"),
        ("Black discs:\nWhite discs:", "…no game"),
        ("白先胜\n.....\n..O..\n..X..\n.....\n.....", "<2 white>"),
        ("h8 i8\th9\tblack", "<3 black>"),
        ("h8 i8 / h9", "<3 black> !SideAssumed"),
        ("h8 / h9\nh8 i8 / h9 / white", "<2 black> | <3 white>"),
        ("2024/05/01\nh8 h9", "h8h9"),
        ("W h8 B h9", "<0 white>h8h9"),
        (". . . . .\n. . 2 . .\n. . 1 3 .\n. . . . .\n. . . . .", "c3c4d3"),
        (".....\n.....\n..X..\n.....\n.....\n.....", "…6 rows of 5"),
    ]);
}

#[test]
fn our_own_pictures_read_back_and_are_no_second_game() {
    fn both<G: Notation + std::fmt::Display>(moves: &str) {
        let game = grid_formats::one_game::<G>(moves, &Default::default()).ok().unwrap();
        let picture = game.to_string();
        let mut games = grid_formats::games::<G>(Source::new(&picture), &Default::default());
        let board = games.next().unwrap().unwrap_or_else(|error| panic!("{error}")).sheet.history;
        assert_eq!(
            (board.game().diagram(), board.game().to_move()),
            (game.game().diagram(), game.game().to_move())
        );
        assert!(games.next().is_none());
        for text in [format!("{moves}\n\n{picture}"), format!("{picture}\n\n{moves}")] {
            assert_eq!(summary::<G>(Source::new(&text)), moves);
        }
    }
    both::<Reversi>("f5d6c3");
    both::<Gomoku>("h8h9a15o1b1");
}
