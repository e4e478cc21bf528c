//! What a line is by itself: a run of moves, prose that names one, or words.

use super::claim::{self, Claim};
use super::lex::{Lex, Lexeme, gap, lex, narrowed};
use super::run::{core_of, is_alike, is_move, is_placement, is_word, tidy, widen};
use super::word::{self, Word};
use crate::draft::{Draft, Step, Token};
use crate::file::LONGEST_LINE;
use crate::{Notation, ReadError, TextError};
use alloc::vec::Vec;
use core::ops::Range;

pub(crate) enum Shape<G: Notation> {
    Run(Draft<G>),
    /// Prose that names a move or two, such as `Room B2`.
    Mention(Draft<G>),
    /// No moves.
    Words(Doubt, Option<Claim>, Slip),
}

/// What a line with no moves is blamed for, if it stands where one is due.
pub(crate) struct Slip {
    number: Option<u32>,
    word: Range<usize>,
}

impl Slip {
    /// The line as its move number, if it has one, and a token that is no move.
    pub(crate) fn draft<G: Notation>(self, text: &str, line: usize) -> Draft<G> {
        let number = self.number.map(|value| Step::Number { value, firm: true });
        let steps = number
            .into_iter()
            .chain([Step::Bad(grid_core::text::excerpt(&text[self.word]).into())]);
        Draft { tokens: steps.map(|step| Token { line, step }).collect(), ..Draft::new(line) }
    }
}

/// How much a line with no moves looks like a damaged move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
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
pub(crate) fn field<G: Notation>(text: &str, line: usize) -> Draft<G> {
    let text = &*narrowed(if text.trim() == "-" { "--" } else { text });
    if text.len() > LONGEST_LINE {
        return Draft::new(line).faulty(ReadError::new(TextError::LongLine).with_text(text));
    }
    match shape(text, line, &mut None) {
        Shape::Words(Doubt::Empty, ..) => Draft::new(line),
        Shape::Words(_, Some(claim), _) => Draft::new(line).claiming(claim, line, text),
        Shape::Words(.., slip) => slip.draft(text, line),
        Shape::Run(draft) | Shape::Mention(draft) => draft,
    }
}

pub(crate) fn shape<G: Notation>(
    text: &str,
    line: usize,
    in_comment: &mut Option<bool>,
) -> Shape<G> {
    let mut lexemes = lex::<G>(text, in_comment);
    tidy::<G>(&mut lexemes);
    let Some(core) = core_of::<G>(&lexemes) else {
        let odd = lexemes.iter().find(|lexeme| !matches!(lexeme.kind, Lex::Number(_, true)));
        let odd = odd.filter(|_| lexemes.len() <= 2).map_or(text, |lexeme| lexeme.text);
        let number = lexemes.first().and_then(|first| match first.kind {
            Lex::Number(value, true) => Some(value),
            _ => None,
        });
        let start = odd.as_ptr().addr() - text.as_ptr().addr();
        let slip = Slip { number, word: start..start + odd.len() };
        return Shape::Words(doubt(&lexemes), claim::among::<G>(&lexemes), slip);
    };
    let run = widen(&lexemes, core.clone());
    let (before, after) = (&lexemes[..run.start], &lexemes[run.end..]);
    let mut draft = Draft::new(line);
    draft.tokens = tokens::<G>(&lexemes[run.clone()], line);
    if let (Some(Token { step: Step::Number { firm, .. }, .. }), Some(next)) =
        (draft.tokens.first_mut(), lexemes.get(run.start + 1))
    {
        *firm |= !is_alike(next.gap, &lexemes[core.clone()]);
    }
    (draft.opened, draft.closed) = (!before.is_empty(), !after.is_empty());
    draft.one_word =
        core.len() > 1 && lexemes[core.clone()][1..].iter().all(|lexeme| lexeme.gap == 0);
    let dangling = matches!(lexemes[run.end - 1].kind, Lex::Number(..));
    let beside = [after, before].map(claim::among::<G>);
    if let Some(claim) = beside.into_iter().flatten().next() {
        draft.tokens.truncate(draft.tokens.len() - usize::from(dangling));
        draft = draft.claiming(claim, line, text);
    }

    let labelled =
        before.iter().any(|lexeme| word::names_moves(lexeme.text)) || run.start < core.start;
    let words = lexemes.iter().filter(|lexeme| is_word(lexeme)).count();
    let apart = lexemes[core.clone()].windows(2).all(|pair| !pair.iter().all(is_move));
    let is_column =
        core.len() == 1 && lexemes[core.start].gap & (gap::WIDE | gap::COMMA | gap::BAR) != 0;
    let is_short = core.len() <= 2 || draft.one_word && core.len() < 6;
    let after_words = before.iter().any(is_word) && is_short && !is_column && run.end == core.end;
    match !labelled && (after_words || words >= 3 && apart && core.len() > 1) {
        true => Shape::Mention(draft),
        false => Shape::Run(draft),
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
        // A colour between moves may be a choice in a swap opening, which would change the result.
        Lex::Color(_) if (at == 0 || at + 1 == run.len()) && lexeme.text.len() > 1 => None,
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
    if let [only] = lexemes {
        return of_word(only);
    }
    let rest = lexemes.iter().filter(|lexeme| lexeme.kind != Lex::Word(Word::Filler));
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
