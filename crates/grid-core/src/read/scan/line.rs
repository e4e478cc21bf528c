//! Finding the run of moves in a line.
//!
//! The run reaches from the first move to the last, and any word inside it is an error. A word at
//! either end is passed over, unless it could be a damaged move and is parted from the run as the
//! moves are from each other.

use super::claim::{self, Claim};
use super::lex::{Lex, Lexeme, gap, lex};
use super::units::{Step, Token, Unit};
use super::word::{self, Word};
use crate::read::Notation;
use alloc::vec::Vec;
use core::ops::Range;

pub(super) enum Shape<G: Notation> {
    Run(Unit<G>),
    /// Prose that names a move or two, such as `Room B2`.
    Mention(Unit<G>),
    /// No moves. The unit holds the line as a bad token, for where one is due.
    Words(Doubt, Option<Claim>, Unit<G>),
}

/// How much a line with no moves looks like a damaged move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    /// Nothing but separators, or a comment.
    Empty,
    Heading,
    /// It begins in lower case.
    Prose,
    /// One word in lower case.
    Word,
    /// A number alone.
    Number,
    Short,
    /// A heading that ends in what may be the first move.
    Tail,
    /// A word after a move number.
    Numbered,
    Slip,
}

fn is_placement<G: Notation>(lexeme: &Lexeme<G::Action>) -> bool {
    matches!(lexeme.kind, Lex::Move(action) if G::label(action).is_some())
}

fn is_move<A>(lexeme: &Lexeme<A>) -> bool {
    matches!(lexeme.kind, Lex::Move(_) | Lex::Word(Word::Broken))
}

/// Whether this may be a choice of colour in a swap opening.
fn is_choice<A>(kind: Lex<A>) -> bool {
    matches!(kind, Lex::Color(_) | Lex::Word(Word::Filler))
}

fn is_word<A>(lexeme: &Lexeme<A>) -> bool {
    matches!(lexeme.kind, Lex::Word(Word::Plain | Word::Name | Word::Outcome) | Lex::Claim(_))
}

/// Reads a field that must hold moves and nothing else.
pub(super) fn field<G: Notation>(text: &str, line: usize) -> Unit<G> {
    let text = if text.trim() == "-" { "--" } else { text };
    match shape(text, line, &mut None) {
        Shape::Words(Doubt::Empty, ..) => Unit::new(line),
        Shape::Words(_, Some(claim), _) => Unit::new(line).claiming(claim, line, text),
        Shape::Run(unit) | Shape::Mention(unit) | Shape::Words(.., unit) => unit,
    }
}

