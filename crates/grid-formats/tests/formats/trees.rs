//! Trees through the formats that hold them, and back.

use gomoku_rules::formats::{Options, renlib};
use gomoku_rules::{Gomoku, Passing, Penalty};
use grid_core::{Cell, Color, Game, Generator, Markup, NodeId, Property, Tree};
use grid_formats::sgf;
use grid_formats::{Notation, Remark};
use reversi_rules::Reversi;
use std::{fmt::Debug, str::FromStr};

fn reading<G: Notation>(bytes: impl AsRef<[u8]>) -> grid_formats::Reading<G> {
    let mut games = grid_formats::games::<G>((&bytes).into(), &Default::default());
    games.next().unwrap().unwrap_or_else(|error| panic!("{error}"))
}

/// Random lines with random notes, whose text is full of syntax.
fn any_tree<G: Game>(
    setup: impl Into<G::Setup>,
    shapes: &[Markup],
    generator: &mut Generator,
) -> Tree<G> {
    let mut tree = Tree::<G>::new(setup).unwrap();
    for _ in 0..60 {
        let nodes: Vec<_> = tree.nodes().collect();
        if generator.below(6) == 0 {
            tree.go_to(*generator.pick(&nodes).unwrap()).unwrap();
        }
        let action = generator.pick(tree.game().legal_actions());
        let node = action.map_or(NodeId::ROOT, |action| tree.play(action).unwrap());
        let text: String = (0..5)
            .filter_map(|_| generator.pick("a五\n\\[]();:".chars().collect::<Vec<_>>()))
            .collect();
        let cell = Cell::new(generator.below(4) as u8, generator.below(4) as u8).unwrap();
        let notes = tree.notes_mut(node).unwrap();
        match (generator.below(8), generator.pick(shapes)) {
            (0, _) => notes.comment = text,
            (1, _) => notes.mark(cell, Markup::Label(text.replace('\n', " ").into())),
            (2, Some(shape)) => notes.mark(cell, shape.clone()),
            (3, _) => notes.highlighted = true,
            _ => {}
        }
    }
    tree
}

fn survives<G>(tree: &Tree<G>)
where
    G: Notation<Setup: serde::Serialize + serde::de::DeserializeOwned> + Debug,
    G::Action: serde::Serialize + serde::de::DeserializeOwned,
{
    let text = sgf::write_tree(tree);
    let mut again = reading::<G>(&text).into_tree();
    // SGF states the result that the board gives.
    again.info.result = None;
    assert!(again == *tree, "{text}");
    assert!(
        serde_json::from_str::<Tree<G>>(&serde_json::to_string(tree).unwrap()).unwrap() == *tree
    );
    assert!(
        postcard::from_bytes::<Tree<G>>(&postcard::to_allocvec(tree).unwrap()).unwrap() == *tree
    );
}

#[test]
fn trees_survive_sgf_json_and_renlib() {
    let (generator, shapes) =
        (&mut Generator::new(1), [Markup::Circle, Markup::Cross, Markup::Square, Markup::Triangle]);
    let small = reversi_rules::Rules::ANTI.with_size("4".parse().unwrap()).unwrap();
    let renju = gomoku_rules::Rules::RENJU;
    let library = renju.with_penalty(Penalty::Loses).with_passing(Passing::Anytime);
    for _ in 0..40 {
        survives(&any_tree::<Reversi>(small, &shapes, generator));
        survives(&any_tree::<Gomoku>(
            renju.with_opening(gomoku_rules::Opening::Taraguchi10).unwrap(),
            &shapes,
            generator,
        ));
        let tree = any_tree::<Gomoku>(library, &[], generator);
        let again =
            reading::<Gomoku>(renlib::write(&tree, &Default::default()).unwrap()).into_tree();
        assert!(again == tree && again.game() == tree.game(), "{}", sgf::write_tree(&tree));
    }
}

