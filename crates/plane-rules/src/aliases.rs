//! The shared machinery, with these rules filled in.

use crate::Rules;
use grid_core::hidden;

/// All of one side's planes, legally placed.
///
/// ```
/// use plane_rules::{Count, Generator, Layout, Rules};
///
/// let layout = Layout::random(&Rules::STANDARD, &mut Generator::new(1))?;
/// let plane = layout.pieces()[0];
/// assert_eq!(layout.get(plane.head()), Some(plane));
/// assert_eq!(Layout::count(&Rules::STANDARD)?, Count::Exact(66_816));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Layout = hidden::Layout<Rules>;

/// Planes that are being placed by hand.
///
/// ```
/// use plane_rules::{Builder, Generator, PlaceError, Rules};
///
/// let mut builder = Builder::new(&Rules::STANDARD);
/// assert_eq!(builder.legal_placements(10).count(), 168);
/// assert_eq!(builder.place("A1-up".parse()?), Err(PlaceError::OffBoard));
/// builder.place("A3-up".parse()?)?;
/// assert_eq!(builder.finish(), Err(PlaceError::Unfinished(2)));
/// assert_eq!(builder.complete(&mut Generator::new(1))?.pieces().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Builder = hidden::Builder<Rules>;

/// A plane as a player holds it over the sheet: its number of cells, its head and its heading.
///
/// ```
/// use plane_rules::{Builder, Heading, Pose, Rules};
///
/// let preview = Builder::new(&Rules::STANDARD).preview(Pose::new(10, "A2".parse()?, Heading::Up));
/// assert_eq!(preview.off_board, [(1, -1)]); // The left wing tip.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Pose = hidden::Pose<Rules>;

/// What [`Builder::preview`] shows: the cells of a [`Pose`], and those in its way or off the sheet.
pub type Preview = hidden::Preview<Rules>;

/// The bomber's second sheet: bombs and answers, in order.
///
/// ```
/// use plane_rules::{Chart, CellState, Rules};
///
/// let chart = Chart::parse(&Rules::STANDARD, "c4=- d5=傷 e6=kill")?;
/// assert_eq!(chart.to_string(), "C4=miss D5=hurt E6=kill");
/// assert_eq!((chart.get("E6".parse()?), chart.pieces_left()), (CellState::Down, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Chart = hidden::Chart<Rules>;

/// A bomb with its answer, and the killed plane where the rules reveal it.
///
/// ```
/// use plane_rules::{Answer, Shot};
///
/// let shot = Shot::new("A3".parse()?, Answer::Kill).showing("A3-up".parse()?);
/// assert_eq!(shot.to_string(), "A3=kill:A3-up");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Shot = hidden::Shot<Rules>;

/// One bomber against hidden planes. A win earns a [`Rank`](crate::Rank).
///
/// ```
/// use plane_rules::{Game, Layout, Rank, Rules, Solo};
///
/// let planes = ["A3-up", "A8-up", "G3-up"].map(|plane| plane.parse().unwrap());
/// let mut game = Solo::new(Layout::new(&Rules::STANDARD, planes)?);
/// for plane in planes {
///     game.play(plane.head())?;
/// }
/// assert_eq!(Rank::of(game.chart()).unwrap().title(), "Hacker");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Solo = hidden::Solo<Rules>;

/// How a solo game begins. **It holds the secret planes.**
///
/// ```
/// use plane_rules::{Game, Generator, History, Rules, Solo, SoloSetup};
///
/// let setup = SoloSetup::random(&Rules::STANDARD, &mut Generator::new(1))?;
/// assert_eq!(History::<Solo>::start(&setup)?.record().setup, setup);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type SoloSetup = hidden::SoloSetup<Rules>;

