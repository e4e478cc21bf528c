use crate::common::run;

fn replies(script: &str) -> Vec<String> {
    let ran = run("gtp --seed 1", script);
    assert_eq!(ran.status, 0);
    ran.out.split_terminator("\n\n").map(|reply| reply.trim_end().into()).collect()
}

/// After these moves black must pass.
fn up_to_a_pass() -> String {
    "d3 c3 b3 b2 f5 a3 a1 c1"
        .split(' ')
        .zip(["b", "W"].iter().cycle())
        .map(|(square, side)| format!("play {side} {square}\n"))
        .collect()
}

#[test]
fn ids_comments_tabs_and_cr_lf_follow_the_protocol() {
    let script = "1 protocol_version\r\n\r\n# nothing\r\nknown_command\tgenmove # why\r\n7 frobnicate\r\nknown_command x\r\n8 quit\r\nname\r\n";
    assert_eq!(replies(script), ["=1 2", "= true", "?7 unknown command", "= false", "=8"]);
}

#[test]
fn every_listed_command_is_known() {
    let listed = replies("list_commands\n").remove(0);
    let answers = replies(&(listed.trim_start_matches("= ").replace("quit\n", "") + "\n"));
    assert!(answers.len() >= 18 && !answers.contains(&"? unknown command".into()), "{answers:?}");
}

#[test]
fn a_refusal_changes_nothing() {
    let script = "boardsize 7\nplay b a1\nplay w f5\nplay b pass\nplay b\nundo\nfinal_score\nplay black F5\nundo\nplay b f5\n";
    let refusals = [
        "unacceptable size",
        "illegal move",
        "wrong color",
        "illegal move",
        "syntax error",
        "cannot undo",
        "cannot score",
    ];
    assert_eq!(
        replies(script),
        [refusals.map(|why| format!("? {why}")).as_slice(), &["=".into(), "=".into(), "=".into()]]
            .concat()
    );
}

#[test]
fn a_forced_pass_may_be_sent_or_left_out() {
    let board =
        |rest: &str| replies(&format!("{}{rest}showboard\n", up_to_a_pass())).pop().unwrap();
    let boards = [
        "play b pass\nplay w e3\n",
        "play w e3\n",
        "genmove b\nplay w e3\n",
        "play w f6\nundo\nplay b PASS\nplay w e3\n",
    ]
    .map(board);
    assert!(
        boards.iter().all(|board| *board == boards[0] && board.contains("3 O O O O O")),
        "{boards:?}"
    );
    assert_eq!(replies(&format!("{}reg_genmove b\n", up_to_a_pass())).pop().unwrap(), "= pass");
}

#[test]
fn with_no_time_it_still_plays_a_whole_game() {
    let script = format!(
        "set_game Othello\nboardsize 6\nkomi 0.5\ntime_settings 0 0 0\ntime_left b 0 0\n{}final_score\n",
        "genmove b\ngenmove w\n".repeat(32)
    );
    let replies = replies(&script);
    assert!(replies.iter().all(|reply| reply.starts_with('=')), "{replies:?}");
    assert!(["= B+", "= W+", "= 0"].iter().any(|start| replies.last().unwrap().starts_with(start)));
}

#[test]
fn control_characters_are_discarded() {
    assert_eq!(
        replies("\u{1b}3 proto\u{0}col_\u{7f}ver\rsion\n\u{7}\nplay\tb f\u{c}5\n"),
        ["=3 2", "="]
    );
}

#[test]
fn the_limits_reach_the_expert() {
    let reply = |flags: &str, clock: &str| {
        let ran = run(
            &format!("gtp --seed 1 {flags}"),
            &format!("{clock}{}", "genmove b\ngenmove w\n".repeat(4)),
        );
        ran.out.split_whitespace().filter(|&word| word != "=").collect::<String>()
    };
    let unthinking = reply("--level expert --nodes 0", "");
    assert_eq!(unthinking.len(), 16);
    assert_eq!(reply("--time 0", ""), unthinking);
    assert_eq!(reply("--nodes 30000", "time_settings 0 0 0\n"), unthinking);
    assert_eq!(
        reply("--nodes 30000", "time_settings 900 0 0\ntime_left b 0 0\ntime_left w 0 1\n"),
        unthinking
    );
    assert_ne!(reply("--nodes 30000", "time_settings 900 0 0\n"), unthinking);
    assert_eq!(reply("--depth 3", "time_settings 0 900 1\n"), reply("--depth 3", ""));
}

#[test]
fn it_tells_gogui_the_rules() {
    let queries = ["game_id", "board_size", "side_to_move", "legal_moves", "board"];
    let script: String = queries.map(|query| format!("gogui-rules_{query}\n")).concat();
    let board = "= . . . . \n. X O . \n. X X . \n. X . . ";
    let expected = ["= Othello", "= 4", "= white", "= a1 c1 a3", board];
    let replies = replies(&format!("boardsize 4\nplay b b1\n{script}"));
    assert!(
        replies[2..].iter().map(|reply| reply.trim()).eq(expected.map(str::trim)),
        "{replies:?}"
    );
}

#[test]
fn ten_columns_have_no_i_unless_the_controller_is_one_for_othello() {
    use reversi_rules::{Rules, Size};
    // Each side plays as far to the right as it can, until the ninth column is in reach.
    let mut position = Rules::OTHELLO.with_size(Size::of::<10, 10>()).unwrap().start();
    let mut script = String::from("boardsize 10\n");
    let row = loop {
        let square = position.moves().iter().max_by_key(|square| square.column()).unwrap();
        if square.column() == 8 {
            break square.row() + 1;
        }
        script += &format!("play {} {square}\n", position.to_move());
        position.play(square.into()).unwrap();
    };
    for (greeting, ninth) in [("", format!("j{row}")), ("set_game Othello\n", format!("i{row}"))] {
        let last = format!("gogui-rules_legal_moves\nplay {} {ninth}\n", position.to_move());
        let replies = replies(&format!("{greeting}{script}{last}"));
        assert!(replies.iter().all(|reply| reply.starts_with('=')), "{replies:?}");
        assert!(replies[replies.len() - 2].contains(&ninth), "{replies:?}");
    }
}
