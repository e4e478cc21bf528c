use crate::{at, layout, rules, solo_after, variants};
use sea_battle_rules::*;

#[test]
fn a_chart_reads_the_same_however_it_was_typed() {
    let clean = Chart::parse(&Rules::RUSSIAN, "A1=miss B2=hit B3=sunk").unwrap();
    for text in [
        "\u{feff}a1=MISS,b2=Hit;b3=sunk\r\n",
        "1. A1 = miss\r\n\r\n2) B 2= hit  3.B3 =sunk",
        "Ａ１＝ｍｉｓｓ　B2=ранил B3=Убил",
        "# a comment\nstart A1=мимо B2=попал B3=потопил:B2-B3",
    ] {
        assert_eq!(Chart::parse(&Rules::RUSSIAN, text).as_ref(), Ok(&clean), "{text}");
    }
    assert_eq!(clean.shots()[2].shown, "B2-B3".parse().ok());
}

#[test]
fn a_bad_chart_names_the_shot_and_the_cause() {
    for (text, message) in [
        ("A1=miss K1=miss", "shot 2: K1 is off the board"),
        ("A1=miss B2", "shot 2: `b2` is not a shot such as C4=miss"),
        ("A0=miss", "shot 1: `a0` is not a cell such as C6"),
        ("A1=hit2", "shot 1: `hit2` is not an answer (miss, hit, sunk, sunk2)"),
        ("A1=sunk:A1-B2", "shot 1: `a1-b2` is not a straight ship such as B2-B4"),
        ("A1=? A1=?", "shot 2: A1 is already called in this salvo"),
    ] {
        assert_eq!(Chart::parse(&Rules::RUSSIAN, text).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_chart_reads_back_from_its_text() {
    let generator = &mut Generator::new(1);
    for rules in variants(rules("5", "3,2,1")) {
        for shots in [0, 10, 23] {
            let game = solo_after(&rules, shots, generator);
            assert_eq!(Chart::parse(&rules, &game.chart().to_string()).as_ref(), Ok(game.chart()));
        }
    }
}

#[test]
fn sheets_are_drawn_under_their_labels() {
    let rules = rules("4x2", "2,1");
    assert_eq!(layout(&rules, "A1-B1 B4").to_string(), "   1 2 3 4\n A # . . .\n B # . . #");
    let chart = Chart::parse(&rules, "B4=sunk A1=hit A2=miss B1=?").unwrap();
    assert_eq!(format!("{chart:#}"), "   1 2 3 4\n A X - ~ ~\n B ? . ~ O");
}

#[test]
fn russian_letters_name_columns_and_look_alikes_follow_the_alphabet() {
    let header = |labels: Labels| (0..10).map(|column| labels.column(column)).collect::<String>();
    assert_eq!([Labels::Cyrillic, Labels::Respublika].map(header), ["АБВГДЕЖЗИК", "РЕСПУБЛИКА"]);
    for (labels, text, cell) in [
        (Labels::Latin, "В7", "B7"),
        (Labels::Cyrillic, "B7", "G3"),
        (Labels::Cyrillic, "k1", "A10"),
        (Labels::Respublika, "P2", "B1"),
        (Labels::Respublika, "y2", "B5"),
        (Labels::Respublika, "A10", "J10"),
    ] {
        assert_eq!(labels.parse(text), Ok(at(cell)));
    }
    assert!(Labels::Cyrillic.parse("Й1").is_err() && Labels::Respublika.parse("В1").is_err());
    for (labels, side) in [(Labels::Latin, 26), (Labels::Cyrillic, 26), (Labels::Respublika, 10)] {
        let size = Size::new(side, 26).unwrap();
        assert_eq!(labels.check(size), Ok(()));
        assert!(
            size.cells().all(|cell| labels.parse(&labels.show(cell.into())) == Ok(cell.into()))
        );
    }
    assert!(Labels::Respublika.check(Size::of::<11, 5>()).is_err());
}

/// Some characters dropped, repeated or swapped for others.
pub fn mutated(text: &str, generator: &mut Generator) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    let strange: Vec<char> = "0129AZ-=:?, \n\"[]{}ё空\u{feff}".chars().collect();
    for _ in 0..=generator.below(3) {
        let index = generator.below(characters.len() as u32) as usize;
        let (own, other) = (characters[index], *generator.pick(&strange).unwrap());
        let replacement = generator.pick([vec![], vec![own, own], vec![other], vec![own, other]]);
        characters.splice(index..=index, replacement.unwrap());
    }
    characters.into_iter().collect()
}

#[test]
fn no_mutated_chart_panics_a_reader_the_odds_or_a_bot() {
    let (generator, mut read) = (&mut Generator::new(2), 0);
    let all = variants(rules("4", "3,2,1"));
    for _ in 0..4000 {
        let rules = generator.pick(&all).unwrap();
        let text = mutated("A1=hit A2=sunk2:A1-A2 D4=miss D4=repeat C1=sunk B4=?", generator);
        let _ = (
            Labels::Cyrillic.parse_chart(rules, &text),
            mutated("4,3,26", generator).parse::<Fleet>(),
        );
        if let Ok(chart) = Chart::parse(rules, &text) {
            let exists = Odds::new(&chart).unwrap().layouts() != Count::Exact(0);
            assert!(!exists || Sampler::new(&chart).draw(generator).is_ok());
            assert!(Bot::new(Level::Medium, 1).choose(&chart).is_some());
            read += 1;
        }
    }
    assert!(read > 100);
}
