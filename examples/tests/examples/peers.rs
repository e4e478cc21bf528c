//! Two processes that play over TCP on loopback.

use crate::command;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, ChildStdout};

/// A program that waits for its opponent, with the rest of its output and its port.
fn host(rules: &str) -> (Child, BufReader<ChildStdout>, u16) {
    let mut child = command(&format!("peers --rules {rules}")).spawn().unwrap();
    let (mut output, mut line) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    output.read_line(&mut line).unwrap();
    (child, output, line.trim().strip_prefix("Listening on port ").unwrap().parse().unwrap())
}

fn join(port: u16, rules: &str) -> Child {
    command(&format!("peers --join --port {port} --rules {rules}")).spawn().unwrap()
}

fn failure(child: Child) -> String {
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn both_processes_see_the_same_game_and_a_fair_verdict() {
    for rules in ["planes", "russian", "salvo"] {
        let (mut child, mut output, port) = host(rules);
        let (guest, mut seen) = (join(port, rules).wait_with_output().unwrap(), String::new());
        output.read_to_string(&mut seen).unwrap();
        assert!(child.wait().unwrap().success() && guest.status.success(), "{guest:?}");
        assert_eq!(seen.as_bytes(), guest.stdout);
        assert!(seen.lines().count() > 5 && seen.contains("Verdict: a fair win"), "{seen}");
    }
}

#[test]
fn processes_with_different_rules_refuse_each_other() {
    let (child, _output, port) = host("russian");
    assert!(failure(join(port, "american")).contains("first player: it plays by other rules"));
    assert!(failure(child).contains("second player: it plays by other rules"));
}

#[test]
fn a_guest_that_sends_no_message_is_blamed() {
    let (child, _output, port) = host("planes");
    let mut guest = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
    guest.write_all(b"hello\n").unwrap();
    assert!(failure(child).contains("a foul by the second player: it fell silent"));
}
