//! What a batch needs to know of each game.

use crate::games::Kind;
use crate::{AnyGame, AnyView, Explain, Game, Generator, Player, Refusal};
use grid_core::Meter;
use grid_core::batch::Observe;

/// Takes a game's values out of the enums.
pub(super) trait Unwrap: Game {
    fn own_game(game: AnyGame) -> Option<Self>;

    fn own_view(view: &AnyView) -> Option<&Self::View>;
}

pub(super) trait Batched: Kind<Error: Explain> + Observe {
    /// The seats whose views together tell the whole game.
    const WITNESSES: &'static [Player] = &[Player::First];

    /// What new games are made from.
    type Source;

    fn source(rules: &Self::Rules, budget: &mut Meter) -> Result<Self::Source, Refusal>;

    fn deal(source: &Self::Source, generator: impl FnOnce() -> Generator) -> Self;

    fn has_rules_of(&self, other: &Self) -> bool;

    /// A game that has these views, if any does. The caller checks that it has.
    fn from_views(views: &[&Self::View]) -> Option<Self>;

    #[inline]
    fn play_each(
        _: &Self::Source,
        games: &mut [Self],
        actions: &[Self::Action],
    ) -> Result<(), Self::Error> {
        games.iter_mut().zip(actions).try_for_each(|(game, &action)| game.play(action).map(drop))
    }
}

#[cfg(feature = "reversi")]
mod reversi {
    use super::{Batched, Generator, Meter, Refusal};
    use reversi_rules::{Action, Backend, PlayError, Reversi, Rules, View};

    impl Batched for Reversi {
        type Source = (Self, Backend);

        fn source(rules: &Rules, _: &mut Meter) -> Result<Self::Source, Refusal> {
            Ok((Self::new(*rules), Backend::Fastest))
        }

        fn deal((start, _): &Self::Source, _: impl FnOnce() -> Generator) -> Self {
            start.clone()
        }

        fn has_rules_of(&self, other: &Self) -> bool {
            (self.goal(), self.position().size()) == (other.goal(), other.position().size())
        }

        fn from_views(views: &[&View]) -> Option<Self> {
            views.first().map(|view| Self::clone(view))
        }

        fn play_each(
            &(_, backend): &Self::Source,
            games: &mut [Self],
            actions: &[Action],
        ) -> Result<(), PlayError> {
            Self::play_each(backend, games, actions)
        }
    }
}

#[cfg(feature = "gomoku")]
mod gomoku {
    use super::{Batched, Generator, Meter, Refusal};
    use gomoku_rules::{Gomoku, Rules, View};

    impl Batched for Gomoku {
        type Source = Self;

        fn source(rules: &Rules, _: &mut Meter) -> Result<Self, Refusal> {
            Ok(Self::new(*rules))
        }

        fn deal(start: &Self, _: impl FnOnce() -> Generator) -> Self {
            start.clone()
        }

        fn has_rules_of(&self, other: &Self) -> bool {
            self.rules() == other.rules()
        }

        fn from_views(views: &[&View]) -> Option<Self> {
            views.first().map(|view| Self::clone(view))
        }
    }
}

#[cfg(any(feature = "planes", feature = "sea-battle"))]
mod hidden {
    use super::{Batched, Game, Generator, Meter, Player, Refusal};
    use crate::games::hidden::Hidden;
    use grid_core::hidden::{Coord, Dealer, Duel, Layout, Solo, View};

    fn layout<R: Hidden>(views: &[&View<R>], seat: Player) -> Option<Layout<R>> {
        views.get(seat.index())?.layout(seat).cloned()
    }

    /// Makes the calls that a view shows. The rules tell whose is next.
    fn replay<R: Hidden, G: Game<Action = Coord>>(mut game: G, view: &View<R>) -> Option<G> {
        let mut calls = [Player::First, Player::Second].map(|seat| {
            let chart = view.chart(seat);
            chart.shots().iter().map(|shot| shot.at).chain(chart.called().iter().copied())
        });
        while let Some(at) = game.status().turn().and_then(|seat| calls[seat.index()].next()) {
            game.play(at).ok()?;
        }
        Some(game)
    }

    /// What a solo game and a duel do alike. The argument is the dealer's method.
    macro_rules! dealt_by {
        ($deal:ident) => {
            const WITNESSES: &[Player] = Player::ALL;
            type Source = Dealer<R>;

            fn source(rules: &R, budget: &mut Meter) -> Result<Dealer<R>, Refusal> {
                Ok(Dealer::new(rules, budget)?)
            }

            fn deal(dealer: &Dealer<R>, generator: impl FnOnce() -> Generator) -> Self {
                dealer.$deal(&mut generator())
            }

            fn has_rules_of(&self, other: &Self) -> bool {
                self.rules() == other.rules()
            }
        };
    }

    impl<R: Hidden> Batched for Duel<R> {
        dealt_by!(duel);

        fn from_views(views: &[&View<R>]) -> Option<Self> {
            let layouts = [layout(views, Player::First)?, layout(views, Player::Second)?];
            replay(Self::new(layouts, views[0].first()).ok()?, views[0])
        }
    }

    impl<R: Hidden> Batched for Solo<R> {
        dealt_by!(solo);

        fn from_views(views: &[&View<R>]) -> Option<Self> {
            replay(Self::new(layout(views, Player::Second)?), views[0])
        }
    }
}
