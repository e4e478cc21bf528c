#![doc = include_str!("../README.md")]
#![no_std]

/// Keeps each row of weights within one cache line.
#[repr(align(16))]
struct Aligned<T: ?Sized>(T);

const FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("../weights.bin"));

/// The weights file, which `reversi_rules::Weights::from_bytes` reads.
pub static BYTES: &[u8] = &FILE.0;
