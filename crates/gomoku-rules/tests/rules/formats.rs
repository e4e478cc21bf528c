//! Move lists, opening books, PSQ and SGF.

mod files;

use crate::{any_history, history, position, sized};
use gomoku_rules::formats::{
    self, Format, Info, Options, Scoresheet, WriteError, move_list, psq, sgf,
};
use gomoku_rules::{
    Color, Ending, Game, Generator, Opening, Passing, Penalty, Player, Rules, Size, Variant,
};

fn read_as(bytes: impl AsRef<[u8]>, options: Options) -> Scoresheet {
    let [game] = formats::read(bytes.as_ref(), &options).try_into().unwrap();
    game.unwrap_or_else(|error| panic!("{error}"))
}

fn read(bytes: impl AsRef<[u8]>) -> Scoresheet {
    read_as(bytes, Options::default())
}

fn moves(bytes: impl AsRef<[u8]>) -> String {
    move_list::write(&read(bytes).history)
}

fn rules(bytes: impl AsRef<[u8]>, options: Options) -> Rules {
    *read_as(bytes, options).history.game().rules()
}

fn error_as(text: &str, options: Options) -> String {
    formats::read(text.as_bytes(), &options).remove(0).unwrap_err().to_string()
}

fn error(text: &str) -> String {
    error_as(text, Options::default())
}

const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,15\n1,15\nAda\nBo\n-1\n0,Renju\n";
const SGF: &str = "(;GM[4]SZ[15]RU[Renju]PB[Ada]PW[Bo]\n;B[hh];W[ig];B[ao])\n";

#[test]
fn every_format_gives_the_same_points() {
    for text in
        [PSQ, SGF, "h8i9a1", "H8, I9; A1", "1. h8 i9\n2. a1", "Ｈ８ ｉ９ ａ１", "0,0, 1,-1, -7,7"]
    {
        assert_eq!(moves(text), "h8i9a1", "{text}");
    }
    assert_eq!(moves("Ada\nBo\n0,19,0\n19,0,31\n"), "a1t20");
}

