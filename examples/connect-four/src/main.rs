//! The referee, with one more game.

use connect_four::ConnectFour;
use grid_games::{Games, referee};
use std::io::{self, Write};
use std::time::Instant;

fn main() -> io::Result<()> {
    let (origin, mut seed) = (Instant::now(), [0; 32]);
    getrandom::fill(&mut seed)?;
    let games = Games::default().with::<ConnectFour>();
    let mut answer = referee(games, seed, || origin.elapsed().into());
    io::stdin().lines().try_for_each(|line| writeln!(io::stdout(), "{}", answer(&line?)))
}
