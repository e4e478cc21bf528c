//! Wins, draws, passes and set-up games.

use crate::common::points;
use crate::reference::Naive;
use crate::{action, any_setup, played, point, position, refusal, set_up, sized};
use gomoku_rules::{
    Action, Color, Game, Generator, Gomoku, Opening, Outcome, Passing, Penalty, Player, PointSet,
    Reason, Rules, Setup, Size, Status, Variant, playout,
};

const WON: Status<Reason> =
    Status::Over { outcome: Outcome::Win(Player::First), reason: Reason::Five };

fn drawn(reason: Reason) -> Status<Reason> {
    Status::Over { outcome: Outcome::Draw, reason }
}

fn wins(variant: Variant, stones: &str, at: &str) -> bool {
    let mut game = set_up(Rules::from(variant), stones);
    game.play(action(at)).unwrap();
    game.status() == WON
}

#[test]
fn five_wins_along_an_edge_and_into_a_corner() {
    for line in ["a5 b4 c3 d2 e1", "a1 a2 a3 a4 a5", "k15 l15 m15 n15 o15", "k11 l12 m13 n14 o15"] {
        for (&variant, last) in
            Variant::ALL.iter().flat_map(|variant| line.split(' ').map(move |last| (variant, last)))
        {
            let stones = format!("{} /", line.replace(last, ""));
            let mut game = set_up(Rules::from(variant), &stones);
            assert_eq!(game.play(action(last)).unwrap().winning_line(), points(line));
            assert_eq!((game.status(), game.winning_line()), (WON, points(line)));
        }
    }
}

#[test]
fn no_run_wraps_round_the_board() {
    assert!(!wins(Variant::Freestyle, "m8 n8 o8 a9 /", "b9"));
    assert!(!wins(Variant::Freestyle, "m8 n8 o8 a8 /", "b8"));
    assert!(!wins(Variant::Freestyle, "x1 y1 z1 a1 / / black / 26", "b1"));
    assert!(!wins(Variant::Freestyle, "x3 y2 z1 a26 / / black / 26", "b25"));
}

#[test]
fn six_in_a_row_wins_in_freestyle_does_nothing_in_standard_and_is_forbidden_in_renju() {
    let stones = "e8 f8 g8 i8 j8 /";
    let event = set_up(Rules::FREESTYLE, stones).play(action("h8")).unwrap();
    assert_eq!(event.winning_line(), points("e8 f8 g8 h8 i8 j8"));
    assert!(!wins(Variant::Standard, stones, "h8"));
    assert_eq!(refusal(&set_up(Rules::RENJU, stones), "h8"), "h8 is forbidden to black: overline");
}

#[test]
fn two_fives_at_once_are_both_the_winning_line() {
    let event = set_up(Rules::RENJU, "a1 b1 c1 d1 e2 e3 e4 e5 /").play(action("e1")).unwrap();
    assert_eq!(event.winning_line(), points("a1 b1 c1 d1 e1 e2 e3 e4 e5"));
}

#[test]
fn a_caro_five_is_void_only_between_two_opposing_stones() {
    for variant in [Variant::Caro, Variant::CaroOverline] {
        assert!(!wins(variant, "e8 f8 g8 h8 / d8 j8", "i8"));
        assert!(wins(variant, "e8 f8 g8 h8 / d8 k8", "i8"));
        assert!(wins(variant, "a8 b8 c8 d8 / f8", "e8"));
    }
    assert!(!wins(Variant::Caro, "e8 f8 g8 i8 j8 /", "h8"));
    assert!(wins(Variant::CaroOverline, "e8 f8 g8 i8 j8 / d8 k8", "h8"));
}

#[test]
fn a_full_board_draws_but_five_on_the_last_point_wins() {
    let rest = "a2 b2 e2 c3 d3 a4 b4 e4 c5 / c2 d2 a3 b3 e3 c4 d4 a5 b5 d5 e5";
    for (mover, status) in [("black", WON), ("white", drawn(Reason::BoardFull))] {
        let mut game = set_up(Rules::FREESTYLE, &format!("a1 b1 c1 d1 {rest} / {mover} / 5"));
        game.play(action("e1")).unwrap();
        assert_eq!(game.status(), status);
    }
}

