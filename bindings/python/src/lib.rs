//! The extension module of the Python package `grid_games`: conversions over `grid-games`.
//!
//! The doc comments of classes and methods are Python's docstrings.

#![allow(
    unexpected_cfgs,
    reason = "PyO3 gathers methods with `inventory`, which names a newer target"
)]

mod arrays;
mod book;
mod chart;
mod convert;
mod error;
mod examples;
mod matches;
mod peer;
mod relay;
mod rules;
mod search;
mod tree;
mod vector;

/// The compiled part of grid_games. Import its names from the package itself.
#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        book::Book,
        chart::Chart,
        convert::draw_snapshot,
        examples::to_arrays,
        matches::Match,
        peer::Peer,
        rules::{Rules, catalogue},
        tree::{Tree, read},
        vector::VectorEnv,
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "Python's name")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