pub(super) fn shape<G: Notation>(
    text: &str,
    line: usize,
    in_comment: &mut Option<bool>,
) -> Shape<G> {
    // Fields in brackets that open a record, as in `{[C5][Ada][Bo];B(H,8)}`, are its heading.
    let (head, body) =
        text.strip_prefix("{[").and_then(|rest| rest.split_once("];")).unwrap_or(("", text));
    let mut lexemes = lex::<G>(body, in_comment);
    tidy::<G>(&mut lexemes);
    let Some(core) = core_of::<G>(&lexemes) else {
        let odd = lexemes.iter().find(|lexeme| !matches!(lexeme.kind, Lex::Number(_, true)));
        let odd = odd.filter(|_| lexemes.len() <= 2).map_or(text, |lexeme| lexeme.text);
        let mut unit = Unit::new(line);
        unit.tokens.extend(lexemes.first().and_then(|first| match first.kind {
            Lex::Number(value, true) => {
                Some(Token { line, step: Step::Number { value, firm: true } })
            }
            _ => None,
        }));
        unit.tokens.push(Token { line, step: Step::Bad(crate::text::excerpt(odd).into()) });
        return Shape::Words(doubt(&lexemes), claim::among::<G>(&lexemes), unit);
    };
    let run = widen(&lexemes, core.clone());
    let (before, after) = (&lexemes[..run.start], &lexemes[run.end..]);
    let mut unit = Unit::new(line);
    unit.tokens = tokens::<G>(&lexemes[run.clone()], line);
    if let (Some(Token { step: Step::Number { firm, .. }, .. }), Some(next)) =
        (unit.tokens.first_mut(), lexemes.get(run.start + 1))
    {
        *firm |= !is_alike(next.gap, &lexemes[core.clone()]);
    }
    (unit.opened, unit.closed) = (!before.is_empty() || !head.is_empty(), !after.is_empty());
    unit.one_word =
        core.len() > 1 && lexemes[core.clone()][1..].iter().all(|lexeme| lexeme.gap == 0);
    let last = lexemes.iter().rfind(|lexeme| !matches!(lexeme.kind, Lex::Number(..)));
    unit.ends_in_choice = last.is_some_and(|last| is_choice(last.kind));
    let dangling = matches!(lexemes[run.end - 1].kind, Lex::Number(..));
    let beside = [after, before, &lex::<G>(head, &mut None)].map(claim::among::<G>);
    if let Some(claim) = beside.into_iter().flatten().next() {
        unit.tokens.truncate(unit.tokens.len() - usize::from(dangling));
        unit = unit.claiming(claim, line, text);
    }

    let labelled =
        before.iter().any(|lexeme| word::names_moves(lexeme.text)) || run.start < core.start;
    let words = lexemes.iter().filter(|lexeme| is_word(lexeme)).count();
    let apart = lexemes[core.clone()].windows(2).all(|pair| !pair.iter().all(is_move));
    let is_column =
        core.len() == 1 && lexemes[core.start].gap & (gap::WIDE | gap::COMMA | gap::BAR) != 0;
    let is_short = core.len() <= 2 || unit.one_word && core.len() < 6;
    let after_words = before.iter().any(is_word) && is_short && !is_column && run.end == core.end;
    match !labelled && (after_words || words >= 3 && apart && core.len() > 1) {
        true => Shape::Mention(unit),
        false => Shape::Run(unit),
    }
}

/// Drops asides in parentheses, and dashes that are punctuation or hold a place.
fn tidy<G: Notation>(lexemes: &mut Vec<Lexeme<G::Action>>) {
    let outside = |lexeme: &Lexeme<_>| is_placement::<G>(lexeme) && !lexeme.in_parentheses;
    let (first, last) = (lexemes.iter().position(outside), lexemes.iter().rposition(outside));
    let kinds: Vec<_> = lexemes.iter().map(|lexeme| (lexeme.kind, is_word(lexeme))).collect();
    let mut at = 0;
    lexemes.retain_mut(|lexeme| {
        let (earlier, later) = (&kinds[..at], &kinds[at + 1..]);
        let inside = first.is_some_and(|first| first < at) && last.is_some_and(|last| at < last);
        at += 1;
        if lexeme.in_parentheses && first.is_some() && lexeme.kind != Lex::Move(G::PASS) {
            // A move in an aside may be a variation or the game's own.
            let keep = is_move(lexeme) && inside;
            let states = matches!(lexeme.kind, Lex::Claim(_) | Lex::Word(Word::Outcome)) && !inside;
            lexeme.kind = if keep { Lex::Word(Word::Slip) } else { lexeme.kind };
            return keep || states;
        }
        // After a choice of colour, a dash fills the other player's column.
        let after_choice = earlier
            .iter()
            .rev()
            .take(2)
            .map(|(kind, _)| kind)
            .find(|kind| !matches!(kind, Lex::Number(..)));
        let chosen = after_choice.is_some_and(|&kind| is_choice(kind))
            && matches!(earlier.last(), Some((Lex::Number(..), _)));
        let by_word = [earlier.last(), later.first()]
            .into_iter()
            .flatten()
            .any(|&(kind, word)| word && matches!(kind, Lex::Word(Word::Name | Word::Plain)));
        lexeme.text != "--" || !(chosen || by_word && !inside)
    });
}

