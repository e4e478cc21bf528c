//! Bombing planes. The machinery that it shares is tested further in `sea-battle-rules`.

mod bots;
mod layouts;
mod play;
mod reference;
mod stored;

use plane_rules::*;

fn sheet(size: &str, planes: usize) -> Rules {
    Rules::STANDARD.with_size(size.parse().unwrap()).with_planes(planes).unwrap()
}

fn planes(rules: &Rules, planes: [&str; 3]) -> Layout {
    Layout::new(rules, planes.map(|plane| plane.parse().unwrap())).unwrap()
}

/// Every combination of the options, and two other shapes.
fn options(base: Rules) -> impl Iterator<Item = Rules> {
    let combinations = (0..8).map(move |bits: usize| {
        let rules = base.with_reveal(Reveal::ALL[bits & 1]).with_equal_turns(bits & 4 != 0);
        rules.with_repeats(Repeats::ALL[bits >> 1 & 1])
    });
    combinations.chain(["H./x./xx", "xHx"].map(|shape| base.with_shape(shape.parse().unwrap())))
}

/// Plays up to so many random shots, and returns them.
fn bomb(game: &mut impl Game<Action = Coord>, shots: u32, generator: &mut Generator) -> Vec<Coord> {
    let shot = |_| generator.pick(game.legal_actions()).filter(|&at| game.play(at).is_ok());
    (0..shots).map_while(shot).collect()
}