#[test]
fn nothing_recurses_on_depth() {
    const DEPTH: usize = 10_000;
    let text = format!("(;GM[4]{}{})", "(;C[x]".repeat(DEPTH), "(;B[hh]))".repeat(DEPTH));
    let work = move || {
        let mut tree = reading::<Gomoku>(&text).into_tree();
        assert_eq!(tree.nodes().count(), 2 * DEPTH + 1);
        survives(&tree);
        assert_eq!(
            reading::<Gomoku>(renlib::write(&tree, &Default::default()).unwrap()).tree_moves(),
            1
        );
        let first = tree.nodes().nth(1).unwrap();
        tree.delete(first).unwrap();
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_bad_variation_is_reported_and_spares_the_main_line() {
    let read = reading::<Gomoku>("(;GM[4];B[hh](;W[aa])(;W[hh];B[bb])(;B[cc];W[dd]))");
    assert_eq!((read.sheet.history.actions().len(), read.tree_moves()), (2, 4));
    assert!(
        matches!(read.remarks[..], [Remark::Refused(_), Remark::Dropped(_)]),
        "{:?}",
        read.remarks
    );
}

#[test]
fn a_first_line_that_the_rules_refuse_survives_sgf() {
    fn grafted<G: Game<Action: FromStr<Err: Debug>>>(
        setup: impl Into<G::Setup>,
        lines: &str,
    ) -> Tree<G> {
        let mut tree = Tree::<G>::new(setup).unwrap();
        for line in lines.split(", ") {
            let mut branch = tree.trunk();
            line.split(' ').for_each(|action| _ = tree.graft(&mut branch, action.parse().unwrap()));
        }
        tree
    }
    let passing = gomoku_rules::Rules::RENJU.with_passing(Passing::Anytime);
    for lines in ["h8 h8", "h8 h8 a1, h8 h9 h9, g7", "h8 pass pass k12"] {
        survives(&grafted::<Gomoku>(passing, lines));
    }
    for lines in ["a1", "a1 b2, f5", "f5 d6 d6, f5 f6"] {
        survives(&grafted::<Reversi>(reversi_rules::Rules::OTHELLO, lines));
    }
}

#[test]
fn written_sgf_keeps_each_comment_on_its_node_and_each_name_once() {
    let written = |text| {
        let read = reading::<Gomoku>(text);
        [sgf::write_sheet(&read.sheet), sgf::write_tree(&read.into_tree())]
            .map(|text| text.split_once('\n').unwrap().1.to_owned())
    };
    assert_eq!(written("(;GM[4];B[hh];C[late]W[aa])"), [";B[hh];W[aa]C[late])\n"; 2]);
    assert_eq!(written("(;GM[4];B[hh]LB[aa:x]LB[bb:y])"), [";B[hh]LB[aa:x][bb:y])\n"; 2]);
    assert_eq!(
        written("(;GM[4];B[hh]C[one];C[two])"),
        [";B[hh]C[one\ntwo])\n", ";B[hh]C[one];C[two])\n"]
    );
    let pass = "(;GM[2];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[]C[stuck];W[e3])";
    assert!(sgf::write_sheet(&reading::<Reversi>(pass).sheet).contains(";B[]C[stuck];W[ec]"));
}

#[test]
fn a_propertys_name_is_never_syntax() {
    for name in ["C[x];W[aa]C", "W", "AB", "XA", "RE", "SZ", "lower", ""] {
        let mut sheet = reading::<Gomoku>("h8").sheet;
        sheet.info.properties.push(Property::new(1, name, vec!["bb".into()]));
        assert_eq!(reading::<Gomoku>(sgf::write_sheet(&sheet)).sheet, sheet, "{name}");
    }
}

#[test]
fn dates_are_written_in_iso_form_and_read_back_as_they_were() {
    for (date, iso) in [
        ("2003.12.15_12:33:18.MST", "2003-12-15"),
        ("2000-4-16 11:13 EST", "2000-04-16"),
        ("2024年04月25日", "2024-04-25"),
        ("2026.??.??", "2026"),
        ("01/02/2024", "2024"),
        ("951782400", "2000-02-29"),
        ("1996-05-06,07", "1996-05-06,07"),
    ] {
        let mut sheet = reading::<Gomoku>("h8").sheet;
        sheet.info.date = Some(date.into());
        let text = sgf::write_sheet(&sheet);
        assert!(text.contains(&format!("DT[{iso}]")), "{text}");
        assert_eq!(reading::<Gomoku>(text).sheet, sheet);
    }
}

#[test]
fn an_escape_after_a_high_byte_escapes() {
    for charset in ["", "CA[ISO-8859-1]", "CA[UTF-8]"] {
        let file =
            [b"(;GM[4]", charset.as_bytes(), b";B[hh]C[(see [caf\xe9\\])];W[ii]C[so\\\rft];B[jj])"]
                .concat();
        let sheet = reading::<Gomoku>(file).sheet;
        let comments: Vec<_> =
            sheet.info.properties.iter().map(|comment| &comment.values[0]).collect();
        assert_eq!(
            (sheet.history.actions().len(), comments),
            (3, vec![&"(see [café])".into(), &"soft".into()])
        );
    }
    for charset in ["", "CA[Shift_JIS]"] {
        let file =
            [b"(;GM[4]PB[\x95\x5c]", charset.as_bytes(), b";B[hh]C[\x95\x5d\x95\x5c];W[ii])"]
                .concat();
        assert_eq!(reading::<Gomoku>(file).sheet.history.actions().len(), 2);
    }
}

#[test]
fn the_side_to_move_is_honoured_with_no_stones_set_up() {
    assert_eq!(reading::<Gomoku>("(;GM[4]PL[w])").sheet.history.game().to_move(), Color::White);
    assert_eq!(
        reading::<Reversi>("(;GM[2]PL[W];W[e3])").sheet.history.game().to_move(),
        Color::Black
    );
    assert!(
        grid_formats::games::<Gomoku>("(;GM[4];B[hh]PL[B])".into(), &Options::default())
            .all(|game| game.is_err())
    );
}
