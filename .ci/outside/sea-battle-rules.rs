use sea_battle_rules::{Bot, Duel, Game, Generator, Level, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Duel::random(&Rules::RUSSIAN, &mut Generator::new(1))?;
    let mut bot = Bot::new(Level::Easy, 1);
    while let Some(seat) = game.status().turn() {
        game.play_as(seat, bot.choose(game.chart(seat)).ok_or("no shot")?)?;
    }
    println!("{} wins", game.status().winner().ok_or("no winner")?);
    Ok(())
}
