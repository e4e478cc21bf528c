use plane_rules::{Bot, Game, Generator, Level, Rank, Rules, Solo};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Solo::random(&Rules::STANDARD, &mut Generator::new(1))?;
    let mut bot = Bot::new(Level::Easy, 1);
    while !game.status().is_over() {
        game.play(bot.choose(game.chart()).ok_or("no shot")?)?;
    }
    println!("{}", Rank::of(game.chart()).ok_or("no rank")?);
    Ok(())
}
