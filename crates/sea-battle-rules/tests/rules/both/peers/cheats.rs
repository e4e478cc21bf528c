//! A peer against an opponent that is written here from the protocol's description, and cheats.

use super::reloaded;
use crate::both::{Hidden, Planes, choose, drawn};
use crate::{cases, choices};
use grid_core::hidden::peers::{Body, Commitment, Foul, Message, Peer, PeerError, Phase, Verdict};
use grid_core::hidden::{AuditError, Shot};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{TestCaseResult, TestRunner};
use sea_battle_rules::{Coord, Impact, Player, Repeats, Rules as Sea, Seed};
use sha2::{Digest, Sha256};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cheat {
    None,
    /// In the answer with this index, a hit for a miss or a miss for anything else.
    FalseAnswer(usize),
    /// Plays another layout than it committed to, and reveals the one that it played or not.
    MovedPiece {
        reveals_moved: bool,
    },
    /// Answers its first sinking as a hit.
    WithheldSinking,
    PieceLeftOut,
    PiecesStacked,
    CopiedCommitment,
    CommittedForOtherSeat,
    OtherRules {
        admitted: bool,
    },
    FalseCoin,
    NoReveal,
}

fn commitment(purpose: &str, lines: &[&str]) -> Commitment {
    let text = format!("grid-core peers 1 {purpose}\n{}\n", lines.join("\n"));
    <[u8; 32]>::from(Sha256::digest(text)).into()
}

struct Opponent<R: Hidden> {
    rules: R,
    cheat: Cheat,
    committed: Vec<R::Piece>,
    played: Vec<R::Piece>,
    answered: Vec<Shot<R>>,
    /// The number of the first answer that the committed pieces do not give.
    first_lie: Option<usize>,
}

const SALT: [u8; 32] = [5; 32];
const COIN: [u8; 32] = [6; 32];

impl<R: Hidden> Opponent<R> {
    fn new(rules: R, cheat: Cheat, seed: u64) -> Self {
        let mut committed = drawn(&rules, seed).pieces().to_vec();
        match cheat {
            Cheat::PieceLeftOut => _ = committed.pop(),
            Cheat::PiecesStacked => committed[1] = committed[0],
            _ => {}
        }
        let mut played = committed.clone();
        if let Cheat::MovedPiece { .. } = cheat {
            let mut builder = grid_core::hidden::Builder::from(&drawn(&rules, seed));
            let last = played.pop().unwrap();
            builder.remove(rules.cells(last).next().unwrap());
            let elsewhere =
                builder.legal_placements(rules.length(last)).find(|&piece| piece != last);
            played.push(elsewhere.unwrap_or(last));
        }
        Self { rules, cheat, committed, played, answered: vec![], first_lie: None }
    }

    fn commit(&self, victim: &Peer<R>) -> Body<R> {
        let (seat, ours) = (victim.seat().other(), self.rules.terms());
        let other = R::variants().into_iter().find(|&other| other != self.rules).unwrap().terms();
        let mut names: Vec<String> = self.committed.iter().map(ToString::to_string).collect();
        names.sort();
        let (pieces, salt) = (names.join(" "), Seed::from(SALT).to_string());
        let layout = match (self.cheat, &victim.sent()[0].body) {
            (Cheat::CopiedCommitment, &Body::Commit { layout, .. }) => layout,
            (Cheat::CommittedForOtherSeat, _) => {
                commitment("layout", &[&ours, victim.seat().name(), &pieces, &salt])
            }
            (Cheat::OtherRules { .. }, _) => {
                commitment("layout", &[&other, seat.name(), &pieces, &salt])
            }
            _ => commitment("layout", &[&ours, seat.name(), &pieces, &salt]),
        };
        let coin = commitment("coin", &[&ours, seat.name(), &Seed::from(COIN).to_string()]);
        let terms = if self.cheat == (Cheat::OtherRules { admitted: true }) { other } else { ours };
        Body::Commit { version: 1, terms, seat, layout, coin }
    }

