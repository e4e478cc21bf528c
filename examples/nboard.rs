//! The nboard program.

fn main() {}
