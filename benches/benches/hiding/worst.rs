//! The search for the way to hide that is worst for the bot.

use crate::families::{Family, turn_layout};
use crate::sample::Sample;
use crate::shooter::Shooter;
use grid_core::hidden::{Builder, Hiding, Layout, Style, Tactics};
use grid_core::{Budget, Generator, Level};

const CANDIDATES: usize = 64;

/// Finds the worst of the named families, and measures it on new games.
pub fn family<R: Tactics>(rules: &R, games: usize, own: &Sample) {
    let (generator, shooter) = (&mut Generator::new(8), &mut Shooter::new(Level::Hard));
    let draw = |family: &Family, generator: &mut Generator| family.draw(rules, generator);
    let worst = halve(Family::all().collect(), 3 * games, shooter, generator, draw);
    let shots = shooter.shots(6 * games, || draw(&worst, generator));
    println!("the bot's own | {own}\n{} | {shots} | {}", worst.name(), shots.duels(own));
}

/// Searches random styles, and then single layouts of the worst one. What is found is measured on
/// new games.
pub fn search<R: Tactics>(rules: &R, games: usize, own: &Sample) {
    let (generator, shooter) = (&mut Generator::new(4), &mut Shooter::new(Level::Hard));
    let draw = |hiding: &Hiding, generator: &mut Generator| {
        hiding.complete(&Builder::new(rules), generator, &mut Budget::default()).unwrap()
    };
    let mut style = |packings: &[f64]| {
        let border = generator.pick([-6.0, -3.0, -1.0, 0.0, 1.0, 3.0, 6.0]).unwrap();
        vec![(Style::new(border, *generator.pick(packings).unwrap()), 1.0)]
    };
    let styles = (0..CANDIDATES).map(|_| Hiding {
        uniform: 0.0,
        longer: style(&[-1.0, -0.3, 0.0, 0.3, 1.0, 3.0, 6.0]),
        shortest: style(&[-1.0, -0.3, 0.0, 0.3, 1.0]),
    });
    let worst = halve(styles.collect(), games, shooter, generator, draw);
    let shots = shooter.shots(games, || draw(&worst, generator));
    println!("{:?}, {:?} | {shots} | {}", worst.longer[0].0, worst.shortest[0].0, shots.duels(own));

    let layouts = (0..CANDIDATES).map(|_| draw(&worst, generator)).collect();
    let worst = halve(layouts, games, shooter, generator, turn_layout);
    let shots = shooter.shots(games, || turn_layout(&worst, generator));
    let pieces: Vec<String> = worst.pieces().iter().map(ToString::to_string).collect();
    println!("{} | {shots} | {}", pieces.join(" "), shots.duels(own));
}

/// Successive halving: each round shares out so many games, and keeps the half that cost most so far.
fn halve<R: Tactics, T>(
    candidates: Vec<T>,
    games: usize,
    shooter: &mut Shooter<R>,
    generator: &mut Generator,
    draw: impl Fn(&T, &mut Generator) -> Layout<R>,
) -> T {
    let mut left: Vec<_> =
        candidates.into_iter().map(|candidate| (candidate, Sample::default())).collect();
    while left.len() > 1 {
        let each = games.div_ceil(left.len());
        for (candidate, shots) in &mut left {
            shots.0.extend(shooter.shots(each, || draw(candidate, generator)).0);
        }
        left.sort_by(|one, other| other.1.mean().total_cmp(&one.1.mean()));
        left.truncate(left.len() / 2);
    }
    left.remove(0).0
}
