//! The peers program.

fn main() {}
