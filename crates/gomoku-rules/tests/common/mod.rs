//! Checks of the tables, for the slices among the fixtures and for the whole.

use gomoku_rules::{Point, PointSet, Position, Variant};

pub fn points(list: &str) -> PointSet {
    list.split_whitespace().map(|point| point.parse::<Point>().unwrap()).collect()
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

/// Returns the number of rows.
pub fn check_forbidden_table(table: &str) -> usize {
    let check = |row: &Vec<&str>| {
        let position: Position = row[..2].join("/").parse().unwrap();
        let one_by_one =
            position.empty().iter().filter(|&point| position.foul(point, Variant::Renju).is_some());
        assert_eq!(one_by_one.collect::<PointSet>(), points(row[2]), "{position}");
        assert_eq!(position.forbidden(Variant::Renju), points(row[2]), "{position}");
    };
    rows(table).inspect(check).count()
}

/// Returns the number of rows.
#[cfg(feature = "bot")]
pub fn check_vcf_table(table: &str) -> usize {
    let check = |row: &Vec<&str>| {
        let position: Position = row[..3].join("/").parse().unwrap();
        let line = position.vcf(Variant::Renju).unwrap();
        let fours = line.as_ref().map_or(0, |line| line.len().div_ceil(2));
        assert_eq!(
            (line.is_some(), fours),
            (row[3] == "yes", row[4].parse().unwrap()),
            "{position}"
        );
        line.inspect(|line| replay_to_a_win(&position, Variant::Renju, line));
    };
    rows(table).inspect(check).count()
}

/// Plays a line under the rules. Each attacking move must threaten to win, and after the last
/// every legal reply must lose at once.
#[cfg(feature = "bot")]
pub fn replay_to_a_win(start: &Position, variant: Variant, line: &[Point]) {
    use gomoku_rules::{Game, Gomoku, Player, Rules, Setup};

    let rules = Rules::from(variant).with_size(start.size()).unwrap();
    let mut game = Gomoku::start(&Setup::new(rules, start.clone())).unwrap();
    for (index, &point) in line.iter().enumerate() {
        game.play(point.into()).unwrap();
        let forces = !game.position().threats(variant).is_empty() || game.status().is_over();
        assert!(index % 2 == 1 || forces, "{point} is no four in {line:?} from {start}");
    }
    assert_ne!(game.status().winner(), Some(Player::Second));
    for reply in game.legal_actions() {
        let mut next = game.clone();
        next.play(reply).unwrap();
        let five = next.position().winning_points(variant).iter().next();
        next.play(five.unwrap_or_else(|| panic!("{reply} holds in {start}")).into()).unwrap();
        assert_eq!(next.status().winner(), Some(Player::First));
    }
}

/// Checks that each win in a table is found, and has each proof checked. Returns the number of
/// rows, and the positions that the table calls no win but that have a proof.
#[cfg(feature = "bot")]
pub fn check_vct_table(table: &str) -> (usize, Vec<Position>) {
    use gomoku_rules::{Budget, VctSolver};

    let (mut solver, mut overturned) = (VctSolver::default(), Vec::new());
    let check = |row: &Vec<&str>| {
        let position: Position = row[..3].join("/").parse().unwrap();
        let attacks = if row[3] == "yes" { 10 } else { 14 };
        let proof = solver.prove(&position, Variant::Renju, attacks, &mut Budget::default());
        let Some(proof) = proof.unwrap() else { return assert_eq!(row[3], "no", "{position}") };
        crate::reference::Naive::check(&position, Variant::Renju, attacks, &proof).unwrap();
        overturned.extend((row[3] == "no").then_some(position));
    };
    (rows(table).inspect(check).count(), overturned)
}
