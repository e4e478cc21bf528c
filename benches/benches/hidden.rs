//! Benchmarks of the hidden rules.

fn main() {}
