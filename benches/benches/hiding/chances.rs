//! Whether the chances that an analysis shows are true.

use crate::sample::Sample;
use crate::shooter::{Shooter, positions};
use grid_core::hidden::{Engine, Layout, Sampler, Tactics};
use grid_core::{Generator, Level, Limits, Value};

/// The layouts on which each advised shot is tried. They are exactly uniform among those that agree
/// with the chart, and owe nothing to the estimate.
const DRAWS: usize = 200;

/// For the best three shots in one position of each game: by fifths of the range, how many points
/// more often they succeed than was shown.
pub fn calibrate<R: Tactics>(rules: &R, nodes: u64, games: usize) {
    let (generator, mut shooter) = (&mut Generator::new(3), Shooter::new(Level::Easy));
    let (mut fifths, mut ranked_only, mut false_certainties) =
        ([const { Sample(Vec::new()) }; 5], 0, 0);
    for _ in 0..games {
        let game = shooter.play(&Layout::random(rules, generator).unwrap());
        let chart = generator.pick(positions(&game).collect::<Vec<_>>()).unwrap();
        let limits = &mut Limits::new(nodes).with_top(3);
        let moves = Engine::default().analyze_chart(&chart, limits).unwrap().moves;
        if !matches!(moves[0].value, Value::Chance(_)) {
            ranked_only += 1;
            continue;
        }
        let mut sampler = Sampler::new(&chart);
        let layouts: Vec<_> = (0..DRAWS).map(|_| sampler.draw(generator).unwrap()).collect();
        let mut errors = [const { Sample(Vec::new()) }; 5];
        for shot in moves {
            let succeeds = |layout: &&Layout<R>| {
                let piece = layout.get(shot.action);
                piece.is_some_and(|piece| rules.head(piece).is_none_or(|head| head == shot.action))
            };
            let share = layouts.iter().filter(succeeds).count() as f64 / DRAWS as f64;
            let chance = shot.value.number();
            false_certainties += usize::from(chance == 1.0 && share < 1.0);
            errors[((chance * 5.0) as usize).min(4)].0.push(100.0 * (share - chance));
        }
        // The shots of one position are not independent, so each position counts once.
        for (fifth, errors) in
            fifths.iter_mut().zip(errors).filter(|(_, errors)| !errors.0.is_empty())
        {
            fifth.0.push(errors.mean());
        }
    }
    let fifths = fifths.map(|fifth| if fifth.0.len() > 1 { fifth.to_string() } else { "-".into() });
    println!(
        "{nodes} nodes | {} | {ranked_only} of {games} only ranked | {false_certainties} falsely certain",
        fifths.join(" | ")
    );
}
