//! Whole games that agree with a view.

use super::{DrawError, Duel, Layout, Ruleset, Sampler, Solo, View};
use crate::{Budget, Generator, Player, Sample};
use core::{iter::repeat_with, mem};

/// An endless supply of what one seat may be hiding.
struct Hidden<R: Ruleset> {
    /// `None` where the view shows the layout.
    sampler: Option<Sampler<R>>,
    is_uniform: bool,
    generator: Generator,
    next: Layout<R>,
}

impl<R: Ruleset> Hidden<R> {
    /// The nodes for each draw.
    const NODES: u64 = 50_000_000;

    fn new(view: &View<R>, seat: Player, generator: &mut Generator) -> Result<Self, DrawError> {
        let (mut generator, mut is_uniform) = (Generator::new(generator.seed()), true);
        let (sampler, next) = match view.layout(seat) {
            Some(layout) => (None, layout.clone()),
            None => {
                let mut sampler = Sampler::new(view.chart(seat.other()));
                let first = Self::draw(&mut sampler, &mut is_uniform, &mut generator)?;
                (Some(sampler), first)
            }
        };
        Ok(Self { sampler, is_uniform, generator, next })
    }

    fn draw(
        sampler: &mut Sampler<R>,
        is_uniform: &mut bool,
        generator: &mut Generator,
    ) -> Result<Layout<R>, DrawError> {
        if *is_uniform {
            match sampler.draw_within(generator, &mut Budget::new(Self::NODES)) {
                Err(DrawError::Stop(_)) => *is_uniform = false,
                drawn => return drawn,
            }
        }
        let chosen = sampler.puzzle.packer.guess(32, generator, &mut Budget::new(Self::NODES))?;
        Ok(sampler.puzzle.layout(chosen))
    }

    /// A draw that fails gives the last layout again.
    fn take(&mut self) -> Layout<R> {
        let drawn = (self.sampler.as_mut()).and_then(|sampler| {
            Self::draw(sampler, &mut self.is_uniform, &mut self.generator).ok()
        });
        let next = drawn.unwrap_or_else(|| self.next.clone());
        mem::replace(&mut self.next, next)
    }
}

/// The unseen layout is uniform among those that agree with the chart. Where that is over budget,
/// as on a large crowded sheet, it is drawn by importance resampling and is only nearly uniform.
impl<R: Ruleset> Sample for Solo<R> {
    type SampleError = DrawError;

    fn samples(
        view: &View<R>,
        generator: &mut Generator,
    ) -> Result<impl Iterator<Item = Self> + use<R>, DrawError> {
        let table = view.is_solo().then(|| view.table.clone()).ok_or(DrawError::OtherGame)?;
        let mut hidden = Hidden::new(view, Player::Second, generator)?;
        Ok(repeat_with(move || Self { table: table.clone(), layout: hidden.take() }))
    }
}

/// Each unseen layout is drawn as for [`Solo`].
impl<R: Ruleset> Sample for Duel<R> {
    type SampleError = DrawError;

    fn samples(
        view: &View<R>,
        generator: &mut Generator,
    ) -> Result<impl Iterator<Item = Self> + use<R>, DrawError> {
        let table = (!view.is_solo()).then(|| view.table.clone()).ok_or(DrawError::OtherGame)?;
        let mut first = Hidden::new(view, Player::First, generator)?;
        let mut second = Hidden::new(view, Player::Second, generator)?;
        Ok(repeat_with(move || Self {
            table: table.clone(),
            layouts: [first.take(), second.take()],
        }))
    }
}
