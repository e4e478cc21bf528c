//! The rules as they are written, one point at a time.

#[cfg(feature = "bot")]
mod proof;
mod threats;

use gomoku_rules::{Color, Foul, Point, PointSet, Position, Variant};

type At = (i32, i32);

const DIRECTIONS: [At; 4] = [(0, 1), (1, 0), (1, 1), (-1, 1)];

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Edge,
    Empty,
    Stone(Color),
}

#[derive(Clone)]
pub struct Naive {
    rows: Vec<Vec<Content>>,
    variant: Variant,
    /// How many in a row win under freestyle and standard.
    goal: i32,
}

fn at(point: Point) -> At {
    (point.row().into(), point.column().into())
}

fn step(from: At, direction: At, steps: i32) -> At {
    (from.0 + direction.0 * steps, from.1 + direction.1 * steps)
}

impl Naive {
    pub fn new(position: &Position, variant: Variant) -> Self {
        let content = |(_, stone): (_, Option<Color>)| stone.map_or(Content::Empty, Content::Stone);
        let mut rows: Vec<Vec<_>> = position.rows().map(|row| row.map(content).collect()).collect();
        rows.reverse();
        Self { rows, variant, goal: 5 }
    }

    pub fn with_length(self, length: u8) -> Self {
        Self { goal: length.into(), ..self }
    }

    fn get(&self, (row, column): At) -> Content {
        let cell = self.rows.get(row as usize).and_then(|row| row.get(column as usize));
        cell.copied().unwrap_or(Content::Edge)
    }

    /// Looks at the board with one more stone, or gives `None` if the point is not empty.
    fn with<T>(&mut self, at: At, color: Color, look: impl FnOnce(&mut Self) -> T) -> Option<T> {
        (self.get(at) == Content::Empty).then(|| {
            self.rows[at.0 as usize][at.1 as usize] = Content::Stone(color);
            let seen = look(self);
            self.rows[at.0 as usize][at.1 as usize] = Content::Empty;
            seen
        })
    }

    pub fn place(&mut self, point: Point, color: Color) {
        self.rows[usize::from(point.row())][usize::from(point.column())] = Content::Stone(color);
    }

    pub fn empty(&self) -> PointSet {
        let all = (0..26).flat_map(|row| (0..26).filter_map(move |column| Point::new(row, column)));
        all.filter(|&point| self.get(at(point)) == Content::Empty).collect()
    }

    /// The steps from a stone to the points just beyond the ends of its run.
    fn run(&self, stone: At, direction: At) -> [i32; 2] {
        [-1, 1].map(|sign| {
            let mut steps = (1..).map(|steps| steps * sign);
            steps.find(|&steps| self.get(step(stone, direction, steps)) != self.get(stone)).unwrap()
        })
    }

    fn length(&self, stone: At, direction: At) -> i32 {
        let [before, after] = self.run(stone, direction);
        after - before - 1
    }

    fn run_wins(&self, stone: At, color: Color, direction: At) -> bool {
        let length = self.length(stone, direction);
        let ends = self.run(stone, direction).map(|steps| self.get(step(stone, direction, steps)));
        let blocked = ends == [Content::Stone(color.other()); 2];
        match (self.variant, color) {
            (Variant::Freestyle, _) | (Variant::Renju, Color::White) => length >= self.goal,
            (Variant::Caro, _) => length == 5 && !blocked,
            (Variant::CaroOverline, _) => length == 5 && !blocked || length > 5,
            _ => length == self.goal,
        }
    }

    fn stone_wins(&self, stone: At, color: Color) -> bool {
        DIRECTIONS.into_iter().any(|direction| self.run_wins(stone, color, direction))
    }

    pub fn wins(&mut self, point: Point, color: Color) -> bool {
        self.with(at(point), color, |board| board.stone_wins(at(point), color)) == Some(true)
    }