/// From the first move of the run to its last. A stray move in a column of its own, such as a
/// table's number or a player's name, is not of the run.
fn core_of<G: Notation>(lexemes: &[Lexeme<G::Action>]) -> Option<Range<usize>> {
    let placed =
        |lexeme: &Lexeme<_>| is_placement::<G>(lexeme) || lexeme.kind == Lex::Word(Word::Broken);
    if !lexemes.iter().any(placed)
        && lexemes.iter().any(|lexeme| matches!(lexeme.kind, Lex::Word(Word::Plain | Word::Name)))
    {
        return None;
    }
    let is_parted = |end: usize, at: usize| {
        lexemes[end..at].iter().any(is_word) || end == at && lexemes[at].gap & gap::COLON != 0
    };
    let mut groups: Vec<Range<usize>> = Vec::new();
    for at in (0..lexemes.len()).filter(|&at| is_move(&lexemes[at])) {
        match groups.last_mut() {
            Some(group) if !is_parted(group.end, at) => group.end = at + 1,
            _ => groups.push(at..at + 1),
        }
    }
    let main = groups.iter().max_by_key(|group| group.len())?;
    let inner = gaps(&lexemes[main.clone()]);
    let is_stray = |group: &Range<usize>| {
        let between = group.end.min(main.end)..=group.start.max(main.start);
        let parted =
            || lexemes[between].iter().any(|lexeme| lexeme.gap & !inner & !gap::SPACE != 0);
        let numbered =
            group.start > 0 && matches!(lexemes[group.start - 1].kind, Lex::Number(_, true));
        2 * group.len() < main.len()
            && gaps(&lexemes[group.clone()]) == 0
            && !numbered
            && (inner == 0 || parted())
    };
    let mut kept = groups.iter().filter(|group| !is_stray(group));
    let first = kept.next()?;
    Some(first.start..kept.next_back().unwrap_or(first).end)
}

/// Every kind of separator inside a run.
fn gaps<A>(run: &[Lexeme<A>]) -> u8 {
    run.iter().skip(1).fold(0, |all, lexeme| all | lexeme.gap)
}

/// Whether a separator is like those inside a run. A run of one move shows none, so most are.
fn is_alike<A>(separator: u8, run: &[Lexeme<A>]) -> bool {
    let inner = match gaps(run) {
        _ if run.len() == 1 => !gap::COLON,
        inner if inner & (gap::WIDE | gap::SPACE) != 0 => inner | gap::SPACE | gap::DASH,
        inner => inner | gap::DASH,
    };
    separator & !inner == 0
}

/// Takes in the numbers and colours that belong to the run, and any slip at either end.
fn widen<A: PartialEq>(lexemes: &[Lexeme<A>], core: Range<usize>) -> Range<usize> {
    let (run, Range { mut start, mut end }) = (&lexemes[core.clone()], core);
    while let Some(at) = start.checked_sub(1) {
        let (lexeme, alike) = (&lexemes[at], is_alike(lexemes[start].gap, run));
        let after_word = at > 0 && is_word(&lexemes[at - 1]) && lexeme.gap == gap::SPACE;
        let belongs = match lexeme.kind {
            Lex::Number(value, _) if after_word => value == 1,
            Lex::Number(value, dotted) => value < 1000 && (dotted || alike || at == 0),
            Lex::Color(_) => {
                alike
                    || run.len() == 1
                    || run.iter().any(|lexeme| matches!(lexeme.kind, Lex::Color(_)))
            }
            Lex::Word(Word::Short) => alike,
            Lex::Word(Word::Filler) => {
                at == 0 || matches!(lexemes[at - 1].kind, Lex::Color(_) | Lex::Number(..))
            }
            Lex::Word(Word::Slip) => true,
            // A word between a move number and the run stands where a move should.
            Lex::Word(_) => {
                alike
                    && at == 1
                    && run.len() == 1
                    && matches!(lexemes[0].kind, Lex::Number(_, true))
                    && lexeme.kind == Lex::Word(Word::Plain)
            }
            _ => false,
        };
        if !belongs {
            break;
        }
        start = at;
    }
    while let Some(lexeme) = lexemes.get(end) {
        let alike = is_alike(lexeme.gap, run) || matches!(lexemes[end - 1].kind, Lex::Number(..));
        let is_last = lexemes[end + 1..]
            .iter()
            .all(|later| matches!(later.kind, Lex::Claim(_) | Lex::Number(..)));
        let belongs = match lexeme.kind {
            Lex::Number(value, dotted) => value < 1000 && (dotted || alike),
            Lex::Color(_) => {
                alike
                    && (is_last
                        || lexeme.text.len() == 1 && !lexemes[end + 1..].iter().any(is_word))
            }
            Lex::Word(Word::Short) => alike,
            Lex::Word(Word::Plain) => alike && is_last,
            Lex::Word(Word::Slip) => true,
            _ => false,
        };
        if !belongs {
            break;
        }
        end += 1;
    }
    start..end
}

