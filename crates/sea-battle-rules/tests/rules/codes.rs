use crate::{at, layout, rules};
use sea_battle_rules::*;

#[test]
fn each_error_has_its_code_and_cells() {
    let (cell, small) = (at("B2"), rules("3", "1"));
    let lie = layout(&small, "A1").audit(&Chart::parse(&small, "B2=hit").unwrap()).unwrap_err();
    let unread = |text| Chart::parse(&rules("1", "1"), text).unwrap_err().refusal();
    for (refusal, code, has_cell) in [
        (PlayError::from(TurnError::GameOver).refusal(), "game-over", false),
        (PlayError::OffBoard(cell).refusal(), "off-board", true),
        (PlayError::AlreadyShot(cell).refusal(), "already-shot", true),
        (PlayError::AlreadyCalled(cell).refusal(), "already-called", true),
        (PlayError::DifferentRules.refusal(), "different-rules", false),
        (PlaceError::OffBoard.refusal(), "off-board", false),
        (PlaceError::Overlaps(cell).refusal(), "overlaps", true),
        (PlaceError::Touches(cell).refusal(), "touches", true),
        (PlaceError::NoneLeft(3).refusal(), "none-left", false),
        (PlaceError::Unfinished(3).refusal(), "unfinished", false),
        (PlaceError::NoPiece(cell).refusal(), "no-piece", true),
        (DrawError::NoLayout.refusal(), "no-layout", false),
        (DrawError::NoneAgrees.refusal(), "contradiction", false),
        (DrawError::OtherGame.refusal(), "other-game", false),
        (DrawError::from(Stop::OverBudget).refusal(), "over-budget", false),
        (SetupError::DifferentRules.refusal(), "different-rules", false),
        (AuditError::DifferentRules.refusal(), "different-rules", false),
        (lie.refusal(), "false-answer", true),
        (unread("B2=miss"), "off-board", true),
        (unread("B2"), "unreadable", false),
        (RulesError::Ships.refusal(), "bad-piece-count", false),
        (RulesError::Length(0).refusal(), "bad-ship-length", false),
        (RulesError::Labels(Labels::Respublika, small.size()).refusal(), "too-few-labels", false),
        ("x".parse::<Fleet>().unwrap_err().refusal(), "unreadable", false),
        (MatrixError::Size(small.size()).refusal(), "bad-matrix-size", false),
        (MatrixError::Number(cell).refusal(), "bad-matrix-number", true),
        (MatrixError::from(PlaceError::Touches(cell)).refusal(), "touches", true),
    ] {
        assert_eq!((refusal.code(), refusal.cells() == ["B2"]), (code, has_cell));
    }
    assert_eq!(unread("A1=miss B2=miss").value("number"), Some("2"));
    assert_eq!(unread("B2=miss").to_string(), "shot 1: B2 is off the board");
}
