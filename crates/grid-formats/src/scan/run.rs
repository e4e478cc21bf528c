//! Where a line's run of moves begins and ends.
//!
//! The run reaches from the first move to the last, and any word inside it is an error. A word at
//! either end is passed over, unless it could be a damaged move and is parted from the run as the
//! moves are from each other.

use super::lex::{Lex, Lexeme, gap};
use super::word::Word;
use crate::Notation;
use alloc::vec::Vec;
use core::ops::Range;

pub(super) fn is_placement<G: Notation>(lexeme: &Lexeme<G::Action>) -> bool {
    matches!(lexeme.kind, Lex::Move(action) if G::label(action).is_some())
}

pub(super) fn is_move<A>(lexeme: &Lexeme<A>) -> bool {
    matches!(lexeme.kind, Lex::Move(_) | Lex::Word(Word::Broken))
}

pub(super) fn is_word<A>(lexeme: &Lexeme<A>) -> bool {
    matches!(lexeme.kind, Lex::Word(Word::Plain | Word::Name | Word::Outcome) | Lex::Claim(_))
}

/// Drops asides in parentheses, and dashes that are punctuation or hold a place.
pub(super) fn tidy<G: Notation>(lexemes: &mut Vec<Lexeme<G::Action>>) {
    if !lexemes.iter().any(|lexeme| lexeme.in_parentheses || lexeme.text == "--") {
        return;
    }
    let outside = |lexeme: &Lexeme<_>| is_placement::<G>(lexeme) && !lexeme.in_parentheses;
    let (first, last) = (lexemes.iter().position(outside), lexemes.iter().rposition(outside));
    let kinds: Vec<_> = lexemes.iter().map(|lexeme| (lexeme.kind, is_word(lexeme))).collect();
    let mut at = 0;
    lexemes.retain_mut(|lexeme| {
        let (earlier, later) = (&kinds[..at], &kinds[at + 1..]);
        let inside = first.is_some_and(|first| first < at) && last.is_some_and(|last| at < last);
        at += 1;
        if lexeme.in_parentheses && first.is_some() && Some(lexeme.kind) != G::PASS.map(Lex::Move) {
            // A move in an aside may be a variation or the game's own.
            let keep = is_move(lexeme) && inside;
            let states = matches!(lexeme.kind, Lex::Claim(_) | Lex::Word(Word::Outcome)) && !inside;
            lexeme.kind = if keep { Lex::Word(Word::Slip) } else { lexeme.kind };
            return keep || states;
        }
        let by_word = [earlier.last(), later.first()]
            .into_iter()
            .flatten()
            .any(|&(kind, word)| word && matches!(kind, Lex::Word(Word::Name | Word::Plain)));
        lexeme.text != "--" || !by_word || inside
    });
}

/// From the first move of the run to its last. A stray move in a column of its own, such as a
/// table's number or a player's name, is not of the run.
pub(super) fn core_of<G: Notation>(lexemes: &[Lexeme<G::Action>]) -> Option<Range<usize>> {
    let placed =
        |lexeme: &Lexeme<_>| is_placement::<G>(lexeme) || lexeme.kind == Lex::Word(Word::Broken);
    if !lexemes.iter().any(is_move)
        || !lexemes.iter().any(placed)
            && lexemes
                .iter()
                .any(|lexeme| matches!(lexeme.kind, Lex::Word(Word::Plain | Word::Name)))
    {
        return None;
    }
    // A name may end in a cell, as in `Side line G5 | f5d6c4`.
    let after_name = |at: usize| {
        let Some([word, cell, first, second]) =
            lexemes.get(at.wrapping_sub(2)..).and_then(<[_]>::first_chunk)
        else {
            return false;
        };
        // What parts it from the moves is unlike what parts them from each other.
        let marks =
            if second.gap == 0 { !gap::SPACE } else { (gap::BAR | gap::WIDE) & !second.gap };
        is_word(word)
            && cell.gap & (gap::WIDE | gap::COLON | gap::BAR) == 0
            && first.gap & marks != 0
    };
    let is_parted = |end: usize, at: usize| {
        lexemes[end..at].iter().any(is_word)
            || end == at && (lexemes[at].gap & gap::COLON != 0 || after_name(at))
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
pub(super) fn is_alike<A>(separator: u8, run: &[Lexeme<A>]) -> bool {
    let inner = match gaps(run) {
        _ if run.len() == 1 => !gap::COLON,
        inner if inner & (gap::WIDE | gap::SPACE) != 0 => inner | gap::SPACE | gap::DASH,
        inner => inner | gap::DASH,
    };
    separator & !inner == 0
}

/// Takes in the numbers and colours that belong to the run, and any slip at either end.
pub(super) fn widen<A: PartialEq>(lexemes: &[Lexeme<A>], core: Range<usize>) -> Range<usize> {
    // No style has more at one end, and junk must not take quadratic time.
    const REACH: usize = 8;
    let (run, Range { start: first, end: last }) = (&lexemes[core.clone()], core);
    let (mut start, mut end) = (first, last);
    while let Some(at) = start.checked_sub(1).filter(|at| at + REACH >= first) {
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
    while let Some(lexeme) = lexemes.get(end).filter(|_| end < last + REACH) {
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
