//! One engine for whichever game it is shown.

use crate::any::erased::Own;
use crate::{Analysis, AnalysisError, Analyst, AnyAction, AnyView, Budget, Generator, Heat, Host};
use crate::{Level, Limits, Player, Refusal};
use alloc::{boxed::Box, vec::Vec};
use core::any::Any;

/// The [`Analyst`] of whichever game it is shown. It keeps each game's engine, with its tables.
///
/// ```
/// use grid_games::{Analyst, AnyEngine, AnyGame, AnyRules, Game, Generator, Limits, Viewer};
///
/// let game = AnyGame::new(&AnyRules::new("reversi")?, &mut Generator::new(1))?;
/// let mut limits = Limits::new(10_000).with_top(2);
/// let analysis = AnyEngine::default().analyze(&game.view(Viewer::Spectator), &mut limits)?;
/// assert_eq!(analysis.moves.len(), 2);
/// # Ok::<(), grid_games::Refusal>(())
/// ```
#[derive(Debug, Default)]
pub struct AnyEngine(Vec<Box<dyn Any + Send>>);

impl AnyEngine {
    /// Uses an engine that the caller has set up, as with weights, in place of its type's default.
    #[must_use]
    pub fn with<E: Analyst + Send + 'static>(mut self, engine: E) -> Self {
        *self.get() = engine;
        self
    }

    /// The engine of a type, which is made at the first call.
    pub fn get<E: Analyst + Send + 'static>(&mut self) -> &mut E {
        if !self.0.iter().any(|engine| engine.is::<E>()) {
            self.0.push(Box::<E>::default());
        }
        self.0.iter_mut().find_map(|engine| engine.downcast_mut()).expect("it is there by now")
    }
}

type Report<'a> = &'a mut dyn FnMut(&Analysis<AnyAction>);

/// A view, put to its own game's engine.
pub(crate) trait Searched {
    fn analyze(
        &self,
        engines: &mut AnyEngine,
        limits: &mut Limits,
        report: Report,
    ) -> Result<Analysis<AnyAction>, AnalysisError>;

    fn choose(
        &self,
        engines: &mut AnyEngine,
        level: Level,
        generator: &mut Generator,
        limits: &mut Limits,
    ) -> Option<AnyAction>;

    fn is_untrained(&self, engines: &mut AnyEngine) -> bool;

    fn heat(&self, shooter: Player, budget: &mut Budget) -> Result<Heat, Refusal>;
}

impl<G: Host> Searched for Own<G, G::View> {
    fn analyze(
        &self,
        engines: &mut AnyEngine,
        limits: &mut Limits,
        report: Report,
    ) -> Result<Analysis<AnyAction>, AnalysisError> {
        let report = &mut |depth: &Analysis<G::Action>| report(&depth.map(AnyAction::of::<G>));
        Ok(G::engine(engines).analyze_with(&self.0, limits, report)?.map(AnyAction::of::<G>))
    }

    fn choose(
        &self,
        engines: &mut AnyEngine,
        level: Level,
        generator: &mut Generator,
        limits: &mut Limits,
    ) -> Option<AnyAction> {
        G::engine(engines).choose(&self.0, level, generator, limits).map(AnyAction::of::<G>)
    }

    fn is_untrained(&self, engines: &mut AnyEngine) -> bool {
        G::is_untrained(engines, &self.0)
    }

    fn heat(&self, shooter: Player, budget: &mut Budget) -> Result<Heat, Refusal> {
        G::heat(&self.0, shooter, budget)
    }
}

impl Analyst for AnyEngine {
    type View = AnyView;
    type Action = AnyAction;

    fn analyze_with(
        &mut self,
        view: &AnyView,
        limits: &mut Limits,
        report: Report,
    ) -> Result<Analysis<AnyAction>, AnalysisError> {
        view.0.searched().analyze(self, limits, report)
    }

    fn choose(
        &mut self,
        view: &AnyView,
        level: Level,
        generator: &mut Generator,
        limits: &mut Limits,
    ) -> Option<AnyAction> {
        view.0.searched().choose(self, level, generator, limits)
    }
}
