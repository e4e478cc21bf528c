//! Wins by threats: a checker of proofs, and a plain search. Neither shares a line with the solver.

use super::Naive;
use gomoku_rules::formats::{NodeId, Tree};
use gomoku_rules::{Color, Point, Position, Variant};

impl Naive {
    /// Replays a proof against every legal reply and the pass, and says where it fails.
    pub fn check(
        start: &Position,
        variant: Variant,
        attacks: u8,
        proof: &Tree,
    ) -> Result<(), String> {
        let check =
            Self::new(start, variant).check_attack(proof, NodeId::ROOT, start.to_move(), attacks);
        check.map_err(|fault| format!("{variant} {start}: {fault}"))
    }

    fn check_attack(
        &mut self,
        proof: &Tree,
        node: NodeId,
        color: Color,
        attacks: u8,
    ) -> Result<(), String> {
        let [(point, next)] = moves(proof, node)[..] else { return Err("no one attack".into()) };
        if self.wins(point, color) {
            return Ok(());
        }
        if attacks == 0 || !self.empty().contains(point) || self.foul(point, color).is_some() {
            return Err(format!("{point} is too late or illegal"));
        }
        let check = |board: &mut Self| board.check_defences(proof, next, color, attacks - 1);
        self.after(point, color, check).map_err(|fault| format!("{point} {fault}"))
    }

    fn check_defences(
        &mut self,
        proof: &Tree,
        node: NodeId,
        color: Color,
        attacks: u8,
    ) -> Result<(), String> {
        let (defender, listed) = (color.other(), moves(proof, node));
        if !self.winning_points(defender).is_empty() {
            return Err("lets the defender make five".into());
        }
        let fives = self.winning_points(color);
        let mut finisher = self.finisher(color).filter(|_| attacks > 0);
        if fives.is_empty() && finisher.is_none() {
            return Err("loses to a pass".into());
        }
        let allowed = self.allowed(defender);
        if listed.iter().any(|&(reply, _)| !allowed.contains(reply)) {
            return Err("has an illegal defence".into());
        }
        for reply in allowed {
            let check = |board: &mut Self| {
                if let Some(&(_, next)) = listed.iter().find(|&&(point, _)| point == reply) {
                    return board.check_attack(proof, next, color, attacks);
                }
                if fives.iter().any(|five| board.wins(five, color)) {
                    return Ok(());
                }
                if attacks == 0
                    || board.around(reply).into_iter().any(|five| board.wins(five, defender))
                {
                    return Err("is not answered".into());
                }
                finisher = finisher
                    .filter(|&four| board.finishes(four, color))
                    .or_else(|| board.finisher(color));
                finisher.map(drop).ok_or("is not answered".into())
            };
            self.after(reply, defender, check).map_err(|fault| format!("{reply} {fault}"))?;
        }
        Ok(())
    }

    /// Whether a point is a legal four that no legal stone stops, if the opponent has no five.
    fn finishes(&mut self, four: Point, color: Color) -> bool {
        let has_no_answer = |board: &mut Self| {
            let mut fives = board.around(four);
            fives.retain(|&five| board.wins(five, color));
            let stops = |board: &mut Self| !fives.iter().any(|&five| board.wins(five, color));
            fives.first().is_some_and(|&five| {
                !board.around(five).into_iter().any(|block| {
                    board.after(block, color.other(), stops)
                        && board.foul(block, color.other()).is_none()
                })
            })
        };
        self.with(super::at(four), color, has_no_answer) == Some(true)
            && self.foul(four, color).is_none()
    }

    fn finisher(&mut self, color: Color) -> Option<Point> {
        self.empty().iter().find(|&four| self.finishes(four, color))
    }

    /// Whether the attacker, who cannot make five, wins within so many threats against every reply.
    pub fn has_vct(&mut self, color: Color, attacks: u8) -> bool {
        let wins = |board: &mut Self| {
            let fives = board.winning_points(color);
            let loses = |board: &mut Self| {
                fives.iter().any(|five| board.wins(five, color))
                    || board.has_vct(color, attacks - 1)
            };
            board.winning_points(color.other()).is_empty()
                && (!fives.is_empty() || attacks > 1 && board.finisher(color).is_some())
                && board
                    .allowed(color.other())
                    .iter()
                    .all(|reply| board.after(reply, color.other(), loses))
        };
        let is_free = self.winning_points(color.other()).is_empty();
        match attacks {
            0 => false,
            _ if is_free && self.finisher(color).is_some() => true,
            1 if is_free => false,
            _ => self.allowed(color).iter().any(|point| self.after(point, color, wins)),
        }
    }
}

fn moves(proof: &Tree, node: NodeId) -> Vec<(Point, NodeId)> {
    proof.children(node).map(|next| (proof.action(next).unwrap().point().unwrap(), next)).collect()
}
