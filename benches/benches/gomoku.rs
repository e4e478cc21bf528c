//! Benchmarks of the gomoku rules.

fn main() {}
