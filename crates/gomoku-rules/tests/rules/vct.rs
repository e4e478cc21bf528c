//! Victory by continuous threats.

use crate::common::check_vct_table;
use crate::reference::Naive;
use crate::{point, position, strewn};
use gomoku_rules::formats::NodeId;
use gomoku_rules::{Budget, Generator, Point, Position, Size, Stop, Variant, VctSolver};
use std::ops::ControlFlow;

const TABLE: &str = include_str!("../fixtures/vct.tsv");

/// The fewest attacks that win, up to six, with a checked proof, and the first of them.
fn quickest(variant: Variant, text: &str) -> Option<(u8, Point)> {
    let (start, mut solver) = (position(text), VctSolver::default());
    (1..=6).find_map(|attacks| {
        let proof = solver.prove(&start, variant, attacks, &mut Budget::default()).unwrap()?;
        Naive::check(&start, variant, attacks, &proof).unwrap();
        Some((attacks, proof.main_line().actions()[0].point().unwrap()))
    })
}

fn a_long_win() -> Position {
    let row = TABLE.lines().rfind(|row| row.contains("\tyes\t")).unwrap();
    position(&row.split('\t').take(3).collect::<Vec<_>>().join("/"))
}

#[test]
fn the_tables_wins_are_proved_and_its_other_positions_have_none() {
    let sample: Vec<_> = TABLE.lines().filter(|row| !row.starts_with('#')).take(5).collect();
    assert_eq!(check_vct_table(&sample.join("\n")), (5, vec![]));
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_the_tables_wins_are_proved_and_its_other_positions_have_none() {
    assert_eq!(check_vct_table(TABLE), (8, vec![]));
}

#[test]
fn a_double_three_wins_unless_it_is_forbidden() {
    assert_eq!(quickest(Variant::Standard, "f8 g8 h6 h7 /").map(|win| win.0), Some(2));
    for variant in [Variant::Renju, Variant::Omok] {
        assert_ne!(quickest(variant, "f8 g8 h6 h7 /").map(|win| win.0), Some(2));
    }
}

#[test]
fn each_block_of_a_counter_four_counts_as_an_attack() {
    assert_eq!(quickest(Variant::Standard, "f8 g8 h6 h7 / a1 a2 a3").map(|win| win.0), Some(3));
}

#[test]
fn threes_are_too_slow_against_a_win_by_fours() {
    assert_eq!(quickest(Variant::Standard, "f8 g8 h6 h7 / a1 a2 a3 b4 c4 d4"), None);
}

#[test]
fn white_wins_with_a_closed_three_that_aims_at_a_forbidden_point() {
    let trap = "e8 f8 g8 i8 j8 h3 / d8 h4 h5 j6 k6 / white";
    assert_eq!(quickest(Variant::Renju, trap).map(|win| win.0), Some(2));
    assert_ne!(quickest(Variant::Standard, trap).map(|win| win.0), Some(2));
}

#[test]
fn a_proof_answers_a_defence_that_is_far_from_the_three() {
    // Black must block at f5, which makes a three. White's e3 then makes its d5 forbidden.
    let start = position("b3 c4 e4 c5 e5 d7 d8 k10 k13 l13 m13 n11 n12 / g6 h7 i8 j9 j13");
    let proof = VctSolver::default().prove(&start, Variant::Renju, 4, &mut Budget::default());
    let proof = proof.unwrap().unwrap();
    Naive::check(&start, Variant::Renju, 4, &proof).unwrap();
    let mut defences = proof.children(proof.children(NodeId::ROOT).next().unwrap());
    assert!(defences.any(|node| proof.action(node) == Some(point("e3").into())));
}

#[test]
fn five_at_once_is_the_whole_win_and_a_won_game_has_none() {
    let solve =
        |text| VctSolver::default().solve(&position(text), Variant::Renju, 0, &mut Budget::new(0));
    assert_eq!(solve("a1 b1 c1 d1 / a2 b2 c2 d2"), Ok(Some(vec![point("e1")])));
    assert_eq!(solve("a1 b1 c1 d1 / a2 b2 c2 d2 e2"), Ok(None));
}

#[test]
fn the_checker_refuses_a_proof_with_any_defence_left_out_or_too_many_attacks() {
    let start = position("f8 g8 h6 h7 / a1 a2 a3");
    let proof = VctSolver::default().prove(&start, Variant::Standard, 3, &mut Budget::default());
    let proof = proof.unwrap().unwrap();
    assert!(Naive::check(&start, Variant::Standard, 2, &proof).is_err());
    let attack = proof.children(NodeId::ROOT).next().unwrap();
    assert_eq!(proof.children(attack).count(), 2);
    for defence in proof.children(attack) {
        let mut pruned = proof.clone();
        pruned.delete(defence).unwrap();
        assert!(Naive::check(&start, Variant::Standard, 3, &pruned).is_err());
    }
}

#[test]
fn a_budget_decides_only_whether_there_is_an_answer() {
    let start = a_long_win();
    let within = |mut budget: Budget| {
        let line = VctSolver::default().solve(&start, Variant::Renju, 10, &mut budget);
        (line, budget.spent())
    };
    let (answer, nodes) = within(Budget::unlimited());
    assert_eq!(within(Budget::new(nodes)).0, answer);
    assert_eq!(within(Budget::new(nodes - 1)).0, Err(Stop::OverBudget));
    assert!(within(Budget::default().with_memory(2_000)).0.unwrap().is_some());
    let cancelled = Budget::unlimited().with_hook(|_| ControlFlow::Break(()));
    assert_eq!(within(cancelled).0, Err(Stop::Cancelled));
    let cramped = &mut Budget::default().with_memory(500);
    let proof = VctSolver::default().prove(&start, Variant::Renju, 10, cramped);
    assert_eq!(proof.err(), Some(Stop::OverBudget));
}

#[test]
fn the_table_is_kept_between_calls_but_never_answers_another_question() {
    let (start, mut solver) = (a_long_win(), VctSolver::default());
    let mut solve = |start: &Position, variant, attacks| {
        let mut budget = Budget::default();
        (solver.solve(start, variant, attacks, &mut budget).unwrap(), budget.spent())
    };
    let [(line, first), (again, second)] = [(); 2].map(|()| solve(&start, Variant::Renju, 10));
    assert!(line.is_some() && line == again && second * 4 < first, "{first} {second}");
    assert_eq!(solve(&start, Variant::Renju, 1).0, None);
    let fork = position("f8 g8 h6 h7 /");
    assert!(solve(&fork, Variant::Standard, 2).0.is_some());
    assert_eq!(solve(&fork, Variant::Omok, 2).0, None);
    assert!(solve(&fork, Variant::Standard, 2).0.is_some());
    let mut defending = fork.clone();
    defending.play(point("h8")).unwrap();
    assert_eq!(solve(&defending, Variant::Standard, 2).0, None);
}

/// Positions in which neither side has won or can make five.
fn open_positions(
    variant: Variant,
    size: Size,
    shares: [u32; 2],
) -> impl Iterator<Item = Position> {
    let mut generator = Generator::new(1);
    let positions = std::iter::repeat_with(move || strewn(size, shares, &mut generator));
    positions.filter(move |start| {
        let mut stones = (gomoku_rules::PointSet::full(size) - start.empty()).into_iter();
        start.winning_points(variant).is_empty()
            && stones.all(|stone| start.winning_line(stone, variant).is_empty())
    })
}

fn check_random_proofs(count: usize) {
    for &variant in Variant::ALL {
        let (mut solver, mut proofs) = (VctSolver::default(), 0);
        for shares in [[11, 6], [12, 16], [22, 22]] {
            // A win by fours alone tries little of the solver, and is the commoner kind.
            let positions = open_positions(variant, Size::of::<11, 10>(), shares);
            for start in positions.filter(|start| start.vcf(variant) == Ok(None)).take(count) {
                let budget = || Budget::new(20_000);
                let Ok(Some(proof)) = solver.prove(&start, variant, 6, &mut budget()) else {
                    continue;
                };
                Naive::check(&start, variant, 6, &proof).unwrap();
                let line = solver.solve(&start, variant, 6, &mut budget()).unwrap().unwrap();
                assert_eq!(proof.main_line().actions()[0], line[0].into());
                proofs += 1;
            }
        }
        println!("{variant}: {proofs} proofs hold");
        assert!(proofs > 0, "{variant}");
    }
}

#[test]
fn proofs_of_random_positions_hold_in_every_variant() {
    check_random_proofs(2);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_proofs_of_random_positions_hold_in_every_variant() {
    check_random_proofs(300);
}

fn check_random_verdicts(count: usize) {
    for &variant in Variant::ALL {
        let (mut solver, mut verdicts) = (VctSolver::default(), [0, 0]);
        for start in open_positions(variant, Size::of::<8, 7>(), [20, 20]).take(count) {
            for attacks in 1..=3 {
                let line = solver.solve(&start, variant, attacks, &mut Budget::default()).unwrap();
                let expected = Naive::new(&start, variant).has_vct(start.to_move(), attacks);
                assert_eq!(line.is_some(), expected, "{variant} {start} in {attacks}");
                verdicts[usize::from(expected)] += 1;
            }
        }
        assert!(!verdicts.contains(&0), "{variant}");
    }
}

#[test]
fn verdicts_agree_with_a_plain_search_in_every_variant() {
    check_random_verdicts(4);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_verdicts_agree_with_a_plain_search_in_every_variant() {
    check_random_verdicts(200);
}