#[test]
fn the_move_limit_draws_but_five_on_the_last_move_wins() {
    let limited = |moves| Rules::FREESTYLE.with_move_limit(Some(moves));
    let eight = "a1 a2 b1 b2 c1 c2 d1 d2";
    assert_eq!(played(limited(8), eight).status(), drawn(Reason::MoveLimit));
    assert_eq!(played(limited(9), eight).status(), Status::Turn(Player::First));
    assert_eq!(played(limited(9), &format!("{eight} e1")).status(), WON);
    let passed = played(limited(4).with_passing(Passing::Allowed), "a1 a2 a3 pass");
    assert_eq!(passed.status(), drawn(Reason::MoveLimit));
    assert_eq!(set_up(limited(2), "a1 / a2").status(), drawn(Reason::MoveLimit));
}

#[test]
fn passing_is_allowed_from_the_fourth_move_and_two_in_a_row_draw() {
    let rules = Rules::RENJU.with_passing(Passing::Allowed);
    assert_eq!(
        refusal(&played(Rules::RENJU, "h8 h9 h10"), "pass"),
        "a player who can move may not pass"
    );
    assert_eq!(
        refusal(&played(rules, "h8 h9"), "pass"),
        "nobody may pass in the first three moves"
    );
    assert_eq!(played(rules, "h8 h9 h10 pass a1 pass").status(), Status::Turn(Player::First));
    assert_eq!(played(rules, "h8 h9 h10 pass pass").status(), drawn(Reason::TwoPasses));
}

#[test]
fn a_player_with_no_legal_point_must_pass() {
    let stuck = "a1 b1 d1 e1 f1 a3 b3 e3 f3 c4 d4 a5 b5 e5 f5 c2 d2 \
        / a2 b2 e2 f2 c3 d3 a4 b4 e4 f4 c5 d5 / black / 6x5";
    let mut game = set_up(Rules::RENJU, stuck);
    assert!(game.legal_actions().eq([Action::Pass]));
    game.play(game.forced_pass().unwrap()).unwrap();
    assert!(game.legal_actions().eq([action("c1")]));

    let game = set_up(Rules::RENJU.with_penalty(Penalty::Loses), stuck);
    assert!(game.legal_actions().eq([action("c1"), Action::Pass]) && game.forced_pass().is_none());

    let listed = played(sized(Rules::RENJU, 6, 5), &format!("{stuck}; c1"));
    assert_eq!(listed.position().get(point("c1")), Some(Color::White));
}

#[test]
fn refusals_say_why() {
    let game = played(Rules::RED_BLACK, "j10");
    assert_eq!(refusal(&game, "j10"), "j10 is occupied");
    assert_eq!(refusal(&game, "k10"), "k10 is off the board");
    assert_eq!(refusal(&game, "j11"), "j11 is off the board");
    assert_eq!(refusal(&game, "take-black"), "the player must place a white stone");
}

#[test]
fn a_board_is_5_to_26_a_side() {
    let fits = |width, height| {
        Size::new(width, height).is_ok_and(|size| Rules::CARO.with_size(size).is_ok())
    };
    assert!(fits(5, 5) && fits(26, 26) && fits(5, 26) && fits(26, 5));
    assert!(!fits(4, 5) && !fits(5, 4) && !fits(27, 26) && !fits(26, 27));
}

#[test]
fn a_start_must_suit_the_rules_and_be_open() {
    let refusal =
        |rules, text| Gomoku::start(&Setup::new(rules, position(text))).unwrap_err().to_string();
    assert_eq!(
        refusal(Rules::RED_BLACK, "h8 /"),
        "the position is 15x15, but the rules are for 10x10"
    );
    assert_eq!(
        refusal(Rules::RENJU, "/ a1 a2 a3 a4 a5 a6"),
        "the position is won already, by the line through a1"
    );
    assert_eq!(
        refusal(Rules::RENJU.with_opening(Opening::Swap).unwrap(), "h8 /"),
        "the swap opening begins on an empty board with black to move"
    );
    assert!(!set_up(Rules::STANDARD, "/ a1 a2 a3 a4 a5 a6").status().is_over());
}