#[test]
fn an_sgf_comment_that_looks_like_another_format_is_a_comment() {
    assert_eq!(moves("(;GM[4]C[a note\nof lines\n5,4,41303\n];B[hh])"), "h8");
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    for text in [PSQ, SGF, "1. h8 i9\n2. a1\n", "0,0, 1,-1\n"] {
        let windows = format!("\u{feff}\r\n{}", text.replace('\n', " \r\n\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [windows.into_bytes(), utf16, text.replace('\n', "\r").into_bytes()] {
            assert_eq!(read(bytes), read(text), "{text}");
        }
    }
}

#[test]
fn names_in_another_encoding_do_not_stop_the_moves() {
    for text in [PSQ, SGF] {
        let (before, after) = text.split_once("Ada").unwrap();
        // In GBK and Shift JIS a character can end in the byte of `\` or `]`.
        let bytes = [before.as_bytes(), b"\xce\xe5\x95\x5d\x95\x5c", after.as_bytes()].concat();
        assert_eq!(moves(bytes), "h8i9a1");
    }
}

#[test]
fn a_files_size_and_rules_hold_unless_others_are_given() {
    let twenty = |rules| sized(rules, 20, 20);
    for text in [PSQ.replace("15x15", "20x20"), SGF.replace("15", "20")] {
        assert_eq!(rules(&text, Options::default()), twenty(Rules::RENJU));
        assert_eq!(rules(&text, Rules::CARO.into()), twenty(Rules::CARO));
        assert_eq!(rules(&text, Options::default().with_size(Size::of::<15, 15>())), Rules::RENJU);
    }
    assert_eq!(rules("a1", Rules::RED_BLACK.into()), Rules::RED_BLACK);
    assert_eq!(
        rules("a1", Options::default().with_opening(Opening::Swap)).opening(),
        Opening::Swap
    );
}

#[test]
fn the_variant_is_told_from_a_name_or_a_number() {
    let variant = |text: String| rules(text, Options::default()).variant();
    for (name, expected) in [
        ("Standard1", Variant::Standard),
        ("Gomoku Open", Variant::Freestyle),
        ("Caro-2023", Variant::Caro),
        ("caro-overline", Variant::CaroOverline),
    ] {
        assert_eq!(variant(PSQ.replace("Renju", name)), expected);
    }
    let numbered = ["0", "1", "4", "8", "9"].map(|number| variant(SGF.replace("Renju", number)));
    use Variant::*;
    assert_eq!(numbered, [Freestyle, Standard, Renju, CaroOverline, Caro]);
}

#[test]
fn psq_names_follow_the_seat_that_began() {
    let names = |text: &str| (read(text).info.black, read(text).info.white);
    assert_eq!(names(PSQ), (Some("Ada".into()), Some("Bo".into())));
    assert_eq!(names(&PSQ.replace("11, 0", "11, 1")), (Some("Bo".into()), Some("Ada".into())));
    assert_eq!(names(&PSQ.replace("Ada\nBo\n", "")), (None, None));
}

#[test]
fn a_pass_or_a_forbidden_move_shows_the_rifs_rules_unless_rules_are_given() {
    let passes = "(;RU[Renju];B[hh];W[ig];B[aa];W[];B[tt])";
    assert_eq!(rules(passes, Options::default()), Rules::RENJU.with_passing(Passing::Allowed));
    assert!(error_as(passes, Rules::RENJU.into()).ends_with("a player who can move may not pass"));

    let foul = "(;RU[Renju];B[fh];W[aa];B[gh];W[ac];B[hj];W[ae];B[hi];W[ag];B[hh])";
    assert_eq!(rules(foul, Options::default()), Rules::RENJU.with_penalty(Penalty::Loses));
    assert_eq!(read(foul).history.status().winner(), Some(Player::Second));
    assert!(
        error_as(foul, Rules::RENJU.into()).ends_with("h8 is forbidden to black: double three")
    );

    assert_eq!(moves("h8 i9 a1 -- b1"), "h8 i9 a1 pass b1");
    assert_eq!(moves("(;SZ[20];B[tt])"), "t1");
}

#[test]
fn sgf_gives_set_up_stones_a_stated_ending_and_unknown_properties() {
    let sheet =
        read("(;GM[1]RE[B+R]AB[hh][aa:ab]AW[ig]QPR[hh,hg];W[oo]5A[ab][ac]C[a \\] b]) the end");
    assert_eq!(sheet.history.setup().start, Some(position("h8 a15 a14 / i9 / white").into()));
    let game = sheet.history.game();
    assert_eq!(sheet.history.ending(), Some(Ending::Resign(game.player_of(Color::White))));
    assert!(sgf::write(&sheet).contains("QPR[hh,hg]\n;W[oo]C[a \\] b]5A[ab][ac])"));
}

#[test]
fn an_error_gives_the_place_the_text_and_the_cause() {
    let over = "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2";
    for (text, expected) in [
        ("h8\n2. i9 h8", "game 1, line 2, move 3, `h8`: h8 is occupied"),
        ("h8 p1", "game 1, line 1, move 2, `p1`: p1 is off the board"),
        (over, "game 1, line 1, move 10, `e2`: the game is over"),
        ("h8 what", "game 1, line 1, move 2: `what` is not a move such as h8, pass or take-black"),
        ("0,0, 8,0", "game 1, line 1, move 2, `8,0`: the point is off the board"),
        ("0,0, 1", "game 1, line 1: `0,0, 1` is not a list of offsets such as 0,0, 1,-1"),
        ("(;B[hh]\n;W[hh])", "game 1, line 2, move 2, `W[hh]`: h8 is occupied"),
        ("(;B[hh];B[aa])", "game 1, line 1, move 2, `B[aa]`: it is not black's turn"),
        ("(;B[pa])", "game 1, line 1, move 1, `B[pa]`: not a point on the board"),
        ("(;GM[2])", "game 1, line 1, `GM[2]`: this is not a game of gomoku"),
        ("(;SZ[27])", "game 1, line 1, `SZ[27]`: a board is 1 to 26 cells a side, not 27"),
    ] {
        assert_eq!(error(text), expected);
    }
    for (line, expected) in [
        ("8,8,1", "game 1, line 3, move 2, `8,8,1`: h8 is occupied"),
        ("16,1,1", "game 1, line 3, move 2, `16,1,1`: the point is off the board"),
        ("0,1,1", "game 1, line 3, move 2, `0,1,1`: the point is off the board"),
        ("9.7,1", "game 1, line 3, move 2: `9.7,1` is not a move such as 8,8,0"),
    ] {
        assert_eq!(error(&PSQ.replace("9,7,15", line)), expected);
    }
}

#[test]
fn a_bad_game_does_not_lose_the_rest() {
    for (good, bad) in [
        ("h8\n", "h8h8\n".into()),
        ("0,0\n", "0,0,0,0\n".into()),
        (PSQ, PSQ.replace("9,7", "8,8")),
        (SGF, SGF.replace(')', "")),
    ] {
        let games = formats::read(format!("{good}{bad}{good}").as_bytes(), &Options::default());
        let faults: Vec<_> = games.iter().map(|game| game.as_ref().err()?.game).collect();
        assert_eq!(faults, [None, Some(2), None], "{good}");
    }
}

#[test]
fn any_game_reads_back_the_same_from_sgf() {
    let generator = &mut Generator::new(1);
    let endings = [
        Ending::Resign(Player::First),
        Ending::Timeout(Player::Second),
        Ending::AgreedDraw,
        Ending::Abort,
    ];
    for round in 0..600 {
        let mut history = any_history(generator);
        let _ = endings.get(round % 8).map(|&ending| history.end(ending));
        let text = sgf::write(&history.clone().into());
        assert_eq!(read(&text).history, history, "{text}");
        assert_eq!(sgf::write(&read(&text)), text);
    }
    let white_begins = history(Rules::CARO, "/ / white; h8");
    assert_eq!(read(sgf::write(&white_begins.clone().into())).history, white_begins);
}

#[test]
fn any_game_reads_back_the_same_from_a_move_list_under_its_rules() {
    let generator = &mut Generator::new(2);
    for _ in 0..400 {
        let history = any_history(generator);
        let read = move_list::parse(&move_list::write(&history), &history.setup().rules.into());
        assert_eq!(read, Ok(history));
    }
}

#[test]
fn psq_holds_the_variant_the_size_and_any_names() {
    for (&variant, name) in
        Variant::ALL.iter().zip(["Zoë", "7,7", "#1", "a\nb", "-1", "Piskvorky 5, x"])
    {
        let mut info = Info::default();
        (info.black, info.event) = (Some(name.into()), Some("Renju Cup".into()));
        let game = history(sized(Rules::from(variant), 9, 20), "a1 i20 b3");
        let again = read(psq::write(&Scoresheet::new(game.clone(), info)).unwrap());
        assert_eq!((again.history, again.info.white), (game, None));
        assert_eq!(again.info.black.unwrap(), name.replace('\n', " "));
    }
}

#[test]
fn psq_refuses_what_it_cannot_hold() {
    let write = |moves| psq::write(&read(moves));
    assert_eq!(write("h8 / / white; a1"), Err(WriteError::SetUp(Format::Psq)));
    assert_eq!(write("h8 i9 a1 pass"), Err(WriteError::Action(Format::Psq, "pass".into())));
}
