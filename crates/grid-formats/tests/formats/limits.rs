//! What is too large to read.

use gomoku_rules::Gomoku;
use grid_core::NodeId;
use grid_formats::{Source, TextError};

fn assert_refused(bytes: &[u8], cause: TextError) {
    let games: Vec<_> = grid_formats::games::<Gomoku>(bytes.into(), &Default::default()).collect();
    assert!(matches!(&games[..], [Err(error)] if error.cause == cause.into()));
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    assert_refused(&vec![0; Source::LIMIT + 1], TextError::TooLarge);
}

#[test]
fn a_tree_past_the_limit_is_refused_unbuilt() {
    assert_refused(&b"\x78\0".repeat(NodeId::LIMIT + 1), TextError::TooManyNodes);
    assert_refused(
        format!("({})", ";".repeat(NodeId::LIMIT + 1)).as_bytes(),
        TextError::TooManyNodes,
    );
}
