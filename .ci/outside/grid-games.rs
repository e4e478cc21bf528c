use grid_games::{AnyRules, Match, Player, Refusal};

fn main() -> Result<(), Refusal> {
    let mut game = Match::new(AnyRules::preset("gomoku", "renju")?, 1)?;
    game.play("h8")?;
    assert_eq!(game.snapshot(Player::Second).legal.len(), 224);
    Ok(())
}