    fn truth(&self, pieces: &[R::Piece], at: Coord) -> Shot<R> {
        let rules = &self.rules;
        let earlier = self.answered.iter().map(|shot| shot.at);
        if let Some(answer) = R::REPEAT.filter(|_| earlier.clone().any(|cell| cell == at)) {
            assert_eq!(rules.repeats(), Repeats::Wasted);
            return Shot::new(at, answer);
        }
        let Some(&piece) = pieces.iter().find(|&&piece| rules.covers(piece, at)) else {
            return Shot::new(at, R::MISS);
        };
        let is_hit = |cell| cell == at || earlier.clone().any(|other| other == cell);
        let down = Shot::new(at, R::down(rules.length(piece)));
        match rules.head(piece).map_or_else(|| rules.cells(piece).all(is_hit), |head| head == at) {
            true if rules.shows_pieces() => down.showing(piece),
            true => down,
            false => Shot::new(at, R::HIT),
        }
    }

    fn answer(&mut self, at: Coord) -> Shot<R> {
        let plain = self.truth(&self.played, at);
        let told = match (self.cheat, plain.impact()) {
            (Cheat::FalseAnswer(index), impact) if index == self.answered.len() => {
                Shot::new(at, if impact == Impact::Miss { R::HIT } else { R::MISS })
            }
            (Cheat::WithheldSinking, Impact::Down) if self.first_lie.is_none() => {
                Shot::new(at, R::HIT)
            }
            _ => plain,
        };
        if told != self.truth(&self.committed, at) {
            self.first_lie.get_or_insert(self.answered.len() + 1);
        }
        self.answered.push(told);
        told
    }

    /// What it sends to a victim that waits, if anything.
    fn reply(
        &mut self,
        victim: &Peer<R>,
        choices: &mut impl Iterator<Item = Index>,
    ) -> Option<Body<R>> {
        Some(match (victim.phase(), self.cheat) {
            (Phase::Committing, _) => self.commit(victim),
            (Phase::Tossing, Cheat::FalseCoin) => Body::Coin(SALT.into()),
            (Phase::Tossing, _) => Body::Coin(COIN.into()),
            (Phase::Answering, _) => Body::Call(choose(&victim.view()?, choices)),
            (Phase::Asking, _) => {
                let calls = victim.sent().iter().filter_map(|message| match message.body {
                    Body::Call(at) => Some(at),
                    _ => None,
                });
                Body::Answers(calls.skip(self.answered.len()).map(|at| self.answer(at)).collect())
            }
            (_, Cheat::NoReveal) => return None,
            (_, Cheat::MovedPiece { reveals_moved: true }) => {
                Body::Reveal { pieces: self.played.clone(), salt: SALT.into() }
            }
            _ => Body::Reveal { pieces: self.committed.clone(), salt: SALT.into() },
        })
    }
}

/// Plays to a verdict, and returns it with the foul that was refused on arrival, if any.
fn play<R: Hidden>(
    mut victim: Peer<R>,
    opponent: &mut Opponent<R>,
    choices: Vec<Index>,
) -> (Verdict<R>, Option<Foul<R>>) {
    let (choices, mut refused) = (&mut choices.into_iter(), None);
    while victim.verdict().is_none() {
        if victim.phase() == Phase::Calling {
            victim.call(choose(&victim.view().unwrap(), choices)).unwrap();
        } else if let Some(body) = opponent.reply(&victim, choices) {
            let (message, before) =
                (Message { number: victim.received().len(), body }, victim.clone());
            match victim.receive(&message) {
                Ok(_) => {}
                Err(PeerError::Foul(foul)) => {
                    assert_eq!(victim, before);
                    victim.protest(&message).unwrap();
                    (victim, refused) = (reloaded(&victim), Some(foul));
                }
                Err(other) => panic!("{other}"),
            }
        } else {
            victim.time_out().unwrap();
        }
    }
    (reloaded(&victim).verdict().unwrap().clone(), refused)
}

