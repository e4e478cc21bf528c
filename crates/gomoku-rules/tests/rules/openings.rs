//! Opening rules.

use crate::common::points;
use crate::{action, point, refusal};
use gomoku_rules::{
    Action, Area, Color, Decision, Game, Generator, Gomoku, NamedOpening, Opening, Passing,
    PlayError, Player, Point, PointSet, Rules, Size, Symmetry, TurnError,
};
use std::collections::HashSet;

fn rules(opening: Opening) -> Rules {
    Rules::RENJU.with_passing(Passing::Allowed).with_opening(opening).unwrap()
}

/// Walks an opening as its rule is worded. Seats change with each swap, so the walk keeps its own
/// note of who holds black, and names each actor by colour.
#[derive(Clone)]
struct Walk {
    game: Gomoku,
    black: Player,
    next_stone: Color,
}

use Color::{Black, White};

impl Walk {
    fn new(opening: Opening) -> Vec<Self> {
        vec![Self { game: Gomoku::new(rules(opening)), black: Player::First, next_stone: Black }]
    }

    fn seat(&self, color: Color) -> Player {
        if color == Black { self.black } else { self.black.other() }
    }

    fn act(&mut self, by: Color, text: &str) -> gomoku_rules::Event {
        let (seat, before) = (self.seat(by), self.game.clone());
        let refused = self.game.play_as(seat.other(), action(text));
        assert_eq!(refused, Err(TurnError::OutOfTurn(seat.other()).into()), "{text}");
        assert!(matches!(self.game.play(Action::Pass), Err(PlayError::NotDue(_))), "{text}");
        assert_eq!(self.game, before);
        let event = self.game.play_as(seat, action(text)).unwrap();
        assert_eq!(event.player(), seat);
        event
    }

    fn place(&mut self, by: Color, text: &str) {
        assert_eq!(self.act(by, text).stone(), Some((point(text), self.next_stone)));
        self.next_stone = self.next_stone.other();
    }

    fn others(&self) -> String {
        let others = self.game.legal_actions().filter(|action| action.point().is_none());
        others.map(|action| action.to_string()).collect::<Vec<_>>().join(" ")
    }
}

/// The steps of a walk, each taken on every branch so far.
trait Branches: Sized {
    fn each(self, step: impl Fn(&mut Walk)) -> Vec<Walk>;

    /// A stone on one of `choices` points, which do not include `outside`.
    fn place(self, by: Color, text: &str, choices: usize, outside: Option<&str>) -> Vec<Walk> {
        self.each(|walk| {
            assert_eq!(walk.game.legal_actions().len(), choices, "{text}");
            let refusal = outside.map(|outside| walk.game.check(action(outside)));
            assert!(matches!(refusal, None | Some(Err(PlayError::Misplaced { .. }))));
            walk.place(by, text);
        })
    }

    fn anywhere(self, by: Color, text: &str) -> Vec<Walk> {
        self.each(|walk| {
            assert_eq!(walk.game.legal_actions().len(), walk.game.position().empty().len());
            walk.place(by, text);
        })
    }

    fn named_opening(self) -> Vec<Walk> {
        self.place(Black, "h8", 1, Some("h9")).place(Black, "h9", 8, Some("h10")).place(
            Black,
            "h7",
            23,
            Some("h5"),
        )
    }

    fn may_swap(self, by: Color, instead: &str) -> Vec<Walk> {
        let walks = self.each(|walk| {
            assert_eq!(walk.others(), format!("take-black take-white {instead}").trim());
            assert!(walk.game.check(action("a1")).is_err());
        });
        let take = |color: Color| {
            walks.clone().each(|walk| {
                assert_eq!(walk.act(by, &format!("take-{color}")).swapped(), color != by);
                walk.black = if color == by { walk.black } else { walk.black.other() };
                assert_eq!(walk.game.player_of(Black), walk.black);
            })
        };
        [take(Black), take(White)].concat()
    }

    fn declare(self, by: Color, number: usize, most: usize) -> Vec<Walk> {
        self.each(|walk| {
            assert_eq!(walk.game.legal_actions().len(), most);
            assert!(walk.game.check(Action::Declare(0)).is_err());
            assert!(walk.game.check(Action::Declare(most as u8 + 1)).is_err());
            walk.act(by, &format!("declare-{number}"));
        })
    }

