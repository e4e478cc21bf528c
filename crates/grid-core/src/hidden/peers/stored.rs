//! A peer is stored as how it began and its steps, and read back by taking them again.

use super::answers::Scrutiny;
use super::peer::Step;
use super::{Body, Foul, Peer, PeerError, Phase, Terms};
use crate::hidden::{Duel, Layout};
use crate::record::stored::{name, version};
use crate::{FORMAT_VERSION, Player, Seed};
use alloc::{format, string::String, vec::Vec};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Peer", deny_unknown_fields)]
#[serde(bound(serialize = "R: Serialize", deserialize = "R: Deserialize<'de>"))]
struct Stored<R: Terms> {
    #[serde(deserialize_with = "version")]
    version: u32,
    #[serde(deserialize_with = "name::<Duel<R>, _>")]
    peer: String,
    seat: Player,
    secret: Seed,
    layout: Layout<R>,
    steps: Vec<Step<R>>,
}

impl<R: Terms + Serialize> Serialize for Peer<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (layout, steps) = (self.layout.clone(), self.steps.clone());
        let (peer, seat, secret) = (R::DUEL.into(), self.seat, self.secret);
        Stored { version: FORMAT_VERSION, peer, seat, secret, layout, steps }.serialize(serializer)
    }
}

impl<'de, R: Terms + Deserialize<'de>> Deserialize<'de> for Peer<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { seat, secret, layout, steps, .. } = Stored::deserialize(deserializer)?;
        let mut peer = Self::new(layout, seat, secret);
        for (number, step) in (1..).zip(&steps) {
            peer.retake(step).map_err(|cause| Error::custom(format!("step {number}: {cause}")))?;
        }
        Ok(peer)
    }
}

impl<R: Terms> Peer<R> {
    fn retake(&mut self, step: &Step<R>) -> Result<(), PeerError<R>> {
        match step {
            Step::Call(at) => self.call(*at).map(drop),
            Step::Receive(message) => self.take(message, Scrutiny::Form).map(drop),
            Step::Resign => self.resign(),
            Step::TimeOut => self.time_out(),
            Step::Protest(message) => {
                let foul =
                    match (self.foul_in(message, Scrutiny::Form)?, self.phase(), &message.body) {
                        (Some(foul), ..) => foul,
                        // The search that refused them is not made again.
                        (None, Phase::Asking, Body::Answers(shots)) => {
                            Foul::ImpossibleAnswers(shots.clone())
                        }
                        _ => return Err(PeerError::NoFoul),
                    };
                self.uphold(message, foul);
                Ok(())
            }
        }
    }
}

/// Pieces as their text.
pub(super) mod pieces {
    use crate::hidden::stored::{Text, texts};
    use alloc::vec::Vec;
    use core::{fmt::Display, str::FromStr};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<T: Copy + Display, S: Serializer>(
        pieces: &[T],
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        texts(pieces).serialize(serializer)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Vec<T>, D::Error> {
        Ok(Vec::<Text<T>>::deserialize(deserializer)?.into_iter().map(|piece| piece.0).collect())
    }
}
