//! Trees: their edits and their stored form.

use crate::connect_four::ConnectFour;
use grid_core::{Ending, NodeId, Player, Tree, TreeError};
use reversi_rules::Reversi;

const STORED: &str = include_str!("../fixtures/v1/tree.json");

/// A tree with each of some lines, and the node at the end of each.
fn grown<const LINES: usize>(lines: [&[u8]; LINES]) -> (Tree<ConnectFour>, [NodeId; LINES]) {
    let mut tree = Tree::new(None).unwrap();
    let ends = lines.map(|line| {
        tree.go_to(NodeId::ROOT).unwrap();
        line.iter().map(|&action| tree.play(action).unwrap()).last().unwrap()
    });
    (tree, ends)
}

#[test]
fn promoting_a_line_keeps_the_order_of_the_others() {
    let (mut tree, [.., last]) = grown([&[0, 1], &[1], &[2, 3], &[2, 4, 5]]);
    tree.promote(last).unwrap();
    assert_eq!(tree, grown([&[2, 4, 5], &[2, 3], &[0, 1], &[1]]).0);
    assert_eq!(tree.main_line().actions(), [2, 4, 5]);
}

#[test]
fn deleting_a_line_moves_off_it_and_retires_its_nodes() {
    let (mut tree, [first, fork, last]) = grown([&[0, 1], &[0, 2], &[0, 2, 3]]);
    tree.delete(fork).unwrap();
    assert_eq!(
        (tree.current(), tree.go_to(last)),
        (tree.parent(first).unwrap(), Err(TreeError::Unknown))
    );
    assert_eq!(tree.delete(NodeId::ROOT), Err(TreeError::Root));
    assert!(tree.play(9).is_err() && tree.play(4).is_ok());
    assert_eq!(tree, grown([&[0, 1], &[0, 4]]).0);
}

#[test]
fn a_tree_of_version_1_opens_whole() {
    let mut tree: Tree<Reversi> = serde_json::from_str(STORED).unwrap();
    let nodes: Vec<_> = tree.nodes().collect();
    assert_eq!(
        (nodes.len(), tree.current(), tree.info.black.as_deref()),
        (7, nodes[4], Some("Ada"))
    );
    assert_eq!(tree.main_line().ending(), Some(Ending::Resign(Player::First)));
    assert_eq!(
        (&*tree.notes(nodes[3]).comment, tree.notes(nodes[3]).marks().len()),
        ("Or else", 2)
    );
    assert_eq!(tree.go_to(nodes[6]), Err(TreeError::Refused));
    assert_eq!(serde_json::to_string(&tree).unwrap(), STORED.trim());
    tree.promote(nodes[4]).unwrap();
    assert_eq!((tree.info.result, tree.main_line().ending()), (None, None));
}

#[test]
fn a_damaged_stored_tree_names_its_fault() {
    for (good, bad, fault) in [
        ("\"version\":1", "\"version\":2", "format version 2"),
        ("reversi", "gomoku", "not of `reversi`"),
        ("\"refused\":[5]", "\"refused\":[]", "node 5: d4 flips nothing"),
        ("\"refused\":[5]", "\"refused\":[2,5]", "node 2 is not refused"),
        ("[3,\"c1\"]", "[4,\"c1\"]", "node 4: its parent must come before it"),
        ("[5,\"a2\"]", "[2,\"a2\"]", "is not in pre-order"),
        ("\"current\":4", "\"current\":40", "node 40: the tree has no such node"),
    ] {
        let error = serde_json::from_str::<Tree<Reversi>>(&STORED.replace(good, bad)).unwrap_err();
        assert!(error.to_string().contains(fault), "{error}");
    }
}
#[test]
fn a_node_keeps_its_id_when_its_tree_is_stored() {
    let mut tree = Tree::<Reversi>::new(reversi_rules::Rules::OTHELLO).unwrap();
    let [first, second, deleted] = ["f5", "d3", "c4"].map(|square| {
        tree.go_to(NodeId::ROOT).unwrap();
        tree.play(square.parse().unwrap()).unwrap()
    });
    tree.promote(second).unwrap();
    tree.go_to(first).unwrap();
    tree.delete(deleted).unwrap();
    let json = serde_json::to_string(&tree).unwrap();
    let copies: [Tree<Reversi>; 2] = [
        serde_json::from_str(&json).unwrap(),
        postcard::from_bytes(&postcard::to_allocvec(&tree).unwrap()).unwrap(),
    ];
    for mut copy in copies {
        assert!(copy == tree && copy.nodes().eq(tree.nodes()) && copy.current() == first);
        assert_ne!(copy.play("d6".parse().unwrap()), Ok(deleted));
        assert_eq!(copy.go_to(deleted), Err(TreeError::Unknown));
    }
    for ids in ["[]", "[0,2]", "[0,1,1]", "[2,0,1]", "[0,1,4000000000]"] {
        assert!(serde_json::from_str::<Tree<Reversi>>(&json.replace("[0,2,1,3]", ids)).is_err());
    }
}
