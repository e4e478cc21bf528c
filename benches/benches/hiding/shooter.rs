//! A bot that plays game after game.

use crate::sample::Sample;
use grid_core::hidden::{Bot, Chart, Hiding, Layout, Tactics};
use grid_core::{Generator, Level};

pub struct Shooter<R: Tactics> {
    bots: Box<dyn FnMut() -> Bot<R>>,
    bot: Bot<R>,
    /// The planes bot takes seconds over its first bombs, so it keeps its seed and remembers them.
    /// The layouts come any way round, which is all that its seed decides.
    keeps_its_seed: bool,
}

impl<R: Tactics> Shooter<R> {
    pub fn new(level: Level) -> Self {
        Self::of(level, |bot| bot)
    }

    /// A hard bot that always takes its best shot against this way to hide.
    pub fn expecting(hiding: Hiding) -> Self {
        Self::of(Level::Hard, move |bot| bot.expecting(hiding.clone()))
    }

    fn of(level: Level, tell: impl Fn(Bot<R>) -> Bot<R> + 'static) -> Self {
        let mut seeds = Generator::new(2);
        let mut bots = move || tell(Bot::new(level, seeds.seed()));
        let keeps_its_seed = R::DUEL == "planes" && level == Level::Hard;
        Self { bot: bots(), bots: Box::new(bots), keeps_its_seed }
    }

    /// The chart at the end of a game.
    pub fn play(&mut self, layout: &Layout<R>) -> Chart<R> {
        if !self.keeps_its_seed {
            self.bot = (self.bots)();
        }
        finish(&mut self.bot, Chart::new(layout.rules()), layout)
    }

    pub fn shots(&mut self, games: usize, mut draw: impl FnMut() -> Layout<R>) -> Sample {
        (0..games).map(|_| self.play(&draw()).shots().len() as f64).collect()
    }
}

pub fn finish<R: Tactics>(bot: &mut Bot<R>, mut chart: Chart<R>, layout: &Layout<R>) -> Chart<R> {
    while let Some(at) = bot.choose(&chart) {
        chart.record(layout.answer(&chart, at).unwrap()).unwrap();
    }
    chart
}

/// The chart before each shot of a game.
pub fn positions<R: Tactics>(game: &Chart<R>) -> impl Iterator<Item = Chart<R>> {
    game.shots().iter().scan(Chart::new(game.rules()), |chart, &shot| {
        let before = chart.clone();
        chart.record(shot).ok().map(|()| before)
    })
}
