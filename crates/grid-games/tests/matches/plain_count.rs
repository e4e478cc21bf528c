//! A book against a plain count over boards as rows of marks.

use grid_games::snapshot::Mark;
use grid_games::{Book, BookFilter, Color, Match, Outcome, Tree, Viewer};
use std::collections::BTreeMap;

/// The least of a board's eight images, with the colour to move.
fn shape(game: &Match) -> (Vec<Vec<char>>, Option<u8>) {
    let mut shown = game.snapshot(Viewer::Spectator);
    let marks = shown.boards.remove(0).marks;
    let mut rows: Vec<Vec<_>> =
        marks.into_iter().map(|row| row.into_iter().map(Mark::symbol).collect()).collect();
    let mut images = Vec::new();
    for _ in 0..4 {
        rows = (0..rows.len()).map(|column| rows.iter().map(|row| row[column]).collect()).collect();
        images.push(rows.clone());
        rows.reverse();
        images.push(rows.clone());
    }
    let color = game.turn().and_then(|seat| shown.seats[seat.index()].color);
    (images.into_iter().min().unwrap(), color.map(|color| u8::from(color == Color::White)))
}

/// Checks each position within so many moves of the start, and gives the number that are reached by
/// more than one way.
pub fn check(trees: &[Tree], depth: usize) -> usize {
    let mut counts = BTreeMap::<_, (Match, BTreeMap<_, [usize; 4]>)>::new();
    let mut ways = BTreeMap::<_, Vec<_>>::new();
    for tree in trees {
        let whole = tree.to_match(0).unwrap();
        let outcome = whole.snapshot(Viewer::Spectator).result.map(|result| result.outcome);
        let mut game = Match::new(tree.rules(), 0).unwrap();
        let actions = tree.line().into_iter().filter_map(|node| node.action);
        for action in actions.filter(|action| action != "pass").take(depth) {
            let (before, mover) = (game.clone(), game.turn().unwrap());
            game.play(&action).unwrap();
            let (from, to) = (shape(&before), shape(&game));
            ways.entry(to.clone()).or_default().push(from.clone());
            let count =
                counts.entry(from).or_insert((before, BTreeMap::new())).1.entry(to).or_default();
            count[0] += 1;
            match outcome {
                Some(Outcome::Win(winner)) => count[if winner == mover { 1 } else { 3 }] += 1,
                Some(Outcome::Draw) => count[2] += 1,
                _ => {}
            }
        }
    }
    let book = Book::new(trees, BookFilter::default()).unwrap();
    for (game, expected) in counts.values() {
        let moves = book.explore(game).unwrap().moves;
        assert!(moves.is_sorted_by(|one, next| one.games >= next.games));
        assert_eq!(moves.len(), expected.len());
        for one in moves {
            let mut after = game.clone();
            after.play(&one.action).unwrap();
            assert_eq!([one.games, one.wins, one.draws, one.losses], expected[&shape(&after)]);
        }
    }
    ways.values().filter(|from| from.iter().any(|one| *one != from[0])).count()
}
