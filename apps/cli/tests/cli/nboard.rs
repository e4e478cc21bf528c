use crate::common::run;

const START: &str = "---------------------------O*------*O--------------------------- *";

fn replies(flags: &str, script: &str) -> Vec<String> {
    let ran = run(&format!("nboard {flags}"), script);
    assert_eq!(ran.status, 0, "{ran:?}");
    let is_news = |line: &&str| !line.starts_with("nodestats") && *line != "status";
    ran.out.lines().filter(is_news).map(String::from).collect()
}

fn set_game(moves: &str) -> String {
    let nodes = moves.split(' ').zip(["B", "W"].iter().cycle());
    let nodes: String = nodes.map(|(action, side)| format!("{side}[{action}//0.01]")).collect();
    format!("set game (;GM[Othello]PC[NBoard]TY[8]RE[?]BO[8 {START}]{nodes};)\n")
}

#[test]
fn it_greets_answers_pings_and_ignores_what_it_does_not_know() {
    let script = "nboard 2\r\nset contempt 0\nfrobnicate\n\nping 7\nlearn\nquit\nping 8\n";
    assert_eq!(replies("", script), ["set myname reversi-rules", "pong 7", "learned"]);
}

#[test]
fn go_chooses_a_move_and_does_not_play_it() {
    let script = format!(
        "set depth 4\n{}move E3/-2.5/0.1\ngo\ngo\nmove f4\ngo\n",
        set_game("D3 C3 B3 D2 E1 D6 D7")
    );
    let replies = replies("", &script);
    assert!(replies[..2].iter().all(|reply| reply.starts_with("=== F4/64.00/")), "{replies:?}");
    assert_eq!(replies[2], "=== PA");
    assert_eq!(self::replies("--level easy", &script)[0], "=== F4");
}

#[test]
fn a_forced_pass_is_named_and_may_be_left_out() {
    let game = set_game("D3 C3 B3 B2 F5 A3 A1 C1");
    assert!(replies("--depth 2", &format!("{game}go\n"))[0].starts_with("=== PA/"));
    let hints = ["move PA\nmove E3\n", "move E3\n"]
        .map(|moves| replies("--depth 2", &format!("{game}{moves}hint 1\n")));
    assert!(hints[0] == hints[1] && hints[0][0].starts_with("search "), "{hints:?}");
}

#[test]
fn hints_deepen_and_an_exact_one_says_so() {
    let hints = replies("", &format!("set depth 3\n{}hint 2\n", set_game("F5")));
    let depths: Vec<_> = hints.iter().map(|hint| hint.rsplit_once(" 0 ").unwrap().1).collect();
    assert_eq!(depths, ["1", "1", "2", "2", "3", "3"]);

    let script = "set depth 6\nset game (;GM[Othello]TY[4]BO[4 -----O*--*O----- *];)\nhint 1\n";
    assert!(replies("", script).pop().unwrap().ends_with(" -10.00 0 100%"));
}

#[test]
fn analyze_values_every_position_for_black() {
    let replies =
        replies("--depth 2", &format!("{}analyze\n", set_game("D3 C3 B3 D2 E1 D6 D7 E3 F4")));
    assert_eq!(replies.len(), 10);
    assert_eq!(replies[..2], ["analysis 9 64.00", "analysis 8 64.00"]);
}

#[test]
fn a_bad_command_is_reported_and_changes_nothing() {
    let replies = replies("--depth 1", "move A1\nset game (;GM[Go\nset depth x\nmove F5\nhint 9\n");
    assert_eq!(replies[0], "status a1 flips nothing");
    let kinds: Vec<_> = replies.iter().map(|reply| &reply[..6]).collect();
    assert_eq!(kinds, ["status", "status", "status", "search", "search", "search"]);
}

#[test]
fn a_ping_or_the_end_stops_a_search_that_would_not_end() {
    let stepping =
        format!("set depth 60\n{}", format!("{}ping 1\nhint 1\n", set_game("F5")).repeat(10));
    let replies = replies("", &format!("{stepping}go\nping 2\ngo\n"));
    assert_eq!(replies.iter().filter(|reply| *reply == "pong 1").count(), 10);
    let last: Vec<_> = replies[replies.len() - 3..].iter().map(|reply| &reply[..4]).collect();
    assert_eq!(last, ["=== ", "pong", "=== "]);
}

#[test]
fn go_keeps_to_what_is_left_of_the_movers_clock() {
    let nodes = |clocks: &str, moves: &str| {
        let game = set_game("F5").replace("RE[", &format!("{clocks}RE["));
        let ran = run("nboard --nodes 5000", &format!("{game}{moves}go\n"));
        ran.out.split(' ').nth(1).unwrap().parse::<u64>().unwrap()
    };
    assert!(nodes("TI[10:00:00//02:00]", "") >= 5000 && nodes("TI[0]", "") >= 5000);
    assert!(nodes("TB[10:00:00]TW[0:00.1]", "") < 100);
    assert!(nodes("TI[0:00.01]", "move D6\n") < 100);
    assert!(nodes("TI[10:00:00]", "move D6/0/36000\nmove C3\n") < 100);
}
