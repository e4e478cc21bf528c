//! Self-play, and its record.

use anyhow::{Context, Error, Result};
use gomoku_rules::{
    Analyst, Budget, Engine, Game, Generator, Gomoku, Level, Limits, Point, Rules, Value, Variant,
    Viewer,
};
use std::{fmt, str::FromStr};

/// The score of a win.
const WON: i32 = 5000;
/// An opening is played out only if neither side leads by more.
const FAIR: i32 = 300;
const LONGEST: usize = 110;
/// Of every twenty games.
const VARIANTS: [(Variant, u32); 5] = [
    (Variant::Freestyle, 7),
    (Variant::Renju, 9),
    (Variant::Standard, 1),
    (Variant::Caro, 1),
    (Variant::Omok, 2),
];

/// Each stone, with the mover's score unless it is random.
type Moves = Vec<(Point, Option<i32>)>;

/// A game on 15×15, as its variant and then `h8` for a random stone or `h8:35` for a chosen one
/// with the mover's score. It ends before a win by fours, as the evaluation meets none.
pub struct Played {
    pub variant: Variant,
    pub moves: Moves,
}

pub fn play(nodes: u64, generator: &mut Generator) -> Result<Played> {
    let variants = VARIANTS.iter().flat_map(|&(variant, share)| (0..share).map(move |_| variant));
    let variant = generator.pick(variants.collect::<Vec<_>>()).context("no variant")?;
    let mut engine = Engine::default();
    loop {
        if let Some(moves) = play_if_fair(variant, &mut engine, nodes, generator)? {
            return Ok(Played { variant, moves });
        }
    }
}

fn play_if_fair(
    variant: Variant,
    engine: &mut Engine,
    nodes: u64,
    generator: &mut Generator,
) -> Result<Option<Moves>> {
    let (mut game, mut moves) = (Gomoku::new(Rules::from(variant)), Vec::new());
    let (random, side) = (2 + generator.below(7) as usize, 4 + generator.below(4));
    let corner = [(); 2].map(|()| generator.below(16 - side));
    while moves.len() < random {
        let [row, column] = corner.map(|start| (start + generator.below(side)) as u8);
        let point = Point::new(row, column).context("off the board")?;
        moves.extend(game.play(point.into()).is_ok().then_some((point, None)));
    }
    while moves.len() < LONGEST {
        let view = game.view(Viewer::Spectator);
        if let Ok(Some(_)) = game.position().vcf_within(variant, &mut Budget::new(300)) {
            if let Some((_, Some(score))) = moves.last_mut() {
                *score = -WON;
            }
            break;
        }
        let (action, score) = if nodes == 0 {
            (engine.choose(&view, Level::Medium, generator, &mut Limits::unlimited()), 0)
        } else {
            let Ok(analysis) = engine.analyze(&view, &mut Limits::new(nodes)) else { break };
            let score = match analysis.moves[0].value {
                Value::Score(score) => score,
                decided => WON * decided.number().signum() as i32,
            };
            (analysis.best(), score)
        };
        if moves.len() == random && score.abs() > FAIR {
            return Ok(None);
        }
        let Some(point) = action.and_then(|action| action.point()) else { break };
        game.play(point.into())?;
        moves.push((point, Some(score)));
    }
    Ok(Some(moves))
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.variant)?;
        self.moves.iter().try_for_each(|(point, score)| match score {
            Some(score) => write!(f, " {point}:{score}"),
            None => write!(f, " {point}"),
        })
    }
}

impl FromStr for Played {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut words = line.split(' ');
        let variant = words.next().unwrap_or_default().parse()?;
        let mut game = Gomoku::new(Rules::from(variant));
        let read = |word: &str| {
            let (point, score) =
                word.split_once(':').map_or((word, None), |(point, score)| (point, Some(score)));
            let point: Point = point.parse()?;
            game.play(point.into())?;
            Ok((point, score.map(str::parse).transpose()?))
        };
        Ok(Self { variant, moves: words.map(read).collect::<Result<_>>()? })
    }
}
