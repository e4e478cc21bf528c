//! Names and comments in the encodings that people's programs write.

use crate::named::reading;
use gomoku_rules::Gomoku;
use grid_formats::{Charset, Format, LeftOut, Source, WriteOptions};

const SAMPLES: [(&str, &str, &str); 4] = [
    ("gbk", "张三", "全国五子棋锦标赛第一轮"),
    ("big5", "許功蓋", "全國五子棋錦標賽第一輪"),
    ("shift_jis", "山田表", "全日本連珠名人戦の第一局"),
    ("windows-1251", "Иванов", "Чемпионат России по рэндзю"),
];

fn charset(label: &str) -> Charset {
    label.parse().unwrap()
}

fn black(source: Source) -> Vec<String> {
    grid_formats::games::<Gomoku>(source, &Default::default())
        .map(|game| game.unwrap().sheet.info.black.unwrap())
        .collect()
}

#[test]
fn a_charset_that_nobody_states_is_detected() {
    for (label, name, event) in SAMPLES {
        for text in [
            format!("(;GM[4]PB[{name}]EV[{event}];B[hh])"),
            format!("[Event \"{event}\"]\n[Black \"{name}\"]\n1. h8"),
            format!("black,event,moves\n{name},{event},h8"),
            format!("{{\"black\": \"{name}\", \"event\": \"{event}\", \"moves\": \"h8\"}}"),
            format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n{name}\nBo\n-1\n-1,{event}"),
        ] {
            assert_eq!(black(Source::new(&charset(label).encode(&text))), [name], "{text}");
        }
    }
}

#[test]
fn each_sgf_game_has_its_own_charset_and_utf_8_outranks_a_stale_one() {
    let game = |label: &str, name| format!("(;PB[{name}]CA[{label}];B[hh](;W[aa])(;W[bb]))\n");
    let mut file: Vec<u8> = SAMPLES
        .iter()
        .flat_map(|&(label, name, _)| charset(label).encode(&game(label, name)).to_vec())
        .collect();
    file.extend(game("gbk", "Jörg").bytes());
    assert_eq!(black(Source::new(&file)), ["张三", "許功蓋", "山田表", "Иванов", "Jörg"]);
}

#[test]
fn the_callers_charset_holds_even_for_bytes_that_are_valid_utf_8() {
    let file = charset("gbk").encode("(;PB[谢平];B[hh])");
    assert!(str::from_utf8(&file).is_ok());
    assert_eq!(black(Source::new(&file).with_charset(charset("gbk"))), ["谢平"]);
}

#[test]
fn a_library_is_written_in_the_charset_that_is_asked_for() {
    for (label, _, comment) in SAMPLES {
        let tree = reading::<Gomoku>(format!("(;B[hh]C[{comment}])")).into_tree();
        let write = |label| {
            grid_formats::write(
                &tree,
                Format::Lib,
                &WriteOptions::default().with_charset(charset(label)),
            )
            .unwrap()
        };
        let (written, bytes) = (write(label), charset(label).encode(comment));
        assert!(written.bytes.windows(bytes.len()).any(|part| *part == *bytes));
        assert_eq!(reading::<Gomoku>(&written.bytes).sheet.info.properties[0].values, [comment]);
        assert!(
            !written.left_out.contains(&LeftOut::Comments)
                && write("latin1").left_out.contains(&LeftOut::Comments)
        );
    }
}