    /// Fifth moves after h8 h9 h7 h6, and then move 6.
    fn offer_and_keep(self, number: usize) -> Vec<Walk> {
        let walks = self.each(|walk| {
            for (row, left) in (8..=15).zip((1..=number as u8).rev()) {
                assert_eq!(walk.game.decision(), Some(Decision::Offer { left }));
                assert_eq!(walk.act(Black, &format!("i{row}")).stone(), None);
                if left > 1 {
                    assert_eq!(refusal(&walk.game, "i8"), "i8 is offered already");
                    for twin in ["g8", "g7", "i7"] {
                        let error = format!("{twin} is symmetric to i8, which is offered already");
                        assert_eq!(refusal(&walk.game, twin), error);
                    }
                }
            }
            (8..number).for_each(|row| _ = walk.act(Black, &format!("j{row}")));
            assert_eq!(
                (walk.game.offered().len(), walk.game.legal_actions().len()),
                (number, number)
            );
            assert_eq!(refusal(&walk.game, "a1"), "a1 was not offered");
            walk.place(White, "i8");
            assert_eq!((walk.game.position().stone_count(), walk.game.offered().len()), (5, 0));
        });
        walks.anywhere(White, "i9")
    }

    /// Ordinary play follows, on this many branches.
    fn ends(self, branches: usize) {
        let walks = self.each(|walk| {
            assert_eq!(walk.game.decision(), Some(Decision::Move(walk.next_stone)));
            assert_eq!(walk.game.status().turn(), Some(walk.seat(walk.next_stone)));
            assert_eq!(walk.game.check(Action::Pass).is_ok(), walk.game.move_count() >= 3);
        });
        assert_eq!(walks.len(), branches);
    }
}

impl Branches for Vec<Walk> {
    fn each(mut self, step: impl Fn(&mut Walk)) -> Self {
        self.iter_mut().for_each(step);
        self
    }
}

#[test]
fn pro_and_long_pro_keep_the_third_move_from_the_centre() {
    let two = |opening| Walk::new(opening).place(Black, "h8", 1, Some("g8")).anywhere(White, "h9");
    two(Opening::Pro).place(Black, "k8", 200, Some("j10")).ends(1);
    two(Opening::LongPro).place(Black, "l8", 176, Some("k11")).ends(1);
}

#[test]
fn the_second_player_may_swap_after_the_first_move() {
    let chosen = Walk::new(Opening::SwapFirst).anywhere(Black, "a1").may_swap(White, "");
    chosen.anywhere(White, "h8").ends(2);
}

fn three_stones(opening: Opening) -> Vec<Walk> {
    Walk::new(opening).anywhere(Black, "a1").anywhere(Black, "o15").anywhere(Black, "h8")
}

#[test]
fn in_swap_one_player_places_three_stones_and_the_other_chooses() {
    three_stones(Opening::Swap).may_swap(White, "").anywhere(White, "h9").ends(2);
}

#[test]
fn in_swap2_the_chooser_may_add_two_stones_and_hand_the_choice_back() {
    three_stones(Opening::Swap2).may_swap(White, "add-two").anywhere(White, "h9").ends(2);
    let added = three_stones(Opening::Swap2).each(|walk| _ = walk.act(White, "add-two"));
    let chosen = added.anywhere(White, "b2").anywhere(White, "c3").may_swap(Black, "");
    chosen.anywhere(White, "h9").ends(2);
}

#[test]
fn in_the_rif_opening_black_offers_two_fifth_moves() {
    let chosen = Walk::new(Opening::Rif).named_opening().may_swap(White, "");
    chosen.anywhere(White, "h6").offer_and_keep(2).ends(2);
}

#[test]
fn in_yamaguchi_the_opener_declares_up_to_twelve_before_the_swap() {
    for number in 1..=12 {
        let declared = Walk::new(Opening::Yamaguchi).named_opening().declare(Black, number, 12);
        declared.may_swap(White, "").anywhere(White, "h6").offer_and_keep(number).ends(2);
    }
}

#[test]
fn in_soosyrv_white_declares_up_to_eight_and_black_may_swap_again() {
    for number in 1..=8 {
        let chosen = Walk::new(Opening::Soosyrv8).named_opening().may_swap(White, "");
        let declared = chosen.anywhere(White, "h6").declare(White, number, 8);
        declared.may_swap(Black, "").offer_and_keep(number).ends(4);
    }
}

#[test]
fn in_taraguchi_a_swap_follows_each_move_unless_black_offers_ten() {
    let four = Walk::new(Opening::Taraguchi10)
        .place(Black, "h8", 1, Some("i9"))
        .may_swap(White, "")
        .place(White, "h9", 8, Some("f8"))
        .may_swap(Black, "")
        .place(Black, "h7", 23, Some("k8"))
        .may_swap(White, "")
        .place(White, "h6", 46, Some("h4"));
    let fifth = four.clone().may_swap(Black, "offer-ten").place(Black, "d4", 77, Some("c4"));
    fifth.may_swap(White, "").anywhere(White, "a1").ends(32);
    four.each(|walk| _ = walk.act(Black, "offer-ten")).offer_and_keep(10).ends(8);
}