/// Two players who bomb in turn.
///
/// ```
/// use plane_rules::{Duel, Game, Generator, Rules};
///
/// let mut game = Duel::random(&Rules::STANDARD, &mut Generator::new(1))?;
/// let bomber = game.play("C6".parse()?)?.player();
/// assert_eq!(game.status().turn(), Some(bomber.other()));
/// assert!(game.play_as(bomber, "C7".parse()?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Duel = hidden::Duel<Rules>;

/// How a duel begins. **It holds both sides' planes.**
pub type DuelSetup = hidden::DuelSetup<Rules>;

/// One viewer's knowledge of a game. Before the end it has no planes but the viewer's own.
///
/// ```
/// use plane_rules::{Encode, Game, Generator, Player, Rules, Solo, Viewer};
///
/// let view = Solo::random(&Rules::STANDARD, &mut Generator::new(1))?.view(Viewer::Spectator);
/// assert_eq!(view.layout(Player::Second), None);
/// assert_eq!(Solo::encoding(&view).shape(), [21, 10, 10]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type View = hidden::View<Rules>;

/// What a bomb changed.
///
/// ```
/// use plane_rules::{Answer, Game, Generator, Rules, Solo};
///
/// let mut game = Solo::random(&Rules::STANDARD, &mut Generator::new(1))?;
/// // No plane reaches a corner.
/// assert_eq!(game.play("A1".parse()?)?.answer(), Some(Answer::Miss));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Event = hidden::Event<Rules>;

/// What [`Layout::audit`] finds.
pub type AuditError = hidden::AuditError<Rules>;

/// Uniform draws from the layouts that agree with a chart.
///
/// ```
/// use plane_rules::{Chart, Generator, Rules, Sampler};
///
/// let mut sampler = Sampler::new(&Chart::parse(&Rules::STANDARD, "A3=kill")?);
/// assert_eq!(sampler.draw(&mut Generator::new(1))?.pieces()[0], "A3-up".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Sampler = hidden::Sampler<Rules>;

/// How many layouts agree with a chart, and each cell's chance of a head or a body.
///
/// ```
/// use plane_rules::{Chart, Count, Odds, Rules};
///
/// let odds = Odds::new(&Chart::parse(&Rules::STANDARD, "A3=kill")?)?;
/// assert_eq!(odds.layouts(), Count::Exact(2449));
/// assert_eq!((odds.body("B3".parse()?), odds.head("B3".parse()?)), (1.0, 0.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "bot")]
pub type Odds = hidden::Odds<Rules>;

/// A computer bomber. It is given a chart, so it cannot peek.
///
/// ```
/// use plane_rules::{Bot, Chart, Level, Rules};
///
/// let chart = Chart::parse(&Rules::STANDARD, "C4=miss D5=hurt E6=kill")?;
/// let advice = Bot::new(Level::Hard, 1).choose(&chart).unwrap();
/// assert!(chart.open().contains(advice));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "bot")]
pub type Bot = hidden::Bot<Rules>;

/// The best shots with their chances, and computer players, for a view or a chart.
///
/// ```
/// use plane_rules::{Analyst, Duel, Engine, Game, Generator, Limits, Rules, Viewer};
///
/// let game = Duel::random(&Rules::STANDARD, &mut Generator::new(1))?;
/// let limits = &mut Limits::new(200_000).with_top(3);
/// for ranked in Engine::default().analyze(&game.view(Viewer::Spectator), limits)?.moves {
///     println!("{}: {}{}", ranked.action, if ranked.exact { "" } else { "about " }, ranked.value);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "bot")]
pub type Engine = hidden::Engine<Rules>;

/// Solo games by one bot, on random layouts or on all of them.
///
/// ```
/// use plane_rules::{Budget, Level, Rules, SelfPlay};
///
/// let rules = Rules::STANDARD.with_size("7".parse()?).with_planes(2)?;
/// assert_eq!(SelfPlay::new(&rules, Level::Hard, 1).all(&mut Budget::default())?.games(), 36);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "bot")]
pub type SelfPlay = hidden::SelfPlay<Rules>;