fn tokens<G: Notation>(run: &[Lexeme<G::Action>], line: usize) -> Vec<Token<G::Action>> {
    let run: Vec<_> = run.iter().filter(|lexeme| lexeme.kind != Lex::Word(Word::Filler)).collect();
    let label = |at: usize| match run[at.checked_sub(1)?].kind {
        Lex::Color(color) => Some(color),
        _ => None,
    };
    // Colours are the movers only if every move has one.
    let labelled = (0..run.len()).all(|at| !is_placement::<G>(run[at]) || label(at).is_some());
    let step = |(at, lexeme): (usize, &&Lexeme<G::Action>)| match lexeme.kind {
        Lex::Move(action) => Some(Step::Move { action, color: label(at).filter(|_| labelled) }),
        Lex::Number(value, firm) => Some(Step::Number { value, firm }),
        Lex::Color(_) if labelled && run.get(at + 1).is_some_and(|next| is_move(next)) => None,
        Lex::Color(_) if !lexeme.text.is_ascii() || lexeme.text.len() > 1 => None,
        _ => Some(Step::Bad(crate::text::excerpt(lexeme.text).into())),
    };
    run.iter().enumerate().filter_map(step).map(|step| Token { line, step }).collect()
}

fn doubt<A: PartialEq>(lexemes: &[Lexeme<A>]) -> Doubt {
    let of_word = |lexeme: &Lexeme<A>| match lexeme.kind {
        Lex::Word(Word::Slip) => Doubt::Slip,
        Lex::Word(Word::Short) => Doubt::Short,
        Lex::Color(_) if lexeme.text.len() == 1 => Doubt::Short,
        Lex::Word(Word::Plain | Word::Filler) => Doubt::Word,
        Lex::Number(0..1000, false) => Doubt::Number,
        _ => Doubt::Heading,
    };
    let rest = lexemes
        .iter()
        .filter(|lexeme| lexeme.kind != Lex::Word(Word::Filler) || lexemes.len() == 1);
    let rest: Vec<_> = rest.take(4).collect();
    let is_due = |last: &Lexeme<A>| {
        last.gap & gap::WIDE != 0
            || lexemes.iter().any(|lexeme| {
                word::names_moves(lexeme.text) || matches!(lexeme.kind, Lex::Number(1, true))
            })
    };
    let ends_in_slip = lexemes.last().is_some_and(|last| match of_word(last) {
        Doubt::Short | Doubt::Number => is_due(last),
        doubt => doubt == Doubt::Slip,
    });
    match rest[..] {
        [] => Doubt::Empty,
        [only] => of_word(only),
        [.., lead, last]
            if rest.len() < 4
                && rest[..rest.len() - 1]
                    .iter()
                    .all(|lexeme| matches!(lexeme.kind, Lex::Number(..) | Lex::Color(_))) =>
        {
            match (of_word(last), &lead.kind) {
                (Doubt::Heading, _) | (Doubt::Word, Lex::Color(_)) => Doubt::Heading,
                (Doubt::Slip, _) => Doubt::Slip,
                (Doubt::Short | Doubt::Number, _) => Doubt::Short,
                _ => Doubt::Numbered,
            }
        }
        _ if ends_in_slip => Doubt::Tail,
        [first, ..] if first.kind == Lex::Word(Word::Plain) => Doubt::Prose,
        _ => Doubt::Heading,
    }
}
