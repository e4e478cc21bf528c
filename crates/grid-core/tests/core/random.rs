use grid_core::{Generator, Seed, scramble};
use std::collections::BTreeMap;

/// The published ChaCha8 stream for an all-zero key and nonce.
#[test]
fn the_generator_is_chacha8() {
    assert_eq!(
        Generator::new(0).seed().to_string(),
        "3e00ef2f895f40d67f5bb8e81f09a5a12c840ec3ce9a7f3b181be188ef711a1e"
    );
}

/// The first output of SplitMix64 from the state 0.
#[test]
fn scramble_is_splitmix64() {
    assert_eq!(scramble(0), 0xe220_a839_7b1d_cdaf);
}

/// Without rejection, multiples of three would come up half the time.
#[test]
fn a_bound_near_the_word_size_is_not_biased() {
    let mut generator = Generator::new(1);
    let multiples = (0..30_000).filter(|_| generator.below(3 << 30).is_multiple_of(3)).count();
    assert!((9_600..10_400).contains(&multiples), "{multiples}");
}

#[test]
fn every_order_is_as_likely() {
    let (mut generator, mut counts) = (Generator::new(1), BTreeMap::new());
    for _ in 0..24_000 {
        let mut items = [0, 1, 2, 3];
        generator.shuffle(&mut items);
        *counts.entry(items).or_insert(0) += 1;
    }
    assert!(
        counts.len() == 24 && counts.values().all(|count| (870..1130).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn nothing_is_picked_from_nothing() {
    assert_eq!(Generator::new(1).pick(0..0), None);
}

#[test]
fn a_seed_is_a_number_or_64_hex_digits() {
    assert_eq!("258".parse(), format!("0201{}", "0".repeat(60)).parse::<Seed>());
    assert_eq!(
        serde_json::to_string(&Seed::from([0xab; 32])).unwrap(),
        format!("\"{}\"", "ab".repeat(32))
    );
    for bad in ["", "-1", "18446744073709551616", &"g".repeat(64), &"é".repeat(32), &"a".repeat(63)]
    {
        assert!(bad.parse::<Seed>().is_err(), "{bad}");
    }
}

#[test]
fn as_one_of_rands_generators_it_gives_the_same_stream() {
    use rand::SeedableRng;
    assert_eq!(Seed::from_rng(&mut Generator::seed_from_u64(3)), Generator::new(3).seed());
}

#[test]
fn a_stored_generator_goes_on_where_it_stood() {
    let mut live = Generator::new(5);
    for _ in 0..100 {
        let mut read: Generator = serde_json::from_value(serde_json::json!(live)).unwrap();
        assert_eq!((read.below(9), read.seed(), &read), (live.below(9), live.seed(), &live));
    }
}
