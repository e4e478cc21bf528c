//! What a file lacks, found by holding the tree against what the file reads back as.

use super::lines::rules;
use crate::{Notation, Reading, Scoresheet};
use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::mem::discriminant;
use grid_core::{Explain, Finish, Notes, Refusal, Tree};

/// A part of a game that a file lacks, or holds only in an altered form.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LeftOut {
    /// The moves that lead to a position.
    #[error("the moves are left out")]
    Moves,
    /// All lines but the main one.
    #[error("the variations are left out: this format holds only the main line")]
    Variations,
    /// These rules, each as `name=value`.
    #[error("the rules are left out ({})", .0.join(" "))]
    Rules(Vec<String>),
    /// A player's name.
    #[error("the players' names are left out or altered")]
    Players,
    /// The tournament or place.
    #[error("the event is left out or altered")]
    Event,
    /// The date.
    #[error("the date is left out or altered")]
    Date,
    /// Who won, or by how much.
    #[error("the result is left out")]
    Result,
    /// The way in which the game stopped early.
    #[error("the way in which the game ended is left out")]
    Ending,
    /// Comments.
    #[error("comments are left out or altered")]
    Comments,
    /// Labels, shapes or highlights.
    #[error("marks are left out or altered")]
    Marks,
    /// The properties with these names.
    #[error("other properties are left out ({})", grid_core::text::excerpt(&.0.join(" ")))]
    Properties(Vec<String>),
}

impl Explain for LeftOut {
    fn refusal(&self) -> Refusal {
        let coded = |code| Refusal::new(code, self);
        match self {
            Self::Moves => coded("moves"),
            Self::Variations => coded("variations"),
            Self::Rules(rules) => coded("rules").with("rules", rules.join(" ")),
            Self::Players => coded("players"),
            Self::Event => coded("event"),
            Self::Date => coded("date"),
            Self::Result => coded("result"),
            Self::Ending => coded("ending"),
            Self::Comments => coded("comments"),
            Self::Marks => coded("marks"),
            Self::Properties(names) => coded("properties").with("names", names.join(" ")),
        }
    }
}

/// What a tree and its main line have that a reading lacks.
pub(super) fn between<G: Notation>(
    tree: &Tree<G>,
    sheet: &Scoresheet<G>,
    again: Reading<G>,
) -> Vec<LeftOut> {
    let (info, ending, result) = (&sheet.info, sheet.history.ending(), sheet.result());
    let (read, read_result) = (&again.sheet, again.sheet.result());
    // PSQ adds the variant to the event's name.
    let lacks = |ours: &Option<String>, theirs: &Option<String>| {
        ours.as_ref().is_some_and(|ours| !theirs.as_deref().unwrap_or_default().starts_with(ours))
    };
    let lacks_result = result.is_some_and(|ours| {
        read_result.is_none_or(|theirs| {
            ours.winner != theirs.winner || ours.margin.is_some() && ours.margin != theirs.margin
        })
    });
    let is_forfeit = |sheet: &Scoresheet<G>| {
        sheet.info.result.is_some_and(|result| result.finish == Finish::Forfeit)
    };
    let lacks_ending = ending.is_some()
        && (ending.as_ref().map(discriminant) != read.history.ending().as_ref().map(discriminant)
            || is_forfeit(sheet) && !is_forfeit(read));
    let (mut lost_rules, read_rules) = (rules::<G>(tree.setup()), rules::<G>(read.history.setup()));
    lost_rules.retain(|rule| !read_rules.contains(rule));
    let of_game = [
        (read.history.actions() != sheet.history.actions(), LeftOut::Moves),
        (!lost_rules.is_empty(), LeftOut::Rules(lost_rules)),
        (
            lacks(&info.black, &read.info.black) || lacks(&info.white, &read.info.white),
            LeftOut::Players,
        ),
        (lacks(&info.event, &read.info.event), LeftOut::Event),
        (lacks(&info.date, &read.info.date), LeftOut::Date),
        (lacks_result, LeftOut::Result),
        (lacks_ending && !lacks_result, LeftOut::Ending),
    ];

    let (main_line, read_line) = (sheet.history.actions().len(), read.history.actions().len());
    let again = again.into_tree();
    let moves = |tree: &Tree<G>| tree.nodes().filter_map(|node| tree.action(node)).count();
    let (ours, theirs) = (Tally::of(tree), Tally::of(&again));
    let names = lacking(&ours.properties, &theirs.properties).map(|&(name, _)| name.into());
    let mut names: Vec<String> = names.collect();
    names.dedup();
    let of_tree = [
        (moves(tree) - main_line > moves(&again) - read_line, LeftOut::Variations),
        (lacking(&ours.comments, &theirs.comments).next().is_some(), LeftOut::Comments),
        (lacking(&ours.marks, &theirs.marks).next().is_some(), LeftOut::Marks),
        (!names.is_empty(), LeftOut::Properties(names)),
    ];
    of_game
        .into_iter()
        .chain(of_tree)
        .filter_map(|(is_lost, part)| is_lost.then_some(part))
        .collect()
}

/// How often each note occurs in a tree. Formats differ in which nodes they join, so the place
/// does not count.
#[derive(Default)]
struct Tally<'a> {
    comments: BTreeMap<&'a str, usize>,
    /// `None` is a highlight.
    marks: BTreeMap<Option<&'a (grid_core::Cell, grid_core::Markup)>, usize>,
    properties: BTreeMap<(&'a str, &'a str), usize>,
}

impl<'a> Tally<'a> {
    fn of<G: Notation>(tree: &'a Tree<G>) -> Self {
        let mut tally = Self::default();
        tree.nodes().map(|node| tree.notes(node)).for_each(|notes| tally.add(notes));
        tally
    }

    fn add(&mut self, notes: &'a Notes) {
        for line in notes.comment.lines() {
            *self.comments.entry(line).or_default() += 1;
        }
        for mark in notes.marks().iter().map(Some).chain(notes.highlighted.then_some(None)) {
            *self.marks.entry(mark).or_default() += 1;
        }
        for (name, values) in &notes.properties {
            values.iter().for_each(|value| *self.properties.entry((name, value)).or_default() += 1);
        }
    }
}

fn lacking<'a, K: Ord>(
    ours: &'a BTreeMap<K, usize>,
    theirs: &'a BTreeMap<K, usize>,
) -> impl Iterator<Item = &'a K> {
    ours.iter().filter(|&(note, count)| theirs.get(note) < Some(count)).map(|(note, _)| note)
}