fn check_random_games(games: usize) {
    let generator = &mut Generator::new(2);
    for _ in 0..games {
        let rules = any_setup(generator).rules.with_opening(Opening::Free).unwrap();
        let (mut game, mut naive) =
            (Gomoku::new(rules), Naive::new(&rules.start(), rules.variant()));
        let (mut color, mut moves, mut passes, mut outcome) = (Color::Black, 0, 0, None);
        loop {
            let limit = rules.move_limit() == Some(moves);
            outcome = outcome
                .or((naive.empty().is_empty() || passes == 2 || limit).then_some(Outcome::Draw));
            assert_eq!(game.status().outcome(), outcome, "{game:?}");
            if outcome.is_some() {
                break;
            }
            let allowed = naive.allowed(color);
            let playable = if rules.penalty() == Penalty::Loses { naive.empty() } else { allowed };
            let mut legal: Vec<Action> = playable.iter().map(Action::Place).collect();
            let may_pass = allowed.is_empty()
                || rules.passing() == Passing::Anytime
                || rules.passing() == Passing::Allowed && moves >= 3;
            legal.extend(may_pass.then_some(Action::Pass));
            assert_eq!(game.legal_actions().collect::<Vec<_>>(), legal, "{game:?}");

            let (action, mover) = (generator.pick(legal).unwrap(), game.player_of(color));
            game.play_as(mover, action).unwrap();
            passes += 1;
            if let Some(point) = action.point() {
                let foul = (!allowed.contains(point)).then_some(Outcome::Win(mover.other()));
                outcome = naive.wins(point, color).then_some(Outcome::Win(mover)).or(foul);
                naive.place(point, color);
                passes = 0;
            }
            (color, moves) = (color.other(), moves + 1);
        }
    }
}

#[test]
fn random_games_agree_with_the_reference() {
    check_random_games(60);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_random_games_agree_with_the_reference() {
    check_random_games(200);
}

#[test]
fn a_clone_lists_and_plays_moves_without_allocating() {
    let generator = &mut Generator::new(3);
    let openings = Opening::ALL.iter().map(|&opening| Rules::RENJU.with_opening(opening).unwrap());
    for rules in Rules::PRESETS.iter().map(|preset| preset.1).chain(openings) {
        let game = Gomoku::new(rules);
        let count = allocation_counter::measure(|| _ = playout(&mut game.clone(), generator));
        assert_eq!(count.count_total, 0, "{rules:?}");
    }
}

#[test]
fn a_seed_means_one_opening_and_one_game() {
    let generator = &mut Generator::new(2024);
    let setup = Setup::random_opening(Rules::RENJU, 5, generator);
    assert_eq!(setup.start.as_ref().unwrap().to_string(), "j6 e9 g9 / f6 i8 / white");
    let mut game = Gomoku::start(&setup).unwrap();
    playout(&mut game, generator);
    assert_eq!((game.move_count(), game.winning_line()), (134, points("a3 a4 a5 a6 a7")));
}

#[test]
fn a_random_opening_is_central_legal_and_undecided() {
    let generator = &mut Generator::new(4);
    let centre: PointSet = gomoku_rules::Area::Inside(7).points(Rules::OMOK.size());
    for _ in 0..50 {
        let start = Setup::random_opening(Rules::OMOK, 16, generator).start.unwrap();
        assert_eq!((start.stone_count(), (centre - start.empty()).len()), (16, 16));
        let crowded = Setup::random_opening(sized(Rules::FREESTYLE, 7, 6), usize::MAX, generator);
        let position = Gomoku::start(&crowded).unwrap().position().clone();
        assert!(
            (position.threats(Variant::Freestyle) | position.winning_points(Variant::Freestyle))
                .is_empty()
        );
    }
}

#[test]
fn each_preset_has_its_variant_and_size() {
    for &(name, rules) in Rules::PRESETS {
        let (variant, side) = if name == "red-black" { ("freestyle", 10) } else { (name, 15) };
        let expected = Rules::from(variant.parse::<Variant>().unwrap());
        assert_eq!(rules, sized(expected, side, side));
    }
}

#[test]
fn passing_at_any_time_begins_with_the_first_move_but_waits_for_an_opening() {
    let rules = Rules::RENJU.with_passing(Passing::Anytime);
    assert_eq!(played(rules, "pass h8 pass").position().to_string(), "/ h8 / white");
    let swap = Gomoku::new(rules.with_opening(gomoku_rules::Opening::Swap).unwrap());
    assert_eq!(refusal(&swap, "pass"), "the player must place a black stone anywhere");
}
