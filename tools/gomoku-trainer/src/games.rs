//! Self-play, and its record.

use anyhow::{Context, Error, Result};
use gomoku_rules::{
    Analyst, Budget, Engine, Game, Generator, Gomoku, Level, Limits, Point, Rules, Size, Value,
    Variant, Viewer,
};
use std::{fmt, iter::repeat_n, str::FromStr};

/// The score of a win.
const WON: i32 = 5000;
/// An opening is played out only if neither side leads by more.
const FAIR: i32 = 400;
const LONGEST: usize = 110;
/// Each with its share of the games.
const VARIANTS: [(Variant, usize); 6] = [
    (Variant::Freestyle, 7),
    (Variant::Renju, 8),
    (Variant::Standard, 5),
    (Variant::Caro, 2),
    (Variant::CaroOverline, 1),
    (Variant::Omok, 1),
];
const SIDES: [(usize, usize); 4] = [(11, 1), (15, 16), (19, 1), (20, 2)];

/// Each stone, with the mover's score unless it is random.
type Moves = Vec<(Point, Option<i32>)>;

/// A game as its variant and size, and then `h8` for a random stone or `h8:35` for a chosen one
/// with the mover's score. It ends before a win by fours, as the evaluation meets none.
pub struct Played {
    pub rules: Rules,
    pub moves: Moves,
}

fn draw<T: Copy>(shares: &[(T, usize)], generator: &mut Generator) -> Result<T> {
    let lots = shares.iter().flat_map(|&(item, share)| repeat_n(item, share));
    generator.pick(lots.collect::<Vec<_>>()).context("nothing to draw")
}

pub fn play(nodes: u64, generator: &mut Generator) -> Result<Played> {
    let (variant, side) = (draw(&VARIANTS, generator)?, draw(&SIDES, generator)?);
    let rules = Rules::from(variant).with_size(Size::new(side, side)?)?;
    let mut engine = Engine::default();
    loop {
        if let Some(moves) = play_if_fair(rules, &mut engine, nodes, generator)? {
            return Ok(Played { rules, moves });
        }
    }
}

fn play_if_fair(
    rules: Rules,
    engine: &mut Engine,
    nodes: u64,
    generator: &mut Generator,
) -> Result<Option<Moves>> {
    let (mut game, mut moves) = (Gomoku::new(rules), Vec::new());
    let (random, side) = (2 + generator.below(9) as usize, 4 + generator.below(5));
    let corner = [(); 2].map(|()| generator.below(u32::from(rules.size().width()) + 1 - side));
    while moves.len() < random {
        if game.status().is_over() {
            return Ok(None);
        }
        let [row, column] = corner.map(|start| (start + generator.below(side)) as u8);
        let point = Point::new(row, column).context("off the board")?;
        moves.extend(game.play(point.into()).is_ok().then_some((point, None)));
    }
    while moves.len() < LONGEST {
        let view = game.view(Viewer::Spectator);
        if let Ok(Some(_)) = game.position().vcf_within(rules.variant(), &mut Budget::new(300)) {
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
        write!(f, "{} {}", self.rules.variant(), self.rules.size())?;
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
        let variant: Variant = words.next().unwrap_or_default().parse()?;
        let rules = Rules::from(variant).with_size(words.next().unwrap_or_default().parse()?)?;
        let mut game = Gomoku::new(rules);
        let read = |word: &str| {
            let (point, score) =
                word.split_once(':').map_or((word, None), |(point, score)| (point, Some(score)));
            let point: Point = point.parse()?;
            game.play(point.into())?;
            Ok((point, score.map(str::parse).transpose()?))
        };
        Ok(Self { rules, moves: words.map(read).collect::<Result<_>>()? })
    }
}
