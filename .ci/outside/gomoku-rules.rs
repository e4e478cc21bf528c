use gomoku_rules::{Bot, Game, Gomoku, Level, Viewer};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut game, mut bot) = (Gomoku::default(), Bot::new(Level::Easy, 1));
    while let Some(action) = bot.choose(&game.view(Viewer::Spectator)) {
        game.play(action)?;
    }
    assert!(game.status().is_over());
    println!("{game}");
    Ok(())
}
