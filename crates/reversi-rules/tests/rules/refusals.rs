use crate::played;
use reversi_rules::{Color, Explain, Game, Player, Position, Refusal, Rules, Size, SquareSet};

fn code_and_cells(refusal: impl Into<Refusal>) -> String {
    let refusal = refusal.into();
    [&[refusal.code().to_owned()], refusal.cells()].concat().join(" ")
}

#[test]
fn refused_moves_keep_their_codes() {
    let refused = |moves, action: &str| {
        code_and_cells(played(moves).play(action.parse().unwrap()).unwrap_err())
    };
    assert_eq!(refused("f5", "i1"), "off-board i1");
    assert_eq!(refused("f5", "f5"), "occupied f5");
    assert_eq!(refused("f5", "a1"), "flips-nothing a1");
    assert_eq!(refused("f5", "pass"), "cannot-pass");
    assert_eq!(refused("d3c3b3d2e1d6d7e3f4", "a1"), "game-over");
    let early = played("f5").play_as(Player::First, "d6".parse().unwrap());
    assert_eq!(code_and_cells(early.unwrap_err()), "out-of-turn");
}

#[test]
fn refused_rules_and_setups_keep_their_codes() {
    let odd = Rules::OTHELLO.with_size(Size::of::<7, 7>()).unwrap_err().refusal();
    assert_eq!(odd.code(), "bad-size");
    assert_eq!(odd.value("size"), Some(Size::of::<7, 7>().to_string().as_str()));

    let set_up = |black, white| {
        let [black, white] = [black, white].map(SquareSet::from_bits);
        code_and_cells(Position::new(Size::of::<4, 4>(), black, white, Color::Black).unwrap_err())
    };
    assert_eq!(set_up(1, 1), "overlaps a1");
    assert_eq!(set_up(1, 16), "off-board e1");

    let read = |text: &str| code_and_cells(text.parse::<Position>().unwrap_err());
    assert_eq!(read("XO X"), "bad-diagram");
    assert_eq!(read("---- -OX- -XO- ---? X"), "bad-diagram");
    assert_eq!(read("---- -OX- -XO- ---- ?"), "bad-side");
}
