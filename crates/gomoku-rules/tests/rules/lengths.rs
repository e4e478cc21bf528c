//! Three, four, six or more in a row.

use crate::properties::{config, positions};
use crate::reference::Naive;
use crate::{laws, played, set_up, sized};
use gomoku_rules::{
    Explain, Game, Generator, Gomoku, History, Opening, Player, Point, Reason, Rules, RulesError,
    Setup, SetupError, Size, Status, Variant,
};
use proptest::{prelude::*, sample::select};
use serde_json::json;

const VARIANTS: &[Variant] = &[Variant::Freestyle, Variant::Standard];

fn rules(variant: Variant, side: usize, length: u8) -> Rules {
    sized(variant.into(), side, side).with_length(length).unwrap()
}

#[test]
fn four_in_a_row_wins_and_under_standard_five_does_not() {
    let won = played(rules(Variant::Freestyle, 6, 4), "a1 a2 b1 b2 c1 c2 d1");
    let Status::Over { reason, .. } = won.status() else { panic!("{won}") };
    assert_eq!(
        (won.status().winner(), reason.to_string()),
        (Some(Player::First), "4 in a row".into())
    );
    let five = "a1 a6 b1 b6 d1 d6 e1 e6 c1";
    assert_eq!(played(rules(Variant::Freestyle, 6, 4), five).winning_line().len(), 5);
    assert!(!played(rules(Variant::Standard, 6, 4), five).status().is_over());
    assert!(!played(rules(Variant::Freestyle, 6, 6), five).status().is_over());
}

#[test]
fn a_row_may_span_the_largest_board() {
    let stones: Vec<_> = (0..25).map(|at| Point::new(at, at).unwrap().to_string()).collect();
    let start = format!("{} / / black / 26x26", stones.join(" "));
    let mut game = set_up(rules(Variant::Standard, 26, 26), &start);
    assert_eq!(game.play(crate::action("z26")).unwrap().winning_line().len(), 26);
}

#[test]
fn what_means_five_refuses_another_length_in_either_order() {
    let (four, code) =
        (rules(Variant::Freestyle, 15, 4), |error: RulesError| error.refusal().code().to_owned());
    for &variant in Variant::ALL.iter().filter(|variant| !VARIANTS.contains(variant)) {
        let refusal = Err(RulesError::VariantLength { variant, length: 4 });
        assert_eq!(Rules::from(variant).with_length(4), refusal);
        assert_eq!(four.with_variant(variant), refusal);
    }
    for &opening in Opening::ALL {
        let is_swap = matches!(opening, Opening::SwapFirst | Opening::Swap | Opening::Swap2);
        let other_order = Rules::FREESTYLE.with_opening(opening).unwrap().with_length(4);
        assert_eq!(four.with_opening(opening), other_order);
        assert_eq!(other_order.is_ok(), is_swap || opening == Opening::Free, "{opening}");
    }
    let three = four.with_length(3).unwrap();
    assert_eq!(three.with_opening(Opening::Swap2).map_err(code), Err("needs-five".into()));
    assert_eq!(four.require_five().map_err(code), Err("needs-five".into()));
    for refused in [
        four.with_length(2),
        four.with_length(16),
        rules(Variant::Standard, 9, 7).with_size(Size::of::<6, 5>()),
    ] {
        assert_eq!(refused.map_err(code), Err("row-length".into()));
    }
}

#[test]
fn a_record_keeps_the_length_and_leaves_five_out() {
    let game = History::<Gomoku>::new(rules(Variant::Standard, 6, 4)).unwrap();
    let mut record = json!(game);
    assert_eq!(record["setup"]["rules"]["length"], 4);
    assert_eq!(serde_json::from_value::<History<Gomoku>>(record.clone()).unwrap(), game);
    assert_eq!(json!(Rules::STANDARD).get("length"), None);
    record["setup"]["rules"]["variant"] = "renju".into();
    assert!(serde_json::from_value::<History<Gomoku>>(record).is_err());
}

#[test]
fn the_laws_hold_at_other_lengths() {
    for (&variant, length) in VARIANTS.iter().cycle().zip([3, 4, 6]) {
        let rules = rules(variant, 6, length);
        laws::check(2, |generator| Setup::random_opening(rules, 2, generator));
    }
    laws::check(2, |_| {
        rules(Variant::Freestyle, 5, 4).with_opening(Opening::Swap2).unwrap().into()
    });
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn wins_are_as_defined_at_any_length(start in positions(9, 40, 0.7), variant in select(VARIANTS), length in 3..=7_u8, seed: u64) {
        let rules = Rules::from(variant).with_size(start.size()).unwrap();
        let length = length.min(start.size().width().max(start.size().height()));
        let rules = rules.with_length(length).unwrap();
        let runs = |position: &gomoku_rules::Position, stone| {
            Naive::new(position, variant).with_length(length).winning_runs(stone, position.get(stone).unwrap())
        };
        let mut start = start;
        let mut game = loop {
            match Gomoku::start(&Setup::new(rules, start.clone())) {
                Err(SetupError::Won(stone)) => {
                    prop_assert!(!runs(&start, stone).is_empty());
                    start.undo(stone);
                }
                game => break game.unwrap(),
            }
        };
        let mut stones = gomoku_rules::PointSet::full(start.size()).into_iter().filter(|&point| start.get(point).is_some());
        prop_assert!(stones.all(|stone| runs(&start, stone).is_empty()));
        let generator = &mut Generator::new(seed);
        while let Some(action) = generator.pick(game.legal_actions()) {
            let event = game.play(action).unwrap();
            let runs = runs(game.position(), action.point().unwrap());
            let lines: Vec<Vec<Point>> = game.winning_lines().map(|line| line.stones().collect()).collect();
            prop_assert_eq!(event.winning_line(), runs.iter().flatten().copied().collect());
            let reason = if length == 5 { Reason::Five } else { Reason::InARow(length) };
            let is_won = game.status() == Status::Over { outcome: gomoku_rules::Outcome::Win(event.player()), reason };
            prop_assert_eq!((is_won, &lines), (!runs.is_empty(), &runs));
        }
    }

    #[test]
    fn a_random_opening_leaves_nobody_a_win_in_one(length in 3..=6_u8, moves in 1..20_usize, seed: u64) {
        let setup = Setup::random_opening(rules(Variant::Freestyle, 7, length), moves, &mut Generator::new(seed));
        let mut naive = Naive::new(&setup.start.unwrap(), Variant::Freestyle).with_length(length);
        prop_assert!(gomoku_rules::Color::ALL.iter().all(|&color| naive.winning_points(color).is_empty()));
    }
}

#[cfg(feature = "bot")]
#[test]
fn the_tree_search_plays_and_reviews_four_in_a_row() {
    use gomoku_rules::{Bot, Budget, Engine, Level, Limits, Value};

    let game = crate::history(rules(Variant::Freestyle, 6, 4), "a1 a6 b1 c6 c1 f3 f6 f4");
    let review = Engine::default().review(&game, || Limits::new(20_000));
    assert!(review[5].allowed_win() && review[6].missed_win());
    assert_eq!(
        (review[6].best.action, review[6].best.value),
        (crate::action("d1"), Value::WinIn(1))
    );

    let threatened = played(*game.game().rules(), "a1 a6 b1 c6 c1").view(Player::Second);
    let budget = &mut Budget::new(10_000);
    assert_eq!(
        Bot::new(Level::Expert, 1).choose_within(&threatened, budget),
        Some(crate::action("d1"))
    );
    assert!((10_000..10_100).contains(&budget.spent()));
}