    /// The stones of each winning run through a stone, from the left or upwards.
    pub fn winning_runs(&self, stone: Point, color: Color) -> Vec<Vec<Point>> {
        let run = |direction| {
            let [before, after] = self.run(at(stone), direction);
            let places = (before + 1..after).map(|steps| step(at(stone), direction, steps));
            places.map(|(row, column)| Point::new(row as u8, column as u8).unwrap()).collect()
        };
        let wins = |&direction: &At| self.run_wins(at(stone), color, direction);
        DIRECTIONS.into_iter().filter(wins).map(run).collect()
    }

    pub fn winning_points(&mut self, color: Color) -> PointSet {
        self.empty().iter().filter(|&point| self.wins(point, color)).collect()
    }

    pub fn foul(&mut self, point: Point, color: Color) -> Option<Foul> {
        let restricted =
            matches!((self.variant, color), (Variant::Renju, Color::Black) | (Variant::Omok, _));
        restricted.then(|| self.foul_at(at(point), color))?
    }

    pub fn allowed(&mut self, color: Color) -> PointSet {
        self.empty().iter().filter(|&point| self.foul(point, color).is_none()).collect()
    }

    fn foul_at(&mut self, p: At, color: Color) -> Option<Foul> {
        let renju = self.variant == Variant::Renju;
        self.with(p, color, |board| {
            if board.stone_wins(p, color) {
                None
            } else if renju && DIRECTIONS.into_iter().any(|line| board.length(p, line) > 5) {
                Some(Foul::Overline)
            } else if renju
                && DIRECTIONS.map(|line| board.fours(p, color, line)).iter().sum::<usize>() > 1
            {
                Some(Foul::DoubleFour)
            } else {
                let threes =
                    DIRECTIONS.into_iter().filter(|&line| board.has_real_three(p, color, line));
                (threes.count() > 1).then_some(Foul::DoubleThree)
            }
        })?
    }

    /// The different sets of four stones, `p` among them, that one more turns into exactly five.
    fn fours(&mut self, p: At, color: Color, direction: At) -> usize {
        let mut fours: Vec<Vec<i32>> = Vec::new();
        for gap in -4..=4 {
            let run = self.with(step(p, direction, gap), color, |board| board.run(p, direction));
            if let Some([before, after]) = run.filter(|run| run[1] - run[0] == 6) {
                fours.push((before + 1..after).filter(|&steps| steps != gap).collect());
            }
        }
        fours.dedup();
        fours.len()
    }

    fn is_straight_four(&mut self, p: At, color: Color, direction: At) -> bool {
        self.length(p, direction) == 4
            && self.run(p, direction).into_iter().all(|end| {
                self.with(step(p, direction, end), color, |board| board.length(p, direction))
                    == Some(5)
            })
    }

    fn has_real_three(&mut self, p: At, color: Color, direction: At) -> bool {
        (-3..=3).any(|steps| {
            let q = step(p, direction, steps);
            let extends = self.with(q, color, |board| {
                let [before, after] = board.run(p, direction);
                let makes_five = board.variant == Variant::Renju && board.stone_wins(q, color);
                (before..after).contains(&steps)
                    && board.is_straight_four(p, color, direction)
                    && !makes_five
            });
            extends == Some(true) && self.foul_at(q, color).is_none()
        })
    }

    /// Whether the attacker wins with at most so many fours against every legal defence.
    #[cfg(feature = "bot")]
    pub fn has_vcf(&mut self, attacker: Color, fours: usize) -> bool {
        let defender = attacker.other();
        let holds = |board: &mut Self, threats: PointSet, reply: Point| {
            let refutes = |board: &mut Self| {
                !threats.iter().any(|threat| board.wins(threat, attacker))
                    && !board.has_vcf(attacker, fours - 1)
            };
            board.with(at(reply), defender, refutes).unwrap()
        };
        fours > 0
            && self.allowed(attacker).iter().any(|four| {
                let forces_a_win = |board: &mut Self| {
                    let threats = board.winning_points(attacker);
                    !threats.is_empty()
                        && board.winning_points(defender).is_empty()
                        && !board.allowed(defender).iter().any(|reply| holds(board, threats, reply))
                };
                self.with(at(four), attacker, forces_a_win).unwrap()
            })
    }
}
