//! The readers.

fn main() {}
