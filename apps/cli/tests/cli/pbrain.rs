//! Scripted exchanges in the Gomocup protocol and its Yixin dialect.

use crate::common;
use std::io::{BufRead, BufReader, Write};

/// The replies to commands that `|` separates, sent with CR LF as a manager sends them.
fn replies(script: &str) -> Vec<String> {
    let ran =
        common::run("pbrain --seed 1 --level medium", &(script.replace('|', "\r\n") + "\r\n"));
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.out.lines().map(String::from).collect()
}

fn last(script: &str) -> String {
    replies(script).pop().unwrap()
}

fn points(reply: &str) -> Vec<(u8, u8)> {
    let pairs = reply.split(' ').map(|pair| pair.split_once(',').expect(reply));
    pairs.map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap())).collect()
}

/// A `BOARD` command with the engine's stones and then its opponent's.
fn board(own: &str, other: &str) -> String {
    let lines = |stones: &str, owner| -> String {
        stones.split_whitespace().map(|stone| format!("{stone},{owner}|")).collect()
    };
    format!("BOARD|{}{}DONE", lines(own, 1), lines(other, 2))
}

#[test]
fn a_game_starts_takes_turns_and_ends() {
    let replies = replies("ABOUT||start 20|BEGIN|TURN 19,19|RESTART|BEGIN|END|ABOUT");
    assert!(replies[0].starts_with(r#"name="gomoku-rules", version=""#));
    assert_eq!((replies.len(), replies[1].as_str(), replies[4].as_str()), (6, "OK", "OK"));
    assert!(points(&replies[3]) != points(&replies[2]) && replies[5] == replies[2]);
}

#[test]
fn each_reply_comes_before_the_next_command() {
    let mut child = common::command("pbrain --level easy").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    for (command, reply) in [("START 15", "OK"), ("BEGIN", "7,7")] {
        write!(input, "{command}\r\n").unwrap();
        assert_eq!(output.next().unwrap().unwrap(), reply);
    }
    write!(input, "END\r\n").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_board_may_come_in_any_order() {
    let mut stones = ["0,1,2", "1,1,2", "2,1,2", "3,1,2", "9,9,1", "9,11,1", "11,9,1"];
    for _ in 0..stones.len() {
        stones.rotate_left(1);
        assert_eq!(last(&format!("START 15|BOARD|{}|DONE", stones.join("|"))), "4,1");
    }
}

#[test]
fn a_board_need_not_be_square() {
    let four = board("19,0 19,1 19,2 19,3", "0,0 2,2 4,4 6,0");
    assert_eq!(replies(&format!("RECTSTART 20,5|{four}")), ["OK", "19,4"]);
    assert_eq!(last("RECTSTART 20,5|TURN 0,5"), "ERROR 0,5 is off the board");
}

#[test]
fn the_rule_decides_what_wins_before_or_after_the_start() {
    // The engine can make six at 3,0, and five between two stones at 5,4. It must stop 4,9.
    let six = board("0,0 1,0 2,0 4,0 5,0", "0,9 1,9 2,9 3,9 14,14");
    let blocked = board("1,4 2,4 3,4 4,4 14,0 14,2", "0,9 1,9 2,9 3,9 0,4 6,4");
    for (rule, expected) in
        [(0, ["3,0", "5,4"]), (1, ["4,9", "5,4"]), (8, ["3,0", "4,9"]), (9, ["4,9", "4,9"])]
    {
        assert_eq!(last(&format!("INFO rule {rule}|START 15|{six}")), expected[0], "{rule}");
        assert_eq!(last(&format!("START 15|INFO rule {rule}|{blocked}")), expected[1], "{rule}");
    }
}

#[test]
fn in_renju_the_count_of_stones_tells_who_may_not_play_a_double_three() {
    let (own, other) = ("5,7 6,7 7,8 7,9 3,3", "4,4 5,5 6,6 8,8 14,0");
    let reply = |other: &str| last(&format!("START 15|INFO rule 4|{}", board(own, other)));
    assert_ne!(points(&reply(other)), [(7, 7)]);
    assert_eq!(reply(&format!("{other} 0,14")), "7,7");
}

#[test]
fn with_no_time_the_engine_still_wins_blocks_and_moves() {
    for limit in ["timeout_turn 0", "time_left -5", "timeout_match 1"] {
        let start = format!("INFO {limit}|INFO max_memory 1|START 20");
        assert_eq!(
            last(&format!("{start}|{}", board("0,0 1,1 2,2 3,3", "9,0 9,1 9,2 9,3"))),
            "4,4"
        );
        assert_eq!(last(&format!("{start}|{}", board("0,0 1,1 2,2", "9,0 9,1 9,2 9,3"))), "9,4");
        assert_ne!(points(&last(&format!("{start}|TURN 9,9"))), [(9, 9)]);
    }
}

#[test]
fn a_zero_time_limit_stops_the_search() {
    // Three fours win here, but at a glance the double three on 3,12 looks better.
    let own = "4,7 5,7 6,7 8,3 8,4 9,5 10,5 1,12 2,12 3,10 3,11";
    let stones = board(own, "3,7 8,2 0,4 14,0 14,2 14,5 14,7 14,10 14,12 0,0 0,2");
    let reply = |limit| last(&format!("INFO timeout_turn {limit}|START 15|{stones}"));
    assert_eq!([reply(0), reply(60_000)], ["3,12", "8,7"]);
}

#[test]
fn a_bad_command_gets_an_error_and_changes_nothing() {
    let script = "BEGIN|START 4|START 27|START 15|PLAY 7,7|TURN 7,7|TURN 15,0|TURN x|HELLO there|\
        BOARD|1,1,3|DONE|TAKEBACK 1,1|TAKEBACK 7,7|BEGIN";
    let expected = [
        "ERROR the game has not been started",
        "ERROR a gomoku board is 5 to 26 points a side, not 4x4",
        "ERROR a board is 1 to 26 cells a side, not 27",
        "OK",
        "7,7",
        "ERROR 7,7 is occupied",
        "ERROR 15,0 is off the board",
        "ERROR cannot read \"X\"",
        "UNKNOWN \"HELLO\" is not a command of this engine",
        "ERROR a stone is marked 1 or 2, not 3",
        "ERROR 1,1 is empty",
        "OK",
        "7,7",
    ];
    assert_eq!(replies(script), expected);
}

#[test]
fn info_gets_no_reply_and_its_complaint_waits() {
    let script =
        "INFO folder C:\\a b|INFO colour pink|INFO rule 3|INFO game_type 1|START 15|START 15";
    assert_eq!(replies(script), ["ERROR rule 3 is not supported", "OK"]);
}

#[test]
fn swap2_gets_an_answer_at_each_stage() {
    let answer = |stones: &str| last(&format!("START 15|SWAP2BOARD|{stones}|DONE"));
    assert_eq!(points(&answer("")).len(), 3);
    assert_eq!(answer("7,7|0,0|7,8"), "SWAP");
    assert_eq!(points(&answer("0,0|7,7|14,14")).len(), 1);
    assert_eq!(answer("7,7|0,0|7,8|14,0|8,8"), "SWAP");
    assert_eq!(points(&answer("0,0|7,7|14,14|7,8|0,14")).len(), 1);
    assert_eq!(answer("7,7"), "ERROR Swap2 has 0, 3 or 5 stones");

    let mut levelled = (0..8).map(|seed| {
        let ran = common::run(
            &format!("pbrain --level hard --seed {seed}"),
            "START 15\nSWAP2BOARD\nDONE\n",
        );
        answer(&ran.out.lines().last().unwrap().replace(' ', "|"))
    });
    assert!(levelled.any(|reply| reply.split(' ').count() == 2));
}

/// The expert's reports and its move, when it must answer a three.
fn expert(flags: &str, settings: &str) -> Vec<String> {
    let script = format!("START 15|{settings}|{}|END|", board("0,0 14,0", "6,7 7,7 8,7"));
    let ran = common::run(&format!("pbrain {flags}"), &script.replace('|', "\n"));
    ran.out.lines().skip(1).map(String::from).collect()
}

/// The word after a key in a `MESSAGE`.
fn field<'a>(message: &'a str, key: &str) -> &'a str {
    message.split(' ').skip_while(|&word| word != key).nth(1).expect(message)
}

#[test]
fn the_expert_reports_its_line_and_keeps_to_the_tighter_limit() {
    for (flags, settings, key, most) in [
        ("--nodes 3000", "INFO max_node 900000", "nodes", 3100),
        ("--nodes 900000", "INFO max_node 3000|INFO hash_size 64", "nodes", 3100),
        ("--depth 2", "INFO max_depth 9|INFO max_node -1", "depth", 2),
        ("--depth 9", "INFO max_depth 2|INFO max_node 0|INFO max_memory 1", "depth", 2),
    ] {
        let [.., message, reply] = &expert(flags, settings)[..] else { panic!("{flags}") };
        assert!(["5,7", "9,7"].contains(&reply.as_str()), "{flags}: {reply}");
        assert_eq!(field(message, "line"), reply);
        let reached: u64 = field(message, key).parse().unwrap();
        assert!((most * 9 / 10..=most).contains(&reached), "{flags}: {message}");
    }
}

#[test]
fn the_expert_leaves_a_reserve_on_every_clock() {
    let clocks = ["timeout_turn 12", "time_left 300", "timeout_match 300"];
    for (flags, clock) in clocks.map(|clock| ("", clock)).into_iter().chain([("--time 0", "x")]) {
        let lines = expert(flags, &format!("INFO {clock}"));
        assert_eq!((field(&lines[0], "depth"), points(&lines[1]).len()), ("0", 1), "{clock}");
    }
}

#[test]
fn yxstop_or_end_cuts_a_search_short() {
    for word in ["yxstop", "end"] {
        let mut child = common::command("pbrain --time 3600000").spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        // The first stop has no search to end, and must not end the next.
        writeln!(input, "start 15 15\nyxstop\nturn 7,7").unwrap();
        assert_eq!(output.next().unwrap(), "OK");
        assert_ne!(field(&output.next().unwrap(), "depth"), "0");
        writeln!(input, "{word}").unwrap();
        assert_eq!(points(&output.find(|line| !line.starts_with("MESSAGE")).unwrap()).len(), 1);
        drop(input);
        assert!(output.next().is_none() && child.wait().unwrap().success());
    }
}

fn yxboard(mover: &str, other: &str) -> String {
    format!("yx{}", board(mover, other).to_lowercase())
}

#[test]
fn yxshowforbid_lists_the_points_of_the_side_to_move() {
    let (black, white) = ("5,12 6,12 7,10 7,11", "0,0 0,2 0,4 0,6");
    let shown =
        |rule, stones: &str| last(&format!("info rule {rule}|start 15 15|{stones}|yxshowforbid"));
    assert_eq!(shown(2, &yxboard(black, white)), "FORBID 0712.");
    assert_eq!(shown(2, &yxboard("0,0 0,2 0,4", black)), "FORBID .");
    assert_eq!(shown(2, &(yxboard("0,0 0,2 0,4", black) + "|play 0,6")), "FORBID 0712.");
    for freestyle in [0, 5, 6] {
        assert_eq!(shown(freestyle, &yxboard(black, white)), "FORBID .");
    }
    assert_eq!(last("INFO rule 6|START 15|BEGIN"), "ERROR rule 6 is not supported");
}

#[test]
fn yxboard_is_silent_and_a_turn_after_it_is_the_movers() {
    let stones = yxboard("0,0 0,1 0,2", "9,0 9,2 9,9");
    assert_eq!(replies(&format!("start 15 15|{stones}|yxhashclear|turn 0,3")), ["OK", "0,4"]);
}

#[test]
fn the_dialects_pairs_are_row_and_column() {
    let four = board("0,19 1,19 2,19 3,19", "0,0 2,2 4,4 0,6");
    assert_eq!(replies(&format!("start 20 5|{four}")), ["OK", "4,19"]);
}

#[test]
fn yxnbest_reports_so_many_moves_and_plays_the_first() {
    let lines =
        replies(&format!("info max_node 2000|start 15 15|{}|yxnbest 3", yxboard("", "7,7")));
    let [.., first, second, third, reply] = &lines[..] else { panic!("{lines:?}") };
    assert_eq!([first, second, third].map(|message| field(message, "rank")), ["1", "2", "3"]);
    let moves = [first, second, third].map(|message| field(message, "line"));
    assert!(moves[0] == reply && moves[0] != moves[1] && moves[1] != moves[2]);
}

#[test]
fn a_yixin_boards_database_and_blocks_get_no_complaint_for_their_stones() {
    let script =
        "yxshowinfo|info rule 2|info thread_num 2|start 15 15|yxquerydatabaseallt|7,7|8,8|done";
    let replies = replies(&format!("{script}|yxblock|1,1|2,2|done|yxblockreset|yxshowforbid"));
    let kinds: Vec<_> = replies.iter().map(|reply| reply.split(' ').next().unwrap()).collect();
    assert_eq!(kinds, ["OK", "UNKNOWN", "UNKNOWN", "FORBID"]);
}

#[test]
fn piskvorks_continuous_game_is_refused() {
    assert_eq!(
        last("START 15|INFO rule 2|BEGIN"),
        "ERROR rule 2, the continuous game, is not supported"
    );
}
