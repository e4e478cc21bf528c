//! A chart that is kept by hand.

use crate::{at, rules};
use sea_battle_rules::*;

fn chart(shots: &str) -> Chart {
    Chart::parse(&Rules::RUSSIAN, shots).unwrap()
}

#[test]
fn a_corrected_chart_is_the_one_that_was_never_wrong() {
    let mut mended = chart("A1=hit C5=miss A2=sunk J9=?");
    let old = mended.change(1, Shot::new(at("A1"), Answer::Miss)).unwrap();
    assert_eq!((old.answer, &mended), (Answer::Hit, &chart("A1=miss C5=miss A2=sunk J9=?")));
    mended.remove(2).unwrap();
    assert_eq!(mended, chart("A1=miss A2=sunk J9=?"));
}

#[test]
fn a_correction_keeps_a_piece_that_was_told() {
    let rules = Rules::AMERICAN.with_sinking(Sinking::Cells);
    let mut chart = Chart::parse(&rules, "C5=hit A1=hit A2=sunk2:A1-A2").unwrap();
    chart.remove(1).unwrap();
    assert_eq!(chart.to_string(), "A1=hit A2=sunk2:A1-A2");
}

#[test]
fn a_refused_correction_changes_nothing() {
    let mut kept = chart("A1=hit");
    assert_eq!(
        [0, 2].map(|number| kept.remove(number)),
        [0, 2].map(PlayError::NoSuchShot).map(Err)
    );
    assert_eq!(
        kept.change(1, Shot::new(at("Z1"), Answer::Hit)),
        Err(PlayError::OffBoard(at("Z1")))
    );
    assert_eq!(kept, chart("A1=hit"));
}

#[test]
fn a_chart_with_every_ship_down_and_a_stray_hit_is_a_contradiction() {
    let (chart, budget) =
        (Chart::parse(&rules("4", "1"), "C3=hit A1=sunk").unwrap(), &mut Budget::default());
    assert_eq!((chart.is_finished(), chart.contradiction(budget)), (false, Ok(Some(1))));
    let analysis = Engine::default().analyze_chart(&chart, &mut Limits::new(0));
    assert_eq!(analysis, Err(AnalysisError::Contradiction));
    assert_eq!(Chart::new(&rules("2", "1,1")).contradiction(budget), Ok(Some(0)));
}

#[test]
fn a_salvo_does_not_hunt_twice_for_one_ship() {
    let chart = Chart::new(&rules("10x1", "5").with_turns(Turns::Salvo));
    let salvo =
        Engine::default().analyze_salvo(&chart, &mut Limits::new(100_000).with_top(2)).unwrap();
    let [one, other] = [0, 1].map(|index| salvo.moves[index].action.column());
    let fits = |bow| [one, other].iter().any(|column| (bow..bow + 5).contains(column));
    assert!(one != other && (0..6).all(fits), "{salvo:?}");
}
