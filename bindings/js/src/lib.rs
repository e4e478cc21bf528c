//! The WebAssembly module of the npm package `grid-games`.
