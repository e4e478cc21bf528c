//! The shared machinery, with these rules filled in.

use crate::Rules;
use grid_core::hidden;

/// A whole fleet, legally placed.
///
/// ```
/// use sea_battle_rules::{Answer, Chart, Layout, Rules};
///
/// let ships = ["A1-A4", "C1", "C3", "C5", "C7"].map(|ship| ship.parse().unwrap());
/// let layout = Layout::new(&Rules::BEGINNER, ships)?;
/// assert_eq!(layout.get("A2".parse()?), Some(ships[0]));
///
/// // Answer a remote shooter, and keep the chart that they keep.
/// let mut chart = Chart::new(layout.rules());
/// chart.record(layout.answer(&chart, "C3".parse()?)?)?;
/// assert_eq!(chart.shots()[0].answer, Answer::Sunk(Some(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Layout = hidden::Layout<Rules>;

/// A fleet that is being placed by hand.
///
/// ```
/// use sea_battle_rules::{Builder, Generator, PlaceError, Rules};
///
/// let mut builder = Builder::new(&Rules::BEGINNER);
/// builder.place("A1-A4".parse()?)?;
/// assert_eq!(builder.place("B5".parse()?), Err(PlaceError::Touches("A4".parse()?)));
/// assert!(builder.remaining().eq([1, 1, 1, 1]));
/// assert_eq!(builder.legal_placements(1).count(), 90);
///
/// let layout = builder.complete(&mut Generator::new(1))?;
/// assert_eq!(layout.pieces()[0].to_string(), "A1-A4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Builder = hidden::Builder<Rules>;

/// A ship as a player holds it over the sheet: its length, its top or left end and its orientation.
///
/// ```
/// use sea_battle_rules::{Builder, Orientation, Pose, Rules};
///
/// let mut builder = Builder::new(&Rules::RUSSIAN);
/// let preview = builder.preview(Pose::new(4, "C3".parse()?, Orientation::Down));
/// assert_eq!(preview.cells.len(), 4);
/// builder.place(preview.piece?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Pose = hidden::Pose<Rules>;

/// What [`Builder::preview`] shows: the cells of a [`Pose`], and those in its way or off the sheet.
pub type Preview = hidden::Preview<Rules>;

/// The shooter's second sheet: shots and answers, in order.
///
/// ```
/// use sea_battle_rules::{Answer, Chart, CellState, Rules, Shot};
///
/// let mut chart = Chart::parse(&Rules::RUSSIAN, "A1=miss B2=hit")?;
/// chart.record(Shot::new("B3".parse()?, Answer::Sunk(None)))?;
/// assert_eq!(chart.get("B4".parse()?), CellState::Water);
/// assert_eq!((chart.pieces_left(), chart.to_string()), (9, "A1=miss B2=hit B3=sunk".into()));
/// println!("{chart:#}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Chart = hidden::Chart<Rules>;

/// A shot with its answer, and the sunk ship where the rules show it.
///
/// ```
/// use sea_battle_rules::{Impact, Shot};
///
/// let shot: Shot = "B3=sunk2:B2-B3".parse()?;
/// assert_eq!((shot.impact(), shot.shown), (Impact::Down, "B2-B3".parse().ok()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Shot = hidden::Shot<Rules>;

/// One shooter against a hidden fleet.
///
/// ```
/// use sea_battle_rules::{Ending, Game, Generator, Player, Rules, Solo};
///
/// let mut game = Solo::random(&Rules::RUSSIAN, &mut Generator::new(1))?;
/// game.play("E5".parse()?)?;
/// assert_eq!((game.chart().shots().len(), game.revealed()), (1, None));
/// game.end(Ending::Resign(Player::First))?;
/// assert!(game.revealed().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Solo = hidden::Solo<Rules>;

/// How a solo game begins. **It holds the secret fleet.**
pub type SoloSetup = hidden::SoloSetup<Rules>;

/// Two players, each with a fleet and a chart.
///
/// ```
/// use sea_battle_rules::{Duel, Game, Layout, Player, Rules};
///
/// let rules = Rules::RUSSIAN.with_fleet("2".parse()?);
/// let fleets = [Layout::new(&rules, ["A1-A2".parse()?])?, Layout::new(&rules, ["C5-D5".parse()?])?];
/// let mut game = Duel::new(fleets, Player::First)?;
/// game.play_as(Player::First, "C5".parse()?)?; // A hit earns another shot.
/// game.play_as(Player::First, "D5".parse()?)?;
/// assert_eq!(game.status().winner(), Some(Player::First));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Duel = hidden::Duel<Rules>;