/// The five stones, turned and slid to the least of their eight images.
fn shape(game: &Gomoku, fifth: Point) -> Vec<(u8, u8, Color)> {
    let mut position = game.position().clone();
    position.play(fifth).unwrap();
    let images = Symmetry::ALL.map(|symmetry| {
        let image = position.transformed(symmetry);
        let stones = image.stones(Black) | image.stones(White);
        let bottom = stones.iter().map(Point::row).min().unwrap();
        let left = stones.iter().map(Point::column).min().unwrap();
        let slid =
            |stone: Point| (stone.row() - bottom, stone.column() - left, image.get(stone).unwrap());
        stones.iter().map(slid).collect::<Vec<_>>()
    });
    images.into_iter().min().unwrap()
}

fn check_offers(games: usize) {
    let generator = &mut Generator::new(1);
    let (near, mut twins) = (Area::Inside(5).points(Rules::RENJU.size()), 0);
    for _ in 0..games {
        let mut game = Gomoku::new(rules(Opening::Rif));
        while game.offered().is_empty() {
            let is_near = |action: &Action| action.point().is_none_or(|point| near.contains(point));
            let actions: Vec<_> = game.legal_actions().filter(is_near).collect();
            game.play(generator.pick(actions).unwrap()).unwrap();
        }
        let offered = shape(&game, game.offered().iter().next().unwrap());
        let empty = game.position().empty();
        let others: PointSet =
            empty.iter().filter(|&point| shape(&game, point) != offered).collect();
        assert!(game.legal_actions().eq(others.iter().map(Action::Place)), "\n{game}");
        twins += empty.len() - others.len() - 1;
    }
    assert!(twins > games / 15);
}

#[test]
fn an_offer_rules_out_exactly_the_moves_that_give_the_same_shape() {
    check_offers(90);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_an_offer_rules_out_exactly_the_moves_that_give_the_same_shape() {
    check_offers(300);
}

#[test]
fn an_opening_refuses_a_size_that_it_does_not_fit() {
    let fits = |opening, width, height| {
        let size = Size::new(width, height).unwrap();
        let one_way = Rules::RENJU.with_size(size).unwrap().with_opening(opening);
        assert_eq!(one_way, rules(opening).with_passing(Passing::Forced).with_size(size));
        one_way.is_ok()
    };
    for pro in [Opening::Pro, Opening::LongPro] {
        assert!(fits(pro, 9, 9) && fits(pro, 25, 25));
        assert!(!fits(pro, 7, 7) && !fits(pro, 10, 10) && !fits(pro, 9, 11));
    }
    for renju in [Opening::Rif, Opening::Yamaguchi, Opening::Soosyrv8, Opening::Taraguchi10] {
        assert!(fits(renju, 15, 15) && !fits(renju, 13, 13) && !fits(renju, 15, 17));
    }
    assert!(
        [Opening::SwapFirst, Opening::Swap, Opening::Swap2]
            .iter()
            .all(|&opening| fits(opening, 5, 26))
    );
}

#[test]
fn each_lawful_first_three_moves_are_one_of_26_named_openings() {
    let (size, centre) = (Rules::RENJU.size(), point("h8"));
    let mut seen = HashSet::new();
    for second in Area::Inside(3).points(size) - points("h8") {
        for third in
            Area::Inside(5).points(size).iter().filter(|third| ![centre, second].contains(third))
        {
            let (moves, usual) =
                ([centre, second, third], NamedOpening::of([centre, second, third]).unwrap());
            let image = |symmetry| moves.map(|stone| stone.transformed(symmetry, size).unwrap());
            assert!(Symmetry::ALL.map(image).contains(&usual.moves()));
            seen.insert(usual);
        }
    }
    assert_eq!((seen.len(), NamedOpening::all().len()), (26, 26));
    let name =
        |moves: [&str; 3]| NamedOpening::of(moves.map(point)).map(|opening| opening.to_string());
    assert_eq!(name(["h8", "h9", "h10"]).unwrap(), "D1 Kansei");
    assert_eq!(name(["h8", "g7", "g9"]).unwrap(), "I7 Hogetsu");
    assert_eq!(name(["h8", "i9", "f6"]).unwrap(), "I13 Suisei");
    assert_eq!(name(["h8", "h9", "h11"]).or(name(["h7", "h8", "h9"])), None);
}
