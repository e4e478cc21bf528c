//! The codes, cells and values of errors, which later releases keep.

use crate::{action, played, position};
use gomoku_rules::{
    Ending, Explain, Game, Gomoku, Opening, Passing, Player, Position, Rules, Setup, Size,
};

fn summary(error: impl Explain) -> String {
    let refusal = error.refusal();
    assert_eq!(refusal.to_string(), error.to_string());
    let values = refusal.values().map(|(name, value)| format!("{name}={value}"));
    let words = [refusal.code().into()].into_iter().chain(refusal.cells().to_vec()).chain(values);
    words.collect::<Vec<String>>().join(" ")
}

#[test]
fn each_refused_action_has_its_code() {
    let renju = |stones| crate::set_up(Rules::RENJU, stones);
    let opened = |opening, moves| played(Rules::RENJU.with_opening(opening).unwrap(), moves);
    let offering = || opened(Opening::Rif, "h8 h9 h7 take-white h6 i8");
    let mut over = Gomoku::default();
    over.end(Ending::Resign(Player::First)).unwrap();
    for (game, refused, expected) in [
        (over, "h8", "game-over"),
        (renju("h8 /"), "z1", "off-board z1"),
        (renju("h8 /"), "h8", "occupied h8"),
        (renju("e8 f8 g8 i8 j8 /"), "h8", "overline h8 color=black"),
        (renju("e8 g8 i8 k8 /"), "h8", "double-four h8 color=black"),
        (renju("f8 g8 h6 h7 /"), "h8", "double-three h8 color=black"),
        (renju("h8 /"), "pass", "cannot-pass"),
        (Gomoku::new(Rules::RENJU.with_passing(Passing::Allowed)), "pass", "early-pass"),
        (opened(Opening::Rif, "h8"), "a1", "outside-centre a1 side=3"),
        (opened(Opening::Pro, "h8 h9"), "h7", "inside-centre h7 side=5"),
        (offering(), "i8", "already-offered i8"),
        (offering(), "g8", "symmetric-offer g8 i8"),
        (opened(Opening::Rif, "h8 h9 h7 take-white h6 i8 i9"), "a1", "not-offered a1"),
        (offering(), "take-black", "not-due decision=offer"),
    ] {
        assert_eq!(summary(game.check(action(refused)).unwrap_err()), expected);
    }
    let early = Gomoku::default().play_as(Player::Second, action("h8")).unwrap_err();
    assert_eq!(summary(early), "out-of-turn seat=second");
}

#[test]
fn each_refused_setup_has_its_code() {
    let rif = Rules::RENJU.with_opening(Opening::Rif).unwrap();
    let resized = |rules: Rules, size| summary(rules.with_size(size).unwrap_err());
    assert_eq!(resized(Rules::RENJU, Size::of::<4, 9>()), "bad-size size=4x9");
    assert_eq!(resized(rif, Size::of::<9, 9>()), "opening-size opening=rif size=9x9");
    for (rules, stones, expected) in [
        (rif, "h8 /", "opening-start opening=rif"),
        (Rules::RED_BLACK, "h8 /", "other-size expected=10x10 size=15x15"),
        (Rules::RENJU, "a1 a2 a3 a4 a5 /", "already-won a1"),
    ] {
        let error = Gomoku::start(&Setup::new(rules, position(stones))).unwrap_err();
        assert_eq!(summary(error), expected);
    }
    for (text, expected) in [
        ("z1 /", "off-board z1"),
        ("h8 / h8", "overlaps h8"),
        ("h8", "unreadable text=h8"),
        ("/ / black / 4", "bad-size size=4x4"),
        ("/ / black / 27", "bad-size size=27"),
    ] {
        assert_eq!(summary(text.parse::<Position>().unwrap_err()), expected);
    }
}
