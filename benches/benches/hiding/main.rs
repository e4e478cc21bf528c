//! How well the bots of the hidden games hide and hunt, and whether their chances are true.
//!
//! ```sh
//! cargo bench -p benches --bench hiding -- GAME [PART [GAMES]]
//! ```
//!
//! A game is `russian`, `american` or `planes`. The parts are `own`, `families`, `worst`, `search`,
//! `expert` and `chances`. Without arguments it runs them all, which takes about half an hour.

mod chances;
mod families;
mod sample;
mod shooter;
mod worst;

use families::Family;
use grid_core::hidden::{Bot, Hiding, Layout, Odds, Tactics};
use grid_core::{Budget, Generator, Level};
use hiding_trainer::Student;
use sample::Sample;
use shooter::{Shooter, finish, positions};

/// About what the second that a hint gets by default is good for.
const DEFAULT_NODES: u64 = 80_000_000;

/// The shots that the bot's own layouts cost a shooter.
fn own_layouts<R: Tactics>(rules: &R, mut shooter: Shooter<R>, games: usize) -> Sample {
    let generator = &mut Generator::new(1);
    shooter.shots(games, || Layout::well_hidden(rules, generator).unwrap())
}

fn own<R: Tactics>(rules: &R, games: usize) {
    let shooters = [("suspects nothing", Hiding::UNIFORM), ("knows the strategy", rules.hiding())];
    for (name, expected) in shooters {
        let shots = own_layouts(rules, Shooter::expecting(expected), games);
        println!("against the best shots of a hard shooter that {name} | {shots}");
    }
    if R::DUEL == "planes" {
        let (generator, mut student) = (&mut Generator::new(7), Student::default());
        let mut draw = || Layout::well_hidden(rules, generator).unwrap();
        (0..40_000).for_each(|_| student.see(&draw()));
        let bombs = student.plan(rules);
        let bombs: Sample = (0..games).map(|_| bombs(&draw()) as f64).collect();
        println!("against a greedy shooter that has seen 40,000 of them | {bombs}");
    }
}

fn families<R: Tactics>(rules: &R, games: usize) {
    let own = own_layouts(rules, Shooter::new(Level::Hard), 3 * games);
    println!("the bot's own | {own}\nfamily | easy | medium | hard | wins against the bot");
    let mut shooters = [Level::Easy, Level::Medium, Level::Hard].map(Shooter::new);
    let mut row = |name: &str, draw: &dyn Fn(&mut Generator) -> Layout<R>| {
        let generator = &mut Generator::new(5);
        let layouts: Vec<_> = (0..games).map(|_| draw(generator)).collect();
        let [easy, medium, hard] = shooters.each_mut().map(|shooter| {
            layouts
                .iter()
                .map(|layout| shooter.play(layout).shots().len() as f64)
                .collect::<Sample>()
        });
        println!("{name} | {easy} | {medium} | {hard} | {}", hard.duels(&own));
    };
    row("uniform", &|generator| Layout::random(rules, generator).unwrap());
    Family::all()
        .for_each(|family| row(&family.name(), &|generator| family.draw(rules, generator)));
}

/// The shots that the expert saves once a game of the hard bot's is down to a few layouts. Both play
/// every one of them, which leaves far less noise than whole games would.
fn expert<R: Tactics>(rules: &R, games: usize) {
    const LAYOUTS: f64 = 2000.0;
    let (generator, mut shooter) = (&mut Generator::new(6), Shooter::new(Level::Hard));
    let mut saved = |_| {
        let game = shooter.play(&Layout::random(rules, generator).unwrap());
        let mut charts = positions(&game).collect::<Vec<_>>().into_iter().rev();
        let few = charts
            .by_ref()
            .take_while(|chart| Odds::new(chart).unwrap().layouts().to_f64() <= LAYOUTS);
        let (chart, seed) = (few.last()?, generator.seed());
        let [hard, expert] = [Level::Hard, Level::Expert].map(|level| {
            let mut bot = Bot::new(level, seed).expecting(Hiding::UNIFORM);
            let layouts = chart.layouts(&mut Budget::default()).unwrap();
            let shots =
                layouts.map(|layout| finish(&mut bot, chart.clone(), &layout).shots().len() as f64);
            shots.collect::<Sample>().mean()
        });
        Some(hard - expert)
    };
    println!(
        "shots saved over the last {LAYOUTS} layouts | {}",
        (0..games).filter_map(&mut saved).collect::<Sample>()
    );
}

fn measure<R: Tactics>(name: &str, rules: &R, usual_games: usize, arguments: &[String]) {
    let is_chosen =
        |index: usize, name: &str| arguments.get(index).is_none_or(|chosen| chosen == name);
    let asked: Option<usize> = arguments.get(2).map(|games| games.parse().unwrap());
    let games = asked.unwrap_or(usual_games);
    let own_shots = |games| own_layouts(rules, Shooter::new(Level::Hard), games);
    let parts: [(&str, &dyn Fn()); 6] = [
        ("own", &|| own(rules, 2 * games)),
        ("families", &|| families(rules, games)),
        ("worst", &|| worst::family(rules, games, &own_shots(6 * games))),
        ("search", &|| worst::search(rules, games, &own_shots(3 * games))),
        // The planes expert spends seconds on each bomb, however few layouts are left.
        ("expert", &|| {
            if name != "planes" {
                expert(rules, 30)
            }
        }),
        ("chances", &|| {
            let games = asked.unwrap_or(1000);
            for (nodes, games) in [(500, games), (20_000, games), (DEFAULT_NODES, games / 5)] {
                chances::calibrate(rules, nodes, games);
            }
        }),
    ];
    for (part, run) in parts.iter().filter(|(part, _)| is_chosen(0, name) && is_chosen(1, part)) {
        println!("\n{name}, {part}");
        run();
    }
}

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    measure("russian", &sea_battle_rules::Rules::RUSSIAN, 300, &arguments);
    measure("american", &sea_battle_rules::Rules::AMERICAN, 400, &arguments);
    measure("planes", &plane_rules::Rules::STANDARD, 1000, &arguments);
}
