//! Nothing but tests: see this package's README.

#[cfg(doctest)]
mod manual {
    include!(concat!(env!("OUT_DIR"), "/manual.rs"));
}

#[cfg(doctest)]
#[doc = include_str!("../0.1.1/rust.md")]
mod released {}

#[cfg(test)]
#[path = "../0.1.1/names.rs"]
mod names;

#[cfg(test)]
mod stored;
