//! Move numbers, scores and the figures that are neither.

use super::{Lex, Lexeme, Lexer, digits, gap, is_ideograph, separator};
use crate::Notation;
use crate::scan::claim::{self, Claim};
use crate::scan::word;

impl<G: Notation> Lexer<'_, G> {
    /// Takes a move number or a score. Dates, times and evaluations are dropped.
    pub(super) fn number(&mut self) -> bool {
        let rest = self.rest;
        let signed =
            rest.starts_with(['+', '-']) && !self.before().is_some_and(char::is_alphanumeric);
        let (sign, whole) = (usize::from(signed), digits(&rest[usize::from(signed)..]));
        if let Some(draw) = ["½-½", "½:½"].iter().find(|draw| rest.starts_with(**draw)) {
            self.push(Lex::Claim(Claim::DRAW), draw.len());
            return true;
        }
        if whole == 0 {
            return false;
        }
        let mut end = sign + whole;
        let joins = |end: usize| {
            let mut marks = [".", ":", "/", "-", " - ", " : "].into_iter();
            let mark = marks.find(|mark| rest[end..].starts_with(mark))?;
            Some(digits(&rest[end + mark.len()..]))
                .filter(|&more| more > 0)
                .map(|more| mark.len() + more)
        };
        while let Some(more) = joins(end) {
            end += more;
        }
        let next = rest[end..].chars().next();
        let is_plain = end == whole || self.is_numbered_slip(&rest[..end]);
        if is_plain
            && end == whole
            && next.is_some_and(|c| separator(c).is_none() && !is_ideograph(c))
        {
            return false;
        } else if is_plain {
            let dotted = rest[whole..].starts_with(['.', ')', ':', '手']);
            self.push(Lex::Number(rest[..whole].parse().unwrap_or(u32::MAX), dotted), whole);
        } else if let Some(claim) = claim::score(&rest[..end]) {
            self.push(Lex::Claim(claim), end);
        } else if signed
            && end == 1 + whole
            && next.is_some_and(|c| c.is_alphabetic() || "+-".contains(c))
        {
            // The sign is a move's, as in `+c4-c5`.
            return false;
        } else {
            let unit =
                rest[end..].bytes().take_while(|byte| byte.is_ascii_alphabetic() || *byte == b'%');
            self.skip(end + unit.count(), 0);
        }
        true
    }

    /// Whether this is `2.8` for `2.h8`, and no decimal.
    fn is_numbered_slip(&self, number: &str) -> bool {
        let Some((whole, row)) = number.split_once('.') else { return false };
        let glued =
            |lexeme: &Lexeme<_>| matches!(lexeme.kind, Lex::Move(_)) && lexeme.gap == gap::DASH;
        let in_column = whole == "1" && self.gap & gap::WIDE != 0;
        let opens = |last: &Lexeme<_>| {
            word::names_moves(last.text) || in_column && matches!(last.kind, Lex::Word(_))
        };
        let in_step =
            self.found.last().is_none_or(opens) || self.found.iter().rev().take(4).any(glued);
        in_step
            && whole.starts_with(|c: char| matches!(c, '1'..='9'))
            && whole.len() <= 3
            && row.len() <= 2
            && digits(row) == row.len()
    }

    /// Takes a result in SGF's manner, such as `B+R`.
    pub(super) fn margin(&mut self) -> bool {
        let [b'B' | b'W' | b'b' | b'w', b'+', ..] = self.rest.as_bytes() else { return false };
        let how =
            self.rest[2..].bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'.');
        let text = self.rest[..2 + how.count()].trim_end_matches('.');
        let words = ["", "r", "t", "f", "resign", "time", "forfeit", "draw"];
        let known = word::is_one_of(&text[2..], &words) || text[2..].parse::<f64>().is_ok();
        let verdict = (known && self.gap != gap::DASH).then(|| crate::sgf::verdict(text)).flatten();
        verdict.map(|verdict| self.push(Lex::Claim(Claim::Verdict(verdict)), text.len())).is_some()
    }
}
