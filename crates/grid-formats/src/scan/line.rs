//! What a line is by itself: a run of moves, prose that names one, or words.

use super::claim::{self, Claim};
use super::lex::{Lex, Lexeme, gap, lex};
use super::run::{core_of, is_alike, is_choice, is_move, is_placement, is_word, tidy, widen};
use super::unit::{Step, Token, Unit};
use super::word::{self, Word};
use crate::Notation;
use alloc::vec::Vec;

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
        unit.tokens.push(Token { line, step: Step::Bad(grid_core::text::excerpt(odd).into()) });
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
        _ => Some(Step::Bad(grid_core::text::excerpt(lexeme.text).into())),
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
