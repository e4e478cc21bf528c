//! How far an opening has come.

use super::twins::twins;
use super::{Decision, Opening, Step, TEN_FIFTHS, TWO_MORE};
use crate::action::Actions;
use crate::{Action, PlayError, Point, PointSet, Position};
use grid_core::Color::{self, Black, White};

/// Yamaguchi with twelve offers, and Taraguchi with ten, take this many actions.
const LONGEST: usize = 20;

/// An opening that is under way.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stage {
    step: Step,
    rest: &'static [Step],
    declared: Option<u8>,
    offered: PointSet,
    /// The actions so far. A stored game holds these, and is checked by playing them again.
    taken: [Option<Action>; LONGEST],
}

impl Stage {
    pub(crate) fn new(opening: Opening) -> Option<Self> {
        let (&step, rest) = opening.script().split_first()?;
        Some(Self { step, rest, declared: None, offered: PointSet::new(), taken: [None; LONGEST] })
    }

    /// The colour that the player who decides now holds.
    pub(crate) fn decider(&self) -> Color {
        match self.step {
            Step::Place(color, _) | Step::Choose(color) | Step::Declare(color, _) => color,
            Step::ChooseOrOfferTen | Step::Offer(_) => Black,
            Step::ChooseOrAddTwo | Step::Keep => White,
        }
    }

    pub(crate) fn decision(&self, to_move: Color) -> Decision {
        match self.step {
            Step::Place(_, area) => Decision::Place { color: to_move, area },
            Step::Choose(_) => Decision::Choose,
            Step::ChooseOrAddTwo => Decision::ChooseOrAddTwo,
            Step::ChooseOrOfferTen => Decision::ChooseOrOfferTen,
            Step::Declare(_, most) => Decision::Declare { most },
            Step::Offer(number) => Decision::Offer { left: self.offers_left(number) },
            Step::Keep => Decision::Keep,
        }
    }

    fn offers_left(&self, unless_declared: u8) -> u8 {
        self.declared.unwrap_or(unless_declared) - self.offered.len() as u8
    }

    pub(crate) fn declared(&self) -> Option<u8> {
        self.declared
    }

    pub(crate) fn offered(&self) -> PointSet {
        self.offered
    }

    pub(crate) fn has_a_choice_of_color(&self) -> bool {
        let mut steps = self.rest.iter().chain([&self.step]);
        steps.any(|step| {
            matches!(step, Step::Choose(_) | Step::ChooseOrAddTwo | Step::ChooseOrOfferTen)
        })
    }

    pub(crate) fn steps_left(&self) -> usize {
        self.rest.len() + 1
    }

    #[cfg(feature = "serde")]
    pub(crate) fn taken(&self) -> impl Iterator<Item = Action> {
        self.taken.iter().flatten().copied()
    }

    /// Whether a point that is chosen now is only offered, and stays empty.
    pub(crate) fn is_offering(&self) -> bool {
        matches!(self.step, Step::Offer(_))
    }

    /// The legal actions on no point.
    fn answers(&self) -> &'static [Action] {
        const TAKE: [Action; 2] = [Action::Choose(Black), Action::Choose(White)];
        match self.step {
            Step::Place(..) | Step::Offer(_) | Step::Keep => &[],
            Step::Choose(_) => &TAKE,
            Step::ChooseOrAddTwo => &[TAKE[0], TAKE[1], Action::AddTwo],
            Step::ChooseOrOfferTen => &[TAKE[0], TAKE[1], Action::OfferTen],
            Step::Declare(_, most) => &Action::OTHERS[5..][..most.into()],
        }
    }

    /// No opening has stones enough for a forbidden point, so the variant plays no part.
    pub(crate) fn legal_actions(&self, position: &Position) -> Actions {
        let points = match self.step {
            Step::Place(_, area) => position.empty() & area.points(position.size()),
            Step::Offer(_) => {
                let taken = self.offered.iter().flat_map(|offer| twins(position, offer));
                position.empty() - taken.collect()
            }
            Step::Keep => self.offered,
            _ => PointSet::new(),
        };
        Actions::new(points, self.answers())
    }

    pub(crate) fn check(&self, position: &Position, action: Action) -> Result<(), PlayError> {
        match action {
            Action::Place(point) if self.answers().is_empty() => self.check_point(position, point),
            _ if self.answers().contains(&action) => Ok(()),
            _ => Err(PlayError::NotDue(self.decision(position.to_move()))),
        }
    }

    fn check_point(&self, position: &Position, point: Point) -> Result<(), PlayError> {
        position.require_empty(point)?;
        match self.step {
            Step::Place(_, area) if !area.contains(point, position.size()) => {
                Err(PlayError::Misplaced { point, area })
            }
            Step::Keep if !self.offered.contains(point) => Err(PlayError::NotOffered(point)),
            Step::Offer(_) if self.offered.contains(point) => Err(PlayError::AlreadyOffered(point)),
            Step::Offer(_) => {
                let mut offers = self.offered.iter();
                let twin = offers.find(|&offer| twins(position, offer).any(|twin| twin == point));
                twin.map_or(Ok(()), |offered| Err(PlayError::Symmetric { point, offered }))
            }
            _ => Ok(()),
        }
    }

    /// The stage after a legal action, or `None` if that ends the opening.
    pub(crate) fn after(mut self, action: Action) -> Option<Self> {
        if let Some(free) = self.taken.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(action);
        }
        match (self.step, action) {
            (Step::Offer(number), Action::Place(point)) => {
                self.offered.insert(point);
                if self.offers_left(number) > 0 {
                    return Some(self);
                }
            }
            (Step::Keep, _) => self.offered = PointSet::new(),
            (_, Action::Declare(number)) => self.declared = Some(number),
            (_, Action::AddTwo) => self.rest = TWO_MORE,
            (_, Action::OfferTen) => self.rest = TEN_FIFTHS,
            _ => {}
        }
        let (&step, rest) = self.rest.split_first()?;
        Some(Self { step, rest, ..self })
    }
}