fn check<R: Hidden>(
    (rules, seat, seed, choices, cheat): (R, Player, u64, Vec<Index>, Cheat),
) -> TestCaseResult {
    let opponent = &mut Opponent::new(rules, cheat, !seed);
    let (verdict, refused) =
        play(Peer::new(drawn(&rules, seed), seat, seed.into()), opponent, choices);
    let (by, foul) = match verdict {
        Verdict::Foul { by, foul } => (by, foul),
        Verdict::Fair { .. } => {
            let had_no_chance = match cheat {
                Cheat::FalseAnswer(_) | Cheat::WithheldSinking => true,
                Cheat::MovedPiece { reveals_moved } => {
                    !reveals_moved || opponent.played == opponent.committed
                }
                _ => cheat == Cheat::None,
            };
            prop_assert!(had_no_chance && opponent.first_lie.is_none() && refused.is_none());
            // Only a game in which it did cheat counts as a case.
            prop_assume!(cheat == Cheat::None);
            return Ok(());
        }
    };
    let is_due = match (cheat, &foul) {
        (Cheat::MovedPiece { reveals_moved: true }, foul) => *foul == Foul::BrokenCommitment,
        (_, Foul::FalseAnswer(AuditError::FalseAnswer { number, .. })) => {
            Some(*number) == opponent.first_lie
        }
        (Cheat::PieceLeftOut | Cheat::PiecesStacked, foul) => {
            matches!(foul, Foul::IllegalLayout(_))
        }
        (
            Cheat::FalseAnswer(_) | Cheat::WithheldSinking | Cheat::MovedPiece { .. },
            Foul::ImpossibleAnswers(shots),
        ) => {
            let before = opponent.answered.len() - shots.len();
            refused.as_ref() == Some(&foul) && opponent.first_lie > Some(before)
        }
        (Cheat::CopiedCommitment, foul) => *foul == Foul::CopiedCommitment,
        (Cheat::OtherRules { admitted: true }, foul) => *foul == Foul::OtherRules,
        (Cheat::OtherRules { .. } | Cheat::CommittedForOtherSeat, foul) => {
            *foul == Foul::BrokenCommitment
        }
        (Cheat::FalseCoin, foul) => *foul == Foul::FalseCoin,
        (Cheat::NoReveal, foul) => *foul == Foul::NoReveal,
        _ => false,
    };
    prop_assert!(is_due && by == seat.other(), "{by}: {foul}");
    Ok(())
}

fn assert_caught_in<R: Hidden>(cheats: impl Strategy<Value = Cheat>) {
    let games = (R::any(), select(Player::ALL), any::<u64>(), choices(40), cheats);
    TestRunner::new(cases(10)).run(&games, check).unwrap();
}

fn assert_caught(cheats: impl Strategy<Value = Cheat> + Clone) {
    assert_caught_in::<Sea>(cheats.clone());
    assert_caught_in::<Planes>(cheats);
}

#[test]
fn an_opponent_written_from_the_description_gets_a_fair_verdict() {
    assert_caught(Just(Cheat::None));
}

#[test]
fn one_false_answer_is_pinned_by_its_number() {
    assert_caught((0..24usize).prop_map(Cheat::FalseAnswer));
}

#[test]
fn a_moved_piece_is_caught_whichever_layout_is_revealed() {
    assert_caught(Just(Cheat::MovedPiece { reveals_moved: true }));
    assert_caught(Just(Cheat::MovedPiece { reveals_moved: false }));
}

#[test]
fn a_withheld_sinking_is_caught() {
    assert_caught(Just(Cheat::WithheldSinking));
}

#[test]
fn an_illegal_layout_is_caught() {
    assert_caught(select(&[Cheat::PieceLeftOut, Cheat::PiecesStacked]));
}

#[test]
fn a_commitment_is_bound_to_its_side() {
    assert_caught(select(&[Cheat::CopiedCommitment, Cheat::CommittedForOtherSeat]));
}

#[test]
fn a_commitment_is_bound_to_its_rules() {
    assert_caught(any::<bool>().prop_map(|admitted| Cheat::OtherRules { admitted }));
}

#[test]
fn a_false_coin_is_caught() {
    assert_caught(Just(Cheat::FalseCoin));
}

#[test]
fn a_refusal_to_reveal_is_a_foul_whoever_won() {
    assert_caught(Just(Cheat::NoReveal));
}
