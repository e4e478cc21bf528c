//! Finds how the bots hide, by smooth fictitious play between a hider and the hard shooter.
//!
//! In each round the shooter expects the hider's average strategy so far, and the hider answers with
//! a softmax of the shots that each style has cost so far. The average of those answers is printed,
//! for the game's `bot/styles.rs`.
//!
//! ```sh
//! cargo run --release -p hiding-trainer --example hiding-trainer -- russian
//! ```

mod plans;

use grid_core::hidden::{Bot, Builder, Hiding, Layout, Solo, Style, Styles, Tactics};
use grid_core::{Budget, Game, Generator, Level};
use hiding_trainer::Student;
use plans::Plan;
use std::{error::Error, process::ExitCode};

/// How many layouts of each round's answer a [`Student`] sees.
const LAYOUTS_SHOWN: usize = 1500;

/// The hider's choice of a style for one class of pieces.
struct Choice {
    styles: &'static [Style],
    /// For each style, its games and the sum of their shots above their round's mean.
    gains: Vec<(f64, f64)>,
    /// The sum of the answers so far.
    answers: Vec<f64>,
}

impl Choice {
    fn new(styles: &'static [Style]) -> Self {
        Self {
            styles,
            gains: vec![(0.0, 0.0); styles.len()],
            answers: vec![1.0 / styles.len() as f64; styles.len()],
        }
    }

    /// The average answer, in whole percents.
    fn average(&self) -> Styles {
        let sum: f64 = self.answers.iter().sum();
        let shares =
            self.styles.iter().zip(&self.answers).map(|(&style, answers)| (style, answers / sum));
        shares.map(|(style, share)| (style, (100.0 * share).round() / 100.0)).collect()
    }

    /// A style to try: half of the time any, and otherwise by the average answer.
    fn sample(&self, generator: &mut Generator) -> usize {
        let most = self.answers.iter().copied().fold(0.0, f64::max);
        let explores = generator.below(2) == 0;
        loop {
            let index = generator.below(self.styles.len() as u32) as usize;
            if explores || f64::from(generator.below(1000)) < 1000.0 * self.answers[index] / most {
                return index;
            }
        }
    }

    /// The answer to the games so far.
    fn latest(&self, temperature: f64) -> Styles {
        // Ten games of no gain are counted in, so that a style's first luck decides nothing.
        let weight = |&(games, gain): &(f64, f64)| (gain / (games + 10.0) / temperature).exp();
        let sum: f64 = self.gains.iter().map(weight).sum();
        self.styles
            .iter()
            .zip(&self.gains)
            .map(|(&style, gains)| (style, weight(gains) / sum))
            .collect()
    }

    fn answer(&mut self, temperature: f64) {
        let latest = self.latest(temperature);
        self.answers.iter_mut().zip(latest).for_each(|(answers, (_, share))| *answers += share);
    }
}

fn shots<R: Tactics>(mut bot: Bot<R>, layout: Layout<R>, nodes: u64) -> usize {
    let mut game = Solo::new(layout);
    while bot
        .choose_within(game.chart(), &mut Budget::new(nodes))
        .is_some_and(|at| game.play(at).is_ok())
    {}
    game.chart().shots().len()
}

fn train<R: Tactics>(rules: R, plan: &Plan) -> Result<(), Box<dyn Error>> {
    let generator = &mut Generator::new(1);
    let mut choices = [plan.longer, plan.shortest].map(Choice::new);
    let mut student = plan.has_student.then(Student::default);
    for round in 1..=plan.rounds {
        let [longer, shortest] = choices.each_ref().map(Choice::average);
        let expected = Hiding { uniform: 0.0, longer, shortest };
        let studied = student.as_ref().map(|student| student.plan(&rules));
        let mut games = Vec::new();
        for game in 0..plan.games {
            let tried = choices.each_ref().map(|choice| choice.sample(generator));
            let [longer, shortest] =
                [0, 1].map(|class| vec![(choices[class].styles[tried[class]], 1.0)]);
            let hiding = Hiding { uniform: 0.0, longer, shortest };
            let layout =
                hiding.complete(&Builder::new(&rules), generator, &mut Budget::default())?;
            let mut hard = || Bot::new(Level::Hard, generator.seed());
            let shots = match (plan.shooters[game % plan.shooters.len()], &studied) {
                (None, _) => shots(hard(), layout, plan.nodes),
                (Some(0.0), Some(bombs)) => bombs(&layout),
                (Some(0.0), None) => shots(hard().expecting(expected.clone()), layout, plan.nodes),
                (Some(uniform), _) => {
                    shots(hard().expecting(expected.doubted(uniform)), layout, plan.nodes)
                }
            };
            games.push((tried, shots as f64));
        }
        let mean = games.iter().map(|(_, shots)| shots).sum::<f64>() / games.len() as f64;
        for (class, choice) in choices.iter_mut().enumerate() {
            for (tried, shots) in &games {
                let (games, gain) = &mut choice.gains[tried[class]];
                (*games, *gain) = (*games + 1.0, *gain + shots - mean);
            }
            choice.answer(plan.temperature);
        }
        if let Some(student) = &mut student {
            let answer = Hiding { longer: choices[0].latest(plan.temperature), ..expected };
            for _ in 0..LAYOUTS_SHOWN {
                student.see(&answer.complete(
                    &Builder::new(&rules),
                    generator,
                    &mut Budget::default(),
                )?);
            }
        }
        eprintln!("round {round}: {mean:.2} shots");
    }
    for (name, choice) in ["longer", "shortest"].iter().zip(&choices) {
        println!("{name}:");
        for (Style { border, packing }, share) in choice.average() {
            println!("    (Style::new({border:?}, {packing:?}), {share:.2}),");
        }
        eprintln!(
            "{name}: {:.1?}",
            choice.gains.iter().map(|(games, gain)| gain / games).collect::<Vec<_>>()
        );
    }
    Ok(())
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("russian") => train(sea_battle_rules::Rules::RUSSIAN, &plans::RUSSIAN)?,
        Some("american") => train(sea_battle_rules::Rules::AMERICAN, &plans::AMERICAN)?,
        Some("planes") => train(plane_rules::Rules::STANDARD, &plans::PLANES)?,
        _ => {
            eprintln!("usage: hiding-trainer russian|american|planes");
            return Ok(ExitCode::from(2));
        }
    }
    Ok(ExitCode::SUCCESS)
}
