//! The SGF syntax, and the properties that every game shares.

use gomoku_rules::formats::{Cause, Options, ReadError, Scoresheet, sgf};
use grid_core::{Color, Finish, Generator, Info, Property, Verdict};
use grid_formats::sgf::SgfError;

fn syntax(error: ReadError) -> SgfError {
    let Cause::Sgf(cause) = error.cause else { panic!("{error}") };
    cause
}

/// The properties that each game's main line keeps, without escapes, or its fault.
fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<String, SgfError>> {
    let show = |kept: &Property| format!("{}[{}]", kept.name, kept.values.join("|"));
    let games = sgf::read(bytes.as_ref(), &Options::default()).into_iter();
    games.map(|game| Ok(game.map_err(syntax)?.info.properties.iter().map(show).collect())).collect()
}

fn line(bytes: impl AsRef<[u8]>) -> Result<String, SgfError> {
    let [game] = read(bytes).try_into().unwrap();
    game
}

fn sheet(bytes: impl AsRef<[u8]>) -> Result<Scoresheet, ReadError> {
    sgf::read(bytes.as_ref(), &Options::default()).remove(0)
}

fn info(bytes: impl AsRef<[u8]>) -> Info {
    sheet(bytes).unwrap().info
}

fn rewritten(kept: Info) -> Info {
    info(sgf::write(&Scoresheet::new(sheet("(;)").unwrap().history, kept)))
}

#[test]
fn the_main_line_takes_the_first_variation_at_each_fork() {
    assert_eq!(line("(;A[1](;D[2](;C[3])(;X[x]))(;Y[y](;Z[z])))").unwrap(), "A[1]D[2]C[3]");
    assert_eq!(line("( ;\r\n A [1]\n [2] ; ;)").unwrap(), "A[1|2]");
}

#[test]
fn a_value_may_hold_brackets_escapes_and_line_breaks() {
    assert_eq!(line(r"(;C[(;) \] \\ [a]D[])").unwrap(), r"C[(;) ] \ [a]D[]");
    assert_eq!(line("(;C[so\\\r\nft\r\nhard])").unwrap(), "C[soft\nhard]");
}

#[test]
fn a_name_may_start_with_a_digit_or_be_spelt_out() {
    assert_eq!(line("(;5A[hh]Comment[aa])").unwrap(), "C[aa]5A[hh]");
}

#[test]
fn text_around_the_games_is_skipped() {
    let games = read("\u{feff}The final (game 3)\n(;A[1]) and (;D[2]) (end) :)");
    assert_eq!(games, [Ok("A[1]".into()), Ok("D[2]".into())]);
}

#[test]
fn the_second_byte_of_a_foreign_character_is_no_syntax() {
    assert_eq!(line(b"(;PB[\x95\x5d\x95\x5c]D[aa])").unwrap(), "D[aa]");
    let info = info(b"(;PB[Jos\xe9]PW[Ren\xe9];B[aa])");
    assert_eq!((info.black.unwrap(), info.white.unwrap()), ("José".into(), "René".into()));
}

#[test]
fn broken_syntax_is_named_with_its_line() {
    for (text, cause, line) in [
        ("\n(;B[aa]", SgfError::Unclosed, 2),
        ("(;\nC[open)", SgfError::Unclosed, 2),
        ("(;A[1]\n\n(D[2]))", SgfError::NoNode, 3),
        ("(;A[1]\r\nB)", SgfError::Property, 2),
        ("(;A[1]\r\rB)", SgfError::Property, 3),
        ("(;[1])", SgfError::Property, 1),
        ("(;A[1]?)", SgfError::Property, 1),
    ] {
        let error = sheet(text).unwrap_err();
        assert_eq!(
            (error.cause, error.line, error.game),
            (cause.into(), Some(line), Some(1)),
            "{text:?}"
        );
    }
}

#[test]
fn a_broken_game_does_not_lose_the_next() {
    assert_eq!(read("(;A[1]?)(;D[2])"), [Err(SgfError::Property), Ok("D[2]".into())]);
    assert_eq!(read("(;GM[4];B[aa]\n(;GM[4]A[1])"), [Err(SgfError::Unclosed), Ok("A[1]".into())]);
}

#[test]
fn nesting_has_no_limit() {
    let [open, close] = ["(;", ")"].map(|part| part.repeat(1_000_000));
    assert_eq!(line(format!("{open}A[1]{close}")).unwrap(), "A[1]");
    assert_eq!(line(open), Err(SgfError::Unclosed));
}

#[test]
fn set_up_properties_apply_in_order_and_take_rectangles() {
    let set_up = |text: &str| {
        let start =
            sheet(text.replacen(';', ";SZ[5]", 1)).map_err(syntax)?.history.setup().start.clone();
        Ok(start.map(|start| start.to_string()))
    };
    assert_eq!(
        set_up("(;AB[aa:cb]AW[ba];AE[cb];W[cb])"),
        Ok(Some("a4 b4 a5 c5 / b5 / white / 5x5".into()))
    );
    assert_eq!(set_up("(;AW[aa]PL[W])"), Ok(Some(" / a5 / white / 5x5".trim().into())));
    assert_eq!(set_up("(;B[aa])"), Ok(None));
    for bad in ["(;AB[af])", "(;AB[fa])", "(;AB[ba:aa])", "(;AB[ab:aa])", "(;AB[?])"] {
        assert_eq!(set_up(bad), Err(SgfError::Point), "{bad}");
    }
    assert_eq!(set_up("(;PL[red])"), Err(SgfError::Side));
    assert_eq!(set_up("(;B[bb];AB[aa])"), Err(SgfError::LateSetUp));
}

#[test]
fn results_read_in_each_spelling_and_are_written_back() {
    let (black, white) = (Some(Color::Black), Some(Color::White));
    for (text, winner, margin, finish) in [
        ("B+", black, None, Finish::Played),
        ("B+five_in_a_row", black, None, Finish::Played),
        ("W+2.5", white, Some(2.5), Finish::Played),
        ("w+Resign", white, None, Finish::Resignation),
        ("B+T", black, None, Finish::Timeout),
        ("0", None, None, Finish::Played),
        ("Draw", None, None, Finish::Agreement),
    ] {
        let result = Some(Verdict::new(winner, margin, finish));
        let stated = info(format!("(;RE[{text}])"));
        assert_eq!((stated.result, rewritten(stated.clone()).result), (result, result));
    }
    assert_eq!((info("(;RE[?])").result, info("(;RE[Void])").result), (None, None));
}

#[test]
fn any_text_in_a_value_reads_back() {
    let generator = &mut Generator::new(1);
    for _ in 0..500 {
        let characters = ['a', '五', ' ', '\n', '\\', '[', ']', '(', ')', ';', ':'];
        let text: String = (0..8).filter_map(|_| generator.pick(characters)).collect();
        let mut written = Info::default();
        written.black = Some(format!("<{text}>"));
        written.properties.push(Property::new(0, "C", vec![text]));
        assert_eq!(rewritten(written.clone()), written);
    }
}
