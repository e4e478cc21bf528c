use grid_core::text;
use proptest::prelude::*;

#[test]
fn a_coordinate_is_a_letter_and_a_number_to_26() {
    for good in ["c6", " C6\r", "Ｃ６", "\u{feff}c 6", "c06"] {
        assert_eq!(text::letter_and_number(good), Some((2, 5)), "{good:?}");
    }
    assert_eq!(text::letter_and_number("z26"), Some((25, 25)));
    for bad in ["", "c", "6", "c0", "c27", "c262", "c6x", "c6 7", "é6", "c+6"] {
        assert_eq!(text::letter_and_number(bad), None, "{bad:?}");
    }
}

#[test]
fn lines_keep_their_numbers_under_every_line_ending() {
    for end in ["\n", "\r\n", "\r"] {
        let file = ["\u{feff}a", " ", "# note", "b "].join(end);
        assert_eq!(
            text::lines(&file).map(|line| (line.number, line.text)).collect::<Vec<_>>(),
            [(1, "a"), (4, "b")]
        );
    }
}

#[test]
fn an_error_quotes_little_and_no_control_character() {
    let error = text::ParseError::new(&format!("\x1b{}", "x".repeat(1000)), "a move");
    assert_eq!(error.text(), format!("\u{fffd}{}…", "x".repeat(39)));
}

#[test]
fn printable_text_has_nothing_that_steers_a_terminal() {
    for steering in "\0\t\n\r\x1b\x7f\u{85}\u{9b}\u{61c}\u{200f}\u{2028}\u{202e}\u{2067}".chars() {
        assert_eq!(text::printable(&format!("a{steering}b")), "a\u{fffd}b");
    }
    assert_eq!(text::printable("Zoë 张三 שלום"), "Zoë 张三 שלום");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn splitting_moves_drops_no_letter(line in "[a-cя0-9 .,;)Ｃ-]{0,30}") {
        let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).collect::<String>();
        prop_assert_eq!(letters(&text::moves(&line, &["ab", "c-", "--"]).concat()), letters(&text::normalize(&line)));
    }
}