/// How a duel begins. **It holds both secret fleets.**
///
/// ```
/// use sea_battle_rules::{Duel, DuelSetup, Game, Generator, History, Rules};
///
/// let setup = DuelSetup::random(&Rules::AMERICAN, &mut Generator::new(1))?;
/// let game = History::<Duel>::start(&setup)?;
/// assert_eq!(game.status().turn(), Some(setup.first));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type DuelSetup = hidden::DuelSetup<Rules>;

/// What one seat or a spectator may know, and all that a client needs.
///
/// ```
/// use sea_battle_rules::{Duel, Game, GameView, Generator, Player, Rules, Sample};
///
/// let generator = &mut Generator::new(1);
/// let view = Duel::random(&Rules::SALVO, generator)?.view(Player::First);
/// assert!(view.layout(Player::First).is_some() && view.layout(Player::Second).is_none());
/// assert_eq!((view.calls_left(), view.legal_actions().len()), (5, 100));
///
/// // A whole game that could be behind the view, for a search.
/// let guess = Duel::samples(&view, generator)?.next().unwrap();
/// assert_eq!(guess.view(Player::First), view);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type View = hidden::View<Rules>;

/// What a shot changed.
///
/// ```
/// use sea_battle_rules::{Game, Generator, Rules, Solo};
///
/// let mut game = Solo::random(&Rules::SALVO, &mut Generator::new(1))?;
/// for cell in ["A1", "B2", "C3", "D4"] {
///     assert_eq!(game.play(cell.parse()?)?.answer(), None);
/// }
/// assert_eq!(game.play("E5".parse()?)?.shots().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Event = hidden::Event<Rules>;

/// What an audit finds.
///
/// ```
/// use sea_battle_rules::{Chart, Layout, Rules};
///
/// let rules = Rules::RUSSIAN.with_fleet("2".parse()?);
/// let revealed = Layout::new(&rules, ["A1-A2".parse()?])?;
/// let lie = revealed.audit(&Chart::parse(&rules, "C3=miss A1=miss")?).unwrap_err();
/// assert_eq!(lie.to_string(), "shot 2 was answered A1=miss, and the truth is A1=hit");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type AuditError = hidden::AuditError<Rules>;

/// Uniform draws from the fleets that agree with a chart.
///
/// ```
/// use sea_battle_rules::{Chart, Generator, Rules, Sampler};
///
/// let chart = Chart::parse(&Rules::AMERICAN, "E5=hit E6=hit E7=sunk3")?;
/// let fleet = Sampler::new(&chart).draw(&mut Generator::new(1))?;
/// assert_eq!(fleet.audit(&chart), Ok(()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Sampler = hidden::Sampler<Rules>;

/// How many fleets agree with a chart, and each cell's chance of a ship.
///
/// ```
/// use sea_battle_rules::{Chart, Odds, Rules};
///
/// let odds = Odds::new(&Chart::parse(&Rules::BEGINNER, "A1=hit A2=miss")?)?;
/// assert!(odds.is_exact() && odds.piece("B1".parse()?) == 1.0);
///
/// let odds = Odds::new(&Chart::parse(&Rules::BEGINNER, "A1=hit B2=hit C3=miss")?)?;
/// assert_eq!((odds.layouts().exact(), odds.contradiction()), (Some(0), Some(2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "bot")]
pub type Odds = hidden::Odds<Rules>;

/// A computer player that sees a chart and nothing else.
///
/// ```
/// use sea_battle_rules::{Bot, Chart, Level, Rules};
///
/// let chart = Chart::parse(&Rules::RUSSIAN, "E5=hit E6=hit E4=miss")?;
/// assert_eq!(Bot::new(Level::Hard, 1).choose(&chart), "E7".parse().ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "bot")]
pub type Bot = hidden::Bot<Rules>;

/// The best shots with their chances, and computer players, for a view or a chart.
///
/// ```
/// use sea_battle_rules::{Analyst, Duel, Engine, Game, Generator, Limits, Rules, Viewer};
///
/// let game = Duel::random(&Rules::RUSSIAN, &mut Generator::new(1))?;
/// let limits = &mut Limits::new(200_000).with_top(3);
/// for ranked in Engine::default().analyze(&game.view(Viewer::Spectator), limits)?.moves {
///     println!("{}: {}{}", ranked.action, if ranked.exact { "" } else { "about " }, ranked.value);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "bot")]
pub type Engine = hidden::Engine<Rules>;

/// A series of solo games that measures a bot.
///
/// ```
/// use sea_battle_rules::{Budget, Level, Rules, SelfPlay};
///
/// let tally = SelfPlay::new(&Rules::AMERICAN, Level::Medium, 1).random(5, &mut Budget::default())?;
/// assert!(tally.games() == 5 && tally.mean_shots() < 70.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "bot")]
pub type SelfPlay = hidden::SelfPlay<Rules>;
